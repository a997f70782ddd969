"""What a new object of each kind looks like. The fields are those of Stripe's own package, and the values are ours."""

from copy import deepcopy
from functools import cache, reduce

import stripe

MERCHANT = {"category": "grocery_stores_supermarkets", "city": "Berlin", "postal_code": "10115"}

# The start of its id, and the values that are not null.
SAMPLES: dict[str, tuple[str, dict]] = {
    "account": ("acct", {"type": "standard"}),
    "balance_transaction": ("txn", {"balance_type": "payments", "status": "available", "fee_details": []}),
    "charge": ("ch", {"status": "succeeded", "paid": True, "amount_refunded": 0, "disputed": False}),
    "checkout.session": ("cs_test", {"status": "open", "payment_status": "unpaid", "ui_mode": "hosted_page"}),
    "dispute": ("dp", {"reason": "general", "balance_transactions": []}),
    "ephemeral_key": ("ephkey", {}),
    "event": ("evt", {"pending_webhooks": 0}),
    "invoice": ("in", {"amount_paid": 0, "collection_method": "charge_automatically"}),
    "invoice_payment": ("inpay", {"is_default": True}),
    "issuing.authorization": (
        "iauth",
        {
            "amount": 0,
            "merchant_amount": 0,
            "status": "pending",
            "card": {"object": "issuing.card", "type": "virtual", "last4": "4242"},
            "merchant_data": MERCHANT,
            "balance_transactions": [],
            "request_history": [],
            "transactions": [],
        },
    ),
    "issuing.card": ("ic", {"brand": "Visa", "status": "inactive"}),
    "issuing.cardholder": ("ich", {"type": "individual", "status": "active"}),
    "issuing.dispute": ("idp", {"status": "submitted", "balance_transactions": []}),
    "issuing.transaction": ("ipi", {"merchant_data": MERCHANT}),
    "payment_intent": ("pi", {"status": "requires_payment_method", "amount_received": 0}),
    "payout": ("po", {"method": "standard", "type": "bank_account"}),
    "refund": ("re", {}),
    "subscription": ("sub", {"collection_method": "charge_automatically"}),
    "topup": ("tu", {"status": "succeeded"}),
    "webhook_endpoint": ("we", {"status": "enabled"}),
}


def prefix_of(kind: str) -> str:
    return SAMPLES[kind][0]


def sample_of(kind: str) -> dict:
    return deepcopy(_sample(kind))


@cache
def _sample(kind: str) -> dict:
    *namespaces, name = kind.split(".")
    shape = reduce(getattr, [*namespaces, name.title().replace("_", "")], stripe)
    fields = [field for field in shape.__annotations__ if field.islower() and field != "deleted"]
    values = SAMPLES[kind][1] | {"object": kind} | ({"metadata": {}} if "metadata" in fields else {})
    assert values.keys() <= set(fields), f"A {kind} has no {values.keys() - set(fields)}."
    return dict.fromkeys(fields) | values
