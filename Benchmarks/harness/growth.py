"""Two installations, one ten times the other, multiplied in SQL from one that was filled through the API."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.colletta import MEMBER_COUNT, Colletta, euros, running_colletta, serving_colletta
from harness.content import fictional_campaigns
from harness.process import progress

GROWTH = 10
GIFTS_PER_POT = 5
GIFT_MINOR = 100
FUNDS_MINOR = 1_000_000_000


@dataclass(frozen=True)
class Installation:
    colletta: Colletta
    folder: Path
    pots: list[str]
    start_seconds: float

    @property
    def pot_count(self) -> int:
        return len(self.pots)

    def warm(self) -> None:
        """Reads the database into the page cache, which some virtual machines empty after a minute."""
        with (self.folder / "colletta.db").open("rb", buffering=0) as file:
            while file.read(1 << 20):
                pass


@contextmanager
def running_installations(binary: Path, folder: Path, pot_count: int) -> Iterator[tuple[Installation, Installation]]:
    with running_colletta(binary, folder, fictional_campaigns(max(pot_count // GROWTH, 10))) as seed:
        for member in seed.members:
            seed.server.post("/v1/sandbox/top-ups", {"amount": euros(FUNDS_MINOR)}, member)

    with ExitStack() as servers:

        def multiplied(times: int) -> Installation:
            copy = Path(shutil.copytree(folder, f"{folder}-times-{times}"))
            progress(f"Multiplying {folder.name} by {times}")
            pots = _multiply(copy / "colletta.db", times)
            # Otherwise the server's first commit would wait for all of that to reach the disk.
            os.sync()
            start = time.monotonic()
            # The case that uses these verifies their books itself, and times that.
            server, log = servers.enter_context(serving_colletta(binary, copy, verifies=False))
            return Installation(Colletta(server, seed.members, log), copy, pots, time.monotonic() - start)

        yield multiplied(GROWTH), multiplied(GROWTH * GROWTH)


def _multiply(database: Path, times: int) -> list[str]:
    """Copies each pot under older ids, then has the members give to all in turn. Returns the pots' ids."""
    with closing(sqlite3.connect(database)) as connection:
        columns = ", ".join(row[1] for row in connection.execute("PRAGMA table_info(pots)") if row[1] != "id")
        connection.executescript(
            f"""
            PRAGMA cache_size = -2000000;
            PRAGMA journal_mode = OFF;
            PRAGMA synchronous = OFF;
            PRAGMA temp_store = MEMORY;
            BEGIN;
            CREATE TEMP TABLE copies AS WITH RECURSIVE numbers (n) AS (
                SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {times - 1})
            SELECT printf('%03d', n) AS prefix FROM numbers;
            INSERT INTO pots (id, {columns}) SELECT prefix || substr(id, 4), {columns} FROM copies CROSS JOIN pots;
            INSERT INTO search_pieces
            SELECT pieces.kind, pieces.piece, prefix || substr(subject_id, 4)
            FROM (SELECT DISTINCT kind, piece FROM search_pieces WHERE kind = 'p') AS pieces CROSS JOIN copies
                CROSS JOIN search_pieces USING (kind, piece);
            {_GIVING}
            COMMIT;
            """
        )
        return [pot for (pot,) in connection.execute("SELECT id FROM pots")]


_RAISED = GIFTS_PER_POT * GIFT_MINOR
_GIVING = f"""
    CREATE TEMP TABLE givers (turn INTEGER PRIMARY KEY, id TEXT);
    INSERT INTO givers SELECT row_number() OVER (ORDER BY id) - 1, id FROM members;
    CREATE TEMP VIEW given AS
    SELECT printf('%026d', n) AS id, n, pot, givers.id AS giver, at
    FROM (
        SELECT (pots.rowid - 1) * {GIFTS_PER_POT} + key AS n, pots.id AS pot, created_at AS at
        FROM pots CROSS JOIN json_each('{list(range(GIFTS_PER_POT))}'))
    CROSS JOIN givers ON turn = n % {MEMBER_COUNT};

    INSERT INTO gifts (id, pot_id, giver_id, method, state, amount, refunded, is_anonymous, created_at, paid_at,
        position, rail)
    SELECT id, pot, giver, 'wallet', 'paid', {GIFT_MINOR}, 0, 0, at, at, id, 'wallet' FROM given;
    INSERT INTO journal (at, debit, credit, amount, currency, debit_balance, credit_balance, reason, subject, is_forced,
        day)
    SELECT at, 'wallet:' || giver, 'pot:' || pot, {GIFT_MINOR}, 'EUR',
        {FUNDS_MINOR} - {GIFT_MINOR} * (n / {MEMBER_COUNT} + 1), {GIFT_MINOR} * (n % {GIFTS_PER_POT} + 1),
        'gift', id, 0, date(at / 1000, 'unixepoch')
    FROM given;
    INSERT INTO pot_givers SELECT pot, giver, 0, 1 FROM given;
    INSERT INTO pot_days SELECT id, date('now'), {_RAISED} FROM pots;
    UPDATE pots SET raised = {_RAISED}, givers = {GIFTS_PER_POT}, gifts = {GIFTS_PER_POT}, largest = {GIFT_MINOR};
    INSERT INTO accounts SELECT 'pot:' || id, 'pot', 'EUR', raised, 0 FROM pots;

    INSERT INTO karma (member_id, given, given_openly, received, received_openly)
    SELECT giver_id, given, given, received, received FROM (
        SELECT giver_id, COUNT(*) * {GIFT_MINOR} AS given,
            (SELECT COUNT(*) * {_RAISED} FROM pots WHERE owner_id = giver_id) AS received
        FROM gifts WHERE giver_id IS NOT NULL GROUP BY giver_id);
    UPDATE accounts SET balance = balance - given FROM karma WHERE name = 'wallet:' || member_id;
"""
