"""Writes the Czech and Slovak banks' GPC, also called ABO, in records of 128 characters.

The tests have ofxstatement-czech read them too. It knows neither reversals nor the records 078 and 079, so those
follow only the banks' published layout.
"""

from dataclasses import dataclass
from datetime import timedelta

from support.payments import Payment, closing_balance, period, turnover

ACCOUNT = "2000145399"


@dataclass(frozen=True)
class Item(Payment):
    """A payment with what only GPC can say."""

    variable_symbol: int = 0
    code: int | None = None
    """1 for a debit and 2 for a credit, unless given. Most banks reverse them with 4 and 5, and some with 3 and 4."""


def gpc(payments: list[Payment], opening: int = 0, *, account: str = ACCOUNT, currency: str = "0203") -> bytes:
    """The other party's account is written as in 19-123457/0300."""
    items = [Item(**vars(payment)) for payment in payments]
    first, last = period(payments)
    # A reversal lessens the turnover of what it reverses.
    reversed_out, reversed_in = turnover([item for item in items if item.code not in (None, 1, 2)])
    money_out, money_in = (total - reversed_out - reversed_in for total in turnover(items))
    records = [
        f"074{_number(account)}{'Veslařský klub Vydra':20}{first - timedelta(1):%d%m%y}{_signed(opening, '+')}"
        f"{_signed(closing_balance(payments, opening), '+')}{_signed(money_out, '0')}{_signed(money_in, '0')}"
        f"001{last:%d%m%y}{'':14}"
    ]
    for number, item in enumerate(items, 1):
        other, _, bank = item.account.partition("/")
        code, day = item.code or (1 if item.minor < 0 else 2), f"{item.day:%d%m%y}"
        records.append(
            f"075{_number(account)}{_number(other)}{26_000_000_000 + number:013}{abs(item.minor):012}{code}"
            f"{item.variable_symbol:010}00{bank:0>4}0000{0:010}{day}{item.name:20.20}0{currency}{day}"
        )
        records += [kind + text.ljust(70) for kind, text in (("078", item.text[:70]), ("079", item.text[70:])) if text]
    return "".join(f"{record}\r\n" for record in records).encode("cp1250")


def _number(account: str) -> str:
    prefix, _, number = account.rpartition("-")
    return f"{prefix:0>6}{number:0>10}"


def _signed(minor: int, plus: str) -> str:
    return f"{abs(minor):014}{'-' if minor < 0 else plus}"
