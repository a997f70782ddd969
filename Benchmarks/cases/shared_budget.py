"""Card decisions under budgets that cards share, beside the same decisions with the same limits for each card."""

from datetime import UTC, datetime

from harness.bench import Bench
from harness.cards import running_cards, set_scope
from harness.comparison import Comparison
from harness.issuer import Issuer
from harness.load import Load, Round

SLOWEST = 1.1
SMALL_GROUP_SIZE = 10
# A limit reads a total for each day of the month so far, so an early day would flatter it.
LATE_DAY = 28


def compare(bench: Bench) -> list[Comparison]:
    card_count = max(bench.campaign_count // 50, 1)
    days_ahead = max(LATE_DAY - datetime.now(UTC).day, 0)

    def start(name: str, **layout: int) -> Issuer:
        cards = running_cards(bench.binary, bench.folder / name, card_count, days_ahead=days_ahead, **layout)
        return bench.servers.enter_context(cards)

    in_small_groups = start("colletta-with-small-groups", group_size=SMALL_GROUP_SIZE)
    in_one_group = start("colletta-with-one-group", organisation_count=1)
    return [
        _comparison(f"{card_count:,} cards in groups of up to {SMALL_GROUP_SIZE}", in_small_groups, bench.load),
        _comparison(f"{card_count:,} cards in one group", in_one_group, bench.load),
    ]


def _comparison(cards: str, issuer: Issuer, load: Load) -> Comparison:
    def together() -> Round:
        set_scope(issuer, "together")
        return issuer.ask(load)

    def each() -> Round:
        set_scope(issuer, "each")
        return issuer.ask(load)

    return Comparison(
        title=f"Card decision under shared budgets, {cards}",
        run=together,
        peer_title="The same limits for each card",
        run_peer=each,
        target_ratio=1 / SLOWEST,
    )
