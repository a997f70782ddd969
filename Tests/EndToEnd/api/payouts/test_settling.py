import pytest

from api.payouts.fund import BATCHES, FUNDS, GIVER, texts
from support.camt import Line, camt053
from support.client import money, refusal, success


def verdicts(statement: dict) -> list[str]:
    return [line["verdict"] for line in statement["lines"]]


def test_a_line_with_a_payouts_reference_settles_it_once(fund):
    first, second = fund.request(700), fund.request(700)
    fund.operator.post(BATCHES)
    statement = camt053([Line(-700, f"Rent {second['reference']}")], opening=FUNDS)

    fund.operator.book(statement)
    fund.operator.book(statement)

    assert (fund.state_of(first), fund.state_of(second)) == ("batched", "paid")
    assert (fund.books("walletsAndPots"), fund.books("unmatched")) == (FUNDS - 700, 0)


@pytest.mark.parametrize("form", ["with its reference", "with its account", "as the batch's total"])
def test_a_second_debit_is_flagged_and_takes_nothing_from_the_wallet(fund, form):
    payout, other = fund.request(700), fund.request(50)
    fund.file_of(batch := fund.operator.post(BATCHES))
    fund.book(Line(-700, payout["reference"]), Line(-50, other["reference"]))
    again = {
        "with its reference": Line(-700, payout["reference"]),
        "with its account": Line(-700, "Rent"),
        "as the batch's total": Line(-750, batch["reference"], name="", account=""),
    }[form]

    assert verdicts(fund.book(again)) == ["paidTwice"]

    assert (fund.member.balance(), fund.books("unmatched")) == (FUNDS - 750, again.minor)
    assert fund.waiting_line()["isPaidTwice"] and fund.operator.get("/v1/office/books")["linesPaidTwice"] == 1
    assert "paidTwice" in [notice["kind"] for notice in fund.operator.items("/v1/notifications")]


def test_a_request_that_was_paid_by_hand_with_its_reference_goes_into_no_batch(fund):
    payout = fund.request(700)

    assert verdicts(fund.book(Line(-700, f"Rent {payout['reference']}"))) == ["payout"]

    assert (fund.state_of(payout), fund.member.balance(), fund.books("unmatched")) == ("paid", FUNDS - 700, 0)
    fund.refuses_a_batch()


@pytest.mark.parametrize("was_this_one", [True, False])
def test_a_line_with_a_requests_account_and_amount_withholds_it_until_it_is_assigned(fund, was_this_one):
    payout = fund.request(700)
    others = [fund.request(701), fund.request(700, supplier={"name": "Test Painters", "account": GIVER})]
    fund.book(Line(-700, "Rent"))

    [withheld] = fund.next_batch()["withheld"]
    assert (withheld["payout"]["id"], withheld["line"]) == (payout["id"], fund.waiting_line()["id"])
    assert texts(fund.file_of(fund.operator.post(BATCHES)), "EndToEndId") == [each["reference"] for each in others]
    refusal(fund.cancel(payout), 409, "wrong_state")

    success(fund.assign("payout", payout) if was_this_one else fund.assign("fees"))

    due = [each["id"] for each in fund.next_batch()["payouts"]]
    assert (fund.state_of(payout), due) == (("paid", []) if was_this_one else ("requested", [payout["id"]]))


def test_no_file_is_given_out_while_a_line_may_have_paid_part_of_it(fund):
    payout, other = fund.request(700), fund.request(900)
    batch = fund.operator.post(BATCHES)
    fund.book(Line(-700, "Rent"))

    refusal(fund.download(batch), 409, "wrong_state")
    success(fund.assign("payout", payout))

    assert texts(fund.file_of(batch), "EndToEndId") == [other["reference"]]


@pytest.mark.parametrize("quotes_reference", [True, False])
def test_a_line_with_a_batchs_total_settles_all_that_was_not_rejected(fund, quotes_reference):
    payouts = [fund.request(minor) for minor in (100, 250, 4000)]
    batch = fund.operator.post(BATCHES)
    fund.reject(payouts[0])

    fund.book(Line(-4250, batch["reference"] if quotes_reference else "Bulk transfer", name="", account=""))

    assert [fund.state_of(payout) for payout in payouts] == ["rejected", "paid", "paid"]
    assert (fund.member.balance(), fund.books("payoutsUnderWay"), fund.books("unmatched")) == (FUNDS - 4250, 0, 0)


def test_a_payout_is_settled_by_hand_and_undoing_that_holds_its_money_again(fund):
    payout, other = fund.request(700), fund.request(900)
    fund.operator.post(BATCHES)
    fund.book(Line(-700, "Transfer"))
    assert fund.assign("payout", other).is_client_error

    [assignment] = success(fund.assign("payout", payout))["assignments"]
    assert (fund.state_of(payout), fund.books("payoutsUnderWay")) == ("paid", 900)
    fund.operator.post(f"/v1/office/assignments/{assignment['id']}/reversal")

    assert (fund.state_of(payout), fund.books("payoutsUnderWay")) == ("batched", 1600)
    too_much = {"amount": money(FUNDS - 1599), "purpose": "Rent"}
    assert fund.member.send("POST", "/v1/payouts", json=too_much).json()["code"] == "insufficient_funds"


def test_a_returned_payout_comes_back_to_the_wallet_once(fund):
    payout = fund.request(700)
    fund.operator.post(BATCHES)
    fund.book(Line(-700, payout["reference"]))

    fund.book(Line(700, f"Return: account closed {payout['reference']}"))
    fund.book(Line(700, f"Return: account closed {payout['reference']}"))

    assert (fund.state_of(payout), fund.member.balance(), fund.books("unmatched")) == ("returned", FUNDS, 700)
