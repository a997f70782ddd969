"""A card that the Stripe stand-in has issued."""

import json
import time

import httpx

from support.cards import Card, limit
from support.client import money, success
from support.stripe_fund import Fund, signature
from support.stripe_issuing import Issuing

SECRET = "whsec_issuing_example"
ISSUING_OPTIONS = ["--stripe-issuing-secret", SECRET]
FUNDS = 10_000


class HurriedFund(Fund):
    def settle(self) -> None:
        """The server reads each approved payment again after ten seconds, which this spares the tests."""
        soon = int((time.time() + 11) * 1000)
        self.server.data.sql(f"UPDATE jobs SET run_at = 0 WHERE kind = 'sync-issuing' AND run_at <= {soon}")
        super().settle()


class StripeCard(Card):
    """On a campaign with cash in it."""

    def __init__(self, fund: Fund, token: str | None = None):
        pot = fund.start_pot()
        fund.operator.post(f"/v1/office/pots/{pot['id']}/gifts", amount=money(FUNDS), method="cash")
        super().__init__(fund.operator, "pot", pot, issuer="stripe")
        self.fund, self.issuing, self.token = fund, Issuing(fund.stripe), token or self.token
        details = {"issuer": "stripe", "token": self.token, "brand": "Visa", "last4": "4242"}
        fund.operator.post(f"/v1/office/cards/{self.id}/confirmation", **details)
        self.control(limits=[limit("month", FUNDS)])

    def ask(self, event: dict, secret: str = SECRET) -> httpx.Response:
        body = json.dumps(event)
        headers = {"Content-Type": "application/json", "Stripe-Signature": signature(body, secret)}
        return self.fund.server.guest.send("POST", "/v1/webhooks/stripe-issuing", content=body, headers=headers)

    def authorize(self, minor: int, authorization: dict | None = None, *, is_late: bool = False) -> dict:
        """Stripe declines when the reply is late."""
        authorization = authorization or self.issuing.start(self.token)
        reply = success(self.ask(self.issuing.request(authorization, minor)))
        self.issuing.decide(authorization, minor, approved=reply["approved"] and not is_late)
        return authorization

    def figures(self) -> tuple[int, ...]:
        """What is held, captured and refunded."""
        payments = self.payments()
        return tuple(sum(payment[name]["minor"] for payment in payments) for name in ["held", "captured", "refunded"])
