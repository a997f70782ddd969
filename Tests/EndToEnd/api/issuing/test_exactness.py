"""Limits and balances under concurrent and repeated messages."""

from collections import Counter

import pytest

from api.issuing.budgets import SHARED_FIFTIES, check_that_50_of_200_pass
from support.cards import Card, limit, send_message
from support.client import success
from support.load import at_once


@pytest.mark.parametrize(
    ("funds", "limits", "reason"),
    [
        (100_000, [limit("month", 5000)], "amountLimit"),
        (100_000, [limit("month", count=50)], "countLimit"),
        (5000, [], "insufficientFunds"),
    ],
)
def test_of_200_payments_at_once_exactly_50_pass(server_on_each_database, funds, limits, reason):
    server, holder = server_on_each_database, server_on_each_database.sign_up()
    holder.top_up(funds)
    card = Card(holder)
    card.control(limits=limits)

    replies = at_once(200, lambda _: send_message(server, card.message("request", 100)))

    assert Counter(success(reply).get("reason") for reply in replies) == {None: 50, reason: 150}
    assert Counter(payment["state"] for payment in card.payments()) == {"pending": 50, "declined": 150}
    assert holder.balance() == funds - 5000
    server.verify_books()


@SHARED_FIFTIES
def test_of_200_payments_on_cards_that_share_a_budget_exactly_50_pass(server_on_each_database, layer, budget, reason):
    check_that_50_of_200_pass([server_on_each_database], layer, budget, reason)

    server_on_each_database.verify_books()


def test_a_repeated_message_counts_once_and_gets_its_first_answer(server_on_each_database):
    server, holder = server_on_each_database, server_on_each_database.sign_up()
    holder.top_up(1000)
    card = Card(holder)
    approved, declined = card.message("request", 700), card.message("request", 700)

    assert all(success(reply)["approved"] for reply in at_once(20, lambda _: send_message(server, approved)))
    first = success(send_message(server, declined))
    holder.top_up(1000)

    assert success(send_message(server, declined)) == first == {"approved": False, "reason": "insufficientFunds"}
    assert (holder.balance(), len(card.payments())) == (1300, 2)
