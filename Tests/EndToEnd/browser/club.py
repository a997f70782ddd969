"""An organisation with money and cards, and the sandbox's payment terminal."""

import re

from playwright.sync_api import Locator

from browser.visitor import Visitor
from support.client import Client, money


def found_club(owner: Client, *members: Client) -> str:
    """Returns its id. Its wallet holds €2,000."""
    club = owner.post("/v1/organisations", name="Test Rowing Club")["id"]
    for member in members:
        owner.post(f"/v1/organisations/{club}/members", username=member.user["username"])
        member.post(f"/v1/organisations/{club}/acceptance")
    owner.post("/v1/sandbox/top-ups", amount=money(200_000), organisation=club)
    return club


def choose(visitor: Visitor, values: dict[str, str], within: Locator | None = None) -> None:
    for label, option in values.items():
        field = visitor.field(label, within)
        exactly = visitor.t(option, exact=True)
        field.select_option(field.get_by_role("option", name=exactly, exact=True).first.get_attribute("value"))


def tick(visitor: Visitor, *names: str) -> None:
    for name in names:
        visitor.role("checkbox", name).check()


def option_for(member: Client) -> str:
    return f"{member.user['name']} (@{member.user['username']})"


def pay(holder: Visitor, card_path: str, amount: str, merchant: str, way: str = "In store") -> None:
    holder.go(card_path).follow("Try a payment")
    choose(holder, {"Way of paying": way})
    holder.submit("Pay", {"Amount": amount, "Merchant": merchant})


def ask_to_pay_supplier(owner: Visitor, club: str, amount: str, purpose: str) -> None:
    owner.go(f"/organisations/{club}").follow("Payouts")
    owner.follow("Ask for a payout")
    owner.follow("A supplier")
    supplier = {"Supplier's name": "Test Boatyard", "IBAN": "DE02120300000000202051"}
    owner.submit("Ask for the payout", supplier | {"Amount": amount, "Purpose": purpose})


def ask_to_replace(owner: Visitor, club: str, successor: Client) -> None:
    """Replaces the only other owner."""
    form = owner.go(f"/organisations/{club}/members").unfold("No longer answers?")
    choose(owner, {"Successor": option_for(successor)}, form)
    owner.press("Replace this owner", form)


def objection_link(absent: Client) -> str:
    """The newest in a sandbox's outbox."""
    return re.search(r"http\S+/stay-owner\?token=[\w-]+", str(absent.get("/v1/sandbox/outbox")))[0]
