"""A web server on loopback that plays a shop or an outside service, and records what it is asked."""

import asyncio
import json
import socket
import subprocess
import threading
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import parse_qsl

from hypercorn.asyncio import serve
from hypercorn.config import Config


@dataclass
class Request:
    version: str
    path: str
    query: dict[str, str]
    headers: dict[str, str]
    body: bytes
    # The caller's port, which tells its connections apart.
    port: int


@dataclass
class Reply:
    """A dictionary is sent as JSON, and a function's pieces as it yields them."""

    body: bytes | str | dict | Callable[[], AsyncIterator[bytes]] = b""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


class StandIn:
    """Given a folder for its certificate, it speaks TLS and offers HTTP/2."""

    def __init__(self, tls_folder: Path | None = None):
        self.replies: dict[str, Reply | Callable[[Request], Reply]] = {}
        self.requests: list[Request] = []
        listener = socket.create_server(("127.0.0.1", 0))
        self.place = f"127.0.0.1:{listener.getsockname()[1]}"
        self.url = f"{'https' if tls_folder else 'http'}://{self.place}"
        self._config = Config.from_mapping(bind=[f"fd://{listener.detach()}"], graceful_timeout=0.1, errorlog=None)
        # Whether a connection is used again is then up to the caller, however slow the test.
        self._config.keep_alive_timeout = 600
        if tls_folder:
            self.certificate, key = str(tls_folder / "certificate.pem"), str(tls_folder / "key.pem")
            request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=127.0.0.1"
            rest = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", self.certificate, "-keyout", key]
            subprocess.run(["openssl", *request.split(), *rest], check=True, capture_output=True)
            self._config.certfile, self._config.keyfile = self.certificate, key
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_) -> None:
        self._stop.set()
        self._thread.join(5)

    def offer(self, path: str, *reply, **named) -> str:
        """Takes the arguments of `Reply`, and returns the address."""
        self.replies[path] = Reply(*reply, **named)
        return self.url + path

    def requests_to(self, path: str) -> list[Request]:
        return [request for request in self.requests if request.path == path]

    def _run(self) -> None:
        async def stopped():
            while not self._stop.is_set():
                await asyncio.sleep(0.05)

        asyncio.run(serve(self._answer, self._config, shutdown_trigger=stopped, mode="asgi"))

    async def _answer(self, scope, receive, send) -> None:
        if scope["type"] != "http":
            return
        body, message = b"", {"more_body": True}
        while message.get("more_body"):
            message = await receive()
            body += message.get("body", b"")
        headers = {name.decode(): value.decode() for name, value in scope["headers"]}
        query = dict(parse_qsl(scope["query_string"].decode()))
        request = Request(scope["http_version"], scope["path"], query, headers, body, scope["client"][1])
        reply = self.replies.get(request.path, Reply(status=404))
        reply = reply(request) if callable(reply) else reply
        self.requests.append(request)

        fields = [(name.encode(), value.encode()) for name, value in reply.headers.items()]
        await send({"type": "http.response.start", "status": reply.status, "headers": fields})
        content = json.dumps(reply.body) if isinstance(reply.body, dict) else reply.body
        if callable(content):
            hang_up = asyncio.ensure_future(receive())
            async for piece in content():
                if hang_up.done():
                    return
                await send({"type": "http.response.body", "body": piece, "more_body": True})
        else:
            await send(
                {"type": "http.response.body", "body": content.encode() if isinstance(content, str) else content}
            )
