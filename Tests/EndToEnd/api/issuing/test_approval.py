"""Issuing and loosening wait for the member's approval. Tightening does not."""

import pytest

from support.cards import Card, limit
from support.client import money, success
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


@pytest.mark.parametrize(
    ("field", "looser", "tighter"),
    [
        ("isFrozen", False, True),
        ("blocked", ["atm"], ["atm", "abroad"]),
        ("allowedCategories", ["5411-5413"], ["5411", "5412"]),
        ("allowedCategories", [], ["0000-9999"]),
        ("blockedCategories", ["7995"], ["gambling"]),
        ("allowedCountries", ["DE", "AT"], ["DE"]),
        ("blockedCountries", ["AT"], ["AT", "FR"]),
        ("days", [], ["monday"]),
        ("hours", {"from": "22:00", "until": "06:01"}, {"from": "22:00", "until": "06:00"}),
        ("maximumPayment", money(501), money(500)),
        ("limits", [limit("day", 501)], [limit("day", 500)]),
        ("limits", [limit("day", 500)], [limit("day", 500, 3)]),
        ("limits", [limit("day", 500)], [limit("day", 500), limit("week", 900)]),
    ],
)
def test_only_loosening_waits(member, device, field, looser, tighter):
    card = Card(member, "linked")
    loose, tight = (card.control(**{field: value})["layers"] for value in (looser, tighter))

    response = member.send("PUT", f"{card.path}/controls", json={field: looser})

    assert card.read()["layers"] == tight != loose
    assert device.approve(response)["layers"] == loose


def test_an_approved_loosening_does_not_undo_a_later_freeze(member, device):
    card = Card(member, "linked")
    card.control(blocked=["atm"])
    approval = asked(member.send("PUT", f"{card.path}/controls", json={}))
    card.control(blocked=["atm"], isFrozen=True)

    success(device.send_decision(approval))

    assert card.pay() == "frozen"
