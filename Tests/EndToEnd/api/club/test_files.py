"""The club's PDFs, workbooks and CSV exports, read back by pypdf, openpyxl, poppler and zbar."""

import subprocess
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from types import SimpleNamespace

import pytest

from api.club.club import PEOPLE, RECEIPTS, REPORT, Club, cells, pages, text_of, workbook
from support.camt import Line
from support.client import IBAN, money
from support.scanning import scanned
from support.server import Server
from support.waiting import wait_for

ADDRESSES = {
    "Jiří Šťastný": {"street": "Žižkova 12", "postalCode": "370 01", "town": "České Budějovice"},
    "Małgorzata Żółć": {"street": "Świętokrzyska 3", "postalCode": "90-001", "town": "Łódź"},
    "Jürgen Weiß": {"street": "Große Straße 7", "postalCode": "50667", "town": "Köln"},
}
ACCOUNTS = ["CZ6508000000192000145399", "PL61109010140000071219812874", "DE75512108001245126199"]
WORDING = {"text": "Děkujeme, dziękujemy, schönen Dank.", "signer": "Růžena Ďuricová", "legalDetails": "IČO 123 45 678"}
FORMULAS = ["=1+1", "+1+2", "-1+3", "@SUM(A1)"]


@pytest.fixture(scope="module")
def year(tmp_path_factory) -> Iterator[SimpleNamespace]:
    """Each of three people has given 1,234.56, and owes 45.50."""
    with Server(tmp_path_factory.mktemp("club")) as server:
        club = Club(server)
        people = [
            club.add_person(name, account, **address)
            for (name, address), account in zip(ADDRESSES.items(), ACCOUNTS, strict=True)
        ]
        gifts = [Line(123_456, each["id"], name=each["name"], account=each["accounts"][0]) for each in people]
        club.file(club.category("Dary a příspěvky", isDonation=True), *gifts)
        rent = club.category("Czynsz za halę", "spending")
        club.file(rent, Line(-70_005, "Rent", name="The landlord"))
        budget = [{"category": rent["id"], "amount": money(80_000)}]
        club.operator.put(f"/v1/office/budgets/{club.today().year}", lines=budget)
        pot = club.start_campaign("Größere Tore")
        club.operator.post(f"/v1/office/pots/{pot['id']}/gifts", amount=money(10), method="cash")
        club.book(Line(700, "Unknown"))
        club.operator.put("/v1/office/receipt-wording", **WORDING)
        club.issue_receipts()
        dues = club.ask_for_dues("Členské příspěvky", 4550, club.category("Dues"), people)
        yield SimpleNamespace(club=club, people=people, dues=f"/v1/office/dues/{dues['id']}")


def address_of(name: str) -> str:
    return " ".join([name, *ADDRESSES[name].values()])


def test_the_reports_pdf_has_each_heading_with_its_figures_and_names_no_giver(year):
    text = text_of(year.club.report_file("pdf"))

    assert "Dary a příspěvky €3,703.68" in text
    assert "Czynsz za halę €700.05 €800.00" in text
    assert "Campaign: Größere Tore €0.10" in text
    assert "Change in what is held for others €7.00 At the end €3,010.73" in text
    assert "1 bank line is not assigned yet" in text
    assert [name for name in ADDRESSES if name in text] == []


def test_the_workbook_has_the_reports_amounts_as_numbers_and_its_months_as_dates(year):
    report = year.club.operator.get(REPORT, **year.club.this_year())

    figures, months = workbook(year.club.report_file("xlsx"))

    rows = {row[0]: row[1:3] for row in reversed(list(figures.values))}
    assert rows["Dary a příspěvky"] == (3703.68, None)
    assert rows["Czynsz za halę"] == (700.05, 800)
    assert rows["Campaign: Größere Tore"] == (0.1, None)
    assert rows["At the end"] == (3010.73, None)
    assert rows["Cash box"] == (0, 0.1)
    assert {"0.00" in cell.number_format for cell in figures["B"] if isinstance(cell.value, float)} == {True}
    assert list(months.values)[1:] == [
        (datetime.fromisoformat(month["firstDay"]), month["income"]["minor"] / 100, month["spending"]["minor"] / 100)
        for month in report["months"]
    ]


@pytest.mark.parametrize("name", ADDRESSES)
def test_a_receipt_has_its_number_its_giver_its_sum_and_the_clubs_wording(year, name):
    [receipt] = year.club.receipts(person=year.club.person(name)["id"])

    [page] = pages(year.club.pdf_of(receipt))

    assert f"Donation receipt {receipt['number']}" in page
    assert address_of(name) in page
    assert "Dary a příspěvky €1,234.56 Total €1,234.56" in page
    assert " ".join(WORDING.values()) in page


def test_the_receipts_to_print_are_one_file_with_the_same_pages(year):
    club = year.club

    letters = club.operator.download(f"{club.receipt_year}/letters")

    assert pages(letters) == [text_of(club.pdf_of(receipt)) for receipt in club.receipts()]
    assert len(pages(letters)) == 3


def test_each_dues_letter_has_its_persons_address_and_reference_in_words_and_as_a_qr_code(year, tmp_path):
    operator, file, picture = year.club.operator, tmp_path / "letters.pdf", tmp_path / "page.png"
    charges = operator.items(f"{year.dues}/people")

    file.write_bytes(operator.download(f"{year.dues}/letters"))

    letters = pages(file.read_bytes())
    assert len(letters) == len(charges) == 3
    for charge in charges:
        [index] = [index for index, letter in enumerate(letters) if address_of(charge["person"]["name"]) in letter]
        assert "€45.50 for “Členské příspěvky”" in letters[index]
        assert charge["reference"] in letters[index].replace(" ", "")
        assert operator.get(f"{PEOPLE}/{charge['person']['id']}")["link"] in letters[index].replace(" ", "")
        subprocess.run(["vips", "pdfload", file, picture, "--page", str(index), "--dpi", "120"], check=True)
        code = scanned(picture.read_bytes()).split("\n")
        assert (code[0], code[6], Decimal(code[7].removeprefix("EUR"))) == ("BCD", IBAN, Decimal("45.50"))
        assert charge["reference"] in code[9:]


def test_names_that_look_like_formulas_stay_text(start_server):
    club = Club(start_server())
    for formula in FORMULAS:
        club.add_person(formula, street=formula, note=formula)
        club.file(club.category(formula), Line(100, formula, name=formula))
    account = {"name": FORMULAS[0], "startDate": str(club.today()), "openingBalance": money(500)}
    club.operator.post("/v1/office/bank-accounts", **account)
    pot = club.start_campaign(FORMULAS[0])
    club.operator.post(f"/v1/office/pots/{pot['id']}/gifts", amount=money(100), method="cash", name=FORMULAS[0])

    used = [cell for sheet in workbook(club.report_file("xlsx")) for row in sheet for cell in row]
    assert sorted(cell.value for cell in used if cell.value in FORMULAS) == sorted([*FORMULAS, FORMULAS[0]])
    assert {cell.data_type for cell in used if isinstance(cell.value, str)} == {"s"}
    days = "from={from}&through={through}".format(**club.this_year())
    for export in ("people-export", "bank-line-export", "books/journal?format=csv", f"books/pots/export?{days}"):
        exported = cells(club.operator.download(f"/v1/office/{export}"))
        assert any(FORMULAS[0] in cell for cell in exported), export
        assert [cell for cell in exported if cell.startswith(tuple(FORMULAS))] == [], export


def test_a_receipts_bytes_never_change(start_server, database):
    club = Club(start_server(database=database))
    operator, pot = club.operator, club.start_campaign()
    gift = operator.post(f"/v1/office/pots/{pot['id']}/gifts", amount=money(5000), method="cash", name="Eva Malá")
    club.issue_receipts()
    [receipt] = club.receipts()
    person, issued = f"{PEOPLE}/{receipt['person']['id']}", club.pdf_of(receipt)

    def refund():
        operator.post(f"/v1/gifts/{gift['id']}/refunds", amount=money(1000))
        wait_for("the replacement", lambda: len(operator.items(RECEIPTS)) == 2)

    changes = {
        "the person": lambda: operator.put(person, details={"name": "Eva Veliká", "town": "Plzeň"}),
        "the wording": lambda: operator.put("/v1/office/receipt-wording", **WORDING),
        "the campaign": lambda: operator.put(f"/v1/pots/{pot['id']}", title="Another roof"),
        "the club": lambda: operator.put("/v1/office/site", address="Elsewhere 1"),
        "the gift": refund,
        "the day": lambda: operator.advance_clock(3 * 86_400),
        "a restart": club.server.restart,
    }
    for what, change in changes.items():
        change()
        assert club.pdf_of(receipt) == issued, what
    replacement = text_of(club.pdf_of(club.receipts()[1]))
    operator.delete(person)

    assert club.pdf_of(receipt) == issued
    assert "Eva Malá" in text_of(issued)
    for words in ("Eva Veliká Plzeň", "Elsewhere 1", "Another roof €40.00", WORDING["signer"], receipt["number"]):
        assert words in replacement
