"""Giving by card and in bitcoin."""

import pytest
from playwright.sync_api import expect

from browser import steps
from browser.bitcoin_node import ADDRESS, bitcoin_node
from browser.visitor import PHONE
from support.stripe_fund import Fund
from support.stripe_stand_in import StripeStandIn, options_for

MONTH_SECONDS = 31 * 86_400


@pytest.fixture
def pot(sandbox) -> dict:
    return sandbox.sign_up().start_campaign()


@pytest.mark.parametrize("method", ["Card", "Bitcoin"])
def test_a_guest_pays_at_the_play_checkout_without_scripts(sandbox, pot, visit, method):
    guest = visit(sandbox, java_script_enabled=False, **PHONE)

    steps.start_gift(guest, pot, "40", method)
    guest.press("Let it fail")
    guest.sees_heading("The payment did not arrive")
    steps.start_gift(guest, pot, "25", method)
    guest.press("Pay with play money")

    guest.sees_heading("Thank you")
    steps.expect_raised(guest, pot, "€25")


def test_the_monthly_option_shows_and_counts_only_with_a_transfer_or_a_card(sandbox, pot, visit):
    guest = visit(sandbox, java_script_enabled=False).go(f"/p/{pot['id']}/give")
    monthly = guest.main.get_by_role("checkbox", name="Give this every month")
    expect(monthly).to_be_visible()

    guest.main.get_by_role("radio", name="Card").check()
    monthly.check()
    guest.main.get_by_role("radio", name="Bitcoin").check()
    expect(monthly).to_be_hidden()
    guest.submit("Give in bitcoin", {"Amount": "5"})

    guest.sees_heading("Thank you. Now send 0.00010000 BTC")


def test_a_monthly_gift_repeats_until_its_giver_stops_it(start_server, visit):
    server = start_server()
    pot, guest = server.operator.start_campaign(), visit(server, java_script_enabled=False)
    steps.start_gift(guest, pot, "10", "Card", "Give this every month")
    guest.sees_heading("Give €10 a month by card")
    guest.press("Pay with play money")
    server.operator.advance_clock(MONTH_SECONDS)
    assert server.guest.raised(pot) == 2000

    guest.press("Stop giving monthly")
    server.sign_up().advance_clock(MONTH_SECONDS)

    guest.sees("This monthly gift has stopped.")
    assert server.guest.raised(pot) == 2000


@pytest.mark.parametrize("has_scripts", [True, False], ids=["with scripts", "without scripts"])
def test_a_card_gift_leads_to_the_hosted_checkout_and_back_to_the_thanks(start_server, visit, has_scripts):
    with StripeStandIn() as stripe:
        fund = Fund(start_server(*options_for(stripe.url), sandbox=False), stripe)
        pot, guest = fund.start_pot(), visit(fund.server, java_script_enabled=has_scripts)
        hosted = "https://checkout.example.org/*"
        guest.page.route(hosted, lambda route: route.fulfill(content_type="text/html", body="<h1>Checkout</h1>"))

        guest.go(f"/p/{pot['id']}/give").fill({"Amount": "20"})
        guest.main.get_by_role("radio", name="Card").check()
        guest.main.get_by_role("checkbox", name="Add the card fee").check()
        guest.main.get_by_role("button", name="Give €20.56 by card" if has_scripts else "Give by card").click()
        guest.page.wait_for_url(hosted)
        gift = {"card": {"checkoutLink": guest.page.url}}
        session = stripe.session_of(gift)

        # Whoever turns back is not sent on again.
        guest.go(session["cancel_url"]).sees_heading("Give €20.56 by card")
        guest.follow("Continue to the payment")
        stripe.pay(gift)
        guest.go(session["success_url"]).sees("If you have paid, it shows here in a moment.")
        fund.deliver()
        if not has_scripts:
            guest.page.reload()

        guest.sees_heading("Thank you")
        assert (session["amount_total"], fund.operator.raised(pot)) == (2056, 2000)


def test_a_bitcoin_gifts_code_holds_the_shown_address_and_amount(start_server, visit):
    with bitcoin_node() as options:
        server = start_server(*options)
        guest = visit(server, java_script_enabled=False, **PHONE)

        steps.start_gift(guest, server.operator.start_campaign(), "61.73", "Bitcoin")

    guest.sees_heading("Thank you. Now send 0.00123460 BTC")
    expect(guest.fact("Address")).to_have_text(ADDRESS)
    uri = guest.main.get_by_role("link", name="Open in a wallet").get_attribute("href")
    assert steps.scanned_code(guest) == uri == f"bitcoin:{ADDRESS}?amount=0.00123460"
