"""Lists, searches, writes and the books, on an installation and on one with ten times its data."""

import random
from collections.abc import Callable

from harness.bench import Bench
from harness.colletta import Colletta, euros, new_pot
from harness.comparison import Comparison
from harness.growth import GIFTS_PER_POT, GROWTH, Installation
from harness.load import Request, Round
from harness.process import cost_of, require
from harness.report import verdict

SLOWEST = 1.5
# Linear, with room for noise and for sorting.
TIME_RATIO_TARGET = 15
MEMORY_RATIO_TARGET = 1.5
START_TARGET_SECONDS = 1
SEARCHES = ["r", "ro", "roof", "roof+ott", "solar+choir", "brezova+theatre", "minibus", "nothing+like+this"]


def compare(bench: Bench) -> list[Comparison]:
    smaller, larger = bench.installations

    def on_both(title: str, request: Callable[[Installation], Request]) -> Comparison:
        def run(installation: Installation) -> Round:
            installation.warm()
            return bench.load.wrk(installation.colletta.server, request(installation))

        return Comparison(
            title=f"{title}, {larger.pot_count:,} pots",
            run=lambda: run(larger),
            peer_title=f"{smaller.pot_count:,} pots",
            run_peer=lambda: run(smaller),
            target_ratio=1 / SLOWEST,
        )

    def reading(path: str) -> Callable[[Installation], Request]:
        return lambda each: Request(_listing(each.colletta, path), tokens=each.colletta.members)

    campaign, gift = new_pot(bench.few_campaigns[0]), {"amount": euros(100), "method": "wallet"}
    return [
        on_both("Newest campaigns", reading("/v1/pots?kind=campaign")),
        on_both("Campaigns by deadline", reading("/v1/pots?kind=campaign&sort=ending")),
        on_both("One member's campaigns", reading("/v1/pots?owner=member7")),
        on_both("My gifts", reading("/v1/me/gifts")),
        on_both("A wallet's statement", reading("/v1/me/wallet/entries")),
        on_both("Search", lambda each: Request("/v1/pots", None, each.colletta.members, [f"q={q}" for q in SEARCHES])),
        on_both("Gifts of random campaigns", lambda each: _to_random_pots(each, None)),
        on_both("Gift to random campaigns", lambda each: _to_random_pots(each, gift)),
        on_both("New campaign", lambda each: Request("/v1/pots", campaign, each.colletta.members)),
    ]


def observe(bench: Bench) -> str:
    smaller, larger = bench.installations
    sentences = [
        f"Growth: with {larger.pot_count:,} pots and {larger.pot_count * GIFTS_PER_POT:,} entries, the server answered"
        f" {larger.start_seconds:.2f} s after its start: under {START_TARGET_SECONDS} s,"
        f" {verdict(larger.start_seconds < START_TARGET_SECONDS)}."
    ]
    for word in "verify", "export":
        (short, little), (long, much) = (
            cost_of(bench.binary, "ledger", word, "--data", each.folder) for each in (smaller, larger)
        )
        sentences.append(
            f"`ledger {word}` took {long:.1f} s and {much / 1e6:.0f} MB, against {short:.1f} s and"
            f" {little / 1e6:.0f} MB for 1/{GROWTH} of that: within {TIME_RATIO_TARGET}× and {MEMORY_RATIO_TARGET}×,"
            f" {verdict(long <= TIME_RATIO_TARGET * short and much <= MEMORY_RATIO_TARGET * little)}."
        )
    return " ".join(sentences)


def _listing(colletta: Colletta, path: str) -> str:
    require(colletta.server.get(path, colletta.members[0])["next"] is not None, f"{path} does not fill a page")
    return path


def _to_random_pots(installation: Installation, body: object) -> Request:
    pots = random.sample(installation.pots, min(len(installation.pots), 20_000))
    paths = [f"/v1/pots/{pot}/gifts" for pot in pots]
    return Request(paths[0], body, installation.colletta.members, paths=paths)
