from datetime import date

import pytest

from services.fund import DEPTH, MINOR, SATOSHIS, set_price
from support.client import money


@pytest.fixture
def gift(fund) -> dict:
    return fund.start_gift()


@pytest.fixture
def transaction(gift, node) -> str:
    return node.pay({gift["bitcoin"]["address"]: SATOSHIS})


def mine_and_check(fund, node, blocks: int) -> str:
    """Returns the first of the blocks."""
    first, *_ = node.mine(blocks)
    fund.check()
    return first


def test_a_payment_dropped_before_it_was_credited_counts_once_it_is_deep_enough_again(fund, node, gift, transaction):
    node.drop(mine_and_check(fund, node, DEPTH - 1))
    node.mine_empty(DEPTH + 1)
    fund.check()
    assert (fund.raised(), fund.read(gift)["bitcoin"]["confirmations"]) == (0, 0)

    mine_and_check(fund, node, DEPTH)

    assert (fund.raised(), fund.state_of(gift)) == (MINOR, ("paid", "completed"))


def test_a_payment_spent_elsewhere_before_it_was_credited_fails(fund, node, gift, transaction):
    node.drop(mine_and_check(fund, node, DEPTH - 1))

    node.take_back(transaction)
    mine_and_check(fund, node, DEPTH + 1)
    fund.let_rate_expire()
    fund.check()

    assert fund.state_of(gift) == ("failed", "failed")
    assert (fund.raised(), fund.coins()) == (0, (0, 0))


@pytest.mark.parametrize("bumped", [False, True], ids=["as it was", "with a higher fee"])
@pytest.mark.parametrize("noticed", [True, False], ids=["noticed", "between two polls"])
def test_a_credited_payment_that_is_dropped_and_mined_again_counts_once_at_its_first_rate(
    fund, node, prices, gift, transaction, bumped, noticed
):
    block = mine_and_check(fund, node, DEPTH)
    assert fund.raised() == MINOR
    set_price(prices, "40000")
    fund.let_rate_expire()

    node.drop(block)
    if noticed:
        fund.check()
    if bumped:
        node.bump_fee(transaction)
    mine_and_check(fund, node, DEPTH + 1)

    assert (fund.raised(), fund.coins()) == (MINOR, (SATOSHIS, MINOR))
    assert fund.state_of(gift) == ("paid", "completed")


@pytest.mark.parametrize("depth", [DEPTH, DEPTH + 8])
@pytest.mark.parametrize("noticed", [True, False], ids=["noticed", "between two polls"])
def test_a_credited_payment_that_is_spent_elsewhere_is_taken_back(fund, node, gift, transaction, depth, noticed):
    block = mine_and_check(fund, node, depth)
    assert fund.raised() == MINOR

    node.drop(block)
    if noticed:
        fund.check()
    node.take_back(transaction)
    mine_and_check(fund, node, depth + 1)
    fund.check()

    assert (fund.raised(), fund.coins()) == (0, (0, 0))
    assert fund.state_of(gift) == ("failed", "failed")


def test_taking_back_a_payment_that_the_campaign_has_spent_leaves_a_debt(fund, node, gift, transaction):
    block = mine_and_check(fund, node, DEPTH)
    supplier = {"name": "Roof Works", "account": "DE02120300000000202051"}
    fund.operator.post("/v1/payouts", amount=money(MINOR), purpose="Tiles", pot=fund.pot["id"], supplier=supplier)
    fund.operator.post("/v1/office/payout-batches")
    fund.operator.book(fund.operator.send("GET", "/v1/sandbox/statement").content)

    node.drop(block)
    node.take_back(transaction)
    mine_and_check(fund, node, DEPTH + 1)

    assert (fund.books()["debts"], fund.coins()) == (money(MINOR), (0, 0))


def test_a_payment_that_is_replaced_between_two_polls_never_counts_twice_towards_a_goal(fund, node):
    pot = fund.operator.start_campaign(
        goal=money(2 * MINOR), allOrNothing=True, deadline=f"{date.today().year + 2}-01-01T00:00:00Z"
    )
    transaction = node.pay({fund.server.guest.give(pot, MINOR, "bitcoin")["bitcoin"]["address"]: SATOSHIS})

    node.drop(mine_and_check(fund, node, DEPTH))
    node.bump_fee(transaction)
    mine_and_check(fund, node, DEPTH + 1)

    pot = fund.operator.get(f"/v1/pots/{pot['id']}")
    assert (pot["raised"], pot["state"]) == (money(MINOR), "open")
