"""Every payment of the fictional club's year, with the truth about each."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random

from browser.year.people import Person, Town, any_iban
from support.client import IBAN

LINES = 700
CLUB = "Example Rowing Club e.V."
CAMPAIGN = "A new boat"
DUES, DONATIONS, MOVE = "Dues", "Donations", "A move"
SHOPS = [
    ("Example Boat Supplies GmbH", "Equipment", ["Oarlocks", "Seat rollers", "Varnish", "Life jackets"]),
    ("SAMPLE DIY STORE 0417", "Equipment", ["Card payment"]),
    ("Specimen Drinks Market", "Events and travel", ["Summer party", "Barbecue", "Invoice"]),
    ("Example Coaches Ltd", "Events and travel", ["Trip to the regatta"]),
    ("Sample Copy Shop", "Administration", ["Posters", "Newsletter"]),
    ("Specimen Youth Hostel", "Events and travel", ["Training camp"]),
    ("Example Trailer Garage", "Equipment", ["Inspection", "Tyres"]),
    ("Sample Florist", "Other spending", ["Wreath", "Bouquet"]),
]


@dataclass(frozen=True)
class Account:
    name: str
    iban: str
    opening: int


CURRENT = Account("Current", IBAN, 842_017)
SAVINGS = Account("Savings", "DE02120300000000202051", 1_500_000)


@dataclass(eq=False)
class Payment:
    day: date
    minor: int
    name: str
    iban: str
    # `{}` stands for the reference of `quotes`, which only the installation knows.
    text: str
    # A category, the campaign, or `MOVE`.
    heading: str
    account: Account = CURRENT
    quotes: Person | str | None = None
    # Whose dues it pays, and how much of each.
    shares: dict[Person, int] = field(default_factory=dict)
    giver: Person | None = None
    # Whether a treasurer would expect more of its kind.
    is_regular: bool = False


class Year:
    def __init__(self, number: int, seed: int):
        self.number = number
        self._random = Random(seed)
        self._town = Town(self._random)
        self.households = self._town.households()
        self.members = [member for household in self.households for member in household]
        self._adults = [member for member in self.members if not member.parent]
        self.payments: list[Payment] = []
        for household in self.households:
            self._pay_dues(household)
        self._run_the_club()
        self._give()
        self.payments.sort(key=lambda payment: payment.day)

    def totals(self) -> dict[str, int]:
        """By heading. Spending is below zero."""
        totals = Counter()
        for payment in self.payments:
            if payment.heading != MOVE:
                totals[payment.heading] += payment.minor
        return dict(totals)

    def closing(self, account: Account) -> int:
        return account.opening + sum(payment.minor for payment in self.payments if payment.account == account)

    def _day(self, first_month: int = 1, last_month: int | None = None) -> date:
        return date(
            self.number, self._random.randint(first_month, last_month or first_month), self._random.randint(1, 28)
        )

    def _add(self, *details, **truth) -> None:
        self.payments.append(Payment(*details, **truth))

    def _pay_dues(self, household: list[Person]) -> None:
        random = self._random
        if len(household) > 1 and random.random() < 0.7:
            head = household[0]
            texts = ["Dues family {last}", "Membership {year}", "Dues {firsts}", "Rowing club {year} {firsts}"]
            self._add_dues(self._day(1, 4), {member: member.dues for member in household}, head, texts)
            return
        for member in household:
            if not member.dues or random.random() < 0.05:
                continue
            texts = ["Dues {year}", "Membership fee", "Membership {year} {name}", "Annual fee", "Beitrag {year}"]
            texts += ["Member no. {number}", "{name}", "Rowing", ""]
            if member.parent:
                texts = ["Dues {name}", "{firsts} rowing {year}", "Membership fee for {firsts}", "Youth dues"]
            parts = random.choices([1, 2, 4], [88, 8, 4])[0]
            # Some forget the last instalment.
            paid = parts - (parts > 1 and random.random() < 0.25)
            days = [self._day(1 + part * 12 // parts) for part in range(paid)]
            if parts == 1:
                days = [self._day(1, 3) if random.random() < 0.85 else self._day(4, 11)]
            self._add_dues(days, {member: member.dues // parts}, member.parent or member, texts)

    def _add_dues(self, days: date | list[date], shares: dict[Person, int], payer: Person, texts: list[str]) -> None:
        random, member = self._random, next(iter(shares))
        firsts = ", ".join(person.first for person in shares)
        quotes = member if random.random() < 0.55 else None
        text = random.choice(["{}", "{}", "Dues {}"]) if quotes else random.choice(texts)
        if not quotes:
            text = text.format(
                year=self.number, name=member.name, last=member.last, number=member.number, firsts=firsts
            )
        for day in days if isinstance(days, list) else [days]:
            self._add(day, sum(shares.values()), payer.holder, payer.iban, text, DUES, quotes=quotes, shares=shares)

    def _run_the_club(self) -> None:
        random, year = self._random, self.number
        monthly, quarterly = range(1, 13), range(3, 13, 3)
        regulars = [
            ("Example Harbour Estates GmbH", "Rent boathouse {:%m/%Y}", "Rent and utilities", monthly, 3, 65_000, 0),
            ("Beispielstadt Power and Water", "Contract 4471 {:%B}", "Rent and utilities", monthly, 15, 11_800, 0),
            ("Sample Telecom AG", "Customer 88213 bill {:%Y%m}", "Administration", monthly, 20, 2999, 400),
            ("Specimen Mutual Insurance", "Policy 77-1204 {:%m/%Y}", "Insurance", quarterly, 1, 31_240, 0),
            ("", "Account fee {:%m/%Y}", "Bank charges", monthly, 28, 690, 900),
        ]
        for name, text, heading, months, day_of_month, minor, spread in regulars:
            name, account = name[:27].strip(), any_iban(random) if name else ""
            for day in (date(year, month, day_of_month) for month in months):
                size = minor + random.randint(0, spread)
                self._add(day, -size, name, account, text.format(day), heading, is_regular=True)
        for day in (date(year, month, 28) for month in quarterly):
            self._add(day, random.randint(3500, 5200), "", "", "Interest", "Other income", SAVINGS, is_regular=True)

        accounts = {name: any_iban(random) for name, _, _ in SHOPS}
        for name, heading, goods in SHOPS + random.choices(SHOPS, k=14):
            text = f"{random.choice(goods)} {random.randint(10_000, 99_999)}"
            self._add(self._day(1, 12), -random.randint(1500, 70_000), name, accounts[name], text, heading)
        for member, thing in zip(random.sample(self._adults, 2), ["petrol", "ferry tickets"], strict=True):
            minor = -random.randint(2000, 9000)
            self._add(self._day(5, 9), minor, member.name, member.iban, f"Expenses {thing}", "Events and travel")
        self._add(self._day(5), 180_000, "Beispielstadt Town Treasury", any_iban(random), "Youth sports aid", "Grants")
        for month in 6, 9:
            self._add(self._day(month), random.randint(400, 1200) * 100, "", "", "Cash deposit", "Events and sales")
        for member in random.sample(self._adults, 30):
            text = random.choice(["Regatta entry", "regatta", f"Autumn regatta {member.first}", "Entry fee regatta"])
            self._add(self._day(8, 9), 1800, member.holder, member.iban, text, "Events and sales")

        for month, minor, source, target in [
            (3, 600_000, CURRENT, SAVINGS),
            (7, 150_000, SAVINGS, CURRENT),
            (11, 200_000, CURRENT, SAVINGS),
        ]:
            day = self._day(month)
            self._add(day, -minor, CLUB, target.iban, "Own transfer", MOVE, source)
            self._add(day + timedelta(1), minor, CLUB, source.iban, "Own transfer", MOVE, target)

    def _give(self) -> None:
        random = self._random
        givers = random.sample(self._adults, 60) + [self._town.person() for _ in range(57)]
        givers += [self._town.called(member.first, member.last) for member in random.sample(self._adults, 3)]
        random.shuffle(givers)

        def give(day: date, euros: int, giver: Person, text: str, heading: str, is_regular: bool = False) -> None:
            truth = {"giver": giver, "quotes": CAMPAIGN if "{}" in text else None, "is_regular": is_regular}
            self._add(day, euros * 100, giver.holder, giver.iban, text, heading, **truth)

        plain = ["Donation", "Donation", "Monthly donation", "Donation youth work", "Standing order", "Support", ""]
        for index, giver in enumerate(givers[:22]):
            text, heading = ("{}", CAMPAIGN) if index < 7 else (random.choice(plain), DONATIONS)
            euros, day = random.choice([5, 10, 10, 15, 20, 25, 30]), random.choice([1, 1, 2, 15])
            for month in range(random.choice([1, 1, 1, 1, 4, 7]), 13):
                give(date(self.number, month, day), euros, giver, text, heading, is_regular=True)

        kinds = [("{}", CAMPAIGN)] * 9 + [("New boat {}", CAMPAIGN)] * 3 + [("For the new boat", CAMPAIGN)]
        kinds += [(text, DONATIONS) for text in ["Donation"] * 3 + ["Donation, thank you", "Christmas donation"]]
        kinds += [("Keep it up!", DONATIONS)]
        while len(self.payments) < LINES:
            text, heading = random.choice(kinds)
            day = self._day(12) if "Christmas" in text else self._day(1, 12)
            give(day, random.choice([10, 20, 20, 25, 30, 50, 50, 75, 100, 250]), random.choice(givers), text, heading)
