"""What several tests do on the way to what they check."""

import re
import subprocess
from datetime import date

from playwright.sync_api import Locator, expect

from browser.visitor import Visitor
from support.camt import Line, camt053
from support.client import IBAN, PASSWORD, Client, details_of, money, token_in
from support.pictures import encoded, quadrants
from support.server import Server

PHOTO = encoded(quadrants(800, 500), "JPEG")
# The giving form's button, which names the way to pay and, once the script has it, the amount.
GIVE = re.compile(r"^Give ")


def account_fields(username: str | None = None) -> dict[str, str]:
    details = details_of(username)
    labels = {"Your name": "name", "Username": "username", "E-mail": "email", "Password": "password"}
    return {label: details[key] for label, key in labels.items()}


def set_up_fields() -> dict[str, str]:
    site = {"Name of your club or group": "Example Club", "IBAN": IBAN, "Account holder": "Example Club e.V."}
    return site | account_fields("treasurer")


def sign_in(visitor: Visitor, member: Client, password: str = PASSWORD, address: str = "/sign-in") -> None:
    visitor.go(address).submit("Sign in", {"E-mail": member.user["email"], "Password": password})


def auditor_of(server: Server) -> Client:
    invitation = server.operator.post("/v1/office/invitations", role="auditor")
    return server.sign_up(invitation=token_in(invitation["link"]))


def befriend(one: Client, other: Client) -> None:
    one.post("/v1/friends", username=other.user["username"])
    other.post("/v1/friends", username=one.user["username"])


def make_wish(owner: Client, title: str, **fields) -> dict:
    return owner.post("/v1/pots", kind="wish", title=title, goal=money(5000), **fields)


def book(server: Server, *lines: Line) -> dict:
    """In a statement that goes on from the books, for a server that several tests share."""
    return server.operator.book(camt053(list(lines), opening=server.operator.bank_balance()))


def upload_statement(operator: Visitor, statement: bytes, name: str = "statement.xml") -> None:
    operator.go("/office/statements").attach("Statement file", name, statement)
    operator.press("Upload and preview")


def unclear_statement(day: str) -> bytes:
    """A CSV file whose titles do not say which column is money in."""
    return f"Date;Text;Left;Right\n{day};Roof;;25.00\n{day};Stamps;4.00;\n".encode()


def foreign_statement(day: date) -> bytes:
    """A CSV file that names no account, and whose running balance goes from 6,000 to 6,460."""
    return f"Date;Text;Amount;Balance\n{day};Savings;500.00;6500.00\n{day};Insurance;-40.00;6460.00\n".encode()


def start_gift(giver: Visitor, pot: dict, amount: str, method: str, *options: str) -> None:
    giver.go(f"/p/{pot['id']}/give").fill({"Amount": amount})
    giver.role("radio", method).check()
    for option in options:
        giver.role("checkbox", option).check()
    giver.press(GIVE)


def write_message(giver: Visitor, message: str) -> None:
    giver.fill({"Message": message}, giver.unfold("Add a message"))


def shown_link(visitor: Visitor) -> str:
    return visitor.main.get_by_role("code").inner_text()


def shown_reference(visitor: Visitor) -> str:
    return "".join(visitor.fact("Reference").inner_text().split())


def expect_raised(visitor: Visitor, pot: dict, text: str) -> None:
    visitor.go(f"/p/{pot['id']}")
    expect(visitor.role("region", "Giving")).to_contain_text(f"{text} of")


def expect_loaded(picture: Locator) -> None:
    expect(picture).to_be_visible()
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def scanned_code(visitor: Visitor, name: str = "Payment QR code") -> str:
    """Reads it from the pixels on the screen, as an app would."""
    code = visitor.role("img", name)
    code.evaluate("code => code.scrollIntoView({ block: 'center' })")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "png:-"]
    scan = subprocess.run(command, input=visitor.page.screenshot(), capture_output=True, check=True)
    return scan.stdout.decode().removesuffix("\n")


def scanned_payment(visitor: Visitor) -> dict[str, str]:
    """The fields of an EPC code."""
    lines = scanned_code(visitor).split("\n")
    assert (lines[0], lines[3]) == ("BCD", "SCT")
    return {"holder": lines[5], "iban": lines[6], "amount": lines[7], "reference": lines[9] or lines[10]}
