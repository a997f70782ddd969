"""A club's books of several years, filled from one member list and one statement."""

import random
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from harness.bank import IMPORT_TIMEOUT_SECONDS, PROBE_INTERVAL_SECONDS, Office
from harness.colletta import Colletta, euros, new_pot, running_colletta, serving_colletta
from harness.content import Campaign
from harness.people import Person, as_member_list, fictional_people
from harness.process import progress, require
from harness.statements import Transfer, as_camt, donor

YEARS = 10
LINES = "/v1/office/bank-lines"
FEWEST_LINES = 2000
DUES_MINOR = 6000
# None is a multiple of the dues: a rule leaves a line alone that could pay them.
DONATIONS_MINOR = [500, 1000, 1500, 2000, 2500, 5000, 7500, 10_000, 25_000]
# Each one's category, and what its lines say.
SUPPLIERS = {
    "Lindenfurt Estates": ("Rent and utilities", "Hall rent"),
    "Valdoro Mutual": ("Insurance", "Liability premium"),
    "Ottermouth Chandlers": ("Equipment", "Ropes and paint"),
    "Sainte-Brume Coaches": ("Events and travel", "Coach to the regatta"),
    "Almendro Printers": ("Administration", "Paper and stamps"),
}


@dataclass(frozen=True)
class Size:
    """All of it follows from the number of lines in ten years."""

    lines: int

    @property
    def people(self) -> int:
        return self.lines // 5

    @property
    def lines_a_year(self) -> int:
        return self.lines // YEARS

    @property
    def members(self) -> int:
        return self.lines_a_year * 35 // 100

    @property
    def givers_a_year(self) -> int:
        return self.lines_a_year // 2

    @property
    def late_payers(self) -> int:
        """Their last dues come without a reference. As many lines again are from strangers."""
        return max(self.lines // 600, 20)


@dataclass(frozen=True)
class Club:
    colletta: Colletta
    operator: str
    """The bearer token."""
    size: Size
    people: list[Person]
    transfers: list[Transfer]
    last_year: int

    def get(self, path: str) -> Any:
        return self.colletta.server.get(path, self.operator)


@contextmanager
def running_club(binary: Path, folder: Path, campaigns: list[Campaign], size: Size, years: int) -> Iterator[Club]:
    """With fewer years it has the latest of the same ones.

    The server is started anew once it is filled, so that its peak memory is not that of the import.
    """
    last_year, people = date.today().year - 1, fictional_people(size.people)
    with running_colletta(binary, folder, campaigns) as filled:
        office = Office(filled.server, filled.sign_up_operator())
        progress(f"Adding {size.people:,} people and {years * size.lines_a_year:,} bank lines")
        transfers = _fill(office, size, people, range(last_year + 1 - years, last_year + 1))
    with serving_colletta(binary, folder) as (server, log):
        yield Club(Colletta(server, filled.members, log), office.operator, size, people, transfers, last_year)


def _fill(office: Office, size: Size, people: list[Person], years: range) -> list[Transfer]:
    def post(path: str, body: object) -> Any:
        return office.server.post(path, body, office.operator)

    imported = office.server.upload("/v1/office/people/import", as_member_list(people, size.members), office.operator)
    require(imported["added"] == len(people), f"the member list gave {imported}")

    categories = {each["name"]: each["id"] for each in _all(office, "/v1/office/categories")}
    rules = [({"name": name}, category) for name, (category, _) in SUPPLIERS.items()]
    for match, category in [({"text": "donation"}, "Donations"), *rules]:
        post("/v1/office/rules", {"match": match, "destination": {"kind": "category", "id": categories[category]}})

    transfers, references = [], dict[int, str]()
    for year in years:
        terms = {"title": f"Dues {year}", "amount": euros(DUES_MINOR), "dueOn": f"{year}-03-31", "everyone": True}
        dues = post("/v1/office/dues", terms | {"category": categories["Dues"]})
        references = references or _references(office, dues["id"])
        appeal = Campaign(f"The appeal of {year}", "For the boats and the boathouse.", 10_000_000)
        pot = post("/v1/pots", new_pot(appeal) | {"organisation": "club"})
        pot_reference = office.server.get(f"/v1/pots/{pot['id']}/bank-transfer")["reference"]
        transfers += _year(year, size, people, references, pot_reference, is_last=year == years[-1])

    office.book_new(as_camt(transfers, office.bank_balance()), transfers)
    _wait_until_searchable(office, transfers[0])
    return transfers


def _year(
    year: int, size: Size, people: list[Person], references: dict[int, str], pot_reference: str, *, is_last: bool
) -> list[Transfer]:
    generator, first_day = random.Random(year), date(year, 1, 1)
    members = people[: size.members]
    name_counts = Counter(person.name for person in people)
    late = [person for person in members if name_counts[person.name] == 1][: size.late_payers if is_last else 0]

    def paid_by(person: Person, minor: int, text: str, verdict: str) -> Transfer:
        return Transfer(first_day, minor, person.bank_name, person.account, text, verdict)

    def other_account(number: int) -> str:
        return donor(len(people) + 1 + number)[1]

    def dues(person: Person) -> Transfer:
        if person not in late:
            return paid_by(person, DUES_MINOR, f"Membership {year} {references[person.number]}", "dues")
        transfer = paid_by(person, DUES_MINOR, f"Membership {year}", "unmatched")
        # From a new account, only the name tells who it is.
        return replace(transfer, account=other_account(person.number)) if person.number % 2 else transfer

    def donation(person: Person) -> Transfer:
        minor = generator.choice(DONATIONS_MINOR)
        if generator.random() < 0.2:
            return paid_by(person, minor, f"Appeal {pot_reference}", "gift")
        return paid_by(person, minor, generator.choice(["Donation", "Donation for the youth team"]), "rule")

    def stranger(number: int) -> Transfer:
        minor, account = generator.randrange(101, DUES_MINOR), other_account(len(people) + number)
        return Transfer(first_day, minor, f"Market stall {number}", account, "Summer fair", "unmatched")

    def bill(number: int) -> Transfer:
        place = number % len(SUPPLIERS)
        name = list(SUPPLIERS)[place]
        text, account = f"{SUPPLIERS[name][1]}, invoice {year}/{number}", other_account(2 * len(people) + place)
        return Transfer(first_day, -generator.randrange(500, 50_000), name, account, text, "rule")

    transfers = [
        *map(dues, members),
        *map(donation, generator.sample(people, size.givers_a_year)),
        *map(stranger, range(len(late))),
    ]
    transfers += map(bill, range(size.lines_a_year - len(transfers)))
    generator.shuffle(transfers)
    return [
        replace(transfer, day=first_day + timedelta(days=number * 365 // len(transfers)))
        for number, transfer in enumerate(transfers)
    ]


def _references(office: Office, dues: str) -> dict[int, str]:
    """By membership number, with which a person's detail starts. They are the same in every year."""
    charges = _all(office, f"/v1/office/dues/{dues}/people")
    return {
        int(charge["person"]["detail"].partition(",")[0].removeprefix("#")): charge["reference"] for charge in charges
    }


def _all(office: Office, path: str) -> Iterator[Any]:
    query = "limit=100"
    while True:
        page = office.server.get(f"{path}?{query}", office.operator)
        yield from page["items"]
        if page["next"] is None:
            return
        query = urlencode({"limit": 100, "cursor": page["next"]})


def _wait_until_searchable(office: Office, oldest: Transfer) -> None:
    """A job indexes a long statement after its booking, from the newest line on."""
    query = urlencode({"q": oldest.account, "through": oldest.day})
    deadline = time.monotonic() + IMPORT_TIMEOUT_SECONDS
    while not office.server.get(f"{LINES}?{query}", office.operator)["items"]:
        require(time.monotonic() < deadline, "the oldest bank line never became searchable")
        time.sleep(PROBE_INTERVAL_SECONDS)
