"""The day on which a payment counts, in its card's own time zone."""

from datetime import UTC, datetime, timedelta

import pytest

from support.cards import ISSUER_OPTIONS, Card, limit, move_clock
from support.client import Client, money
from support.server import Server

# Well before the clock can run on by itself.
SHORTLY = timedelta(minutes=5)
# In order, since the clock only moves on.
PERIODS = [
    ("Europe/Prague", "day", "2060-03-28T00:00+01:00", "2060-03-29T00:00+02:00"),
    ("America/New_York", "week", "2061-03-07T00:00-05:00", "2061-03-14T00:00-04:00"),
    ("Europe/London", "month", "2062-10-01T00:00+01:00", "2062-11-01T00:00+00:00"),
]


def holder_in(year: int, server: Server) -> Client:
    holder = server.sign_up()
    while (left := year - int(holder.get("/v1/installation")["now"][:4])) > 0:
        holder.advance_clock(min(left, 10) * 360 * 86_400)
    return holder


def test_a_limit_lasts_from_one_local_midnight_to_the_next(start_server, database):
    holder = holder_in(2059, start_server(*ISSUER_OPTIONS, database=database))

    for zone, period, *ends in PERIODS:
        start, end = (datetime.fromisoformat(text).astimezone(UTC) for text in ends)
        card = Card(holder, "linked", timeZone=zone)
        card.control(limits=[limit(period, 1000)])
        outcomes = []
        for time, minor in [(start - SHORTLY, 1000), (start, 600), (end - SHORTLY, 400)]:
            move_clock(holder, time)
            outcomes.append(card.pay(minor, f"pay-{minor}"))
            card.tell("capture", minor, f"pay-{minor}")
        [meter] = card.read()["meters"]
        outcomes.append(card.pay(1))
        move_clock(holder, end)

        assert [*outcomes, card.pay(1000)] == ["approved"] * 3 + ["amountLimit", "approved"], (zone, period)
        assert (meter["amountLeft"], datetime.fromisoformat(meter["renewsAt"])) == (money(0), end), (zone, period)


@pytest.fixture
def holder(start_server):
    return holder_in(2059, start_server(*ISSUER_OPTIONS))


def test_a_payment_counts_on_the_day_that_it_began(holder):
    card = Card(holder, "linked")
    card.control(limits=[limit("day", 1000)])
    card.pay(600, "hotel")
    card.pay(400, "taxi")
    holder.advance_clock(2 * 86_400)

    card.tell("capture", 900, "hotel")
    card.tell("reversal", None, "taxi")

    assert [card.pay(1001), card.pay(1000)] == ["amountLimit", "approved"]


def test_an_increment_brings_its_whole_payment_into_today(holder):
    card = Card(holder, "linked")
    card.control(limits=[limit("day", 1000)])
    card.pay(300, "hotel")
    holder.advance_clock(2 * 86_400)

    assert [card.pay(400), card.pay(301, "hotel")] == ["approved", "amountLimit"]
    assert card.read()["meters"][0]["amountLeft"] == money(600)
    assert [card.pay(300, "hotel"), card.pay(1)] == ["approved", "amountLimit"]


def test_a_hold_that_its_issuer_never_ends_is_freed_after_31_days_and_can_still_be_captured(holder):
    holder.top_up(1000)
    card = Card(holder)
    card.pay(600, "hotel")

    holder.advance_clock(30 * 86_400)
    assert holder.balance() == 400
    holder.advance_clock(2 * 86_400)
    assert holder.balance() == 1000
    card.tell("capture", 500, "hotel")
    assert holder.balance() == 500
