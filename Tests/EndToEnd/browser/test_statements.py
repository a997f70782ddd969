"""The books follow the bank: its files, its days and its balances."""

from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from browser import steps
from browser.visitor import PHONE
from support.camt import Line, camt053
from support.client import money
from support.excel import sheet_of, xls, xlsx
from support.payments import DAY, Payment
from support.waiting import wait_for


@pytest.fixture
def server(start_server):
    """Live, with the default policy and 100 euros in the bank."""
    server = start_server(sandbox=False)
    server.set_up(asks_everyone=True, openingBalance=money(10_000), startDate=str(DAY))
    yield server
    server.verify_books()


@pytest.fixture
def operator(server, visit):
    return visit(server.operator)


def expect_in_the_bank(operator, amount: str) -> None:
    expect(operator.go("/office").fact("In the bank")).to_have_text(amount)


@pytest.mark.parametrize("write", [xlsx, xls])
def test_a_workbook_is_uploaded_and_booked(server, operator, write):
    pot = server.sign_up().start_campaign()
    reference = server.guest.give(pot, 2550, "bank")["bank"]["reference"]
    payments = [Payment(2550, reference, "Ada Quill"), Payment(-300, "Account fee", day=DAY + timedelta(1))]

    steps.upload_statement(operator, write(sheet_of(payments, opening=10_000)), "export")
    expect(operator.row("Ada Quill")).to_contain_text(pot["title"])
    operator.press("Confirm and book")

    operator.sees("The statement is booked.")
    steps.expect_raised(operator, pot, "€25.50")
    expect_in_the_bank(operator, "€122.50")
    expect(operator.go("/office/statements").item("14 Mar 2025")).to_contain_text("Proven")


def test_another_accounts_file_is_questioned_booked_all_the_same_and_undone(server, operator):
    server.operator.book(camt053([Line(2000)], opening=10_000, day=DAY))

    steps.upload_statement(operator, steps.foreign_statement(DAY + timedelta(1)), "savings.csv")
    operator.sees("It may be of another account")
    operator.sees_no("Confirm and book")
    expect_in_the_bank(operator, "€120.00")

    operator.follow("1 statement is not booked yet")
    operator.follow("savings.csv")
    operator.press("Book it all the same")
    operator.sees("The statement is booked.")
    statement = operator.path
    expect_in_the_bank(operator, "€580.00")
    operator.go("/office/statements").sees("the bank has €6,000, but the books have €120")

    operator.go(statement).press("Undo it", operator.unfold("Undo this statement"))
    operator.sees("The statement is undone.")
    expect_in_the_bank(operator, "€120.00")
    expect(operator.fact("Unmatched")).to_have_text("€20.00")
    operator.go("/office/statements").sees("the bank and the books both have €120")


def test_a_tables_question_is_answered_with_one_button(operator):
    rows = "Date;Text;Amount;Status\n2025-03-14;Roof;25.00;Booked\n2025-03-14;Stamps;-4.00;Booked\n"
    steps.upload_statement(operator, f"{rows}2025-03-14;Raffle;70.00;Parked\n".encode(), "march.csv")
    operator.sees("the rows that are marked “Parked”")
    operator.sees_no("Book it all the same")

    operator.press("Leave them out")

    operator.sees_no("€70")
    operator.press("Confirm and book")
    expect_in_the_bank(operator, "€121.00")


def test_a_misjudged_encoding_is_corrected(operator):
    rows = "Date;Name;Amount\n2025-03-14;Jürgen Voß;25.00\n2025-03-14;Stamps;-4.00\n"
    steps.upload_statement(operator, rows.encode("cp850"), "march.csv")
    operator.sees_no("Jürgen Voß")

    operator.field("Encoding", operator.unfold("Was it read wrongly?")).select_option(label="Western European (CP850)")
    operator.press("Read it this way")

    operator.press("Confirm and book")
    expect(operator.go("/office/lines").row("Jürgen Voß")).to_contain_text("€25.00")


def test_a_gift_of_30_december_uploaded_in_january_is_in_the_old_year_everywhere(start_server, visit):
    """In a sandbox, since only its clock can be moved."""
    server = start_server()
    now = datetime.fromisoformat(server.guest.get("/v1/installation")["now"])
    old, new = now.year + 1, now.year + 2
    server.sign_up().advance_clock(int((datetime(old, 12, 29, 12, tzinfo=UTC) - now).total_seconds()))
    treasurer, member = server.sign_up("treasurer"), server.sign_up()
    server.run("operator", "add", "treasurer").check_returncode()
    pot = treasurer.start_campaign()
    gift = member.give(pot, 2500, "bank")
    # Lists spell a date out once it is a week old.
    member.advance_clock(10 * 24 * 3600)
    operator, giver = visit(treasurer), visit(member, **PHONE)

    steps.upload_statement(operator, camt053([Line(2500, gift["bank"]["reference"])], day=date(old, 12, 30)))
    operator.press("Confirm and book")

    for path in ("/gifts", f"/gifts/{gift['id']}/receipt", f"/receipts/{old}", f"/p/{pot['id']}/gifts"):
        giver.go(path).sees(f"30 Dec {old}")
    giver.go(f"/receipts/{new}").sees_no("€25")
    for path in (f"/p/{pot['id']}/money", "/office/lines?show=all"):
        operator.go(path).sees(f"30 Dec {old}")

    def start_and_gifts(year: int) -> list[str]:
        operator.go(f"/office/books?from={year}-01-01&through={year}-12-31")
        return operator.row(pot["title"]).get_by_role("cell").all_inner_texts()[-5:-3]

    assert (start_and_gifts(old), start_and_gifts(new)) == (["€0.00", "€25.00"], ["€25.00", "€0.00"])
    assert f"\n{new}-".encode() not in operator.download("Journal for hledger")


def test_a_verdict_waits_for_the_bank_until_an_operator_ends_it(server, operator, visit):
    owner, giver = server.sign_up(), server.sign_up()
    pot = owner.start_campaign("A trailer for the boats", allOrNothing=True)
    paid, _ = (giver.give(pot, minor, "bank") for minor in (2500, 4000))
    server.operator.book(camt053([Line(2500, paid["bank"]["reference"])], opening=10_000))
    page, deadline = f"/p/{pot['id']}", datetime.now(UTC) + timedelta(seconds=3)
    owner.put(f"/v1/pots/{pot['id']}", deadline=deadline.isoformat())
    wait_for("the deadline", lambda: server.operator.items("/v1/office/verdicts"))

    guest = visit(server, **PHONE).go(page)
    guest.sees("the verdict waits for the bank's statement")
    assert giver.balance() == 0

    operator.go("/office").follow("1 verdict waits for the bank")
    operator.sees("€25 of €5,000")
    operator.press("End it and refund", operator.unfold("Stop waiting"))

    operator.sees("Nothing is waiting")
    wait_for("the refund", lambda: giver.balance() == 2500)
    visit(server, **PHONE).go(page).sees_no("the verdict waits")
