from collections.abc import Iterator

import pytest

from sdk.faults import FaultyProxy
from support.client import Client


@pytest.fixture
def member(sandbox) -> Client:
    """A new member of the file's sandbox, for what happens outside the app."""
    return sandbox.sign_up()


@pytest.fixture
def proxy(sandbox) -> Iterator[FaultyProxy]:
    with FaultyProxy(sandbox) as proxy:
        yield proxy
