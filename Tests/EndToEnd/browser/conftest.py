from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, expect

from browser.shop import Shop, open_shop
from browser.visitor import PATIENCE_MILLISECONDS, Visitor, visitors
from support.chromium import launched_chromium


@pytest.fixture(scope="package")
def chromium() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with launched_chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def shop() -> Iterator[Shop]:
    with open_shop() as shop:
        yield shop


@pytest.fixture
def visit(chromium) -> Iterator[Callable[..., Visitor]]:
    """Opens a browser of its own for each person. It takes the arguments of `Visitor`, less the first."""
    with visitors(chromium) as arrive:
        yield arrive
