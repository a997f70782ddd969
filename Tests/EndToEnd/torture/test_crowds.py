"""Card decisions while other clients hold the server's connections, memory or processors."""

import json
import resource
import shlex
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from statistics import median

import pytest

from support.binary import BINARY
from support.cards import ISSUER_OPTIONS, Card, limit
from support.server import Server
from support.waiting import PATIENCE_SECONDS, wait_for

# How long Stripe Issuing waits for a decision.
DEADLINE_SECONDS = 2
IDLE_SECONDS = 60
DESCRIPTORS = 8000
# A request that is never finished does not reach the database.
on_sqlite_alone = pytest.mark.parametrize("database", ["sqlite"])


class Crowd(ExitStack):
    """Plain connections, which do nothing that they are not told to."""

    def __init__(self, server: Server):
        super().__init__()
        self.server = server

    def connect(self, first_bytes: bytes = b"") -> socket.socket:
        connection = self.enter_context(socket.socket())
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        connection.settimeout(PATIENCE_SECONDS)
        connection.connect(("127.0.0.1", self.server.port))
        connection.sendall(first_bytes)
        connection.setblocking(False)
        return connection


def head(path: str, length: int, content_type: str = "application/json") -> bytes:
    fields = f"Host: localhost\r\nContent-Type: {content_type}\r\nContent-Length: {length}"
    return f"POST {path} HTTP/1.1\r\n{fields}\r\n\r\n".encode()


def heard(connection: socket.socket) -> bytes | None:
    """The start of the reply, nothing if the server hung up, and `None` while the connection still waits."""
    try:
        return connection.recv(12, socket.MSG_PEEK)
    except BlockingIOError:
        return None


@pytest.fixture
def open_files() -> int:
    """How many the server may have."""
    return DESCRIPTORS


@pytest.fixture
def server(start_server, database, open_files, tmp_path, monkeypatch) -> Server:
    """A sandbox has no rate limit, so one address does to it what many would do to a live installation."""
    allowed = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    assert allowed >= DESCRIPTORS, f"Raise the hard limit on open files (ulimit -Hn) to {DESCRIPTORS}."
    limited = tmp_path / "colletta"
    limited.write_text(f'#!/bin/sh\nulimit -n {open_files}\nexec {shlex.quote(str(BINARY))} "$@"\n')
    limited.chmod(0o755)
    monkeypatch.setattr("support.server.BINARY", limited)
    server = start_server(*ISSUER_OPTIONS, database=database)
    # Each decision must get a new connection past the crowd.
    server.http.headers["Connection"] = "close"
    return server


@pytest.fixture
def card(server) -> Card:
    holder = server.sign_up()
    holder.top_up(5000)
    card = Card(holder)
    card.control(limits=[limit("month", 1000)])
    return card


@pytest.fixture
def crowd(server) -> Iterator[Crowd]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, DESCRIPTORS), hard))
    with Crowd(server) as crowd:
        yield crowd
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def check_decisions(card: Card, before_each: Callable[[], None] = lambda: None) -> None:
    decisions, seconds = [], []
    for _ in range(15):
        before_each()
        start = time.monotonic()
        decisions.append(card.pay(100))
        seconds.append(time.monotonic() - start)
    assert decisions == ["approved"] * 10 + ["amountLimit"] * 5
    # One pause of a busy machine is not the server's fault.
    assert median(seconds) < DEADLINE_SECONDS
    assert card.manager.balance() == 4000


@on_sqlite_alone
def test_cards_are_decided_while_thousands_of_slow_clients_wait(card, crowd):
    idle = [crowd.connect() for _ in range(3000)]
    in_the_head = [crowd.connect(b"GET /v1/pots HTTP/1.1\r\nX-Slow: ") for _ in range(500)]
    in_the_body = [crowd.connect(head(path, 1000)) for path in ["/v1/sessions", "/v1/webhooks/issuer"] * 250]
    # These ask for more than the kernel buffers, and read none of it.
    readers = [crowd.connect(b"GET /v1/openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n" * 20) for _ in range(20)]
    wait_for("the replies to start", lambda: all(map(heard, readers)))

    def dribble() -> None:
        for connection in in_the_head + in_the_body:
            connection.send(b" ")

    check_decisions(card, dribble)

    assert {heard(connection) for connection in idle + in_the_head + in_the_body} == {None}


@on_sqlite_alone
@pytest.mark.parametrize("open_files", [1024])
@pytest.mark.parametrize(
    "first_bytes",
    [b"", b"GET /v1/pots HTTP/1.1\r\nX-Slow: ", head("/v1/sessions", 1000), b"GET /v1/me HTTP/1.1\r\nHost: x\r\n\r\n"],
    ids=["idle", "in the head", "in the body", "kept alive"],
)
def test_cards_are_decided_while_slow_clients_want_more_connections_than_there_are(card, crowd, first_bytes):
    start = time.monotonic()
    for _ in range(1200):
        crowd.connect(first_bytes)

    check_decisions(card, lambda: [crowd.connect(first_bytes) for _ in range(50)])

    assert time.monotonic() - start < IDLE_SECONDS, "Only the end of idle connections made room."


@on_sqlite_alone
def test_cards_are_decided_while_unfinished_bodies_take_all_the_memory_for_bodies(server, card, crowd):
    size = 128 << 10

    def stall() -> None:
        connection = crowd.connect(head("/v1/sessions", size))
        connection.settimeout(PATIENCE_SECONDS)
        connection.sendall(bytes(size - 1))

    def is_full() -> bool:
        return server.guest.send("POST", "/v1/sessions", content=bytes(size)).status_code == 503

    def is_full_after_one_more() -> bool:
        # A probe that arrives while the crowd is still read crowds one of them out, and leaves room for the next probe.
        stall()
        return is_full()

    for _ in range(3300):
        stall()
    wait_for("a large body to be refused", is_full_after_one_more)

    check_decisions(card)

    assert is_full()


def test_cards_are_decided_ahead_of_a_flood_of_earlier_sign_ins(card, crowd):
    # Each has an address of its own, since a locked one would be refused without hashing the password.
    bodies = [json.dumps({"email": f"guess{n}@example.org", "password": "a wrong guess"}).encode() for n in range(3000)]
    flood = [crowd.connect(head("/v1/sessions", len(body)) + body) for body in bodies]
    wait_for("the first refusal", lambda: any(map(heard, flood)))

    check_decisions(card)

    replies = [heard(connection) for connection in flood]
    assert set(replies) == {b"HTTP/1.1 401", None}
    assert replies.count(None) > len(flood) / 2
