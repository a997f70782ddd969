"""A year of fictional bank transfers, as a bank would export them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

SANDBOX_IBAN = "DE89370400440532013000"
PAYER_IBAN = "DE02120300000000202051"
FIRST_DAY = date(2024, 1, 1)


@dataclass(frozen=True)
class Transfer:
    day: date
    minor: int
    name: str
    text: str


def fictional_transfers(count: int, references: Sequence[str]) -> list[Transfer]:
    """Nine in ten are gifts with one of the references. The rest match nothing."""
    return [
        Transfer(
            day=FIRST_DAY + timedelta(days=number * 365 // count),
            minor=100 + number * 37 % 20_000,
            name=f"Alex Donor {number}",
            text=f"Gift {references[number % len(references)]}" if number % 10 else "With best wishes",
        )
        for number in range(count)
    ]


def as_camt(transfers: Sequence[Transfer]) -> bytes:
    entries = (
        f'<Ntry><Amt Ccy="EUR">{_decimal(transfer.minor, ".")}</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>BOOK</Sts>'
        f"<BookgDt><Dt>{transfer.day}</Dt></BookgDt><ValDt><Dt>{transfer.day}</Dt></ValDt>"
        f"<AcctSvcrRef>B{number:015}</AcctSvcrRef><BkTxCd/><NtryDtls><TxDtls><RltdPties>"
        f"<Dbtr><Nm>{transfer.name}</Nm></Dbtr><DbtrAcct><Id><IBAN>{PAYER_IBAN}</IBAN></Id></DbtrAcct></RltdPties>"
        f"<RmtInf><Ustrd>{transfer.text}</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>\n"
        for number, transfer in enumerate(transfers)
    )
    return (
        '<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt><Stmt><Id>1</Id>'
        f"<Acct><Id><IBAN>{SANDBOX_IBAN}</IBAN></Id><Ccy>EUR</Ccy></Acct>\n{''.join(entries)}"
        "</Stmt></BkToCstmrStmt></Document>"
    ).encode()


def as_csv(transfers: Sequence[Transfer]) -> bytes:
    """In a German bank's manner, and with no ids, so that a repeated line is known only by what it says."""
    rows, balance = ["Buchungstag;Valuta;Name;IBAN;Verwendungszweck;Betrag;Währung;Saldo"], 0
    for transfer in transfers:
        balance += transfer.minor
        day, amount = f"{transfer.day:%d.%m.%Y}", _decimal(transfer.minor, ",")
        rows.append(f"{day};{day};{transfer.name};{PAYER_IBAN};{transfer.text};{amount};EUR;{_decimal(balance, ',')}")
    return "\r\n".join(rows).encode("cp1252")


def _decimal(minor: int, mark: str) -> str:
    return f"{minor // 100}{mark}{minor % 100:02}"
