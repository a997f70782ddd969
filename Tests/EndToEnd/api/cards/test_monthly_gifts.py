from support.stripe_account import fee_on
from support.stripe_stand_in import OUTAGE


def test_each_paid_month_is_a_gift_of_its_own_with_its_own_refund(fund, stripe, pot):
    gift, _ = fund.paid_gift(pot, 1000, monthly=True)

    stripe.bill(gift, is_declined=True)
    fund.deliver()
    intent = stripe.bill(gift)
    fund.deliver()
    latest, first = fund.operator.items(f"/v1/pots/{pot['id']}/gifts")
    fund.refund(latest)

    assert (first["id"], fund.read(gift)["card"]["monthly"]) == (gift["id"], "active")
    assert [refund["payment_intent"] for refund in stripe.all("refund")] == [intent["id"]]
    fund.expect(walletsAndPots=1000, fees=2 * fee_on(1000))


def test_a_covered_fee_stays_out_of_the_pot_each_month(fund, stripe, pot):
    gift, _ = fund.paid_gift(pot, 1000, monthly=True, coversFee=True)

    stripe.bill(gift)
    fund.deliver()

    fund.expect(walletsAndPots=2000)


def test_only_its_giver_stops_a_monthly_gift(fund, stripe, pot):
    gift, _ = fund.paid_gift(pot, 1000, monthly=True)
    path, guest = f"/v1/gifts/{gift['id']}/monthly", fund.server.guest

    assert guest.send("DELETE", path).status_code == 404
    guest.delete(f"{path}?key={gift['key']}")
    fund.deliver()

    assert (stripe.subscription_of(gift)["status"], fund.read(gift)["card"]["monthly"]) == ("canceled", "stopped")
    fund.expect(walletsAndPots=1000)


def test_a_subscription_that_stripe_ends_shows_as_stopped(fund, stripe, pot):
    gift, _ = fund.paid_gift(pot, 1000, monthly=True)

    stripe.cancel(stripe.subscription_of(gift))
    fund.deliver()

    assert fund.read(gift)["card"]["monthly"] == "stopped"
    fund.expect(walletsAndPots=1000)


def test_the_end_of_a_campaign_stops_its_monthly_gifts_and_returns_a_month_that_comes_after_it(fund, stripe, pot):
    gift, _ = fund.paid_gift(pot, 1000, monthly=True)
    stripe.refusals[f"DELETE subscriptions/{stripe.subscription_of(gift)['id']}"] = OUTAGE
    fund.close(pot)

    late = stripe.bill(gift)
    stripe.refusals.clear()
    fund.retry_jobs()
    fund.deliver()

    assert stripe.subscription_of(gift)["status"] == "canceled"
    assert [refund["payment_intent"] for refund in stripe.all("refund")] == [late["id"]]
    fund.expect(walletsAndPots=1000, refundsOwed=0)
