"""Where one installation keeps its data."""

import json
import os
import secrets
import shutil
import sqlite3
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from urllib.parse import urlsplit

import pytest

POSTGRES = os.environ.get("COLLETTA_TEST_POSTGRES", "")


def available(database: str) -> str:
    """Skips the test if that database is missing, which under `make test` it never is."""
    if database == "postgres" and not POSTGRES:
        pytest.skip("PostgreSQL is missing: run the tests through scripts/with-postgres.")
    return database


class Data:
    """A data folder, with SQLite in it or a fresh PostgreSQL database beside it."""

    def __init__(self, folder: Path, database: str = "sqlite", *, postgres: str = POSTGRES):
        self.folder = folder
        self._postgres = postgres
        self.postgres_url = _create_database(postgres) if database == "postgres" else None
        # For a bucket, or a key that is not in the folder.
        self.further_options: list[str] = []
        self._kept_connection: sqlite3.Connection | None = None

    def copy(self, folder: Path) -> "Data":
        """No server may be running on it."""
        copy = Data(folder)
        shutil.copytree(self.folder, folder)
        if self.postgres_url:
            copy._postgres = self._postgres
            options = f"TEMPLATE {_name_in(self.postgres_url)} STRATEGY FILE_COPY"
            copy.postgres_url = _create_database(self._postgres, options)
        return copy

    @property
    def database_options(self) -> list[str]:
        return ["--data", str(self.folder), *(["--database", self.postgres_url] if self.postgres_url else [])]

    @property
    def options(self) -> list[str]:
        return [*self.database_options, *self.further_options]

    def drop_database(self) -> None:
        if self.postgres_url:
            _psql(self._postgres, f"DROP DATABASE {_name_in(self.postgres_url)} WITH (FORCE)")

    def sql(self, statement: str) -> list[str]:
        """Runs one statement behind the server's back, and returns its rows with `|` between the columns."""
        if self.postgres_url:
            return _psql(self.postgres_url, statement)
        with nullcontext(self._kept_connection) if self._kept_connection else self._connected() as connection:
            return ["|".join(map(str, row)) for row in connection.execute(statement)]

    @contextmanager
    def kept_open(self) -> Iterator[None]:
        """For thousands of statements on SQLite, where each new connection would first read the whole schema."""
        with self._connected() as self._kept_connection:
            try:
                yield
            finally:
                self._kept_connection = None

    def _connected(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(self.folder / "colletta.db", timeout=30, isolation_level=None))

    def tables(self) -> list[str]:
        if self.postgres_url:
            return self.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        if not (self.folder / "colletta.db").exists():
            return []
        return self.sql("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")

    def rows(self) -> dict[str, list[str]]:
        """Every row of every table, spelled alike for both databases."""
        rows: dict[str, list[dict]] = {table: [] for table in self.tables()}
        if self.postgres_url:
            everything = " UNION ALL ".join(f"SELECT json_build_array('{table}', t) FROM {table} t" for table in rows)
            for table, row in map(json.loads, self.sql(everything)):
                rows[table].append(row)
        else:
            with closing(sqlite3.connect(self.folder / "colletta.db")) as connection:
                connection.row_factory = sqlite3.Row
                rows = {table: list(map(dict, connection.execute(f"SELECT * FROM {table}"))) for table in rows}
        spell = json.JSONEncoder(sort_keys=True, default=lambda blob: f"\\x{blob.hex()}").encode
        return {table: sorted(map(spell, each)) for table, each in rows.items()}


def _create_database(postgres: str, options: str = "") -> str:
    name = f"colletta_{secrets.token_hex(6)}"
    _psql(postgres, f"CREATE DATABASE {name} {options}")
    return urlsplit(postgres)._replace(path=f"/{name}").geturl()


def _name_in(url: str) -> str:
    return urlsplit(url).path[1:]


def _psql(url: str, statement: str) -> list[str]:
    options = ["--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--command", statement]
    return subprocess.run(["psql", url, *options], check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
