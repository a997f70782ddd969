"""Where one installation keeps its data."""

import os
import secrets
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

POSTGRES = os.environ.get("COLLETTA_TEST_POSTGRES", "")


class Data:
    """A data folder, with SQLite in it or a fresh PostgreSQL database beside it."""

    def __init__(self, folder: Path, database: str = "sqlite"):
        self.folder = folder
        self.postgres_url = _create_database() if database == "postgres" else None

    @property
    def options(self) -> list[str]:
        return ["--data", str(self.folder), *(["--database", self.postgres_url] if self.postgres_url else [])]

    def sql(self, statement: str) -> list[str]:
        """Runs one statement behind the server's back, and returns its rows with `|` between the columns."""
        if self.postgres_url:
            return _psql(self.postgres_url, statement)
        with closing(sqlite3.connect(self.folder / "colletta.db", timeout=30, isolation_level=None)) as connection:
            return ["|".join(map(str, row)) for row in connection.execute(statement)]


def _create_database() -> str:
    name = f"colletta_{secrets.token_hex(6)}"
    _psql(POSTGRES, f"CREATE DATABASE {name}")
    return urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()


def _psql(url: str, statement: str) -> list[str]:
    options = ["--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--command", statement]
    return subprocess.run(["psql", url, *options], check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
