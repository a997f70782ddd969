"""The limits and card payments that 0.1 stored, beside shared budgets and receipts."""

import time
from collections.abc import Iterator
from datetime import datetime

import pytest

from api.backups.belongings import copies
from baselines import FOLDER, demo
from support.cards import new_name, shared_limit
from support.client import Client, money
from support.data import Data
from support.server import Server

# The day after the last payment, since a limit looks only at the present period.
AFTER_THE_RECORDING = datetime.fromisoformat("2026-12-26T12:00:00Z")
THIS_MONTH = {"from": "2026-12-01"}


class OldClub:
    """Each card may spend 600.00 a month, and each of the juniors' two cards 80.00 a day."""

    def __init__(self, server: Server):
        sign_in = demo.MEMBER | {"email": "treasurer@example.org"}
        self.owner = Client(server, server.guest.post("/v1/sessions", **sign_in))
        [club] = [each for each in self.owner.items("/v1/organisations") if each["name"] == "Fictional Rowing Section"]
        self.id, self.controls = club["id"], f"/v1/organisations/{club['id']}/controls"
        cards = {card["label"]: card for card in self.owner.items("/v1/cards", organisation=self.id)}
        self.travel, self.kit, self.boathouse = cards["Regatta travel"], cards["Junior kit"], cards["Boathouse"]
        self.owner.post("/v1/sandbox/top-ups", amount=money(100_000), organisation=self.id)

    def pay(self, card: dict, minor: int) -> str:
        payment = {"id": new_name(), "card": card["id"], "amount": money(minor), "channel": "inStore"}
        decision = self.owner.post("/v1/sandbox/card-authorizations", mcc="5411", **payment)
        return "approved" if decision["approved"] else decision["reason"]

    def payments(self, **filters) -> list[dict]:
        return self.owner.items("/v1/card-authorizations", organisation=self.id, **filters)

    def used_this_month(self, **filters) -> list[int]:
        uses = [each["held"]["minor"] + each["captured"]["minor"] for each in self.payments(**THIS_MONTH, **filters)]
        return [minor for minor in uses if minor > 0]


@pytest.fixture
def club(tmp_path, database) -> Iterator[OldClub]:
    folder, _ = demo.unpack(FOLDER / "0.1", tmp_path)
    offset = int(AFTER_THE_RECORDING.timestamp() - time.time())
    Data(folder).sql(f"UPDATE installation SET clock_offset_seconds = {offset}")
    data = Data(folder, database)
    if database == "postgres":
        copies(data, "move", verifies=False)
    with Server(tmp_path, data=data) as server:
        yield OldClub(server)
        server.verify_books()


def test_stored_limits_still_hold_for_each_card(club):
    assert sum(club.used_this_month()) > 60_000

    for card in (club.travel, club.kit):
        left = 60_000 - sum(club.used_this_month(card=card["id"]))
        meters = [(each["layer"], each["scope"], each["amountLeft"]["minor"]) for each in card["meters"]]
        assert meters == [("organisation", "each", left), ("group", "each", 8000)]
        assert [club.pay(card, 8000), club.pay(card, 1)] == ["approved", "amountLimit"]


@pytest.mark.parametrize("layer", ["group", "organisation"])
def test_stored_payments_count_against_a_new_budget(club, layer):
    place = {"group": club.kit["group"]["id"]} if layer == "group" else {}
    uses = club.used_this_month(**place)
    kept = club.owner.get(club.controls, **place)["items"]
    [old] = [each["controls"] for each in kept if (each["scope"], each["role"]) == (layer, "owner")]
    limits = [*(old.get("limits") or []), shared_limit("month", sum(uses) + 500, len(uses) + 2)]

    club.owner.put(club.controls, controls=old | {"limits": limits}, **place)

    assert [club.pay(club.travel, 501), club.pay(club.travel, 300)] == ["amountLimit", "approved"]
    assert [club.pay(club.kit, 100), club.pay(club.kit, 100)] == ["approved", "countLimit"]
    # The stored holds expire, and must leave the budgets that the upgrade put them in.
    club.owner.advance_clock(40 * 86_400)
    assert club.payments(state="pending") == []


def test_only_new_payments_are_asked_for_receipts(club):
    [layer] = club.owner.get(club.controls)["items"]
    club.owner.put(club.controls, controls=layer["controls"] | {"receiptDueDays": 1})
    assert {payment.get("receipt") for payment in club.payments()} == {None}

    assert club.pay(club.kit, 123) == "approved"

    missing = club.owner.items("/v1/missing-receipts", organisation=club.id)
    assert [payment["amount"] for payment in missing] == [money(123)]
    club.owner.advance_clock(2 * 86_400)
    assert [club.pay(club.kit, 100), club.pay(club.boathouse, 100)] == ["receiptOverdue", "approved"]
