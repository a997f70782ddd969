from collections.abc import Iterator

import pytest

from support.cards import ISSUER_OPTIONS, Club
from support.client import Client
from support.server import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory) -> Iterator[Server]:
    """A sandbox that takes the signed webhook."""
    with Server(tmp_path_factory.mktemp("issuing"), *ISSUER_OPTIONS) as server:
        yield server


@pytest.fixture(scope="module")
def server_on_each_database(tmp_path_factory, database) -> Iterator[Server]:
    with Server(tmp_path_factory.mktemp("issuing"), *ISSUER_OPTIONS, database=database) as server:
        yield server


@pytest.fixture(scope="module")
def member(server) -> Client:
    """With more money than a file's tests spend."""
    member = server.sign_up()
    member.top_up(1_000_000)
    return member


@pytest.fixture
def club(server) -> Club:
    return Club(server)
