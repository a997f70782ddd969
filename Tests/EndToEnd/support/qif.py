"""Writes Quicken Interchange Format files. The tests have quiffen read them too."""

from support.payments import Payment, period


def qif(payments: list[Payment], opening: int | None = None, *, date_format: str = "%m/%d/%Y") -> bytes:
    """QIF has no field for the other party's account. An opening balance is a transfer to the account itself."""
    rows = ["!Type:Bank"]
    if opening is not None:
        day = period(payments)[0]
        rows += [f"D{day:{date_format}}", f"T{Payment(opening).amount:,}", "CX", "POpening Balance", "L[Club]", "^"]
    for payment in payments:
        rows += [f"D{payment.day:{date_format}}", f"T{payment.amount:,}"]
        rows += [code + value for code, value in (("P", payment.name), ("M", payment.text)) if value]
        rows.append("^")
    return "".join(f"{row}\r\n" for row in rows).encode()
