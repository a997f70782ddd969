"""Checks that a change wakes a long poll.

A poll that nobody wakes also answers in the end, with the same reply. So each asks for the longest wait, and fails if
its reply has not come in half of that.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

from support.client import Client

LONGEST_WAIT_SECONDS = 60


def woken(reader: Client, path: str, change: Callable[[], object]) -> dict:
    with ThreadPoolExecutor(1) as thread:
        poll = thread.submit(reader.get, path, wait=LONGEST_WAIT_SECONDS)
        assert not wait([poll], timeout=0.3).done, poll.result()
        change()
        return poll.result(LONGEST_WAIT_SECONDS / 2)
