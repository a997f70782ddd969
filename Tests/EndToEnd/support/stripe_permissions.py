"""What a restricted key needs for each call."""

from support.stripe_parameters import StripeError

# By the start of the path. The names are the Dashboard's.
SUBJECTS = {
    "balance": "Balance",
    "charges": "Charges and Refunds",
    "checkout/sessions": "Checkout Sessions",
    "disputes": "Disputes",
    "ephemeral_keys": "Ephemeral keys",
    "events": "Events",
    "invoice": "Invoices",
    "issuing/authorizations": "Authorizations",
    "issuing/cardholders": "Cardholders",
    "issuing/cards": "Cards",
    "issuing/disputes": "Issuing disputes",
    "issuing/transactions": "Transactions",
    "payment_intents": "Payment Intents",
    "payouts": "Payouts",
    "refunds": "Charges and Refunds",
    "subscriptions": "Subscriptions",
    "webhook_endpoints": "Webhook Endpoints",
}


def refusal_of(call: str, permissions: dict[str, str], account: str) -> StripeError | None:
    method, path = call.split()
    subject = next((name for start, name in SUBJECTS.items() if path.startswith(start)), path)
    if permissions.get(subject) in (["Read", "Write"] if method == "GET" else ["Write"]):
        return None
    words = f"The provided key 'rk_test_****mple' does not have the permission for {subject} on account '{account}'."
    return StripeError(words, 403)
