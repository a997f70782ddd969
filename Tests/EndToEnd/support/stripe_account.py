"""What givers, their banks and Stripe itself do to a made-up Stripe account."""

from support.stripe_objects import Objects
from support.stripe_parameters import StripeError

CARD_FEE = "1.5%+25"
DISPUTE_FEE = 1500


def fee_on(amount: int) -> int:
    return (amount * 15 + 500) // 1000 + 25


class Account(Objects):
    def __init__(self, currency: str):
        super().__init__(currency)
        # The state in which a new refund starts.
        self.refund_status = "succeeded"
        # What each Checkout Session was made with.
        self.orders: dict[str, dict] = {}

    def start_intent(self, amount: int, metadata: dict) -> dict:
        blank = dict.fromkeys(["canceled_at", "last_payment_error", "next_action", "processing", "transfer_data"])
        intent = self.make("payment_intent", amount=amount, metadata=metadata, **blank)
        self.announce("payment_intent.created", intent, client_secret=f"{intent['id']}_secret_example")
        return intent

    def pay(self, gift: dict, *, with_fee: bool = True) -> dict:
        """Pays as a giver would, from what the server told them. Returns the PaymentIntent."""
        if secret := gift["card"].get("clientSecret"):
            [intent] = self.all("payment_intent", client_secret=secret)
            return self._charge(intent, with_fee)
        session = self.session_of(gift)
        assert session["status"] == "open"
        order = self.orders[session["id"]]
        if session["mode"] == "subscription":
            metadata = order.get("subscription_data", {}).get("metadata", {})
            blank = dict.fromkeys(["cancel_at", "canceled_at", "ended_at", "pause_collection"])
            subscription = self.make("subscription", status="active", metadata=metadata, **blank)
            session["subscription"] = subscription["id"]
            self.announce("customer.subscription.created", subscription)
            intent = self.bill(gift, reason="subscription_create")
            session["invoice"] = subscription["latest_invoice"]
        else:
            metadata = order.get("payment_intent_data", {}).get("metadata", {})
            intent = self._charge(self.start_intent(session["amount_total"], metadata), with_fee)
            session["payment_intent"] = intent["id"]
        self.announce("checkout.session.completed", session, status="complete", payment_status="paid", url=None)
        return intent

    def session_of(self, gift: dict) -> dict:
        return self.find("checkout.session", gift["card"]["checkoutLink"].rpartition("/")[2])

    def subscription_of(self, gift: dict) -> dict:
        return self.find("subscription", self.session_of(gift)["subscription"])

    def expire(self, session: dict) -> None:
        if session["status"] != "open":
            raise StripeError("Only an open session can expire.")
        self.announce("checkout.session.expired", session, status="expired", url=None)

    def bill(self, gift: dict, *, reason: str = "subscription_cycle", is_declined: bool = False) -> dict:
        """One month of a monthly gift. As at Stripe, its PaymentIntent has no metadata."""
        subscription, amount = self.subscription_of(gift), self.session_of(gift)["amount_total"]
        assert subscription["status"] != "canceled"
        details = {"subscription": subscription["id"], "metadata": subscription["metadata"]}
        parent = {"type": "subscription_details", "quote_details": None, "subscription_details": details}
        invoice = self.make("invoice", status="open", billing_reason=reason, parent=parent, amount_due=amount)
        # The samples are a version behind, and the present one has no such field.
        invoice.pop("subscription", None)
        subscription["latest_invoice"] = invoice["id"]
        intent = self.start_intent(amount, {})
        payment = {"type": "payment_intent", "payment_intent": intent["id"]}
        part = self.make("invoice_payment", invoice=invoice["id"], status="open", payment=payment)
        if is_declined:
            self.announce("payment_intent.payment_failed", intent)
            self.announce("invoice.payment_failed", invoice)
            self.announce("customer.subscription.updated", subscription, status="past_due")
        else:
            self._charge(intent, with_fee=True)
            self.announce("invoice_payment.paid", part, status="paid", amount_paid=amount)
            self.announce("invoice.paid", invoice, status="paid", amount_paid=amount, amount_remaining=0)
        return intent

    def cancel(self, subscription: dict) -> None:
        self.announce("customer.subscription.deleted", subscription, status="canceled")

    def _charge(self, intent: dict, with_fee: bool) -> dict:
        amount = intent["amount"]
        charge = self.make("charge", payment_intent=intent["id"], amount=amount, metadata=intent["metadata"])
        charge["balance_transaction"] = self.move("charge", charge, amount, fee_on(amount))["id"] if with_fee else None
        self.announce("charge.succeeded", charge, captured=True, amount_captured=amount)
        paid = {"status": "succeeded", "amount_received": amount, "latest_charge": charge["id"]}
        self.announce("payment_intent.succeeded", intent, **paid)
        return intent

    def report_fee(self, intent: dict) -> None:
        """For a payment that was made without one."""
        charge = self.find("charge", intent["latest_charge"])
        movement = self.move("charge", charge, charge["amount"], fee_on(charge["amount"]))
        self.announce("charge.updated", charge, balance_transaction=movement["id"])

    def refund(self, intent: dict, amount: int | None = None, metadata: dict | None = None) -> dict:
        """Without metadata, this is a refund from Stripe's dashboard."""
        charge = self.find("charge", intent["latest_charge"])
        left = charge["amount"] - charge["amount_refunded"]
        if any(dispute["status"] != "won" for dispute in self.all("dispute", charge=charge["id"])):
            raise StripeError("The charge is disputed.", code="charge_disputed")
        if not left:
            raise StripeError("Nothing is left of the charge.", code="charge_already_refunded")
        if (amount := amount or left) > left:
            raise StripeError("Less than that is left of the charge.", param="amount")
        links = {"charge": charge["id"], "payment_intent": intent["id"], "metadata": metadata or {}}
        refund = self.make("refund", amount=amount, status=self.refund_status, **links)
        self.announce("refund.created", refund, balance_transaction=self.move("refund", refund, -amount)["id"])
        self.announce("charge.refunded", charge, amount_refunded=charge["amount_refunded"] + amount)
        if refund["status"] == "failed":
            self.fail_refund(refund)
        return refund

    def fail_refund(self, refund: dict) -> None:
        self.find("charge", refund["charge"])["amount_refunded"] -= refund["amount"]
        refund["failure_balance_transaction"] = self.move("refund_failure", refund, refund["amount"])["id"]
        self.announce("refund.failed", refund, status="failed", failure_reason="expired_or_canceled_card")

    def dispute(self, intent: dict, amount: int | None = None) -> dict:
        links = {"charge": intent["latest_charge"], "payment_intent": intent["id"]}
        dispute = self.make("dispute", amount=amount or intent["amount"], status="needs_response", **links)
        self.find("charge", intent["latest_charge"])["disputed"] = True
        dispute["balance_transactions"].append(self.move("adjustment", dispute, -dispute["amount"], DISPUTE_FEE))
        self.announce("charge.dispute.created", dispute)
        self.announce("charge.dispute.funds_withdrawn", dispute)
        return dispute

    def decide(self, dispute: dict, status: str) -> None:
        self.announce("charge.dispute.closed", dispute, status=status)
        if status == "won":
            dispute["balance_transactions"].append(self.move("adjustment", dispute, dispute["amount"]))
            self.announce("charge.dispute.funds_reinstated", dispute)

    def pay_out(self, amount: int) -> dict:
        payout = self.make("payout", amount=amount, status="pending")
        self.announce("payout.created", payout, balance_transaction=self.move("payout", payout, -amount)["id"])
        self.announce("payout.paid", payout, status="paid", arrival_date=payout["created"])
        return payout

    def fail_payout(self, payout: dict) -> None:
        payout["failure_balance_transaction"] = self.move("payout_failure", payout, payout["amount"])["id"]
        self.announce("payout.failed", payout, status="failed", failure_code="account_closed")
