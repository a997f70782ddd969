"""The command line and the watched folder, in a club with two accounts or a closed year."""

import re
from datetime import date

import pytest

from api.club.club import LINES, Club, period
from support.camt import Line, camt053
from support.client import IBAN, money
from support.waiting import wait_for

ACCOUNTS, STATEMENTS = "/v1/office/bank-accounts", "/v1/office/statements"
SAVINGS = "DE75512108001245126199"
DAY = date(2020, 1, 1)


@pytest.fixture
def club(start_server, database) -> Club:
    return Club(start_server(sandbox=False, database=database))


def add_savings(club: Club) -> None:
    club.operator.post(ACCOUNTS, name="Savings", iban=SAVINGS, startDate=str(DAY), openingBalance=money(0))


def of_both_accounts(savings_opening: int = 0) -> bytes:
    current = camt053([Line(2500, "Grant")], day=DAY)
    savings = camt053([Line(70, "Interest")], iban=SAVINGS, opening=savings_opening, day=DAY)
    return current.replace(b"</Stmt>", b"</Stmt>" + re.search(rb"(?s)<Stmt>.*</Stmt>", savings)[0])


def balances(club: Club) -> dict[str, int]:
    return {account["iban"]: account["balance"]["minor"] for account in club.operator.get(ACCOUNTS)["items"]}


def test_the_watched_folder_books_each_account_of_a_file(club):
    add_savings(club)
    folder = club.server.data.folder / "statements"

    (folder / "both.xml").write_bytes(of_both_accounts())
    wait_for("the file to be taken", (folder / "done/both.xml").exists)

    assert [statement["state"] for statement in club.operator.items(STATEMENTS)] == ["booked", "booked"]
    assert balances(club) == {IBAN: 2500, SAVINGS: 70}


@pytest.mark.parametrize(("flags", "current"), [([], 2500), (["--account", "Savings"], 0)])
def test_the_command_books_each_account_of_a_file_unless_one_is_chosen(club, tmp_path, flags, current):
    add_savings(club)
    file = tmp_path / "both.xml"
    file.write_bytes(of_both_accounts())

    for _ in range(2):
        result = club.server.run("statement", "import", file, *flags)

        assert result.returncode == 0, result.stderr
        assert balances(club) == {IBAN: current, SAVINGS: 70}


def test_the_command_names_another_account_that_raises_a_question(club, tmp_path):
    add_savings(club)
    file = tmp_path / "both.xml"
    file.write_bytes(of_both_accounts(savings_opening=600_000))

    result = club.server.run("statement", "import", file)

    assert result.returncode == 1
    assert "Savings" in result.stderr and "--account" in result.stderr
    assert [statement["state"] for statement in club.operator.items(STATEMENTS)] == ["booked"]
    assert balances(club) == {IBAN: 2500, SAVINGS: 0}


def test_the_command_undoes_a_statement_of_a_closed_year_only_as_a_correction(club):
    statement = club.operator.book(camt053([Line(2500, "Grant")], day=DAY))
    [line] = club.operator.items(LINES, waiting=True)
    club.assign(line, "category", club.category("Grants")["id"])
    club.operator.post("/v1/office/books/closed-years", **period(DAY, DAY))

    refused = club.server.run("statement", "undo", statement["id"])

    assert (refused.returncode, club.operator.bank_balance()) == (1, 2500)
    assert "correction" in refused.stderr
    corrected = club.server.run("statement", "undo", statement["id"], "--correction")
    assert (corrected.returncode, club.operator.bank_balance()) == (0, 0), corrected.stderr
