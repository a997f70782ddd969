"""Answers a browser's requests to Stripe's hosts with a stub of our own, so that none leaves the machine."""

import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import Locator, Route

from browser.visitor import Visitor
from support.client import Client
from support.ports import reserved_port
from support.stripe_making import MakingStandIn
from support.stripe_stand_in import PUBLISHABLE_KEY

SCRIPT = Path(__file__).with_suffix(".js")
SECURITY_CODE = "123"
ELSEWHERE = re.compile(r"^https?://(?!localhost[:/])")


class StripeStub:
    def __init__(self, stripe: MakingStandIn):
        self.stripe = stripe
        # The host and path of each.
        self.requests: list[str] = []
        self.gives_nonces = True

    def visit(self, visit: Callable[..., Visitor], member: Client, **options) -> Visitor:
        # Whatever the browser might open ahead of a request ends at a closed port.
        nowhere = {"server": f"http://127.0.0.1:{reserved_port()}", "bypass": "localhost"}
        visitor = visit(member, proxy=nowhere, **options)
        visitor.context.route(ELSEWHERE, self._answer)
        return visitor

    def _answer(self, route: Route) -> None:
        address = urlsplit(route.request.url)
        query = dict(parse_qsl(address.query))
        self.requests.append(place := address.netloc + address.path)
        if place == "js.stripe.com/v3/":
            route.fulfill(path=SCRIPT)
        elif place == "api.stripe.com/nonce":
            route.fulfill(json=self._nonce(query), headers={"Access-Control-Allow-Origin": "*"})
        elif place == "js.stripe.com/frame":
            style = f"margin: 0; font: {query['fontSize']} sans-serif; color: {query['color']}"
            route.fulfill(content_type="text/html", body=f'<body style="{style}">{self._shown(query)}')
        else:
            route.abort()

    def _nonce(self, query: dict[str, str]) -> dict:
        if not self.gives_nonces or query["publishableKey"] != PUBLISHABLE_KEY:
            return {"error": {"type": "invalid_request_error"}}
        return {"nonce": self.stripe.new_nonce(query["issuingCard"])}

    def _shown(self, query: dict[str, str]) -> str:
        number = self.stripe.reveal(query["issuingCard"], query["nonce"], query["ephemeralKeySecret"])
        card = self.stripe.find("issuing.card", query["issuingCard"])
        parts = {
            "issuingCardNumberDisplay": number and in_groups(number),
            "issuingCardExpiryDisplay": f"{card['exp_month']:02}/{card['exp_year'] % 100}",
            "issuingCardCvcDisplay": SECURITY_CODE,
        }
        return parts[query["type"]] if number else "Refused"


def in_groups(number: str) -> str:
    return " ".join(re.findall("....", number))


def framed(visitor: Visitor, term: str) -> Locator:
    """What Stripe's frame shows beside a term."""
    return visitor.fact(term).frame_locator("iframe").locator("body")


def give_details(visitor: Visitor, phone: str = "+49 155 50100") -> None:
    """On the page of a cardholder's details."""
    visitor.fill({"First name": "Test", "Last name": "Holder", "Phone": phone})
    visitor.fill({"Street and number": "Example Street 1", "Postcode": "10115", "Town": "Berlin"})
    visitor.role("checkbox", "I accept these terms").check()
    visitor.press("Save")
