"""An installation that has imported a shop's feed, and how it fared meanwhile."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.colletta import Colletta, running_colletta
from harness.content import Campaign
from harness.process import progress, require
from harness.products import fictional_titles, write_feed
from harness.server import HOST, free_port, serving
from harness.yardstick import CAMPAIGN_LIST

IMPORT_TIMEOUT_SECONDS = 900
PROBE_INTERVAL_SECONDS = 0.05


@dataclass(frozen=True)
class FeedImport:
    seconds: float
    peak_memory_bytes: int
    percentages: set[int]
    """Those that the operator saw while it ran."""
    read_milliseconds: list[float]
    write_milliseconds: list[float]


@dataclass(frozen=True)
class Shop:
    colletta: Colletta
    titles: list[str]
    feed_bytes: int
    feed_import: FeedImport


@contextmanager
def running_shop(binary: Path, folder: Path, campaigns: list[Campaign], product_count: int) -> Iterator[Shop]:
    titles, site, port = fictional_titles(product_count), folder.with_name("shop"), free_port()
    site.mkdir()
    write_feed(site / "feed.xml", titles)
    command = [sys.executable, "-m", "http.server", "--bind", HOST, "--directory", str(site), str(port)]
    with (
        serving(command, port, "/", site.with_suffix(".log")),
        running_colletta(binary, folder, campaigns, options=["--fetch-exceptions", f"{HOST}:{port}"]) as colletta,
    ):
        progress(f"Importing {product_count:,} products")
        feed_import = _import(colletta, f"http://{HOST}:{port}/feed.xml", product_count)
        yield Shop(colletta, titles, (site / "feed.xml").stat().st_size, feed_import)


def _import(colletta: Colletta, link: str, product_count: int) -> FeedImport:
    server, member, operator = colletta.server, colletta.members[0], colletta.sign_up_operator()
    percentages, reads, writes = set(), [], []
    start = time.monotonic()
    feed = server.post("/v1/office/feeds", {"link": link}, operator)
    while feed["isRefreshing"]:
        require(time.monotonic() - start < IMPORT_TIMEOUT_SECONDS, f"the import stuck at {feed['percentDone']}%")
        percentages.add(feed["percentDone"])
        before_read = time.monotonic()
        server.get(CAMPAIGN_LIST, member)
        before_write = time.monotonic()
        server.post("/v1/sandbox/top-ups", {"amount": {"minor": 1, "currency": "EUR"}}, member)
        reads.append((before_write - before_read) * 1000)
        writes.append((time.monotonic() - before_write) * 1000)
        time.sleep(PROBE_INTERVAL_SECONDS)
        [feed] = server.get("/v1/office/feeds", operator)["items"]
    require(feed["products"] == product_count, f"the import did not bring {product_count} products: {feed}")
    return FeedImport(time.monotonic() - start, server.peak_memory_bytes(), percentages, reads, writes)
