"""A gift that is on disk before the reply, beside a record that PocketBase does not sync."""

from harness.bench import Bench
from harness.busy_campaign import GIFT_MINOR, BusyCampaign
from harness.comparison import Comparison
from harness.load import Request


def compare(bench: Bench) -> Comparison:
    campaign, pocketbase = BusyCampaign(bench.colletta, bench.load), bench.pocketbase
    record = {"campaign": "campaign0000000", "giver": "member0", "amount": GIFT_MINOR, "method": "wallet"}
    return Comparison(
        title="Synced wallet gift, SQLite",
        run=campaign.give,
        peer_title="PocketBase create, unsynced",
        run_peer=lambda: bench.load.wrk(pocketbase, Request("/api/collections/gifts/records", body=record)),
        target_ratio=1,
    )
