"""Seeded random lives of payments, against a model of what each message means."""

import random
from collections import defaultdict

import pytest

from api.issuing.lives import disordered, figures, is_over, random_life
from support.cards import Card, limit, send_message
from support.client import money, success

FUNDS, LIMIT, COUNT = 30_000, 40_000, 1000


class Model:
    """Works everything out afresh from the set of messages that took effect."""

    def __init__(self, *, has_balance: bool):
        self.has_balance = has_balance
        self.answers: dict[str, str | None] = {}
        self.lives: dict[str, list[dict]] = defaultdict(list)

    def take(self, message: dict) -> str | None:
        """Returns the reason for a decline."""
        if message["id"] not in self.answers:
            life = self.lives[message["authorization"]]
            reason = self._reason(life, message["amount"]["minor"]) if message["type"] == "request" else None
            self.answers[message["id"]] = reason
            life += [] if reason else [message]
        return self.answers[message["id"]]

    def _reason(self, life: list[dict], minor: int) -> str | None:
        if is_over(life):
            return "ended"
        if self.used + minor > LIMIT:
            return "amountLimit"
        return "insufficientFunds" if self.has_balance and minor > self.available else None

    @property
    def used(self) -> int:
        return sum(held + captured for held, captured, _ in map(figures, self.lives.values()))

    @property
    def available(self) -> int:
        return FUNDS - self.used + sum(figures(life)[2] for life in self.lives.values())


@pytest.mark.parametrize(("funding", "seed"), [("wallet", 1), ("wallet", 2), ("pot", 3), ("linked", 4)])
def test_balance_holds_and_limit_follow_the_model_in_any_order(server_on_each_database, funding, seed):
    server, chance, model = server_on_each_database, random.Random(seed), Model(has_balance=funding != "linked")
    holder = server.sign_up()
    holder.top_up(FUNDS)
    pot = holder.start_campaign() if funding == "pot" else None
    if pot:
        holder.give(pot, FUNDS, "wallet")
    card = Card(holder, funding, pot)
    card.control(limits=[limit("month", LIMIT, COUNT)])
    messages = [message for _ in range(30) for message in random_life(card, chance)]

    for message in disordered(messages, chance, mean_delay=6):
        assert success(send_message(server, message)).get("reason") == model.take(message), message
        [meter], lives = card.read()["meters"], list(map(figures, model.lives.values()))
        assert meter["amountLeft"] == money(max(0, LIMIT - model.used))
        assert meter["countLeft"] == COUNT - sum(held + captured > 0 for held, captured, _ in lives)
        wallet, held = holder.get("/v1/me/wallet"), sum(held for held, _, _ in lives)
        expected = {"wallet": (model.available, held), "pot": (0, 0), "linked": (FUNDS, 0)}[funding]
        assert (wallet["balance"]["minor"], (wallet.get("held") or money(0))["minor"]) == expected
        if pot:
            assert holder.get(f"/v1/pots/{pot['id']}/entries")["items"][0]["balance"] == money(model.available + held)

    assert {
        payment["merchant"]["name"]: tuple(payment[name]["minor"] for name in ["held", "captured", "refunded"])
        for payment in card.payments()
    } == {name: figures(life) for name, life in model.lives.items()}
    assert len(set(model.answers.values())) > 1
    server.verify_books()
