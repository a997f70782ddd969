"""The first page of campaigns. Colletta checks a token and what its owner may see; PocketBase lists for anyone."""

from harness.bench import Bench
from harness.comparison import Comparison
from harness.load import Request
from harness.pocketbase import LIST, LIST_TITLE
from harness.process import require

PAGE_SIZE = 30


def compare(bench: Bench) -> Comparison:
    colletta, pocketbase = bench.colletta, bench.pocketbase
    token = colletta.members[0]
    page = f"/v1/pots?kind=campaign&limit={PAGE_SIZE}"

    for reply in colletta.server.get(page, token), pocketbase.get(LIST.path):
        count = len(reply["items"])
        require(count == PAGE_SIZE, f"a page holds {count} campaigns instead of {PAGE_SIZE}")

    return Comparison(
        title=f"Signed-in page of {PAGE_SIZE} campaigns",
        run=lambda: bench.load.wrk(colletta.server, Request(page, tokens=[token])),
        peer_title=LIST_TITLE,
        run_peer=lambda: bench.load.wrk(pocketbase, LIST),
        target_ratio=5,
        target_p99_ratio=1,
    )
