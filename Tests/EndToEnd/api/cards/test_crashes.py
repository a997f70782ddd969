"""Stripe does what it is asked, and the server dies or loses the connection before it has the answer."""

from contextlib import suppress

import httpx
import pytest

from support.client import success
from support.waiting import PATIENCE_SECONDS


@pytest.mark.parametrize("forgets_keys", [False, True])
def test_a_refund_is_sent_once_when_the_server_is_killed_before_it_hears_back(start_fund, database, forgets_keys):
    fund = start_fund(database=database)
    server, stripe = fund.server, fund.stripe
    gift, _ = fund.paid_gift(fund.start_pot(), 3000)
    stripe.interruptions["POST refunds"] = server.process.kill

    with suppress(httpx.TransportError):
        fund.operator.post(f"/v1/gifts/{gift['id']}/refunds", amount=fund.money(1000))
    server.process.wait(PATIENCE_SECONDS)
    server.verify_books()
    # Stripe may do so after a day.
    if forgets_keys:
        stripe.replies_by_key.clear()
    fund.end_leases()
    server.start()
    fund.settle()

    assert [refund["amount"] for refund in stripe.all("refund")] == [1000]
    fund.expect(walletsAndPots=2000, refundsOwed=0)


def test_a_refund_is_sent_once_when_its_answer_is_lost(fund, stripe, pot):
    gift, _ = fund.paid_gift(pot, 3000)
    stripe.interruptions["POST refunds"] = lambda: None

    fund.refund(gift, 1000)
    fund.retry_jobs()

    assert [refund["amount"] for refund in stripe.all("refund")] == [1000]
    fund.expect(walletsAndPots=2000, refundsOwed=0)


@pytest.mark.parametrize(("call", "in_app"), [("POST checkout/sessions", False), ("POST payment_intents", True)])
def test_a_gift_can_be_paid_when_the_server_was_killed_while_opening_it(fund, stripe, pot, call, in_app):
    def give():
        fields = {"amount": fund.money(2000), "method": "card", "inApp": in_app}
        return fund.operator.send("POST", f"/v1/pots/{pot['id']}/gifts", json=fields, key="one gift")

    stripe.interruptions[call] = fund.server.kill
    with pytest.raises(httpx.TransportError):
        give()
    fund.server.kill()
    # The address is part of what Stripe was asked, so it must outlast the change of port.
    fund.server.options += ["--url", fund.server.url]
    fund.server.start()

    stripe.pay(success(give()))
    fund.deliver()

    assert len(stripe.all("payment_intent" if in_app else "checkout.session")) == 1
    assert [gift["state"] for gift in fund.operator.items("/v1/me/gifts")] == ["paid"]
    fund.expect(walletsAndPots=2000)


def test_an_acknowledged_event_is_booked_when_the_server_was_killed_while_reading_its_payment(fund, stripe, pot):
    intent = stripe.pay(fund.start_gift(pot, 2000))
    stripe.interruptions[f"GET payment_intents/{intent['id']}"] = fund.server.process.kill

    with suppress(httpx.TransportError):
        fund.send(fund.new_events()[-1:])
    fund.server.process.wait(PATIENCE_SECONDS)
    fund.end_leases()
    fund.server.start()
    fund.settle()

    fund.expect(walletsAndPots=2000)
