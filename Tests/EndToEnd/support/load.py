"""Many requests at once."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import httpx

from support.client import Client, money, success
from support.waiting import PATIENCE_SECONDS, wait_for


def at_once(times: int, request: Callable[[int], httpx.Response]) -> list[httpx.Response]:
    """Each request has a thread of its own, and none starts until all are ready."""
    barrier = threading.Barrier(times, timeout=PATIENCE_SECONDS)

    def run(number: int) -> httpx.Response:
        barrier.wait()
        return request(number)

    with ThreadPoolExecutor(times) as threads:
        return list(threads.map(run, range(times)))


class GiftStream:
    """Gives from a wallet on several connections until the server goes away."""

    MINOR = 100
    CONNECTIONS = 16

    def __init__(self, giver: Client, pot: dict, key_prefix: str = "gift"):
        self.giver, self.pot, self._key_prefix = giver, pot, key_prefix
        self.acknowledged: list[str] = []
        self.unanswered_keys: list[str] = []
        self._numbers = count()
        self._ended = threading.Event()

    @contextmanager
    def flowing(self) -> Iterator[None]:
        """The block runs once the load is well under way."""
        with ThreadPoolExecutor(self.CONNECTIONS) as threads:
            runs = [threads.submit(self._run) for _ in range(self.CONNECTIONS)]
            try:
                wait_for("100 gifts", lambda: len(self.acknowledged) >= 100 or any(run.done() for run in runs))
                yield
            finally:
                self._ended.set()
        for run in runs:
            run.result()
        assert len(self.acknowledged) >= 100

    def give(self, key: str) -> httpx.Response:
        gift = {"amount": money(self.MINOR), "method": "wallet"}
        return self.giver.send("POST", f"/v1/pots/{self.pot['id']}/gifts", json=gift, key=key)

    def booked(self) -> list[str]:
        return sorted(gift["id"] for gift in self.giver.items(f"/v1/pots/{self.pot['id']}/gifts"))

    def _run(self) -> None:
        while not self._ended.is_set():
            key = f"{self._key_prefix}-{next(self._numbers)}"
            try:
                response = self.give(key)
            except httpx.TransportError:
                response = None
            if response is None or response.status_code == 503:
                self.unanswered_keys.append(key)
                return
            self.acknowledged.append(success(response)["id"])
