"""A proxy on loopback that spoils chosen calls of the JSON envelope on their way to a real server."""

import json
import threading
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple, Self

from support.ports import reserved_port
from support.server import Server
from support.waiting import PATIENCE_SECONDS


class Reply(NamedTuple):
    status: int
    body: bytes


# It is given a function that passes the call on to the server. Returning nothing hangs up.
Fault = Callable[[Callable[[], Reply]], Reply | None]


def unreachable_url() -> str:
    return f"http://127.0.0.1:{reserved_port()}"


class FaultyProxy:
    """Each fault meets the next `times` calls of one `op`, after those set before it. `calls` holds every `req`."""

    def __init__(self, server: Server):
        self.calls: list[dict] = []
        self._server = server
        self._faults: dict[str, deque[Fault]] = defaultdict(deque)
        proxy = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                # A caller may stop waiting, and its long poll then outlives the server.
                with suppress(ConnectionError):
                    proxy._answer(self)

            do_OPTIONS = do_POST

            def log_message(self, *_) -> None:
                pass

        self._listener = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._listener.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._listener.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_) -> None:
        self._listener.shutdown()
        self._listener.server_close()

    def calls_of(self, op: str) -> list[dict]:
        return [call for call in self.calls if call["op"] == op]

    def fail(self, op: str, status: int = 503, times: int = 1) -> None:
        """Answers as a gateway does whose server is down."""
        self._faults[op] += [lambda _: Reply(status, b"<html>The server is down.</html>")] * times

    def answer(self, op: str, body: object, times: int = 1) -> None:
        """Answers 200 in the server's place. Anything but bytes is sent as JSON."""
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self._faults[op] += [lambda _: Reply(200, content)] * times

    def rewrite(self, op: str, change: Callable[[dict], object], times: int = 1) -> None:
        """Lets `change` alter the `res.header` of the server's reply in place."""

        def fault(forward: Callable[[], Reply]) -> Reply:
            reply = json.loads(forward().body)
            change(reply["res"]["header"])
            return Reply(200, json.dumps(reply).encode())

        self._faults[op] += [fault] * times

    def drop(self, op: str, times: int = 1) -> None:
        """Hangs up after the server has acted."""

        def fault(forward: Callable[[], Reply]) -> None:
            forward()

        self._faults[op] += [fault] * times

    def hang_up(self, op: str) -> None:
        """Keeps every try from the server, also those that a browser makes by itself."""
        self._faults[op] += [lambda _: None] * 10

    def _answer(self, request: BaseHTTPRequestHandler) -> None:
        body = request.rfile.read(int(request.headers.get("Content-Length", 0)))
        # A browser may read a made-up reply too.
        headers = {"access-control-allow-origin": request.headers.get("Origin", "*")}

        def forward() -> Reply:
            connection = HTTPConnection("127.0.0.1", self._server.port, timeout=PATIENCE_SECONDS)
            try:
                connection.request(request.command, request.path, body, dict(request.headers))
                response = connection.getresponse()
                headers.clear()
                headers.update((name.lower(), value) for name, value in response.getheaders())
                return Reply(response.status, response.read())
            finally:
                connection.close()

        faults: deque[Fault] = deque()
        if request.command == "POST":
            call = json.loads(body)["req"]
            self.calls.append(call)
            faults = self._faults[call["op"]]
        reply = faults.popleft()(forward) if faults else forward()
        if reply:
            request.send_response_only(reply.status)
            for name, value in (headers | {"content-length": str(len(reply.body)), "connection": "close"}).items():
                request.send_header(name, value)
            request.end_headers()
            request.wfile.write(reply.body)
