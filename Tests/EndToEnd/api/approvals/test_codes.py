"""Members without a device, where everyone is asked: codes by mail and SMS, and signing in afresh."""

import base64
import re
from urllib.parse import parse_qsl

import pytest

from api.approvals.payer import ACCOUNT, Payer, confirm, set_policy
from api.stand_in import StandIn
from support.camt import Line, camt053
from support.client import PASSWORD, Client, money, refusal, success, token_in
from support.device import Device, asked, code_in, last_code, other_than
from support.mail import link_in
from support.waiting import wait_for

NEW_PASSWORD = "nine loud trombones"


@pytest.fixture(scope="module")
def server(sandbox_on_each_database):
    set_policy(sandbox_on_each_database, asksEveryone=True)
    return sandbox_on_each_database


@pytest.fixture
def payer(server) -> Payer:
    return Payer(server, paired=False)


def reset_password(payer: Payer) -> None:
    payer.server.guest.post("/v1/password-resets", email=payer.member.user["email"])
    texts = wait_for(
        "the link",
        lambda: [each["text"] for each in payer.member.items("/v1/sandbox/outbox") if "/reset" in each["text"]],
    )
    [link] = [word for word in texts[0].split() if "token=" in word]
    signed_in = payer.server.guest.post("/v1/password-resets/completion", token=token_in(link), password=NEW_PASSWORD)
    payer.member.token = signed_in["token"]


def fund(operator: Client, member: Client) -> None:
    """Puts 100 into a live wallet. The operator's sign-in is fresh, which is their approval."""
    operator.book(camt053([Line(10_000, "For a wallet")]))
    [line] = operator.items("/v1/office/bank-lines", waiting=True)
    destination = {"kind": "wallet", "id": member.user["username"]}
    operator.post(f"/v1/office/bank-lines/{line['id']}/assignments", destination=destination)


def test_a_code_approves_only_its_own_approval_and_a_new_one_voids_it(payer):
    small, small_code = payer.ask(100), last_code(payer.member)
    large, voided = payer.ask(5000), last_code(payer.member)
    payer.member.post(f"/v1/approvals/{large['id']}/reminders")

    for wrong in (small_code, voided):
        refusal(payer.confirm(large, "email", wrong), 422, "invalid_input")
    refusal(confirm(payer.payee, small, "email", small_code), 404, "not_found")
    assert payer.spent() == 0

    assert success(payer.confirm(small, "email", small_code))["state"] == "accepted"
    refusal(payer.confirm(small, "email", small_code), 409, "wrong_state")
    assert payer.spent() == 100


def test_five_wrong_codes_block_approvals_for_a_time_after_a_warning(payer):
    approval, code = payer.ask(), last_code(payer.member)

    warnings = [refusal(payer.confirm(approval, "email", other_than(code)), 422, "invalid_input") for _ in range(4)]
    refusal(payer.confirm(approval, "email", other_than(code)), 429, "locked_out")

    assert "blocked after 1 more wrong try" in warnings[-1]["detail"]
    refusal(payer.confirm(approval, "email", code), 409, "wrong_state")
    refusal(payer.transfer(), 429, "locked_out")
    assert (payer.read(approval)["state"], payer.spent()) == ("error", 0)
    payer.member.advance_clock(900)
    assert success(payer.confirm(payer.ask(), "email", last_code(payer.member)))["state"] == "accepted"


def test_a_code_from_before_a_device_was_paired_no_longer_counts(payer):
    approval, code = payer.ask(), last_code(payer.member)

    Device.of(payer.member)

    refusal(payer.confirm(approval, "email", code), 403, "forbidden")


def test_once_a_phone_has_answered_the_mailbox_cannot_replace_it(payer):
    def change_phone(number):
        return asked(payer.member.send("PUT", "/v1/me/phone", json={"phone": number}))

    success(payer.confirm(change_phone("+420601234567"), "email", last_code(payer.member)))
    assert change_phone("+420601234568")["methods"] == ["sms", "email"]

    success(payer.confirm(payer.ask(), "sms", last_code(payer.member)))

    assert change_phone("+420601234568")["methods"] == ["sms"]


def test_a_password_reset_pauses_approval_by_mail_for_a_day(payer):
    reset_password(payer)

    payer.member.advance_clock(86_400 - 600)
    refusal(payer.transfer(), 429, "locked_out")
    refusal(payer.member.send("PUT", "/v1/me/phone", json={"phone": "+420601234567"}), 429, "locked_out")
    refusal(payer.member.send("POST", "/v1/me/grid-card", json={}), 429, "locked_out")
    assert payer.member.post("/v1/pairings", termsAccepted=True)["channel"] == "operator"

    payer.member.advance_clock(600)
    assert success(payer.confirm(payer.ask(), "email", last_code(payer.member)))["state"] == "accepted"


def test_a_password_reset_removes_no_device(server):
    payer = Payer(server)

    reset_password(payer)

    approval = payer.ask()
    assert approval["methods"] == ["device"]
    assert [each["id"] for each in payer.device.app.get("/v1/approvals")["items"]] == [approval["id"]]
    assert payer.device.decide(approval)["state"] == "accepted"


def test_a_live_server_sends_codes_that_state_amount_and_payee(start_server, mail_server):
    mail_server.start()
    with StandIn() as twilio:
        path = "/2010-04-01/Accounts/ACtest/Messages.json"
        twilio.offer(path, {"sid": "SM1", "status": "queued"}, 201)
        options = ["--twilio-account", "ACtest", "--twilio-token", "test-token", "--twilio-from", "+15005550006"]
        server = start_server(*options, "--twilio-url", twilio.url, sandbox=False, environment=mail_server.settings)
        operator, member = server.set_up(asks_everyone=True), server.sign_up("member")
        fund(operator, member)
        member.put("/v1/me/phone", phone="+420 601 234 567")
        link = link_in(mail_server.mail_to("member@example.org", "Confirm your e-mail address"))
        server.guest.post("/v1/email-verifications/completion", token=token_in(link))

        first = asked(member.send("POST", "/v1/transfers", json={"to": "operator", "amount": money(4250)}))
        [request] = wait_for("the SMS", lambda: twilio.requests_to(path))

    sms = dict(parse_qsl(request.body.decode()))
    assert request.headers["authorization"] == f"Basic {base64.b64encode(b'ACtest:test-token').decode()}"
    assert request.headers["content-type"] == "application/x-www-form-urlencoded"
    assert (sms["To"], sms["From"], first["methods"]) == ("+420601234567", "+15005550006", ["sms", "email"])
    assert "42.50 EUR" in sms["Body"] and "@operator" in sms["Body"]
    assert success(confirm(member, first, "sms", code_in(sms["Body"])))["state"] == "accepted"

    second = asked(member.send("POST", "/v1/transfers", json={"to": "operator", "amount": money(3100)}))
    member.post(f"/v1/approvals/{second['id']}/reminders", method="email")
    mail = mail_server.mail_to("member@example.org", "Your one-time code").get_content()
    assert "31.00 EUR" in mail and "@operator" in mail
    assert success(confirm(member, second, "email", code_in(mail)))["state"] == "accepted"
    assert operator.balance() == 4250 + 3100
    assert "601234567" not in server.log_text


def test_where_no_code_can_be_sent_the_password_approves_and_the_console_pairs(start_server):
    server = start_server(sandbox=False)
    member = server.set_up(asks_everyone=True)
    server.data.sql("UPDATE sessions SET created_at = created_at - 3600000")

    approval = asked(member.send("PUT", "/v1/me/bank-account", json=ACCOUNT))
    assert approval["methods"] == ["signIn"]
    refusal(confirm(member, approval, "signIn"), 422, "invalid_input")
    refusal(confirm(member, approval, "signIn", NEW_PASSWORD), 422, "invalid_input")
    assert success(confirm(member, approval, "signIn", PASSWORD))["state"] == "accepted"

    pairing = member.post("/v1/pairings", termsAccepted=True)
    [code] = re.findall(r"\b\d{6}\b", server.run("member", "pairing-code", "operator").stdout)
    device = Device(member).pair(member.post(f"/v1/pairings/{pairing['id']}/validation", code=code)["token"])
    assert device.decide(asked(member.send("DELETE", "/v1/me/bank-account")))["state"] == "accepted"

    assert server.run("member", "unprotect", "operator").returncode == 0
    refusal(device.app.send("GET", "/v1/devices"), 401, "not_signed_in")
