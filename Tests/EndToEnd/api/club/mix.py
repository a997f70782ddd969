"""Two random years of a club with three accounts, and what its banks and its treasurer know of them."""

import re
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import count, groupby
from random import Random

from api.club.club import LINES, Club
from support.camt import Line, camt053
from support.cards import move_clock
from support.client import IBAN, money, success
from support.days import BERLIN, today
from support.server import Server
from support.waiting import wait_for

SAVINGS, SUPPLIER = "DE75512108001245126199", "NL91ABNA0417164300"
STATEMENTS = "/v1/office/statements"
MONTHS_PER_ROUND = 2


@dataclass
class Account:
    id: str
    name: str
    iban: str | None
    start: date
    opening: int
    movements: list[tuple[date, Line]] = field(default_factory=list)
    booked: int = 0

    def balance(self, day: date) -> int:
        """At the end of that day."""
        return self.opening + sum(line.minor for on, line in self.movements if on <= day)

    def next_statement(self) -> bytes | None:
        """As camt with a statement for each day, or without an IBAN as CSV."""
        news, self.booked = sorted(self.movements[self.booked :], key=lambda each: each[0]), len(self.movements)
        if not news:
            return None
        if not self.iban:
            return "\n".join(["Date,Name,Description,Credit,Debit", *(_row(*each) for each in news)]).encode()
        files = [
            camt053([line for _, line in lines], iban=self.iban, opening=self.balance(day - timedelta(1)), day=day)
            for day, lines in groupby(news, key=lambda each: each[0])
        ]
        statements = b"".join(re.search(rb"(?s)<Stmt>.*</Stmt>", file)[0] for file in files)
        return re.sub(rb"(?s)<Stmt>.*</Stmt>", lambda _: statements, files[0])


def _row(day: date, line: Line) -> str:
    size = Decimal(abs(line.minor)).scaleb(-2)
    return f"{day},{line.name},{line.text}," + (f"{size}," if line.minor > 0 else f",{size}")


class Mix(Club):
    """It starts after the next leap year, by a sandbox's clock, so that a seed gives the same books on any day."""

    def __init__(self, server: Server, seed: int):
        super().__init__(server)
        self.random, self._numbers = Random(seed), count(1)
        self.first_day = date((today().year + 3) // 4 * 4 + 1, 1, 1)
        self.last_day = date(self.first_day.year + 1, 12, 31)
        # Days on which something changes hands or joins the books.
        self.turning_days: list[date] = []
        # What was filed under each category and not undone: its day, its id and its amount.
        self.filed: list[tuple[date, str, int]] = []
        self._afterwards: list = []
        self._go_to(self.first_day)
        self._found()
        for month in range(0, 24, MONTHS_PER_ROUND):
            self._round(month)

    def _found(self) -> None:
        [main] = self.operator.get("/v1/office/bank-accounts")["items"]
        self.current = Account(main["id"], main["name"], IBAN, date.min, 0)
        self.accounts = [self.current]
        self._open_account("Savings", SAVINGS, 2_000_000)
        # Two have one name, and one has what hledger reads as a level, a comment and the end of a name.
        self.income = [self.category(name) for name in ("Donations", "Grants", "Events")]
        self.spending = [self.category(name, "spending") for name in ("Rent", "Events", "Kit: balls; nets")]
        self.fees_of_members = self.category("Yearly dues")
        self.people = [self.add_person(name, isMember=True) for name in ("Ada Adler", "Bo Berg", "Cyril Černý")]
        self.members = [self.server.sign_up(name) for name in ("mia", "noah")]
        self.pots = {
            title: owner(title, goal=money(50_000_000))
            for title, owner in [
                ("Roof", self.start_campaign),
                ("Tour", self.start_campaign),
                ("Piano", self.members[0].start_campaign),
                ("Marathon", self.members[1].start_campaign),
            ]
        }
        self.references = {
            title: self.operator.get(f"/v1/pots/{pot['id']}/bank-transfer")["reference"]
            for title, pot in self.pots.items()
        }

    def _open_account(self, name: str, iban: str | None, opening: int) -> None:
        fields = {"name": name, "iban": iban, "startDate": str(self.day), "openingBalance": money(opening)}
        added = self.operator.post("/v1/office/bank-accounts", **fields)
        self.accounts.append(Account(added["id"], name, iban, self.day, opening))
        self.turning_days.append(self.day)

    def _go_to(self, day: date) -> None:
        move_clock(self.operator, datetime.combine(day, time(12), BERLIN))
        self.day = day

    def _month(self, month: int) -> date:
        return date(self.first_day.year + month // 12, month % 12 + 1, 1)

    def _round(self, month: int) -> None:
        """Things happen on its first day and on the banks' days, and are booked on its last."""
        start, self._end = self._month(month), self._month(month + MONTHS_PER_ROUND) - timedelta(1)
        self._go_to(start + timedelta(self.random.randint(1, 9)))
        if month == 4:
            self._open_account("PayPal", None, 12_345)
        if month % 12 == 0:
            self.ask_for_dues(f"Dues {start.year}", 60_000, self.fees_of_members, self.people)
        steps = [self.split, self.refund_under_category, self.dues, self.move, self.wallet_gift, self.top_up]
        steps += [self.cash_gift, self.allotment, self.payout, self.undone, self.waiting, self.campaign_spending]
        steps += [self.bank_gift, self.refunded_gift, self.cash_to_bank, self.own_business]
        # Each kind comes up in every second round, beside the plain lines.
        half = steps[month // MONTHS_PER_ROUND % 2 :: 2]
        for step in self.random.sample(half, len(half)) + [self.plain] * 3:
            step()
        if month == 10:
            self._hand_over("Piano", self.members[0], self.operator, organisation="club")
        if month == 14:
            self._hand_over("Tour", self.operator, self.members[1], username="noah")
        self._go_to(self._end)
        for account in self.random.sample(self.accounts, len(self.accounts)):
            self._book(account)
        waiting = {line["text"]: line for line in self.operator.items(LINES, waiting=True)}
        for text, then in self._afterwards:
            then(waiting[text])
        self._afterwards = []

    def _hand_over(self, title: str, giver, receiver, **to) -> None:
        path = f"/v1/pots/{self.pots[title]['id']}/hand-over"
        self._cash(self.pots[title])
        giver.post(path, **to)
        receiver.post(f"{path}/acceptance")
        self._cash(self.pots[title])
        self.turning_days.append(self.day)

    def _book(self, account: Account) -> None:
        if not (file := account.next_statement()):
            return
        query = {} if account.iban else {"account": account.id}
        statement = success(self.operator.send("POST", STATEMENTS, content=file, params=query))
        assert statement["account"] == account.id
        path = f"{STATEMENTS}/{statement['id']}"
        self.operator.post(f"{path}/confirmation")
        wait_for("the statement to be booked", lambda: self.operator.get(path)["state"] == "booked")

    def _amount(self, most: int = 20_000) -> int:
        return self.random.randint(100, most)

    def _line(self, minor: int, then=None, *, text: str = "", on: Account | None = None, day=None, **party) -> date:
        """`then` gets the line once it is booked and waits. Returns its day."""
        number = next(self._numbers)
        day = day or self.day + timedelta(self.random.randint(0, (self._end - self.day).days))
        line = Line(minor, text or f"Item {number}", **{"name": f"Party {number}"} | party)
        (on or self.random.choice(self.accounts)).movements.append((day, line))
        if then:
            self._afterwards.append((line.text, then))
        return day

    def _file(self, line: dict, category: dict, minor: int | None = None) -> None:
        assigned = self.assign(line, "category", category["id"], minor)["amount"]["minor"]
        self._note(line, category, assigned if line["amount"]["minor"] > 0 else -assigned)

    def _note(self, line: dict, category: dict, minor: int) -> None:
        self.filed.append((date.fromisoformat(line["day"]), category["id"], minor))

    def _side(self) -> tuple[int, list[dict]]:
        return self.random.choice([(1, self.income), (-1, self.spending)])

    def _pot(self) -> dict:
        return self.random.choice(list(self.pots.values()))

    def _cash(self, pot: dict, minor: int | None = None) -> dict:
        amount = money(minor or self._amount())
        return self.operator.post(f"/v1/office/pots/{pot['id']}/gifts", amount=amount, method="cash", name="Cass Cash")

    def plain(self) -> None:
        sign, categories = self._side()
        self._line(sign * self._amount(), lambda line: self._file(line, self.random.choice(categories)))

    def split(self) -> None:
        """Some leave a rest waiting."""
        sign, categories = self._side()
        parts = [self._amount() for _ in categories]

        def then(line):
            for category, minor in zip(categories, parts[: self.random.randint(2, 3)], strict=False):
                self._file(line, category, minor)

        self._line(sign * sum(parts), then)

    def refund_under_category(self) -> None:
        sign, categories = self._side()
        self._line(-sign * self._amount(), lambda line: self._file(line, self.random.choice(categories)))

    def dues(self) -> None:
        def then(line):
            self.assign(line, "person", self.random.choice(self.people)["id"])
            self._note(line, self.fees_of_members, line["amount"]["minor"])

        self._line(self._amount(10_000), then)

    def move(self) -> None:
        """It is days on its way. Between two IBANs it pairs up by itself."""
        source, target = self.random.sample(self.accounts, 2)
        minor, day = self._amount(), self.day + timedelta(self.random.randint(0, 30))
        self.turning_days.append(day)
        for account, other, sign, on in [(source, target, -1, day), (target, source, 1, day + timedelta(3))]:
            if account.iban and other.iban:
                self._line(sign * minor, on=account, day=on, account=other.iban)
            else:
                self._line(sign * minor, lambda line, to=other: self.assign(line, "account", to.id), on=account, day=on)

    def top_up(self) -> None:
        reference = self.random.choice(self.members).get("/v1/me/wallet")["topUp"]["reference"]
        self._line(self._amount(), text=reference)

    def wallet_gift(self) -> dict:
        member, minor = self.random.choice(self.members), self._amount()
        member.top_up(minor + self._amount())
        return member.give(self._pot(), minor, "wallet", anonymous=self.random.random() < 0.5)

    def refunded_gift(self) -> None:
        """A member's goes back to their wallet, and cash stays owed."""
        for gift in (self.wallet_gift(), self._cash(self._pot())):
            self.operator.post(f"/v1/gifts/{gift['id']}/refunds", amount=money(self._amount(gift["amount"]["minor"])))

    def bank_gift(self) -> None:
        for title in self.random.sample(list(self.pots), 3):
            self._line(self._amount(), text=self.references[title])

    def cash_gift(self) -> None:
        self._cash(self._pot())

    def cash_to_bank(self) -> None:
        minor = self._amount()
        self._cash(self._pot(), minor)
        self._line(minor, lambda line: self.assign(line, "cashBox"), on=self.current)

    def allotment(self) -> None:
        for pot in self.random.sample(list(self.pots.values()), 2):
            self.operator.post(f"/v1/office/pots/{pot['id']}/gifts", amount=money(self._amount()), method="allotment")

    def campaign_spending(self) -> None:
        pot, minor = self._pot(), self._amount()
        self._cash(pot, minor + self._amount())
        self._line(-minor, lambda line: self.assign(line, "pot", pot["id"]))

    def payout(self) -> None:
        """Of the club's money, with a category or without."""
        minor, category = self._amount(), self.random.choice([*self.spending, None])
        supplier = {"name": "Sports Supplies", "account": SUPPLIER}
        fields = {"organisation": "club", "supplier": supplier, "category": category and category["id"]}
        payout = self.operator.post("/v1/payouts", amount=money(minor), purpose="Invoice", **fields)
        self.server.release(payout)
        self.operator.post("/v1/office/payout-batches")
        reference = self.operator.get(f"/v1/payouts/{payout['id']}")["reference"]
        day = self._line(-minor, text=reference, on=self.current, **supplier)
        if category:
            self.filed.append((day, category["id"], -minor))

    def own_business(self) -> None:
        self._line(-self._amount(900), lambda line: self.assign(line, "fees"))
        self._line(self._side()[0] * self._amount(), lambda line: self.assign(line, "ownMoney"))

    def undone(self) -> None:
        """First a gift and then filed, both in error. Some are then filed for good."""

        def then(line):
            self.undo(self.assign(line, "pot", self._pot()["id"]))
            self.undo(self.assign(line, "category", self.random.choice(self.income)["id"]))
            if self.random.random() < 0.5:
                self._file(line, self.random.choice(self.income))

        self._line(self._amount(), then)

    def waiting(self) -> None:
        self._line(self._side()[0] * self._amount())
