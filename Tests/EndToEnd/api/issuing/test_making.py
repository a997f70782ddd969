"""From asking for a card to paying with it, when Stripe makes it."""

import pytest

from support.cards import Card, Club, username
from support.client import Client, money, refusal
from support.device import Device
from support.made_card import DETAILS, MadeCard, give_details
from support.stripe_issuing import Issuing
from support.stripe_parameters import StripeError
from support.waiting import wait_for


def expect_notice(member: Client, kind: str) -> None:
    wait_for(f"the notice {kind}", lambda: kind in [notice["kind"] for notice in member.items("/v1/notifications")])


def test_a_members_card_waits_for_an_operator_and_then_for_their_details(live):
    member = live.server.sign_up()
    card = MadeCard(live, member)
    live.deliver()
    assert (card.read()["state"], card.read()["awaits"]) == ("requested", "operator")
    expect_notice(live.operator, "cardAsked")
    refusal(member.send("POST", f"/v1/office/cards/{card.id}/making", json={}), 403, "forbidden")

    card.make()
    assert (card.read()["awaits"], card.copies) == ("cardholder", [])
    expect_notice(member, "cardholderWanted")

    give_details(member)
    live.deliver()
    shown, there = card.read(), card.at_stripe
    assert card.states() == ("active", "active")
    assert (shown["issuer"], shown["brand"], shown["last4"]) == ("stripe", "Visa", there["last4"])
    assert (there["type"], there["currency"]) == ("virtual", "eur")
    refusal(live.operator.send("POST", f"/v1/office/cards/{card.id}/making", json={}), 409, "wrong_state")


def test_stripe_hears_nothing_of_a_member_whose_card_the_operator_refuses(live):
    member = live.holder()
    card = MadeCard(live, member)
    live.deliver()

    live.operator.delete(f"/v1/office/cards/{card.id}")
    live.deliver()

    assert (card.read()["state"], card.copies, live.cardholders_of(member)) == ("removed", [], [])


def test_an_operators_own_card_does_not_wait(live):
    give_details(live.operator)

    card = MadeCard(live, live.operator)
    live.deliver()

    assert card.states() == ("active", "active")


def test_a_card_that_exists_already_is_not_made(live):
    member = live.holder()

    for card in (Card(member, issuer="stripe"), Card(member, token=None, last4="4242"), Card(member, "linked")):
        refusal(live.operator.send("POST", f"/v1/office/cards/{card.id}/making", json={}), 409, "wrong_state")

    assert live.cardholders_of(member) == []


def test_a_made_card_pays_more_than_stripes_default_limit(live):
    member = live.holder()
    pot = member.start_campaign()
    live.operator.post(f"/v1/office/pots/{pot['id']}/gifts", amount=money(100_000), method="cash")
    card = MadeCard(live, member, pot).make()

    assert card.spend(100_001) == "declined here"
    assert card.spend(80_000) == "approved"
    Issuing(live.stripe).capture(card.authorization, 80_000)
    live.deliver()

    assert card.payments()[0]["captured"] == money(80_000)
    assert [card.spend(20_001), card.spend(20_000)] == ["declined here", "approved"]
    live.server.verify_books()


def test_a_person_is_one_cardholder_for_all_their_cards(play):
    club = Club(play.server)
    member = club.admit()
    cards = [MadeCard(play, member), MadeCard(play, club.owner, organisation=club.id, holder=username(member))]
    give_details(member)
    play.deliver()

    cards.append(MadeCard(play, member).make())

    [holder] = play.cardholders_of(member)
    assert [card.at_stripe["cardholder"]["id"] for card in cards] == [holder["id"]] * 3
    assert play.cardholders_of(club.owner) == []
    handing_over = club.owner.send("PUT", f"{cards[1].path}/assignment", json={"holder": username(club.owner)})
    refusal(handing_over, 409, "wrong_state")


def test_stripe_gets_the_details_as_they_were_given(play):
    address = {"street": "1 Example Road", "postalCode": "94000", "town": "Exampleton", "country": "US"}
    member = play.holder(phone="+1 202 555 0100", address=address, region="CA", birthday="1990-02-28")

    holder = MadeCard(play, member).make().at_stripe["cardholder"]

    billed = {"line1": "1 Example Road", "postal_code": "94000", "city": "Exampleton", "state": "CA", "country": "US"}
    assert holder["billing"] == {"address": billed}
    assert (holder["email"], holder["phone_number"]) == (member.user["email"], "+12025550100")
    assert holder["individual"]["dob"] == {"day": 28, "month": 2, "year": 1990}
    assert holder["individual"]["card_issuing"]["user_terms_acceptance"]["ip"] == "127.0.0.1"
    assert member.get("/v1/me/export")["cardholder"] == member.get("/v1/me/cardholder")


@pytest.mark.parametrize(
    ("first", "last", "printed"),
    [
        ("Žofie", "Dvořáková", "Zofie Dvorakova"),
        ("Søren", "O\N{RIGHT SINGLE QUOTATION MARK}Weiß-Łęcki", "Soren O'Weiss-Lecki"),
        ("Иван", "Пример", "Ivan Primer"),
        ("Maximiliane", "Beispielfrau", "Maximiliane Beispielfrau"),
        ("Maximiliane", "Beispielmanns", "M Beispielmanns"),
        ("Test", "With-A-Remarkably-Long-Surname", "T With-A-Remarkably-Long"),
    ],
)
def test_a_name_is_fitted_to_stripes_24_plain_characters(play, first, last, printed):
    member = play.holder(firstName=first, lastName=last)

    assert MadeCard(play, member).make().at_stripe["cardholder"]["name"] == printed
    assert member.get("/v1/me/cardholder")["lastName"] == last


def test_details_are_checked_before_they_are_kept(play):
    member = play.server.sign_up()

    for field, value in {"firstName": "R2", "lastName": "-", "phone": "555", "termsAccepted": False}.items():
        response = member.send("PUT", "/v1/me/cardholder", json=DETAILS | {field: value})
        assert refusal(response, 422, "invalid_input")["field"] == field

    refusal(member.send("GET", "/v1/me/cardholder"), 404, "not_found")


def test_a_site_that_makes_no_cards_takes_no_details(server):
    refusal(server.sign_up().send("PUT", "/v1/me/cardholder", json=DETAILS), 409, "wrong_state")


def test_refused_details_can_be_corrected_and_only_their_holder_reads_why(play):
    club = Club(play.server)
    member = club.admit()
    play.stripe.unusable_phones.add("+4915550199")
    give_details(member, phone="+4915550199")
    card = MadeCard(play, club.owner, organisation=club.id, holder=username(member)).make()

    assert (card.read()["awaits"], card.read().get("issuerNote")) == ("cardholder", None)
    assert member.get(card.path)["issuerNote"] == "This phone number cannot be used."
    expect_notice(member, "cardholderWanted")

    give_details(member)
    play.deliver()

    assert card.states() == ("active", "active")
    assert "issuerNote" not in member.get(card.path)
    assert len(play.cardholders_of(member)) == 1


def test_changed_details_need_approval_and_reach_the_same_cardholder(play):
    member = play.holder()
    MadeCard(play, member).make()
    [holder], device = play.cardholders_of(member), Device.of(member)
    play.stripe.unusable_phones.add("+4915550199")

    for phone, kept, note in [("+4915550199", "+4915550100", True), ("+4915550101", "+4915550101", False)]:
        device.approve(member.send("PUT", "/v1/me/cardholder", json=DETAILS | {"phone": phone}))
        play.deliver()
        assert (holder["phone_number"], "issuerNote" in member.get("/v1/me/cardholder")) == (kept, note)

    assert play.cardholders_of(member) == [holder]


def test_a_refused_card_goes_back_to_the_operator_who_can_try_again(live):
    live.stripe.card_refusal = StripeError("This account has reached its number of cards.")
    card = MadeCard(live, live.holder()).make()

    [waiting] = [each for each in live.operator.items("/v1/office/cards") if each["id"] == card.id]
    assert (waiting["awaits"], waiting["issuerNote"]) == ("operator", "This account has reached its number of cards.")

    live.stripe.behave()
    card.make()

    assert card.states() == ("active", "active")
    assert "issuerNote" not in card.read()


@pytest.mark.parametrize(
    ("reason", "status", "words"),
    [("under_review", "active", "being reviewed"), ("requirements.past_due", "inactive", "outstanding requirements")],
)
def test_a_disabled_cardholder_is_told_why_and_pays_once_stripe_allows_it(play, reason, status, words):
    play.stripe.new_holders_reason = reason
    member = play.holder()
    member.top_up(1000)
    card = MadeCard(play, member).make()
    assert card.at_stripe["status"] == status
    assert words in card.read()["issuerNote"]
    assert card.spend() != "approved"

    play.stripe.disable(card.at_stripe["cardholder"], None)
    play.deliver()

    assert "issuerNote" not in card.read()
    assert card.spend() == "approved"
