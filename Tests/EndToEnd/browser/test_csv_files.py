"""A bank's CSV file goes in, and statements, the report and the journal come out."""

import codecs
import csv

import pytest
from playwright.sync_api import expect

from browser import steps
from browser.visitor import Visitor
from support.client import money


def downloaded_rows(visitor: Visitor, link: str, *columns: str) -> list[tuple[str, ...]]:
    rows = csv.DictReader(visitor.download(link).decode("utf-8-sig").splitlines())
    return [tuple(row[column] for column in columns) for row in rows]


def test_an_unclear_statement_is_asked_about_once(start_server, visit):
    operator = visit(start_server().operator)

    steps.upload_statement(operator, steps.unclear_statement("2025-03-14"), "march.csv")
    operator.sees("It is not clear which of these columns")
    operator.sees_no("Confirm and book")
    operator.field("Left").select_option(label="Money out")
    operator.field("Right").select_option(label="Money in")
    operator.press("Read it this way")
    expect(operator.row("Stamps")).to_contain_text("−€4.00")
    operator.press("Confirm and book")
    operator.sees("The statement is booked.")

    steps.upload_statement(operator, steps.unclear_statement("2025-04-14"), "april.csv")
    operator.sees("Confirm and book")
    expect(operator.row("Stamps")).to_contain_text("−€4.00")
    expect(operator.field("Left", operator.unfold("Was it read wrongly?"))).to_have_value("debit")


@pytest.mark.parametrize(
    ("title", "rows", "answer"),
    [
        ("Text", "02/03/2025;Roof;100.00 CR\n02/03/2025;Stamps;4.00", "Day first: 31/12/2027"),
        ("Merchant", "2025-03-14;Stamps;4.00", "Positive amounts are money spent"),
    ],
    ids=["worked out", "answered"],
)
def test_money_spent_stays_money_spent_after_an_answer(start_server, visit, title, rows, answer):
    operator = visit(start_server().operator)
    steps.upload_statement(operator, f"Date;{title};Amount\n{rows}\n".encode(), "march.csv")

    operator.press(answer)

    expect(operator.row("Stamps")).to_contain_text("−€4.00")


def test_the_statements_the_report_and_the_journal_tell_the_same_story(start_server, visit):
    server = start_server()
    owner, giver = server.sign_up(), server.sign_up("giver")
    pot = owner.start_campaign("Oars, “new” ones")
    giver.top_up(5000)
    gift = giver.give(pot, 3000, "wallet")
    giver.give(pot, 250, "wallet", anonymous=True)
    owner.post(f"/v1/gifts/{gift['id']}/refunds", amount=money(1000))

    wallet = downloaded_rows(visit(giver).go("/wallet"), "Download as CSV", "amount", "balance")
    statement = downloaded_rows(visit(owner).go(f"/p/{pot['id']}/money"), "Download as CSV", "party", "balance")
    operator = visit(server.operator).go("/office/books")
    report = downloaded_rows(operator, "Download as CSV", "title", "gifts", "refunds", "closing")

    assert wallet == [("50.00", "50.00"), ("-30.00", "20.00"), ("-2.50", "17.50"), ("10.00", "27.50")]
    assert statement == [("Test giver", "30.00"), ("", "32.50"), ("Test giver", "22.50")]
    assert report == [(pot["title"], "32.50", "10.00", "22.50")]
    assert downloaded_rows(operator, "Journal as CSV", "amount") == [("50.00",), ("30.00",), ("2.50",), ("10.00",)]
    assert operator.download("Journal as CSV").startswith(codecs.BOM_UTF8)
    journal = operator.download("Journal for hledger").decode()
    assert "-22.50 EUR" in journal
    assert f"account liabilities:campaigns:{pot['title']}\n" in journal


def test_the_report_follows_the_chosen_period(sandbox, visit):
    operator = visit(sandbox.operator).go("/office/books")
    operator.unfold("Choose another period")

    operator.submit("Show", {"First day": "2020-02-01", "Last day": "2020-01-31"})
    operator.sees_fault_in("Last day")
    operator.submit("Show", {"Last day": "2020-02-29"})

    operator.sees("From 1 Feb 2020 to 29 Feb 2020")
