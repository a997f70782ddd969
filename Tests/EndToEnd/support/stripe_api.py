"""The part of Stripe's API that the stand-in answers."""

import operator
import re
import secrets
from collections.abc import Callable
from functools import partial

from stripe import params

from support.stripe_account import Account
from support.stripe_parameters import StripeError, parameters

MINIMUM_CHARGES = {"eur": 50, "jpy": 50}
COMPARISONS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}


def read(kind: str, account: Account, id: str) -> dict:
    return account.find(kind, id)


def page(kind: str, account: Account, limit=10, starting_after=None, created=None, **wanted):
    if not 1 <= limit <= 100:
        raise StripeError("A page holds 1 to 100 objects.", param="limit")
    found = account.all(kind)[::-1]
    if starting_after:
        found = found[found.index(account.find(kind, starting_after)) + 1 :]
    found = [
        one
        for one in found
        if all(one[name] == value for name, value in wanted.items())
        and all(COMPARISONS[name](one["created"], bound) for name, bound in (created or {}).items())
    ]
    return {"object": "list", "url": f"/v1/{kind}s", "data": found[:limit], "has_more": len(found) > limit}


def check_amount(account: Account, amount: int, currency: str) -> None:
    if currency != account.currency:
        raise StripeError(f"This account takes {account.currency}.", param="currency")
    if amount < MINIMUM_CHARGES.get(currency, 1):
        raise StripeError("The amount is too small.", code="amount_too_small", param="amount")
    if amount > 99_999_999:
        raise StripeError("The amount is too large.", code="amount_too_large", param="amount")
    check_step(account, amount)


def check_step(account: Account, amount: int) -> None:
    if account.currency == "kwd" and amount % 10:
        raise StripeError("An amount with three decimals must end in 0.", param="amount")


def create_session(account: Account, **order) -> dict:
    mode, prices = order["mode"], [item["price_data"] for item in order["line_items"]]
    if (misplaced := "payment_intent_data" if mode == "subscription" else "subscription_data") in order:
        raise StripeError(f"{misplaced} does not go with this mode.", param=misplaced)
    if any("recurring" in price for price in prices) != (mode == "subscription"):
        raise StripeError("Recurring prices and subscriptions go together.", param="line_items")
    if order.get("managed_payments", {}).get("enabled", account.manages_payments):
        raise StripeError("Managed Payments needs a tax code for each product.", param="line_items")
    total = sum(item["quantity"] * item["price_data"]["unit_amount"] for item in order["line_items"])
    check_amount(account, total, prices[0]["currency"])
    echoed = {name: order.get(name) for name in ["mode", "success_url", "cancel_url", "client_reference_id"]}
    session = account.make("checkout.session", amount_total=total, metadata=order.get("metadata", {}), **echoed)
    session["url"] = f"https://checkout.example.org/{session['id']}"
    session["expires_at"] = order.get("expires_at", session["created"] + 86_400)
    account.orders[session["id"]] = order
    return session


def expire_session(account: Account, id: str) -> dict:
    account.expire(session := account.find("checkout.session", id))
    return session


def create_intent(account: Account, amount: int, currency: str, metadata: dict | None = None, **others) -> dict:
    check_amount(account, amount, currency)
    intent = account.start_intent(amount, metadata or {})
    intent["allowed_payment_method_types"] = others.get("allowed_payment_method_types")
    return intent


def read_balance(account: Account) -> dict:
    def funds(balance_type: str, **wanted) -> list[dict]:
        movements = account.all("balance_transaction", balance_type=balance_type)
        currencies = sorted({account.currency} | {movement["currency"] for movement in movements})
        return [{"currency": one, "amount": account.total(balance_type, currency=one, **wanted)} for one in currencies]

    balance = {"object": "balance", "livemode": False}
    balance |= {status: funds("payments", status=status) for status in ("available", "pending")}
    if account.all("balance_transaction", balance_type="issuing"):
        balance["issuing"] = {"available": funds("issuing")}
    return balance


def create_refund(account: Account, payment_intent: str, amount=None, metadata=None, **_) -> dict:
    check_step(account, amount or 0)
    return account.refund(account.find("payment_intent", payment_intent), amount, metadata)


def cancel_subscription(account: Account, id: str) -> dict:
    if (subscription := account.find("subscription", id))["status"] == "canceled":
        raise StripeError(f"There is no running subscription {id}.", 404, code="resource_missing")
    account.cancel(subscription)
    return subscription


def create_endpoint(account: Account, **fields) -> dict:
    return account.make("webhook_endpoint", secret=f"whsec_{secrets.token_hex(16)}", **fields)


def list_endpoints(account: Account, **query) -> dict:
    """Only the reply that makes an endpoint has its secret."""
    found = page("webhook_endpoint", account, **query)
    return found | {"data": [endpoint | {"secret": None} for endpoint in found["data"]]}


def delete_endpoint(account: Account, id: str) -> dict:
    return account.delete("webhook_endpoint", id)


ROUTES: dict[str, tuple[type, Callable[..., dict]]] = {
    "POST checkout/sessions": (params.checkout.SessionCreateParams, create_session),
    "GET checkout/sessions/*": (params.checkout.SessionRetrieveParams, partial(read, "checkout.session")),
    "POST checkout/sessions/*/expire": (params.checkout.SessionExpireParams, expire_session),
    "POST payment_intents": (params.PaymentIntentCreateParams, create_intent),
    "GET payment_intents/*": (params.PaymentIntentRetrieveParams, partial(read, "payment_intent")),
    "POST refunds": (params.RefundCreateParams, create_refund),
    "GET refunds": (params.RefundListParams, partial(page, "refund")),
    "GET disputes": (params.DisputeListParams, partial(page, "dispute")),
    "GET invoices/*": (params.InvoiceRetrieveParams, partial(read, "invoice")),
    "GET invoice_payments": (params.InvoicePaymentListParams, partial(page, "invoice_payment")),
    "GET subscriptions/*": (params.SubscriptionRetrieveParams, partial(read, "subscription")),
    "DELETE subscriptions/*": (params.SubscriptionCancelParams, cancel_subscription),
    "GET payouts/*": (params.PayoutRetrieveParams, partial(read, "payout")),
    "GET issuing/authorizations/*": (
        params.issuing.AuthorizationRetrieveParams,
        partial(read, "issuing.authorization"),
    ),
    "GET issuing/transactions/*": (params.issuing.TransactionRetrieveParams, partial(read, "issuing.transaction")),
    "GET issuing/disputes/*": (params.issuing.DisputeRetrieveParams, partial(read, "issuing.dispute")),
    "GET issuing/authorizations": (params.issuing.AuthorizationListParams, partial(page, "issuing.authorization")),
    "GET issuing/transactions": (params.issuing.TransactionListParams, partial(page, "issuing.transaction")),
    "GET issuing/disputes": (params.issuing.DisputeListParams, partial(page, "issuing.dispute")),
    "GET issuing/cardholders": (params.issuing.CardholderListParams, partial(page, "issuing.cardholder")),
    "GET issuing/cards": (params.issuing.CardListParams, partial(page, "issuing.card")),
    "GET charges/*": (params.ChargeRetrieveParams, partial(read, "charge")),
    "GET refunds/*": (params.RefundRetrieveParams, partial(read, "refund")),
    "GET disputes/*": (params.DisputeRetrieveParams, partial(read, "dispute")),
    "GET balance": (params.BalanceRetrieveParams, read_balance),
    "GET checkout/sessions": (params.checkout.SessionListParams, partial(page, "checkout.session")),
    "GET payment_intents": (params.PaymentIntentListParams, partial(page, "payment_intent")),
    "GET charges": (params.ChargeListParams, partial(page, "charge")),
    "GET invoices": (params.InvoiceListParams, partial(page, "invoice")),
    "GET subscriptions": (params.SubscriptionListParams, partial(page, "subscription")),
    "GET payouts": (params.PayoutListParams, partial(page, "payout")),
    "GET events": (params.EventListParams, partial(page, "event")),
    "GET balance_transactions": (params.BalanceTransactionListParams, partial(page, "balance_transaction")),
    "GET balance_transactions/*": (params.BalanceTransactionRetrieveParams, partial(read, "balance_transaction")),
    "GET account": (params.AccountRetrieveCurrentParams, operator.attrgetter("profile")),
    "GET webhook_endpoints": (params.WebhookEndpointListParams, list_endpoints),
    "POST webhook_endpoints": (params.WebhookEndpointCreateParams, create_endpoint),
    "DELETE webhook_endpoints/*": (params.WebhookEndpointDeleteParams, delete_endpoint),
}


def prepare(account: Account, call: str, encoded: str, routes: dict) -> Callable[[], dict]:
    """Checks a call such as `GET payouts/po_1`, and returns what carries it out."""
    for pattern, (shape, action) in routes.items():
        if match := re.fullmatch(pattern.replace("*", r"(\w+)"), call):
            fields = parameters(encoded, shape)
            paths = fields.pop("expand", [])
            return partial(_carry_out, account, partial(action, account, *match.groups(), **fields), paths)
    raise StripeError(f"The stand-in does not know {call}.", 404)


def _carry_out(account: Account, action: Callable[[], dict], paths: list[str]) -> dict:
    return account.expanded(action(), paths)
