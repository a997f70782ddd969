"""What givers, their banks and Stripe itself do to a made-up Stripe account."""

from support.stripe_objects import Objects
from support.stripe_parameters import StripeError

CARD_FEE = "1.5%+25"
DISPUTE_FEE = 1500
BOUNCE_FEE = 350
DECLINED = {"type": "card_error", "code": "insufficient_funds"}


def fee_on(amount: int) -> int:
    return (amount * 15 + 500) // 1000 + 25


class Account(Objects):
    def __init__(self, currency: str):
        super().__init__(currency)
        # The state in which a new refund starts.
        self.refund_status = "succeeded"
        # What a refund costs.
        self.refund_fee = 0
        # Whether a refund waits until the available balance covers it.
        self.holds_refunds = False
        # As on a new account: a Checkout Session that does not turn it off needs tax codes.
        self.manages_payments = True
        # What each Checkout Session was made with.
        self.orders: dict[str, dict] = {}
        self.profile = self.make("account", settings={"dashboard": {"display_name": "Example Fund"}})

    def start_intent(self, amount: int, metadata: dict) -> dict:
        intent = self.make("payment_intent", amount=amount, metadata=metadata)
        self.announce("payment_intent.created", intent, client_secret=f"{intent['id']}_secret_example")
        return intent

    def pay(self, gift: dict, *, with_fee: bool = True, method: str = "card") -> dict:
        """Pays as a giver would, from what the server told them. Returns the PaymentIntent.

        A payment by `sepa_debit` stays `processing` until `clear` or `bounce` ends it.
        """
        if secret := gift["card"].get("clientSecret"):
            [intent] = self.all("payment_intent", client_secret=secret)
            assert method in (intent["allowed_payment_method_types"] or [method])
            return self._charge(intent, with_fee, method)
        session = self.session_of(gift)
        assert session["status"] == "open"
        order = self.orders[session["id"]]
        assert method in order.get("allowed_payment_method_types", [method])
        if session["mode"] == "subscription":
            metadata = order.get("subscription_data", {}).get("metadata", {})
            subscription = self.make("subscription", status="active", metadata=metadata)
            session["subscription"] = subscription["id"]
            self.announce("customer.subscription.created", subscription)
            intent = self.bill(gift, reason="subscription_create", method=method)
            session["invoice"] = subscription["latest_invoice"]
        else:
            metadata = order.get("payment_intent_data", {}).get("metadata", {})
            intent = self._charge(self.start_intent(session["amount_total"], metadata), with_fee, method)
            session["payment_intent"] = intent["id"]
        paid = "paid" if intent["status"] == "succeeded" else "unpaid"
        self.announce("checkout.session.completed", session, status="complete", payment_status=paid, url=None)
        return intent

    def session_of(self, gift: dict) -> dict:
        return self.find("checkout.session", gift["card"]["checkoutLink"].rpartition("/")[2])

    def subscription_of(self, gift: dict) -> dict:
        return self.find("subscription", self.session_of(gift)["subscription"])

    def expire(self, session: dict) -> None:
        if session["status"] != "open":
            raise StripeError("Only an open session can expire.")
        self.announce("checkout.session.expired", session, status="expired", url=None)

    def bill(
        self, gift: dict, *, reason: str = "subscription_cycle", is_declined: bool = False, method: str = "card"
    ) -> dict:
        """One month of a monthly gift. As at Stripe, its PaymentIntent has no metadata."""
        subscription, amount = self.subscription_of(gift), self.session_of(gift)["amount_total"]
        assert subscription["status"] != "canceled"
        details = {"subscription": subscription["id"], "metadata": subscription["metadata"]}
        parent = {"type": "subscription_details", "quote_details": None, "subscription_details": details}
        invoice = self.make("invoice", status="open", billing_reason=reason, parent=parent, amount_due=amount)
        subscription["latest_invoice"] = invoice["id"]
        intent = self.start_intent(amount, {})
        payment = {"type": "payment_intent", "payment_intent": intent["id"]}
        self.make("invoice_payment", invoice=invoice["id"], status="open", payment=payment)
        if is_declined:
            self.announce("payment_intent.payment_failed", intent, last_payment_error=DECLINED)
            self.announce("invoice.payment_failed", invoice)
            self.announce("customer.subscription.updated", subscription, status="past_due")
        else:
            self._charge(intent, True, method)
        return intent

    def cancel(self, subscription: dict) -> None:
        self.announce("customer.subscription.deleted", subscription, status="canceled")

    def _charge(self, intent: dict, with_fee: bool, method: str) -> dict:
        amount = intent["amount"]
        charge = self.make("charge", payment_intent=intent["id"], amount=amount, metadata=intent["metadata"])
        intent["latest_charge"] = charge["id"]
        if method == "card":
            if with_fee:
                charge["balance_transaction"] = self.move("charge", charge, amount, fee_on(amount))["id"]
            self._succeed(intent)
        else:
            movement = self.move("payment", charge, amount, fee_on(amount), status="pending")
            self.announce("charge.pending", charge, status="pending", paid=False, balance_transaction=movement["id"])
            self.announce("payment_intent.processing", intent, status="processing")
        return intent

    def _succeed(self, intent: dict) -> None:
        amount, charge = intent["amount"], self.find("charge", intent["latest_charge"])
        self.announce("charge.succeeded", charge, status="succeeded", paid=True, captured=True, amount_captured=amount)
        self.announce("payment_intent.succeeded", intent, status="succeeded", amount_received=amount)
        for part in self._invoice_payments(intent):
            self.announce("invoice_payment.paid", part, status="paid", amount_paid=amount)
            self.announce("invoice.paid", self.find("invoice", part["invoice"]), status="paid", amount_paid=amount)

    def clear(self, intent: dict) -> None:
        """A debit arrives."""
        [movement] = self.all("balance_transaction", source=intent["latest_charge"])
        movement["status"] = "available"
        self._succeed(intent)
        for session in self._sessions_paid_by(intent):
            self.announce("checkout.session.async_payment_succeeded", session, payment_status="paid")

    def bounce(self, intent: dict) -> None:
        """A debit fails. Stripe gives back its fee for the payment, and takes one for the failure."""
        amount, charge = intent["amount"], self.find("charge", intent["latest_charge"])
        movement = self.move("payment_failure_refund", charge, -amount, BOUNCE_FEE - fee_on(amount), status="pending")
        self.announce("charge.failed", charge, status="failed", failure_balance_transaction=movement["id"])
        failure = {"status": "requires_payment_method", "last_payment_error": DECLINED}
        self.announce("payment_intent.payment_failed", intent, **failure)
        for session in self._sessions_paid_by(intent):
            self.announce("checkout.session.async_payment_failed", session)

    def _invoice_payments(self, intent: dict) -> list[dict]:
        return self.all("invoice_payment", payment={"type": "payment_intent", "payment_intent": intent["id"]})

    def _sessions_paid_by(self, intent: dict) -> list[dict]:
        monthly = [self.all("checkout.session", invoice=part["invoice"]) for part in self._invoice_payments(intent)]
        return monthly[0] if monthly else self.all("checkout.session", payment_intent=intent["id"])

    def take_other_payment(self, amount: int) -> dict:
        """One that the server knows nothing of, as from a shop on the same account."""
        return self._charge(self.start_intent(amount, {"order": "17"}), True, "card")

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
        if self.holds_refunds and amount > self.total("payments", status="available"):
            refund.update(status="pending", pending_reason="insufficient_funds")
        else:
            refund["balance_transaction"] = self.move("refund", refund, -amount, self.refund_fee)["id"]
        self.announce("refund.created", refund)
        self.announce("charge.refunded", charge, amount_refunded=charge["amount_refunded"] + amount)
        if refund["status"] == "failed":
            self.fail_refund(refund)
        return refund

    def send_refund(self, refund: dict) -> None:
        """For one that was pending."""
        if not refund["balance_transaction"]:
            refund["balance_transaction"] = self.move("refund", refund, -refund["amount"], self.refund_fee)["id"]
        self.announce("refund.updated", refund, status="succeeded", pending_reason=None)

    def fail_refund(self, refund: dict) -> None:
        self.find("charge", refund["charge"])["amount_refunded"] -= refund["amount"]
        if refund["balance_transaction"]:
            refund["failure_balance_transaction"] = self.move("refund_failure", refund, refund["amount"])["id"]
        failure = {"status": "failed", "failure_reason": "expired_or_canceled_card", "pending_reason": None}
        self.announce("refund.failed", refund, **failure)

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

    def pay_out(self, amount: int, fee: int = 0) -> dict:
        payout = self.make("payout", amount=amount, status="pending")
        self.announce("payout.created", payout, balance_transaction=self.move("payout", payout, -amount, fee)["id"])
        self.announce("payout.paid", payout, status="paid", arrival_date=payout["created"])
        return payout

    def fail_payout(self, payout: dict) -> None:
        payout["failure_balance_transaction"] = self.move("payout_failure", payout, payout["amount"])["id"]
        self.announce("payout.failed", payout, status="failed", failure_code="account_closed")

    def top_up(self, amount: int, balance_type: str = "payments") -> None:
        """A transfer from the bank arrives, and Stripe sends the refunds that it now covers."""
        topup = self.make("topup", amount=amount)
        movement = self.move("topup", topup, amount, balance_type=balance_type)
        self.announce("topup.succeeded", topup, balance_transaction=movement["id"])
        for refund in self.all("refund", pending_reason="insufficient_funds"):
            if refund["amount"] <= self.total("payments", status="available"):
                self.send_refund(refund)
