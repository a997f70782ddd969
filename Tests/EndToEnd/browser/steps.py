"""What several tests do on the way to what they check."""

import subprocess

from playwright.sync_api import Locator, expect

from browser.visitor import Visitor
from support.client import IBAN, PASSWORD, Client, details_of, money
from support.pictures import encoded, quadrants

PHOTO = encoded(quadrants(800, 500), "JPEG")


def account_fields(username: str | None = None) -> dict[str, str]:
    details = details_of(username)
    labels = {"Your name": "name", "Username": "username", "E-mail": "email", "Password": "password"}
    return {label: details[key] for label, key in labels.items()}


def set_up_fields() -> dict[str, str]:
    site = {"Name of your club or group": "Example Club", "IBAN": IBAN, "Account holder": "Example Club e.V."}
    return site | account_fields("treasurer")


def sign_in(visitor: Visitor, member: Client, password: str = PASSWORD, address: str = "/sign-in") -> None:
    visitor.go(address).submit("Sign in", {"E-mail": member.user["email"], "Password": password})


def befriend(one: Client, other: Client) -> None:
    one.post("/v1/friends", username=other.user["username"])
    other.post("/v1/friends", username=one.user["username"])


def make_wish(owner: Client, title: str, **fields) -> dict:
    return owner.post("/v1/pots", kind="wish", title=title, goal=money(5000), **fields)


def upload_statement(operator: Visitor, statement: bytes) -> None:
    operator.go("/office/statements").attach("Statement file", "statement.xml", statement)
    operator.press("Upload and preview")


def shown_link(visitor: Visitor) -> str:
    return visitor.main.get_by_role("code").inner_text()


def shown_reference(visitor: Visitor) -> str:
    return "".join(visitor.fact("Reference").inner_text().split())


def expect_raised(visitor: Visitor, pot: dict, text: str) -> None:
    visitor.go(f"/p/{pot['id']}")
    expect(visitor.main.get_by_role("region", name="Giving")).to_contain_text(f"{text} of")


def expect_loaded(picture: Locator) -> None:
    expect(picture).to_be_visible()
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def scanned_payment(visitor: Visitor) -> dict[str, str]:
    """Reads the EPC code from the pixels on the screen, as a banking app would."""
    code = visitor.main.get_by_role("img", name="Payment QR code")
    code.evaluate("code => code.scrollIntoView({ block: 'center' })")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "png:-"]
    scan = subprocess.run(command, input=visitor.page.screenshot(), capture_output=True, check=True)
    lines = scan.stdout.decode().splitlines()
    assert (lines[0], lines[3]) == ("BCD", "SCT")
    return {"holder": lines[5], "iban": lines[6], "amount": lines[7], "reference": lines[9] or lines[10]}
