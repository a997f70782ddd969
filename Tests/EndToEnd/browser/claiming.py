"""A live club with a coach, and the receipts that the coach's phone hands over."""

from playwright.sync_api import Locator

from api.claims.team import PDF, PHOTO
from browser.thumb import Thumb
from browser.visitor import Visitor
from support.cards import Card
from support.client import money
from support.server import Server

OPENING = 100_000
SNAPSHOT = {"name": "image.jpg", "mimeType": "image/jpeg", "buffer": PHOTO}
INVOICE = {"name": "invoice.pdf", "mimeType": "application/pdf", "buffer": PDF}
CAMERA, FILES = "Photograph the receipt", "Choose a file"


class LiveClub:
    """No setting is changed. Everyone has just signed in, which is all the approval that it asks of them."""

    def __init__(self, server: Server):
        self.server = server
        self.operator = server.set_up(asks_everyone=True, openingBalance=money(OPENING))
        self.coach = server.sign_up("coach")

    def coachs_card(self) -> Card:
        self.operator.post("/v1/organisations/club/members", username="coach")
        self.coach.post("/v1/organisations/club/acceptance")
        card = Card(self.operator, organisation="club", holder="coach")
        details = {"issuer": "webhook", "token": card.token, "brand": "Visa", "last4": "4242"}
        self.operator.post(f"/v1/office/cards/{card.id}/confirmation", **details)
        return card


def photograph(thumb: Thumb) -> None:
    """The camera's own shutter is not the page's to count."""
    with thumb.page.expect_file_chooser() as opened:
        thumb.tap(thumb.visitor.main.get_by_label(CAMERA))
    assert opened.value.element.get_attribute("capture") == "environment"
    opened.value.set_files(SNAPSHOT)


def choose_files(visitor: Visitor, *files: dict) -> None:
    visitor.main.get_by_label(visitor.t(FILES)).set_input_files(files)


def send_file(visitor: Visitor, file: dict) -> None:
    """On a card payment's page, which sends it at once."""
    with visitor.page.expect_event("load"):
        choose_files(visitor, file)


def receipts_shown(visitor: Visitor) -> Locator:
    return visitor.main.get_by_role("img", name="Receipt")
