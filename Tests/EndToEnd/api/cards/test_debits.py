"""Payments whose outcome takes days, by a sandbox's clock."""

from collections.abc import Iterator
from datetime import timedelta

import pytest

from support.cards import now
from support.client import refusal
from support.stripe_account import BOUNCE_FEE, DECLINED, fee_on
from support.stripe_fund import Fund
from support.stripe_stand_in import StripeStandIn, options_for

DAY = 86_400
WAYS = pytest.mark.parametrize("way", [{}, {"inApp": True}, {"monthly": True}], ids=["once", "in an app", "monthly"])
SLOW_METHODS = {"sepa_debit", "bacs_debit", "us_bank_account", "customer_balance", "boleto", "multibanco", "sofort"}


@pytest.fixture
def fund(start_server) -> Iterator[Fund]:
    with StripeStandIn() as stripe:
        yield Fund(start_server(*options_for(stripe.url)), stripe)


def pass_days(fund: Fund, days: int) -> None:
    for _ in range(days):
        fund.advance_clock(DAY)


def in_days(fund: Fund, days: int) -> str:
    return f"{now(fund.operator) + timedelta(days=days):%Y-%m-%dT%H:%M:%SZ}"


@WAYS
def test_a_debit_stays_pending_for_weeks_and_counts_when_it_arrives(fund, stripe, pot, way):
    gift = fund.start_gift(pot, 2000, **way)
    intent = stripe.pay(gift, method="sepa_debit")
    fund.deliver()

    pass_days(fund, 20)
    waiting = fund.read(gift)
    assert (waiting["state"], waiting["card"]["isProcessing"], fund.operator.raised(pot)) == ("pending", True, 0)
    assert not waiting["card"].keys() & {"checkoutLink", "clientSecret"}
    assert fund.compare()["payments"] == {"reported": stripe.balance, "booked": -fee_on(2000), "underWay": -2000}
    stripe.clear(intent)
    fund.deliver()

    assert (fund.read(gift)["state"], fund.operator.raised(pot)) == ("paid", 2000)
    assert fund.compare()["payments"] == {"reported": stripe.balance, "booked": stripe.balance, "underWay": 0}
    fund.expect(fees=fee_on(2000), unmatched=0)


@WAYS
def test_a_debit_that_bounces_fails_its_gift_and_leaves_only_its_fee(fund, stripe, pot, way):
    gift = fund.start_gift(pot, 2000, **way)
    intent = stripe.pay(gift, method="sepa_debit")
    fund.deliver()
    pass_days(fund, 3)

    stripe.bounce(intent)
    fund.deliver()

    assert fund.read(gift)["state"] == "failed"
    assert fund.compare()["payments"] == {"reported": -BOUNCE_FEE, "booked": -BOUNCE_FEE, "underWay": 0}
    fund.expect(walletsAndPots=0, fees=BOUNCE_FEE, unmatched=0)


def test_a_gift_that_was_given_up_is_pending_again_once_its_debit_is_made(fund, stripe, pot):
    gift = fund.start_gift(pot, 2000, inApp=True)
    pass_days(fund, 2)
    assert fund.read(gift)["state"] == "failed"

    stripe.pay(gift, method="sepa_debit")
    fund.deliver()

    assert fund.read(gift)["state"] == "pending"


def test_a_declined_card_leaves_its_gift_open_for_another_try(fund, stripe, pot):
    gift = fund.start_gift(pot, 2000, inApp=True)

    stripe.announce("payment_intent.payment_failed", *stripe.all("payment_intent"), last_payment_error=DECLINED)
    fund.deliver()

    assert fund.read(gift)["card"]["clientSecret"]


def test_a_debit_that_is_on_its_way_cannot_be_cancelled(fund, stripe, pot):
    gift = fund.start_gift(pot, 2000)
    stripe.pay(gift, method="sepa_debit")
    fund.deliver()

    response = fund.server.guest.send("POST", f"/v1/gifts/{gift['id']}/cancellation", json={"key": gift["key"]})

    refusal(response, 409, "wrong_state")


def test_a_wish_or_an_all_or_nothing_campaign_offers_only_immediate_methods(fund, stripe, pot):
    def offered(pot: dict) -> list[list[str] | None]:
        session = stripe.session_of(fund.start_gift(pot, 2000))
        fund.start_gift(pot, 2000, inApp=True)
        made = [stripe.orders[session["id"]], stripe.all("payment_intent")[-1]]
        return [each.get("allowed_payment_method_types") for each in made]

    wish = fund.start_pot(kind="wish", visibility="public")
    campaign = fund.start_pot(allOrNothing=True, deadline=in_days(fund, 9))

    assert offered(pot) == [None, None]
    for methods in offered(wish) + offered(campaign):
        assert "card" in methods and SLOW_METHODS.isdisjoint(methods)


@pytest.mark.parametrize(("outcome", "verdict"), [("clear", "fulfilled"), ("bounce", "unfulfilled")])
def test_a_verdict_waits_for_a_debit_that_was_made_in_time(fund, stripe, outcome, verdict):
    pot = fund.start_pot(goal=2000)
    path = f"/v1/pots/{pot['id']}"
    intent = stripe.pay(fund.start_gift(pot, 2000), method="sepa_debit")
    fund.deliver()
    fund.operator.put(path, allOrNothing=True, deadline=in_days(fund, 2))
    # Stripe's clock has not moved with the sandbox's.
    pass_days(fund, 15)
    stripe.find("charge", intent["latest_charge"])["created"] -= 15 * DAY
    assert fund.operator.get(path)["state"] == "open"

    getattr(stripe, outcome)(intent)
    fund.deliver()
    fund.poll()

    assert fund.operator.get(path)["state"] == verdict
