"""Statements that invite comparing everything with everything, each beside one a tenth its size."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from harness.bank import GROWTH, TIME_RATIO_TARGET, Booking, Office, running_office
from harness.bench import Bench
from harness.process import progress, require
from harness.report import verdict
from harness.statements import (
    FEWEST_TRANSFERS,
    FIRST_DAY,
    ROLES,
    SUPPLIER,
    Transfer,
    as_camt,
    as_wide_csv,
    as_zipped_notifications,
    donor,
    fictional_transfers,
)

FEW_COLUMNS = 20


def observe(bench: Bench) -> str:
    """With 100,000 campaigns, that is 1,000 files, 3,000 debits, and 200 columns of 300 rows."""
    few = max(bench.campaign_count // 1000, FEWEST_TRANSFERS)
    rows = 3 * few
    return " ".join(
        [
            _compared(bench, "camt.054 files in a ZIP", few, _book_notifications),
            _compared(bench, "debits against as many batched refunds", 3 * few, _book_debits),
            _compared(
                bench, f"CSV columns of {rows:,} rows", FEW_COLUMNS, lambda office, size: _book_csv(office, rows, size)
            ),
        ]
    )


def _compared(bench: Bench, things: str, few: int, book: Callable[[Office, int], Booking]) -> str:
    def measure(size: int) -> Booking:
        with running_office(bench.binary, bench.folder / f"colletta-with-{size}-{things.split()[0]}s", 1) as office:
            progress(f"Importing {size:,} {things}")
            return book(office, size)

    small, large = measure(few), measure(GROWTH * few)
    preview_ratio, ratio = large.preview_seconds / small.preview_seconds, large.seconds / small.seconds
    return (
        f"{GROWTH * few:,} {things}: previewed in {large.preview_seconds:.2f} s and booked in {large.seconds:.2f} s."
        f" That is {preview_ratio:.1f}× and {ratio:.1f}× the time for {few:,}: within {TIME_RATIO_TARGET}×,"
        f" {verdict(max(preview_ratio, ratio) <= TIME_RATIO_TARGET)}."
    )


def _book_notifications(office: Office, file_count: int) -> Booking:
    """All are of one day, so that any of them could repeat any other."""
    transfers = [replace(each, day=FIRST_DAY) for each in fictional_transfers(file_count, office.pot_references())]
    return office.book_new(as_zipped_notifications(transfers), transfers)


def _book_csv(office: Office, row_count: int, column_count: int) -> Booking:
    transfers = fictional_transfers(row_count, office.pot_references())
    layout = {"columns": ROLES + ["ignored"] * (column_count - len(ROLES))}
    return office.book_new(as_wide_csv(transfers, office.bank_balance(), column_count), transfers, layout)


def _book_debits(office: Office, count: int) -> Booking:
    """Every other debit settles a refund. The rest quote nothing, so every open batch must be ruled out for them."""

    def debit(number: int, refund: Any) -> Transfer:
        if number % 2:
            return Transfer(today, -(100 + number % 400), *SUPPLIER, "Paper and stamps", "unmatched")
        minor = refund["amount"]["minor"]
        return Transfer(today, -minor, refund["name"], refund["iban"], refund["reference"], "payout")

    refunds, today = _batched_refunds(office, count), date.today()
    debits = [debit(number, refund) for number, refund in enumerate(refunds)]
    return office.book_new(as_camt(debits, office.bank_balance()), debits)


def _batched_refunds(office: Office, count: int) -> list[Any]:
    server, operator, yesterday = office.server, office.operator, date.today() - timedelta(days=1)
    [pot], [reference] = server.get("/v1/pots")["items"], office.pot_references()
    gifts = [Transfer(yesterday, 1000 + number, *donor(number), reference, "gift") for number in range(count)]
    office.book_new(as_camt(gifts, office.bank_balance()), gifts)
    for gift in _every_item(office, f"/v1/pots/{pot['id']}/gifts?limit=100"):
        server.post(f"/v1/gifts/{gift['id']}/refunds", {}, operator)
    batched = 0
    while batched < count:
        batched += server.post("/v1/office/payout-batches", {}, operator)["count"]
    refunds = _every_item(office, "/v1/office/payouts?limit=100&state=batched")
    require(len(refunds) == count, f"{len(refunds)} refunds are in batches, not {count}")
    return refunds


def _every_item(office: Office, path: str) -> list[Any]:
    page = office.server.get(path, office.operator)
    items: list[Any] = page["items"]
    while page["next"]:
        page = office.server.get(f"{path}&cursor={page['next']}", office.operator)
        items += page["items"]
    return items
