import json

import pytest

from support.client import refusal
from support.stripe_account import DISPUTE_FEE, fee_on
from support.stripe_fund import Fund, signature
from support.stripe_parameters import StripeError
from support.stripe_stand_in import OUTAGE


def eventful_month(fund: Fund) -> dict[str, int]:
    """Much happens at Stripe while the server hears nothing. Returns the totals that the books must reach."""
    stripe, pot = fund.stripe, fund.start_pot()
    stripe.refund(stripe.pay(fund.start_gift(pot, 1000)), 300)
    stripe.refund(stripe.pay(fund.start_gift(pot, 2000, inApp=True)))
    stripe.decide(stripe.dispute(stripe.pay(fund.start_gift(pot, 4000))), "won")
    stripe.decide(stripe.dispute(stripe.pay(fund.start_gift(pot, 8000))), "lost")
    stripe.pay(monthly := fund.start_gift(pot, 16_000, monthly=True))
    stripe.refund(stripe.bill(monthly), 6000)
    fees = sum(map(fee_on, [1000, 2000, 4000, 8000, 16_000, 16_000])) + 2 * DISPUTE_FEE
    return {"walletsAndPots": 700 + 4000 + 16_000 + 10_000, "refundsOwed": 0, "fees": fees}


def test_events_that_come_twice_and_all_at_once_are_booked_once(start_fund, database):
    fund = start_fund(database=database)
    totals = eventful_month(fund)

    fund.send(event for event in fund.new_events() for _ in range(2))
    fund.settle()
    fund.poll()

    fund.expect(**totals)


def test_events_that_come_newest_first_leave_the_same_books(fund):
    totals = eventful_month(fund)

    for event in reversed(fund.new_events()):
        fund.send([event])
        fund.settle()

    fund.expect(**totals)


def test_a_poll_catches_up_on_pages_of_events_that_never_came(fund, stripe):
    totals = eventful_month(fund)
    for _ in range(60):
        stripe.fail_payout(stripe.pay_out(100))

    fund.poll()

    fund.expect(**totals)


def test_a_poll_that_fails_says_so_and_loses_nothing(fund, stripe, pot):
    stripe.pay(fund.start_gift(pot, 2000))
    stripe.refusals["GET events"] = StripeError("Too many requests.", 429)
    assert fund.operator.post("/v1/office/providers/stripe/check")["error"]

    stripe.refusals.clear()
    fund.poll()

    fund.expect(walletsAndPots=2000)


def test_an_event_that_cannot_be_followed_up_yet_cannot_be_given_up(fund, stripe, pot):
    _, intent = fund.paid_gift(pot, 3000)
    stripe.refusals[f"GET payment_intents/{intent['id']}"] = OUTAGE
    stripe.dispute(intent)
    fund.deliver()

    jobs = fund.operator.items("/v1/office/jobs")
    assert {(job["kind"], job["isDiscardable"]) for job in jobs} == {("sync-card", False)}
    refusal(fund.operator.send("DELETE", f"/v1/office/jobs/{jobs[0]['id']}"), 409, "wrong_state")
    stripe.refusals.clear()
    fund.retry_jobs()

    fund.expect(walletsAndPots=0)


def test_a_test_event_about_nothing_that_exists_ends_quietly(fund, stripe):
    stripe.announce("payment_intent.succeeded", stripe.start_intent(2000, {}) | {"id": "pi_missing"})

    fund.deliver()

    assert "GET payment_intents/pi_missing" in stripe.calls
    fund.expect(walletsAndPots=0)


def test_an_event_without_a_fresh_and_right_signature_is_refused(fund, stripe, pot):
    stripe.pay(fund.start_gift(pot, 2000))
    body = json.dumps(fund.new_events()[-1])
    calls = list(stripe.calls)
    forgeries = [
        None,
        "nonsense",
        signature(body, secret="whsec_other"),
        signature(body, age_seconds=400),
        signature(body + " "),
        signature(body).replace("v1=", "v0="),
        signature(body)[:-2],
    ]

    for forgery in forgeries:
        refusal(fund.send_webhook(body, forgery), 403, "forbidden")

    fund.settle()
    assert (stripe.calls, fund.operator.raised(pot)) == (calls, 0)


def test_one_right_signature_is_enough_while_the_secret_is_being_changed(fund, stripe, pot):
    stripe.pay(fund.start_gift(pot, 2000))
    body = json.dumps(fund.new_events()[-1])

    response = fund.send_webhook(body, signature(body).replace("v1=", f"v1={'0' * 64},v1="))
    fund.settle()

    assert response.status_code == 200
    fund.expect(walletsAndPots=2000)


@pytest.mark.parametrize("in_app", [False, True])
def test_a_signed_event_is_not_believed_without_asking_stripe(fund, stripe, pot, in_app):
    gift = fund.start_gift(pot, 2000, inApp=in_app)
    [subject] = stripe.all("payment_intent" if in_app else "checkout.session")
    type, status = ("payment_intent.succeeded", "succeeded") if in_app else ("checkout.session.completed", "complete")

    stripe.announce(type, dict(subject), status=status, payment_status="paid")
    fund.deliver()

    assert fund.read(gift)["state"] == "pending"
    fund.expect(walletsAndPots=0)
