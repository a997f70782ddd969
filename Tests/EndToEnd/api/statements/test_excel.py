"""Excel files, and the HTML and XML that banks hand out under the same name."""

import io
import re
import struct
import zipfile
from collections.abc import Callable
from datetime import date, datetime

import openpyxl
import pytest
import xlwt
from msoffcrypto.format.ooxml import OOXMLFile
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from support.excel import html_tables, sheet_of, xls, xls_book, xlsx, xlsx_with_shared_strings, xml_spreadsheet
from support.payments import DAY, Payment, many_payments

SHEET = "xl/worksheets/sheet1.xml"
TITLES = ["Date", "Description", "Amount (EUR)"]
ROWS = [TITLES, [DAY, "For the roof", 25.5], [date(2025, 3, 17), "Stamps", -4.2]]
PAYMENTS = [("2025-03-14", "For the roof", 2550), ("2025-03-17", "Stamps", -420)]
COVER = [["Otter Bank"], ["Statement of account"], ["Printed on", date(2025, 4, 1)], ["Closing balance", 121.3]]

each_workbook = pytest.mark.parametrize("write", [xlsx, xlsx_with_shared_strings, xls])
each_kind = pytest.mark.parametrize("write", [xlsx, xlsx_with_shared_strings, xls, html_tables, xml_spreadsheet])


def payments_in(preview) -> list[tuple]:
    return list(zip(preview.each("day"), preview.each("text"), preview.amounts, strict=True))


def edited(file: bytes, part: str, edit: Callable[[bytes], bytes | None]) -> bytes:
    """The workbook with one of its parts changed, or left out for `None`."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(file)) as old, zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED, True, 1) as new:
        changed = edit(old.read(part))
        assert changed != old.read(part)
        for name in old.namelist():
            if (content := changed if name == part else old.read(name)) is not None:
                new.writestr(name, content)
    return result.getvalue()


def saved(book: openpyxl.Workbook) -> bytes:
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@each_kind
def test_every_payment_is_read_as_it_was_written(previewer, write):
    payments = many_payments(300)

    preview = previewer.read(write(sheet_of(payments, opening=10_000)))

    kind = "xlsx" if write in (xlsx, xlsx_with_shared_strings) else "xls"
    assert (preview.format, preview.currency, preview.warnings) == (kind, "EUR", [])
    assert payments_in(preview) == [(payment.day.isoformat(), payment.text, payment.minor) for payment in payments]
    assert preview.each("name") == [payment.name for payment in payments]
    assert preview.each("account") == [payment.account for payment in payments]


@each_workbook
@pytest.mark.parametrize("from_1904", [False, True], ids=["1900", "1904"])
def test_a_date_cell_leaves_no_doubt_about_day_and_month(previewer, write, from_1904):
    rows = [TITLES, [date(2025, 3, 4), "Gift", 25], [date(2025, 4, 3), "Stamps", -4]]

    preview = previewer.read(write(rows, from_1904=from_1904))

    assert (preview.each("day"), preview.warnings) == (["2025-03-04", "2025-04-03"], [])


@each_workbook
@pytest.mark.parametrize("shown_as", ["mm-dd-yy", "M/D/YY", "[$-407]d\\.\\ mmmm\\ yyyy;@", 'yyyy"年"m"月"d"日"'])
def test_a_date_cell_is_known_however_it_is_shown(previewer, write, shown_as):
    assert payments_in(previewer.read(write(ROWS, date_format=shown_as))) == PAYMENTS


@each_workbook
def test_a_late_hour_stays_on_its_day(previewer, write):
    rows = [TITLES, [datetime(2025, 3, 14, 23, 59, 58), "For the roof", 25.5], ROWS[2]]

    assert payments_in(previewer.read(write(rows, date_format="dd/mm/yyyy hh:mm"))) == PAYMENTS


def test_dates_may_be_stored_in_iso_8601(previewer):
    assert payments_in(previewer.read(xlsx(ROWS, iso_dates=True))) == PAYMENTS


@each_kind
def test_dates_and_amounts_may_be_text(previewer, write):
    rows = [TITLES, ["14.03.2025", "Legacy", "1.025,50"], ["17.03.2025", "Stamps", "-4,20"]]

    preview = previewer.read(write(rows))

    assert (preview.each("day"), preview.amounts) == (["2025-03-14", "2025-03-17"], [102_550, -420])


@pytest.mark.parametrize("write", [xlsx, xlsx_with_shared_strings, xls, xml_spreadsheet])
def test_the_noise_of_floating_point_numbers_is_rounded_away(previewer, write):
    amounts = [0.1 + 0.2, 1.1 * 3, 4.35 * 100, -(0.7 + 0.1), 1234567.1 + 0.1, 1000, 0.07]

    preview = previewer.read(write([TITLES, *([DAY, "Gift", amount] for amount in amounts)]))

    assert preview.amounts == [30, 330, 43_500, -80, 123_456_720, 100_000, 7]


def test_a_number_may_have_seventeen_digits_or_an_exponent(previewer):
    file = edited(
        xlsx(ROWS), SHEET, lambda xml: xml.replace(b">25.5<", b">2.55E1<").replace(b">-4.2<", b">-4.2000000000000002<")
    )

    assert payments_in(previewer.read(file)) == PAYMENTS


@each_workbook
def test_three_decimals_in_a_number_cell_are_no_thousands(previewer, write):
    rows = [["Date", "Description", "Amount (KWD)"], [DAY, "Gift", 1.125], [DAY, "Stamps", -2.375]]

    assert previewer.read(write(rows)).amounts == [1125, -2375]


@pytest.mark.parametrize("shown_as", ['#,##0.00 "Dhs";[Red]-#,##0.00', "[$EUR-407] #,##0.00", "0.00\\ \\d\\m"])
def test_letters_in_an_amounts_format_do_not_make_it_a_date(previewer, shown_as):
    book = openpyxl.load_workbook(io.BytesIO(xlsx(ROWS)))
    for cell in book.active["C"]:
        cell.number_format = shown_as

    assert payments_in(previewer.read(saved(book))) == PAYMENTS


@each_workbook
def test_a_variable_symbol_in_a_number_cell_keeps_its_digits(previewer, write):
    rows = [[*TITLES, "Variable symbol"], [*ROWS[1], 2026000123], ROWS[2]]

    assert "2026000123" in previewer.read(write(rows)).movements[0]["text"].split()


@each_kind
def test_names_keep_their_letters(previewer, write):
    names = ["Jiří Vrána", "Zoë Müller & <Co>", "Ольга Ромашка", "山田 花子"]

    preview = previewer.read(write(sheet_of([Payment(-100, "Prize", name) for name in names], opening=900)))

    assert preview.each("name") == names


def test_a_text_in_several_fonts_is_one_text(previewer):
    text = CellRichText("For the ", TextBlock(InlineFont(b=True), "ro"), "of")

    assert payments_in(previewer.read(xlsx([TITLES, [DAY, text, 25.5], ROWS[2]]))) == PAYMENTS


def test_a_shared_text_comes_without_its_reading_aid(previewer):
    runs = '<r><t xml:space="preserve">For the </t></r><r><t>roof</t></r><rPh sb="0" eb="1"><t>ヤネ</t></rPh>'
    file = edited(
        xlsx_with_shared_strings(ROWS),
        "xl/sharedStrings.xml",
        lambda xml: xml.replace(b"<t>For the roof</t>", runs.encode()),
    )

    assert payments_in(previewer.read(file)) == PAYMENTS


@each_kind
def test_titles_above_and_totals_below_are_no_payments(previewer, write):
    rows = [*COVER, [], *ROWS, [], [None, "Total", 21.3]]

    assert payments_in(previewer.read(write(rows))) == PAYMENTS


@each_kind
def test_the_first_sheet_that_lists_payments_is_read(previewer, write):
    later = [TITLES, [DAY, "Planned", -99.0]]

    assert payments_in(previewer.read(write(COVER, [], ROWS, later))) == PAYMENTS


def test_sheets_are_in_the_order_of_their_tabs_and_not_of_their_files(previewer):
    file = edited(
        xlsx([TITLES, [DAY, "Planned", -99]], ROWS),
        "xl/workbook.xml",
        lambda xml: re.sub(rb"(<sheet [^>]*>)(<sheet [^>]*>)", rb"\2\1", xml),
    )

    assert payments_in(previewer.read(file)) == PAYMENTS


@each_kind
def test_empty_rows_and_cells_shift_nothing(previewer, write):
    rows = [
        [None, "Date", "Description", None, "Debit (EUR)", "Credit (EUR)"],
        [None, DAY, "For the roof", None, None, 25.5],
        *[[]] * 3,
        [None, date(2025, 3, 17), None, None, 4.2],
    ]

    assert payments_in(previewer.read(write(rows))) == [PAYMENTS[0], ("2025-03-17", "", -420)]


def test_a_formula_gives_its_cached_value(previewer):
    rows = [TITLES, [DAY, ('="For the "&"roof"', "For the roof"), ("=51/2", 25.5)], ROWS[2]]

    assert payments_in(previewer.read(xlsx_with_shared_strings(rows))) == PAYMENTS


def test_a_formula_in_an_old_workbook_is_not_dropped_in_silence(previewer):
    """FreeXL reads no formula, not even its cached value."""
    file, not_calculated = xls([TITLES, [DAY, "For the roof", xlwt.Formula("51/2")], ROWS[2]]), b"\3\0\0\0\0\0\xff\xff"
    assert file.count(not_calculated) == 1

    preview = previewer.read(file.replace(not_calculated, struct.pack("<d", 25.5)))

    assert payments_in(preview) == PAYMENTS[1:]
    assert preview.warnings


@pytest.mark.parametrize("amount", ["=51/2", "#REF!"], ids=["never calculated", "error"])
def test_a_payment_whose_amount_has_no_value_is_not_dropped_in_silence(previewer, amount):
    result = previewer.run(xlsx([*ROWS, [date(2025, 3, 18), "Gift", amount]]))

    assert result.returncode == 1 or '"warnings":["' in result.stdout


@pytest.mark.parametrize(
    "edit",
    [
        lambda xml: re.sub(rb' r="[A-Z]*\d+"', b"", xml),
        lambda xml: re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x="),
        lambda xml: xml.replace(b'ref="A1:C3"', b'ref="A1"'),
        lambda xml: xml.replace(b"</sheetData>", b'<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>'),
    ],
    ids=["no cell addresses", "namespace prefix", "wrong dimension", "formatted last cell"],
)
def test_the_habits_of_other_writers_change_nothing(previewer, edit):
    assert payments_in(previewer.read(edited(xlsx(ROWS), SHEET, edit))) == PAYMENTS


@pytest.mark.parametrize(
    "page",
    [
        "{}",
        "<!DOCTYPE html><html><head><style>td {{ color: red }}</style></head><body>{}</body></html>",
        "<html><body><table><tr><td>Otter Bank</td></tr><tr><td>{}</td></tr></table></body></html>",
    ],
    ids=["bare", "page", "in a layout table"],
)
def test_an_html_table_may_be_loosely_written(previewer, page):
    table = (
        "<TABLE><TR><TH colspan=2>Date<TH>Description<TH>Amount (EUR)"
        "<TR><TD>14/03/2025<TD><TD><b>For</b>&nbsp;the<br>roof<TD>25.50"
        "<TR><TD colspan=2>17/03/2025<TD>Stamps<TD><font color=red>&#45;4.20</font></TABLE>"
    )

    assert payments_in(previewer.read(page.format(table))) == PAYMENTS


def test_an_html_table_is_read_in_the_encoding_that_it_names(previewer):
    page = html_tables(sheet_of([Payment(-100, "Prize", "Łukasz Wiśniewski")], opening=900)).decode()

    preview = previewer.read(page.replace("utf-8", "iso-8859-2").encode("iso-8859-2"))

    assert preview.each("name") == ["Łukasz Wiśniewski"]


def test_a_merged_cell_in_an_xml_spreadsheet_shifts_nothing(previewer):
    file = xml_spreadsheet([[*row[:2], None, row[2]] for row in ROWS]).replace(
        b'<Cell><Data ss:Type="String">Stamps</Data></Cell><Cell ss:Index="4">',
        b'<Cell ss:MergeAcross="1"><Data ss:Type="String">Stamps</Data></Cell><Cell>',
    )

    assert b"MergeAcross" in file
    assert payments_in(previewer.read(file)) == PAYMENTS


@each_workbook
def test_columns_can_be_named_as_for_csv(previewer, write):
    file = write([["A", "B", "C", "D"], [DAY, "For the roof", 7.5, 25.5], [date(2025, 3, 17), "Stamps", -1.5, -4.2]])

    preview = previewer.read(file, "--columns", "date,text,ignored,amount", "--currency", "EUR")

    assert payments_in(preview) == PAYMENTS


def test_workbooks_in_an_archive_are_read(previewer):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("a.xlsx", xlsx(ROWS[:1] + ROWS[2:]))
        archive.writestr("b.xls", xls([TITLES, [date(2025, 3, 18), "Paint", -9]]))

    assert previewer.read(file.getvalue()).amounts == [-420, -900]


@each_kind
def test_a_workbook_without_payments_is_refused(previewer, write):
    assert re.search("payments|statement", previewer.refusal(write([["Members"], ["Ada Quill"], ["Ben Voss"]])))


@each_kind
def test_a_file_that_is_cut_short_is_refused(previewer, write):
    file = write(sheet_of(many_payments(100)))

    assert re.search("damaged|cut short", previewer.refusal(file[: len(file) * 2 // 3]))


@pytest.mark.parametrize(
    ("part", "edit"),
    [
        (SHEET, lambda xml: xml[: xml.index(b'<row r="3"')]),
        (SHEET, lambda xml: None),
        (SHEET, lambda xml: xml.replace(b't="s"><v>3<', b't="s"><v>99<')),
        ("xl/sharedStrings.xml", lambda xml: None),
    ],
    ids=["half a sheet", "no sheet", "unknown text", "no texts"],
)
def test_a_workbook_with_a_damaged_part_is_refused(previewer, part, edit):
    assert "damaged" in previewer.refusal(edited(xlsx_with_shared_strings(ROWS), part, edit))


def test_a_workbook_with_a_password_is_refused(previewer):
    file = io.BytesIO()
    OOXMLFile(io.BytesIO(xlsx(sheet_of(many_payments(100))))).encrypt("otter", file)

    assert "password" in previewer.refusal(file.getvalue())


def test_an_old_workbook_with_a_password_is_refused(previewer):
    records, file = xls_book(ROWS).get_biff_data(), io.BytesIO()
    # A FILEPASS record for RC4 follows the first record, which takes 20 bytes.
    password = struct.pack("<5H", 0x2F, 54, 1, 1, 1) + bytes(range(48))
    xlwt.CompoundDoc.XlsDoc().save(file, records[:20] + password + records[20:])

    assert "password" in previewer.refusal(file.getvalue())


@each_kind
def test_two_hundred_columns_are_the_most(previewer, write):
    def widened(width: int) -> bytes:
        return write([row + ["x"] * (width - len(row)) for row in ROWS])

    assert previewer.read(widened(200)).amounts == [2550, -420]
    assert "200" in previewer.refusal(widened(201))


def test_a_workbook_that_unpacks_to_too_much_is_refused(previewer):
    file = edited(xlsx(ROWS), SHEET, lambda xml: xml + b" " * (101 << 20))

    assert "100 MB" in previewer.refusal(file)


def test_a_sheet_with_too_many_rows_is_refused(previewer):
    rows = b'<row><c s="1"><v>45733</v></c><c/><c><v>-1.5</v></c></row>' * 500_000
    file = edited(xlsx(ROWS), SHEET, lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>"))

    assert re.search("500,?000", previewer.refusal(file))


def test_a_sheet_that_is_nested_too_deeply_is_refused(previewer):
    file = edited(xlsx(ROWS), SHEET, lambda xml: xml.replace(b"</row>", b"<a>" * 65 + b"</a>" * 65 + b"</row>"))

    assert re.search("damaged|nest", previewer.refusal(file))


def test_a_document_type_is_refused(previewer):
    declaration = b'<!DOCTYPE a [<!ENTITY text "Stamps">]>'
    packed = edited(xlsx(ROWS), SHEET, lambda xml: xml.replace(b"<worksheet", declaration + b"<worksheet"))
    plain = xml_spreadsheet(ROWS).replace(b"<Workbook", declaration + b"<Workbook")

    assert previewer.refusal(packed) and previewer.refusal(plain)
