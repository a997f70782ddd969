"""What the back office shows of Stripe, and a giver of a debit."""

import time
from collections.abc import Iterator

import pytest
from playwright.sync_api import expect

from support.stripe_fund import Fund
from support.stripe_stand_in import StripeStandIn, options_for


@pytest.fixture
def fund(start_server) -> Iterator[Fund]:
    with StripeStandIn() as stripe:
        yield Fund(start_server(*options_for(stripe.url), sandbox=False), stripe)


def test_the_back_office_shows_stripes_balance_beside_the_books(fund, visit):
    fund.paid_gift(fund.start_pot(), 10_000)
    fund.stripe.pay_out(5000)
    fund.stripe.move("adjustment", None, -1200, currency="usd")
    fund.compare()
    fund.stripe.move("adjustment", None, -250, created=int(time.time()) - 90 * 86_400)
    fund.compare()
    operator = visit(fund.operator).go("/office")

    expect(operator.fact("At Stripe")).to_have_text("€98.25")
    expect(operator.fact("As Stripe reports it")).to_have_text("€45.75")
    operator.follow("Stripe's balance differs from the books by")

    expect(operator.fact("In the books")).to_have_text("€98.25")
    expect(operator.fact("On its way")).to_have_text("€50.00")
    operator.sees("At Stripe in other currencies")


def test_the_back_office_names_a_payout_that_never_reached_the_books(fund, visit):
    payout = fund.stripe.pay_out(5000)
    fund.compare()
    fund.server.data.sql(f"UPDATE stripe_transactions SET created_at = created_at - {50 * 86_400_000}")
    operator = visit(fund.operator).go("/office")

    operator.follow("Stripe's balance differs from the books by")

    expect(operator.item("No bank line is assigned to Stripe for this transfer")).to_contain_text(payout["id"])


def test_the_back_office_says_what_to_add_for_held_refunds(fund, visit):
    fund.stripe.holds_refunds = True
    gift, _ = fund.paid_gift(fund.start_pot(), 10_000)
    fund.pay_out(fund.stripe.balance - 1000)
    fund.refund(gift)
    fund.poll()
    operator = visit(fund.operator).go("/office")
    words = "Stripe holds back €100 of refunds for lack of funds. Add €90 to your balance there."

    operator.follow("Add €90 at Stripe, so that refunds can go out")

    operator.sees(words)
    operator.go("/office/refunds").sees(words)
    operator.sees_no("Nothing is owed")


def test_an_adjustment_waits_among_the_bank_lines(fund, visit):
    fund.stripe.move("adjustment", None, -250, description="Network costs")
    fund.poll()
    [line] = fund.waiting_lines()

    operator = visit(fund.operator).go(f"/office/lines/{line['id']}")

    operator.sees("This money moved at the provider, and belongs to no gift or card in the books.")
    operator.sees("adjustment, Network costs")


def test_a_giver_of_a_debit_is_not_asked_to_pay_again(fund, visit):
    gift = fund.start_gift(fund.start_pot(), 2000)
    fund.stripe.pay(gift, method="sepa_debit")
    fund.deliver()

    guest = visit(fund.server).go(gift["link"])

    guest.sees("Your payment of €20 is on its way.")
    guest.sees_no("Continue to the payment")
    guest.sees_no("Changed your mind?")
