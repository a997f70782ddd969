"""localstripe, a Stripe simulator that others wrote, as a process on loopback."""

import socket
import subprocess
import sys
from typing import Self

import httpx

from support.client import success
from support.stripe_stand_in import KEY, WEBHOOK_SECRET
from support.waiting import PATIENCE_SECONDS

# Its own command listens on every interface, and shares a state file with any other copy.
PROGRAM = """
import socket, sys
from aiohttp import web
from localstripe.server import app, store
store.dump_to_disk = lambda: None
web.run_app(app, sock=socket.socket(fileno=int(sys.argv[1])), print=None)
"""


class LocalStripe:
    def __enter__(self) -> Self:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            command = [sys.executable, "-c", PROGRAM, str(listener.fileno())]
            self._process = subprocess.Popen(command, pass_fds=[listener.fileno()])
        headers = {"Authorization": f"Bearer {KEY}"}
        self._http = httpx.Client(base_url=self.url, headers=headers, timeout=PATIENCE_SECONDS, trust_env=False)
        return self

    def __exit__(self, *_) -> None:
        self._http.close()
        self._process.kill()
        self._process.wait()

    def send_webhooks_to(self, url: str) -> None:
        self._http.post("/_config/webhooks/colletta", data={"url": url, "secret": WEBHOOK_SECRET}).raise_for_status()

    def get(self, path: str, **query) -> dict:
        return success(self._http.get(f"/v1/{path}", params=query))

    def post(self, path: str, **fields) -> dict:
        return success(self._http.post(f"/v1/{path}", data=fields))
