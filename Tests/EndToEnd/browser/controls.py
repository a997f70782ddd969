"""Adding a card, and changing its controls."""

from playwright.sync_api import Locator

from browser.club import choose
from browser.visitor import Visitor

EVERYDAY = "An everyday card"
PURCHASE = "A card for one purchase or subscription"
EXISTING = "A card that I already have"


def switch(visitor: Visitor, name: str) -> Locator:
    return visitor.role("switch", name).first


def turn(visitor: Visitor, name: str) -> None:
    with visitor.page.expect_event("load"):
        switch(visitor, name).click()


def add_limit(
    visitor: Visitor,
    size: str,
    period: str = "per month",
    unit: str = "EUR",
    scope: str | None = None,
    button: str = "Add the limit",
) -> None:
    form = visitor.unfold("Add a limit")
    choose(visitor, {"Counted in": unit, "Period": period}, form)
    if scope:
        visitor.role("radio", scope, form).check()
    visitor.submit(button, {"At most": size}, form)
