"""Issuing and loosening wait for the member's approval. Tightening does not."""

import pytest

from support.cards import Card, limit
from support.client import success
from support.device import Device, asked


@pytest.fixture(scope="module")
def device(member) -> Device:
    return Device.of(member)


def test_a_card_that_can_spend_is_issued_only_once_approved(server):
    holder = server.sign_up()
    pot, device = holder.start_campaign(), Device.of(holder)

    for funding in [{"kind": "wallet"}, {"kind": "pot", "pot": pot["id"]}]:
        before = holder.items("/v1/cards")
        response = holder.send("POST", "/v1/cards", json={"label": "Kit", "funding": funding})
        assert holder.items("/v1/cards") == before
        assert device.approve(response)["state"] == "active"


def test_activating_needs_approval_and_deactivating_does_not(member, device):
    card = Card(member, "linked")
    member.put(f"{card.path}/state", isActive=False)

    response = member.send("PUT", f"{card.path}/state", json={"isActive": True})

    assert card.pay() == "inactive"
    device.approve(response)
    assert card.pay() == "approved"


def test_only_loosening_waits(member, device):
    card = Card(member, "linked")
    looser, tighter = [limit("day", 501)], [limit("day", 500)]
    loose, tight = (card.control(limits=limits)["layers"] for limits in (looser, tighter))

    response = member.send("PUT", f"{card.path}/controls", json={"limits": looser})

    assert card.read()["layers"] == tight != loose
    assert device.approve(response)["layers"] == loose


def test_an_approved_loosening_does_not_undo_a_later_freeze(member, device):
    card = Card(member, "linked")
    card.control(blocked=["atm"])
    approval = asked(member.send("PUT", f"{card.path}/controls", json={"controls": {}}))
    card.control(blocked=["atm"], isFrozen=True)

    success(device.send_decision(approval))

    assert card.pay() == "frozen"
