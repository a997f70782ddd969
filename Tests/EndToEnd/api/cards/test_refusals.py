"""What an operator learns when Stripe refuses a call, and what the manual has them set up there."""

import re

import pytest
from stripe import params

from api.test_doctor import Findings
from support.client import refusal
from support.stripe_manual import EVENTS
from support.stripe_parameters import StripeError, parameters
from support.stripe_stand_in import options_for


def refusals_in_log(fund) -> list[dict]:
    return [record for record in fund.server.log if record["event"] == "stripe refused a call"]


@pytest.mark.parametrize("monthly", [False, True])
def test_a_gift_starts_on_an_account_with_managed_payments_on(fund, stripe, pot, monthly):
    assert stripe.manages_payments

    fund.paid_gift(pot, 2000, monthly=monthly)

    fund.expect(walletsAndPots=2000)


def test_a_refused_checkout_is_logged_with_stripes_words_and_the_giver_sees_none_of_them(fund, stripe, pot):
    words = "Your account cannot make live charges."
    stripe.refusals["POST checkout/sessions"] = StripeError(words, code="account_invalid")

    fields = {"amount": fund.money(2000), "method": "card"}
    response = fund.server.guest.send("POST", f"/v1/pots/{pot['id']}/gifts", json=fields)

    [record] = refusals_in_log(fund)
    request = f"req_{stripe.calls.index('POST checkout/sessions') + 1}"
    assert (record["answer"], record["message"], record["requestId"]) == ("400 account_invalid", words, request)
    assert words not in str(refusal(response, response.status_code, "unreachable"))


def test_a_refused_refund_is_logged_although_no_job_fails(fund, stripe, pot):
    gift, _ = fund.paid_gift(pot, 3000)
    stripe.refusals["POST refunds"] = StripeError("The charge is too old.", code="charge_not_refundable")

    fund.refund(gift)

    [record] = refusals_in_log(fund)
    assert record["message"] == "The charge is too old." and record["requestId"].startswith("req_")


def test_a_failing_poll_shows_stripes_words_without_a_key_that_they_quote(fund, stripe):
    stripe.refusals["GET balance"] = StripeError("Invalid API Key provided: rk_test_example", 401)

    error = fund.operator.post("/v1/office/providers/stripe/check")["error"]

    assert re.search(r"401 .*Invalid API Key provided: \(key\) Request-Id: req_\d+", error)
    assert "rk_test" not in fund.server.log_text


def test_stripes_api_takes_each_event_that_the_manual_lists():
    fields = "url=https://example.org&" + "&".join(f"enabled_events[]={name}" for name in sorted(EVENTS))

    assert set(parameters(fields, params.WebhookEndpointCreateParams)["enabled_events"]) == EVENTS
    assert {"checkout.session.completed", "issuing_card.updated", "issuing_cardholder.updated"} <= EVENTS
    assert "*" not in "".join(EVENTS)


@pytest.mark.parametrize("permission", ["Balance", "Disputes"])
def test_the_doctor_names_a_permission_that_the_restricted_key_lacks(fund, stripe, permission):
    options = options_for(stripe.url)
    assert "Stripe" in Findings(fund.server.data, *options).ok

    del stripe.permissions[permission]

    assert f"permission for {permission}" in Findings(fund.server.data, *options).faults["Stripe"]
    assert stripe.mistakes == []


@pytest.mark.parametrize(("currency", "is_possible"), [("GBP", True), ("CZK", False)])
def test_the_doctor_knows_the_currencies_of_stripe_issuing(start_fund, currency, is_possible):
    fund = start_fund(currency)

    found = Findings(fund.server.data, *options_for(fund.stripe.url), "--stripe-issuing-secret", "whsec_example")

    assert list(found.faults) == ([] if is_possible else ["Stripe Issuing"])
