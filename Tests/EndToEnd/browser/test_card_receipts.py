"""A card's holder accounts for each payment."""

import pytest
from playwright.sync_api import expect

from api.claims.team import DAY_SECONDS, PDF, Team
from browser import steps
from browser.claiming import FILES, INVOICE, LiveClub, photograph, receipts_shown, send_file
from browser.club import choose
from browser.test_claims import assert_only_text
from browser.thumb import Thumb
from browser.visitor import PHONE, Visitor
from support.cards import ISSUER_OPTIONS, Card
from support.days import today


@pytest.fixture
def team(start_server) -> Team:
    return Team(start_server(*ISSUER_OPTIONS))


def open_alert(holder: Visitor, words: str) -> Thumb:
    """From the home page."""
    thumb = Thumb(holder.go("/"))
    thumb.go_on(holder.page.get_by_role("link", name="Notifications"))
    thumb.go_on(holder.main.get_by_text(words))
    return thumb


def add_receipt(thumb: Thumb) -> None:
    with thumb.page.expect_event("load"):
        photograph(thumb)
    thumb.visitor.sees("The receipt is added.")


def page_of_newest(card: Card) -> str:
    return f"/card-payments/{card.payments()[0]['id']}"


def test_an_alert_leads_to_the_receipt_in_three_taps_and_the_report_has_the_payment(start_server, visit):
    club = LiveClub(start_server(*ISSUER_OPTIONS, sandbox=False))
    card, holder, owner = club.coachs_card(), visit(club.coach, **PHONE), visit(club.operator)
    assert card.pay(4250, "fuel", name="Fictional Fuel") == "approved"
    card.tell("capture", 4250, "fuel", name="Fictional Fuel")
    owner.go("/office").follow("Missing receipts")
    expect(owner.item("Fictional Fuel")).to_contain_text("Test coach")

    thumb = open_alert(holder, "€42.50 was paid at Fictional Fuel with “Kit”. Add the receipt.")
    add_receipt(thumb)

    assert thumb.taps <= 3
    choose(holder, {"Category": "Events and travel"})
    holder.submit("Save", {"What was it for?": "The van"})
    owner.go("/missing-receipts?organisation=club").sees("No receipt is missing")
    expect(owner.go(f"/office/report?year={today().year}").row("Events and travel")).to_contain_text("42.50")
    owner.follow("Events and travel")
    owner.follow("Fictional Fuel")
    steps.expect_loaded(receipts_shown(owner))
    club.server.verify_books()


def test_a_card_with_an_overdue_receipt_is_declined_and_works_again_once_it_is_there(team, visit):
    card, holder = team.card(team.coach), visit(team.coach, **PHONE)
    team.owner.put(f"{team.path}/controls", controls={"receiptDueDays": 3})
    card.pay(4250, name="Fictional Fuel")
    holder.go(page_of_newest(card)).sees("Without this receipt, the card freezes on")
    team.owner.advance_clock(3 * DAY_SECONDS)

    assert card.pay() == "receiptOverdue"

    thumb = open_alert(holder, "The receipt for an earlier payment is overdue.")
    thumb.go_on(holder.main.get_by_role("link", name="Add the overdue receipt"))
    holder.sees_heading("Fictional Fuel")
    holder.sees("The card is frozen until this receipt is there.")
    add_receipt(thumb)
    assert card.pay() == "approved"


def test_a_wrong_file_is_refused_a_receipt_deleted_and_then_called_lost(team, visit):
    card, markup = team.card(team.coach), '"><img src=x onerror="window.ran=1">'
    card.pay(name=markup)
    holder, owner = (visit(member, bypass_csp=True).go(page_of_newest(card)) for member in (team.coach, team.owner))

    send_file(holder, INVOICE | {"buffer": b"Dear treasurer"})
    holder.sees("A receipt must be a PDF")
    send_file(holder, INVOICE)
    assert holder.download("Download") == PDF
    holder.press("Delete it", holder.unfold("Delete"))
    holder.submit("Mark it as lost", {"What was bought?": markup}, holder.unfold("The receipt is lost"))

    assert_only_text(holder, markup)
    assert_only_text(owner.go(f"/card-payments?organisation={team.id}"), markup)
    expect(owner.item(markup)).to_contain_text("Receipt lost")


def test_a_receipt_is_added_without_scripts(team, visit):
    card, holder = team.card(team.coach), visit(team.coach, java_script_enabled=False, **PHONE)
    card.pay()

    holder.go("/wallet").follow("Missing receipts")
    holder.follow("Example Shop")
    holder.field(FILES).set_input_files(INVOICE)
    holder.press("Add the receipt")

    holder.sees("Has a receipt")
