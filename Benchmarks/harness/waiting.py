"""Thousands of clients that each hold a long poll on a pending approval, while some of those are decided."""

import asyncio
import gc
import json
import re
import resource
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from harness.process import BenchmarkError, require
from harness.server import HOST

SPARE_DESCRIPTORS = 1000
SETTLING_SECONDS = 1
TIMEOUT_SECONDS = 300


@dataclass(frozen=True)
class Pending:
    path: str
    asker: str
    """The bearer token of the sign-in that waits."""


@dataclass(frozen=True)
class Decision:
    approval: Pending
    body: object
    device_token: str
    successor: Pending
    """What its client waits for next, so that the number of waiting clients stays the same."""


def allow_connections(count: int) -> None:
    """Raises this process's limit on open files. A server inherits the hard limit, and raises its own soft one."""
    needed, (soft, hard) = count + SPARE_DESCRIPTORS, resource.getrlimit(resource.RLIMIT_NOFILE)
    require(hard >= needed, f"{count:,} clients need {needed:,} open files, but `ulimit -Hn` is {hard:,}")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, needed), hard))


def decide_among(port: int, waiting: Sequence[Pending], decisions: Sequence[Decision], per_second: int) -> list[float]:
    """Returns the milliseconds from sending each decision until its client has read the outcome."""
    # A collection among so many objects would stop the clients, and be counted as the server's delay.
    gc.disable()
    try:
        return asyncio.run(asyncio.wait_for(_measure(port, waiting, decisions, per_second), TIMEOUT_SECONDS))
    except TimeoutError:
        raise BenchmarkError(f"the outcomes did not arrive within {TIMEOUT_SECONDS} s") from None
    finally:
        gc.enable()


@dataclass(frozen=True)
class _Client:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def call(self, method: str, path: str, token: str, body: object = None) -> Any:
        content = "" if body is None else json.dumps(body)
        self.writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"content-length: (\d+)", head, re.IGNORECASE)
        text = (await self.reader.readexactly(int(length[1]) if length else 0)).decode()
        require(head.startswith("HTTP/1.1 200"), f"{method} {path} answered {head.splitlines()[0]}: {text}")
        return json.loads(text)

    async def outcome_time(self, approval: Pending) -> float:
        while (state := (await self.call("GET", f"{approval.path}?wait=60", approval.asker))["state"]) == "pending":
            pass
        require(state == "accepted", f"{approval.path} ended as {state}")
        return time.perf_counter()


async def _measure(
    port: int, waiting: Sequence[Pending], decisions: Sequence[Decision], per_second: int
) -> list[float]:
    polls: dict[Pending, tuple[_Client, asyncio.Task[float]]] = {}

    def wait_for(approval: Pending, client: _Client) -> None:
        polls[approval] = client, asyncio.create_task(client.outcome_time(approval))

    async def decide(decision: Decision, delay_seconds: float) -> float:
        await asyncio.sleep(delay_seconds)
        phone = _Client(*await asyncio.open_connection(HOST, port))
        client, poll = polls.pop(decision.approval)
        sent = time.perf_counter()
        await phone.call("POST", f"{decision.approval.path}/decision", decision.device_token, decision.body)
        phone.writer.close()
        arrived = await poll
        require(arrived > sent, f"{decision.approval.path} ended before it was decided")
        wait_for(decision.successor, client)
        return (arrived - sent) * 1000

    with ExitStack() as connections:
        for approval in waiting:
            client = _Client(*await asyncio.open_connection(HOST, port))
            connections.callback(client.writer.close)
            # An answer shows that the server has taken the connection, and not just the kernel.
            await client.call("GET", approval.path, approval.asker)
            wait_for(approval, client)
        await asyncio.sleep(SETTLING_SECONDS)
        delays = await asyncio.gather(*(decide(each, turn / per_second) for turn, each in enumerate(decisions)))
        ended = [poll for _, poll in polls.values() if not poll.cancel()]
        if ended:
            raise BenchmarkError(f"{len(ended):,} clients stopped waiting, the first with {ended[0].exception()!r}")
        return delays
