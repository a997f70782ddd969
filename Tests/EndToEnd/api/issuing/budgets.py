"""A rush of payments on one shared budget, at one server or at several."""

from collections import Counter

import pytest

from support.cards import Club, send_message, shared_limit
from support.client import success
from support.load import at_once
from support.server import Server

SHARED_FIFTIES = pytest.mark.parametrize(
    ("layer", "budget", "reason"),
    [
        ("group", shared_limit("month", 5000), "amountLimit"),
        ("group", shared_limit("month", count=50), "countLimit"),
        ("organisation", shared_limit("month", 5000), "amountLimit"),
        ("organisation", shared_limit("month", count=50), "countLimit"),
    ],
)


def check_that_50_of_200_pass(servers: list[Server], layer: str, budget: dict, reason: str) -> None:
    """Five cards ask for 40 each, so no card reaches the budget alone. Each card asks at each server."""
    club = Club(servers[0])
    juniors = club.group()
    groups = [juniors] * 5 if layer == "group" else [juniors, juniors, club.group(), None, None]
    # A linked card draws on no account, so nothing but the budget makes it wait for the others.
    cards = [club.card(group=group, funding="linked" if place % 2 else "wallet") for place, group in enumerate(groups)]
    club.set_limits(budget, group=juniors if layer == "group" else None)

    replies = at_once(200, lambda n: send_message(servers[n % len(servers)], cards[n % 5].message("request", 100)))

    assert Counter(success(reply).get("reason") for reply in replies) == {None: 50, reason: 150}
    states = [Counter(payment["state"] for payment in card.payments()) for card in cards]
    assert sum(states, Counter()) == {"pending": 50, "declined": 150}
    assert club.balance() == club.FUNDS - 100 * sum(each["pending"] for each in states[::2])
    for card in cards:
        [meter] = card.read()["meters"]
        assert (meter["countLeft"] if budget["count"] else meter["amountLeft"]["minor"]) == 0
