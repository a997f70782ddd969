"""A gift on PostgreSQL, beside pgbench at scale 1, whose transactions also all change one row."""

from harness.bench import Bench
from harness.busy_campaign import BusyCampaign
from harness.comparison import Comparison
from harness.postgres import create_pgbench_database


def compare(bench: Bench) -> Comparison:
    campaign = BusyCampaign(bench.colletta_on_postgres, bench.load)
    database = create_pgbench_database(scale=1)
    return Comparison(
        title="Synced wallet gift, PostgreSQL",
        run=campaign.give,
        peer_title="pgbench tpcb-like, scale 1",
        run_peer=lambda: bench.load.pgbench(database),
        target_ratio=1,
        target_p99_ratio=1,
    )
