"""Power cuts at chosen moments, which the torture would meet only by chance."""

import io
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import httpx
import pytest
from PIL import Image

from support.client import Client, money
from support.pictures import encoded, quadrants
from support.server import Server
from torture.machine import Machine
from torture.record import Record, wallet
from torture.witness import Witness

# For something that must not happen. A slow machine can only make the test miss a fault.
A_WHILE_SECONDS = 0.3


@pytest.fixture(scope="module")
def machine(database) -> Iterator[Machine]:
    with Machine(database) as machine:
        yield machine


@pytest.fixture
def server(request, machine, start_server) -> Server:
    return start_server(data=machine.new_data(f"{request.node.originalname}/data"), environment=machine.environment)


def top_up(member: Client, minor: int) -> httpx.Response:
    return member.send("POST", "/v1/sandbox/top-ups", json={"amount": money(minor)})


def test_a_first_picture_its_backup_and_their_key_are_on_disk_once_they_are_reported(machine, server):
    member = server.sign_up()
    key = (server.data.folder / "secret.key").read_text()
    picture = member.upload("/v1/pictures", encoded(quadrants(80, 60), "PNG"))["id"]

    def check() -> None:
        assert (server.data.folder / "secret.key").read_text() == key
        assert {file.name[: len(picture)] for file in (server.data.folder / "pictures").glob("[!.]*")} == {picture}

    machine.cut_power(server)
    check()
    server.start()
    Image.open(io.BytesIO(member.download(f"/v1/pictures/{picture}"))).load()
    member.start_campaign(pictures=[picture])

    backup = machine.disk.folder / "backups/first"
    machine.run(server.data, "backup", backup)
    machine.cut_power(server)
    server.data = machine.new_data("restored/data")
    machine.run(server.data, "restore", backup)
    machine.cut_power(server)
    check()
    assert server.data.sql("SELECT COUNT(*) FROM pots") == ["1"]


def test_no_reply_and_no_read_is_ahead_of_the_disk(machine, server):
    member = server.sign_up()
    member.top_up(100)
    balances = [member.balance()]

    def read() -> None:
        with suppress(httpx.TransportError):
            while True:
                balances.append(member.balance())

    machine.power.stall()
    with ThreadPoolExecutor() as threads:
        writes = [threads.submit(top_up, member, 20), threads.submit(top_up, member, 3)]
        reader = threads.submit(read)
        answered = wait(writes, timeout=A_WHILE_SECONDS).done
        machine.cut_power(server)
        reader.result()
    server.start()

    assert not answered
    assert set(balances) == {member.balance()} == {100}


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_build_that_skips_its_syncs_is_caught(machine, server):
    member, record = server.sign_up(), Record()
    member.top_up(100)
    record.move(100, None, wallet(member))
    server.environment = machine.power.environment(skips_syncs=True)
    machine.cut_power(server)
    server.start()

    member.top_up(20)
    record.move(20, None, wallet(member))
    witness = Witness([wallet(member)])
    witness.glance()
    machine.cut_power(server)
    server.start()

    assert record.faults() == [f"{wallet(member)}: 20 is there 0 times instead of 1"]
    [fault] = witness.faults()
    assert fault.startswith(f"{wallet(member)}: 20 of ")


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_a_commit_that_does_not_wait_for_the_disk_is_lost(machine, server):
    server.data.sql("SET synchronous_commit = on; CREATE TABLE notes AS SELECT 'waited' AS text")

    machine.power.stall()
    server.data.sql("INSERT INTO notes VALUES ('did not wait')")
    machine.cut_power(server)

    assert server.data.sql("SELECT text FROM notes") == ["waited"]
