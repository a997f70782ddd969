from support.camt import Line, camt053
from support.stripe_account import fee_on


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


def test_a_payment_that_is_no_gift_stays_out_of_the_books(fund, stripe, pot):
    intent = stripe.start_intent(4000, {"order": "17"})

    stripe.pay({"card": {"clientSecret": intent["client_secret"]}})
    fund.deliver()

    assert stripe.all("refund") == []
    fund.expect(walletsAndPots=0, stripe=0)
