"""A card that the server has the Stripe stand-in make."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from support.cards import Card
from support.client import Client, success
from support.server import Server
from support.stripe_card import ISSUING_OPTIONS, SECRET
from support.stripe_fund import Fund, signature
from support.stripe_issuing import Issuing
from support.stripe_making import MakingStandIn
from support.stripe_stand_in import options_for

ADDRESS = {"street": "Example Street 1", "postalCode": "10115", "town": "Berlin", "country": "DE"}
DETAILS = {"firstName": "Test", "lastName": "Holder", "phone": "+4915550100", "address": ADDRESS, "termsAccepted": True}


class MakingFund(Fund):
    stripe: MakingStandIn

    def settle(self) -> None:
        """The server reads each approved payment again after ten seconds, which this spares the tests."""
        self.server.data.sql("UPDATE jobs SET run_at = 0 WHERE kind = 'sync-issuing' AND error IS NULL")
        super().settle()

    def holder(self, **details) -> Client:
        """A new member who has given their details."""
        member = self.server.sign_up()
        give_details(member, **details)
        return member

    def cardholders_of(self, member: Client) -> list[dict]:
        return self.stripe.all("issuing.cardholder", metadata={"colletta_member": member.user["id"]})

    def failing_jobs(self) -> list[dict]:
        return self.operator.items("/v1/office/jobs")


def making_options(stripe: MakingStandIn) -> list[str]:
    return [*options_for(stripe.url), *ISSUING_OPTIONS]


@contextmanager
def making_fund(folder: Path, *options: str, **settings) -> Iterator[MakingFund]:
    """Takes the arguments of `Server`."""
    with MakingStandIn() as stripe, Server(folder, *making_options(stripe), *options, **settings) as server:
        yield MakingFund(server, stripe)
        assert stripe.mistakes == []


def give_details(member: Client, **changes) -> dict:
    return member.put("/v1/me/cardholder", **DETAILS | changes)


class MadeCard(Card):
    """It is only asked for, and has no token. `order` and `make` take it further."""

    def __init__(self, fund: MakingFund, manager: Client, pot: dict | None = None, **fields):
        self.fund, self.manager = fund, manager
        funding = {"kind": "pot", "pot": pot["id"]} if pot else {"kind": "wallet"}
        self.id = manager.post("/v1/cards", label="Kit", funding=funding, **fields)["id"]
        self.path = f"/v1/cards/{self.id}"

    def order(self) -> None:
        self.fund.operator.post(f"/v1/office/cards/{self.id}/making")

    def make(self) -> "MadeCard":
        if self.read().get("awaits") == "operator":
            self.order()
        self.fund.deliver()
        return self

    @property
    def copies(self) -> list[dict]:
        """All that Stripe has made for it."""
        return self.fund.stripe.all("issuing.card", metadata={"colletta_card": self.id})

    @property
    def at_stripe(self) -> dict:
        [card] = self.copies
        return card

    def states(self) -> tuple[str, str]:
        """Here, and at Stripe."""
        return self.read()["state"], self.at_stripe["status"]

    def spend(self, minor: int = 100, method: str = "online") -> str:
        """Returns `approved`, `declined here`, or why Stripe declined without asking."""
        issuing = Issuing(self.fund.stripe)
        if objection := self.fund.stripe.objection(self.at_stripe, minor):
            return objection
        self.authorization = issuing.start(self.at_stripe["id"], method)
        body = json.dumps(issuing.request(self.authorization, minor))
        headers = {"Content-Type": "application/json", "Stripe-Signature": signature(body, SECRET)}
        reply = self.fund.server.guest.send("POST", "/v1/webhooks/stripe-issuing", content=body, headers=headers)
        is_approved = success(reply)["approved"]
        issuing.decide(self.authorization, minor, approved=is_approved)
        return "approved" if is_approved else "declined here"
