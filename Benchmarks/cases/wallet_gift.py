"""A gift that is on disk before the reply, beside a record that PocketBase does not sync."""

from harness.bench import Bench
from harness.busy_campaign import BusyCampaign
from harness.comparison import Comparison
from harness.pocketbase import CREATE, CREATE_TITLE


def compare(bench: Bench) -> Comparison:
    campaign, pocketbase = BusyCampaign(bench.colletta, bench.load), bench.pocketbase
    return Comparison(
        title="Synced wallet gift, SQLite",
        run=campaign.give,
        peer_title=CREATE_TITLE,
        run_peer=lambda: bench.load.wrk(pocketbase, CREATE),
        target_ratio=1.5,
        target_p99_ratio=1,
    )
