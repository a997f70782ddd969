"""What the operator's policy changes, and what it cannot."""

import pytest

from api.approvals.payer import ACCOUNT, Payer, set_policy
from support.camt import Line, camt053
from support.client import Client, money, refusal, success
from support.device import Device, asked
from support.waiting import wait_for

POLICY = "/v1/office/approval-policy"


@pytest.fixture
def payer(start_server) -> Payer:
    """On a server of its own, since the policy is everyone's."""
    return Payer(start_server())


def test_risk_follows_the_amount_and_rises_for_a_new_payee_a_burst_and_a_new_sign_in(payer):
    def risks(*amounts):
        return [payer.ask(minor)["risk"] for minor in amounts]

    assert risks(4999, 5000) == ["medium", "high"]
    for _ in range(3):
        payer.device.approve(payer.transfer(1))
    assert risks(4999, 5000, 9999, 10_000) == ["low", "medium", "medium", "high"]

    for _ in range(3):
        payer.device.approve(payer.transfer(1))
    assert "many payments" in payer.ask(1)["reasons"][-1]
    payer.member.advance_clock(600)
    assert risks(1) == ["low"]

    payer.member.token = success(payer.sign_in())["token"]
    approval = payer.ask(1)
    assert (approval["risk"], approval["reasons"][-1]) == ("medium", "It comes from a new sign-in.")
    set_policy(payer.server, factors=[], mediumRiskFrom=money(2), highRiskFrom=money(3))
    assert risks(1, 2, 3) == ["low", "medium", "high"]


def test_a_sign_in_waits_for_its_approval(payer):
    set_policy(payer.server, steps=["signIn"])
    guest = payer.server.guest
    refusal(payer.sign_in("not the password"), 401, "wrong_credentials")
    accepted, declined = asked(payer.sign_in()), asked(payer.sign_in())
    path = f"/v1/approvals/{accepted['id']}"
    assert "result" not in guest.get(path, key=accepted["key"])

    assert "result" not in payer.device.decide(accepted)
    payer.device.decide(declined, "decline")

    refusal(guest.send("GET", path, params={"key": declined["key"]}), 404, "not_found")
    assert "result" not in payer.read(accepted)
    assert "result" not in guest.get(f"/v1/approvals/{declined['id']}", key=declined["key"])
    signed_in = Client(payer.server, guest.get(path, key=accepted["key"])["result"])
    assert signed_in.get("/v1/me")["id"] == payer.member.user["id"]


def test_five_idle_minutes_end_a_sign_in_but_not_a_device(payer):
    set_policy(payer.server, endsIdleSignIns=True)
    busy = Client(payer.server, success(payer.sign_in()))

    for _ in range(2):
        busy.get("/v1/me")
        busy.advance_clock(200)

    assert busy.get("/v1/me")
    refusal(payer.member.send("GET", "/v1/me"), 401, "not_signed_in")
    assert payer.device.app.get("/v1/approvals")["items"] == []


def test_where_a_device_is_demanded_no_money_moves_without_one(payer):
    operator, bare = payer.server.operator, Payer(payer.server, paired=False)
    refusal(operator.send("PUT", POLICY, json={"demandsDevice": True}), 403, "device_required")

    Device.of(operator).approve(operator.send("PUT", POLICY, json={"demandsDevice": True}))

    refusal(bare.transfer(), 403, "device_required")
    refusal(bare.member.send("PUT", "/v1/me/bank-account", json=ACCOUNT), 403, "device_required")
    Device.of(bare.member).approve(bare.transfer())
    assert bare.spent() == 2500


def test_credentials_and_an_operators_steps_need_approval_whatever_the_policy(payer):
    server, operator, pot = payer.server, payer.server.operator, payer.payee.start_campaign()
    set_policy(server, steps=[], hasExemptions=True)
    device, member = Device.of(operator), f"/v1/office/members/{payer.member.user['username']}"
    payer.member.put("/v1/me/bank-account", **ACCOUNT)
    gift = payer.member.give(pot, 500, "wallet")
    payout = payer.member.post("/v1/payouts", amount=money(500), purpose="Paint")
    booked = operator.upload("/v1/office/statements", camt053([Line(700, "Unknown")]))["id"]
    device.approve(operator.send("POST", f"/v1/office/statements/{booked}/confirmation", json={}))
    [line] = wait_for("the line", lambda: operator.items("/v1/office/bank-lines", waiting=True))
    previewed = operator.upload("/v1/office/statements", camt053([Line(800, "Unknown")], opening=700))["id"]
    steps = [
        ("POST", f"/v1/office/statements/{previewed}/confirmation", {}),
        ("POST", "/v1/office/bank-coverage/quiet-days", {"from": "2025-05-01", "through": "2025-05-31"}),
        ("POST", f"/v1/office/bank-lines/{line['id']}/assignments", {"destination": {"kind": "pot", "id": pot["id"]}}),
        ("POST", f"/v1/office/pots/{pot['id']}/gifts", {"amount": money(100), "method": "cash"}),
        ("POST", f"/v1/gifts/{gift['id']}/refunds", {}),
        ("POST", f"/v1/office/payouts/{payout['id']}/rejection", {"note": "No receipt"}),
        ("POST", "/v1/office/invitations", {"role": "operator"}),
        ("POST", f"{member}/links", {"purpose": "passwordReset"}),
        ("PUT", member, {"role": "operator"}),
        ("DELETE", f"{member}/protection", None),
        ("PUT", POLICY, {"hasExemptions": False}),
    ]

    asked(payer.member.send("POST", "/v1/pairings", json={"termsAccepted": True}))
    asked(payer.member.send("POST", "/v1/me/grid-card", json={}))
    asked(operator.send("POST", "/v1/office/payout-batches", json={}))
    asked(operator.send("POST", f"/v1/office/statements/{booked}/reversal", json={}))
    approvals = [asked(operator.send(method, path, json=fields)) for method, path, fields in steps]
    assert operator.raised(pot) == 500

    assert [device.decide(approval)["state"] for approval in approvals] == ["accepted"] * len(steps)
    assert operator.raised(pot) == 700 + 100
    server.verify_books()
