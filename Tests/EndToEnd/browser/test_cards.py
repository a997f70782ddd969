"""Adding a card, trying controls on it, and reading its payments."""

import csv

import pytest
from playwright.sync_api import expect

from browser import approving
from browser.club import choose, found_club, tick
from browser.controls import EVERYDAY, EXISTING, PURCHASE, add_limit, switch
from browser.visitor import PHONE
from support.client import money
from support.device import Device
from support.stripe_card import ISSUING_OPTIONS
from support.stripe_stand_in import StripeStandIn, options_for

# The well-known test number, which no bank has issued.
CARD_NUMBER = "4242424242424242"


@pytest.fixture
def holder(sandbox, visit):
    """On the page of a card with two payments, and a third for which the money did not suffice."""
    member = sandbox.sign_up()
    member.top_up(10_000)
    card = member.post("/v1/cards", label="Everyday", funding={"kind": "wallet"})["id"]
    for shop, minor, channel in (("Grocer", 1200, "inStore"), ("Railways", 4600, "online"), ("Yachts", 9000, "online")):
        payment = {"card": card, "amount": money(minor), "channel": channel, "merchant": f"Fictional {shop}"}
        member.post("/v1/sandbox/card-authorizations", id=card + shop, **payment)
    return visit(member).go(f"/cards/{card}")


def test_a_dry_run_shows_what_would_be_declined_and_saves_nothing(holder):
    holder.follow("Controls")
    holder.unfold("Try it on the last 90 days")
    tick(holder, "Online")
    holder.press("Try it")

    holder.sees("It would have declined 1 of 2 payments, worth €46.")
    expect(holder.item("Fictional")).to_contain_text(["Online payments are blocked."])
    expect(switch(holder, "Online")).to_be_checked()


def test_a_limit_is_tried_and_then_added(holder):
    holder.follow("Controls")
    add_limit(holder, "20", "per payment", button="Try it first")
    holder.sees("It would have declined 1 of 2 payments, worth €46.")
    holder.sees_no("At most €20 per payment")

    holder.press("Add the limit")
    holder.sees("At most €20 per payment")


def test_the_filter_narrows_the_list_and_the_csv_file(holder):
    holder.follow("All payments")
    expect(holder.item("Fictional")).to_have_count(3)
    holder.unfold("Filter")
    choose(holder, {"Way of paying": "Online"})
    holder.press("Show")
    expect(holder.item("Fictional")).to_contain_text(["Yachts", "Railways"])
    holder.unfold("Change the filter")
    choose(holder, {"State": "Declined"})
    holder.press("Show")

    expect(holder.item("Fictional")).to_have_count(1)
    holder.sees("There is not enough money.")
    [row] = csv.DictReader(holder.download("Download as CSV").decode("utf-8-sig").splitlines())
    assert {"Fictional Yachts", "declined", "90.00"} <= set(row.values())


def test_a_full_card_number_is_refused_in_every_field_and_not_logged(sandbox, visit):
    member = sandbox.sign_up()
    visitor = visit(member)
    for label in ("Label", "Its reference at the issuer", "Brand", "Last four digits"):
        visitor.go("/cards/new").follow(EXISTING)
        visitor.submit("Add the card", {"Label": "Everyday", "Last four digits": "1234"} | {label: CARD_NUMBER})
        visitor.sees_fault_in(label)

    assert member.items("/v1/cards") == []
    assert CARD_NUMBER not in sandbox.log_text


def test_each_of_three_choices_asks_only_for_what_it_needs(sandbox, visit):
    member = sandbox.sign_up()
    visitor = visit(member, java_script_enabled=False, **PHONE)
    existing = ["Label", "Last four digits", "Brand", "Its reference at the issuer", "Paid from"]
    for choice, labels, values in (
        (EVERYDAY, ["Label"], {}),
        (PURCHASE, ["Label", "Use", "Cap", "Last day"], {"Cap": "45"}),
        (EXISTING, existing, {"Last four digits": "1234"}),
    ):
        visitor.go("/cards").follow("Add a card")
        visitor.follow(choice)
        expect(visitor.main.locator("label")).to_have_count(len(labels))
        expect(visitor.main.locator("label")).to_contain_text(labels)
        visitor.submit("Add the card", {"Label": "Mine"} | values)
        visitor.sees_heading("Mine")

    linked, virtual, everyday = member.items("/v1/cards")
    assert (everyday["funding"], everyday.get("virtual")) == ({"kind": "wallet"}, None)
    assert (virtual["virtual"]["cap"], virtual["virtual"]["use"]) == (money(4500), "once")
    assert (linked["funding"], linked["last4"]) == ({"kind": "linked"}, "1234")


def test_a_card_for_one_purchase_needs_a_cap_and_a_day_to_come(sandbox, visit):
    visitor = visit(sandbox.sign_up()).go("/cards/new")
    visitor.follow(PURCHASE)
    visitor.submit("Add the card", {"Label": "Tickets", "Cap": "0"})
    visitor.sees_fault_in("Cap")
    visitor.submit("Add the card", {"Cap": "45", "Last day": "2020-01-01"})
    visitor.sees_fault_in("Last day")


@pytest.mark.parametrize("is_approved", [False, True])
def test_a_card_that_stripe_makes_leads_its_holder_to_their_details(start_server, visit, is_approved):
    with StripeStandIn() as stripe:
        member = start_server(*options_for(stripe.url), *ISSUING_OPTIONS, sandbox=is_approved).operator
        device = Device.of(member) if is_approved else None
        holder = visit(member).go("/cards/new")
        holder.follow(EVERYDAY)
        holder.sees("Stripe makes it for you.")
        holder.submit("Add the card", {"Label": "Travel"})
        if device:
            holder.sees_heading("Approve this?")
            device.decide(member.get(f"/v1{holder.path}"))

        holder.sees_heading("Your details for Stripe")
        [card] = member.items("/v1/cards")
        assert card["isMadeHere"]
        assert holder.page.url.endswith(f"next=%2Fcards%2F{card['id']}")


def test_a_card_works_once_an_operator_has_checked_it(start_server, visit):
    server = start_server(sandbox=False)
    holder, operator = visit(server.sign_up()), visit(server.operator)
    holder.go("/cards/new").follow(EXISTING)
    known = {"Last four digits": "1234", "Its reference at the issuer": "card_fictional"}
    holder.submit("Add the card", {"Label": "Everyday"} | known)
    holder.sees("Being checked")

    operator.go("/office").follow("A new card waits to be checked")
    expect(operator.field("Its reference at the issuer")).to_have_value("card_fictional")
    operator.submit("Activate", {"Brand": "Play", "Last four digits": "1234"})
    operator.sees("Nothing is waiting")

    holder.go("/notifications").main.get_by_role("button", name="The card “Everyday” is active.").click()
    holder.sees("•••• 1234")
    holder.sees_no("Being checked")


def test_an_owner_signs_a_new_card_on_their_phone(sandbox, visit):
    chair = sandbox.sign_up()
    club = found_club(chair)
    computer, phone = visit(chair), visit(sandbox, **PHONE)
    approving.pair(computer, phone)

    computer.go(f"/cards/new?organisation={club}").follow(EVERYDAY)
    computer.submit("Add the card", {"Label": "Boathouse"})
    computer.sees_heading("Approve this?")
    approving.open_request(phone, "Boathouse")
    expect(phone.fact("Organisation")).to_contain_text("Test Rowing Club")
    assert chair.items("/v1/cards", organisation=club) == []
    approving.answer(phone)

    computer.sees_heading("Boathouse")
    expect(computer.fact("Organisation")).to_have_text("Test Rowing Club")
