"""A member with money, and someone to send it to."""

import httpx

from support.client import PASSWORD, Client, money
from support.device import Device, asked
from support.server import Server

FUNDS = 100_000
LIFE_SECONDS = 300
ACCOUNT = {"account": "DE02120300000000202051", "holder": "Test Holder"}


class Payer:
    """A sandbox's member, who has a device unless `paired` is off."""

    def __init__(self, server: Server, *, paired: bool = True):
        self.server, self.member, self.payee = server, server.sign_up(), server.sign_up()
        self.member.top_up(FUNDS)
        self.device = Device.of(self.member) if paired else None

    def transfer(self, minor: int = 2500, to: Client | None = None, **fields) -> httpx.Response:
        transfer = {"to": (to or self.payee).user["username"], "amount": money(minor)} | fields
        return self.member.send("POST", "/v1/transfers", json=transfer)

    def ask(self, minor: int = 2500, to: Client | None = None, **fields) -> dict:
        return asked(self.transfer(minor, to, **fields))

    def read(self, approval: dict, **query) -> dict:
        return self.member.get(f"/v1/approvals/{approval['id']}", **query)

    def confirm(self, approval: dict, method: str, code: str | None = None) -> httpx.Response:
        return confirm(self.member, approval, method, code)

    def spent(self) -> int:
        return FUNDS - self.member.balance()

    def sign_in(self, password: str = PASSWORD) -> httpx.Response:
        fields = {"email": self.member.user["email"], "password": password}
        return self.server.guest.send("POST", "/v1/sessions", json=fields)


def confirm(member: Client, approval: dict, method: str, code: str | None = None) -> httpx.Response:
    return member.send("POST", f"/v1/approvals/{approval['id']}/confirmation", json={"method": method, "code": code})


def cells(card: dict, approval: dict) -> str:
    """What a grid card has at the positions that an approval asks for."""
    return " ".join(card["rows"][int(row) - 1][ord(column) - ord("A")] for column, row in approval["gridPositions"])


def set_policy(server: Server, **changes) -> None:
    """In a sandbox that does not ask everyone yet."""
    server.operator.put("/v1/office/approval-policy", **changes)
