"""A wish ends in exactly one way, however its last gifts and its deadline fall."""

import time
from collections import Counter
from datetime import datetime, timedelta

import httpx
import pytest

from support.client import Client, money, refusal, success
from support.load import at_once

FUNDS, GIFT, HOUR = 10_000, 333, 3600


class Race:
    """A new wish that ends in an hour, and new members to give to it."""

    def __init__(self, server, goal: int):
        self.server, self.goal = server, goal
        self.owner, *self.givers = (server.sign_up() for _ in range(4))
        for giver in self.givers:
            giver.top_up(FUNDS)
        deadline = datetime.fromisoformat(server.guest.get("/v1/installation")["now"]) + timedelta(seconds=HOUR)
        terms = {"goal": money(goal), "deadline": f"{deadline:%Y-%m-%dT%H:%M:%SZ}", "visibility": "public"}
        self.path = f"/v1/pots/{self.owner.post('/v1/pots', kind='wish', title='A kite', **terms)['id']}"

    def give(self, number: int) -> httpx.Response:
        giver = self.givers[number % len(self.givers)]
        return giver.send("POST", f"{self.path}/gifts", json={"amount": money(GIFT), "method": "wallet"})

    def outcome(self, responses: list[httpx.Response]) -> str:
        """Checks that money, karma and notifications all agree with the wish's state, and returns that."""
        self.owner.advance_clock(1)
        for response in responses:
            if not response.is_success:
                refusal(response, 409, "pot_ended")
        gifts = [response.json() for response in responses if response.is_success]
        pot = self.owner.get(self.path)
        is_fulfilled = len(gifts) * GIFT >= self.goal
        assert pot["state"] == ("fulfilled" if is_fulfilled else "unfulfilled")
        assert (len(gifts) - 1) * GIFT < self.goal, "A gift was taken after the goal."

        kept = len(gifts) * GIFT if is_fulfilled else 0
        assert (pot["raised"]["minor"], self.owner.balance()) == (kept, kept)
        assert self.owner.get(f"{self.path}/statistics")["balance"]["minor"] == 0
        assert endings(self.owner) == {"potFulfilled" if is_fulfilled else "potExpired": 1}
        for giver in self.givers:
            own = [gift["id"] for gift in gifts if gift["giver"]["id"] == giver.user["id"]]
            spent = len(own) * GIFT if is_fulfilled else 0
            assert (giver.balance(), giver.get("/v1/me")["karma"]) == (FUNDS - spent, spent // 100)
            states = {gift["id"]: gift["state"] for gift in giver.items("/v1/me/gifts")}
            assert states == dict.fromkeys(own, "paid" if is_fulfilled else "refunded")
            told = {"supportedPotFulfilled" if is_fulfilled else "giftRefunded"} if own else set()
            assert set(endings(giver)) == told
        return pot["state"]


def endings(member: Client) -> Counter:
    kinds = {"potFulfilled", "potExpired", "supportedPotFulfilled", "giftRefunded"}
    return Counter(notice["kind"] for notice in member.items("/v1/notifications") if notice["kind"] in kinds)


@pytest.fixture
def server(sandbox_on_each_database):
    yield sandbox_on_each_database
    sandbox_on_each_database.verify_books()


def test_of_gifts_that_race_the_goal_the_one_that_crosses_it_is_the_last(server):
    race = Race(server, goal=3000)

    responses = at_once(60, race.give)

    assert race.outcome(responses) == "fulfilled"
    race.owner.advance_clock(HOUR)
    assert race.outcome(responses) == "fulfilled"


@pytest.mark.parametrize("clock_delay", [0, 0.01, 0.03, 0.1])
def test_gifts_that_race_the_deadline_are_all_kept_or_all_refunded(server, clock_delay):
    race = Race(server, goal=3000)
    first = race.give(0)

    def give_or_end(number: int) -> httpx.Response:
        # The gifts are spread out, so that the deadline falls among them.
        time.sleep(number * 0.003 if number else clock_delay)
        if number:
            return race.give(number)
        return race.owner.send("POST", "/v1/sandbox/clock", json={"advanceSeconds": HOUR})

    clock, *responses = at_once(20, give_or_end)

    success(clock)
    print("The wish ended as", race.outcome([first, *responses]))
