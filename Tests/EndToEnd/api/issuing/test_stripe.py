"""Stripe Issuing, against the stand-in."""

import random
from collections.abc import Iterator

import pytest
import stripe

from support.client import money, refusal, success
from support.server import Server
from support.stripe_card import FUNDS, ISSUING_OPTIONS, HurriedFund, StripeCard
from support.stripe_fund import Fund
from support.stripe_issuing import Issuing
from support.stripe_stand_in import WEBHOOK_SECRET, StripeStandIn, options_for


@pytest.fixture(scope="module")
def fund(tmp_path_factory) -> Iterator[Fund]:
    with StripeStandIn() as stand_in:
        options = [*options_for(stand_in.url), *ISSUING_OPTIONS]
        with Server(tmp_path_factory.mktemp("stripe"), *options, sandbox=False) as server:
            yield HurriedFund(server, stand_in)


@pytest.fixture
def card(fund) -> StripeCard:
    return StripeCard(fund)


def test_a_request_is_answered_as_stripe_demands_and_counts_once(card):
    event = card.issuing.request(card.issuing.start(card.token, "contactless"), 1250, (30_500, "czk"))
    refusal(card.ask(event, WEBHOOK_SECRET), 403, "forbidden")

    for reply in (card.ask(event), card.ask(event)):
        assert success(reply) == {"approved": True}
        assert reply.headers["Stripe-Version"] == stripe.api_version
        assert reply.headers["Content-Type"].startswith("application/json")

    [payment] = card.payments()
    assert (payment["held"], payment["merchantAmount"]) == (money(1250), money(30_500, "CZK"))
    assert (payment["channel"], payment["merchant"]["name"]) == ("contactless", "Example Shop")


def test_controls_see_stripes_methods_and_an_unknown_card_is_declined(card):
    card.control(blocked=["atm", "online"])
    start, token = card.issuing.start, card.token
    stopped = [start(token, category_code="6011"), start(token, "online"), start(token, "keyed_in"), start("ic_other")]

    assert [card.authorize(100, each)["approved"] for each in [start(token), *stopped]] == [True] + [False] * 4


def lives(card: StripeCard) -> Iterator[tuple[int, int, int]]:
    """Yields what is held, captured and refunded after each step."""
    issuing, hotel = card.issuing, card.authorize(1000)
    yield 1000, 0, 0
    card.authorize(500, hotel)
    yield 1500, 0, 0
    assert card.authorize(FUNDS, hotel)["amount"] == 1500
    card.authorize(70, hotel, is_late=True)
    card.authorize(900, is_late=True)
    yield 1500, 0, 0
    issuing.update(hotel, amount=1200)
    yield 1200, 0, 0
    card.authorize(100, hotel)
    yield 1300, 0, 0
    issuing.capture(hotel, 400, closes=False)
    yield 900, 400, 0
    issuing.capture(hotel, 1000)
    yield 0, 1400, 0
    issuing.update(card.authorize(300), status="reversed")
    issuing.update(expired := card.authorize(200), status="expired")
    yield 0, 1400, 0
    issuing.capture(expired, 200, closes=False)
    issuing.transact(card.token, "capture", -30)
    issuing.capture(card.authorize(FUNDS), 5, closes=False)
    issuing.transact("ic_other", "capture", -9000)
    yield 0, 1635, 0
    issuing.transact(card.token, "refund", 150, hotel)
    issuing.transact(card.token, "refund", 20)
    issuing.transact(card.token, "refund", -50, hotel)
    # The card network approves without asking.
    issuing.decide(issuing.start(card.token), 60, approved=True)
    yield 60, 1635, 120


def test_each_step_of_a_payments_life_is_followed(fund, card):
    for expected in lives(card):
        fund.deliver()
        assert card.figures() == expected
        assert card.read()["meters"][0]["amountLeft"] == money(FUNDS - expected[0] - expected[1])

    fund.expect()


@pytest.mark.parametrize("delivery", ["twice and shuffled", "never"])
def test_the_end_is_the_same_however_events_arrive(fund, card, delivery):
    fund.poll()
    before = fund.books()["issuers"]
    *_, expected = lives(card)
    events = fund.new_events() * 2

    if delivery == "never":
        fund.poll()
    else:
        fund.send(random.Random(1).sample(events, len(events)))
        fund.settle()

    assert card.figures() == expected
    fund.poll()
    # The payment of another card waits for the operator.
    fund.expect(issuers=before - expected[1] + expected[2] - 9000)


def test_a_payment_that_stripe_has_yet_to_decide_keeps_its_hold(fund, card):
    authorization = card.issuing.start(card.token)
    success(card.ask(card.issuing.request(authorization, 700)))

    fund.poll()
    card.issuing.decide(authorization, 700, approved=True)
    fund.deliver()

    assert card.figures() == (700, 0, 0)


@pytest.mark.parametrize(("approved", "held"), [(False, 0), (True, 700)])
def test_a_request_that_comes_after_its_outcome_adds_nothing(fund, card, approved, held):
    authorization = card.issuing.start(card.token)
    request = card.issuing.request(authorization, 700)
    card.issuing.decide(authorization, 700, approved=approved)
    fund.deliver()

    success(card.ask(request))
    fund.settle()

    assert card.figures() == (held, 0, 0)


@pytest.mark.parametrize("is_forced", [False, True])
@pytest.mark.parametrize("news", ["deliver", "poll"])
def test_a_won_dispute_goes_back_to_what_paid(fund, card, is_forced, news):
    issuing, before = card.issuing, fund.books()["walletsAndPots"]
    paid = issuing.transact(card.token, "capture", -900) if is_forced else issuing.capture(card.authorize(900), 900)

    issuing.win(issuing.dispute(paid))
    getattr(fund, news)()

    assert (len(card.payments()), card.figures()) == (1, (0, 900, 900))
    fund.deliver()
    fund.poll()
    fund.expect(walletsAndPots=before)


def test_a_provisional_credit_is_charged_again_when_the_dispute_is_lost(fund, card):
    dispute = card.issuing.dispute(card.issuing.capture(card.authorize(900), 900))
    card.issuing.credit_for_now(dispute)
    fund.deliver()
    assert card.figures() == (0, 900, 900)

    card.issuing.lose(dispute)
    fund.deliver()

    assert card.figures() == (0, 900, 0)


def test_a_hold_is_on_its_way_and_no_difference(fund, card):
    before = fund.compare().get("issuing", {"underWay": 0})

    card.authorize(700)

    after = fund.compare()["issuing"]
    assert after["underWay"] == before["underWay"] + 700 == after["booked"] - after["reported"]
    assert "difference" not in after


def test_a_payment_that_became_a_waiting_line_is_not_booked_again_when_its_card_is_added(fund):
    paid = Issuing(fund.stripe).transact("ic_later", "capture", -4321)
    fund.poll()
    card = StripeCard(fund, "ic_later")

    fund.stripe.announce("issuing_transaction.updated", paid)
    card.issuing.win(card.issuing.dispute(paid))
    fund.deliver()

    assert "difference" not in fund.compare()["issuing"]
    assert card.payments() == []
    assert {-4321, 4321} <= {line["amount"]["minor"] for line in fund.waiting_lines()}


def test_what_a_card_paid_before_it_was_added_is_not_charged_to_what_pays_for_it_now(fund):
    paid = Issuing(fund.stripe).transact("ic_used", "capture", -5432)
    paid["created"] -= 300
    fund.new_events()
    card = StripeCard(fund, "ic_used")

    card.issuing.win(card.issuing.dispute(paid))
    card.issuing.transact(card.token, "capture", -100)
    fund.deliver()

    assert "difference" not in fund.compare()["issuing"]
    assert card.figures() == (0, 100, 0)
    assert {-5432, 5432} <= {line["amount"]["minor"] for line in fund.waiting_lines()}
