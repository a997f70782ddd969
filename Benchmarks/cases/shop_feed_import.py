"""A shop's feed is imported while one member keeps reading and writing."""

from statistics import median

from harness.bench import Bench
from harness.report import verdict

MEMORY_TARGET_MEGABYTES = 200


def observe(bench: Bench) -> str:
    shop, run = bench.shop, bench.shop.feed_import
    megabytes = run.peak_memory_bytes / 1e6
    steps = len(run.percentages - {0, 100})
    return (
        f"Shop feed: {shop.feed_bytes / 1e6:.0f} MB with {len(shop.titles):,} products in {run.seconds:.0f} s."
        f" Peak memory {megabytes:.0f} MB: under {MEMORY_TARGET_MEGABYTES} MB,"
        f" {verdict(megabytes < MEMORY_TARGET_MEGABYTES)}. Progress seen at {steps} steps, {verdict(steps > 0)}."
        f" Meanwhile {len(run.read_milliseconds):,} campaign lists were answered in {_spread(run.read_milliseconds)},"
        f" and as many top-ups in {_spread(run.write_milliseconds)}."
    )


def _spread(milliseconds: list[float]) -> str:
    return f"a median of {median(milliseconds):.0f} ms and at most {max(milliseconds):.0f} ms"
