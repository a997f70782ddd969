from collections.abc import Iterator

import pytest

from api.payouts.fund import Fund


@pytest.fixture
def fund(start_server, database) -> Iterator[Fund]:
    fund = Fund(start_server("--requests-per-minute", "100000", sandbox=False, database=database))
    yield fund
    fund.server.verify_books()


@pytest.fixture
def sandbox_fund(start_server, database) -> Iterator[Fund]:
    fund = Fund(start_server(database=database))
    yield fund
    fund.server.verify_books()
