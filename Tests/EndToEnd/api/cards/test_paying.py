from datetime import UTC, datetime, timedelta

import pytest

from support.client import refusal, success
from support.stripe_account import fee_on
from support.stripe_stand_in import OUTAGE, PUBLISHABLE_KEY


@pytest.mark.parametrize(("currency", "minor"), [("EUR", 2501), ("JPY", 2501), ("KWD", 2510)])
def test_the_pot_gets_the_whole_gift_and_the_operator_bears_the_fee(start_fund, currency, minor):
    fund = start_fund(currency)
    pot = fund.start_pot()
    gift = fund.start_gift(pot, minor)
    assert (gift["state"], fund.operator.raised(pot)) == ("pending", 0)

    intent = fund.stripe.pay(gift)
    fund.deliver()

    assert (intent["amount"], fund.read(gift)["state"], fund.operator.raised(pot)) == (minor, "paid", minor)
    fund.expect(walletsAndPots=minor, fees=fee_on(minor), ownMoney=-fee_on(minor))


@pytest.mark.parametrize(("currency", "step"), [("EUR", 1), ("JPY", 1), ("KWD", 10)])
def test_a_giver_who_covers_the_fee_leaves_the_operator_no_worse_off(start_fund, currency, step):
    fund = start_fund(currency)

    gift, intent = fund.paid_gift(fund.start_pot(), 10_000, coversFee=True)

    surplus = intent["amount"] - fee_on(intent["amount"]) - 10_000
    assert intent["amount"] == 10_000 + gift["card"]["fee"]["minor"]
    assert 0 <= surplus <= step
    fund.expect(walletsAndPots=10_000, ownMoney=surplus)


def test_an_app_takes_the_payment_itself_also_when_the_fee_is_reported_later(fund, stripe, pot):
    gift = fund.start_gift(pot, 2000, inApp=True)
    assert gift["card"]["publishableKey"] == PUBLISHABLE_KEY

    intent = stripe.pay(gift, with_fee=False)
    fund.deliver()
    assert fund.operator.raised(pot) == 2000
    stripe.report_fee(intent)
    fund.deliver()

    fund.expect(walletsAndPots=2000, fees=fee_on(2000))


def test_a_checkout_that_expires_fails_the_gift(fund, stripe, pot):
    gift = fund.start_gift(pot, 2000)

    stripe.expire(stripe.session_of(gift))
    fund.deliver()

    assert fund.read(gift)["state"] == "failed"
    fund.expect(walletsAndPots=0)


def test_a_giver_who_withdraws_ends_the_checkout(fund, stripe, pot):
    gift = fund.start_gift(pot, 2000)

    fund.server.guest.post(f"/v1/gifts/{gift['id']}/cancellation", key=gift["key"])
    fund.deliver()

    assert (fund.read(gift)["state"], stripe.session_of(gift)["status"]) == ("cancelled", "expired")
    fund.expect(walletsAndPots=0)


def test_a_payment_for_a_pot_that_has_ended_goes_back_to_the_card(fund, stripe, pot):
    gift = fund.start_gift(pot, 2000, inApp=True)
    fund.close(pot)

    stripe.pay(gift)
    fund.deliver()

    assert [refund["amount"] for refund in stripe.all("refund")] == [2000]
    assert (fund.read(gift)["state"], fund.operator.raised(pot)) == ("refunded", 0)
    fund.expect(walletsAndPots=0, refundsOwed=0, ownMoney=-fee_on(2000))


def test_a_late_payment_goes_back_with_the_fee_that_it_covered(fund, stripe, pot):
    gift = fund.start_gift(pot, 10_000, inApp=True, coversFee=True)
    fund.close(pot)

    intent = stripe.pay(gift)
    fund.deliver()

    assert [refund["amount"] for refund in stripe.all("refund")] == [intent["amount"]] == [10_178]
    shown = fund.read(gift)
    assert (shown["amount"], shown["refunded"], "fee" in shown["card"]) == (fund.money(10_178), shown["amount"], False)
    fund.expect(walletsAndPots=0, refundsOwed=0, ownMoney=-fee_on(10_178))


@pytest.mark.parametrize("end", ["closed", "goal reached"])
def test_the_open_checkouts_of_a_pot_expire_when_it_ends(fund, stripe, end):
    wish, other = fund.start_pot(goal=5000, kind="wish", visibility="public"), fund.start_pot()
    givers = [fund.server.sign_up() for _ in range(3)]
    gifts = [giver.give(wish, 1000, "card") for giver in givers for _ in range(18)]
    elsewhere = fund.start_gift(other, 1000)

    if end == "closed":
        fund.close(wish)
    else:
        fund.paid_gift(wish, 5000)
    fund.deliver()

    assert {stripe.session_of(gift)["status"] for gift in gifts} == {"expired"}
    assert {gift["state"] for gift in givers[0].items("/v1/me/gifts")} == {"failed"}
    assert stripe.session_of(elsewhere)["status"] == "open"
    fund.expect()


def test_a_payment_made_in_time_counts_when_it_is_heard_of_after_the_end(fund, stripe, pot):
    stripe.pay(fund.start_gift(pot, 2000))
    fund.close(pot)

    fund.deliver()

    fund.expect(walletsAndPots=2000)


def test_a_verdict_waits_for_a_payment_that_is_not_heard_of_yet(fund, stripe):
    def from_now(seconds: int) -> str:
        return f"{datetime.now(UTC) + timedelta(seconds=seconds):%Y-%m-%dT%H:%M:%SZ}"

    pot = fund.start_pot(goal=2000, allOrNothing=True, deadline=from_now(3600))
    path = f"/v1/pots/{pot['id']}"
    stripe.refusals["GET events"] = OUTAGE
    stripe.pay(fund.start_gift(pot, 2000))
    fund.operator.put(path, deadline=from_now(5))
    fund.settle()
    assert fund.operator.get(path)["state"] == "open"

    stripe.refusals.clear()
    fund.poll()

    assert fund.operator.get(path)["state"] == "fulfilled"
    fund.expect(walletsAndPots=2000, refundsOwed=0)


def test_a_giver_who_tries_again_after_an_outage_gets_one_checkout(fund, stripe, pot):
    def give():
        fields = {"amount": fund.money(2000), "method": "card"}
        return fund.operator.send("POST", f"/v1/pots/{pot['id']}/gifts", json=fields, key="one gift")

    stripe.refusals["POST checkout/sessions"] = OUTAGE
    assert give().json()["code"] == "unreachable"
    stripe.refusals.clear()

    first, second = success(give()), success(give())

    assert first["card"]["checkoutLink"] == second["card"]["checkoutLink"]
    assert len(stripe.all("checkout.session")) == 1


@pytest.mark.parametrize(("currency", "minor"), [("EUR", 49), ("EUR", 100_000_000), ("KWD", 2501)])
def test_an_amount_that_no_card_can_pay_is_refused(start_fund, currency, minor):
    fund = start_fund(currency)
    fields = {"amount": fund.money(minor), "method": "card"}

    response = fund.server.guest.send("POST", f"/v1/pots/{fund.start_pot()['id']}/gifts", json=fields)

    assert refusal(response, 422, "invalid_input")["field"] == "amount"
