"""A new installation that books statements, and how long they take."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.colletta import running_colletta
from harness.content import fictional_campaigns
from harness.process import progress, require
from harness.server import Server
from harness.statements import Export, Transfer, fictional_transfers

STATEMENTS = "/v1/office/statements"
POT_COUNT = 97
IMPORT_TIMEOUT_SECONDS = 1800
PROBE_INTERVAL_SECONDS = 0.1
GROWTH = 10
# Linear, with room for noise and for indexes that grow deeper.
TIME_RATIO_TARGET = 15


@dataclass(frozen=True)
class Booking:
    seconds: float
    """From the start of the upload until the last line is booked."""
    preview_seconds: float
    """Until the server has read the file and says what it would book."""
    progress_steps: int


@dataclass(frozen=True)
class StatementImport:
    line_count: int
    file_bytes: int
    first: Booking
    repeat: Booking
    peak_memory_bytes: int


@dataclass(frozen=True)
class Office:
    server: Server
    operator: str
    """The bearer token."""

    def pot_references(self) -> list[str]:
        pots = self.server.get(f"/v1/pots?limit={POT_COUNT}")["items"]
        return [self.server.get(f"/v1/pots/{pot['id']}/bank-transfer")["reference"] for pot in pots]

    def bank_balance(self) -> int:
        return int(self.server.get("/v1/office/books", self.operator)["bank"]["minor"])

    def book_new(self, file: bytes, transfers: Sequence[Transfer], layout: object = None) -> Booking:
        """The layout answers a table's question, if one is asked."""
        closing = self.bank_balance() + sum(transfer.minor for transfer in transfers)
        return self._book(file, Counter(transfer.verdict for transfer in transfers), closing, layout)

    def book_again(self, file: bytes, line_count: int) -> Booking:
        return self._book(file, {"alreadyBooked": line_count}, self.bank_balance())

    def _book(self, file: bytes, expected_verdicts: dict[str, int], closing: int, layout: object = None) -> Booking:
        start, lines_done = time.monotonic(), set()
        statement = self.server.upload(STATEMENTS, file, self.operator)
        path = f"{STATEMENTS}/{statement['id']}"
        if statement["state"] == "unclear" and layout:
            statement = self.server.put(f"{path}/layout", {"layout": layout}, self.operator)
        preview_seconds = time.monotonic() - start
        require(statement["state"] == "preview", f"the upload is {statement['state']}: {str(statement)[:1000]}")
        statement = self.server.post(f"{path}/confirmation", {}, self.operator)
        while statement["state"] != "booked":
            elapsed = time.monotonic() - start
            require(elapsed < IMPORT_TIMEOUT_SECONDS, f"the import stuck at {statement['linesDone']}")
            lines_done.add(statement["linesDone"])
            # A whole interval would be much of a short import's time, and would flatter a ratio to it.
            time.sleep(min(PROBE_INTERVAL_SECONDS, elapsed / 20))
            statement = self.server.get(path, self.operator)
        seconds = time.monotonic() - start
        verdicts = {tally["verdict"]: tally["count"] for tally in statement["tallies"]}
        require(verdicts == expected_verdicts, f"the import gave {verdicts}, not {dict(expected_verdicts)}")
        require(self.bank_balance() == closing, f"the bank's balance in the books is not {closing}")
        return Booking(seconds, preview_seconds, len(lines_done - {0, statement["lineCount"]}))


@contextmanager
def running_office(binary: Path, folder: Path, pot_count: int = POT_COUNT) -> Iterator[Office]:
    with running_colletta(binary, folder, fictional_campaigns(pot_count)) as colletta:
        yield Office(colletta.server, colletta.sign_up_operator())


def import_twice(binary: Path, folder: Path, line_count: int, export: Export) -> StatementImport:
    with running_office(binary, folder) as office:
        transfers = fictional_transfers(line_count, office.pot_references())
        file = export(transfers, office.bank_balance())
        progress(f"Importing {line_count:,} lines twice")
        first, repeat = office.book_new(file, transfers), office.book_again(file, line_count)
        return StatementImport(line_count, len(file), first, repeat, office.server.peak_memory_bytes())
