from services.fund import DEPTH, MINOR, SATOSHIS, set_price
from services.node import PASSWORD
from support.client import money, refusal
from support.load import at_once
from support.waiting import wait_for


def try_to_give(fund):
    gift = {"amount": money(MINOR), "method": "bitcoin"}
    return fund.server.guest.send("POST", f"/v1/pots/{fund.pot['id']}/gifts", json=gift)


def test_while_the_node_is_down_the_operator_sees_why_and_afterwards_nothing_is_lost(fund, node):
    gift = fund.start_gift()
    node.pay({gift["bitcoin"]["address"]: SATOSHIS})
    node.mine(DEPTH)
    node.stop()

    error = fund.poll()
    assert error and fund.provider()["error"] == error
    refusal(try_to_give(fund), 422, "unreachable")
    node.start()
    fund.check()

    assert (fund.raised(), fund.state_of(gift)) == (MINOR, ("paid", "completed"))
    assert fund.start_gift()["bitcoin"]["address"] != gift["bitcoin"]["address"]
    assert PASSWORD not in error + fund.server.log_text


def test_a_server_that_starts_before_its_node_takes_bitcoin_once_the_node_is_up(start_fund, node):
    node.stop()
    fund = start_fund()
    assert fund.poll()
    node.start()

    gifts = at_once(8, lambda _: fund.start_gift())
    node.pay({gift["bitcoin"]["address"]: SATOSHIS for gift in gifts})
    node.mine(DEPTH)
    fund.check()

    assert fund.raised() == 8 * MINOR


def test_a_payment_made_while_the_server_was_dead_is_credited_without_being_asked_for(fund, node):
    gift = fund.start_gift()
    fund.server.kill()
    node.pay({gift["bitcoin"]["address"]: SATOSHIS})
    node.mine(DEPTH)

    fund.server.start()
    fund.operator.advance_clock(120)
    wait_for("the payment", fund.raised)

    assert (fund.raised(), fund.state_of(gift)) == (MINOR, ("paid", "completed"))


def test_a_node_that_lost_its_wallet_finds_the_old_addresses_again_and_none_counts_twice(fund, node):
    first, second = fund.start_gift(), fund.start_gift()
    node.pay({first["bitcoin"]["address"]: SATOSHIS})
    node.mine(DEPTH)
    fund.check()
    node.lose_wallet(*node.watching_wallets())

    node.pay({second["bitcoin"]["address"]: SATOSHIS})
    node.mine(DEPTH + 1)
    fund.check()

    assert fund.coins() == (2 * SATOSHIS, 2 * MINOR)


def test_without_a_price_no_gift_starts_and_a_late_payment_waits_for_one(fund, node, prices):
    gift = fund.start_gift()
    prices.replies.clear()
    fund.let_rate_expire()
    node.pay({gift["bitcoin"]["address"]: SATOSHIS})
    node.mine(DEPTH + 2)

    refusal(try_to_give(fund), 422, "unreachable")
    assert fund.poll() and fund.raised() == 0
    set_price(prices, "60000")
    fund.check()

    assert fund.coins() == (SATOSHIS, 6000)
