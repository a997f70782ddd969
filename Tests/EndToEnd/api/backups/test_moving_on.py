"""Between a backup and its restore the world moves on: the bank pays, Stripe collects, and people leave."""

import pytest

from api.backups.belongings import copies, restore, signed_in_again
from api.payouts.fund import BATCHES, FUNDS, GIVER, Fund
from sdk.envelope import App
from support import stripe_fund
from support.camt import Line, camt053
from support.client import refusal, success, token_in
from support.data import Data, available
from support.stripe_stand_in import StripeStandIn, options_for


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup"


@pytest.fixture
def fund(start_server, database):
    fund = Fund(start_server(database=database))
    yield fund
    fund.server.verify_books()


def go_back(fund: Fund, backup) -> None:
    restore(fund.server, backup)
    fund.member = signed_in_again(fund.member, fund.server)


def open_restore(operator) -> dict | None:
    return operator.get("/v1/office/books").get("restore")


def test_nothing_is_ordered_or_freed_until_a_statement_shows_what_was_paid(fund, backup):
    batched, batch = fund.request(100), fund.operator.post(BATCHES)
    paid, unpaid = fund.request(700), fund.request(900)
    fund.refunded_guest_gift(GIVER)
    copies(fund.server.data, "backup", backup)

    go_back(fund, backup)

    fund.refuses_a_batch()
    refusal(fund.download(batch), 409, "wrong_state")
    refusal(fund.cancel(paid), 409, "wrong_state")
    assert (len(fund.next_batch()["withheld"]), open_restore(fund.operator)["holdsPayments"]) == (3, True)
    assert fund.reject(paid)["state"] == "requested" and fund.member.balance() == FUNDS - 1700

    # The refund went out as a payout whose reference the backup never knew.
    fund.book(Line(-100, batched["reference"]), Line(-700, paid["reference"]), Line(-2500, "Refund", account=GIVER))

    due = fund.next_batch()
    assert (fund.state_of(batched), fund.state_of(paid)) == ("paid", "paid")
    assert ([each["id"] for each in due["payouts"]], due["refunds"]) == ([unpaid["id"]], [])


@pytest.mark.parametrize("payee", [{}, {"name": "", "account": ""}], ids=["one by one", "in a bare sum"])
def test_a_lost_payout_that_is_asked_for_again_waits_for_its_line(fund, backup, payee):
    copies(fund.server.data, "backup", backup)
    lost = fund.request(700)
    go_back(fund, backup)
    again = fund.request(700)
    fund.refuses_a_batch()

    fund.book(Line(-1000, "Batch", **payee) if payee else Line(-700, lost["reference"]))

    assert not open_restore(fund.operator)["holdsPayments"]
    fund.refuses_a_batch()
    success(fund.assign("payout", again) if not payee else fund.assign("fees"))
    assert fund.state_of(again) == ("requested" if payee else "paid")


def test_a_lost_payout_holds_back_a_request_for_another_amount_to_its_account(fund, backup):
    copies(fund.server.data, "backup", backup)
    lost = fund.request(FUNDS)
    go_back(fund, backup)
    fund.request(FUNDS - 1)

    fund.book(Line(-FUNDS, lost["reference"], account=lost["iban"]))

    fund.refuses_a_batch()


def test_undoing_the_statement_that_ended_the_hold_brings_it_back(fund, backup):
    copies(fund.server.data, "backup", backup)
    go_back(fund, backup)
    statement = fund.book()
    assert not open_restore(fund.operator)["holdsPayments"]

    fund.operator.post(f"/v1/office/statements/{statement['id']}/reversal")

    assert open_restore(fund.operator)["holdsPayments"]


def test_the_hold_lasts_until_every_day_since_the_backup_is_covered(fund, backup):
    payout, first_day = fund.request(700), fund.today()
    copies(fund.server.data, "backup", backup)
    # Three days, by the only clock that a restore cannot turn back.
    Data(backup).sql("UPDATE installation SET clock_offset_seconds = 3 * 86400")
    go_back(fund, backup)
    assert open_restore(fund.operator)["backupDay"] == str(first_day)

    fund.operator.book(camt053([], opening=FUNDS - 700, day=fund.today()))
    fund.refuses_a_batch()
    fund.book(Line(-700, payout["reference"]), day=first_day)

    assert (fund.state_of(payout), open_restore(fund.operator)["holdsPayments"]) == ("paid", False)


@pytest.mark.parametrize("way", ["sqlite", "postgres", "the backup's folder"])
def test_all_access_ends_and_the_staff_is_to_be_confirmed(start_server, backup, tmp_path, way):
    server = start_server(database=available("postgres") if way == "postgres" else "sqlite")
    operator, leaver, app = server.operator, server.sign_up("leaver"), App.of(server.sign_up())
    operator.put("/v1/office/members/leaver", role="operator")
    links = [
        operator.post("/v1/office/invitations"),
        operator.post("/v1/office/members/leaver/links", purpose="passwordReset"),
    ]
    copies(server.data, "backup", backup)
    operator.put("/v1/office/members/leaver", isSuspended=True)
    server.kill()
    server.data = Data(backup) if way == "the backup's folder" else Data(tmp_path / "restored", way)

    if server.data.folder != backup:
        assert "leaver" in server.run("restore", backup).stdout
    server.start()

    assert [each.send("GET", "/v1/me").status_code for each in (operator, leaver, app.member)] == [401] * 3
    assert (app.check_session()["err"], app.login()["err"]) == ("SESSION_EXPIRED", "ACTIVATION_REQUIRED")
    for link in links:
        assert (
            server.guest.send("GET", "/v1/links", params={"token": token_in(link["link"])}).json()["code"]
            == "invalid_link"
        )
    operator = signed_in_again(operator, server)
    assert {member["username"] for member in operator.items("/v1/office/staff")} == {"operator", "leaver"}
    assert open_restore(operator)["awaitsStaffCheck"]
    assert "restored" in [notice["kind"] for notice in operator.items("/v1/notifications")]
    operator.post("/v1/office/staff/confirmation")
    server.restart()
    assert not open_restore(operator)["awaitsStaffCheck"]


@pytest.mark.parametrize("news", ["deliver", "poll"])
def test_card_gifts_that_began_after_the_backup_wait_for_an_operator(start_server, database, backup, news):
    with StripeStandIn() as stripe:
        fund = stripe_fund.Fund(start_server(*options_for(stripe.url), sandbox=False, database=database), stripe)
        pot = fund.start_pot()
        known = fund.start_gift(pot, 1000)
        copies(fund.server.data, "backup", backup)
        single, monthly, late = (fund.start_gift(pot, minor, monthly=minor == 3000) for minor in (2000, 3000, 4000))
        _, intent, _ = (stripe.pay(gift) for gift in (known, single, monthly))
        restore(fund.server, backup)

        stripe.pay(late)
        stripe.bill(monthly)
        stripe.refund(intent, 500)
        getattr(fund, news)()
        fund.poll()

        lines = {
            line["id"]: line["amount"]["minor"] for line in fund.operator.items("/v1/office/bank-lines", waiting=True)
        }
        assert (sorted(lines.values()), fund.operator.raised(pot)) == ([-500, 2000, 3000, 3000, 4000], 1000)
        destination = {"kind": "pot", "id": pot["id"]}
        fund.operator.post(f"/v1/office/bank-lines/{max(lines, key=lines.get)}/assignments", destination=destination)
        assert fund.operator.raised(pot) == 5000
        fund.expect(bank=0, unmatched=7500)


def test_a_card_refund_that_a_restore_forgot_is_not_sent_again(start_server, database, backup):
    with StripeStandIn() as stripe:
        fund = stripe_fund.Fund(start_server(*options_for(stripe.url), sandbox=False, database=database), stripe)
        gift, _ = fund.paid_gift(pot := fund.start_pot(), 5000)
        copies(fund.server.data, "backup", backup)
        fund.refund(gift, 2000)
        restore(fund.server, backup)

        fund.operator.send("POST", f"/v1/gifts/{gift['id']}/refunds", json={"amount": fund.money(2000)})
        fund.settle()
        fund.poll()

        assert ([refund["amount"] for refund in stripe.all("refund")], fund.operator.raised(pot)) == ([2000], 3000)
        fund.expect(refundsOwed=0)
