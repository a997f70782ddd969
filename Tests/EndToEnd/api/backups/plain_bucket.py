"""A bucket on loopback that refuses conditional writes, as Backblaze B2 does, and can keep a read waiting."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self

from support.waiting import PATIENCE_SECONDS


class PlainBucket(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files: dict[str, bytes] = {}
        self.answers_reads, self.has_waiting_read = threading.Event(), threading.Event()
        self.answers_reads.set()
        url = f"http://127.0.0.1:{self.server_port}/files"
        self.options = ["--s3-url", url, "--s3-key", "key", "--s3-secret", "secret"]

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_) -> None:
        self.answers_reads.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: PlainBucket

    def do_PUT(self) -> None:
        content = self.rfile.read(int(self.headers["Content-Length"]))
        if "If-None-Match" in self.headers:
            return self._answer(501, b"<Error><Code>NotImplemented</Code></Error>")
        self.server.files[self.path] = content
        return self._answer(200)

    def do_GET(self) -> None:
        if not self.server.answers_reads.is_set():
            self.server.has_waiting_read.set()
            self.server.answers_reads.wait(PATIENCE_SECONDS)
        content = self.server.files.get(self.path)
        self._answer(404 if content is None else 200, content or b"")

    def do_DELETE(self) -> None:
        self.server.files.pop(self.path, None)
        self._answer(204)

    def _answer(self, status: int, body: bytes = b"") -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_) -> None:
        pass
