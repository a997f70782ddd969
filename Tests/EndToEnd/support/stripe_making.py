"""A Stripe stand-in that also makes cardholders, cards and the keys that show their numbers."""

import ipaddress
import re
import secrets
import time
from collections.abc import Callable
from email.message import Message
from functools import partial

from stripe import params

from support.stripe_api import ROUTES, page, read
from support.stripe_parameters import StripeError
from support.stripe_stand_in import OUTAGE, StripeStandIn

CARD_NAME = re.compile(r"[A-Za-z .'-]{1,24}")
PERSONAL_NAME = re.compile(r"[A-Za-z .,'-]+")
PHONE = re.compile(r"\+[1-9]\d{6,14}")
DAY_SECONDS = 86_400
KEY_SECONDS = 900
# What a card without spending limits gets, and what holds for any card.
DEFAULT_LIMITS = [{"amount": 50_000, "interval": "daily"}]
LARGEST_PAYMENT = 1_000_000
INTERNAL_ERROR = StripeError("Something went wrong on our end.", 500, type="api_error")


def check_details(account: "MakingStandIn", fields: dict) -> None:
    person = fields.get("individual", {})
    for name in ("first_name", "last_name"):
        if name in person and not PERSONAL_NAME.fullmatch(person[name]):
            raise StripeError("A name takes only Latin letters.", param=f"individual[{name}]")
    if "dob" in person and person["dob"]["year"] > time.gmtime().tm_year - 13:
        raise StripeError("Cardholders must be older than 13.", param="individual[dob][year]")
    if acceptance := person.get("card_issuing", {}).get("user_terms_acceptance"):
        ipaddress.ip_address(acceptance["ip"])
        assert acceptance["date"] <= time.time()
    if (phone := fields.get("phone_number")) and (not PHONE.fullmatch(phone) or phone in account.unusable_phones):
        raise StripeError("This phone number cannot be used.", param="phone_number")


def create_cardholder(account: "MakingStandIn", **fields) -> dict:
    if not CARD_NAME.fullmatch(fields["name"]):
        raise StripeError("A name takes at most 24 plain characters.", param="name")
    check_details(account, fields)
    holder = account.make("issuing.cardholder", requirements={"disabled_reason": None, "past_due": []}, **fields)
    account.announce("issuing_cardholder.created", holder)
    if account.new_holders_reason:
        account.disable(holder, account.new_holders_reason)
    return holder


def update_cardholder(account: "MakingStandIn", id: str, **fields) -> dict:
    holder = account.find("issuing.cardholder", id)
    check_details(account, fields)
    account.announce("issuing_cardholder.updated", holder, **fields)
    return holder


def check_activation(holder: dict) -> None:
    if holder["requirements"]["past_due"] or not {"first_name", "last_name"} <= (holder["individual"] or {}).keys():
        raise StripeError("The cardholder has outstanding requirements.", param="status")


def create_card(account: "MakingStandIn", cardholder: str, currency: str, **fields) -> dict:
    holder = account.find("issuing.cardholder", cardholder)
    if currency != account.currency or currency not in ("eur", "gbp", "usd"):
        raise StripeError(f"This account cannot issue cards in {currency}.", param="currency")
    if currency == "eur" and not holder["phone_number"]:
        raise StripeError("The holder of a card in the EU needs a phone number.", param="cardholder")
    if fields.get("status") == "active":
        check_activation(holder)
    if account.card_refusal:
        raise account.card_refusal
    # Not a valid number, so that it is nobody's.
    number = f"0000{secrets.randbelow(10**12):012}"
    controls = {"spending_limits": DEFAULT_LIMITS} | fields.pop("spending_controls", {})
    printed = {"last4": number[-4:], "exp_month": 8, "exp_year": time.gmtime().tm_year + 3}
    card = account.make("issuing.card", cardholder=holder, spending_controls=controls, **printed, **fields)
    account.numbers[card["id"]] = number
    account.announce("issuing_card.created", card)
    if account.failure_after_making:
        raise account.failure_after_making
    return card


def update_card(account: "MakingStandIn", id: str, **fields) -> dict:
    card = account.find("issuing.card", id)
    if card["status"] == "canceled":
        raise StripeError("A cancelled card cannot change.", param="status")
    if fields.get("status") == "active":
        check_activation(card["cardholder"])
    account.announce("issuing_card.updated", card, **fields)
    return card


def list_cards(account: "MakingStandIn", cardholder: str | None = None, **wanted) -> dict:
    """A card holds its whole cardholder."""
    if cardholder:
        wanted["cardholder"] = account.find("issuing.cardholder", cardholder)
    return page("issuing.card", account, **wanted)


def create_key(account: "MakingStandIn", issuing_card: str, nonce: str) -> dict:
    if account.unused_nonces.pop(nonce, None) != account.find("issuing.card", issuing_card)["id"]:
        raise StripeError("This nonce was used, or is for another card.", param="nonce")
    secret = f"ek_test_{secrets.token_urlsafe(40)}="
    key = account.make("ephemeral_key", secret=secret, expires=int(time.time()) + KEY_SECONDS)
    account.grants[secret] = (issuing_card, nonce)
    return key


MAKING_ROUTES = {
    "POST issuing/cardholders": (params.issuing.CardholderCreateParams, create_cardholder),
    "POST issuing/cardholders/*": (params.issuing.CardholderModifyParams, update_cardholder),
    "GET issuing/cardholders/*": (params.issuing.CardholderRetrieveParams, partial(read, "issuing.cardholder")),
    "POST issuing/cards": (params.issuing.CardCreateParams, create_card),
    "POST issuing/cards/*": (params.issuing.CardModifyParams, update_card),
    "GET issuing/cards": (params.issuing.CardListParams, list_cards),
    "GET issuing/cards/*": (params.issuing.CardRetrieveParams, partial(read, "issuing.card")),
    "POST ephemeral_keys": (params.EphemeralKeyCreateParams, create_key),
}


class MakingStandIn(StripeStandIn):
    routes = ROUTES | MAKING_ROUTES

    def __init__(self, currency: str = "EUR"):
        super().__init__(currency)
        self.behave()
        # By the card's id.
        self.numbers: dict[str, str] = {}
        # The card of each nonce.
        self.unused_nonces: dict[str, str] = {}
        # The card and nonce of each ephemeral key's secret.
        self.grants: dict[str, tuple[str, str]] = {}

    def behave(self) -> None:
        """Ends any trouble that a test has set up."""
        self.is_down = False
        # The function runs when the next such call has arrived, before it is carried out.
        self.delays: dict[str, Callable[[], object]] = {}
        self.unusable_phones: set[str] = set()
        # The `disabled_reason` with which new cardholders start.
        self.new_holders_reason: str | None = None
        # The answer to an order for a card, instead of making it or after that. It is kept for the idempotency key.
        self.card_refusal: StripeError | None = None
        self.failure_after_making: StripeError | None = None

    def answer(self, call: str, encoded: str, headers: Message) -> tuple[int, dict]:
        if self.is_down:
            return OUTAGE.status, OUTAGE.body
        if delay := self.delays.pop(call, None):
            delay()
        return super().answer(call, encoded, headers)

    def expanded(self, subject: dict, paths: list[str]) -> dict:
        assert not {path.rpartition(".")[2] for path in paths} & {"number", "cvc"}, "The server asked for a number."
        return super().expanded(subject, paths)

    def forget_keys(self) -> None:
        """As Stripe may do with idempotency keys after a day."""
        self.replies_by_key.clear()

    def disable(self, holder: dict, reason: str | None) -> None:
        """Without a reason, they can pay again."""
        past_due = ["individual.verification.document"] if reason == "requirements.past_due" else []
        requirements = {"disabled_reason": reason, "past_due": past_due}
        self.announce("issuing_cardholder.updated", holder, requirements=requirements)

    def set_status(self, card: dict, status: str) -> None:
        """As in the Dashboard."""
        update_card(self, card["id"], status=status)

    def objection(self, card: dict, amount: int) -> str | None:
        """Why Stripe declines a payment without asking. Every interval but a payment's own counts as a day."""
        if card["status"] != "active":
            return f"card_{card['status']}"
        if card["cardholder"]["requirements"]["disabled_reason"]:
            return "cardholder_verification_required"
        spent = sum(
            each["amount"]
            for each in self.all("issuing.authorization", approved=True)
            if each["card"]["id"] == card["id"] and each["created"] > time.time() - DAY_SECONDS
        )
        for limit in card["spending_controls"]["spending_limits"]:
            if amount + (0 if limit["interval"] == "per_authorization" else spent) > limit["amount"]:
                return "spending_controls"
        return "spending_controls" if amount > LARGEST_PAYMENT else None

    def new_nonce(self, card: str) -> str:
        """What Stripe.js gets for a page."""
        nonce = f"ephkn_priv_{secrets.token_hex(12)}"
        self.unused_nonces[nonce] = self.find("issuing.card", card)["id"]
        return nonce

    def reveal(self, card: str, nonce: str, secret: str) -> str | None:
        """The number, as one of Stripe's frames reads it."""
        return self.numbers[card] if self.grants.get(secret) == (card, nonce) else None
