import pytest

from api.approvals.payer import cells, confirm
from api.backups.belongings import copies
from baselines import FOLDER, RELEASES, demo
from support.client import money, success
from support.data import Data
from support.device import asked

YEAR_SECONDS = 365 * 24 * 3600


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_data_opens_whole(release, database, tmp_path, start_server):
    folder, notes = demo.unpack(FOLDER / release, tmp_path)
    data = Data(folder, database)
    if database == "postgres":
        copies(data, "move")
    assert demo.verified_entries(data) == notes["entries"]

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
