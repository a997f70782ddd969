import pytest

from api.payouts.fund import BATCHES, FUNDS
from support.camt import Line, camt053
from support.client import refusal, success
from support.waiting import wait_for


def test_only_an_operator_stops_a_batched_payout_and_its_money_is_free_if_no_file_is_out(fund):
    payout = fund.request(FUNDS)
    fund.operator.post(BATCHES)
    rejection = f"/v1/office/payouts/{payout['id']}/rejection"
    refusal(fund.member.send("POST", f"/v1/payouts/{payout['id']}/cancellation", json={}), 409, "wrong_state")
    refusal(fund.member.send("POST", rejection, json={}), 403, "forbidden")

    fund.operator.post(rejection, note="The account is closed")

    assert fund.member.get(f"/v1/payouts/{payout['id']}")["note"] == "The account is closed"
    refusal(fund.operator.send("POST", BATCHES, json={}), 409, "wrong_state")
    assert fund.request(FUNDS)["state"] == "requested"


@pytest.fixture
def stopped(sandbox_fund) -> dict:
    """A payout of all that the wallet has, rejected when its file was out."""
    payout = sandbox_fund.request(FUNDS)
    sandbox_fund.file_of(sandbox_fund.operator.post(BATCHES))
    return sandbox_fund.reject(payout)


def test_money_whose_file_is_out_stays_held_until_a_statement_covers_the_next_banking_day(sandbox_fund, stopped):
    fund = sandbox_fund
    assert (stopped["state"], stopped["stoppedOn"]) == ("batched", str(fund.today()))

    fund.book()
    assert fund.send_request(1).json()["code"] == "insufficient_funds"
    fund.pass_longest_holiday()
    assert fund.send_request(1).json()["code"] == "insufficient_funds"
    fund.book()

    assert (fund.state_of(stopped), fund.request(FUNDS)["state"]) == ("rejected", "requested")


def test_a_later_statement_frees_nothing_while_days_before_it_are_missing(sandbox_fund, stopped):
    fund = sandbox_fund
    fund.next_day()
    missing_day = fund.today()
    fund.pass_longest_holiday()

    fund.operator.book(camt053([Line(300, "Interest")], opening=0, day=fund.today()))
    assert fund.state_of(stopped) == "batched"
    fund.operator.book(camt053([Line(-FUNDS, stopped["reference"])], opening=FUNDS, day=missing_day))

    assert (fund.state_of(stopped), fund.member.balance()) == ("paid", 0)


@pytest.mark.parametrize("form", ["with its reference", "with its account", "as a bare sum"])
def test_a_stopped_payout_that_the_bank_pays_all_the_same_is_never_freed(sandbox_fund, stopped, form):
    fund = sandbox_fund
    fund.pass_longest_holiday()
    payee = {"name": "", "account": ""} if form == "as a bare sum" else {}

    fund.book(Line(-FUNDS, stopped["reference"] if form == "with its reference" else "Transfer", **payee))
    assert fund.send_request(1).json()["code"] == "insufficient_funds"
    if fund.books("unmatched"):
        success(fund.assign("payout", stopped))

    assert (fund.state_of(stopped), fund.member.balance(), fund.books("unmatched")) == ("paid", 0, 0)


def test_undoing_the_statement_that_paid_a_request_by_hand_holds_its_money_again(fund):
    payout = fund.request(FUNDS)
    path = f"/v1/office/statements/{fund.book(Line(-FUNDS, payout['reference']))['id']}"

    fund.operator.post(f"{path}/reversal")
    wait_for("the statement to be undone", lambda: fund.operator.get(path)["state"] == "undone")

    assert (fund.state_of(payout), fund.send_request(1).json()["code"]) == ("requested", "insufficient_funds")
