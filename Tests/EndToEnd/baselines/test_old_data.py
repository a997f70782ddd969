import pytest

from api.approvals.payer import cells, confirm
from api.backups.belongings import contents, copies, has_grid_card, refuses
from baselines import FOLDER, RELEASES, demo
from support.binary import colletta
from support.camt import Line, camt053
from support.client import money, success
from support.data import Data
from support.device import asked

YEAR_SECONDS = 365 * 24 * 3600


def migrations(data: Data) -> set[str]:
    return set(data.sql("SELECT name FROM migrations"))


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_data_opens_whole(release, database, tmp_path, start_server):
    folder, notes = demo.unpack(FOLDER / release, tmp_path)
    # A server would book what has fallen due before the entries could be counted.
    restored = Data(tmp_path / "restored", database)
    copies(restored, "restore", folder)
    assert demo.verified_entries(restored) == notes["entries"]
    data = Data(folder, database)
    if database == "postgres":
        copies(data, "move", verifies=migrations(Data(folder)) == migrations(restored))

    server = start_server(data=data)
    # Whatever was waiting falls due, however young the data is.
    server.sign_up().advance_clock(YEAR_SECONDS)
    member = demo.sign_in(server)

    for path, items in notes["lists"].items():
        present = demo.listed(member, path, list(items[0]))
        assert [item for item in items if item not in present] == [], path
    assert {path: demo.digest(member, path) for path in notes["files"]} == notes["files"]
    balance = member.balance()
    approval = asked(member.send("POST", "/v1/transfers", json={"to": "coach", "amount": money(2500)}))
    success(confirm(member, approval, "grid", cells(notes["gridCard"], approval)))
    assert member.balance() == balance - 2500
    server.verify_books()


def test_data_commands_leave_older_data_as_it_is(database, tmp_path):
    """The older server may still be running on it."""
    folder, _ = demo.unpack(FOLDER / "0.1", tmp_path)
    data, rows, statement = Data(folder, database), Data(folder).rows(), tmp_path / "statement.xml"
    statement.write_bytes(camt053([Line(100, "A gift")]))
    if database == "postgres":
        copies(data, "move", verifies=False)
    before = contents(data)

    for command in ("ledger verify", "ledger export", "operator invite", "member suspend coach"):
        refuses(data, *command.split(), saying="of an older version, and was not changed")
    refuses(data, "statement", "import", statement, saying="of an older version, and was not changed")
    copies(data, "backup", tmp_path / "backup", verifies=False)
    doctor = colletta("doctor", "--port", "0", *data.options)

    assert doctor.returncode == 0, doctor.stdout + doctor.stderr
    assert contents(data) == before
    assert Data(tmp_path / "backup").rows() == rows


def test_a_key_that_was_lost_before_the_upgrade_can_be_replaced(tmp_path, start_server):
    folder, notes = demo.unpack(FOLDER / "0.1", tmp_path)
    data = Data(folder)
    before = migrations(data)
    (folder / "secret.key").unlink()
    refuses(data, "serve", "--port", "0", saying="colletta key replace")

    colletta("key", "replace", *data.options).check_returncode()

    assert migrations(data) == before
    server = start_server(data=data)
    member = demo.sign_in(server)
    assert not has_grid_card(member)
    assert {path: demo.digest(member, path) for path in notes["files"]} == notes["files"]
    server.verify_books()
