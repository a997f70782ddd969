"""Writes the Belgian banks' CODA 2, in records of 128 characters. The tests have febelfin-coda read them too."""

from dataclasses import dataclass
from datetime import timedelta

from support.payments import Payment, closing_balance, period, turnover

IBAN = "BE68539007547034"


@dataclass(frozen=True)
class Entry(Payment):
    """A payment with what only CODA can say."""

    structure: str = ""
    """The type of a structured communication, such as 101, whose content is `text`."""
    parts: tuple[Payment, ...] = ()
    """The details of a globalised amount."""
    customer_reference: str = ""


def coda(payments: list[Payment], opening: int = 0, *, iban: str = IBAN, currency: str = "EUR") -> bytes:
    first, last = period(payments)
    account, holder = f"{iban:34}{currency}", "Roeiclub De Otter"
    records = [f"12001{account}{_amount(opening)}{first - timedelta(1):%d%m%y}{holder:26}{'Zichtrekening':35}001"]
    for number, payment in enumerate(payments, 1):
        parts = _entry(payment).parts
        # The transaction type: 0 is a simple amount, 2 a total by the bank, and 6 a detail of that total.
        records += _movement(payment, number, 0, kind=2 if parts else 0, globalisation=int(bool(parts)))
        for detail, part in enumerate(parts, 1):
            records += _movement(part, number, detail, kind=6, globalisation=int(detail == len(parts)))
    records.append(f"8001{account}{_amount(closing_balance(payments, opening))}{last:%d%m%y}{'':64}0")
    money_out, money_in = turnover(payments)
    header = f"00000{last:%d%m%y}53905{'':8}{'00000001':10}{holder:26}{'EXAMBEBB':11}{0:011} 00000{'':39}2"
    trailer = f"9{'':15}{len(records):06}{money_out * 10:015}{money_in * 10:015}{'':75}2"
    assert {len(record) for record in [header, *records, trailer]} == {128}
    return "".join(f"{record}\r\n" for record in [header, *records, trailer]).encode("cp1252")


def _movement(payment: Payment, number: int, detail: int, kind: int, globalisation: int) -> list[str]:
    entry, sequence, day = _entry(payment), f"{number:04}{detail:04}", f"{payment.day:%d%m%y}"
    text = f"{entry.structure}{entry.text}".ljust(149)
    code = f"{kind}01{'01' if entry.minor < 0 else '50'}000"
    return [
        f"21{sequence}{f'EX{day}{number:05}':21}{_amount(entry.minor)}{day}{code}"
        f"{int(bool(entry.structure))}{text[:53]}{day}001{globalisation}1 0",
        f"22{sequence}{text[53:106]}{entry.customer_reference:35}{'':27}1 0",
        f"23{sequence}{entry.account:34}{'EUR' if entry.account else '':3}{entry.name:35.35}{text[106:149]}0 0",
    ]


def _entry(payment: Payment) -> Entry:
    return Entry(**vars(payment))


def _amount(minor: int) -> str:
    """With three decimals."""
    return f"{int(minor < 0)}{abs(minor) * 10:015}"
