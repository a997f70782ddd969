"""A card payment that is decided and on disk before the reply, beside PocketBase's create and under an import."""

from statistics import median

from harness.bank import Office
from harness.bench import Bench
from harness.cards import PAYMENTS_PER_CARD
from harness.comparison import Comparison
from harness.pocketbase import CREATE, CREATE_TITLE
from harness.process import progress
from harness.report import verdict
from harness.statements import as_camt, fictional_transfers

DEADLINE_SECONDS = 2


def compare(bench: Bench) -> Comparison:
    issuer, pocketbase = bench.issuer, bench.pocketbase
    return Comparison(
        title=f"Synced card decision, {issuer.card_count:,} cards, {issuer.card_count * PAYMENTS_PER_CARD:,} payments",
        run=lambda: issuer.ask(bench.load),
        peer_title=CREATE_TITLE,
        run_peer=lambda: bench.load.wrk(pocketbase, CREATE),
        target_ratio=1,
        target_p99_ratio=1,
    )


def observe(bench: Bench) -> str:
    colletta, line_count = bench.issuer.colletta, max(bench.campaign_count, 2)
    office = Office(colletta.server, colletta.sign_up_operator())
    transfers = fictional_transfers(line_count, office.pot_references())
    file = as_camt(transfers, office.bank_balance())
    progress(f"Deciding card payments while {line_count:,} lines are imported")
    times = bench.issuer.decision_seconds_during(lambda: office.book_new(file, transfers))
    return (
        f"Cards: while a statement of {line_count:,} lines was uploaded and booked, {len(times):,} decisions took a"
        f" median of {median(times) * 1000:.1f} ms and at most {max(times) * 1000:.0f} ms:"
        f" within the issuer's {DEADLINE_SECONDS} s, {verdict(max(times) < DEADLINE_SECONDS)}."
    )
