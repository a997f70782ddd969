"""Single files that are easy to misread, from the upload to the booked lines."""

import pytest

from api.statements.previewer import lines
from api.statements.reports import Entry, camt, table
from api.statements.treasurer import REFERENCE, STATEMENTS, Treasurer, case
from support.client import IBAN, refusal

ADA, ADAS_IBAN, OTHER_IBAN = "Ada Voss", "DE21500105170000000011", "DE02120300000000202051"
GIFT = Entry(15, 2500, ADA)


def amounts(treasurer: Treasurer) -> list[int]:
    return [line["amount"]["minor"] for line in treasurer.lines()]


def question_on(treasurer: Treasurer, content: str | bytes, topic: str) -> dict:
    """Checks that not even `anyway` books it."""
    statement = treasurer.upload(content)
    assert (statement["state"], statement["table"].get("topic")) == ("unclear", topic), statement
    confirmation = treasurer.operator.send(
        "POST", f"{STATEMENTS}/{statement['id']}/confirmation", json={"anyway": True}
    )
    refusal(confirmation, 409, "wrong_state")
    return statement


def with_status(title: str, booked: str, other: str) -> str:
    rows = [f"2025-12-14,Fee,-3.00,{booked}", f"2025-12-15,{REFERENCE},25.00,{booked}"]
    return lines(f"Date,Text,Amount,{title}", *rows, f"2025-12-16,{REFERENCE},40.00,{other}")


QUESTIONS = {
    "cents": (case("cents.csv"), "scale", {"amountsAreInCents": True}, [2500, -1290]),
    "cents with a balance": (
        lines("Datum;Text;Betrag;Saldo", "14.12.2025;Spende;2500;2500", "15.12.2025;Farbe;-1290;1210"),
        "scale",
        {"amountsAreInCents": True},
        [2500, -1290],
    ),
    "whole units": (
        lines("Date,Memo,Amount", "2025-12-14,Gift,2500", "2025-12-15,Paint,-1290"),
        "scale",
        {"amountsAreInCents": False},
        [250_000, -129_000],
    ),
    "unsigned card statement": (
        lines("Date,Merchant,Amount", "2025-12-14,Paint Shop,12.90", "2025-12-15,Boat Yard,40.00"),
        "signs",
        {"spendingIsPositive": True},
        [-1290, -4000],
    ),
    "fee that no balance explains": (
        lines("Date,Text,Amount,Fee", "2025-12-14,Gift,100.00,3.00", "2025-12-15,Paint,-50.00,0.00"),
        "fees",
        {"feesAreSeparate": True},
        [10_000, -300, -5000],
    ),
    "unknown status": (
        with_status("Status", "Booked", "Parked"),
        "status",
        {"unbookedStatuses": ["Parked"]},
        [-300, 2500],
    ),
}


@pytest.mark.parametrize(("content", "topic", "answer", "expected"), QUESTIONS.values(), ids=QUESTIONS)
def test_what_a_table_leaves_open_is_asked_once(treasurer, content, topic, answer, expected):
    statement = question_on(treasurer, content, topic)

    treasurer.confirm(treasurer.answer(statement, **answer))

    assert sorted(amounts(treasurer)) == sorted(expected)
    assert treasurer.upload(content)["state"] == "preview"


NOT_BOOKED = {
    "Italian": case("unknown-status.csv"),
    "returned": with_status("Status", "Completed", "Returned"),
    "bounced": with_status("State", "Cleared", "Bounced"),
    "paid and returned": with_status("Payment status", "Paid", "Paid then returned"),
    "German": with_status("Info", "Umsatz gebucht", "Umsatz vorgemerkt"),
    "Polish": with_status("Stan", "Zaksięgowana", "Niezaksięgowana"),
    "Finnish": with_status("Tila", "Toteutunut", "Odottaa"),
    "Spanish": with_status("Situación", "Liquidado", "Retenido"),
    "marked in its text": table(Entry(14, -300, "Bank", "Fee"), GIFT, Entry(16, 4000, ADA, f"PENDING - {REFERENCE}")),
    "flag": with_status("Pending", "false", "true"),
    "flag for booked": with_status("Booked", "yes", "no"),
}


@pytest.mark.parametrize("content", NOT_BOOKED.values(), ids=NOT_BOOKED)
def test_a_row_that_the_bank_has_not_booked_is_left_out_or_asked_about(treasurer, content):
    statement = treasurer.upload(content)

    if statement["state"] == "unclear":
        assert statement["table"]["topic"] == "status"
    else:
        treasurer.confirm(statement)
        assert (treasurer.raised, treasurer.bank) == (2500, 2200)


def test_a_table_of_returned_payments_alone_books_none(treasurer):
    response = treasurer.operator.send("POST", STATEMENTS, content=with_status("Outcome", "Returned", "Returned"))

    assert not response.is_success or response.json()["state"] == "unclear" or response.json()["lines"] == []


@pytest.mark.parametrize(
    ("title", "time"),
    [("Date", "2025-11-30T23:30:00Z"), ("Created (UTC)", "2025-11-30 23:30:00")],
    ids=["cell", "title"],
)
def test_a_tables_time_in_utc_falls_on_the_installations_day(treasurer, title, time):
    treasurer.book(lines(f"{title},Text,Amount", f"{time},Fee,-3.00"))

    assert [line["day"] for line in treasurer.lines()] == ["2025-12-01"]


FEES = {
    "gross, fee and net": (case("fee-column.csv"), 4700),
    "in the oldest row": (case("fee-in-oldest-row.csv"), 39_900),
    "in the oldest row, which is the last": (
        lines(
            "Date,Text,Amount,Fee,Balance",
            "2025-12-16,Gift,500.00,0.00,399.00",
            "2025-12-15,Paint,-100.00,1.00,-101.00",
        ),
        39_900,
    ),
    "gross, fee and net with no balance": (
        lines("Date,Name,Gross,Fee,Net", "2025-12-14,Ada Voss,100.00,-3.00,97.00", "2025-12-16,,-50.00,0.00,-50.00"),
        4700,
    ),
    "included, as the balance shows": (
        lines(
            "Date,Text,Amount,Charges,Balance", "2025-12-14,Paint,-50.00,,-50.00", "2025-12-15,Gift,97.00,3.00,47.00"
        ),
        4700,
    ),
}


@pytest.mark.parametrize(("content", "balance"), FEES.values(), ids=FEES)
def test_a_fee_beside_the_amount_is_taken_once(treasurer, content, balance):
    treasurer.book(content)

    assert treasurer.bank == balance


def with_parties(titles: str, first: str, second: str) -> str:
    return lines(f"Date;Amount;Text;{titles}", f"2025-12-14;25,00;Gift;{first}", f"2025-12-15;-3,00;Nails;{second}")


def debtors(xml: str) -> str:
    return camt(54, GIFT).replace(f"<Dbtr><Nm>{ADA}</Nm></Dbtr>", xml)


PAYERS = {
    "e-mail beside the name": (case("fee-column.csv"), ADA, None),
    "account and counterparty": (case("party-counterparty.csv"), ADA, ADAS_IBAN),
    "Dutch accounts": (case("party-account.csv"), ADA, ADAS_IBAN),
    "own account last": (
        with_parties("Name;IBAN;Account", f"{ADA};{ADAS_IBAN};{IBAN}", f"Paint Shop;{OTHER_IBAN};{IBAN}"),
        ADA,
        ADAS_IBAN,
    ),
    "own national number": (
        with_parties("Account Number;Name", f"{IBAN[-10:]};{ADA}", f"{IBAN[-10:]};Shop"),
        ADA,
        None,
    ),
    "German accounts": (
        with_parties(
            "Bezeichnung Auftragskonto;IBAN Auftragskonto;Name Zahlungsbeteiligter;IBAN Zahlungsbeteiligter",
            f"Vereinskonto;{IBAN};{ADA};{ADAS_IBAN}",
            f"Vereinskonto;{IBAN};Paint Shop;{OTHER_IBAN}",
        ),
        ADA,
        ADAS_IBAN,
    ),
    "sender and recipient": (
        with_parties(
            "Sender name;Sender account;Recipient name;Recipient account",
            f"{ADA};{ADAS_IBAN};Example Fund;{IBAN}",
            f"Example Fund;{IBAN};Paint Shop;{OTHER_IBAN}",
        ),
        ADA,
        ADAS_IBAN,
    ),
    "own name": (case("party-own-name.csv"), None, None),
    "own name as the holder": (with_parties("Account holder", "Example Fund", "Example Fund"), None, None),
    "own name in German": (with_parties("Kontoname", "Vereinskonto", "Vereinskonto"), None, None),
    "ultimate debtor": (case("ultimate-debtor.xml"), ADA, None),
    "ultimate debtor as a party": (debtors(f"<UltmtDbtr><Pty><Nm>{ADA}</Nm></Pty></UltmtDbtr>"), ADA, None),
    "Windows-1250": (case("short-windows-1250.csv"), "Jan Dvořák", None),
    "Windows-1252": (
        table(GIFT.but(name="Jörg Müßig"), Entry(16, -100, "Bank", "Gebühr")).encode("cp1252"),
        "Jörg Müßig",
        None,
    ),
    "OFX 2": (case("ofx-2.qfx"), ADA, None),
}


@pytest.mark.parametrize(("content", "name", "account"), PAYERS.values(), ids=PAYERS)
def test_the_payer_is_the_other_party(treasurer, content, name, account):
    treasurer.book(content)

    line = next(line for line in treasurer.lines() if line["amount"]["minor"] > 0)
    assert (line.get("name"), line.get("account")) == (name, account)


def test_a_gift_in_ofx_2_reaches_its_pot(treasurer):
    treasurer.book(case("ofx-2.qfx"))

    assert (treasurer.raised, treasurer.bank) == (2500, 2500)


@pytest.mark.parametrize(
    ("title", "account"),
    [
        ("Account", OTHER_IBAN),
        ("IBAN", OTHER_IBAN),
        ("Auftragskonto", OTHER_IBAN),
        ("Account Number", OTHER_IBAN[-10:]),
    ],
)
def test_another_accounts_export_that_names_it_in_a_column_is_not_booked_unasked(treasurer, title, account):
    content = with_parties(f"{title};Name", f"{account};{ADA}", f"{account};Paint Shop")

    response = treasurer.operator.send("POST", STATEMENTS, content=content)

    if response.is_success:
        assert response.json()["state"] == "unclear"
    else:
        assert account in refusal(response, 422, "foreign_statement")["detail"]


@pytest.mark.parametrize("first_day", [11, 20], ids=["on the next day", "after a gap"])
def test_another_accounts_export_is_questioned_by_its_balances(treasurer, first_day):
    treasurer.book(camt(53, GIFT.but(day=5), opening=0, days=(1, 10)))

    statement = treasurer.upload(table(GIFT.but(day=first_day), Entry(22, -100, "Bank", "Fee"), opening=602_500))

    assert statement["state"] == "unclear"
    [question] = statement["questions"]
    assert "another account" in question
    refusal(
        treasurer.operator.send("POST", f"{STATEMENTS}/{statement['id']}/confirmation", json={}), 409, "wrong_state"
    )
    assert treasurer.bank == 2500


def test_a_czech_account_is_kept_as_the_payers(start_server, database):
    server = start_server(sandbox=False, database=database)
    server.set_up("CZK", iban="CZ6920100000001234567899")
    treasurer = Treasurer(server)

    treasurer.book(case("party-czech-account.csv"))

    assert [(line.get("account"), line["amount"]["minor"]) for line in treasurer.lines()] == [
        ("123457/0300", 50_000),
        (None, -2500),
    ]


def test_the_operator_corrects_an_encoding_and_it_holds_for_later_files(start_server, database):
    server = start_server(sandbox=False, database=database)
    server.set_up("PLN", iban="PL61109010140000071219812874")
    treasurer, content = Treasurer(server), case("short-latin-2.sta")

    treasurer.confirm(treasurer.answer(treasurer.upload(content), encoding="ISO-8859-2"))
    treasurer.book(content.replace(b"1214", b"1215").replace(b"PLN25,", b"PLN50,").replace(b"PLN0,", b"PLN25,00"))

    assert ["Łukasz Wiśniewski" in line["text"] for line in treasurer.lines()] == [True, True]
