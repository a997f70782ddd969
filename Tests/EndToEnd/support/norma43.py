"""Writes the Spanish banks' Norma 43, in records of 80 characters. The tests have csb43 read them too."""

from support.payments import Payment, closing_balance, period, turnover

ACCOUNT = "210004180200051332"
"""Bank, branch and number, without the check digits."""


def norma43(payments: list[Payment], opening: int = 0, *, sepa: bool = True, encoding: str = "latin-1") -> bytes:
    return file_of(account_records(payments, opening, sepa=sepa), encoding)


def account_records(
    payments: list[Payment], opening: int = 0, *, sepa: bool = True, account: str = ACCOUNT, currency: int = 978
) -> list[str]:
    """The format has no field for the other party's account, and only its SEPA records have one for the name."""
    first, last = period(payments)
    records = [f"11{account}{first:%y%m%d}{last:%y%m%d}{_amount(opening)}{currency}3CLUB DE REMO ALMENDRO"]
    for payment in payments:
        days = f"{payment.day:%y%m%d}" * 2
        records.append(f"22    {account[4:8]}{days}04000{_amount(payment.minor)}{0:010}{0:012}")
        records += _sepa_transfer(payment) if sepa else _free_text(payment.text)
    debits = sum(payment.minor < 0 for payment in payments)
    money_out, money_in = turnover(payments)
    totals = f"{debits:05}{money_out:014}{len(payments) - debits:05}{money_in:014}"
    return [*records, f"33{account}{totals}{_amount(closing_balance(payments, opening))}{currency}"]


def file_of(records: list[str], encoding: str = "latin-1") -> bytes:
    end = f"88{'9' * 18}{len(records):06}"
    return "".join(f"{record:80}\r\n" for record in [*records, end]).encode(encoding)


def _sepa_transfer(payment: Payment) -> list[str]:
    text = payment.text
    return [f"2301{payment.name:66.66}", "2302NOTPROVIDED", f"2303{'':8}{text[:68]}", f"2304{text[68:140]}", "2305"]


def _free_text(text: str) -> list[str]:
    return [f"23{number:02}{text[start : start + 76]}" for number, start in enumerate(range(0, len(text), 76), 1)]


def _amount(minor: int) -> str:
    return f"{1 if minor < 0 else 2}{abs(minor):014}"
