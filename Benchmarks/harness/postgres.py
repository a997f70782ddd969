"""Databases in the throw-away PostgreSQL that scripts/with-postgres provides."""

import os
import secrets
from urllib.parse import urlsplit

from harness.process import output_of, require


def create_database() -> str:
    """Returns the URL of a new, empty database."""
    url = os.environ.get("COLLETTA_TEST_POSTGRES", "")
    require(bool(url), "there is no PostgreSQL: run under scripts/with-postgres")
    name = f"bench_{secrets.token_hex(4)}"
    output_of("createdb", "--maintenance-db", url, name)
    return urlsplit(url)._replace(path=f"/{name}").geturl()


def create_pgbench_database(scale: int) -> str:
    url = create_database()
    output_of("pgbench", "--initialize", f"--scale={scale}", url)
    return url
