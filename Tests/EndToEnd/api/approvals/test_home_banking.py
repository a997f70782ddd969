"""An outside script that knows only the home-banking routes, the pairing routes and the signature rule."""

import base64
import io
import secrets
import subprocess

import pytest
from PIL import Image

from api.approvals.payer import FUNDS, LIFE_SECONDS, Payer
from support.client import Client, money, refusal, token_in
from support.device import Device, last_code, validated_pairing

DOOR = "/private/trustfactor"
TRANSFER = 1
NOT_SUBSCRIBED, DEMANDED, SUBSCRIBED, NEEDS_NONE, NEEDS_APPROVAL = 1, 2, 4, 8, 16
PENDING, ACCEPTED, EXPIRED, ERROR, DECLINED = 1, 2, 3, 4, 5
ASK_AGAIN, PAIRED, INVALID = 1, 2, 4


class Transaction:
    def __init__(self, payer: Payer, minor: int = 2500):
        self.member, key = payer.member, secrets.token_hex(8)
        data = {"to": payer.payee.user["username"], "amount": money(minor)}
        self.request = {"OperationID": key, "TransactionId": TRANSFER, "TransactionData": data}
        self.created = self.create()
        self.names = {"TransactionId": self.created["TransactionID"], "OperationId": key, "Data": "ignored"}

    def create(self) -> dict:
        return self.member.post(f"{DOOR}/create-transaction", **self.request)

    def check(self, **changes) -> dict:
        return self.member.post(f"{DOOR}/check-create-transaction", **self.names | changes)

    def is_pending(self) -> bool:
        return self.member.post(f"{DOOR}/pending-authorization-transaction", **self.names)["Success"]

    def decide(self, device: Device, decision: str = "accept") -> None:
        device.decide(self.member.get(f"/v1/approvals/{self.created['TransactionID']}"), decision)


def requirements(member: Client) -> list[int]:
    """In general, and for a transfer."""
    return [member.get(f"{DOOR}/requirement", **query)["Requirement"] for query in ({}, {"TransactionId": TRANSFER})]


def scanned(code: dict) -> str:
    png = base64.b64decode(code["QRCode"], validate=True)
    scan = subprocess.run(
        ["zbarimg", "--quiet", "--raw", "--nodbus", "png:-"], input=png, capture_output=True, check=True
    )
    return scan.stdout.decode().strip()


def test_a_script_pairs_by_the_qr_code_and_pays(sandbox_on_each_database):
    payer = Payer(sandbox_on_each_database, paired=False)
    member = payer.member

    def status(code):
        return member.post(f"{DOOR}/check-register-code", UniqueId=code["OperationId"])["Status"]

    refusal(member.send("GET", f"{DOOR}/register-code"), 409, "wrong_state")
    validated_pairing(member)
    first = member.get(f"{DOOR}/register-code")
    assert (status(first), status({"OperationId": "unknown"})) == (ASK_AGAIN, INVALID)
    assert 0 < first["CodeDuration"] <= LIFE_SECONDS
    member.advance_clock(first["CodeDuration"])
    assert status(first) == EXPIRED

    ignored = {"AppUniqueId": "app", "AppUsername": "someone", "CodeOutputData": 3}
    second = member.post(f"{DOOR}/refresh-register-code", OperationId=first["OperationId"], **ignored)
    link = scanned(second)
    assert link == second["DeepLinkURL"] == second["QRCodeURL"]
    assert link.startswith(f"{payer.server.url}/register?payload=")
    assert Image.open(io.BytesIO(base64.b64decode(second["QRCode"]))).size == (second["QRCodeSize"],) * 2
    refusal(Device(member).present(token_in(scanned(first))), 422, "invalid_link")
    device = Device(member).pair(token_in(link))
    assert status(second) == PAIRED

    transaction = Transaction(payer)
    assert transaction.created["Requirement"] == SUBSCRIBED + NEEDS_APPROVAL
    assert 0 < transaction.created["Duration"] <= LIFE_SECONDS
    assert (transaction.check(wait=1)["Status"], transaction.is_pending(), payer.spent()) == (PENDING, True, 0)
    transaction.decide(device)
    assert (transaction.check(), transaction.is_pending()) == ({"Status": ACCEPTED, "ErrorMessage": ""}, False)
    assert (payer.spent(), payer.payee.balance()) == (2500, 2500)


def test_a_copy_of_the_sign_in_gets_no_pairing_code(sandbox):
    member, elsewhere = sandbox.sign_up(), {"User-Agent": "Another app"}

    def refuses_the_code(pairing: dict, headers: dict | None = None) -> None:
        refusal(member.send("GET", f"{DOOR}/register-code", headers=headers), 403, "forbidden")
        refresh = {"OperationId": pairing["id"]}
        refusal(member.send("POST", f"{DOOR}/refresh-register-code", json=refresh, headers=headers), 403, "forbidden")

    pairing = validated_pairing(member)
    refuses_the_code(pairing, elsewhere)
    assert member.get(f"{DOOR}/register-code")["DeepLinkURL"] == pairing["deepLink"]

    path = f"/v1/pairings/{member.post('/v1/pairings', termsAccepted=True, needsKey=True)['id']}"
    keyed = member.post(f"{path}/validation", code=last_code(member))
    refuses_the_code(keyed)
    assert [member.get(path, **key).get("token") for key in ({}, {"key": keyed["key"]})] == [None, keyed["token"]]


def test_every_other_end_of_a_transaction_has_its_status_and_a_message(payer):
    declined, expired, everything, too_much = (Transaction(payer, FUNDS) for _ in range(4))
    declined.decide(payer.device, "decline")
    everything.decide(payer.device)
    too_much.decide(payer.device)
    payer.member.advance_clock(LIFE_SECONDS)

    checks = [declined.check(), expired.check(), too_much.check(), everything.check(OperationId="another")]

    assert [check["Status"] for check in checks] == [DECLINED, EXPIRED, ERROR, ERROR]
    assert all(check["ErrorMessage"] for check in checks)
    assert not any(each.is_pending() for each in (declined, expired, too_much))
    assert payer.payee.post(f"{DOOR}/check-create-transaction", **everything.names)["Status"] == ERROR


def test_a_transaction_follows_its_renewal(payer):
    transaction = Transaction(payer)
    payer.member.advance_clock(LIFE_SECONDS)

    renewal = payer.member.post(f"/v1/approvals/{transaction.created['TransactionID']}/renewal")

    assert (transaction.check(wait=0)["Status"], transaction.is_pending()) == (PENDING, True)
    payer.device.decide(renewal)
    assert (transaction.check()["Status"], payer.spent()) == (ACCEPTED, 2500)


def test_a_repeated_operation_id_names_the_same_transaction(payer):
    transaction = Transaction(payer)
    assert transaction.create()["TransactionID"] == transaction.created["TransactionID"]
    transaction.decide(payer.device)

    assert transaction.create()["TransactionID"] == transaction.created["TransactionID"]

    transaction.request["TransactionData"]["amount"] = money(1)
    changed = payer.member.send("POST", f"{DOOR}/create-transaction", json=transaction.request)
    refusal(changed, 422, "idempotency_key_reused")
    assert (payer.spent(), payer.member.get("/v1/approvals")["items"]) == (2500, [])


def test_a_transaction_that_needs_no_approval_runs_at_once(sandbox_on_each_database):
    payer = Payer(sandbox_on_each_database, paired=False)

    transaction = Transaction(payer)

    assert transaction.create() == transaction.created
    assert transaction.created["Requirement"] == NOT_SUBSCRIBED + NEEDS_NONE
    assert (transaction.check()["Status"], transaction.is_pending(), payer.spent()) == (ACCEPTED, False, 2500)


def test_the_requirement_follows_the_device_and_the_policy(start_server):
    server = start_server()
    operator, member = server.operator, server.sign_up()
    device = Device.of(operator)

    def change(**policy):
        device.approve(operator.send("PUT", "/v1/office/approval-policy", json=policy))

    assert requirements(member) == [NOT_SUBSCRIBED, NOT_SUBSCRIBED + NEEDS_NONE]
    assert requirements(operator) == [SUBSCRIBED, SUBSCRIBED + NEEDS_APPROVAL]
    change(asksEveryone=True)
    assert requirements(member) == [NOT_SUBSCRIBED, NOT_SUBSCRIBED + NEEDS_APPROVAL]
    change(asksEveryone=False, demandsDevice=True)
    assert requirements(member) == [DEMANDED, DEMANDED + NEEDS_APPROVAL]
    change(steps=[])
    assert requirements(operator) == [SUBSCRIBED, SUBSCRIBED + NEEDS_NONE]


@pytest.mark.parametrize(
    "route",
    [
        "GET requirement",
        "GET register-code",
        "POST refresh-register-code",
        "POST check-register-code",
        "POST create-transaction",
        "POST check-create-transaction",
        "POST pending-authorization-transaction",
    ],
)
def test_a_guest_and_malformed_input_are_refused(sandbox, route):
    method, name = route.split()
    names = ["OperationId", "OperationID", "UniqueId", "TransactionId", "TransactionData"]
    path, member = f"{DOOR}/{name}", sandbox.operator

    refusal(sandbox.guest.send(method, path, json=dict.fromkeys(names, "1")), 401, "not_signed_in")
    if method == "POST":
        for body in ({}, [], dict.fromkeys(names, None), {name: {} for name in names}):
            assert member.send(method, path, json=body).status_code in {400, 422}
        refusal(member.send(method, path, content="{"), 400, "malformed_request")
