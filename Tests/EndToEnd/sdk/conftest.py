from collections.abc import Iterator
from pathlib import Path

import pytest

from sdk.cordova import InPlugin, assembled, serving
from sdk.faults import FaultyProxy
from support.chromium import launched_chromium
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
def plugin_folder(tmp_path_factory) -> Path:
    return assembled(tmp_path_factory.mktemp("plugin"))


@pytest.fixture(scope="module")
def origin(plugin_folder) -> Iterator[str]:
    """Of an app on Cordova's browser platform."""
    with serving(plugin_folder, "browser") as origin:
        yield origin


@pytest.fixture(scope="module")
def plugin(origin) -> Iterator[InPlugin]:
    with launched_chromium() as chromium:
        yield InPlugin(chromium.new_context().new_page(), origin)
