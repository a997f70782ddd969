"""One member list, saved in the ways that clubs save theirs."""

import csv
import io
from collections.abc import Iterator

import openpyxl
import pytest
import xlwt

from api.club.club import PEOPLE
from support.client import Client, refusal

IMPORT, PREVIEW, EXPORT = f"{PEOPLE}/import", "/v1/office/people-imports", "/v1/office/people-export"
FIELDS = ["number", "name", "email", "street", "postalCode", "town", "rate"]
ENGLISH = ["Member no.", "Name", "E-mail", "Street", "Postcode", "Town", "Rate", "IBAN"]
GERMAN = ["Mitgliedsnr.", "Name", "E-Mail-Adresse", "Straße", "PLZ", "Ort", "Beitragsart", "IBAN"]
CZECH = ["Členské číslo", "Jméno a příjmení", "E-mail", "Ulice", "PSČ", "Město", "Kategorie", "Číslo účtu"]
# Both Windows code pages have all of these letters. The last two people are namesakes.
MEMBERS = [
    ["1", "Jürgen Weiß", "weiss@example.org", "Große Straße 7", "01067", "Dresden", "Adult", "DE75512108001245126199"],
    ["2", "Zoë O'Neill", "", 'Hof "Süd", Haus 2; links', "50667", "Köln", "Youth", ""],
    ["17", "Šárka Malá", "sarka@example.org", "Žitná 12", "11000", "Praha", "", "CZ6508000000192000145399"],
    ["1040", "Anna Müller", "anna@example.org", "Mühlweg 1", "80331", "München", "Adult", ""],
    ["1041", "Anna Müller", "", "Am Bach 9", "04109", "Leipzig", "Youth", ""],
]
# Windows-1252 lacks these.
EASTERN = [
    ["2001", "Jiří Šťastný", "jiri@example.org", "Křižíkova 3", "37001", "České Budějovice", "Dospělý", ""],
    ["2002", "Małgorzata Żółć", "", "Świętokrzyska 3", "90-001", "Łódź", "", ""],
]
HEADING = [["Members"], ["As of the last annual meeting"], []]


def as_csv(rows: list[list], delimiter: str = ",", encoding: str = "utf-8") -> bytes:
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    return file.getvalue().encode(encoding)


def as_xlsx(rows: list[list]) -> bytes:
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([cell or None for cell in row])
    book.save(file)
    return file.getvalue()


def as_xls(rows: list[list]) -> bytes:
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Members")
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            if cell:
                sheet.write(down, across, cell)
    book.save(file)
    return file.getvalue()


def with_numbers(rows: list[list], kind: type = int) -> list[list]:
    """As a spreadsheet takes what is typed, which loses a postcode's leading zero."""
    return [[kind(cell) if cell.isdigit() else cell for cell in row] for row in rows]


def split_names(titles: list[str], first: str, last: str, members: list[list]) -> list[list]:
    """The last name comes first."""
    rows = [[number, *reversed(name.split()), *rest] for number, name, *rest in members]
    return [[titles[0], last, first, *titles[2:]], *rows]


def spaced(rows: list[list]) -> list[list]:
    """Under a heading, and with both kinds of blank row."""
    return [*HEADING, *rows[:3], [], *rows[3:5], [""] * len(rows[0]), *rows[5:], []]


ALL = MEMBERS + EASTERN
SAVED = {
    "commas": (ALL, as_csv([ENGLISH, *ALL])),
    "semicolons": (ALL, as_csv([GERMAN, *ALL], ";")),
    "tabs": (ALL, as_csv([CZECH, *ALL], "\t")),
    "utf-8 with a mark": (ALL, as_csv([GERMAN, *ALL], ";", "utf-8-sig")),
    "utf-16": (ALL, as_csv([ENGLISH, *ALL], "\t", "utf-16")),
    "windows-1252": (MEMBERS, as_csv([GERMAN, *MEMBERS], ";", "cp1252")),
    "windows-1250": (ALL, as_csv([CZECH, *ALL], ";", "cp1250")),
    "a heading and blank rows": (ALL, as_csv(spaced([ENGLISH, *ALL]), ";")),
    "split names": (ALL, as_csv(split_names(ENGLISH, "First name", "Last name", ALL))),
    "split names under “Name”": (ALL, as_csv(split_names(GERMAN, "Vorname", "Name", ALL), ";")),
    "csv from numbers": (ALL, as_csv(with_numbers([GERMAN, *ALL]), ";")),
    "numbers with a point": (ALL, as_csv(with_numbers([ENGLISH, *ALL], float))),
    "a running number": (ALL, as_csv([["Nr.", *GERMAN], *([n, *row] for n, row in enumerate(ALL, 1))], ";")),
    "xlsx": (ALL, as_xlsx([ENGLISH, *ALL])),
    "xlsx as typed": (ALL, as_xlsx(with_numbers(spaced(split_names(GERMAN, "Vorname", "Nachname", ALL))))),
    "xls": (ALL, as_xls([ENGLISH, *ALL])),
    "xls as typed": (ALL, as_xls(with_numbers(spaced(split_names(CZECH, "Jméno", "Příjmení", ALL))))),
}


@pytest.fixture
def operator(sandbox) -> Iterator[Client]:
    """A file's tests share a server, and each leaves its register empty."""
    yield sandbox.operator
    for person in sandbox.operator.items(PEOPLE):
        sandbox.operator.delete(f"{PEOPLE}/{person['id']}")


def register(operator: Client) -> list[list[str]]:
    return sorted(
        [*(person["details"].get(field) or "" for field in FIELDS), " ".join(person["accounts"])]
        for person in operator.items(PEOPLE)
    )


def counts(result: dict) -> tuple[int, int, int]:
    return result["added"], result["updated"], result["unchanged"]


@pytest.mark.parametrize("way", SAVED)
def test_a_list_gives_the_same_register_however_it_is_saved_and_only_once(operator, way):
    members, file = SAVED[way]

    first = operator.upload(IMPORT, file)
    again = [operator.upload(IMPORT, each) for each in (file, as_csv([ENGLISH, *members]))]

    assert register(operator) == sorted(members)
    assert counts(first) == (len(members), 0, 0)
    assert [counts(result) for result in again] == [(0, 0, len(members))] * 2


@pytest.mark.parametrize("number", ["01040", "1040.0", "1.040", "1,040", "1 040"])
def test_a_number_is_the_same_however_a_spreadsheet_formats_it(operator, number):
    operator.upload(IMPORT, as_csv([ENGLISH, MEMBERS[3]]))

    assert counts(operator.upload(IMPORT, as_csv([ENGLISH, [number, *MEMBERS[3][1:]]]))) == (0, 0, 1)


@pytest.mark.parametrize(
    "footer", ["Stand: 31.12.2026;", "Stand:;31.12.2026", "As of 31 December 2026;", "Insgesamt 1 Mitglied;", "Total;1"]
)
def test_a_footer_is_no_member(operator, footer):
    file = f"Name;Ort\nAnna Müller;Köln\n{footer}\n".encode()

    assert counts(operator.upload(IMPORT, file)) == (1, 0, 0)


def test_a_list_of_names_alone_may_have_single_words(operator):
    assert counts(operator.upload(IMPORT, as_csv([["Name"], ["Anna Müller"], ["Pelé"]]))) == (2, 0, 0)


def test_yes_is_read_in_several_languages(operator):
    answers = {"Ada Adler": "Ja", "Bo Berg": "ano", "Cy Cole": "sí", "Di Dorn": "nein"}

    operator.upload(IMPORT, as_csv([["Name", "Is member"], *answers.items()]))

    members = {person["name"] for person in operator.items(PEOPLE) if person["details"].get("isMember")}
    assert members == answers.keys() - {"Di Dorn"}


TITLES = {
    "German": ["Vorname", "Nachname", "E-Mail privat", "Straße", "PLZ", "Ort"],
    "Polish": ["Imię", "Nazwisko", "Adres e-mail", "Ulica", "Kod pocztowy", "Miejscowość"],
    "Google's": [
        *["First Name", "Last Name", "E-mail 1 - Value"],
        *["Address 1 - Street", "Address 1 - Postal Code", "Address 1 - City"],
    ],
}


@pytest.mark.parametrize("titles", TITLES.values(), ids=TITLES)
def test_other_lists_titles_are_read(operator, titles):
    contact = ["anna@example.org", "Mühlweg 1", "80331", "München"]

    operator.upload(IMPORT, as_csv([titles, ["Anna", "Müller", *contact]]))

    assert register(operator) == [["", "Anna Müller", *contact, "", ""]]


@pytest.mark.parametrize("word", ["keine", "-", "None", "n/a"])
def test_a_word_for_no_e_mail_address_is_an_empty_cell(operator, word):
    operator.upload(IMPORT, as_csv([["Name", "E-mail"], ["Anna Müller", word]]))

    assert register(operator) == [["", "Anna Müller", "", "", "", "", "", ""]]


def test_a_preview_changes_nothing_until_it_is_confirmed(operator):
    rows = spaced([[*ENGLISH, "Shoe size"], *([*member, "42"] for member in MEMBERS)])

    preview = operator.upload(PREVIEW, as_xlsx(rows))

    assert (counts(preview), preview["ignoredColumns"], register(operator)) == ((5, 0, 0), ["Shoe size"], [])
    assert [row["row"] for row in preview["rows"]] == [5, 6, 8, 9, 11]
    assert counts(operator.post(f"{PREVIEW}/{preview['id']}/confirmation")) == (5, 0, 0)
    assert register(operator) == sorted(MEMBERS)


def test_the_export_imports_back_unchanged_here_and_elsewhere(operator, start_server, database):
    operator.upload(IMPORT, as_csv([ENGLISH, *ALL]))
    supplier = {"name": "=1+1", "country": "Česko", "family": "+420", "note": "-5 % on Fridays", "isSupplier": True}
    operator.post(PEOPLE, details=supplier, accounts=["NL91ABNA0417164300"])
    operator.post(PEOPLE, details={"name": "Heidi Alp", "postalCode": "8001", "country": "Switzerland"})
    before, elsewhere = operator.items(PEOPLE), start_server(database=database).operator

    exported = operator.download(EXPORT)

    assert counts(operator.upload(IMPORT, exported)) == (0, 0, 9)
    assert operator.items(PEOPLE) == before
    assert counts(elsewhere.upload(IMPORT, exported)) == (9, 0, 0)
    assert counts(elsewhere.upload(IMPORT, exported)) == (0, 0, 9)
    assert sorted(elsewhere.download(EXPORT).splitlines()) == sorted(exported.splitlines())


@pytest.mark.parametrize(
    "details",
    [{"name": "Heidi Alp", "postalCode": "8001", "town": "Zürich"}, {"name": "Heidi Alp", "town": "8001 Zürich"}],
    ids=["a short postcode", "a postcode in the town"],
)
def test_the_export_does_not_rewrite_an_address_that_was_typed(operator, details):
    operator.post(PEOPLE, details=details)

    assert counts(operator.upload(IMPORT, operator.download(EXPORT))) == (0, 0, 1)


def test_a_later_list_updates_those_who_moved_and_adds_the_new(operator):
    operator.upload(IMPORT, as_csv([ENGLISH, *MEMBERS]))
    ids = {person["id"] for person in operator.items(PEOPLE)}
    later = [*MEMBERS[:4], ["1041", "Anna Müller", "", "Neuer Weg 2", "10115", "Berlin", "Adult", ""], *EASTERN]

    assert counts(operator.upload(IMPORT, as_xlsx([GERMAN, *reversed(later)]))) == (2, 1, 4)
    assert register(operator) == sorted(later)
    assert ids < {person["id"] for person in operator.items(PEOPLE)}


@pytest.mark.parametrize(
    ("title", "values"),
    [("Number", ["7", "8"]), ("E-mail", ["a@example.org", "b@example.org"]), ("Street", ["Elm 1", "Oak 2"])],
)
def test_namesakes_stay_two_people_whatever_tells_them_apart(operator, title, values):
    rows = [["Jan Novák", value] for value in values]

    assert counts(operator.upload(IMPORT, as_csv([["Name", title], *rows]))) == (2, 0, 0)
    before = operator.items(PEOPLE)

    assert counts(operator.upload(IMPORT, as_csv([["Name", title], *reversed(rows)]))) == (0, 0, 2)
    assert operator.items(PEOPLE) == before


BAD_ROWS = {
    "no name": ["9", "", "nobody@example.org", "Elm 1"],
    "a bad e-mail address": ["9", "Ben Bad", "ben at example.org"],
    "a mistyped IBAN": ["9", "Ben Bad", "", "", "", "", "", "DE75512108001245126198"],
    "another row's number": ["2001", "Ben Bad"],
    "another person's number": ["17", "Ben Bad"],
    "a group's heading": ["", "Jugend"],
    "too long a name": ["9", "Ben " * 50],
}


def assert_refused(operator: Client, file: bytes, row: int) -> None:
    before = operator.items(PEOPLE)
    for path in (PREVIEW, IMPORT):
        detail = refusal(operator.send("POST", path, content=file), 422, "unreadable_file")["detail"]
        assert str(row) in detail.replace(",", " ").split(), detail
    assert operator.items(PEOPLE) == before


@pytest.mark.parametrize("fault", BAD_ROWS)
def test_a_bad_row_is_named_as_a_spreadsheet_numbers_it_and_nothing_changes(operator, fault):
    """The rows above it would add two people and move one. A cell of two lines is still one row."""
    operator.upload(IMPORT, as_csv([ENGLISH, *MEMBERS]))
    moved = ["2", "Zoë O'Neill", "", "Hinterhaus\nNeuer Weg 2", "", "", "", ""]
    rows = [*HEADING, ENGLISH, *EASTERN, [], moved, [], BAD_ROWS[fault], MEMBERS[0]]

    for save in (as_csv, as_xlsx, as_xls):
        assert_refused(operator, save(rows), 10)


@pytest.mark.parametrize("row", ['9,"Ben Bad,,,,,,', "9,Bad,Ben,,Elm 1,10115,Berlin,Adult,cash"])
def test_a_row_that_breaks_the_table_is_named(operator, row):
    file = as_csv([*HEADING, ENGLISH, *EASTERN]) + f"{row}\r\n".encode() + as_csv(MEMBERS[2:])

    assert_refused(operator, file, 7)


@pytest.mark.parametrize(
    "file",
    [b"", as_csv(MEMBERS), as_csv([ENGLISH]), b"%PDF-1.7\n\xe2\xe3\xcf\xd3", SAVED["xlsx"][1][:-300]],
    ids=["empty", "no titles", "only titles", "a PDF", "half a workbook"],
)
def test_a_file_that_is_no_list_is_refused(operator, file):
    refusal(operator.send("POST", IMPORT, content=file), 422, "unreadable_file")

    assert register(operator) == []
