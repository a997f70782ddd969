"""A real S3 store on loopback. curl makes the test's own requests."""

import json
import re
import secrets
import subprocess
from pathlib import Path
from typing import Self

from support.binary import REPOSITORY
from support.ports import reserved_port
from support.waiting import PATIENCE_SECONDS, wait_for

PROGRAM = REPOSITORY / ".tools/seaweedfs/bin/weed"
KEY, SECRET = "colletta", "five/copper+lanterns"
# Left to itself, it listens on every address and reports to its makers.
OFFLINE = "-ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false -s3.port.iceberg=0"
SMALL = "-master.volumeSizeLimitMB=16 -volume.max=200"
PORTS = [f"{part}.port{kind}" for part in ["master", "volume", "filer", "s3"] for kind in ["", ".grpc"]]


class Seaweed:
    """As a context manager it starts, and is killed at the end."""

    def __init__(self, folder: Path):
        self.folder = folder
        self._ports = {name: reserved_port() for name in PORTS}
        self.url = f"http://127.0.0.1:{self._ports['s3.port']}"

    def __enter__(self) -> Self:
        user = {"name": KEY, "credentials": [{"accessKey": KEY, "secretKey": SECRET}], "actions": ["Admin"]}
        (self.folder / "s3.json").write_text(json.dumps({"identities": [user]}))
        own = [f"-dir={self.folder}", "-s3", "-s3.config=s3.json", *(f"-{name}={n}" for name, n in self._ports.items())]
        with (self.folder / "log.txt").open("w") as log:
            self.process = subprocess.Popen(
                [PROGRAM, "server", *OFFLINE.split(), *SMALL.split(), *own],
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            wait_for("the store to answer", self._answers)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_) -> None:
        self.process.kill()
        self.process.wait()

    def request(self, method: str, path: str, *options: str) -> str:
        signing = ["--aws-sigv4", "aws:amz:us-east-1:s3", "--user", f"{KEY}:{SECRET}"]
        signing += ["--header", "x-amz-content-sha256: UNSIGNED-PAYLOAD"]
        command = ["curl", "--silent", "--fail", "--noproxy", "*", *signing, *options]
        command += ["--request", method, self.url + path]
        return subprocess.run(command, check=True, capture_output=True, text=True, timeout=PATIENCE_SECONDS).stdout

    def _answers(self) -> bool:
        assert self.process.poll() is None, (self.folder / "log.txt").read_text()[-2000:]
        try:
            return bool(self.request("GET", "/"))
        except subprocess.CalledProcessError:
            return False


class Bucket:
    def __init__(self, store: Seaweed):
        self._store, self._path = store, f"/bucket-{secrets.token_hex(4)}"
        store.request("PUT", self._path)
        self.url = store.url + self._path
        self.options = ["--s3-url", self.url, "--s3-key", KEY, "--s3-secret", SECRET]

    def names(self) -> list[str]:
        return re.findall(r"<Key>(.+?)</Key>", self._store.request("GET", f"{self._path}?list-type=2"))
