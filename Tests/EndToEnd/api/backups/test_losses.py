"""A data folder that has lost its secret key or its database."""

from pathlib import Path

import pytest

from api.backups.belongings import Belongings, contents, copies, has_grid_card, refuses
from support.client import refusal
from support.server import Server
from support.waiting import wait_for

SERVE = ("serve", "--port", "0")
OTHER_KEY = "a key that this data has never known"


@pytest.fixture
def used(start_server, database) -> tuple[Server, Belongings]:
    """A stopped server."""
    server = start_server(database=database)
    belongings = Belongings(server)
    assert has_grid_card(belongings.payer.member)
    server.stop()
    return server, belongings


def every_byte(folder: Path) -> dict[Path, bytes | None]:
    return {path.relative_to(folder): path.read_bytes() if path.is_file() else None for path in folder.rglob("*")}


def test_without_its_key_the_data_is_neither_served_nor_backed_up_nor_changed(used, tmp_path):
    server, belongings = used
    key = server.data.folder / "secret.key"
    right = key.read_text()

    for lose in (key.unlink, lambda: key.write_text(OTHER_KEY)):
        lose()
        before = contents(server.data)
        refuses(server.data, *SERVE, saying="colletta key replace")
        refuses(server.data, "backup", tmp_path / "backup", saying="secret.key")
        assert (contents(server.data), list(tmp_path.iterdir())) == (before, [])

    key.write_text(right)
    refuses(server.data, "key", "replace", saying="is the right one")
    refuses(server.data, "start-over", saying="holds data")
    server.start()
    belongings.check_at(server)


def notices_of(member, words):
    return [notice for notice in member.items("/v1/notifications") if words in notice["text"]]


def test_replacing_a_lost_key_keeps_the_books_and_ends_what_it_had_sealed(used, tmp_path):
    server, belongings = used
    payer = belongings.payer
    (server.data.folder / "secret.key").unlink()

    server.run("key", "replace").check_returncode()

    server.start()
    assert not has_grid_card(payer.member)
    wait_for("word of the lost card", lambda: notices_of(payer.member, "grid card no longer works") or None)
    assert payer.read(belongings.approval)["state"] != "pending"
    assert {path: payer.member.download(path) for path in belongings.files} == belongings.files
    assert (payer.sign_in().status_code, payer.spent()) == (200, 0)
    copies(server.data, "backup", tmp_path / "backup")


def test_a_lost_database_is_not_served_until_the_operator_starts_over(start_server):
    server = start_server()
    belongings, folder = Belongings(server), server.data.folder
    server.stop()
    database = folder / "colletta.db"

    for lose in (database.unlink, database.touch):
        lose()
        before = every_byte(folder)
        refuses(server.data, *SERVE, saying="colletta start-over")
        assert every_byte(folder) == before

    server.run("start-over").check_returncode()

    [aside] = folder.iterdir()
    assert every_byte(aside) == before
    server.start()
    refusal(belongings.payer.sign_in(), 401, "wrong_credentials")
    assert (folder / "secret.key").read_bytes() != before[Path("secret.key")]
