import shutil
import stat
from dataclasses import dataclass
from pathlib import Path

import pytest

from api.backups.belongings import Belongings, backed_up_rows, copies, lasting_rows, refuses, signed_in_again
from support.binary import colletta
from support.data import Data, available
from support.load import GiftStream
from support.server import Server

KEY = "a key that is given, and kept in no folder"


@dataclass
class Backup:
    folder: Path
    belongings: Belongings
    stream: GiftStream
    gifts_before: list[str]


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def busy_backup(request, tmp_path_factory) -> Backup:
    folder = tmp_path_factory.mktemp("busy")
    with Server(folder, database=available(request.param)) as server:
        belongings, giver = Belongings(server), server.sign_up()
        giver.top_up(10_000_000)
        stream = GiftStream(giver, belongings.pot)
        with stream.flowing():
            gifts_before = list(stream.acknowledged)
            copies(server.data, "backup", folder / "backup")
        assert stream.unanswered_keys == []
    shutil.rmtree(server.data.folder)
    return Backup(folder / "backup", belongings, stream, gifts_before)


def test_a_backup_taken_under_load_restores_and_serves(busy_backup, database, tmp_path, start_server):
    data, stream = Data(tmp_path / "restored", database), busy_backup.stream

    copies(data, "restore", busy_backup.folder)

    assert lasting_rows(data) == lasting_rows(Data(busy_backup.folder))
    server = start_server(data=data)
    giver = signed_in_again(stream.giver, server)
    gifts = {gift["id"] for gift in giver.items(f"/v1/pots/{stream.pot['id']}/gifts")}
    assert set(busy_backup.gifts_before) <= gifts < set(stream.acknowledged)
    giver.give(stream.pot, stream.MINOR, "wallet")
    assert giver.raised(stream.pot) == 10_000_000 - giver.balance() == (len(gifts) + 1) * stream.MINOR
    busy_backup.belongings.check_restored_at(server)


def test_every_row_and_file_of_the_demo_comes_back_from_each_database(demo, demo_backup, tmp_path):
    def files(folder: Path) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in [folder / "secret.key", *folder.glob("pictures/*")]}

    again = tmp_path / "again"

    copies(demo, "backup", again)

    assert backed_up_rows(again) == demo.rows()
    assert lasting_rows(demo) == lasting_rows(Data(demo_backup))
    assert files(again) == files(demo_backup)
    assert [path for path in [again, *again.rglob("*")] if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)] == []


def test_a_backup_is_read_without_writing_beside_it(demo_backup):
    """In WAL mode SQLite makes two files even to read, which a write-protected disk does not allow."""
    assert Data(demo_backup).sql("PRAGMA journal_mode") == ["delete"]


def test_nothing_is_overwritten(demo, demo_backup, tmp_path):
    demo.sql("UPDATE pots SET title = 'Changed since'")
    rows, taken = demo.rows(), tmp_path / "taken"
    taken.mkdir()

    refuses(demo, "restore", demo_backup, saying="holds Colletta data already")
    refuses(demo, "backup", taken, saying="exists already")

    assert (demo.rows(), list(taken.iterdir())) == (rows, [])


def test_a_folder_with_another_key_takes_no_backup(demo_backup, tmp_path):
    (tmp_path / "secret.key").write_text(KEY)

    refuses(Data(tmp_path), "restore", demo_backup, saying="another secret key")

    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"secret.key": KEY}


def test_a_backup_that_fails_leaves_no_folder(demo, tmp_path):
    (demo.folder / "secret.key").unlink()

    refuses(demo, "backup", tmp_path / "backup", saying="has no secret.key")
    refuses(Data(tmp_path / "nothing"), "backup", tmp_path / "backup", saying="holds no Colletta data")

    assert list(tmp_path.iterdir()) == [demo.folder]


def test_a_given_key_goes_into_the_backup_and_a_missing_file_fails_it(start_server, tmp_path):
    server = start_server("--secret-key", KEY)
    belongings = Belongings(server)
    [receipt] = server.data.folder.rglob(f"*{belongings.receipt}*")
    receipt.unlink()

    result = server.run("backup", tmp_path / "backup", "--secret-key", KEY)

    assert result.returncode == 1
    assert f"missing: 1 ({receipt.name})" in result.stderr
    del belongings.files[f"/v1/receipts/{belongings.receipt}"]
    belongings.check_restored_at(start_server(data=Data(tmp_path / "backup")))


def test_books_that_do_not_hold_are_backed_up_and_reported(demo, tmp_path):
    demo.sql("UPDATE pots SET raised = raised + 1")

    result = colletta("backup", tmp_path / "backup", *demo.options)

    assert result.returncode == 1
    assert "The books do not hold." in result.stderr
    assert backed_up_rows(tmp_path / "backup") == demo.rows()
