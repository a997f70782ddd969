import time
from datetime import date, timedelta

import pytest

from api.test_doctor import Findings
from support.camt import Line, camt053
from support.client import money
from support.stripe_account import DISPUTE_FEE, fee_on
from support.stripe_stand_in import options_for

DAY = 86_400


def payout_line() -> Line:
    return Line(2500, "STRIPE", name="Stripe Payments Europe")


def test_stripes_payout_moves_money_to_the_bank_when_it_arrives_and_is_no_income(fund, stripe, pot):
    fund.paid_gift(pot, 3000)
    stripe.pay_out(2500)
    fund.deliver()
    fund.expect(bank=0, stripe=3000 - fee_on(3000))

    fund.operator.book(camt053([payout_line()]))

    fund.expect(bank=2500, unmatched=0, walletsAndPots=3000, ownMoney=-fee_on(3000))


def test_a_payout_that_the_bank_reports_before_stripe_does_waits_for_the_operator(fund, stripe, pot):
    fund.paid_gift(pot, 3000)
    stripe.pay_out(2500)
    fund.operator.book(camt053([payout_line()]))
    fund.deliver()

    [line] = fund.operator.items("/v1/office/bank-lines", waiting=True)
    path = f"/v1/office/bank-lines/{line['id']}"
    fund.operator.post(f"{path}/assignments", destination=fund.operator.get(path)["suggestions"][0]["destination"])

    fund.expect(bank=2500, unmatched=0, ownMoney=-fee_on(3000))


def test_someone_elses_transfer_of_the_same_amount_is_not_taken_for_a_payout(fund, stripe, pot):
    fund.paid_gift(pot, 3000)
    stripe.pay_out(2500)
    fund.deliver()

    fund.operator.book(camt053([Line(2500, "From a friend"), payout_line()]))

    [line] = fund.operator.items("/v1/office/bank-lines", waiting=True)
    assert line["text"] == "From a friend"
    fund.expect(bank=5000, unmatched=2500)


def test_a_payout_that_fails_leaves_the_money_at_stripe(fund, stripe, pot):
    fund.paid_gift(pot, 3000)
    payout = stripe.pay_out(2500)
    fund.deliver()

    stripe.fail_payout(payout)
    fund.deliver()
    fund.operator.book(camt053([payout_line()]))

    fund.expect(bank=2500, unmatched=2500)


def test_a_poll_books_a_fee_that_belongs_to_no_payment_once(fund, stripe):
    stripe.move("stripe_fee", None, -70)

    fund.poll()
    fund.poll()

    fund.expect(fees=70, ownMoney=-70)


def test_the_fees_of_a_payout_and_a_refund_are_booked(fund, stripe, pot):
    gift, _ = fund.paid_gift(pot, 3000)
    stripe.refund_fee = 20

    fund.refund(gift, 500)
    fund.pay_out(1000, fee=50)
    fund.poll()

    fund.expect(fees=fee_on(3000) + 70, bank=1000)


def test_a_payout_and_a_reserve_are_on_their_way_and_no_difference(fund, stripe, pot):
    fund.paid_gift(pot, 3000)
    held = stripe.balance

    stripe.pay_out(2000)
    stripe.move("reserve_transaction", None, -300)
    stripe.move("reserve_hold", None, -100)
    stripe.move("reserve_hold", None, 100, balance_type="risk_reserved")

    assert fund.compare() == {"payments": {"reported": held - 2300, "booked": held, "underWay": 2300}}


def age_transfers(fund, days: int) -> None:
    earlier = f"created_at - {days * DAY * 1000}"
    fund.server.data.sql(f"UPDATE stripe_transactions SET created_at = {earlier} WHERE standing = 'transfer'")


def test_a_payout_whose_line_was_filed_as_income_becomes_a_difference_that_names_it(start_fund, database):
    fund = start_fund(database=database)
    stripe = fund.stripe
    fund.paid_gift(fund.start_pot(), 9000)
    fund.pay_out(1000)
    stripe.fail_payout(stripe.pay_out(700))
    payout = stripe.pay_out(2500)
    fund.deliver()
    fund.operator.book(camt053([Line(2500, "Transfer")], opening=1000))
    [line] = fund.waiting_lines()
    fund.operator.post(f"/v1/office/bank-lines/{line['id']}/assignments", destination={"kind": "ownMoney"})
    agreed = {"reported": stripe.balance, "booked": stripe.balance + 2500}
    assert fund.compare()["payments"] == agreed | {"underWay": 2500}

    age_transfers(fund, 20)

    assert fund.compare()["payments"] == agreed | {"underWay": 0, "difference": -2500}
    [overdue] = fund.provider()["balances"][0]["overdue"]
    assert (overdue["id"], overdue["type"], overdue["amount"]) == (payout["id"], "payout", money(-2500))


def test_a_payout_waits_45_days_for_a_statement(fund, stripe, pot):
    fund.paid_gift(pot, 3000)
    stripe.pay_out(2500)
    fund.compare()

    age_transfers(fund, 40)
    assert "difference" not in fund.compare()["payments"]
    age_transfers(fund, 10)
    assert fund.compare()["payments"]["difference"] == -2500


@pytest.mark.parametrize(("days_ago", "figures"), [(5, {"underWay": 800}), (20, {"underWay": 0, "difference": -800})])
def test_a_line_that_stripe_has_no_transfer_for_becomes_a_difference(fund, days_ago, figures):
    fund.operator.book(camt053([Line(-800, "Rent")], day=date.today() - timedelta(days=days_ago)))
    [line] = fund.waiting_lines()

    fund.operator.post(f"/v1/office/bank-lines/{line['id']}/assignments", destination={"kind": "stripe"})

    assert fund.compare()["payments"] == {"reported": 0, "booked": 800} | figures
    named = [each["id"] for each in fund.provider()["balances"][0].get("overdue", [])]
    assert named == ([line["id"]] if "difference" in figures else [])


def test_a_payment_that_is_no_gift_waits_for_the_operator(fund, stripe):
    intent = stripe.take_other_payment(4000)
    fund.deliver()
    fund.poll()

    [line] = fund.waiting_lines()
    assert (line["amount"], line["text"]) == (money(4000), f"charge, {intent['latest_charge']}")
    fund.operator.post(f"/v1/office/bank-lines/{line['id']}/assignments", destination={"kind": "ownMoney"})

    assert stripe.all("refund") == []
    fund.expect(walletsAndPots=0, unmatched=0, ownMoney=4000 - fee_on(4000))


def test_a_first_monthly_payment_whose_invoice_comes_late_is_no_waiting_line(fund, stripe, pot):
    intent = stripe.pay(fund.start_gift(pot, 2000, monthly=True))
    [part] = stripe.all("invoice_payment")
    payment, part["payment"] = part["payment"], None
    fund.poll()
    assert (fund.waiting_lines(), fund.operator.raised(pot)) == ([], 0)

    part["payment"] = payment
    fund.server.data.sql("UPDATE jobs SET run_at = 0 WHERE kind = 'trace-stripe-transaction'")
    fund.settle()

    fund.expect(walletsAndPots=intent["amount"], unmatched=0)


def test_money_moved_to_the_issuing_balance_is_no_income_or_spending(fund, stripe, pot):
    fund.paid_gift(pot, 3000)
    stripe.move("transfer", None, -1000)
    stripe.move("transfer", None, 1000, balance_type="issuing")
    fund.poll()

    for line in fund.waiting_lines():
        destination = {"kind": "issuer", "id": "stripe"}
        fund.operator.post(f"/v1/office/bank-lines/{line['id']}/assignments", destination=destination)

    assert fund.compare()["issuing"] == {"reported": 1000, "booked": 1000, "underWay": 0}
    fund.expect(unmatched=0, ownMoney=-fee_on(3000))


def test_what_the_account_held_before_becomes_one_waiting_line(fund, stripe, pot):
    for minor in (5000, 700):
        stripe.move("charge", None, minor, created=int(time.time()) - 90 * DAY)
    fund.paid_gift(pot, 3000)

    assert "difference" not in fund.compare()["payments"]
    assert [line["amount"] for line in fund.waiting_lines()] == [money(5700)]
    fund.expect(unmatched=5700)


def test_a_transaction_in_another_currency_is_listed_and_not_booked(fund, stripe):
    movement = stripe.move("adjustment", None, -1200, currency="usd")

    assert fund.compare() == {"payments": {"reported": 0, "booked": 0, "underWay": 0}}
    [listed] = fund.provider()["unbooked"]
    assert (listed["id"], listed["type"], listed["amount"]) == (movement["id"], "adjustment", money(-1200, "USD"))


def test_a_balance_that_no_transaction_explains_is_a_difference(fund, stripe):
    fund.compare()

    stripe.move("adjustment", None, -250, created=int(time.time()) - 90 * DAY)

    assert fund.compare()["payments"] == {"reported": -250, "booked": 0, "underWay": 0, "difference": -250}
    assert "-2.50 EUR" in Findings(fund.server.data, *options_for(stripe.url)).faults["Stripe's balance"]


def test_news_since_the_last_poll_is_no_difference(fund, pot):
    fund.compare()

    fund.paid_gift(pot, 3000)

    assert "difference" not in fund.provider()["balances"][0]


def test_books_from_before_transactions_were_read_gain_only_what_they_missed(start_fund, database):
    fund = start_fund(database=database)
    stripe, pot = fund.stripe, fund.start_pot()
    gift, _ = fund.paid_gift(pot, 3000)
    fund.refund(gift, 500)
    stripe.decide(stripe.dispute(fund.paid_gift(pot, 4000)[1]), "won")
    stripe.move("stripe_fee", None, -70)
    issuing_fee = stripe.move("stripe_fee", None, -10)
    fund.poll()
    fees = fee_on(3000) + fee_on(4000) + DISPUTE_FEE + 80
    fund.expect(fees=fees)

    # Such books had no record of transactions, and did not tell the two balances apart.
    fund.server.stop()
    for table in ("stripe_account", "stripe_transactions", "stripe_refunds"):
        fund.server.data.sql(f"DELETE FROM {table}")
    issuing_fee["balance_type"] = "issuing"
    stripe.move("adjustment", None, -200, fee=5, created=int(time.time()) - 3 * DAY)
    fund.server.start()

    assert [balance.get("difference") for balance in fund.compare().values()] == [None, None]
    fund.expect(fees=fees + 5, walletsAndPots=6500, unmatched=-200, issuers=-10)
