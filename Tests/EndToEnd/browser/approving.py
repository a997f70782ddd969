"""Pairing a phone, and asking and answering for approval. A sandbox shows on the page the codes that it would send."""

import re

from playwright.sync_api import expect

from browser import steps
from browser.visitor import Visitor

BROWSER_KEY, PASSKEY = "Pair with a key in this browser", "Pair with a passkey"


def shown_code(visitor: Visitor) -> str:
    return re.search(r"\s(\d{6}) [a-z]", visitor.main.inner_text())[1]


def start_pairing(computer: Visitor) -> None:
    computer.go("/pair").role("checkbox", "I accept these terms").check()
    computer.press("Continue")
    computer.press("Continue")


def enter_pairing_code(computer: Visitor) -> None:
    computer.submit("Continue", {"The six-digit code": shown_code(computer)})


def scan(computer: Visitor, phone: Visitor, kind: str = BROWSER_KEY, name: str = "Test phone") -> None:
    phone.go(steps.scanned_code(computer, "Pairing QR code")).submit(kind, {"A name for this device": name})
    phone.sees("This device is paired.")
    computer.sees(f"{name} now approves your payments.")


def pair(computer: Visitor, phone: Visitor, kind: str = BROWSER_KEY) -> None:
    start_pairing(computer)
    enter_pairing_code(computer)
    scan(computer, phone, kind)


def ask_to_send(computer: Visitor, username: str, euros: int, description: str = "") -> None:
    computer.go(f"/transfers/new?to={username}").submit("Continue", {"Amount": str(euros), "Description": description})
    computer.press(f"Send €{euros}")
    computer.sees_heading("Approve this?")


def open_request(phone: Visitor, text: str) -> None:
    """From the list of waiting approvals, where it must turn up by itself."""
    phone.role("link", text).click()
    phone.sees_heading("Approve this?")


def answer(phone: Visitor, button: str = "Approve") -> None:
    """Signs, and goes back to the list."""
    phone.press(button)
    phone.sees_heading({"Approve": "Approved", "Decline": "Declined"}[button])
    phone.follow("Back")


def approve_by_mail(visitor: Visitor) -> None:
    visitor.submit("Approve", {"The code from the e-mail": shown_code(visitor)})


def read_grid_card(visitor: Visitor) -> dict[str, str]:
    visitor.sees_heading("Your grid card")
    card = visitor.main.get_by_role("table")
    expect(card.get_by_role("rowheader")).to_have_count(8)
    letters = card.get_by_role("columnheader").all_inner_texts()
    rows = [row.split() for row in card.locator("tbody tr").all_inner_texts()]
    return {letter + number: cell for number, *cells in rows for letter, cell in zip(letters, cells, strict=True)}


def approve_by_grid_card(visitor: Visitor, card: dict[str, str]) -> None:
    form = visitor.unfold("Lost your device?")
    cells = re.findall(r"\b[A-H][1-8]\b", form.inner_text())
    form.get_by_role("textbox").fill("".join(card[cell] for cell in cells))
    visitor.press("Approve", form)
