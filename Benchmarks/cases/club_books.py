"""A treasurer's searches, workbench, report and receipts, in a club with ten years of books."""

import random
import time
from dataclasses import replace
from urllib.parse import urlencode

from harness.bench import Bench
from harness.club import LINES, YEARS, Club, running_club
from harness.comparison import Comparison
from harness.load import Request
from harness.process import progress, require
from harness.report import verdict
from harness.yardstick import PAGE_SIZE, beside_campaign_list

TURNS = 200
COMMON_WORDS = ["donation", "membership", "rent", "youth team", "invoice", "müller", "maria"]
SLOWEST_REPORT = 1.5
MEMORY_TARGET_MEGABYTES = 200
RECEIPTS_TIMEOUT_SECONDS = 1800
# As often as the web app asks.
PROBE_INTERVAL_SECONDS = 1


def compare(bench: Bench) -> list[Comparison]:
    club = bench.club
    reads = {
        f"Search among {len(club.transfers):,} bank lines": _line_search(club),
        f"Search among {len(club.people):,} people": _people_search(club),
        f"Workbench with {2 * club.size.late_payers:,} waiting lines": _workbench(club),
    }
    comparisons = [beside_campaign_list(title, each, club.colletta, bench.load) for title, each in reads.items()]
    return [*comparisons, _report(bench, club)]


def observe(bench: Bench) -> str:
    club, count = bench.club, bench.club.size.givers_a_year
    path, server = f"/v1/office/receipt-years/{club.last_year}", club.colletta.server
    progress(f"Making {count:,} receipts")
    start, seen = time.monotonic(), list[int]()
    year = server.post(f"{path}/issue", {}, club.operator)
    while "done" in year:
        elapsed = time.monotonic() - start
        require(elapsed < RECEIPTS_TIMEOUT_SECONDS, f"the receipts stuck at {year['done']}")
        seen.append(year["done"])
        time.sleep(min(PROBE_INTERVAL_SECONDS, elapsed / 20))
        year = club.get(path)
    seconds, megabytes = time.monotonic() - start, server.peak_memory_bytes() / 1e6

    require(seen == sorted(seen), f"the progress went back: {seen}")
    require(year["issued"] == count and year["open"] == 0, f"{count} givers got these receipts: {year}")
    newest = club.get("/v1/office/donation-receipts?limit=1")["items"][0]
    require(newest["isReady"], "the last receipt has no PDF")
    steps = len(set(seen) - {0})
    return (
        f"Receipts: {count:,} made in {seconds:.1f} s. Peak memory {megabytes:.0f} MB: under"
        f" {MEMORY_TARGET_MEGABYTES} MB, {verdict(megabytes < MEMORY_TARGET_MEGABYTES)}."
        f" Progress seen to rise through {steps} steps, {verdict(steps > 1)}."
    )


def _line_search(club: Club) -> Request:
    generator = random.Random(1)
    payers = {transfer.account for transfer in club.transfers}
    rare = [person.last_name for person in club.people if person.account in payers and not person.has_common_name]
    texts = []
    for turn in range(TURNS):
        amount = abs(generator.choice(club.transfers).minor) / 100
        texts += [generator.choice(rare), COMMON_WORDS[turn % len(COMMON_WORDS)], f"{amount:.2f}"]
    return _search(club, LINES, texts)


def _people_search(club: Club) -> Request:
    texts = []
    for person in random.Random(1).choices(club.people, k=TURNS):
        texts += [person.name, person.last_name, person.last_name[:4], person.first_name, str(person.number)]
    return _search(club, "/v1/office/people", texts)


def _search(club: Club, path: str, texts: list[str]) -> Request:
    queries = [urlencode({"q": text, "limit": PAGE_SIZE}) for text in texts]
    for query in queries[:PAGE_SIZE]:
        require(bool(club.get(f"{path}?{query}")["items"]), f"{path}?{query} finds nothing")
    return Request(path, tokens=[club.operator], queries=queries)


def _workbench(club: Club) -> Request:
    page = f"{LINES}?waiting=true&suggests=true&limit={PAGE_SIZE}"
    lines = club.get(page)["items"]
    require(len(lines) == PAGE_SIZE, f"the workbench holds {len(lines)} lines instead of {PAGE_SIZE}")
    require(any(line["suggestions"] for line in lines), "the workbench suggests nothing")
    sure, expected = len(club.get("/v1/office/sure-bank-lines")["items"]), min(club.size.late_payers, 1000)
    # A name may be the start of another's, and is then not sure.
    require(0.9 * expected <= sure <= expected, f"{sure} suggestions are sure instead of {expected}")
    return Request(page, tokens=[club.operator])


def _report(bench: Bench, club: Club) -> Comparison:
    folder = bench.folder / "colletta-with-one-year"
    young = bench.servers.enter_context(running_club(bench.binary, folder, bench.few_campaigns, club.size, years=1))
    path = f"/v1/office/books/report?from={club.last_year}-01-01&through={club.last_year}-12-31"
    totals = [[each.get(path)[total]["minor"] for total in ("totalIncome", "totalSpending")] for each in (club, young)]
    require(totals[0] == totals[1] and all(totals[0]), f"the two reports' income and spending are {totals}")

    # With one client, the rate is the inverse of a report's time.
    load = replace(bench.load, connections=1)
    return Comparison(
        title=f"A year's report for one client, {YEARS} years stored",
        run=lambda: load.wrk(club.colletta.server, Request(path, tokens=[club.operator])),
        peer_title="Only that year stored",
        run_peer=lambda: load.wrk(young.colletta.server, Request(path, tokens=[young.operator])),
        target_ratio=1 / SLOWEST_REPORT,
    )
