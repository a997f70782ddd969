"""The year as the bank exports it: a ZIP for each account, with a camt.053 file for each month."""

import calendar
import io
import zipfile
from datetime import date
from xml.sax.saxutils import escape

from browser.year.payments import Account, Payment, Year


def monthly_statements(year: Year, account: Account) -> bytes:
    archive, balance = io.BytesIO(), account.opening
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        for month in range(1, 13):
            payments = [each for each in year.payments if each.account == account and each.day.month == month]
            first = date(year.number, month, 1)
            files.writestr(f"{first:%Y-%m}.xml", _statement(account, first, balance, payments))
            balance += sum(payment.minor for payment in payments)
    return archive.getvalue()


def _statement(account: Account, first: date, opening: int, payments: list[Payment]) -> str:
    last = first.replace(day=calendar.monthrange(first.year, first.month)[1])
    name = f"{account.iban[-4:]}-{first:%Y%m}"
    entries = "\n".join(_entry(payment, f"{name}-{index}") for index, payment in enumerate(payments))
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt>
<GrpHdr><MsgId>{name}</MsgId><CreDtTm>{last}T22:00:00</CreDtTm></GrpHdr>
<Stmt><Id>{name}</Id><ElctrncSeqNb>{first.month}</ElctrncSeqNb><CreDtTm>{last}T22:00:00</CreDtTm>
<FrToDt><FrDtTm>{first}T00:00:00</FrDtTm><ToDtTm>{last}T23:59:59</ToDtTm></FrToDt>
<Acct><Id><IBAN>{account.iban}</IBAN></Id><Ccy>EUR</Ccy></Acct>
{_balance("OPBD", opening, first)}
{_balance("CLBD", opening + sum(payment.minor for payment in payments), last)}
{entries}
</Stmt></BkToCstmrStmt></Document>
"""


def _amount(minor: int) -> str:
    return f'<Amt Ccy="EUR">{abs(minor) / 100:.2f}</Amt><CdtDbtInd>{"DBIT" if minor < 0 else "CRDT"}</CdtDbtInd>'


def _balance(kind: str, minor: int, day: date) -> str:
    return f"<Bal><Tp><CdOrPrtry><Cd>{kind}</Cd></CdOrPrtry></Tp>{_amount(minor)}<Dt><Dt>{day}</Dt></Dt></Bal>"


def _entry(payment: Payment, bank_id: str) -> str:
    role = "Cdtr" if payment.minor < 0 else "Dbtr"
    party = (
        f"<RltdPties><{role}><Nm>{escape(payment.name)}</Nm></{role}>"
        f"<{role}Acct><Id><IBAN>{payment.iban}</IBAN></Id></{role}Acct></RltdPties>"
    )
    text = f"<RmtInf><Ustrd>{escape(payment.text)}</Ustrd></RmtInf>"
    return (
        f"<Ntry>{_amount(payment.minor)}<Sts>BOOK</Sts><BookgDt><Dt>{payment.day}</Dt></BookgDt>"
        f"<ValDt><Dt>{payment.day}</Dt></ValDt><AcctSvcrRef>{bank_id}</AcctSvcrRef><BkTxCd/>"
        f"<NtryDtls><TxDtls>{party if payment.name else ''}{text if payment.text else ''}</TxDtls></NtryDtls></Ntry>"
    )
