"""A club's website, which takes webhooks on loopback and checks them with the standard's own library."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self

from standardwebhooks import Webhook

from support.ports import reserved_port
from support.waiting import PATIENCE_SECONDS, wait_for


class Receiver:
    """`status` is its answer. It is down, and refuses connections, until it is started."""

    def __init__(self):
        self.port = reserved_port()
        self.url = f"http://127.0.0.1:{self.port}/hooks"
        self.status = 200
        self.body = b""
        self.headers: dict[str, str] = {}
        self.calls: list[tuple[dict[str, str], bytes]] = []
        self.accepted: list[tuple[dict[str, str], bytes]] = []
        self.is_awake = threading.Event()
        self.is_awake.set()
        self._server: ThreadingHTTPServer | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_) -> None:
        self.is_awake.set()
        if self._server:
            self._server.shutdown()
            self._server.server_close()

    def start(self) -> Self:
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.receiver = self
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def events(self, secret: str, count: int) -> list[dict]:
        """Waits for that many distinct events, each of which must bear the secret's signature."""
        wait_for(f"{count} events", lambda: len({headers["webhook-id"] for headers, _ in self.accepted}) >= count)
        verified = [Webhook(secret).verify(body, headers) for headers, body in self.accepted]
        return list({event["id"]: event for event in verified}.values())


def exceptions_for(*receivers: Receiver) -> list[str]:
    return ["--fetch-exceptions", ",".join(f"127.0.0.1:{receiver.port}" for receiver in receivers)]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        receiver = self.server.receiver
        headers = {name.lower(): value for name, value in self.headers.items()}
        call = (headers, self.rfile.read(int(headers["content-length"])))
        receiver.calls.append(call)
        if not receiver.is_awake.is_set():
            receiver.is_awake.wait(PATIENCE_SECONDS)
            return
        if receiver.status < 300:
            receiver.accepted.append(call)
        self.send_response(receiver.status)
        for name, value in receiver.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(receiver.body)

    def log_message(self, *_) -> None:
        pass
