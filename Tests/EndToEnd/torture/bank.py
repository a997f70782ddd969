"""The bank: Fio's stand-in with a calendar, which pays each order that it gets and reports only what happened."""

import re
import threading
from collections import Counter
from datetime import date, datetime, timedelta
from decimal import Decimal

from api.approvals.payer import ACCOUNT
from support.camt import Line, camt053
from support.fio import PRAGUE, Answer, Fio, Movement
from support.fio_orders import orders_in

# Orders to it are taken, and never paid.
CLOSED_ACCOUNT = "NL91ABNA0417164300"


class Bank(Fio):
    def __init__(self):
        super().__init__("EUR")
        self.today = self._first_day = datetime.now(PRAGUE).date()
        # How often each amount was ordered, by whatever way. No two payouts or refunds have the same.
        self.ordered: Counter[int] = Counter()
        # The title of the pot that each giver meant, by the amount.
        self.gifts: dict[int, str] = {}
        self._lock = threading.RLock()

    def reach(self, day: date) -> None:
        with self._lock:
            self.today = max(self.today, day)

    def move(self, minor: int, text: str, name: str = "Test Payer", account: str = ACCOUNT["account"]) -> None:
        with self._lock:
            self.movements.append(Movement(minor, text, name=name, account=account, day=self.today))

    def pay(self, minor: int, text: str, name: str, account: str) -> None:
        """One order, as from the banking app."""
        with self._lock:
            if account != CLOSED_ACCOUNT:
                self.move(-minor, text, name, account)
            self.ordered[minor] += 1

    def take_file(self, file: bytes) -> None:
        self.accept(orders_in(file, self.iban, self.currency))

    def accept(self, orders: list[dict[str, str]]) -> None:
        with self._lock:
            for order in orders:
                text = " ".join(value for name, value in order.items() if name.startswith("remittanceInfo"))
                self.pay(int(Decimal(order["amount"]) * 100), text, order["benefName"], order["accountTo"])

    def export(self) -> bytes:
        """A camt.053 with a statement for each of the last three days, the last one as far as today has gone."""
        with self._lock:
            days = [day for age in (2, 1, 0) if (day := self.today - timedelta(age)) >= self._first_day]
            files = [self._camt(day) for day in days]
        statements = b"".join(re.search(rb"(?s)<Stmt>.*</Stmt>", file)[0] for file in files)
        return re.sub(rb"(?s)<Stmt>.*</Stmt>", lambda _: statements, files[-1])

    def _camt(self, day: date) -> bytes:
        listed = [each for each in self.movements if each.day == day]
        lines = [Line(each.minor, each.message, each.name, each.account, str(each.id)) for each in listed]
        opening = sum(each.minor for each in self.movements if each.day < day)
        return camt053(lines, iban=self.iban, opening=opening, day=day)

    def _statement(self, first: date, last: date) -> Answer:
        with self._lock:
            # The sandbox's clock is the world's, and a day that was reported as over gets no more movements.
            self.reach(last)
            return super()._statement(first, last)
