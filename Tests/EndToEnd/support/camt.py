"""Writes camt.053.001.02 statements, sharing no code with the server's reader or writer."""

import secrets
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from xml.sax.saxutils import escape

from support.client import IBAN
from support.days import today

DECIMALS = {"JPY": 0, "KWD": 3}


@dataclass(frozen=True)
class Line:
    """One movement. An amount below zero left the account."""

    minor: int
    text: str = ""
    name: str = "Test Payer"
    account: str = "DE02120300000000202051"
    bank_id: str | None = field(default_factory=lambda: secrets.token_hex(8).upper())


def camt053(
    lines: list[Line], *, iban: str = IBAN, currency: str = "EUR", opening: int = 0, day: date | None = None
) -> bytes:
    """One day's statement: today's in the test installations' time zone, unless another is given."""
    day = day or today()
    closing = opening + sum(line.minor for line in lines)
    entries = "\n".join(_entry(line, currency, day) for line in lines)
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt>
<GrpHdr><MsgId>{secrets.token_hex(8)}</MsgId><CreDtTm>{day}T22:00:00</CreDtTm></GrpHdr>
<Stmt><Id>{secrets.token_hex(8)}</Id><CreDtTm>{day}T22:00:00</CreDtTm>
<Acct><Id><IBAN>{iban}</IBAN></Id><Ccy>{currency}</Ccy></Acct>
{_balance("OPBD", opening, currency, day)}
{_balance("CLBD", closing, currency, day)}
{entries}
</Stmt></BkToCstmrStmt></Document>
""".encode()


def _amount(minor: int, currency: str) -> str:
    size = Decimal(abs(minor)).scaleb(-DECIMALS.get(currency, 2))
    return f'<Amt Ccy="{currency}">{size:f}</Amt><CdtDbtInd>{"DBIT" if minor < 0 else "CRDT"}</CdtDbtInd>'


def _balance(kind: str, minor: int, currency: str, day: date) -> str:
    amount = _amount(minor, currency)
    return f"<Bal><Tp><CdOrPrtry><Cd>{kind}</Cd></CdOrPrtry></Tp>{amount}<Dt><Dt>{day}</Dt></Dt></Bal>"


def _entry(line: Line, currency: str, day: date) -> str:
    party = "Cdtr" if line.minor < 0 else "Dbtr"
    bank_id = f"<AcctSvcrRef>{line.bank_id}</AcctSvcrRef>" if line.bank_id else ""
    return (
        f"<Ntry>{_amount(line.minor, currency)}<Sts>BOOK</Sts>"
        f"<BookgDt><Dt>{day}</Dt></BookgDt><ValDt><Dt>{day}</Dt></ValDt>{bank_id}<BkTxCd/>"
        f"<NtryDtls><TxDtls><RltdPties><{party}><Nm>{escape(line.name)}</Nm></{party}>"
        f"<{party}Acct><Id><IBAN>{line.account}</IBAN></Id></{party}Acct></RltdPties>"
        f"<RmtInf><Ustrd>{escape(line.text)}</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>"
    )
