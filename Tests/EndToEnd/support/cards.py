"""Payment cards, a made-up issuer on the signed webhook, and a club to hold them."""

import hmac
import json
import secrets
import time
from datetime import datetime

import httpx

from support.client import Client, money, success
from support.server import Server

ISSUER_SECRET = "an example secret that is long enough"
ISSUER_OPTIONS = ["--issuer-secret", ISSUER_SECRET]
SHOP = {"name": "Example Shop", "id": "shop-1", "mcc": "5411", "country": "DE"}


def new_name() -> str:
    """It has too few digits to look like a card's number."""
    return f"x{secrets.token_hex(6)}"


def username(member: Client) -> str:
    return member.user["username"]


def limit(period: str, minor: int | None = None, count: int | None = None) -> dict:
    return {"period": period, "amount": None if minor is None else money(minor), "count": count}


def shared_limit(period: str, minor: int | None = None, count: int | None = None) -> dict:
    return limit(period, minor, count) | {"scope": "together"}


def signature(body: str, secret: str = ISSUER_SECRET, age_seconds: int = 0) -> str:
    seconds = int(time.time()) - age_seconds
    return f"t={seconds},v1={hmac.new(secret.encode(), f'{seconds}.{body}'.encode(), 'sha256').hexdigest()}"


def send_message(server: Server, message: dict, sign=signature) -> httpx.Response:
    body = json.dumps(message)
    headers = {"Content-Type": "application/json", "Colletta-Signature": sign(body)}
    return server.guest.send("POST", "/v1/webhooks/issuer", content=body, headers=headers)


def now(member: Client) -> datetime:
    return datetime.fromisoformat(member.get("/v1/installation")["now"])


def move_clock(member: Client, to: datetime) -> None:
    member.advance_clock(int(to.timestamp() - now(member).timestamp()) + 1)


class Card:
    """Made by `manager`, and active at once in a sandbox."""

    def __init__(self, manager: Client, funding: str = "wallet", pot: dict | None = None, **fields):
        self.manager, self.token = manager, new_name()
        source = {"kind": funding, "pot": pot and pot["id"]}
        self.id = manager.post("/v1/cards", **{"label": "Kit", "funding": source, "token": self.token} | fields)["id"]
        self.path = f"/v1/cards/{self.id}"

    def message(self, type: str, minor: int | None = None, authorization: str | None = None, **fields) -> dict:
        """A field that is named as one of the merchant's goes there."""
        merchant = SHOP | {name: fields.pop(name) for name in ["name", "mcc", "country"] if name in fields}
        usual = {"id": new_name(), "type": type, "card": self.token, "channel": "inStore", "merchant": merchant}
        return usual | {"authorization": authorization, "amount": None if minor is None else money(minor)} | fields

    def tell(self, type: str, minor: int | None = None, authorization: str | None = None, **fields) -> dict:
        return success(send_message(self.manager.server, self.message(type, minor, authorization, **fields)))

    def pay(self, minor: int = 100, authorization: str | None = None, **fields) -> str:
        """Returns `approved`, or the rule that declined it."""
        decision = self.tell("request", minor, authorization, **fields)
        return "approved" if decision["approved"] else decision["reason"]

    def control(self, by: Client | None = None, **controls) -> dict:
        return (by or self.manager).put(f"{self.path}/controls", **controls)

    def move_to(self, group: str | None) -> None:
        self.manager.put(f"{self.path}/assignment", holder=self.read()["holder"]["username"], group=group)

    def read(self) -> dict:
        return self.manager.get(self.path)

    def payments(self) -> list[dict]:
        return self.manager.items("/v1/card-authorizations", card=self.id)


class Club:
    """An organisation with one owner, and money if it is in a sandbox."""

    FUNDS = 100_000

    def __init__(self, server: Server, **fields):
        self.server, self.owner = server, server.sign_up()
        self.id = self.owner.post("/v1/organisations", name="Rowing Club", **fields)["id"]
        self.path = f"/v1/organisations/{self.id}"
        if server.is_sandbox:
            self.owner.post("/v1/sandbox/top-ups", amount=money(self.FUNDS), organisation=self.id)

    def invite(self) -> Client:
        member = self.server.sign_up()
        self.owner.post(f"{self.path}/members", username=username(member))
        return member

    def admit(self, *, as_owner: bool = False) -> Client:
        member = self.invite()
        member.post(f"{self.path}/acceptance")
        if as_owner:
            self.owner.put(self.place_of(member), isOwner=True)
        return member

    def place_of(self, member: Client) -> str:
        return f"{self.path}/members/{username(member)}"

    def group(self, admin: Client | None = None) -> str:
        return self.owner.post(f"{self.path}/groups", name="Juniors", admin=admin and username(admin))["id"]

    def card(self, holder: Client | None = None, group: str | None = None, **fields) -> Card:
        return Card(self.owner, organisation=self.id, holder=holder and username(holder), group=group, **fields)

    def set_limits(self, *limits: dict, group: str | None = None, by: Client | None = None) -> list[dict]:
        """Replaces the caller's layer on the group, or else on the whole club, and returns the layers there."""
        return (by or self.owner).put(f"{self.path}/controls", group=group, controls={"limits": limits})["items"]

    def balance(self) -> int:
        return self.owner.get("/v1/me/wallet", organisation=self.id)["balance"]["minor"]
