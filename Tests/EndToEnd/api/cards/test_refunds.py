import pytest

from support.client import refusal
from support.stripe_account import fee_on
from support.stripe_parameters import StripeError
from support.stripe_stand_in import OUTAGE


def refunded(stripe) -> list[int]:
    return [refund["amount"] for refund in stripe.all("refund")]


@pytest.mark.parametrize("currency", ["EUR", "JPY", "KWD"])
def test_a_gift_goes_back_to_its_card_in_parts_and_stripe_keeps_the_fee(start_fund, currency):
    fund = start_fund(currency)
    gift, _ = fund.paid_gift(fund.start_pot(), 3000)

    for minor in (1000, 1000, None):
        fund.refund(gift, minor)
    fund.deliver()

    assert (refunded(fund.stripe), fund.read(gift)["state"]) == ([1000, 1000, 1000], "refunded")
    fund.expect(walletsAndPots=0, refundsOwed=0, ownMoney=-fee_on(3000))


def test_a_part_refund_that_no_card_can_take_is_refused(start_fund):
    fund = start_fund("KWD")
    gift, _ = fund.paid_gift(fund.start_pot(), 3000)

    response = fund.operator.send("POST", f"/v1/gifts/{gift['id']}/refunds", json={"amount": fund.money(1005)})

    assert refusal(response, 422, "invalid_input")["field"] == "amount"


def test_a_wish_that_is_given_up_refunds_a_members_card_and_not_their_wallet(fund, stripe):
    wish, giver = fund.start_pot(kind="wish", visibility="public"), fund.server.sign_up()
    stripe.pay(giver.give(wish, 3000, "card"))
    fund.deliver()

    fund.close(wish)
    fund.deliver()

    assert (refunded(stripe), giver.balance()) == ([3000], 0)
    fund.expect(walletsAndPots=0, refundsOwed=0)


@pytest.mark.parametrize("first_status", ["failed", "pending", "succeeded"])
def test_a_refund_that_fails_at_once_or_later_stays_owed(fund, stripe, pot, first_status):
    gift, _ = fund.paid_gift(pot, 3000)
    stripe.refund_status = first_status

    fund.refund(gift)
    fund.deliver()
    if first_status != "failed":
        stripe.fail_refund(*stripe.all("refund"))
        fund.deliver()
    fund.poll()

    assert refunded(stripe) == [3000]
    assert fund.read(gift)["refundOwed"] == fund.money(3000)
    assert fund.read(gift)["claimLink"]
    assert [owed["amount"] for owed in fund.operator.items("/v1/office/refunds")] == [fund.money(3000)]
    fund.expect(walletsAndPots=0, refundsOwed=3000)


def test_a_refund_that_stripe_refuses_stays_owed(fund, stripe, pot):
    gift, _ = fund.paid_gift(pot, 3000)
    stripe.refusals["POST refunds"] = StripeError("The charge is too old.", code="charge_not_refundable")

    fund.refund(gift)

    assert fund.read(gift)["refundOwed"] == fund.money(3000)
    fund.expect(walletsAndPots=0, refundsOwed=3000)


def test_a_refund_outlasts_an_outage_and_cannot_be_paid_in_cash_meanwhile(fund, stripe, pot):
    gift, _ = fund.paid_gift(pot, 3000)
    fund.operator.post(f"/v1/office/pots/{pot['id']}/gifts", amount=fund.money(5000), method="cash")
    stripe.refusals["POST refunds"] = OUTAGE
    fund.refund(gift)
    assert fund.books()["refundsOwed"] == 3000

    for owed in fund.operator.items("/v1/office/refunds"):
        assert fund.operator.send("POST", f"/v1/office/refunds/{owed['id']}/cash-payment").status_code == 409
    stripe.refusals.clear()
    fund.retry_jobs()

    assert refunded(stripe) == [3000]
    fund.expect(walletsAndPots=5000, refundsOwed=0, cashBox=5000)


def test_a_refund_in_stripes_dashboard_comes_out_of_the_pot(fund, stripe, pot):
    gift, intent = fund.paid_gift(pot, 3000)

    stripe.refund(intent, 1200)
    fund.deliver()
    assert (fund.read(gift)["refunded"], fund.operator.raised(pot)) == (fund.money(1200), 1800)
    fund.refund(gift)
    fund.deliver()

    assert refunded(stripe) == [1200, 1800]
    fund.expect(walletsAndPots=0, refundsOwed=0, ownMoney=-fee_on(3000))


def test_a_refund_from_the_dashboard_that_fails_is_owed_too(fund, stripe, pot):
    _, intent = fund.paid_gift(pot, 3000)
    refund = stripe.refund(intent, 1200)
    fund.deliver()

    stripe.fail_refund(refund)
    fund.deliver()

    fund.expect(walletsAndPots=1800, refundsOwed=1200)


def test_a_gift_that_is_refunded_here_and_in_the_dashboard_at_once_goes_back_once(fund, stripe, pot):
    gift, intent = fund.paid_gift(pot, 3000)

    stripe.refund(intent)
    fund.refund(gift)
    fund.deliver()

    assert refunded(stripe) == [3000]
    fund.expect(walletsAndPots=0, refundsOwed=0, ownMoney=-fee_on(3000))


def test_the_operator_bears_a_covered_fee_that_the_dashboard_gives_back(fund, stripe, pot):
    _, intent = fund.paid_gift(pot, 3000, coversFee=True)

    stripe.refund(intent)
    fund.deliver()

    fund.expect(walletsAndPots=0, debts=0, ownMoney=-fee_on(intent["amount"]))
