from collections.abc import Iterator

import pytest

from support.connections import addresses
from support.fio import Fio
from support.stripe_stand_in import StripeStandIn


@pytest.fixture
def stripe() -> Iterator[StripeStandIn]:
    with StripeStandIn() as stripe:
        yield stripe
    assert stripe.mistakes == []


@pytest.fixture
def fio() -> Iterator[Fio]:
    with Fio("EUR") as fio:
        yield fio


@pytest.fixture
def options(stripe, fio, mail_server) -> list[str]:
    return addresses(stripe, fio, mail_server)
