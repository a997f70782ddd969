"""Measuring a read beside the campaign list of the same server."""

from harness.colletta import Colletta
from harness.comparison import Comparison
from harness.load import Load, Request
from harness.process import require

PAGE_SIZE = 30
CAMPAIGN_LIST = f"/v1/pots?kind=campaign&limit={PAGE_SIZE}"


def beside_campaign_list(title: str, request: Request, colletta: Colletta, load: Load) -> Comparison:
    count = len(colletta.server.get(CAMPAIGN_LIST, request.tokens[0])["items"])
    require(count == PAGE_SIZE, f"a page holds {count} campaigns instead of {PAGE_SIZE}")
    return Comparison(
        title=title,
        run=lambda: load.wrk(colletta.server, request),
        peer_title="Campaign list, same server",
        run_peer=lambda: load.wrk(colletta.server, Request(CAMPAIGN_LIST, tokens=request.tokens)),
        target_p99_ratio=3,
    )
