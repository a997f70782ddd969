"""Refunds that Stripe keeps pending, mostly because its balance has been paid out."""

import pytest

from api.test_doctor import Findings
from support.stripe_account import fee_on
from support.stripe_stand_in import options_for


@pytest.fixture
def gifts(fund, stripe) -> list[dict]:
    """Of a wish that was given up when Stripe had 500 left."""
    stripe.holds_refunds = True
    wish = fund.start_pot(kind="wish", visibility="public")
    gifts = [fund.paid_gift(wish, minor)[0] for minor in (3000, 4000)]
    fund.pay_out(stripe.balance - 500)
    fund.close(wish)
    fund.deliver()
    fund.poll()
    return gifts


def test_a_held_refund_stays_under_way_and_the_operator_sees_what_to_add(fund, stripe, gifts):
    provider = fund.provider()

    assert (provider["heldRefunds"], provider["topUp"]) == (fund.money(7000), fund.money(6500))
    assert [fund.read(gift)["refundOwed"] for gift in gifts] == [fund.money(3000), fund.money(4000)]
    assert not any("claimLink" in fund.read(gift) for gift in gifts)
    assert fund.operator.items("/v1/office/refunds") == []
    assert "Add 65.00 EUR" in Findings(fund.server.data, *options_for(stripe.url)).faults["Refunds by card"]
    assert fund.compare()["payments"] == {"reported": 500, "booked": 500, "underWay": 0}
    fund.expect(refundsOwed=7000)


def test_held_refunds_are_paid_once_that_sum_is_added(fund, stripe, gifts):
    fund.top_up(fund.provider()["topUp"]["minor"])

    assert [refund["status"] for refund in stripe.all("refund")] == ["succeeded", "succeeded"]
    assert fund.compare()["payments"] == {"reported": 0, "booked": 0, "underWay": 0}
    assert "topUp" not in fund.provider()
    fund.expect(refundsOwed=0, ownMoney=-fee_on(3000) - fee_on(4000))


def test_a_held_refund_that_stripe_gives_up_goes_by_bank(fund, stripe, gifts):
    stripe.fail_refund(*stripe.all("refund", amount=3000))
    fund.deliver()

    assert fund.read(gifts[0])["claimLink"]
    assert fund.provider()["topUp"] == fund.money(3500)
    fund.expect(refundsOwed=7000)


def test_a_giver_who_disputes_while_their_refund_is_held_gets_the_money_once(fund, stripe, gifts):
    [refund] = stripe.all("refund", amount=3000)

    stripe.fail_refund(refund)
    stripe.dispute(stripe.find("payment_intent", refund["payment_intent"]))
    fund.deliver()

    assert "refundOwed" not in fund.read(gifts[0])
    fund.expect(refundsOwed=4000, losses=0)


def test_a_held_refund_from_the_dashboard_leaves_the_pot_at_once(fund, stripe, pot):
    stripe.holds_refunds = True
    _, intent = fund.paid_gift(pot, 3000)
    fund.pay_out(stripe.balance)

    stripe.refund(intent, 1200)

    assert fund.compare()["payments"] == {"reported": 0, "booked": -1200, "underWay": -1200}
    assert (fund.operator.raised(pot), fund.provider()["topUp"]) == (1800, fund.money(1200))


def test_a_refund_that_is_pending_for_another_reason_needs_no_top_up(fund, stripe, pot):
    gift, _ = fund.paid_gift(pot, 3000)
    stripe.refund_status = "pending"
    fund.refund(gift, 1000)
    left = 2000 - fee_on(3000)

    assert fund.compare()["payments"] == {"reported": left, "booked": left + 1000, "underWay": 1000}
    assert "topUp" not in fund.provider()
    stripe.send_refund(*stripe.all("refund"))
    fund.deliver()

    fund.expect(refundsOwed=0)
