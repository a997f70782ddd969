"""PocketBase, set up to be at its fastest: no request log, rate limits or access rules, and an index to sort by."""

import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path

from harness.colletta import MEMBER_COUNT
from harness.content import Campaign
from harness.load import Request
from harness.process import output_of, progress
from harness.server import HOST, Server, free_port, serving

BINARY = Path(sys.executable).with_name("pocketbase")
MIGRATIONS = Path(__file__).with_name("pocketbase_migrations")
LIST_TITLE = "PocketBase list, as a guest"
LIST = Request("/api/collections/campaigns/records?perPage=30&sort=-created&skipTotal=1")
CREATE_TITLE = "PocketBase create, unsynced"
CREATE = Request(
    "/api/collections/gifts/records",
    body={"campaign": "campaign0000000", "giver": "member0", "amount": 100, "method": "wallet"},
)


@contextmanager
def running_pocketbase(folder: Path, campaigns: list[Campaign]) -> Iterator[Server]:
    progress(f"Filling {folder.name} with {len(campaigns):,} campaigns")
    storage = ["--dir", str(folder), "--migrationsDir", str(MIGRATIONS), "--automigrate=false"]
    output_of(BINARY, "migrate", "up", *storage)
    # Without a superuser, PocketBase opens its installer in a browser.
    output_of(BINARY, "superuser", "create", "admin@example.org", secrets.token_hex(), *storage)
    _fill(folder / "data.db", campaigns)
    port = free_port()
    command = [str(BINARY), "serve", "--http", f"{HOST}:{port}", *storage]
    with serving(command, port, "/api/health", folder.with_suffix(".log")) as server:
        yield server


def _fill(database: Path, campaigns: list[Campaign]) -> None:
    """Writes the rows directly, which takes a second where the API would take a minute."""
    rows = (
        asdict(campaign) | {"number": number, "owner": f"member{number % MEMBER_COUNT}"}
        for number, campaign in enumerate(campaigns)
    )
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany(
            """
            INSERT INTO campaigns (id, kind, title, description, goal, currency, state, visibility, owner, created)
            VALUES (printf('campaign%07d', :number), 'campaign', :title, :description, :goal_minor, 'EUR', 'open',
                    'public', :owner, strftime('%Y-%m-%d %H:%M:%fZ', '2026-01-01', :number || ' seconds'))
            """,
            rows,
        )
