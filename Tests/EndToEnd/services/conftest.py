import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from api.stand_in import StandIn
from services import keys, seaweed
from services.fund import Fund, bitcoin_options, set_price
from services.node import PROGRAM, Node
from support.waiting import wait_for


@pytest.fixture(scope="session")
def funded_chain(tmp_path_factory) -> Path:
    if not PROGRAM.exists():
        pytest.fail("The Bitcoin node is missing: run these tests with make test-services.")
    with Node(tmp_path_factory.mktemp("chain")) as node:
        node.fund_giver()
        node.stop()
    return node.folder


@pytest.fixture
def node(funded_chain, tmp_path) -> Iterator[Node]:
    with Node(shutil.copytree(funded_chain, tmp_path / "node")) as node:
        yield node


@pytest.fixture
def prices() -> Iterator[StandIn]:
    with StandIn() as prices:
        set_price(prices, "50000.00")
        yield prices


@pytest.fixture
def start_fund(node, prices, start_server) -> Iterator[Callable[..., Fund]]:
    """A sandbox, or a live installation if a currency is named. Its books are verified after the test."""
    funds = []

    def start(key: str = keys.TPUB, currency: str | None = None, **settings) -> Fund:
        options = [*bitcoin_options(node.url, prices, key), "--log-level", "debug"]
        server = start_server(*options, sandbox=not currency, **settings)
        if currency:
            server.set_up(currency)
        funds.append(fund := Fund(server, currency or "EUR"))
        if not currency:
            wait_for("the first poll", lambda: fund.provider().get("checkedAt") or fund.provider().get("error"))
        return fund

    yield start
    for fund in funds:
        fund.server.verify_books()


@pytest.fixture
def fund(start_fund) -> Fund:
    return start_fund()


@pytest.fixture(scope="session")
def store(tmp_path_factory) -> Iterator[seaweed.Seaweed]:
    if not seaweed.PROGRAM.exists():
        pytest.fail("SeaweedFS is missing: run these tests with make test-services.")
    with seaweed.Seaweed(tmp_path_factory.mktemp("store")) as store:
        yield store
