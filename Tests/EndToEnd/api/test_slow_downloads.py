"""Clients that ask for a large file and then read nothing."""

import os
import re
import secrets
import socket
from contextlib import ExitStack
from pathlib import Path

import pytest

from api.stand_in import StandIn
from support.client import Client
from support.server import Server
from support.waiting import PATIENCE_SECONDS, wait_for

RECEIPT = b"%PDF-" + secrets.token_bytes(20_000_000)
STALLED_COUNT = 12


def stall(member: Client, path: str) -> socket.socket:
    client = socket.create_connection(("127.0.0.1", member.server.port), PATIENCE_SECONDS)
    client.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {member.token}\r\n\r\n".encode())
    assert client.recv(12) == b"HTTP/1.1 200"
    return client


def resident_bytes(server: Server) -> int:
    return 1024 * int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1])


def files_being_sent(server: Server) -> int:
    descriptors = Path(f"/proc/{server.process.pid}/fd").iterdir()
    return sum(bool(re.search(r"-receipt$|\.reply ", os.path.realpath(each))) for each in descriptors)


@pytest.mark.parametrize("store", ["folder", "s3"])
def test_unfinished_downloads_wait_in_files_and_hold_up_nobody(start_server, store):
    server = start_server()
    member = server.sign_up()
    path = f"/v1/receipts/{member.upload('/v1/receipts', RECEIPT)['id']}"
    with StandIn() as bucket, ExitStack() as clients:
        if store == "s3":
            [file] = server.data.folder.glob("pictures/*")
            bucket.offer(f"/colletta/{file.name}", RECEIPT)
            file.unlink()
            server.options += ["--s3-url", f"{bucket.url}/colletta", "--s3-key", "key", "--s3-secret", "secret"]
            server.restart()
        before = resident_bytes(server)

        for _ in range(STALLED_COUNT):
            clients.enter_context(stall(member, path))

        wait_for("each to hold one file", lambda: files_being_sent(server) == STALLED_COUNT)
        assert resident_bytes(server) - before < STALLED_COUNT * len(RECEIPT) / 3
        assert server.guest.get("/health") == {"status": "ok"}
        assert member.download(path) == RECEIPT
        assert member.send("HEAD", path).headers["content-length"] == str(len(RECEIPT))

    wait_for("the files to be closed", lambda: files_being_sent(server) == 0)
    assert not list(server.data.folder.glob(".*.reply"))
