"""Only the right device's signature of the very statement moves money, and only once."""

import base64
import json

import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import load_der_public_key

from api.approvals.payer import ACCOUNT, FUNDS, LIFE_SECONDS, Payer
from support.client import Client, money, refusal, success
from support.device import Device, asked, base64url
from support.load import at_once


def decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")


def test_a_signature_of_anything_else_moves_nothing(payer):
    device, approval, twin = payer.device, payer.ask(), payer.ask()
    statement = approval["statement"]
    others = {
        "amount": device.sign(statement.replace("Amount: 25.00", "Amount: 2.50")),
        "payee": device.sign(statement.replace(payer.payee.user["username"], "someone")),
        "approval": device.sign(twin["statement"]),
        "decision": device.sign(statement, "decline"),
        "no decision": base64url(device.key.sign(statement.encode(), ec.ECDSA(SHA256()))),
        "key": Device(payer.member).sign(statement),
        "zeros": base64url(bytes(64)),
        "not base64": "no signature!",
    }

    for signature in others.values():
        refusal(device.send_decision(approval, signature=signature), 403, "forbidden")
    refusal(device.send_decision(approval, "decline", device.sign(statement)), 403, "forbidden")

    assert (payer.spent(), payer.read(approval)["state"]) == (0, "pending")
    assert device.decide(approval)["state"] == "accepted"
    assert (payer.spent(), payer.payee.balance()) == (2500, 2500)


def test_a_signature_works_once_in_either_spelling(payer):
    approval = payer.ask()
    der = payer.device.sign(approval["statement"])
    raw = base64url(b"".join(part.to_bytes(32) for part in utils.decode_dss_signature(decoded(der))))

    assert success(payer.device.send_decision(approval, signature=raw))["state"] == "accepted"

    for signature in (raw, der):
        refusal(payer.device.send_decision(approval, signature=signature), 409, "wrong_state")
        refusal(payer.device.send_decision(payer.ask(), signature=signature), 403, "forbidden")
    assert payer.spent() == 2500


def test_what_was_declined_or_withdrawn_cannot_be_accepted(payer):
    declined, withdrawn = payer.ask(), payer.ask()

    payer.device.decide(declined, "decline")
    payer.member.delete(f"/v1/approvals/{withdrawn['id']}")

    for approval in (declined, withdrawn):
        refusal(payer.device.send_decision(approval), 409, "wrong_state")
        assert payer.read(approval)["state"] == "declined"
    assert payer.spent() == 0


def test_a_revoked_device_neither_signs_nor_reads(payer):
    lost, approval = Device.of(payer.member, approver=payer.device), payer.ask()
    assert [each["id"] for each in lost.app.get("/v1/approvals")["items"]] == [approval["id"]]

    payer.device.approve(payer.member.send("DELETE", f"/v1/devices/{lost.id}"))

    refusal(lost.send_decision(approval), 403, "forbidden")
    refusal(lost.app.send("GET", "/v1/approvals"), 401, "not_signed_in")
    assert payer.spent() == 0


def test_another_members_device_neither_signs_nor_reads(payer):
    stranger, approval = Device.of(payer.payee), payer.ask()

    refusal(stranger.send_decision(approval), 403, "forbidden")
    refusal(payer.device.send_decision(approval, signature=stranger.sign(approval["statement"])), 403, "forbidden")
    for reader in (stranger.app, stranger.member):
        refusal(reader.send("GET", f"/v1/approvals/{approval['id']}"), 404, "not_found")
    assert payer.spent() == 0


def test_a_devices_token_cannot_ask_for_a_payment(payer):
    transfer = {"to": payer.payee.user["username"], "amount": money(100)}

    refusal(payer.device.app.send("POST", "/v1/transfers", json=transfer), 403, "forbidden")


def test_an_expired_approval_moves_nothing_and_is_renewed_once(payer):
    def renew(approval):
        return payer.member.send("POST", f"/v1/approvals/{approval['id']}/renewal", json={})

    approval, abandoned = payer.ask(), payer.ask(100)
    refusal(renew(approval), 409, "wrong_state")
    payer.member.advance_clock(LIFE_SECONDS)

    refusal(payer.device.send_decision(approval), 409, "wrong_state")
    assert (payer.read(approval)["state"], payer.spent()) == ("expired", 0)

    [renewal] = [reply.json() for reply in at_once(5, lambda _: renew(approval)) if reply.status_code != 409]
    refusal(payer.device.send_decision(renewal, signature=payer.device.sign(approval["statement"])), 403, "forbidden")
    assert payer.device.decide(renewal)["state"] == "accepted"
    assert (payer.read(approval)["renewedAs"], payer.spent()) == (renewal["id"], 2500)

    expires_too = success(renew(abandoned))
    payer.member.advance_clock(LIFE_SECONDS)
    refusal(renew(expires_too), 409, "wrong_state")


def test_twenty_acceptances_at_once_run_the_operation_once(payer):
    approval = payer.ask()

    replies = at_once(20, lambda _: payer.device.send_decision(approval))

    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 19
    assert (payer.read(approval)["state"], payer.spent(), payer.payee.balance()) == ("accepted", 2500, 2500)
    payer.server.verify_books()


def test_an_operation_that_can_no_longer_run_ends_as_an_error_with_its_reason(payer):
    first, second = payer.ask(FUNDS), payer.ask(FUNDS)
    payer.device.decide(first)

    outcome = payer.device.decide(second)

    reason = refusal(payer.transfer(FUNDS), 409, "insufficient_funds")["detail"]
    assert (outcome["state"], outcome["errorCode"], outcome["error"]) == ("error", "insufficient_funds", reason)
    assert payer.payee.balance() == FUNDS


def test_a_payout_does_not_follow_a_bank_account_that_changed_since_it_was_asked_for(payer):
    member, device = payer.member, payer.device
    device.approve(member.send("PUT", "/v1/me/bank-account", json=ACCOUNT))
    payout = asked(member.send("POST", "/v1/payouts", json={"amount": money(500), "purpose": "Paint"}))
    assert ACCOUNT["account"] in payout["statement"]
    device.approve(member.send("PUT", "/v1/me/bank-account", json=ACCOUNT | {"account": "DE02500105170137075030"}))

    assert device.decide(payout)["state"] == "error"
    assert (payer.spent(), member.items("/v1/payouts")) == (0, [])


def test_a_transfer_goes_to_the_member_who_was_named_and_not_to_the_next_holder_of_the_name(payer):
    approval, name = payer.ask(), payer.payee.user["username"]
    payer.payee.put("/v1/me", username=f"{name}x")
    successor = payer.server.sign_up()
    successor.put("/v1/me", username=name)

    payer.device.decide(approval)

    assert (payer.payee.balance(), successor.balance()) == (2500, 0)


def test_nothing_runs_for_a_sign_in_that_has_ended(payer):
    approval = payer.ask()
    Client(payer.server, success(payer.sign_in())).delete("/v1/sessions")

    assert payer.device.decide(approval)["state"] == "error"
    assert payer.payee.balance() == 0


def test_a_line_break_cannot_imitate_a_signed_line(payer):
    for mark in ("\n", "\r", "\r\n", "\v", "\f", "\x1e", "\x85", "\u2028", "\u2029", "\u202e", "\x1b[1E"):
        payer.payee.send("PUT", "/v1/me", json={"name": f"Test{mark}Amount: 0.02 EUR"})
        statement = payer.ask(description=f"Lunch{mark}Amount: 0.01 EUR")["statement"]

        assert [line for line in statement.splitlines() if line.startswith("Amount")] == ["Amount: 25.00 EUR"]
        assert statement.replace("\n", "").isprintable()
    assert payer.spent() == 0


def test_a_pending_approval_survives_a_crash(start_server, database):
    payer = Payer(start_server(database=database))
    approval = payer.ask()

    payer.server.kill()
    payer.server.start()

    assert payer.read(approval) == approval
    assert (payer.device.decide(approval)["state"], payer.spent()) == ("accepted", 2500)


@pytest.mark.parametrize("decision", ["accept", "decline"])
def test_the_evidence_of_a_decision_verifies_without_the_server(payer, decision):
    operator, approval = payer.server.operator, payer.ask()
    payer.device.decide(approval, decision)
    payer.device.approve(payer.member.send("DELETE", f"/v1/devices/{payer.device.id}"))

    path = f"/v1/approvals/{approval['id']}"
    [audited] = [each for each in operator.get("/v1/office/audit")["items"] if each["path"] == f"{path}/decision"]
    printed = payer.server.run("approval", "evidence", approval["id"]).stdout
    evidence = payer.member.get(f"{path}/evidence")

    assert json.loads(audited["input"]) == json.loads(printed) == evidence
    assert (evidence["statement"], evidence["publicKey"]) == (approval["statement"], payer.device.public_key)
    key, signature = load_der_public_key(decoded(evidence["publicKey"])), decoded(evidence["signature"])
    text = f"{evidence['statement']}\n{evidence['decision']}"
    key.verify(signature, text.encode(), ec.ECDSA(SHA256()))
    with pytest.raises(InvalidSignature):
        key.verify(signature, text.replace("25.00", "26.00").encode(), ec.ECDSA(SHA256()))
    refusal(payer.payee.send("GET", f"{path}/evidence"), 404, "not_found")


def test_the_audit_log_does_not_tell_who_approved_an_anonymous_gift(payer):
    operator, pot = payer.server.operator, payer.payee.start_campaign()
    gift = {"amount": money(500), "method": "wallet", "anonymous": True}

    payer.device.approve(payer.member.send("POST", f"/v1/pots/{pot['id']}/gifts", json=gift))

    records = operator.get("/v1/office/audit", limit=3)["items"]
    assert [record["operation"] for record in records] == ["GiveToPot", "DecideApproval", "GiveToPot"]
    assert {(record["actor"], record["address"], record.get("input")) for record in records} == {
        ("anonymous", "", None)
    }
