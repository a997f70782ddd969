from collections.abc import Iterator

import pytest

from sdk.faults import FaultyProxy
from sdk.javascript import in_plugin, plugin_origin
from support.client import Client


@pytest.fixture
def member(sandbox) -> Client:
    """A new member of the file's sandbox, for what happens outside the app."""
    return sandbox.sign_up()


@pytest.fixture
def proxy(sandbox) -> Iterator[FaultyProxy]:
    with FaultyProxy(sandbox) as proxy:
        yield proxy


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    with plugin_origin(tmp_path_factory.mktemp("plugin")) as origin:
        yield origin


@pytest.fixture(scope="module")
def plugin(origin):
    with in_plugin(origin) as plugin:
        yield plugin
