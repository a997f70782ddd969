"""What 0.1 left under way goes on after an upgrade. `under_way.py` has the steps that made it."""

import json
import tarfile
import time
from collections.abc import Iterator
from datetime import datetime

import pytest

from api.backups.belongings import copies
from api.issuing.test_joint_rule import agree
from baselines.under_way import ACCOUNT, ARCHIVE, DAILY_LIMIT, PAYOUT, TOP_UP, TRANSFER, send_transfer
from support.cards import Club, new_name
from support.client import Client, money, refusal, success
from support.data import Data
from support.server import Server


class Upgraded:
    def __init__(self, server: Server, notes: dict):
        self.notes, self.ours = notes, {"organisation": notes["organisation"]}
        self.asker, self.second, self.holder = (
            Client(server, notes["signIns"][role]) for role in ("asker", "second", "holder")
        )

    def agree_twice(self, name: str) -> dict:
        """Returns what the step made."""
        proposal = self.notes[name]
        assert success(agree(self.second, proposal))["state"] == "accepted"
        refusal(agree(self.second, proposal), 409, "wrong_state")
        return self.asker.get(f"/v1/approvals/{proposal['id']}")["result"]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory, database) -> Iterator[Upgraded]:
    """Its clock is put back to a minute after the recording, since proposals, keys and sign-ins expire."""
    folder = tmp_path_factory.mktemp("under-way")
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(folder)
    notes = json.loads((folder / "notes.json").read_text())
    offset = int(datetime.fromisoformat(notes["now"]).timestamp() + 60 - time.time())
    Data(folder / "data").sql(f"UPDATE installation SET clock_offset_seconds = {offset}")
    data = Data(folder / "data", database)
    if database == "postgres":
        copies(data, "move", verifies=False)
    with Server(folder, data=data) as server:
        yield Upgraded(server, notes)
        server.verify_books()


def test_a_proposed_payout_is_made_once_when_the_second_owner_agrees(upgraded):
    asker, ours = upgraded.asker, upgraded.ours
    assert asker.items("/v1/payouts", **ours) == []

    made = upgraded.agree_twice("payout")

    [payout] = asker.items("/v1/payouts", **ours)
    assert (payout["id"], payout["amount"]) == (made["id"], money(PAYOUT))
    assert ACCOUNT in str(payout).replace(" ", "")
    assert asker.get("/v1/me/wallet", **ours)["balance"] == money(Club.FUNDS - PAYOUT)


def test_a_proposed_card_is_issued_once_and_keeps_the_limit_that_it_showed(upgraded):
    assert upgraded.holder.items("/v1/cards") == []

    made = upgraded.agree_twice("card")

    assert [card["id"] for card in upgraded.asker.items("/v1/cards", **upgraded.ours)] == [made["id"]]
    payment = {"id": new_name(), "card": made["id"], "amount": money(DAILY_LIMIT + 1)}
    assert upgraded.holder.post("/v1/sandbox/card-authorizations", **payment)["reason"] == "amountLimit"


def test_a_repeated_transfer_gets_the_first_reply_and_moves_no_money(upgraded):
    asker, second = upgraded.asker, upgraded.second

    assert success(send_transfer(asker, second)) == upgraded.notes["transfer"]

    refusal(send_transfer(asker, second, TRANSFER + 1), 422, "idempotency_key_reused")
    assert (asker.balance(), second.balance()) == (TOP_UP - TRANSFER, TRANSFER)
