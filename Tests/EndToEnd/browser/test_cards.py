"""Adding a card, trying controls on it, and reading its payments."""

import csv

import pytest
from playwright.sync_api import expect

from browser import approving
from browser.club import choose, found_club, tick
from browser.visitor import PHONE
from support.client import money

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
    tick(holder, "Online")
    holder.press("Try it on the last 90 days")

    holder.sees("It would have declined 1 of 2 payments, worth €46.")
    expect(holder.item("Fictional")).to_contain_text(["Online payments are blocked."])
    online = holder.main.get_by_role("checkbox", name="Online")
    expect(online).to_be_checked()
    holder.go(holder.page.url)
    expect(online).not_to_be_checked()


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
        visitor.go("/cards/new").unfold("A card that you already have")
        visitor.submit("Add the card", {"Label": "Everyday"} | {label: CARD_NUMBER})
        visitor.sees_fault_in(label)

    assert member.items("/v1/cards") == []
    assert CARD_NUMBER not in sandbox.log_text


def test_a_card_for_one_payment_needs_a_cap(sandbox, visit):
    visitor = visit(sandbox.sign_up()).go("/cards/new")
    choose(visitor, {"Use": "One payment"})
    visitor.submit("Add the card", {"Label": "Tickets"})
    visitor.sees_fault_in("Cap")


def test_a_card_works_once_an_operator_has_checked_it(start_server, visit):
    server = start_server(sandbox=False)
    holder, operator = visit(server.sign_up()), visit(server.operator)
    holder.go("/cards/new").unfold("A card that you already have")
    holder.submit("Add the card", {"Label": "Everyday", "Its reference at the issuer": "card_fictional"})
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

    computer.go(f"/cards/new?organisation={club}").submit("Add the card", {"Label": "Boathouse"})
    computer.sees_heading("Approve this?")
    approving.open_request(phone, "Boathouse")
    expect(phone.fact("Organisation")).to_contain_text("Test Rowing Club")
    assert chair.items("/v1/cards", organisation=club) == []
    approving.answer(phone)

    computer.sees_heading("Boathouse")
    expect(computer.fact("Organisation")).to_have_text("Test Rowing Club")
