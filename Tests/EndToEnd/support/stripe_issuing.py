"""What merchants and Stripe do to the cards that a made-up Stripe account has issued."""

from support.stripe_objects import Objects

MERCHANT = {"name": "Example Shop", "category_code": "5411", "network_id": "100200", "country": "DE"}


class Issuing:
    """Its cards spend from a balance of their own, which is not modelled."""

    def __init__(self, account: Objects):
        self.account = account

    def start(self, card: str, method: str = "chip", **merchant) -> dict:
        currency = self.account.currency
        made = self.account.make(
            "issuing.authorization", approved=False, authorization_method=method, merchant_currency=currency
        )
        made["card"]["id"] = card
        made["merchant_data"] |= MERCHANT | merchant
        made["pending_request"] = None
        return made

    def request(self, authorization: dict, amount: int, foreign: tuple[int, str] | None = None) -> dict:
        """The event that asks for a decision."""
        merchant_amount, merchant_currency = foreign or (amount, self.account.currency)
        asked = {"amount": amount, "currency": self.account.currency, "is_amount_controllable": False}
        asked |= {"merchant_amount": merchant_amount, "merchant_currency": merchant_currency}
        self.account.announce("issuing_authorization.request", authorization | {"pending_request": asked})
        return self.account.all("event")[-1]

    def decide(self, authorization: dict, amount: int, *, approved: bool) -> None:
        """Stripe's own outcome, which need not be the one that it was told."""
        if authorization["approved"]:
            self.update(authorization, amount=authorization["amount"] + (amount if approved else 0))
        else:
            outcome = {"amount": amount, "approved": approved, "status": "pending" if approved else "closed"}
            self.account.announce("issuing_authorization.created", authorization, **outcome)

    def update(self, authorization: dict, **changes) -> None:
        self.account.announce("issuing_authorization.updated", authorization, **changes)

    def capture(self, authorization: dict, amount: int, *, closes: bool = True) -> None:
        self.transact(authorization["card"]["id"], "capture", -amount, authorization)
        if closes:
            self.update(authorization, status="closed")

    def transact(self, card: str, type: str, amount: int, authorization: dict | None = None) -> None:
        """The amount is below zero when money leaves."""
        amounts = {"amount": amount, "merchant_amount": amount, "merchant_currency": self.account.currency}
        link = authorization and authorization["id"]
        made = self.account.make("issuing.transaction", card=card, type=type, authorization=link, **amounts)
        made["merchant_data"] |= authorization["merchant_data"] if authorization else MERCHANT
        if authorization:
            authorization["transactions"].append(made)
        self.account.announce("issuing_transaction.created", made)
