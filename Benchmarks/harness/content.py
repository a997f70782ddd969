"""Fictional campaigns, the same on every run and for every server."""

import random
from dataclasses import dataclass

NEEDS = ["A new roof", "Winter coats", "Solar panels", "A minibus", "Second-hand books", "A kitchen", "Twelve bicycles"]
GROUPS = ["choir", "rowing club", "nursery", "animal shelter", "library", "fire brigade", "theatre", "repair café"]
TOWNS = ["Lindenfurt", "Valdoro", "Ottermouth", "Březová Lhotka", "Sainte-Brume", "Nordhavnsø", "Puerto Almendro"]
REASONS = [
    "We have made do with borrowed things for {years} years, and the spring storms took what was left.",
    "For {years} years our volunteers have paid for everything out of their own pockets.",
    "Twice as many people come to us as {years} years ago, and we no longer want to turn anyone away.",
]
PROMISES = [
    "Every gift goes straight to the {group}, and we will post the receipts here.",
    "If all of {town} gives a little, we can start before the summer holidays.",
    "Everyone who gives is invited to the {group} for cake on the opening day.",
]


@dataclass(frozen=True)
class Campaign:
    title: str
    description: str
    goal_minor: int


def fictional_campaigns(count: int) -> list[Campaign]:
    generator = random.Random(1)
    return [_campaign(generator) for _ in range(count)]


def _campaign(generator: random.Random) -> Campaign:
    group, town = generator.choice(GROUPS), generator.choice(TOWNS)
    sentences = f"{generator.choice(REASONS)} {generator.choice(PROMISES)}"
    return Campaign(
        title=f"{generator.choice(NEEDS)} for the {town} {group}",
        description=sentences.format(years=generator.randint(2, 40), group=group, town=town),
        goal_minor=generator.randint(2, 200) * 5000,
    )
