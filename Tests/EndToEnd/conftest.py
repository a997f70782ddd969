"""Fixtures for tests that see Colletta only from outside: its command line, its port and its mail."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack

import pytest

pytest.register_assert_rewrite(
    "support", "api.issuing.budgets", "api.payouts.fund", "browser.visitor", "browser.steps", "browser.tours"
)

from support.data import available  # noqa: E402
from support.server import Server  # noqa: E402


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def database(request) -> str:
    """Runs a test once on each database. Pass it to `Server` or `start_server`."""
    return available(request.param)


@pytest.fixture
def start_server(tmp_path_factory) -> Iterator[Callable[..., Server]]:
    """Starts servers that last for one test. It takes the arguments of `Server`, less the folder."""
    with ExitStack() as servers:
        yield lambda *options, **settings: servers.enter_context(
            Server(tmp_path_factory.mktemp("server"), *options, **settings)
        )


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory) -> Iterator[Server]:
    """A sandbox on SQLite that a file's tests share."""
    with Server(tmp_path_factory.mktemp("sandbox")) as server:
        yield server


@pytest.fixture(scope="module")
def sandbox_on_each_database(tmp_path_factory, database) -> Iterator[Server]:
    """As `sandbox`, for tests that run once on each database."""
    with Server(tmp_path_factory.mktemp("sandbox"), database=database) as server:
        yield server
