"""An HTTP server in a child process on loopback."""

import json
import re
import secrets
import socket
import subprocess
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from harness.process import BenchmarkError, require

HOST = "127.0.0.1"
START_TIMEOUT_SECONDS = 300
UPLOAD_TIMEOUT_SECONDS = 600


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    port: int

    def get(self, path: str, token: str | None = None) -> Any:
        with self._connect() as connection:
            return _exchange(connection, "GET", path, None, token)

    def post(self, path: str, body: object, token: str | None = None) -> Any:
        with self._connect() as connection:
            return _exchange(connection, "POST", path, json.dumps(body).encode(), token)

    def put(self, path: str, body: object, token: str) -> Any:
        with self._connect() as connection:
            return _exchange(connection, "PUT", path, json.dumps(body).encode(), token)

    def deliver(self, path: str, body: str, headers: dict[str, str]) -> Any:
        """Posts a webhook's body as it was signed."""
        with self._connect() as connection:
            return _exchange(connection, "POST", path, body.encode(), None, extra_headers=headers)

    def upload(self, path: str, file: bytes, token: str) -> Any:
        with self._connect(UPLOAD_TIMEOUT_SECONDS) as connection:
            return _exchange(connection, "POST", path, file, token, "application/octet-stream")

    def post_each(self, path: str, bodies: Iterable[object], token: str) -> None:
        with self._connect() as connection:
            for body in bodies:
                _exchange(connection, "POST", path, json.dumps(body).encode(), token)

    def peak_memory_bytes(self) -> int:
        """The most that the process has held resident since it started."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        peak = re.search(r"VmHWM:\s+(\d+) kB", status)
        if peak is None:
            raise BenchmarkError("the server has exited")
        return int(peak[1]) * 1024

    def _connect(self, timeout_seconds: int = 30) -> closing[HTTPConnection]:
        return closing(HTTPConnection(HOST, self.port, timeout=timeout_seconds))


@contextmanager
def serving(command: Sequence[str | Path], port: int, health_path: str, log: Path) -> Iterator[Server]:
    with log.open("wb") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            server = Server(process, port)
            _wait_until_healthy(server, health_path)
            yield server
        except Exception as error:
            raise BenchmarkError(f"{error}\nThe end of {log.name}:\n{log.read_text()[-2000:]}") from error
        finally:
            process.terminate()
            try:
                process.wait(timeout=10)
            except subprocess.TimeoutExpired:
                process.kill()


def free_port() -> int:
    with socket.socket() as listener:
        listener.bind((HOST, 0))
        return int(listener.getsockname()[1])


def _wait_until_healthy(server: Server, path: str) -> None:
    deadline = time.monotonic() + START_TIMEOUT_SECONDS
    while True:
        require(server.process.poll() is None, f"the server exited with {server.process.returncode} as it started")
        try:
            server.get(path)
            return
        except (OSError, BenchmarkError) as error:
            require(time.monotonic() < deadline, f"the server did not become healthy: {error}")
            time.sleep(0.01)


def _exchange(
    connection: HTTPConnection,
    method: str,
    path: str,
    body: bytes | None,
    token: str | None,
    media_type: str = "application/json",
    extra_headers: dict[str, str] | None = None,
) -> Any:
    headers = ({"Content-Type": media_type} if body else {}) | (extra_headers or {})
    if method == "POST":
        headers["Idempotency-Key"] = secrets.token_hex(16)
    if token:
        headers["Authorization"] = f"Bearer {token}"
    connection.request(method, path, body, headers)
    reply = connection.getresponse()
    text = reply.read().decode()
    require(200 <= reply.status < 300, f"{method} {path} answered {reply.status}: {text}")
    return json.loads(text) if text and "json" in reply.getheader("Content-Type", "") else text
