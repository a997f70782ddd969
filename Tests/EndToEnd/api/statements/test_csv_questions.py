"""What a CSV file leaves open is asked, and the answer holds for later files of that bank."""

import json

import pytest

from api.statements.previewer import lines
from support.client import Client, refusal

STATEMENTS = "/v1/office/statements"
COLUMNS = ["date", "text", "debit", "credit"]


def with_unknown_titles(day: str = "2025-03-14", titles: str = "Left;Right") -> bytes:
    return lines(f"Date;Text;{titles}", f"{day};Roof;;25.00", f"{day};Stamps;4.00;").encode()


def amounts_in(statement: dict) -> list[int]:
    return sorted(line["amount"]["minor"] for line in statement["lines"])


def answer(operator: Client, statement: dict, **layout) -> dict:
    return operator.put(f"{STATEMENTS}/{statement['id']}/layout", layout=layout)


@pytest.fixture
def operator(start_server) -> Client:
    return start_server().operator


@pytest.mark.parametrize(
    ("file", "doubt", "flags", "amounts"),
    [
        (with_unknown_titles(), "“Left”, “Right”", ["--columns", ",".join(COLUMNS)], [2500, -400]),
        (lines("Date;Text;Amount (KWD)", "2025-03-14;Rent;-1.250"), "1.250", ["--decimal-mark", "point"], [-1250]),
        (lines("Date;Card Member;Amount", "2025-03-14;Ada Quill;4.00"), "card", ["--spending", "positive"], [-400]),
    ],
    ids=["columns", "decimal mark", "spending"],
)
def test_a_preview_names_the_doubt_and_the_flag_that_settles_it(previewer, file, doubt, flags, amounts):
    question = previewer.refusal(file)

    assert doubt in question and flags[0] in question
    assert previewer.read(file, *flags).amounts == amounts


@pytest.mark.parametrize(("order", "day"), [("dayFirst", "2025-03-02"), ("monthFirst", "2025-02-03")])
def test_a_date_with_two_readings_is_a_warning_until_its_order_is_given(previewer, order, day):
    file = lines("Date,Text,Amount", "02/03/2025,Stamps,-4.00")

    [warning] = previewer.read(file).warnings
    answered = previewer.read(file, "--date-order", order)

    assert "02/03/2025" in warning
    assert (answered.each("day"), answered.warnings) == ([day], [])


def test_an_unclear_upload_shows_its_columns_and_cannot_be_booked(operator):
    statement = operator.upload(STATEMENTS, with_unknown_titles())

    assert statement["state"] == "unclear"
    assert "“Left”, “Right”" in statement["table"]["question"]
    assert statement["table"]["columns"][2] == {"title": "Left", "examples": ["4.00"]}
    refusal(operator.send("POST", f"{STATEMENTS}/{statement['id']}/confirmation", json={}), 409, "wrong_state")


def test_a_confirmed_answer_is_remembered_for_that_banks_files_only(operator):
    answered = answer(operator, operator.upload(STATEMENTS, with_unknown_titles()), columns=COLUMNS)
    assert (answered["state"], amounts_in(answered)) == ("preview", [-400, 2500])
    assert operator.post(f"{STATEMENTS}/{answered['id']}/confirmation")["state"] == "booked"
    operator.server.restart()

    later = operator.upload(STATEMENTS, with_unknown_titles("2025-04-14"))
    other = operator.upload(STATEMENTS, with_unknown_titles(titles="One;Other"))

    assert (later["state"], amounts_in(later)) == ("preview", [-400, 2500])
    assert other["state"] == "unclear"
    operator.server.verify_books()


def test_an_answer_can_be_corrected_and_is_forgotten_unless_it_is_confirmed(operator):
    statement = operator.upload(STATEMENTS, with_unknown_titles())

    assert answer(operator, statement, columns=["text", "date", "debit", "credit"])["state"] == "unclear"
    assert amounts_in(answer(operator, statement, columns=["date", "text", "credit", "debit"])) == [-2500, 400]
    assert amounts_in(answer(operator, statement, columns=COLUMNS)) == [-400, 2500]

    assert operator.upload(STATEMENTS, with_unknown_titles("2025-04-14"))["state"] == "unclear"


def test_confirming_an_older_upload_leaves_a_newer_answer(operator):
    def confirm(statement):
        operator.post(f"{STATEMENTS}/{statement['id']}/confirmation")

    mistaken = ["date", "text", "credit", "debit"]
    confirm(answer(operator, operator.upload(STATEMENTS, with_unknown_titles()), columns=mistaken))
    older = operator.upload(STATEMENTS, lines("Date,Text,Amount", "2025-03-20,Tiles,-9.00").encode())
    confirm(answer(operator, operator.upload(STATEMENTS, with_unknown_titles("2025-04-14")), columns=COLUMNS))

    confirm(older)

    assert amounts_in(operator.upload(STATEMENTS, with_unknown_titles("2025-05-14"))) == [-400, 2500]


def test_a_remembered_date_order_settles_a_later_files_dates(operator):
    first = operator.upload(STATEMENTS, lines("Date,Text,Amount", "02/03/2025,Stamps,-4.00").encode())
    assert first["state"] == "unclear"
    answer(operator, first, dateOrder="monthFirst")
    operator.post(f"{STATEMENTS}/{first['id']}/confirmation")

    later = operator.upload(STATEMENTS, lines("Date,Text,Amount", "04/05/2025,Tiles,-9.00").encode())

    assert (later["state"], later["lines"][0]["day"]) == ("preview", "2025-04-05")


def test_the_import_command_asks_once_and_takes_the_answer_as_flags(operator, tmp_path):
    server, march, april = operator.server, tmp_path / "march.csv", tmp_path / "april.csv"
    march.write_bytes(with_unknown_titles())
    april.write_bytes(with_unknown_titles("2025-04-14"))

    asked = server.run("statement", "import", march)
    answered = server.run("statement", "import", march, "--columns", ",".join(COLUMNS))
    later = server.run("statement", "import", april, "--json")

    assert asked.returncode == 1 and "--columns" in asked.stderr
    assert (answered.returncode, later.returncode) == (0, 0), answered.stderr + later.stderr
    assert json.loads(later.stdout)["state"] == "booked"
    booked = [line["amount"]["minor"] for line in operator.items("/v1/office/bank-lines")]
    assert sorted(booked) == [-400, -400, 2500, 2500]
