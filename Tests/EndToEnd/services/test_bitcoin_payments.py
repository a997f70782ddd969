from datetime import datetime, timedelta

import pytest

from services import keys
from services.fund import DEPTH, MINOR, RATE_SECONDS, SATOSHIS, set_price
from support.client import money
from support.load import at_once


def test_an_exact_payment_is_credited_once_it_is_deep_enough(start_fund, node, database):
    fund = start_fund(database=database)
    gift = fund.start_gift()
    payment = gift["bitcoin"]
    assert (payment["address"], payment["satoshis"], payment["rate"]) == (keys.address(0), SATOSHIS, money(5_000_000))
    assert payment["uri"] == f"bitcoin:{keys.address(0)}?amount=0.00100000"

    node.pay({payment["address"]: SATOSHIS})
    for confirmations in range(DEPTH):
        fund.check()
        assert (fund.read(gift)["bitcoin"]["confirmations"], fund.raised()) == (confirmations, 0)
        assert fund.state_of(gift) == ("pending", "pending")
        node.mine()
    at_once(5, lambda _: fund.poll())
    node.mine()
    fund.check()

    assert fund.state_of(gift) == ("paid", "completed")
    assert (fund.raised(), fund.coins()) == (MINOR, (SATOSHIS, MINOR))


@pytest.mark.parametrize(("satoshis", "minor"), [(40_000, 2000), (250_000, 12_500)], ids=["too little", "too much"])
def test_what_arrived_is_credited_at_the_fixed_rate(fund, node, prices, satoshis, minor):
    gift = fund.start_gift()
    set_price(prices, "80000")

    node.pay({gift["bitcoin"]["address"]: satoshis})
    node.mine(DEPTH)
    fund.check()

    assert (fund.read(gift)["amount"], fund.state_of(gift)) == (money(minor), ("paid", "completed"))
    assert (fund.raised(), fund.coins()) == (minor, (satoshis, minor))


@pytest.mark.parametrize(("satoshis", "minor"), [(3 * SATOSHIS, 3 * MINOR), (3 * SATOSHIS + 25, 12_001)])
def test_more_than_three_times_the_quote_is_valued_at_the_present_price(fund, node, prices, satoshis, minor):
    gift = fund.start_gift()
    set_price(prices, "40000")
    fund.operator.advance_clock(RATE_SECONDS // 2)

    node.pay({gift["bitcoin"]["address"]: satoshis})
    node.mine(DEPTH)
    fund.check()

    assert (fund.raised(), fund.coins()) == (minor, (satoshis, minor))


def test_an_unpaid_gift_fails_and_a_late_payment_counts_at_the_new_rate(fund, node, prices):
    gift = fund.start_gift()
    set_price(prices, "40000")
    fund.let_rate_expire()
    fund.check()
    assert fund.state_of(gift) == ("failed", "failed")

    node.pay({gift["bitcoin"]["address"]: SATOSHIS})
    node.mine(DEPTH)
    fund.check()

    assert fund.state_of(gift) == ("paid", "completed")
    assert (fund.raised(), fund.coins()) == (4000, (SATOSHIS, 4000))


def test_a_payment_made_in_time_keeps_its_rate_when_it_is_mined_later(fund, node, prices):
    gift = fund.start_gift()
    node.pay({gift["bitcoin"]["address"]: SATOSHIS})
    fund.check()
    set_price(prices, "40000")
    fund.let_rate_expire()
    fund.check()
    assert fund.state_of(gift) == ("pending", "pending")

    node.mine(DEPTH)
    fund.check()

    assert (fund.raised(), fund.state_of(gift)) == (MINOR, ("paid", "completed"))


def test_a_verdict_waits_for_a_payment_that_was_seen_in_time(fund, node):
    deadline = datetime.fromisoformat(fund.operator.get("/v1/installation")["now"]) + timedelta(hours=1)
    terms = {"goal": money(MINOR), "allOrNothing": True, "deadline": f"{deadline:%Y-%m-%dT%H:%M:%SZ}"}
    fund.pot = fund.operator.start_campaign(**terms)
    path = f"/v1/pots/{fund.pot['id']}"
    node.pay({fund.start_gift()["bitcoin"]["address"]: SATOSHIS})
    fund.check()

    fund.operator.advance_clock(3600)
    fund.check()
    fund.operator.advance_clock(60)
    assert fund.operator.get(path)["state"] == "open"
    node.mine(DEPTH)
    fund.check()

    assert (fund.operator.get(path)["state"], fund.raised()) == ("fulfilled", MINOR)


def test_each_further_payment_to_an_address_is_a_gift_at_its_own_rate(fund, node, prices):
    gift = fund.start_gift()
    for _ in range(2):
        node.pay({gift["bitcoin"]["address"]: SATOSHIS})
    node.mine(DEPTH)
    fund.check()
    set_price(prices, "60000")
    fund.let_rate_expire()

    node.pay({gift["bitcoin"]["address"]: SATOSHIS})
    node.mine(DEPTH)
    fund.check()

    gifts = fund.operator.items(f"/v1/pots/{fund.pot['id']}/gifts")
    assert sorted(each["amount"]["minor"] for each in gifts) == [MINOR, MINOR, 6000]
    assert fund.coins() == (3 * SATOSHIS, 16_000)


def test_one_transaction_pays_several_gifts(fund, node):
    gifts = [fund.start_gift(minor) for minor in (1000, 1000, 2500)]

    node.pay({gift["bitcoin"]["address"]: gift["bitcoin"]["satoshis"] for gift in gifts})
    node.mine(DEPTH)
    fund.check()

    assert [fund.state_of(gift) for gift in gifts] == [("paid", "completed")] * 3
    assert fund.raised() == 4500


def test_a_payment_whose_fee_is_bumped_late_counts_once_at_the_fixed_rate(fund, node, prices):
    gift = fund.start_gift()
    transaction = node.pay({gift["bitcoin"]["address"]: SATOSHIS})
    fund.check()
    set_price(prices, "40000")
    fund.let_rate_expire()

    for _ in range(2):
        transaction = node.bump_fee(transaction)
        fund.check()
    node.mine(DEPTH)
    fund.check()

    assert fund.state_of(gift) == ("paid", "completed")
    assert (fund.raised(), fund.coins()) == (MINOR, (SATOSHIS, MINOR))


def test_a_payment_for_a_deleted_campaign_is_owed_back_behind_a_claim_link(fund, node):
    gift = fund.start_gift()
    fund.operator.delete(f"/v1/pots/{fund.pot['id']}")

    node.pay({gift["bitcoin"]["address"]: SATOSHIS})
    node.mine(DEPTH)
    fund.check()

    assert (fund.books()["refundsOwed"], fund.coins()) == (money(MINOR), (SATOSHIS, MINOR))
    assert fund.read(gift)["claimLink"]


@pytest.mark.parametrize(
    ("currency", "price", "rate", "minor", "satoshis"),
    [("JPY", "9876543.21", 9_876_543, 5000, 50_625), ("KWD", "18765.4321", 18_765_432, 12_345, 65_786)],
)
def test_a_currency_with_no_or_three_decimals_gets_exactly_what_was_asked(
    start_fund, node, prices, currency, price, rate, minor, satoshis
):
    set_price(prices, price, currency)
    fund = start_fund(currency=currency)
    payment = fund.start_gift(minor)["bitcoin"]
    assert payment["rate"] == money(rate, currency)
    assert abs(payment["satoshis"] - satoshis) <= 1

    node.pay({payment["address"]: payment["satoshis"]})
    node.mine(DEPTH)
    fund.check()

    assert (fund.raised(), fund.coins()) == (minor, (payment["satoshis"], minor))
