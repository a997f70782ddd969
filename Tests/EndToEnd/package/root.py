"""A minimal Debian in a folder, and the packaged server in it."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Self

from package.proxy import ProxiedServer
from support.waiting import wait_for

ENVIRONMENT = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "DEBIAN_FRONTEND": "noninteractive"}
SETTINGS = "etc/colletta/colletta.env"


class Root:
    """As a context manager it is made, and deleted at the end.

    Whatever is mounted in it lives in one command's own namespace, so the folder is always safe to delete.
    """

    def __init__(self, folder: Path):
        self.folder, self.environment = folder, ENVIRONMENT

    def __enter__(self) -> Self:
        assert os.geteuid() == 0, "Making a Debian root needs root."
        try:
            self.bootstrap()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def bootstrap(self) -> None:
        release = subprocess.check_output(["sh", "-c", ". /etc/os-release; echo $VERSION_CODENAME"], text=True).strip()
        fields = ["--no-release-info", "--format", "$(REPO_URI)", "Created-By: Packages", f"Release: {release}"]
        mirror = subprocess.check_output(["apt-get", "indextargets", *fields], text=True).split()[0]
        subprocess.run(
            ["unshare", "--mount", "debootstrap", "--variant=minbase", release, self.folder, mirror], check=True
        )
        # So that apt reaches and judges the mirror as it does outside.
        outside = subprocess.check_output(["apt-config", "dump", "--no-empty", "Acquire"], text=True).splitlines()
        wanted = [line for line in outside if line.startswith(("Acquire::http", "Acquire::Check"))]
        (self.folder / "etc/apt/apt.conf.d/mirror").write_text("\n".join(wanted) + "\n")
        shutil.copy("/etc/hosts", self.folder / "etc")
        # It shares this machine's ports, so no package may start its service.
        policy = self.folder / "usr/sbin/policy-rc.d"
        policy.write_text("#!/bin/sh\nexit 101\n")
        policy.chmod(0o755)
        self.run("apt-get", "update")

    def command(self, *words: str) -> list[str]:
        return ["unshare", "--mount-proc", f"--root={self.folder}", "--wd=/root", *words]

    def run(self, *words: str) -> str:
        """Expects success, and returns what was printed."""
        result = subprocess.run(
            self.command(*words), env=self.environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def receive(self, file: Path) -> str:
        """Returns the copy's path inside."""
        shutil.copy(file, self.folder / "tmp")
        return f"/tmp/{file.name}"

    def install(self, package: Path) -> None:
        self.run("apt-get", "install", "--yes", "--no-install-recommends", self.receive(package))


class InstalledServer(ProxiedServer):
    """Started with the unit's user and settings. No systemd runs in the root, so the unit itself is not used."""

    def __init__(self, folder: Path, root: Root):
        super().__init__(folder, root.folder / "usr/share/doc/colletta/examples/nginx.conf")
        self.root = root

    def start(self) -> None:
        with (self.root.folder / SETTINGS).open("a") as settings:
            settings.writelines(f"{name}='{value}'\n" for name, value in self.environment.items())
        with self._output.open("w") as output, self._log.open("w") as log:
            command = self.root.command("colletta-admin", "serve", "--port", "0")
            self.process = subprocess.Popen(command, env=ENVIRONMENT, stdout=output, stderr=log)
        wait_for("the server to start", lambda: "running at" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.log_text
        self.port = int(next(record["port"] for record in self.log if record["event"] == "serving"))
