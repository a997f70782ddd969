"""Whatever goes wrong on the way, Stripe makes one cardholder and one card, and none is left behind."""

import threading
from contextlib import suppress

import httpx
import pytest

from support.client import PASSWORD, refusal
from support.data import Data, available
from support.made_card import DETAILS, MadeCard, MakingFund, give_details, making_fund, making_options
from support.stripe_making import INTERNAL_ERROR, MakingStandIn
from support.waiting import PATIENCE_SECONDS, wait_for

MAKING_CALLS = ["POST issuing/cardholders", "POST issuing/cards"]


def lose_the_reply() -> None:
    """The stand-in drops the connection after any interruption."""


def expect_made_once(card: MadeCard) -> None:
    assert card.states() == ("active", "active")
    assert card.read()["last4"] == card.at_stripe["last4"]
    assert len(card.fund.cardholders_of(card.manager)) == 1


@pytest.mark.parametrize("forgets_keys", [False, True])
@pytest.mark.parametrize("call", MAKING_CALLS)
def test_after_a_lost_reply(live, call, forgets_keys):
    live.stripe.interruptions[call] = lose_the_reply
    card = MadeCard(live, live.holder()).make()
    assert card.read()["awaits"] == "issuer"

    if forgets_keys:
        live.stripe.forget_keys()
    live.retry_jobs()

    expect_made_once(card)


def test_after_an_error_that_came_when_the_card_was_made(live):
    live.stripe.failure_after_making = INTERNAL_ERROR
    card = MadeCard(live, live.holder()).make()
    assert card.states() == ("requested", "inactive")

    live.retry_jobs()

    expect_made_once(card)


def test_after_an_error_that_stripe_repeats_until_it_forgets_the_key(live):
    live.stripe.card_refusal = INTERNAL_ERROR
    card = MadeCard(live, live.holder()).make()
    live.stripe.behave()
    live.retry_jobs()
    [job] = live.failing_jobs()
    assert ("500" in job["error"], job["isDiscardable"], card.copies) == (True, False, [])

    live.stripe.forget_keys()
    live.retry_jobs()

    expect_made_once(card)


def test_after_an_outage_during_which_the_details_cannot_change(live):
    live.stripe.is_down = True
    card = MadeCard(live, live.holder()).make()
    refusal(card.manager.send("PUT", "/v1/me/cardholder", json=DETAILS), 409, "wrong_state")

    live.stripe.behave()
    live.retry_jobs()

    expect_made_once(card)


def test_after_the_server_was_killed_at_each_step(tmp_path, database):
    with making_fund(tmp_path, sandbox=False, database=database) as fund:
        server, stripe = fund.server, fund.stripe
        card = MadeCard(fund, fund.holder())

        def die_at(call: str) -> None:
            stripe.interruptions[call] = lambda: server.process.kill()

        def start_a_day_later() -> None:
            stripe.forget_keys()
            fund.end_leases()
            # It may be killed again before it has said where it listens.
            with suppress(AssertionError):
                server.start()

        for call in MAKING_CALLS:
            die_at(call)
        with suppress(httpx.TransportError):
            card.order()
        server.process.wait(PATIENCE_SECONDS)
        start_a_day_later()
        server.process.wait(PATIENCE_SECONDS)
        die_at(f"POST issuing/cards/{card.at_stripe['id']}")
        start_a_day_later()
        server.process.wait(PATIENCE_SECONDS)
        start_a_day_later()
        fund.deliver()

        assert stripe.interruptions == {}
        expect_made_once(card)


@pytest.mark.parametrize("call", MAKING_CALLS)
def test_when_a_second_server_takes_over_from_a_slow_one(tmp_path, start_server, call):
    with MakingStandIn() as stripe:
        data = Data(tmp_path / "data", available("postgres"))
        first = MakingFund(start_server(*making_options(stripe), sandbox=False, data=data), stripe)
        card, second = MadeCard(first, first.holder()), start_server(*making_options(stripe), sandbox=False, data=data)
        arrived, overtaken = threading.Event(), threading.Event()
        stripe.delays[call] = lambda: (arrived.set(), overtaken.wait(PATIENCE_SECONDS))

        card.order()
        assert arrived.wait(PATIENCE_SECONDS)
        first.end_leases()
        # Each of these has the card looked at again, at one server and at the other.
        for server in (second, first.server):
            card.manager.at(server).put(f"{card.path}/controls", isFrozen=server is second)
        wait_for("another job to make the card", lambda: card.read()["state"] == "active")
        overtaken.set()
        wait_for("the slow call", lambda: stripe.calls.count(call) >= 2)
        first.deliver()
        first.retry_jobs()

        expect_made_once(card)
        assert (stripe.mistakes, first.failing_jobs()) == ([], [])


@pytest.mark.parametrize("is_reply_lost", [False, True])
@pytest.mark.parametrize("ending", ["removal", "refusal", "deleted account"])
def test_a_card_that_is_given_up_while_stripe_makes_it_is_cancelled(live, ending, is_reply_lost):
    member = live.holder()
    card = MadeCard(live, member)
    endings = {
        "removal": lambda: member.delete(card.path),
        "refusal": lambda: live.operator.delete(f"/v1/office/cards/{card.id}"),
        "deleted account": lambda: member.post("/v1/me/deletion", currentPassword=PASSWORD),
    }
    arrived, ended = threading.Event(), threading.Event()
    live.stripe.delays["POST issuing/cards"] = lambda: (arrived.set(), ended.wait(PATIENCE_SECONDS))
    if is_reply_lost:
        live.stripe.interruptions["POST issuing/cards"] = lose_the_reply

    card.order()
    assert arrived.wait(PATIENCE_SECONDS)
    endings[ending]()
    jobs = f"SELECT 1 FROM jobs WHERE payload LIKE '%{card.id}%'"
    wait_for("the ending's own job to find no card", lambda: len(live.server.data.sql(jobs)) == 1)
    ended.set()
    live.settle()
    live.retry_jobs()

    assert card.at_stripe["status"] == "canceled"
    history = [event["data"]["object"] for event in live.stripe.all("event", type="issuing_card.updated")]
    assert [each["status"] for each in history if each["id"] == card.at_stripe["id"]] == ["canceled"]


def test_details_can_change_again_after_the_card_that_they_were_sent_for_is_removed(live):
    live.stripe.interruptions["POST issuing/cardholders"] = lose_the_reply
    member = live.holder()
    card = MadeCard(live, member).make()

    member.delete(card.path)
    live.retry_jobs()
    give_details(member, phone="+4915550101")
    live.deliver()

    assert ([holder["phone_number"] for holder in live.cardholders_of(member)], card.copies) == (["+4915550101"], [])
