"""Measuring a read beside the campaign list of the same server."""

from harness.colletta import Colletta
from harness.comparison import Comparison
from harness.load import Load, Request, Round
from harness.process import require

PAGE_SIZE = 30
CAMPAIGN_LIST = f"/v1/pots?kind=campaign&limit={PAGE_SIZE}"


def beside_campaign_list(title: str, request: Request, colletta: Colletta, load: Load) -> Comparison:
    def run_list() -> Round:
        # This waits behind what the other round left unanswered, which would otherwise count in the list's p99.
        count = len(colletta.server.get(CAMPAIGN_LIST, request.tokens[0])["items"])
        require(count == PAGE_SIZE, f"a page holds {count} campaigns instead of {PAGE_SIZE}")
        return load.wrk(colletta.server, Request(CAMPAIGN_LIST, tokens=request.tokens))

    return Comparison(
        title=title,
        run=lambda: load.wrk(colletta.server, request),
        peer_title="Campaign list, same server",
        run_peer=run_list,
        target_p99_ratio=3,
    )
