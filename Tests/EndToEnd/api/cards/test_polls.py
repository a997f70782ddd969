"""How often Stripe is read, by a sandbox's clock."""

from collections.abc import Iterator
from datetime import timedelta

import pytest

from support.cards import now
from support.stripe_fund import Fund
from support.stripe_stand_in import KEY, OUTAGE, StripeStandIn, options_for

MINUTE, HOUR, DAY = 60, 3600, 86_400


WITHOUT_WEBHOOK = pytest.mark.parametrize("fund", ["without a webhook"], indirect=True)


@pytest.fixture
def fund(start_server, request) -> Iterator[Fund]:
    with StripeStandIn() as stripe:
        has_webhook = not hasattr(request, "param")
        options = options_for(stripe.url) if has_webhook else ["--stripe-url", stripe.url, "--stripe-key", KEY]
        fund = Fund(start_server(*options), stripe)
        fund.compare()
        with fund.server.data.kept_open():
            yield fund


def reads_within(fund: Fund, seconds: int, step: int = MINUTE) -> int:
    before = len(fund.stripe.calls)
    for _ in range(seconds // step):
        fund.advance_clock(step)
    return sum(call.startswith("GET") for call in fund.stripe.calls[before:])


def test_an_idle_month_takes_fewer_than_5000_reads(fund, pot):
    fund.paid_gift(pot, 2000)
    fund.start_gift(pot, 3000)

    # A poll at each of the longer steps would make 8,900 reads, so they hide nothing.
    first_hours = reads_within(fund, 6 * HOUR)
    rest = reads_within(fund, 31 * DAY - 6 * HOUR, step=15 * MINUTE)

    assert first_hours < 100
    assert 31 * 20 < first_hours + rest < 5000
    fund.expect(walletsAndPots=2000)


@WITHOUT_WEBHOOK
def test_an_unpaid_checkout_is_asked_about_each_minute_until_it_is_paid(fund, stripe, pot):
    assert reads_within(fund, 10 * MINUTE) == 0
    gift = fund.start_gift(pot, 2000)
    assert reads_within(fund, 3 * MINUTE) == 3

    stripe.pay(gift)
    reads_within(fund, MINUTE)

    assert fund.read(gift)["state"] == "paid"
    reads_within(fund, 2 * MINUTE)
    assert reads_within(fund, 30 * MINUTE) == 0


def test_a_checkout_that_is_left_costs_about_ten_reads(fund, stripe, pot):
    idle = reads_within(fund, 4 * HOUR, step=10 * MINUTE)
    gift = fund.start_gift(pot, 2000)

    reads = reads_within(fund, 4 * HOUR)
    stripe.expire(stripe.session_of(gift))
    before = len(stripe.calls)
    fund.deliver()
    reads_within(fund, 2 * MINUTE)

    assert reads - idle + len(stripe.calls) - before <= 12


def test_a_key_that_cannot_read_the_balance_still_finds_gifts_and_is_asked_hourly(fund, stripe, pot):
    del stripe.permissions["Balance"]
    stripe.pay(fund.start_gift(pot, 2000))

    reads_within(fund, 3 * MINUTE)

    assert fund.operator.raised(pot) == 2000
    assert "permission for Balance" in fund.provider()["error"]
    assert "difference" not in fund.provider()["balances"][0]
    assert reads_within(fund, 2 * HOUR) <= 4
    stripe.permissions["Balance"] = "Read"
    reads_within(fund, HOUR, step=10 * MINUTE)
    assert "error" not in fund.provider()


def test_what_nobody_awaits_is_found_within_an_hour(fund, stripe):
    stripe.move("stripe_fee", None, -70)

    reads_within(fund, HOUR + MINUTE)

    fund.expect(fees=70)


def test_a_failed_poll_is_repeated_soon_and_then_ever_more_rarely(fund, stripe):
    stripe.refusals["GET events"] = OUTAGE
    assert fund.operator.post("/v1/office/providers/stripe/check")["error"]

    assert reads_within(fund, 3 * MINUTE) == 3
    assert reads_within(fund, 5 * HOUR) < 25


@pytest.mark.parametrize("may_read_balance", [True, False])
def test_a_verdict_does_not_wait_for_the_hourly_poll(fund, may_read_balance):
    if not may_read_balance:
        del fund.stripe.permissions["Balance"]
    deadline = now(fund.operator) + timedelta(hours=5, minutes=30)
    pot = fund.start_pot(allOrNothing=True, deadline=f"{deadline:%Y-%m-%dT%H:%M:%SZ}")
    fund.start_gift(pot, 2000, inApp=True)
    fund.advance_clock(5 * HOUR + 25 * MINUTE)

    reads_within(fund, 8 * MINUTE)

    assert fund.operator.get(f"/v1/pots/{pot['id']}")["state"] == "unfulfilled"
