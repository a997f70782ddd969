"""A server whose clients repeat each request until it is answered."""

import secrets
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Self

import httpx

from support.client import money
from support.fio import IBAN
from support.server import Server
from support.waiting import PATIENCE_SECONDS

# The share of answered writes whose answer the client throws away, as if the network had lost it.
LOST_ANSWERS = 0.1


class Unanswered(Exception):
    """The operation may or may not have run."""


class Abandoned(Exception):
    """The run has failed elsewhere."""


class RetriedServer(Server):
    """Every client of it sends idempotency keys and retries, so the usual helpers work through a crash."""

    def __init__(self, *arguments, seed: int, **settings):
        super().__init__(*arguments, **settings)
        self.counts: Counter[str] = Counter()
        self.is_abandoned = False
        self.sends_keys = True
        self._random = Random(seed)
        self._is_up, self._thread = threading.Event(), threading.local()

    def start(self) -> None:
        super().start()
        self._is_up.set()

    def kill(self) -> None:
        """Nobody calls the old port from now on, since another program may take it."""
        self._is_up.clear()
        super().kill()

    def use_fios_account(self) -> None:
        """A sandbox needs only the account that Fio's stand-in keeps."""
        account = {"iban": IBAN, "holder": "Example Fund", "startDate": "2020-01-01", "openingBalance": money(0)}
        self.operator.put("/v1/office/settings", bankAccount=account)

    @property
    def http(self) -> Self:
        return self

    @contextmanager
    def without_retries(self) -> Iterator[None]:
        """For this thread, a request that gets no answer raises `Unanswered`."""
        self._thread.gives_up = True
        try:
            yield
        finally:
            self._thread.gives_up = False

    def request(self, method: str, url: str, headers: dict, **options) -> httpx.Response:
        # A webhook's sender has no key but its message's id.
        if method != "GET" and self.sends_keys and "/webhooks/" not in url:
            headers = {"Idempotency-Key": secrets.token_hex(16)} | headers
        self._slow_down_polling(f"{method} {httpx.URL(url).path}")
        deadline, trouble = time.monotonic() + PATIENCE_SECONDS, "the server is down"
        while time.monotonic() < deadline:
            if self.is_abandoned:
                raise Abandoned
            if not self._is_up.wait(0.1):
                continue
            try:
                response = super().http.request(
                    method, httpx.URL(url).copy_with(port=self.port), headers=headers, **options
                )
                trouble = _trouble_in(response)
            except httpx.TransportError:
                trouble = "cut off"
            if not trouble and method != "GET" and self._random.random() < LOST_ANSWERS:
                trouble = "answer lost"
            self.counts[trouble or "answered"] += 1
            if not trouble:
                return response
            if getattr(self._thread, "gives_up", False):
                raise Unanswered(trouble)
            time.sleep(0.02)
        raise TimeoutError(f"Gave up on {method} {url}: {trouble}.")

    def _slow_down_polling(self, request: str) -> None:
        """The stand-ins run in this process, so eager waiting would hold up the very jobs that are waited for."""
        thread = self._thread
        is_repeat = request.startswith("GET") and request == getattr(thread, "last_request", None)
        thread.last_request, thread.repeats = request, thread.repeats + 1 if is_repeat else 0
        time.sleep(min(thread.repeats * 0.02, 1))


def _trouble_in(response: httpx.Response) -> str | None:
    if response.is_server_error:
        return f"status {response.status_code}"
    if response.status_code == 422 and response.json()["code"] == "unreachable":
        return "provider unreachable"
    return None
