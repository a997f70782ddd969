from collections.abc import Iterator

import pytest

from support.cards import ISSUER_OPTIONS, Club
from support.client import Client
from support.made_card import MakingFund, making_fund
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


@pytest.fixture(scope="package")
def shared_live_fund(tmp_path_factory) -> Iterator[MakingFund]:
    with making_fund(tmp_path_factory.mktemp("making"), sandbox=False) as fund:
        yield fund


@pytest.fixture(scope="package")
def shared_play_fund(tmp_path_factory) -> Iterator[MakingFund]:
    with making_fund(tmp_path_factory.mktemp("making")) as fund:
        yield fund


def left_in_order(fund: MakingFund) -> Iterator[MakingFund]:
    yield fund
    fund.stripe.behave()
    fund.retry_jobs()
    assert fund.stripe.mistakes == []
    assert fund.failing_jobs() == []


@pytest.fixture
def live(shared_live_fund) -> Iterator[MakingFund]:
    """A live installation that makes cards at the Stripe stand-in."""
    yield from left_in_order(shared_live_fund)


@pytest.fixture
def play(shared_play_fund) -> Iterator[MakingFund]:
    """The same as a sandbox, where wallets can be filled and no card waits for an operator."""
    yield from left_in_order(shared_play_fund)
