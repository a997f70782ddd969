import time
from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")

# Only ever reached by a failing test, so it can be generous enough for a debug build on a busy machine.
PATIENCE_SECONDS = 120


def wait_for(what: str, probe: Callable[[], Value | None]) -> Value:
    """Polls until the probe returns something true, and returns that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.03)
    return value
