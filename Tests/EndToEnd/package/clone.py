"""A clone of the last commit, in a minimal Debian that has only make, git and the Swift toolchain."""

import json
import os
import subprocess
import time
from pathlib import Path

from package.proxy import Nginx, ProxiedServer
from package.root import ENVIRONMENT, Root
from support.binary import REPOSITORY
from support.ports import reserved_port

BUILD_SECONDS = 3600


def toolchain() -> Path:
    resources = json.loads(subprocess.check_output(["swift", "-print-target-info"]))["paths"]["runtimeResourcePath"]
    folder = Path(resources).parents[1]
    assert folder != Path("/usr"), "Swift must be in a folder of its own, or the whole system would come with it."
    return folder


class Clone(Root):
    """Commands run in the clone, and whatever they start ends with them."""

    def __init__(self, folder: Path):
        super().__init__(folder)
        self.environment = ENVIRONMENT | {"PATH": f"{ENVIRONMENT['PATH']}:/opt/swift/bin", "LANG": "C.UTF-8"}
        self._toolchain, self._place = toolchain(), "/root"

    def bootstrap(self) -> None:
        (self.folder / "opt/swift").mkdir(parents=True)
        super().bootstrap()
        self.install("make", "git")
        subprocess.run(["git", "bundle", "create", self.folder / "tmp/bundle", "HEAD"], cwd=REPOSITORY, check=True)
        self.run("git", "clone", "/tmp/bundle", "colletta")
        self._place = "/root/colletta"
        # So that pip reaches and judges its index as it does outside.
        if index := os.environ.get("PIP_INDEX_URL"):
            self.environment["PIP_INDEX_URL"] = index
        if authorities := os.environ.get("PIP_CERT"):
            self.environment["PIP_CERT"] = self.receive(Path(authorities))

    def command(self, *words: str) -> list[str]:
        mount = 'mount --bind --read-only "$1" "$2" && shift 2 && exec "$@"'
        with_swift = ["unshare", "--mount", "sh", "-c", mount, "sh", str(self._toolchain), f"{self.folder}/opt/swift"]
        inside = ["unshare", "--pid", "--kill-child", "--mount-proc", f"--root={self.folder}", f"--wd={self._place}"]
        return [*with_swift, *inside, *words]


class ClonedServer(ProxiedServer):
    """What `make run` starts, once it has installed and built everything."""

    def __init__(self, folder: Path, clone: Clone):
        super().__init__(folder, Nginx(folder / "proxy", clone.folder / "root/colletta/packaging"))
        self.clone = clone

    def start(self) -> None:
        self.port = reserved_port()
        with self._output.open("w") as output, self._log.open("w") as log:
            self.process = subprocess.Popen(
                self.clone.command("make", "run", f"ARGS=--port {self.port}"),
                env=self.clone.environment | self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=log,
            )
        deadline = time.monotonic() + BUILD_SECONDS
        try:
            while "running at" not in self.output:
                assert self.process.poll() is None and time.monotonic() < deadline, self.output[-4000:] + self.log_text
                time.sleep(1)
        except BaseException:
            self.kill()
            raise
