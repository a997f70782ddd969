"""Random lives of payments, and what the messages of one life add up to."""

import random

from support.cards import Card, new_name
from support.client import money


def is_over(life: list[dict]) -> bool:
    return any(each["amount"] is None or (each["type"] == "capture" and each["isFinal"]) for each in life)


def figures(life: list[dict]) -> tuple[int, int, int]:
    """What is held, captured and refunded."""

    def total(*types: str) -> int:
        return sum(each["amount"]["minor"] for each in life if each["type"] in types and each["amount"])

    held = 0 if is_over(life) else max(0, total("request", "advice") - total("reversal", "capture"))
    return held, total("capture"), total("refund") - total("refundReversal")


def random_life(card: Card, chance: random.Random) -> list[dict]:
    minor = chance.randint(2, 5000)
    part = chance.randint(1, minor - 1)
    beginnings = [[("request", minor)]] * 3 + [[("advice", minor)], [("request", minor), ("request", part)], []]
    middles = [[], [], [("reversal", part)], [("capture", part, False)]]
    ends = [[], [], [("reversal", None)], [("expiry", None)], [("expiry", None), ("capture", part)]]
    ends += [[("capture", captured)] for captured in (part, minor, minor + part)]
    afterwards = [[], [], [("refund", part)], [("refund", minor), ("refundReversal", part)]]
    name = new_name()

    def message(type: str, minor: int | None, is_final: bool = True) -> dict:
        return card.message(type, minor, name, name=name, isFinal=is_final, merchantAmount=money(77, "CZK"))

    return [message(*event) for stage in (beginnings, middles, ends, afterwards) for event in chance.choice(stage)]


def disordered(messages: list[dict], chance: random.Random, mean_delay: int) -> list[dict]:
    """Some come twice, and each is late by a random number of places."""
    messages = messages + chance.sample(messages, 25)
    places = {message["id"]: place for place, message in reversed(list(enumerate(messages)))}
    return sorted(messages, key=lambda message: places[message["id"]] + chance.expovariate(1 / mean_delay))
