import json
from collections.abc import Iterable

from support.client import refusal, success
from support.connections import CONNECTIONS, STRIPE
from support.stripe_fund import Fund, signature
from support.stripe_manual import EVENTS
from support.stripe_stand_in import KEY, RESTRICTED_KEY, WEBHOOK_SECRET, StripeStandIn, options_for
from support.waiting import wait_for

OTHER_KEY = "sk_test_other"


class ConnectedFund(Fund):
    """Its events are signed for the endpoint that the server has made."""

    def send(self, events: Iterable[dict]) -> None:
        [endpoint] = self.stripe.all("webhook_endpoint")
        for body in map(json.dumps, events):
            success(self.send_webhook(body, signature(body, endpoint["secret"])))


def reason(fund: Fund, key: str) -> str:
    problem = refusal(fund.operator.send("PUT", STRIPE, json={"key": key}), 422, "invalid_input")
    assert problem["field"] == "key"
    return problem["detail"]


def test_a_restricted_key_is_tried_and_its_webhook_is_pasted(start_server, options, stripe):
    fund = Fund(start_server(*options, sandbox=False), stripe)
    stripe.others["sk_test_revoked"] = None
    assert "does not know this key" in reason(fund, "sk_test_revoked")
    allowed = stripe.permissions
    stripe.permissions = allowed | {"Payouts": "None", "Checkout Sessions": "Read"}
    assert reason(fund, RESTRICTED_KEY).endswith(": Checkout Sessions (Write), Payouts (Read).")

    stripe.permissions = allowed
    account = fund.operator.put(STRIPE, key=RESTRICTED_KEY)["stripe"]
    assert account["account"] == stripe.profile["id"]
    assert account["missingWebhook"]["url"] == f"{fund.server.url}/v1/webhooks/stripe"
    assert set(account["missingWebhook"]["events"]) == EVENTS
    wait_for("the poll to start by itself", lambda: fund.provider().get("checkedAt"))

    assert not fund.operator.put(STRIPE, webhookSecret=WEBHOOK_SECRET)["stripe"].get("missingWebhook")
    gift, _ = fund.paid_gift(fund.start_pot(), 2000)
    assert fund.read(gift)["state"] == "paid"
    fund.expect()


def test_the_books_leave_an_account_only_when_nothing_is_left_there(start_server, database, options, stripe):
    stripe.move("adjustment", None, 300, created=1_600_000_000)
    fund = ConnectedFund(start_server(*options, sandbox=False, database=database), stripe)
    operator, pot = fund.operator, fund.start_pot()
    assert operator.put(STRIPE, key=KEY)["stripe"]["name"] == "Example Fund"
    gift, _ = fund.paid_gift(pot, 2000)
    fund.poll()

    with StripeStandIn() as other:
        stripe.others[OTHER_KEY] = other
        other.move("adjustment", None, 700, created=1_600_000_000)
        assert "Disconnect the present one first" in reason(fund, OTHER_KEY)
        operator.delete(f"{CONNECTIONS}/stripe")
        assert "card" not in operator.get("/v1/installation")["giftMethods"]
        assert "The books still have" in reason(fund, OTHER_KEY)

        # Its first endpoint is replaced, since that one's secret went with the connection.
        operator.put(STRIPE, key=KEY)
        fund.pay_out(stripe.balance)
        fund.poll()
        fund.expect(stripe=0)
        operator.delete(f"{CONNECTIONS}/stripe")
        operator.put(STRIPE, key=OTHER_KEY)

        fund.stripe, fund._events_taken = other, 0
        fund.refund(gift)
        later = fund.start_gift(pot, 5000)
        other.pay(later)
        # Stripe's clock is a minute behind.
        other.all("balance_transaction")[-1]["created"] -= 60
        fund.deliver()
        assert fund.read(later)["state"] == "paid"
        assert "difference" not in fund.compare()["payments"]
        assert sorted(line["amount"]["minor"] for line in fund.waiting_lines()) == [300, 700]
        assert (stripe.all("refund"), other.all("refund")) == ([], [])
        fund.expect(refundsOwed=2000)


def test_an_account_that_a_flag_named_is_known_by_its_gifts(start_server, options, stripe):
    server = start_server(*options_for(stripe.url), sandbox=False)
    fund = Fund(server, stripe)
    gift, _ = fund.paid_gift(fund.start_pot(), 2000)
    refusal(fund.operator.send("PUT", STRIPE, json={"key": KEY}), 409, "wrong_state")

    server.options = options
    server.restart()
    with StripeStandIn() as other:
        stripe.others[OTHER_KEY] = other
        assert "The books follow another Stripe account" in reason(fund, OTHER_KEY)
    fund.operator.put(STRIPE, key=KEY, webhookSecret=WEBHOOK_SECRET)

    fund.refund(gift)
    assert len(stripe.all("refund")) == 1
    fund.expect(refundsOwed=0)
