"""An organisation whose coach claims expenses."""

import httpx

from support.cards import Club
from support.client import PASSWORD, Client, money, success
from support.pictures import encoded, quadrants
from support.server import Server

ACCOUNT, OTHER_ACCOUNT = "DE02120300000000202051", "NL91ABNA0417164300"
PHOTO = encoded(quadrants(300, 500), "JPEG")
PDF = encoded(quadrants(300, 500), "PDF")
FUEL = 4250
DAY_SECONDS = 86_400


class Team(Club):
    """Its coach is a plain member with a saved bank account."""

    def __init__(self, server: Server):
        super().__init__(server)
        self.coach = self.admit()
        save_account(self.coach)

    def send_claim(self, by: Client | None = None, **fields) -> httpx.Response:
        usual = {"organisation": self.id, "purpose": "Fuel", "amount": money(FUEL)}
        return (by or self.coach).send("POST", "/v1/claims", json=usual | fields)

    def claim(self, by: Client | None = None, **fields) -> dict:
        return success(self.send_claim(by, **fields))

    def accept(self, claim: dict, **fields) -> dict:
        return success(act(self.owner, claim, "acceptance", **fields))

    def read(self, claim: dict) -> dict:
        return self.owner.get(f"/v1/claims/{claim['id']}")

    def payouts(self) -> list[dict]:
        return self.owner.items("/v1/payouts", organisation=self.id)

    def spent(self) -> int:
        return self.FUNDS - self.balance()


def act(member: Client, claim: dict, step: str, **fields) -> httpx.Response:
    return member.send("POST", f"/v1/claims/{claim['id']}/{step}", json=fields)


def change(member: Client, claim: dict, **fields) -> httpx.Response:
    same = {"purpose": claim["purpose"], "amount": claim["amount"]}
    return member.send("PUT", f"/v1/claims/{claim['id']}", json=same | fields)


def save_account(member: Client, account: str = ACCOUNT) -> None:
    member.put("/v1/me/bank-account", account=account, holder="Cora Coach")


def upload(member: Client, content: bytes = PHOTO) -> str:
    return member.upload("/v1/receipts", content)["id"]


def opens(member: Client, receipt: str) -> bool:
    """The file, its picture and their pages must all agree."""
    cookie = {"Cookie": f"colletta-session={member.token}"}
    replies = [member.send("GET", f"/v1/receipts/{receipt}{part}") for part in ("", "/picture")]
    pages = [f"/till-receipts/{receipt}{part}" for part in ("", "/file", "/preview")]
    replies += [member.server.guest.send("GET", page, headers=cookie) for page in pages]
    [status] = {reply.status_code for reply in replies}
    assert status in (200, 404)
    return status == 200


def notices(member: Client) -> list[str]:
    """The kinds of those about claims, oldest first."""
    return [each["kind"] for each in reversed(member.items("/v1/notifications")) if each["kind"].startswith("claim")]


def delete_account(member: Client) -> httpx.Response:
    return member.send("POST", "/v1/me/deletion", json={"currentPassword": PASSWORD})
