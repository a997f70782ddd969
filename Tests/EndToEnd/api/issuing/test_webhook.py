"""A live installation's cards, their issuer's signature, and numbers that must stay out."""

from collections.abc import Iterator
from functools import partial

import pytest

from support.cards import ISSUER_OPTIONS, SHOP, Card, new_name, send_message, signature
from support.client import money, refusal
from support.server import Server

NUMBERS = [
    "4242424242424242",
    "4242 4242 4242 4242",
    "my 4242-4242-4242-4242 12/30",
    "378282246310005",
    "4242_4242_4242_4242",
]


@pytest.fixture(scope="module")
def live(tmp_path_factory) -> Iterator[Server]:
    with Server(tmp_path_factory.mktemp("live"), *ISSUER_OPTIONS, sandbox=False) as server:
        server.set_up()
        yield server


def confirmation(card: Card) -> dict:
    return {"issuer": "webhook", "token": card.token, "brand": "Visa", "last4": "4242"}


def test_a_card_works_only_once_an_operator_has_confirmed_it(live):
    holder = live.sign_up()
    card, twin = Card(holder, "linked"), Card(holder, "linked")
    path, twins_path = (f"/v1/office/cards/{each.id}" for each in (card, twin))
    assert (card.read()["state"], card.pay()) == ("requested", "unknownCard")
    refusal(holder.send("PUT", f"{card.path}/state", json={"isActive": True}), 409, "wrong_state")
    refusal(holder.send("POST", f"{path}/confirmation", json=confirmation(card)), 403, "forbidden")
    assert card.token in [each["token"] for each in live.operator.items("/v1/office/cards")]

    live.operator.post(f"{path}/confirmation", **confirmation(card))

    assert (card.read()["state"], card.pay()) == ("active", "approved")
    assert [notice["kind"] for notice in holder.items("/v1/notifications")] == ["cardPayment", "cardConfirmed"]
    refusal(live.operator.send("POST", f"{twins_path}/confirmation", json=confirmation(card)), 409, "already_taken")
    refusal(live.operator.send("DELETE", path), 409, "wrong_state")
    live.operator.delete(twins_path)
    assert [each["id"] for each in holder.items("/v1/cards")] == [card.id]
    played = {"id": "one", "card": card.id, "type": "refund", "amount": money(100)}
    refusal(holder.send("POST", "/v1/sandbox/card-authorizations", json=played), 404, "not_found")


def test_a_message_needs_a_fresh_signature_of_its_own_body(server, member):
    card = Card(member)
    message = card.message("request", 100)

    for sign in [
        lambda _: "",
        lambda body: signature(f"{body} "),
        lambda body: signature(body)[:-1],
        lambda body: signature(body).replace("v1=", "v0="),
        partial(signature, secret="another secret"),
        partial(signature, age_seconds=310),
        partial(signature, age_seconds=-600),
    ]:
        refusal(send_message(server, message, sign), 403, "forbidden")

    assert card.payments() == []
    assert send_message(server, message, lambda body: f"{signature(body)},v1=00").json()["approved"]


def test_without_a_secret_there_is_no_webhook(sandbox):
    refusal(send_message(sandbox, {}, partial(signature, secret="")), 404, "not_found")


def test_a_signed_message_that_makes_no_sense_changes_nothing(server, member):
    card = Card(member)

    for message in [
        [],
        card.message("gift", 100),
        card.message("request"),
        card.message("request", -1),
        card.message("capture", 0),
        card.message("refund", 2**62),
        card.message("capture", amount=money(100, "USD")),
        card.message("request", 100, id=""),
    ]:
        assert send_message(server, message).status_code in {400, 422}, message

    refusal(send_message(server, card.message("capture", 100, card=new_name())), 404, "not_found")
    assert card.payments() == []


def test_a_full_number_is_refused_in_every_field_and_kept_nowhere(start_server):
    server = start_server(*ISSUER_OPTIONS)
    holder = server.sign_up()
    card, played = Card(holder, "linked"), Card(holder, "linked", token=None)
    requested = Card(holder, issuer="webhook", token=None)
    club = f"/v1/organisations/{holder.post('/v1/organisations', name='Club')['id']}"
    new_card, payment = {"label": "Kit", "funding": {"kind": "wallet"}}, {"id": "one", "amount": money(1)}
    forms = [
        (holder, "/v1/cards", new_card, ["label", "token", "brand", "last4", "holder", "country", "timeZone"]),
        (holder, "/v1/sandbox/card-authorizations", payment | {"card": played.id}, ["id", "merchant", "authorization"]),
        (holder, f"{club}/groups", {}, ["name"]),
        (server.operator, f"/v1/office/cards/{requested.id}/confirmation", confirmation(requested), ["token", "brand"]),
    ]

    for number in NUMBERS:
        for sender, path, form, fields in forms:
            for field in fields:
                response = sender.send("POST", path, json=form | {field: number}, key=new_name())
                assert (response.status_code, number in response.text) == (422, False), (path, field)
        assert send_message(server, card.message("request", 1, card=number)).status_code == 422
        # The money has moved whatever the merchant calls itself.
        card.tell("capture", 1, merchant=dict.fromkeys(SHOP.keys() - {"id"}, number))

    server.stop()
    kept = b"".join(file.read_bytes() for file in server.data.folder.rglob("*") if file.is_file())
    assert card.token.encode() in kept
    assert [number for number in NUMBERS if number.encode() in kept or number in server.log_text] == []


def test_a_number_in_an_issuers_ids_is_kept_nowhere_and_its_payment_still_counts_once(start_server):
    server = start_server(*ISSUER_OPTIONS)
    holder = server.sign_up()
    holder.top_up(1000)
    card = Card(holder)
    numbers = request, capture, payment, shop = NUMBERS[0], "4000056655665556", "5555555555554444", NUMBERS[3]
    merchant = SHOP | {"id": shop}

    replies = [
        card.tell(type, 300, payment, id=id, merchant=merchant)
        for type, id in [("request", request), ("capture", capture)] * 2
    ]

    assert replies[0]["approved"] and (len(card.payments()), holder.balance()) == (1, 700)
    replies += [card.read(), card.payments(), holder.get("/v1/me/export"), server.operator.items("/v1/office/audit")]
    answers = str(replies) + holder.download("/v1/card-authorizations/export").decode()
    server.stop()
    kept = b"".join(file.read_bytes() for file in server.data.folder.rglob("*") if file.is_file())
    assert card.token.encode() in kept
    assert [number for number in numbers if number.encode() in kept or number in answers + server.log_text] == []
