"""The same few payments, as one kind of report or another tells of them. A bare number is a day of December 2025."""

import secrets
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from itertools import accumulate

from api.statements.previewer import lines
from api.statements.treasurer import REFERENCE
from support import ofx as ofx_writer
from support import qif as qif_writer
from support.client import IBAN
from support.payments import Payment


def december(day: int) -> date:
    """It counts on into January, and back into November."""
    return date(2025, 11, 30) + timedelta(day)


@dataclass(frozen=True)
class Entry:
    day: int
    minor: int
    name: str
    text: str = REFERENCE
    id: str = ""

    def but(self, **changes) -> "Entry":
        return replace(self, **changes)


def numbered(prefix: str, *entries: Entry) -> list[Entry]:
    return [entry.but(id=f"{prefix}{number}") for number, entry in enumerate(entries, 1)]


def camt(kind: int, *entries: Entry, opening: int | None = None, days: tuple[int, int] | None = None) -> str:
    """camt.052, .053 or .054. With an opening balance it has a closing one too."""
    root, part = {
        52: ("BkToCstmrAcctRpt", "Rpt"),
        53: ("BkToCstmrStmt", "Stmt"),
        54: ("BkToCstmrDbtCdtNtfctn", "Ntfctn"),
    }[kind]
    first, last = map(december, days or _days(entries))
    head = f"<Id>{secrets.token_hex(8)}</Id><CreDtTm>{last}T22:00:00</CreDtTm>"
    if days:
        head += f"<FrToDt><FrDtTm>{first}T00:00:00</FrDtTm><ToDtTm>{last}T23:59:59</ToDtTm></FrToDt>"
    head += f"<Acct><Id><IBAN>{IBAN}</IBAN></Id><Ccy>EUR</Ccy></Acct>"
    if opening is not None:
        for code, minor, day in [("OPBD", opening, first), ("CLBD", opening + _total(entries), last)]:
            head += f"<Bal><Tp><CdOrPrtry><Cd>{code}</Cd></CdOrPrtry></Tp>{_amount(minor)}<Dt><Dt>{day}</Dt></Dt></Bal>"
    return (
        f'<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.0{kind}.001.02"><{root}>'
        f"<GrpHdr><MsgId>{secrets.token_hex(8)}</MsgId><CreDtTm>{last}T22:00:00</CreDtTm></GrpHdr>"
        f"<{part}>{head}{''.join(map(_camt_entry, entries))}</{part}></{root}></Document>"
    )


def table(*entries: Entry, opening: int | None = None, newest_first: bool = False) -> str:
    """CSV, with a column of ids if the entries have them, and a running balance if there is an opening one."""
    columns = {
        "Date": [december(entry.day) for entry in entries],
        "Name": [entry.name for entry in entries],
        "Text": [entry.text for entry in entries],
        "Amount": [_decimal(entry.minor) for entry in entries],
    }
    if entries[0].id:
        columns["Transaction ID"] = [entry.id for entry in entries]
    if opening is not None:
        columns["Balance"] = [_decimal(opening + total) for total in accumulate(entry.minor for entry in entries)]
    body = [",".join(map(str, row)) for row in zip(*columns.values(), strict=True)]
    return lines(",".join(columns), *(reversed(body) if newest_first else body))


def ofx(*entries: Entry, opening: int = 0) -> bytes:
    """Its ids are positions in the file."""
    return ofx_writer.ofx(_payments(entries), opening)


def qif(*entries: Entry) -> bytes:
    return qif_writer.qif(_payments(entries))


def _payments(entries) -> list[Payment]:
    return [Payment(entry.minor, entry.text, entry.name, day=december(entry.day)) for entry in entries]


def _days(entries) -> tuple[int, int]:
    return min(entry.day for entry in entries), max(entry.day for entry in entries)


def _total(entries) -> int:
    return sum(entry.minor for entry in entries)


def _decimal(minor: int) -> Decimal:
    return Decimal(minor).scaleb(-2)


def _amount(minor: int) -> str:
    return f'<Amt Ccy="EUR">{_decimal(abs(minor))}</Amt><CdtDbtInd>{"DBIT" if minor < 0 else "CRDT"}</CdtDbtInd>'


def _camt_entry(entry: Entry) -> str:
    party, bank_id = "Cdtr" if entry.minor < 0 else "Dbtr", entry.id and f"<AcctSvcrRef>{entry.id}</AcctSvcrRef>"
    return (
        f"<Ntry>{_amount(entry.minor)}<Sts>BOOK</Sts><BookgDt><Dt>{december(entry.day)}</Dt></BookgDt>{bank_id}"
        f"<BkTxCd/><NtryDtls><TxDtls><RltdPties><{party}><Nm>{entry.name}</Nm></{party}></RltdPties>"
        f"<RmtInf><Ustrd>{entry.text}</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>"
    )
