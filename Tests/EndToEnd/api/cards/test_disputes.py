import pytest

from support.client import PASSWORD, refusal
from support.stripe_account import DISPUTE_FEE, fee_on
from support.stripe_stand_in import OUTAGE

COSTS = fee_on(3000) + DISPUTE_FEE


@pytest.mark.parametrize(("verdict", "kept"), [("won", 3000), ("lost", 1000)])
def test_a_dispute_takes_its_amount_from_the_pot_until_it_is_won(fund, stripe, pot, verdict, kept):
    _, intent = fund.paid_gift(pot, 3000)

    dispute = stripe.dispute(intent, 2000)
    fund.deliver()
    fund.expect(walletsAndPots=1000, fees=COSTS)
    stripe.decide(dispute, verdict)
    fund.deliver()

    assert fund.operator.raised(pot) == kept
    fund.expect(walletsAndPots=kept, ownMoney=-COSTS)


def test_only_what_a_dispute_left_can_be_refunded(fund, stripe, pot):
    gift, intent = fund.paid_gift(pot, 3000)
    fund.paid_gift(pot, 5000)
    stripe.decide(stripe.dispute(intent), "lost")
    fund.deliver()

    assert fund.operator.send("POST", f"/v1/gifts/{gift['id']}/refunds", json={}).status_code == 409

    fund.expect(walletsAndPots=5000, refundsOwed=0)


def test_a_payout_request_is_held_back_while_its_money_is_disputed(fund, stripe, pot):
    _, intent = fund.paid_gift(pot, 3000)
    supplier = {"name": "Roofers", "account": "DE02120300000000202051"}
    payout = fund.operator.post(
        "/v1/payouts", pot=pot["id"], amount=fund.money(3000), purpose="Tiles", supplier=supplier
    )
    fund.server.release(payout)

    dispute = stripe.dispute(intent)
    fund.deliver()
    assert fund.operator.get(f"/v1/payouts/{payout['id']}")["isWithheld"]
    refusal(fund.operator.send("POST", "/v1/office/payout-batches", json={}), 409, "wrong_state")
    fund.expect(debts=3000, payoutsWaiting=0)
    stripe.decide(dispute, "won")
    fund.deliver()

    assert fund.operator.post("/v1/office/payout-batches")["total"] == fund.money(3000)
    fund.expect(debts=0)


def test_a_dispute_on_a_fulfilled_wish_leaves_the_wallet_in_debt_until_it_is_won(fund, stripe):
    owner = fund.server.sign_up()
    _, intent = fund.paid_gift(fund.start_pot(owner, 3000, kind="wish", visibility="public"), 3000)
    owner.post("/v1/transfers", to="operator", amount=fund.money(2000))

    dispute = stripe.dispute(intent)
    fund.deliver()
    assert owner.balance() == -2000
    fund.expect(debts=2000, ownMoney=-COSTS)
    stripe.decide(dispute, "won")
    fund.deliver()

    assert owner.balance() == 1000
    fund.expect(debts=0, walletsAndPots=3000, ownMoney=-COSTS)


def test_money_that_is_won_back_never_lands_in_the_wallet_of_a_deleted_account(fund, stripe):
    owner = fund.server.sign_up()
    _, intent = fund.paid_gift(fund.start_pot(owner, 3000, kind="wish", visibility="public"), 3000)
    dispute = stripe.dispute(intent)
    fund.deliver()
    deletion = owner.send("POST", "/v1/me/deletion", json={"currentPassword": PASSWORD})

    stripe.decide(dispute, "won")
    fund.deliver()

    fund.expect(walletsAndPots={200: 0, 409: 3000}[deletion.status_code])


@pytest.mark.parametrize(("verdict", "loss"), [("won", 0), ("lost", 3000)])
def test_a_dispute_on_a_refunded_gift_is_the_operators_loss_and_not_the_pots(fund, stripe, pot, verdict, loss):
    gift, intent = fund.paid_gift(pot, 3000)
    fund.refund(gift)

    dispute = stripe.dispute(intent)
    fund.deliver()
    stripe.decide(dispute, verdict)
    fund.deliver()

    fund.expect(walletsAndPots=0, debts=0, refundsOwed=0, losses=loss, ownMoney=-COSTS - loss)


@pytest.mark.parametrize("verdict", ["won", "lost"])
def test_a_giver_who_disputes_a_gift_that_is_being_refunded_gets_it_back_once(fund, stripe, pot, verdict):
    gift, intent = fund.paid_gift(pot, 3000)
    stripe.refusals["POST refunds"] = OUTAGE
    fund.refund(gift)

    dispute = stripe.dispute(intent)
    stripe.refusals.clear()
    fund.retry_jobs()
    fund.deliver()
    stripe.decide(dispute, verdict)
    fund.deliver()

    sent = sum(refund["amount"] for refund in stripe.all("refund"))
    fund.expect(walletsAndPots=0, losses=0, ownMoney=-COSTS, refundsOwed=3000 - sent if verdict == "won" else 0)


def test_money_that_is_won_back_for_a_wish_that_was_given_up_goes_to_the_giver(fund, stripe):
    wish = fund.start_pot(kind="wish", visibility="public")
    _, intent = fund.paid_gift(wish, 3000)
    dispute = stripe.dispute(intent)
    fund.deliver()
    fund.close(wish)

    stripe.decide(dispute, "won")
    fund.deliver()

    assert [refund["amount"] for refund in stripe.all("refund")] == [3000]
    fund.expect(walletsAndPots=0, refundsOwed=0, ownMoney=-COSTS)
