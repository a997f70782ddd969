"""Writes docs/schema.sql: the tables as all the migrations together leave them."""

import argparse
import contextlib
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

TARGET = Path(__file__).resolve().parent.parent / "docs/schema.sql"
HEADER = """-- The present schema, in SQLite's spelling. `make generate` writes it from the migrations.
-- Times are milliseconds since 1970, days are YYYY-MM-DD, amounts are minor units, and truth is 0 or 1.
"""


def statements_of(binary: Path) -> list[tuple[str, str]]:
    """Each table of a new installation, followed by its indexes and triggers."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("COLLETTA_")}
    with tempfile.TemporaryDirectory() as folder:
        command = [str(binary), "serve", "--data", folder, "--port", "0", "--log-level", "error"]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            has_started = any("running at" in line for line in server.stdout or [])
            server.kill()
        if not has_started:
            sys.exit("The server did not start.")
        with contextlib.closing(sqlite3.connect(Path(folder) / "colletta.db")) as database:
            query = "SELECT type, sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY tbl_name, type <> 'table', name"
            return database.execute(query).fetchall()


def parts_of(columns: str) -> Iterator[str]:
    """Splits at the commas that no bracket encloses."""
    depth = 0
    start = 0
    for position, character in enumerate(columns):
        depth += (character == "(") - (character == ")")
        if character == "," and depth == 0:
            yield columns[start:position].strip()
            start = position + 1
    yield columns[start:].strip()


def spelt(kind: str, statement: str) -> str:
    line = re.sub(r"\s+", " ", statement)
    if kind != "table":
        return line + ";\n"
    head, _, rest = line.partition("(")
    columns, _, tail = rest.rpartition(")")
    return "\n" + head + "(\n    " + ",\n    ".join(parts_of(columns)) + "\n)" + tail + ";\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the server, such as .build/debug/colletta")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the file is stale")
    options = parser.parse_args()

    text = HEADER + "".join(spelt(kind, statement) for kind, statement in statements_of(options.binary.resolve()))
    if not options.check:
        TARGET.write_text(text)
    elif TARGET.read_text() != text:
        sys.exit("Run `make generate`. Stale: docs/schema.sql")


if __name__ == "__main__":
    main()
