"""Fixtures for tests that see Colletta only from outside: its command line, its port and its mail."""

import fcntl
import gc
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack

import pytest

pytest.register_assert_rewrite(
    "support", "api.issuing.budgets", "api.payouts.fund", "browser.visitor", "browser.steps", "browser.tours"
)

from support.data import Data, available  # noqa: E402
from support.server import Server  # noqa: E402


def pytest_collection_finish():
    """What is loaded by now stays, so the garbage collector need not go through it again and again."""
    gc.freeze()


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


@pytest.fixture(scope="session")
def demo_data(tmp_path_factory) -> Data:
    """The demo, to be copied. It takes long to fill, so the first worker that needs it does that for all."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with (shared / "demo.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "filled-demo").exists():
            with Server(tmp_path_factory.mktemp("demo"), "--demo") as server:
                server.stop()
            server.data.folder.rename(shared / "filled-demo")
    return Data(shared / "filled-demo")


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
