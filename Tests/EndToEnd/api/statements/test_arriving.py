"""Statements that come with no operator at hand: by `statement import`, or through the watched folder."""

import time

import pytest

from api.statements.previewer import lines
from api.statements.reports import Entry, camt, table
from api.statements.treasurer import REFERENCE, STATEMENTS, Treasurer, case
from support.client import money, token_in
from support.mail import link_in
from support.waiting import wait_for

FEE, ADA = Entry(2, -100, "Bank", "Fee"), Entry(15, 2500, "Ada Voss")
OTHER_ACCOUNT = table(ADA, FEE.but(day=20), opening=600_000)

DOUBTS = {
    "signs": (lines("Date,Merchant,Amount", "2025-12-14,Paint Shop,12.90"), ["--spending", "positive"], -1290),
    "scale": (case("cents.csv"), ["--amounts", "cents"], 1210),
    "fees": (
        lines("Date,Text,Amount,Fee", "2025-12-14,Gift,100.00,3.00", "2025-12-15,Paint,-50.00,0.00"),
        ["--fees", "separate"],
        4700,
    ),
    "status": (
        lines("Date,Text,Amount,Status", "2025-12-14,Fee,-3.00,Booked", f"2025-12-15,{REFERENCE},25.00,Parked"),
        ["--unbooked", "Parked"],
        -300,
    ),
    "dates": (lines("Date,Text,Amount", "03/04/2025,Fee,-3.00"), ["--date-order", "dayFirst"], -300),
    "balances": (OTHER_ACCOUNT, ["--anyway"], 2400),
}


@pytest.mark.parametrize(("content", "answer", "balance"), DOUBTS.values(), ids=DOUBTS)
def test_the_command_fails_and_books_nothing_until_its_question_is_answered(
    treasurer, tmp_path, content, answer, balance
):
    file = tmp_path / "download"
    file.write_bytes(treasurer.filled(content))
    before = treasurer.operator.items(STATEMENTS)

    asking = treasurer.server.run("statement", "import", file)

    assert (asking.returncode, asking.stdout) == (1, "")
    assert answer[0] in asking.stderr
    assert (treasurer.bank, treasurer.operator.items(STATEMENTS)) == (0, before)
    answered = treasurer.server.run("statement", "import", file, *answer)
    assert (answered.returncode, treasurer.bank) == (0, balance), answered.stderr


def test_a_refund_that_the_command_makes_owed_has_its_claim_link_mailed(start_server, database, mail_server, tmp_path):
    mail_server.start()
    server = start_server(sandbox=False, database=database, environment=mail_server.settings)
    treasurer, file = Treasurer(server), tmp_path / "download"
    pledge = server.guest.give(treasurer.pot, 2500, "bank", email="guest@example.org")
    server.operator.post(f"/v1/office/pots/{treasurer.pot['id']}/takedown")
    file.write_text(camt(53, ADA.but(text=pledge["bank"]["reference"]), opening=0))

    assert server.run("statement", "import", file).returncode == 0

    link = link_in(mail_server.mail_to("guest@example.org", "Where shall we send your refund?"))
    [refund] = server.operator.items("/v1/office/refunds")
    assert link.startswith(server.url)
    assert server.guest.get(f"/v1/refunds/{refund['id']}/claim", key=token_in(link))["amount"] == money(2500)


def test_the_watched_folder_books_what_is_clear_and_tells_the_operator_of_the_rest(new_treasurer):
    treasurer, folder = new_treasurer, new_treasurer.server.data.folder / "statements"
    (folder / "1.xml").write_text(camt(53, ADA.but(day=5, text=treasurer.reference), opening=0, days=(1, 14)))
    (folder / "2.csv").write_text(OTHER_ACCOUNT)
    (folder / "3.pdf").write_bytes(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj\n<< /Type /Catalog >>\nendobj\n%%EOF\n")
    (folder / "4.xml.part").write_text(camt(54, ADA.but(day=25)))

    wait_for("the last file to be taken", (folder / "refused/3.pdf").exists)

    left = {str(file.relative_to(folder)) for file in folder.rglob("*.*")}
    assert left == {"done/1.xml", "done/2.csv", "refused/3.pdf", "4.xml.part"}
    pdf, questioned, booked = treasurer.operator.items(STATEMENTS)
    assert [each["state"] for each in (pdf, questioned, booked)] == ["failed", "unclear", "booked"]
    assert "PDF" in pdf["warnings"][0] and "camt" in pdf["warnings"][0]
    assert (treasurer.bank, treasurer.raised) == (2500, 2500)
    assert [notice["kind"] for notice in treasurer.operator.items("/v1/notifications")].count("statementWaits") == 2
    treasurer.confirm(questioned, anyway=True)
    assert treasurer.bank == 4900


def test_a_file_that_is_still_being_written_is_taken_only_when_whole(start_server, tmp_path):
    treasurer = Treasurer(start_server("--statement-folder", str(tmp_path), sandbox=False))
    entries = [FEE, *(ADA.but(minor=minor) for minor in range(101, 121))]

    # It grows for longer than two looks take, and each beginning of it could be read as a statement.
    with (tmp_path / "export.csv").open("wb", buffering=0) as file:
        for row in treasurer.filled(table(*entries)).splitlines(keepends=True):
            file.write(row)
            time.sleep(0.2)
    wait_for("the file to be taken", (tmp_path / "done/export.csv").exists)

    assert [(each["state"], each["lineCount"]) for each in treasurer.operator.items(STATEMENTS)] == [("booked", 21)]
    assert treasurer.bank == sum(entry.minor for entry in entries)
