"""What becomes of cards and money when a member, an account or an organisation goes."""

import httpx

from support.cards import Card, username
from support.client import PASSWORD, Client, money, refusal, success


def delete_account(member: Client) -> httpx.Response:
    return member.send("POST", "/v1/me/deletion", json={"currentPassword": PASSWORD})


def test_a_leavers_card_stops_until_it_has_a_new_holder(club):
    holder = club.admit()
    card, personal = club.card(holder, club.group(holder)), Card(holder, "linked")
    card.control(holder, role="holder", blocked=["inStore"])

    holder.delete(club.place_of(holder))

    assert (card.pay(), personal.pay()) == ("inactive", "approved")
    assert not club.owner.get(club.path)["groups"][0].get("admin")
    refusal(club.owner.send("PUT", f"{card.path}/state", json={"isActive": True}), 409, "wrong_state")
    club.owner.put(f"{card.path}/assignment", holder=username(club.owner))
    club.owner.put(f"{card.path}/state", isActive=True)
    assert card.pay() == "approved"


def test_the_last_owner_stays_and_a_leaving_one_hands_their_campaigns_on(club):
    pot = club.owner.start_campaign(organisation=club.id)
    refusal(club.owner.send("DELETE", club.place_of(club.owner)), 409, "wrong_state")
    refusal(delete_account(club.owner), 409, "wrong_state")
    heir = club.admit(as_owner=True)
    heir.top_up(500)
    heir.give(pot, 500, "wallet")

    club.owner.delete(club.place_of(club.owner))

    new_card = {"label": "Kit", "funding": {"kind": "pot", "pot": pot["id"]}}
    assert club.owner.send("POST", "/v1/cards", json=new_card).status_code in {403, 404}
    success(delete_account(club.owner))
    assert Card(heir, "pot", pot).pay(500) == "approved"


def test_a_deleted_account_leaves_the_clubs_payments_without_its_name(club):
    holder = club.admit()
    card, personal = club.card(holder), Card(holder, "linked", label="My secret card")
    card.control(holder, blocked=["atm"])
    card.pay(channel="atm")
    personal.pay(name="My secret shop")

    success(delete_account(holder))

    assert card.pay() == "inactive" and personal.pay() != "approved"
    export = club.owner.send("GET", "/v1/card-authorizations/export", params={"card": card.id}).text
    assert len(card.payments()) == 2 and username(holder) not in f"{card.read()} {card.payments()} {export}"
    assert club.server.data.sql("SELECT 1 FROM cards WHERE label = 'My secret card'") == []
    assert club.server.data.sql("SELECT 1 FROM authorizations WHERE merchant_name = 'My secret shop'") == []


def test_a_hold_or_debt_keeps_an_account_and_a_later_refund_is_owed(server):
    holder = server.sign_up()
    holder.top_up(500)
    card = Card(holder)
    card.pay(500, "shoes")
    refusal(delete_account(holder), 409, "wrong_state")
    card.tell("capture", 600, "shoes")
    refusal(delete_account(holder), 409, "wrong_state")
    holder.top_up(100)
    success(delete_account(holder))
    owed = server.operator.get("/v1/office/books")["refundsOwed"]["minor"]

    card.tell("refund", 600, "shoes")

    assert server.operator.get("/v1/office/books")["refundsOwed"] == money(owed + 600)
    server.verify_books()


def test_an_organisation_is_deleted_only_when_empty_and_takes_its_cards_along(club):
    card = club.card()
    card.pay(club.FUNDS, "boat")
    refusal(club.owner.send("DELETE", club.path), 409, "wrong_state")
    card.tell("capture", club.FUNDS, "boat")

    club.owner.delete(club.path)

    assert (card.pay(0), club.owner.get("/v1/organisations")["items"]) == ("inactive", [])
    owed = club.server.operator.get("/v1/office/books")["refundsOwed"]["minor"]
    card.tell("refund", 600, "boat")
    assert club.server.operator.get("/v1/office/books")["refundsOwed"] == money(owed + 600)
    success(delete_account(club.owner))
    club.server.verify_books()
