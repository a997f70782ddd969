import pytest

from api.approvals.payer import LIFE_SECONDS, Payer, cells
from support.client import Client, refusal, success
from support.device import Device, asked, other_than


@pytest.fixture
def holder(sandbox_on_each_database) -> tuple[Payer, dict]:
    """A member with a grid card and no device, and the card."""
    payer = Payer(sandbox_on_each_database, paired=False)
    return payer, payer.member.post("/v1/me/grid-card")


def test_the_positions_stay_until_they_are_answered(holder):
    payer, card = holder
    first = payer.ask()
    refusal(payer.confirm(first, "grid", other_than(cells(card, first))), 422, "invalid_input")
    withdrawn = payer.ask(100)
    payer.member.delete(f"/v1/approvals/{withdrawn['id']}")
    payer.member.advance_clock(LIFE_SECONDS)
    renewed = payer.member.post(f"/v1/approvals/{first['id']}/renewal")
    elsewhere = asked(Client(payer.server, success(payer.sign_in())).send("POST", "/v1/me/grid-card", json={}))

    assert [each["gridPositions"] for each in (withdrawn, renewed, elsewhere)] == [first["gridPositions"]] * 3
    assert payer.spent() == 0

    assert success(payer.confirm(renewed, "grid", cells(card, renewed)))["state"] == "accepted"
    refusal(payer.confirm(payer.ask(), "grid", cells(card, renewed)), 422, "invalid_input")
    assert payer.spent() == 2500


def test_a_sixth_guess_at_the_grid_fails_even_across_approvals(holder):
    payer, card = holder
    approvals = [payer.ask() for _ in range(6)]
    right = cells(card, approvals[0])

    statuses = [payer.confirm(approval, "grid", other_than(right)).status_code for approval in approvals[:5]]

    assert statuses == [422] * 4 + [429]
    refusal(payer.confirm(approvals[5], "grid", right), 409, "wrong_state")
    refusal(payer.transfer(), 429, "locked_out")
    assert payer.spent() == 0


def test_the_mailbox_cannot_replace_the_card(holder):
    payer, _ = holder

    for method, path, fields in [("POST", "/v1/me/grid-card", {}), ("POST", "/v1/pairings", {"termsAccepted": True})]:
        assert asked(payer.member.send(method, path, json=fields))["methods"] == ["grid"]


def test_the_card_recovers_a_lost_device_but_does_not_pay_in_its_place(payer):
    member, lost = payer.member, payer.device
    card = lost.approve(member.send("POST", "/v1/me/grid-card", json={}))
    payment = payer.ask()
    assert payment["methods"] == ["device"]

    pairing = asked(member.send("POST", "/v1/pairings", json={"termsAccepted": True}))
    refusal(payer.confirm(payment, "grid", cells(card, pairing)), 403, "forbidden")
    assert "result" not in success(payer.confirm(pairing, "grid", cells(card, pairing)))
    new = Device(member).pair(payer.read(pairing, key=pairing["key"])["result"]["token"])
    new.approve(member.send("DELETE", f"/v1/devices/{lost.id}"))

    refusal(lost.send_decision(payment), 403, "forbidden")
    assert (new.decide(payment)["state"], payer.spent()) == ("accepted", 2500)


def test_a_new_card_is_shown_only_to_the_caller_who_holds_the_approvals_key(payer):
    approval = asked(payer.member.send("POST", "/v1/me/grid-card", json={}))
    path = f"/v1/approvals/{approval['id']}"

    assert "result" not in payer.device.decide(approval)
    assert "result" not in payer.device.app.get(path)
    assert "result" not in Client(payer.server, success(payer.sign_in())).get(path)
    assert not {"result", "key"} & payer.read(approval).keys()
    assert len(payer.read(approval, key=approval["key"])["result"]["rows"]) == 8


def test_a_repeated_request_for_a_card_still_brings_its_key(payer):
    first, repeat = (asked(payer.member.send("POST", "/v1/me/grid-card", json={}, key="once")) for _ in range(2))

    assert (repeat["id"], repeat.get("key")) == (first["id"], first["key"])
