"""What the writers of statement files take."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from random import Random

DAY = date(2025, 3, 14)
ACCOUNTS = ("DE02120300000000202051", "DE21500105170000000011", "BE71096123456769")


@dataclass(frozen=True)
class Payment:
    """One line of a statement. An amount below zero left the account."""

    minor: int
    text: str = ""
    name: str = ""
    account: str = ""
    day: date = DAY

    @property
    def amount(self) -> Decimal:
        return Decimal(self.minor).scaleb(-2)


def many_payments(count: int, accounts: tuple[str, ...] = ACCOUNTS) -> list[Payment]:
    """Money in and out over a new year and a leap day, oldest first and the same on every run."""
    random = Random(count)
    return [
        Payment(
            minor=random.choice([1, 1, -1]) * random.randrange(1, 10 ** random.randrange(2, 9)),
            text=f"Invoice {number} for the roof",
            name=f"{random.choice(['Ada', 'Ben', 'Cleo'])} {random.choice(['Quill', 'Voss', 'Marlin', 'Tarn'])}",
            account=accounts[number % len(accounts)],
            day=date(2023, 12, 20) + timedelta(number * 90 // count),
        )
        for number in range(count)
    ]


def closing_balance(payments: list[Payment], opening: int) -> int:
    return opening + sum(payment.minor for payment in payments)


def period(payments: list[Payment]) -> tuple[date, date]:
    days = [payment.day for payment in payments] or [DAY]
    return min(days), max(days)


def turnover(payments: list[Payment]) -> tuple[int, int]:
    """All money out and all money in, both without a sign."""
    amounts = [payment.minor for payment in payments]
    return -sum(minor for minor in amounts if minor < 0), sum(minor for minor in amounts if minor > 0)
