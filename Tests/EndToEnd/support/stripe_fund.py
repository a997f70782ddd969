"""A live installation together with its account at the Stripe stand-in."""

import json
import time
from collections.abc import Iterable

import httpx
from stripe import WebhookSignature

from support.camt import Line, camt053
from support.client import Client, money, success
from support.jobs import is_near, wait_for_polls
from support.server import Server
from support.stripe_manual import EVENTS
from support.stripe_stand_in import WEBHOOK_SECRET, StripeStandIn
from support.waiting import wait_for

# Jobs that may be set as near ahead as a running one, with nothing to do.
WAITING_KINDS = ("housekeeping", "poll-provider", "book-statements")


def signature(body: str, secret: str = WEBHOOK_SECRET, age_seconds: int = 0) -> str:
    return WebhookSignature.generate_signature_header(body, secret, int(time.time()) - age_seconds)


class Fund:
    def __init__(self, server: Server, stripe: StripeStandIn):
        self.server, self.stripe = server, stripe
        self.currency = stripe.currency.upper()
        self.operator = server.operator if server.is_sandbox else server.set_up(self.currency)
        self._events_taken = 0

    def money(self, minor: int) -> dict:
        return money(minor, self.currency)

    def start_pot(self, owner: Client | None = None, goal: int = 5_000_000, **fields) -> dict:
        return (owner or self.operator).start_campaign(goal=self.money(goal), **fields)

    def close(self, pot: dict) -> None:
        """Returns in a later second, since Stripe dates a payment in whole seconds."""
        self.operator.post(f"/v1/pots/{pot['id']}/closure")
        time.sleep(1 - time.time() % 1)
        self.settle()

    def start_gift(self, pot: dict, minor: int, **fields) -> dict:
        return self.server.guest.give(pot, minor, "card", **fields)

    def paid_gift(self, pot: dict, minor: int, **fields) -> tuple[dict, dict]:
        """A guest's gift that the server knows to be paid, and its PaymentIntent."""
        gift = self.start_gift(pot, minor, **fields)
        intent = self.stripe.pay(gift)
        self.deliver()
        return gift, intent

    def read(self, gift: dict) -> dict:
        return self.server.guest.get(f"/v1/gifts/{gift['id']}", key=gift["key"])

    def refund(self, gift: dict, minor: int | None = None) -> None:
        self.operator.post(f"/v1/gifts/{gift['id']}/refunds", amount=minor and self.money(minor))
        self.settle()

    def pay_out(self, minor: int, fee: int = 0) -> None:
        """Stripe pays out, and a statement shows it."""
        self.stripe.pay_out(minor, fee)
        self.deliver()
        self._book_with_stripe(minor)

    def top_up(self, minor: int, balance_type: str = "payments") -> None:
        """The operator sends money to Stripe, and assigns the statement's line."""
        self.stripe.top_up(minor, balance_type)
        self.deliver()
        self._book_with_stripe(-minor)
        [line] = [line for line in self.waiting_lines() if line.get("statement")]
        destination = {"kind": "issuer", "id": "stripe"} if balance_type == "issuing" else {"kind": "stripe"}
        self.operator.post(f"/v1/office/bank-lines/{line['id']}/assignments", destination=destination)

    def _book_with_stripe(self, minor: int) -> None:
        lines = [Line(minor, "STRIPE", name="Stripe Payments Europe")]
        self.operator.book(camt053(lines, currency=self.currency, opening=self.books()["bank"]))

    def new_events(self) -> list[dict]:
        """Those since the last call, oldest first."""
        events = self.stripe.all("event")[self._events_taken :]
        self._events_taken += len(events)
        return events

    def send_webhook(self, body: str, signed: str | None) -> httpx.Response:
        headers = {"Content-Type": "application/json; charset=utf-8"} | ({"Stripe-Signature": signed} if signed else {})
        return self.server.guest.send("POST", "/v1/webhooks/stripe", content=body, headers=headers)

    def send(self, events: Iterable[dict]) -> None:
        for event in events:
            body = json.dumps(event, indent=2)
            success(self.send_webhook(body, signature(body)))

    def deliver(self) -> None:
        """Sends the new events that the manual lists, and then those that the server's work on them causes."""
        self.settle()
        while events := self.new_events():
            self.send(event for event in events if event["type"] in EVENTS)
            self.settle()

    def poll(self) -> None:
        provider = self.operator.post("/v1/office/providers/stripe/check")
        assert not provider.get("error"), provider
        self.settle()

    def provider(self) -> dict:
        """What the back office knows of Stripe."""
        [stripe] = [each for each in self.operator.items("/v1/office/providers") if each["name"] == "stripe"]
        return stripe

    def compare(self) -> dict[str, dict[str, int]]:
        """Each balance at Stripe beside the books', after a poll that found nothing new."""
        # The first books the news, and the second whatever the server's work on that has caused at Stripe.
        for _ in range(3):
            self.poll()
        names = ["reported", "booked", "underWay", "difference"]
        return {
            balance["kind"]: {name: balance[name]["minor"] for name in names if name in balance}
            for balance in self.provider()["balances"]
        }

    def waiting_lines(self) -> list[dict]:
        return self.operator.items("/v1/office/bank-lines", waiting=True)

    def settle(self) -> None:
        """Waits until no job is due or running."""
        wait_for("the jobs to end", lambda: not self.server.data.sql(f"SELECT 1 FROM jobs WHERE {_busy()}"))

    def advance_clock(self, seconds: int) -> None:
        """For a sandbox. Returns once the poll has had its turn, and the jobs have ended."""
        self.operator.advance_clock(seconds)
        wait_for_polls(self.server.data)
        self.settle()

    def end_leases(self) -> None:
        """Spares a test the wait for a killed server's jobs. A live installation's clock cannot be moved."""
        self.server.data.sql(f"UPDATE jobs SET run_at = 0 WHERE {_busy()}")

    def retry_jobs(self) -> None:
        """Tries the failing jobs again, without the usual wait."""
        self.server.data.sql("UPDATE jobs SET run_at = 0, error = NULL WHERE error IS NOT NULL")
        self.settle()

    def books(self) -> dict[str, int]:
        books = self.operator.get("/v1/office/books")
        return {name: value.get("minor", value) if isinstance(value, dict) else value for name, value in books.items()}

    def expect(self, **totals: int) -> None:
        """Checks these totals of the books, and that the books are sound and agree with Stripe."""
        assert self.stripe.mistakes == []
        assert self.operator.items("/v1/office/jobs") == []
        expected, books = {"stripe": self.stripe.balance} | totals, self.books()
        assert {name: books[name] for name in expected} == expected
        self.server.verify_books()


def _busy() -> str:
    return f"error IS NULL AND {is_near()} AND kind NOT IN {WAITING_KINDS}"
