"""A new installation that books one long statement and is then given it again."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.colletta import running_colletta
from harness.content import fictional_campaigns
from harness.process import progress, require
from harness.server import Server
from harness.statements import Transfer, fictional_transfers

STATEMENTS = "/v1/office/statements"
POT_COUNT = 97
IMPORT_TIMEOUT_SECONDS = 1800
PROBE_INTERVAL_SECONDS = 0.1


@dataclass(frozen=True)
class Booking:
    seconds: float
    """From the start of the upload until the last line is booked."""
    progress_steps: int


@dataclass(frozen=True)
class StatementImport:
    line_count: int
    file_bytes: int
    first: Booking
    repeat: Booking
    peak_memory_bytes: int


def import_twice(
    binary: Path, folder: Path, line_count: int, export: Callable[[Sequence[Transfer]], bytes]
) -> StatementImport:
    with running_colletta(binary, folder, fictional_campaigns(POT_COUNT)) as colletta:
        server, operator = colletta.server, colletta.sign_up_operator()
        file = export(fictional_transfers(line_count, pot_references(server)))
        progress(f"Importing {line_count:,} lines twice")
        first = book_new(server, operator, file, line_count)
        repeat = _book(server, operator, file, {"alreadyBooked": line_count})
        return StatementImport(line_count, len(file), first, repeat, server.peak_memory_bytes())


def pot_references(server: Server) -> list[str]:
    pots = server.get(f"/v1/pots?limit={POT_COUNT}")["items"]
    return [server.get(f"/v1/pots/{pot['id']}/bank-transfer")["reference"] for pot in pots]


def book_new(server: Server, operator: str, file: bytes, line_count: int) -> Booking:
    unmatched = len(range(0, line_count, 10))
    return _book(server, operator, file, {"gift": line_count - unmatched, "unmatched": unmatched})


def _book(server: Server, operator: str, file: bytes, expected_verdicts: dict[str, int]) -> Booking:
    start, lines_done = time.monotonic(), set()
    path = f"{STATEMENTS}/{server.upload(STATEMENTS, file, operator)['id']}"
    statement = server.post(f"{path}/confirmation", {}, operator)
    while statement["state"] != "booked":
        require(time.monotonic() - start < IMPORT_TIMEOUT_SECONDS, f"the import stuck at {statement['linesDone']}")
        lines_done.add(statement["linesDone"])
        time.sleep(PROBE_INTERVAL_SECONDS)
        statement = server.get(path, operator)
    verdicts = {tally["verdict"]: tally["count"] for tally in statement["tallies"]}
    require(verdicts == expected_verdicts, f"the import gave {verdicts}, not {expected_verdicts}")
    return Booking(time.monotonic() - start, len(lines_done - {0, statement["lineCount"]}))
