"""Stripe Issuing, against the stand-in."""

import json
import random
import time
from collections.abc import Iterator

import httpx
import pytest
import stripe

from support.cards import Card, limit
from support.client import money, refusal, success
from support.server import Server
from support.stripe_fund import Fund, signature
from support.stripe_issuing import Issuing
from support.stripe_stand_in import WEBHOOK_SECRET, StripeStandIn, options_for

SECRET = "whsec_issuing_example"
FUNDS = 10_000


class HurriedFund(Fund):
    def settle(self) -> None:
        """The server reads each approved payment again after ten seconds, which this spares the tests."""
        soon = int((time.time() + 11) * 1000)
        self.server.data.sql(f"UPDATE jobs SET run_at = 0 WHERE kind = 'sync-card' AND run_at <= {soon}")
        super().settle()


@pytest.fixture(scope="module")
def fund(tmp_path_factory) -> Iterator[Fund]:
    with StripeStandIn() as stand_in:
        options = [*options_for(stand_in.url), "--stripe-issuing-secret", SECRET]
        with Server(tmp_path_factory.mktemp("stripe"), *options, sandbox=False) as server:
            yield HurriedFund(server, stand_in)


class StripeCard(Card):
    """On a campaign with cash in it."""

    def __init__(self, fund: Fund):
        pot = fund.start_pot()
        fund.operator.post(f"/v1/office/pots/{pot['id']}/gifts", amount=money(FUNDS), method="cash")
        super().__init__(fund.operator, "pot", pot, issuer="stripe")
        self.fund, self.issuing = fund, Issuing(fund.stripe)
        details = {"issuer": "stripe", "token": self.token, "brand": "Visa", "last4": "4242"}
        fund.operator.post(f"/v1/office/cards/{self.id}/confirmation", **details)
        self.control(limits=[limit("month", FUNDS)])

    def ask(self, event: dict, secret: str = SECRET) -> httpx.Response:
        body = json.dumps(event)
        headers = {"Content-Type": "application/json", "Stripe-Signature": signature(body, secret)}
        return self.fund.server.guest.send("POST", "/v1/webhooks/stripe-issuing", content=body, headers=headers)

    def authorize(self, minor: int, authorization: dict | None = None, *, is_late: bool = False) -> dict:
        """Stripe declines when the reply is late."""
        authorization = authorization or self.issuing.start(self.token)
        reply = success(self.ask(self.issuing.request(authorization, minor)))
        self.issuing.decide(authorization, minor, approved=reply["approved"] and not is_late)
        return authorization

    def figures(self) -> tuple[int, ...]:
        """What is held, captured and refunded."""
        payments = self.payments()
        return tuple(sum(payment[name]["minor"] for payment in payments) for name in ["held", "captured", "refunded"])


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
    before = fund.books()["issuers"]
    *_, expected = lives(card)
    events = fund.new_events() * 2

    if delivery == "never":
        fund.poll()
    else:
        fund.send(random.Random(1).sample(events, len(events)))
        fund.settle()

    assert card.figures() == expected
    fund.expect(issuers=before - expected[1] + expected[2])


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
