"""Seeded random lives of payments on cards that share budgets and change their groups, against a model."""

import random
from dataclasses import dataclass, field
from datetime import UTC, timedelta

import pytest

from api.issuing.lives import disordered, figures, is_over, random_life
from support.cards import Card, Club, limit, move_clock, now, send_message, shared_limit
from support.client import money, success

DAYS, LIVES = 5, 80
# In the order in which they are checked.
LIMITS = {
    "club": [shared_limit("day", 30_000)],
    "juniors": [shared_limit("day", count=4), shared_limit("month", 35_000)],
    "seniors": [shared_limit("day", 9000), limit("day", 6000)],
}
GROUPS = ["juniors", "seniors", None]
CASES = {
    "declined by club together per day",
    "declined by juniors together per day",
    "declined by juniors together per month",
    "declined by seniors together per day",
    "declined by seniors each per day",
    "an increment brings its payment into another group",
    "an increment brings its payment into another day",
    "a declined increment leaves its payment in the old group",
    "a payment grows in a group that its card has left",
    "a payment shrinks in a group that its card has left",
    "a payment that was never approved counts where its first message found it",
}


@dataclass
class Payment:
    card: str
    group: str | None
    day: int
    messages: list[dict] = field(default_factory=list)

    @property
    def used(self) -> int:
        held, captured, _ = figures(self.messages)
        return held + captured


class Model:
    """Keeps no totals: it adds up the payments for each question. A run stays within one month."""

    def __init__(self, groups: dict[str, str | None]):
        self.groups, self.today = groups, 0
        self.payments: dict[str, Payment] = {}
        self.answers: dict[str, str | None] = {}
        self.reached: set[str] = set()

    def take(self, message: dict) -> str | None:
        """Returns the reason for a decline."""
        if message["id"] not in self.answers:
            card = message["card"]
            payment = self.payments.setdefault(message["authorization"], Payment(card, self.groups[card], self.today))
            take = self._decide if message["type"] == "request" else self._follow
            self.answers[message["id"]] = take(payment, message)
        return self.answers[message["id"]]

    def meters(self, card: str) -> list[tuple]:
        """The layer, the scope, and the amount and the number that are left."""
        meters = []
        for owner, each in self._limits(card):
            uses = [payment.used for payment in self._counted(card, owner, each)]
            amount = each["amount"] and money(max(0, each["amount"]["minor"] - sum(uses)))
            count = each["count"] and max(0, each["count"] - len(uses))
            meters.append(("organisation" if owner == "club" else "group", each.get("scope", "each"), amount, count))
        return meters

    def _decide(self, payment: Payment, request: dict) -> str | None:
        reason = "ended" if is_over(payment.messages) else self._limit_against(payment, request["amount"]["minor"])
        has_moved = payment.used > 0 and payment.group != self.groups[payment.card]
        if reason:
            self._note("a declined increment leaves its payment in the old group", has_moved and reason != "ended")
            return reason
        self._note("an increment brings its payment into another group", has_moved)
        self._note("an increment brings its payment into another day", payment.used > 0 and payment.day != self.today)
        payment.group, payment.day = self.groups[payment.card], self.today
        payment.messages.append(request)
        return None

    def _follow(self, payment: Payment, message: dict) -> None:
        before = payment.used
        payment.messages.append(message)
        if payment.group not in {None, self.groups[payment.card]}:
            was_approved = any(each["type"] == "request" for each in payment.messages)
            self._note("a payment grows in a group that its card has left", payment.used > before)
            self._note("a payment shrinks in a group that its card has left", payment.used < before)
            self._note(
                "a payment that was never approved counts where its first message found it",
                payment.used > before and not was_approved,
            )

    def _limit_against(self, payment: Payment, minor: int) -> str | None:
        for owner, each in self._limits(payment.card):
            others = [other.used for other in self._counted(payment.card, owner, each) if other is not payment]
            uses = [*others, payment.used + minor]
            is_too_much = each["amount"] and sum(uses) > each["amount"]["minor"]
            if is_too_much or (each["count"] and len(uses) > each["count"]):
                self.reached.add(f"declined by {owner} {each.get('scope', 'each')} per {each['period']}")
                return "amountLimit" if is_too_much else "countLimit"
        return None

    def _limits(self, card: str) -> list[tuple[str, dict]]:
        return [(owner, each) for owner in ("club", self.groups[card]) if owner for each in LIMITS[owner]]

    def _counted(self, card: str, owner: str, limit: dict) -> list[Payment]:
        def counts(payment: Payment) -> bool:
            is_in_scope = owner in {"club", payment.group} if "scope" in limit else payment.card == card
            return is_in_scope and (limit["period"] == "month" or payment.day == self.today)

        return [payment for payment in self.payments.values() if payment.used > 0 and counts(payment)]

    def _note(self, case: str, is_reached: bool) -> None:
        if is_reached:
            self.reached.add(case)


def life_with_increments(card: Card, chance: random.Random) -> list[dict]:
    life = random_life(card, chance)
    increments = [
        card.message("request", chance.randint(1, 1000), first["authorization"])
        for first in life[:1] * chance.randint(0, 2)
    ]
    return life[:1] + increments + life[1:]


def meters_of(card: Card) -> list[tuple]:
    return [tuple(map(meter.get, ["layer", "scope", "amountLeft", "countLeft"])) for meter in card.read()["meters"]]


@pytest.mark.parametrize(("database", "seed"), [("sqlite", 1), ("sqlite", 2), ("postgres", 1)], indirect=["database"])
def test_shared_budgets_follow_the_model_while_cards_change_groups(server_on_each_database, seed):
    server, chance = server_on_each_database, random.Random(seed)
    club = Club(server, timeZone="UTC")
    next_month = now(club.owner).astimezone(UTC).replace(day=1) + timedelta(days=31)
    move_clock(club.owner, next_month.replace(day=2, hour=12))
    club.owner.post("/v1/sandbox/top-ups", amount=money(1_000_000), organisation=club.id)
    ids = {"juniors": club.group(), "seniors": club.group()}
    for owner, limits in LIMITS.items():
        club.set_limits(*limits, group=ids.get(owner))
    groups = ["juniors", *GROUPS]
    cards = {card.token: card for card in (club.card(group=ids.get(group)) for group in groups)}
    model = Model(dict(zip(cards, groups, strict=True)))
    lives = [life_with_increments(chance.choice(list(cards.values())), chance) for _ in range(LIVES)]
    messages = disordered([message for life in lives for message in life], chance, mean_delay=10)

    for place, message in enumerate(messages):
        card = cards[message["card"]]
        if place * DAYS // len(messages) > model.today:
            club.owner.advance_clock(86_400)
            model.today += 1
        if chance.random() < 0.3:
            model.groups[card.token] = chance.choice(GROUPS)
            card.move_to(ids.get(model.groups[card.token]))

        assert success(send_message(server, message)).get("reason") == model.take(message), (place, message)
        for each in (card, chance.choice(list(cards.values()))):
            assert meters_of(each) == model.meters(each.token), (place, message)

    assert model.reached == CASES
    server.verify_books()
