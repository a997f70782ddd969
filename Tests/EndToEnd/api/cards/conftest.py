from collections.abc import Callable, Iterator
from contextlib import ExitStack

import pytest

from support.stripe_fund import Fund
from support.stripe_stand_in import StripeStandIn, options_for


@pytest.fixture
def start_fund(start_server) -> Iterator[Callable[..., Fund]]:
    with ExitStack() as stand_ins:

        def start(currency: str = "EUR", database: str = "sqlite") -> Fund:
            stripe = stand_ins.enter_context(StripeStandIn(currency))
            return Fund(start_server(*options_for(stripe.url), sandbox=False, database=database), stripe)

        yield start


@pytest.fixture
def fund(start_fund) -> Fund:
    return start_fund()


@pytest.fixture
def stripe(fund) -> StripeStandIn:
    return fund.stripe


@pytest.fixture
def pot(fund) -> dict:
    return fund.start_pot()
