"""Pairing, and what a sign-in alone cannot change once there is a device."""

import pytest

from api.approvals.payer import ACCOUNT, LIFE_SECONDS, Payer
from support.client import PASSWORD, Client, money, refusal, success
from support.device import Device, asked, last_code, other_than, validated_pairing
from support.load import at_once


@pytest.fixture
def member(sandbox_on_each_database) -> Client:
    return sandbox_on_each_database.sign_up()


def start(member: Client) -> dict:
    return member.post("/v1/pairings", termsAccepted=True)


def validate(member: Client, pairing: dict, code: str):
    return member.send("POST", f"/v1/pairings/{pairing['id']}/validation", json={"code": code})


def test_a_code_and_a_token_work_once(member):
    pairing, code = start(member), last_code(member)
    token = success(validate(member, pairing, code))["token"]
    refusal(validate(member, pairing, code), 409, "wrong_state")

    replies = at_once(5, lambda _: Device(member).present(token))

    assert sorted(reply.status_code for reply in replies) == [200] + [422] * 4
    assert len(member.get("/v1/devices")["items"]) == 1


def test_a_code_and_a_token_expire(member):
    token = validated_pairing(member)["token"]
    member.advance_clock(LIFE_SECONDS)
    refusal(Device(member).present(token), 422, "invalid_link")

    pairing, code = start(member), last_code(member)
    member.advance_clock(600)
    refusal(validate(member, pairing, code), 409, "wrong_state")
    assert member.get("/v1/devices")["items"] == []


def test_a_sixth_guess_at_a_pairing_code_fails_even_if_it_is_right(member):
    pairing, code = start(member), last_code(member)

    replies = at_once(12, lambda _: validate(member, pairing, other_than(code)))

    assert sorted(reply.status_code for reply in replies) == [422] * 4 + [429] * 8
    refusal(validate(member, pairing, code), 429, "locked_out")
    member.advance_clock(900)
    refusal(validate(member, pairing, code), 404, "not_found")
    assert Device.of(member).id


def test_starting_again_brings_no_more_guesses(member):
    statuses = [validate(member, start(member), other_than(last_code(member))).status_code for _ in range(5)]

    assert statuses == [422] * 4 + [429]


def test_a_token_from_before_the_first_device_pairs_no_second_one(sandbox_on_each_database):
    payer = Payer(sandbox_on_each_database, paired=False)
    earlier = Client(payer.server, success(payer.sign_in()))
    token = validated_pairing(earlier)["token"]

    Device.of(payer.member)

    refusal(Device(earlier).present(token), 422, "invalid_link")


def test_a_code_may_be_typed_in_groups(member):
    pairing, code = start(member), last_code(member)

    assert success(validate(member, pairing, f"{code[:3]}-{code[3:]}"))["token"]


def test_removing_an_organisations_bank_account_is_signed_with_its_name(payer):
    club = payer.member.post("/v1/organisations", name="Test Rowing Club")["id"]

    approval = asked(payer.member.send("DELETE", "/v1/me/bank-account", params={"organisation": club}))

    assert "Test Rowing Club" in approval["statement"]


def test_a_sign_in_alone_changes_no_credential_and_moves_no_money(payer):
    member, pot = payer.member, payer.payee.start_campaign()
    payer.device.approve(member.send("PUT", "/v1/me/bank-account", json=ACCOUNT))
    steps = [
        ("POST", "/v1/pairings", {"termsAccepted": True}),
        ("DELETE", f"/v1/devices/{payer.device.id}", None),
        ("PUT", "/v1/me", {"username": f"{member.user['username']}x"}),
        ("PUT", "/v1/me/phone", {"phone": "+420601234567"}),
        ("PUT", "/v1/me/email", {"email": "elsewhere@example.org", "currentPassword": PASSWORD}),
        ("PUT", "/v1/me/password", {"currentPassword": PASSWORD, "newPassword": "nine loud trombones"}),
        ("PUT", "/v1/me/bank-account", ACCOUNT | {"account": "DE02500105170137075030"}),
        ("DELETE", "/v1/me/bank-account", None),
        ("POST", "/v1/me/grid-card", {}),
        ("POST", "/v1/me/trusted-payees", {"username": payer.payee.user["username"]}),
        ("POST", "/v1/payouts", {"amount": money(500), "purpose": "Paint"}),
        ("POST", f"/v1/pots/{pot['id']}/gifts", {"amount": money(500), "method": "wallet"}),
    ]

    def state():
        return [member.get(f"/v1/{part}") for part in ("me", "me/protection", "me/bank-account", "pairings/latest")]

    before = state()
    for method, path, fields in steps:
        approval = asked(member.send(method, path, json=fields))

        assert approval["methods"] == ["device"]
        for weaker in ("signIn", "email", "sms", "grid", "device"):
            refusal(payer.confirm(approval, weaker, PASSWORD), 403, "forbidden")
        reminder = member.send("POST", f"/v1/approvals/{approval['id']}/reminders", json={"method": "email"})
        refusal(reminder, 403, "forbidden")
    assert state() == before
    assert success(payer.sign_in())


def test_an_operator_ends_a_subscription(payer):
    payer.device.approve(payer.member.send("POST", "/v1/me/grid-card", json={}))
    approval, path = payer.ask(), f"/v1/office/members/{payer.member.user['username']}/protection"
    refusal(payer.payee.send("DELETE", path), 403, "forbidden")

    payer.server.operator.delete(path)

    refusal(payer.device.send_decision(approval), 404, "not_found")
    refusal(payer.device.app.send("GET", "/v1/devices"), 401, "not_signed_in")
    refusal(payer.member.send("GET", "/v1/me"), 401, "not_signed_in")
    again = Client(payer.server, success(payer.sign_in()))
    assert again.get("/v1/me/protection")["methods"] == ["email"]
    assert Device.of(again).id
    assert payer.payee.balance() == 0
