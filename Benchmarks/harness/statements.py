"""Fictional bank transfers, as a bank would export them. Each export's balances follow from its opening balance."""

import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import xlsxwriter  # type: ignore[import-not-found]

SANDBOX_IBAN = "DE89370400440532013000"
SUPPLIER = ("Ottermouth Stationers", "DE21500105170000000011")
FIRST_DAY = date(2024, 1, 1)
TITLES = ["Buchungstag", "Valuta", "Name", "IBAN", "Verwendungszweck", "Betrag", "Währung", "Saldo"]
ROLES = ["date", "ignored", "name", "account", "text", "amount", "currency", "balance"]
# With fewer, none would be money out, and a table's signs would be a question.
FEWEST_TRANSFERS = 20


@dataclass(frozen=True)
class Transfer:
    day: date
    minor: int
    """Below zero for money out."""
    name: str
    account: str
    text: str
    verdict: str
    """What the import must make of it."""


Export = Callable[[Sequence[Transfer], int], bytes]
"""Takes the transfers, oldest first, and the balance before them."""


def donor(number: int) -> tuple[str, str]:
    """A name and an IBAN."""
    account = f"12030000{number + 1:010}"
    # For the check digits, DE00 counts as 131400.
    return f"Alex Donor {number}", f"DE{98 - int(f'{account}131400') % 97:02}{account}"


def fictional_transfers(count: int, references: Sequence[str]) -> list[Transfer]:
    """A year's worth. Nine in ten are gifts with one of the references. The rest, in and out, match nothing."""

    def transfer(number: int) -> Transfer:
        day, minor = FIRST_DAY + timedelta(days=number * 365 // count), 100 + number * 37 % 20_000
        if number % 10:
            return Transfer(day, minor, *donor(number), f"Gift {references[number % len(references)]}", "gift")
        if number % 20:
            return Transfer(day, -minor, *SUPPLIER, "Paper and stamps", "unmatched")
        return Transfer(day, minor, *donor(number), "With best wishes", "unmatched")

    return [transfer(number) for number in range(count)]


def as_camt(transfers: Sequence[Transfer], opening: int) -> bytes:
    closing = opening + sum(transfer.minor for transfer in transfers)
    first, last = transfers[0].day, transfers[-1].day
    balances = _balance("OPBD", opening, first) + _balance("CLBD", closing, last)
    entries = "".join(_entry(transfer, number) for number, transfer in enumerate(transfers))
    return _document("053", "BkToCstmrStmt", "Stmt", f"{first}-{last}", balances + entries)


def as_zipped_notifications(transfers: Sequence[Transfer]) -> bytes:
    """A camt.054 file for each transfer. These have no balances."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, transfer in enumerate(transfers):
            document = _document("054", "BkToCstmrDbtCdtNtfctn", "Ntfctn", f"N{number}", _entry(transfer, number))
            archive.writestr(f"{number:06}.xml", document)
    return file.getvalue()


def as_csv(transfers: Sequence[Transfer], opening: int) -> bytes:
    """In a German bank's manner, and with no ids, so that a repeated line is known only by what it says."""
    return _csv([TITLES, *_text_rows(transfers, opening)])


def as_wide_csv(transfers: Sequence[Transfer], opening: int, column_count: int) -> bytes:
    """With further columns of figures. No title tells the amount and the balance from them, so only their sums do."""
    further = range(column_count - len(TITLES))
    titles = [*TITLES[:5], "Feld A", "Währung", "Feld B", *(f"Feld {column + 1}" for column in further)]
    rows = [
        row + [_decimal((number + 7) * (column + 13) * 7919 % 100_000, ",") for column in further]
        for number, row in enumerate(_text_rows(transfers, opening))
    ]
    return _csv([titles, *rows])


def as_xlsx(transfers: Sequence[Transfer], opening: int) -> bytes:
    """The columns of `as_csv`, with date cells, number cells and shared strings."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "dd.mm.yyyy"}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, TITLES)
        for row, (transfer, balance) in enumerate(_with_balances(transfers, opening), 1):
            words = [transfer.name, transfer.account, transfer.text]
            sheet.write_row(row, 0, [transfer.day, transfer.day, *words, transfer.minor / 100, "EUR", balance / 100])
    return file.getvalue()


def _text_rows(transfers: Sequence[Transfer], opening: int) -> Iterator[list[str]]:
    for transfer, balance in _with_balances(transfers, opening):
        day, amount = f"{transfer.day:%d.%m.%Y}", _decimal(transfer.minor, ",")
        yield [day, day, transfer.name, transfer.account, transfer.text, amount, "EUR", _decimal(balance, ",")]


def _csv(rows: list[list[str]]) -> bytes:
    return "".join(f"{';'.join(row)}\r\n" for row in rows).encode("cp1252")


def _with_balances(transfers: Sequence[Transfer], balance: int) -> Iterator[tuple[Transfer, int]]:
    for transfer in transfers:
        balance += transfer.minor
        yield transfer, balance


def _document(kind: str, message: str, report: str, report_id: str, content: str) -> bytes:
    return (
        f'<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.{kind}.001.02"><{message}><{report}><Id>{report_id}</Id>'
        f"<Acct><Id><IBAN>{SANDBOX_IBAN}</IBAN></Id><Ccy>EUR</Ccy></Acct>\n{content}</{report}></{message}></Document>"
    ).encode()


def _balance(kind: str, minor: int, day: date) -> str:
    return f"<Bal><Tp><CdOrPrtry><Cd>{kind}</Cd></CdOrPrtry></Tp>{_amount(minor)}<Dt><Dt>{day}</Dt></Dt></Bal>\n"


def _entry(transfer: Transfer, number: int) -> str:
    party = "Cdtr" if transfer.minor < 0 else "Dbtr"
    return (
        f"<Ntry>{_amount(transfer.minor)}<Sts>BOOK</Sts>"
        f"<BookgDt><Dt>{transfer.day}</Dt></BookgDt><ValDt><Dt>{transfer.day}</Dt></ValDt>"
        f"<AcctSvcrRef>B{transfer.day:%y%m%d}{number:09}</AcctSvcrRef><BkTxCd/><NtryDtls><TxDtls><RltdPties>"
        f"<{party}><Nm>{transfer.name}</Nm></{party}>"
        f"<{party}Acct><Id><IBAN>{transfer.account}</IBAN></Id></{party}Acct></RltdPties>"
        f"<RmtInf><Ustrd>{transfer.text}</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>\n"
    )


def _amount(minor: int) -> str:
    return f'<Amt Ccy="EUR">{_decimal(abs(minor), ".")}</Amt><CdtDbtInd>{"DBIT" if minor < 0 else "CRDT"}</CdtDbtInd>'


def _decimal(minor: int, mark: str) -> str:
    return f"{'-' if minor < 0 else ''}{abs(minor) // 100}{mark}{abs(minor) % 100:02}"
