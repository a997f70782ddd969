"""Taking a booked statement out again."""

from api.statements.reports import Entry, camt, table
from api.statements.treasurer import LINES, STATEMENTS, Treasurer, hledger_balance, rows, verdicts
from support.client import IBAN, money, refusal

FEE, ADA, BEN = Entry(2, -100, "Bank", "Fee"), Entry(15, 2500, "Ada Voss"), Entry(18, 4000, "Ben Korte")
LARGEST = 999_999_999_999


def journal(treasurer: Treasurer) -> list[dict]:
    entries = rows(treasurer.operator.download("/v1/office/books/journal?format=csv"))
    return sorted(entries, key=lambda row: int(row["entry"]))


def spend(treasurer: Treasurer, minor: int) -> dict:
    supplier = {"name": "Test Painters", "account": "DE02120300000000202051"}
    request = {"amount": money(minor), "purpose": "Paint", "pot": treasurer.pot["id"], "supplier": supplier}
    return treasurer.operator.post("/v1/payouts", **request)


def test_another_accounts_file_is_undone_by_opposite_entries_on_the_same_days(treasurer):
    treasurer.book(camt(53, FEE, opening=0, days=(1, 10)))
    before, coverage = journal(treasurer), treasurer.operator.get("/v1/office/bank-coverage")
    wrong = treasurer.book(table(ADA.but(day=11), BEN, FEE.but(day=20), opening=600_000), anyway=True)
    booked = journal(treasurer)[len(before) :]

    assert treasurer.undo(wrong)["state"] == "undone"

    after = journal(treasurer)
    assert after[: len(before + booked)] == before + booked
    assert {(row["reverses"], row["date"], row["credit"], row["amount"]) for row in after[len(before + booked) :]} == {
        (row["entry"], row["date"], row["debit"], row["amount"]) for row in booked
    }
    assert (treasurer.bank, treasurer.raised) == (-100, 0)
    assert treasurer.operator.get("/v1/office/bank-coverage") == coverage
    assert hledger_balance(treasurer.server, "assets:bank") == "-1.00 EUR"
    refusal(treasurer.operator.send("POST", f"{STATEMENTS}/{wrong['id']}/reversal", json={}), 409, "wrong_state")


def test_an_undone_statement_leaves_its_pledge_open_and_can_be_booked_again(treasurer):
    guest = treasurer.server.guest
    pledge = guest.give(treasurer.pot, 2500, "bank")
    content = camt(53, ADA.but(text=pledge["bank"]["reference"]), opening=0)

    treasurer.undo(treasurer.book(content))
    assert guest.get(f"/v1/gifts/{pledge['id']}", key=pledge["key"])["state"] == "pending"

    assert verdicts(treasurer.book(content)) == {"gift": 1}
    assert guest.get(f"/v1/gifts/{pledge['id']}", key=pledge["key"])["state"] == "paid"


def test_a_line_that_another_statement_lists_stays_until_both_are_undone(treasurer):
    first = treasurer.book(table(FEE, ADA))
    second = treasurer.book(camt(53, FEE, ADA, BEN, opening=0))

    treasurer.undo(first)
    assert (treasurer.bank, treasurer.raised) == (6400, 6500)

    treasurer.undo(second)
    assert (treasurer.bank, treasurer.raised) == (0, 0)


def test_a_line_goes_back_to_its_day_when_the_statement_that_moved_it_is_undone(treasurer):
    treasurer.book(camt(54, ADA.but(day=31)))
    statement = treasurer.book(camt(53, ADA.but(day=33), opening=0, days=(1, 40)))
    assert hledger_balance(treasurer.server, "liabilities:campaigns", before="2026-01-01") == "0"

    treasurer.undo(statement)

    assert [line["day"] for line in treasurer.lines()] == ["2025-12-31"]
    assert hledger_balance(treasurer.server, "liabilities:campaigns", before="2026-01-01") == "-25.00 EUR"


def test_a_line_that_an_operator_has_split_is_undone_with_its_assignments(treasurer):
    statement = treasurer.book(camt(53, BEN.but(text="Thanks"), opening=0))
    [line] = treasurer.lines()
    for destination in ({"kind": "pot", "id": treasurer.pot["id"]}, {"kind": "wallet", "id": "operator"}):
        treasurer.operator.post(f"{LINES}/{line['id']}/assignments", destination=destination, amount=money(1500))

    treasurer.undo(statement)

    assert (treasurer.bank, treasurer.raised, treasurer.operator.balance()) == (0, 0, 0)


def test_spent_money_stops_the_undoing_whole_and_its_lines_are_named(treasurer):
    statement = treasurer.book(camt(53, FEE, ADA, BEN, opening=0))
    payout = spend(treasurer, 2000)

    response = treasurer.operator.send("POST", f"{STATEMENTS}/{statement['id']}/reversal", json={})
    command = treasurer.server.run("statement", "undo", statement["id"])

    for reason in (refusal(response, 409, "wrong_state")["detail"], command.stderr):
        assert "Ada Voss" in reason and "25" in reason and "Ben Korte" not in reason
    assert command.returncode == 1
    assert (treasurer.bank, treasurer.raised) == (6400, 6500)
    treasurer.operator.post(f"/v1/payouts/{payout['id']}/cancellation")
    assert treasurer.server.run("statement", "undo", statement["id"]).returncode == 0
    assert treasurer.bank == 0


def test_a_long_statement_is_undone_as_far_as_it_can_be_and_the_rest_later(new_treasurer):
    treasurer = new_treasurer
    fees = [FEE.but(minor=-1, text=f"Fee {number}") for number in range(1000)]
    statement = treasurer.book(table(*fees, ADA, opening=0))
    payout = spend(treasurer, 2000)

    partly = treasurer.undo(statement)

    assert partly["state"] == "failed" and "Ada Voss" in partly["warnings"][0]
    assert treasurer.bank == 2500
    treasurer.operator.post(f"/v1/payouts/{payout['id']}/cancellation")
    assert treasurer.undo(statement)["state"] == "undone"
    assert (treasurer.bank, treasurer.raised) == (0, 0)
    treasurer.server.verify_books()


def test_a_statement_that_the_ledger_refuses_blocks_no_later_one(new_treasurer):
    treasurer, data = new_treasurer, new_treasurer.server.data
    account = {"iban": IBAN, "holder": "Example Fund", "startDate": "2020-01-01", "openingBalance": money(1)}
    treasurer.operator.put("/v1/office/settings", bankAccount=account)
    # It would take 9,000 lines of the largest amount to come this near to the largest balance.
    data.sql("UPDATE accounts SET balance = -8999000000000000 WHERE name = 'bank'")
    uploaded = treasurer.upload(camt(54, ADA.but(minor=LARGEST, text="First"), BEN.but(minor=LARGEST, text="Second")))

    refused = treasurer.settled(treasurer.operator.post(f"{STATEMENTS}/{uploaded['id']}/confirmation"))

    assert refused["state"] == "failed" and "largest" in refused["warnings"][0]
    assert verdicts(treasurer.book(camt(54, FEE))) == {"unmatched": 1}
    assert treasurer.undo(refused)["state"] == "undone"
    assert treasurer.bank == 8_999_000_000_000_000 - 100
