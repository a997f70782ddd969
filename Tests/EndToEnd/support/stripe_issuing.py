"""What merchants and Stripe do to the cards that a made-up Stripe account has issued."""

from support.stripe_objects import Objects

MERCHANT = {"name": "Example Shop", "category_code": "5411", "network_id": "100200", "country": "DE"}


class Issuing:
    """Its cards spend from a balance of their own, in which Stripe sets aside what is authorized."""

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
            self._follow_hold(authorization)

    def update(self, authorization: dict, **changes) -> None:
        self.account.announce("issuing_authorization.updated", authorization, **changes)
        self._follow_hold(authorization)

    def capture(self, authorization: dict, amount: int, *, closes: bool = True) -> dict:
        made = self.transact(authorization["card"]["id"], "capture", -amount, authorization)
        if closes:
            self.update(authorization, status="closed")
        return made

    def transact(self, card: str, type: str, amount: int, authorization: dict | None = None) -> dict:
        """The amount is below zero when money leaves."""
        amounts = {"amount": amount, "merchant_amount": amount, "merchant_currency": self.account.currency}
        link = authorization and authorization["id"]
        made = self.account.make("issuing.transaction", card=card, type=type, authorization=link, **amounts)
        made["merchant_data"] |= authorization["merchant_data"] if authorization else MERCHANT
        made["balance_transaction"] = self._move("issuing_transaction", made, amount)["id"]
        if authorization:
            authorization["transactions"].append(made)
            self._follow_hold(authorization)
        self.account.announce("issuing_transaction.created", made)
        return made

    def dispute(self, transaction: dict) -> dict:
        made = self.account.make("issuing.dispute", transaction=transaction["id"], amount=-transaction["amount"])
        transaction["dispute"] = made["id"]
        self.account.announce("issuing_dispute.submitted", made)
        return made

    def win(self, dispute: dict) -> None:
        """The money comes back with no Issuing transaction."""
        self.account.announce("issuing_dispute.closed", dispute, status="won")
        self._credit(dispute, "issuing_dispute", dispute["amount"])

    def credit_for_now(self, dispute: dict) -> None:
        self._credit(dispute, "issuing_dispute_provisional_credit", dispute["amount"])

    def lose(self, dispute: dict) -> None:
        self.account.announce("issuing_dispute.closed", dispute, status="lost")
        if dispute["balance_transactions"]:
            self._credit(dispute, "issuing_dispute_provisional_credit_reversal", -dispute["amount"])

    def _credit(self, dispute: dict, type: str, amount: int) -> None:
        dispute["balance_transactions"].insert(0, self._move(type, dispute, amount))
        self.account.announce(f"issuing_dispute.funds_{'reinstated' if amount > 0 else 'rescinded'}", dispute)

    def _follow_hold(self, authorization: dict) -> None:
        captured = -sum(each["amount"] for each in authorization["transactions"] if each["type"] == "capture")
        is_held = authorization["approved"] and authorization["status"] == "pending"
        held = max(authorization["amount"] - captured, 0) if is_held else 0
        if change := -held - sum(each["amount"] for each in authorization["balance_transactions"]):
            type = "issuing_authorization_hold" if change < 0 else "issuing_authorization_release"
            authorization["balance_transactions"].append(self._move(type, authorization, change))

    def _move(self, type: str, source: dict, amount: int) -> dict:
        return self.account.move(type, source, amount, balance_type="issuing")
