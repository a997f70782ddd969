"""Writes Excel files with openpyxl, XlsxWriter and xlwt, and the two kinds of text that banks also name .xls.

Each writer takes sheets, which are lists of rows. `sheet_of` makes one from payments.
"""

import io
from datetime import date
from html import escape

import openpyxl
import xlsxwriter
import xlwt
from openpyxl.utils.datetime import MAC_EPOCH

from support.payments import Payment

Sheet = list[list]
TITLES = ["Booking date", "Name", "IBAN", "Description", "Amount", "Currency", "Balance"]
DATE_FORMAT = "dd/mm/yyyy"


def sheet_of(payments: list[Payment], opening: int = 0) -> Sheet:
    rows, balance = [TITLES], opening
    for payment in payments:
        balance += payment.minor
        rows.append(
            [payment.day, payment.name, payment.account, payment.text, payment.minor / 100, "EUR", balance / 100]
        )
    return rows


def xlsx(*sheets: Sheet, from_1904: bool = False, date_format: str = DATE_FORMAT, iso_dates: bool = False) -> bytes:
    """With each text in its own cell, as programs that stream a file write it."""
    book, file = openpyxl.Workbook(iso_dates=iso_dates), io.BytesIO()
    book.remove(book.active)
    if from_1904:
        book.epoch = MAC_EPOCH
    for rows in sheets:
        sheet = book.create_sheet()
        for row, column, value in _cells(rows):
            cell = sheet.cell(row + 1, column + 1, value)
            if isinstance(value, date):
                cell.number_format = date_format
    book.save(file)
    return file.getvalue()


def xlsx_with_shared_strings(*sheets: Sheet, from_1904: bool = False, date_format: str = DATE_FORMAT) -> bytes:
    """As Excel itself writes it. A cell may be a pair of a formula and its cached value."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"date_1904": from_1904, "in_memory": True}) as book:
        dates = book.add_format({"num_format": date_format})
        for rows in sheets:
            sheet = book.add_worksheet()
            for row, column, value in _cells(rows):
                if isinstance(value, tuple):
                    sheet.write_formula(row, column, value[0], None, value[1])
                else:
                    sheet.write(row, column, value, dates if isinstance(value, date) else None)
    return file.getvalue()


def xls(*sheets: Sheet, from_1904: bool = False, date_format: str = DATE_FORMAT) -> bytes:
    book, file = xls_book(*sheets, from_1904=from_1904, date_format=date_format), io.BytesIO()
    book.save(file)
    return file.getvalue()


def xls_book(*sheets: Sheet, from_1904: bool = False, date_format: str = DATE_FORMAT) -> xlwt.Workbook:
    book, dates = xlwt.Workbook(), xlwt.easyxf(num_format_str=date_format)
    book.dates_1904 = from_1904
    for number, rows in enumerate(sheets, 1):
        sheet = book.add_sheet(f"Sheet{number}")
        for row, column, value in _cells(rows):
            sheet.write(row, column, value, dates if isinstance(value, date) else xlwt.Style.default_style)
    return book


def html_tables(*sheets: Sheet) -> bytes:
    def cell(value) -> str:
        if isinstance(value, float):
            return f'<td align="right">{value:,.2f}</td>'
        text = f"{value:%d/%m/%Y}" if isinstance(value, date) else escape(str(value or ""))
        return f"<td>{text or '&nbsp;'}</td>"

    tables = "".join(
        "<table border=1>\n" + "".join(f"<tr>{''.join(map(cell, row))}</tr>\n" for row in rows) + "</table>\n"
        for rows in sheets
    )
    return (
        '<html xmlns:x="urn:schemas-microsoft-com:office:excel">\n'
        '<head><meta http-equiv="Content-Type" content="text/html; charset=utf-8"></head>\n'
        f"<body>\n{tables}</body></html>\n"
    ).encode()


def xml_spreadsheet(*sheets: Sheet) -> bytes:
    """XML Spreadsheet 2003. It leaves out an empty cell, and numbers the next one."""

    def cell(row: list, column: int) -> str:
        value = row[column]
        index = f' ss:Index="{column + 1}"' if column and _is_empty(row[column - 1]) else ""
        if isinstance(value, date):
            return f'<Cell{index}><Data ss:Type="DateTime">{value:%Y-%m-%dT%H:%M:%S}.000</Data></Cell>'
        kind = "String" if isinstance(value, str) else "Number"
        return f'<Cell{index}><Data ss:Type="{kind}">{escape(str(value))}</Data></Cell>'

    def cells(row: list) -> str:
        return "".join(cell(row, column) for column, value in enumerate(row) if not _is_empty(value))

    worksheets = "".join(
        f'<Worksheet ss:Name="Sheet{number}"><Table>\n'
        + "".join(f"<Row>{cells(row)}</Row>\n" for row in rows)
        + "</Table></Worksheet>\n"
        for number, rows in enumerate(sheets, 1)
    )
    namespace = "urn:schemas-microsoft-com:office:spreadsheet"
    return (
        '<?xml version="1.0"?>\n<?mso-application progid="Excel.Sheet"?>\n'
        f'<Workbook xmlns="{namespace}" xmlns:ss="{namespace}">\n{worksheets}</Workbook>\n'
    ).encode()


def _cells(rows: Sheet) -> list[tuple]:
    return [
        (row, column, value)
        for row, values in enumerate(rows)
        for column, value in enumerate(values)
        if not _is_empty(value)
    ]


def _is_empty(value) -> bool:
    return value is None or value == ""
