"""The report on any period of a random mix, against the statements, the treasurer's own sums and hledger."""

import csv
import io
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from random import Random

import pytest

from api.club.club import REPORT, period
from api.club.mix import Mix
from support.server import Server

SEEDS = {"sqlite": 1, "postgres": 2}
DAY = timedelta(1)

Reports = dict[tuple[date, date], dict]


@pytest.fixture(scope="module")
def mix(tmp_path_factory, database) -> Iterator[Mix]:
    with Server(tmp_path_factory.mktemp("club"), database=database) as server:
        yield Mix(server, SEEDS[database])


@pytest.fixture(scope="module")
def reports(mix) -> Reports:
    """Of everything, of each year, of periods that start or end at a turning day, and of random ones."""
    first, last, random = mix.first_day, mix.last_day, Random(0)

    def days() -> timedelta:
        return timedelta(random.randint(0, random.choice([20, 400])))

    periods = [(first - 40 * DAY, last + 40 * DAY), (first, first.replace(month=12, day=31))]
    periods += [(last.replace(month=1, day=1), last)]
    for day in mix.turning_days:
        periods += [(day - DAY - days(), day - DAY), (day, day), (day + DAY, day + DAY + days())]
    for _ in range(25):
        start = first + timedelta(random.randint(-10, 730))
        periods.append((start, start + days()))
    return {each: mix.operator.get(REPORT, **period(*each)) for each in periods}


@pytest.fixture(scope="module")
def journals(mix) -> dict[str, str]:
    exported = mix.server.run("ledger", "export", "--format", "hledger", "--name-wallets")
    assert exported.returncode == 0, exported.stderr
    return {
        "command": exported.stdout,
        "download": mix.operator.download("/v1/office/books/journal?format=hledger").decode(),
    }


def minor(report: dict, name: str) -> int:
    return report[name]["minor"]


def signed(report: dict) -> list[tuple[dict, int]]:
    """Each line, and what it adds to the club's money."""
    sides = {"income": 1, "spending": -1}
    return [(line, sign * minor(line, "amount")) for side, sign in sides.items() for line in report[side]]


def nets(amounts) -> dict[str, int]:
    """The sum for each key, unless it is zero."""
    sums = Counter()
    for key, amount in amounts:
        sums[key] += amount
    return {key: amount for key, amount in sums.items() if amount}


def hledger(journal: str, *words: str) -> str:
    result = subprocess.run(["hledger", "--file", "-", "--strict", *words], input=journal.encode(), capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout.decode()


class Postings:
    """As hledger reads them from a journal, which also checks its balance assertions."""

    def __init__(self, journal: str):
        rows = csv.DictReader(io.StringIO(hledger(journal, "register", "--output-format", "csv")))
        self.all = [
            (date.fromisoformat(row["date"]), row["account"], int(Decimal(row["amount"].split()[0]) * 100))
            for row in rows
        ]

    def balances(self, prefix: str | tuple[str, ...], first: date, last: date) -> dict[str, int]:
        return nets((name, size) for day, name, size in self.all if first <= day <= last and name.startswith(prefix))

    def total(self, prefix: str, last: date) -> int:
        return sum(self.balances(prefix, date.min, last).values())


def test_the_mix_has_every_kind_of_heading_and_balance(mix, reports):
    whole, *_ = reports.values()

    assert {line["category"] for line, _ in signed(whole)} >= {"fees", "giftsToOthers", "handedOver"}
    assert {line["name"] for line, _ in signed(whole) if line["isCampaign"]} == {"Roof", "Tour", "Piano"}
    assert whole["waitingLines"] > 0
    names = {account["name"] for report in reports.values() for account in report["accounts"]}
    assert names == {mix.current.name, "Savings", "PayPal", "Cash box", "Between our accounts", "Play money"}
    assert mix.operator.items("/v1/office/jobs") == []
    mix.server.verify_books()


def test_opening_plus_income_less_spending_plus_the_change_in_what_is_held_is_the_closing(reports):
    for days, report in reports.items():
        income, spending = ([minor(line, "amount") for line in report[side]] for side in ("income", "spending"))
        held = minor(report["held"], "closing") - minor(report["held"], "opening")

        assert all(amount > 0 for amount in income + spending), days
        assert (sum(income), sum(spending)) == (minor(report, "totalIncome"), minor(report, "totalSpending")), days
        assert minor(report, "totalOpening") + sum(income) - sum(spending) + held == minor(report, "totalClosing"), days


def test_the_months_and_the_accounts_add_up_to_the_totals(reports):
    for days, report in reports.items():
        for part, total in [("opening", "totalOpening"), ("closing", "totalClosing")]:
            assert sum(minor(account, part) for account in report["accounts"]) == minor(report, total), days
        for part, total in [("income", "totalIncome"), ("spending", "totalSpending")] if report["months"] else []:
            assert sum(minor(month, part) for month in report["months"]) == minor(report, total), days


def test_each_account_opens_and_closes_as_its_statements_do(mix, reports):
    for (first, last), report in reports.items():
        expected = {
            account.id: (account.balance(first - DAY), account.balance(last))
            for account in mix.accounts
            if account.start <= last
        }
        banks = [account for account in report["accounts"] if account.get("account")]

        assert {bank["account"]: (minor(bank, "opening"), minor(bank, "closing")) for bank in banks} == expected
        assert [minor(report, "opening"), minor(report, "closing")] == [*map(sum, zip(*expected.values(), strict=True))]


def test_each_category_has_what_was_filed_under_it(mix, reports):
    categories = {category["id"] for category in mix.operator.get("/v1/office/categories")["items"]}
    for (first, last), report in reports.items():
        shown = [(line["category"], amount) for line, amount in signed(report) if line["category"] in categories]
        filed = nets((category, amount) for day, category, amount in mix.filed if first <= day <= last)

        assert sorted(shown) == sorted(filed.items()), (first, last)


def test_a_year_is_shown_beside_the_year_before(reports):
    _, before, year, *_ = reports.values()

    for side, idle in [("income", "idleIncome"), ("spending", "idleSpending")]:
        shown = {line["category"]: line["lastYear"] for line in year[side] + year[idle] if line.get("lastYear")}
        assert shown == {line["category"]: line["amount"] for line in before[side]}


@pytest.mark.parametrize("source", ["command", "download"])
def test_hledger_has_the_same_total_under_each_heading(journals, reports, source):
    postings = Postings(journals[source])

    def heading(name: str) -> str:
        """Without what the export must leave out, or add to tell two of one name apart."""
        return " ".join(re.sub(r"^(revenues|expenses):(campaigns:)?| #\d+$|[:;]", " ", name).split())

    for days, report in reports.items():
        theirs = postings.balances(("revenues:", "expenses:"), *days)
        # A campaign has an account on each side, and the report adds them where refunds put both on one.
        sided = nets(((heading(name), size < 0), -size) for name, size in theirs.items())

        assert nets(((heading(line["name"]), size > 0), size) for line, size in signed(report)) == sided, days


@pytest.mark.parametrize("source", ["command", "download"])
def test_hledger_has_the_same_assets_and_owes_what_is_held_for_others(mix, journals, reports, source):
    postings = Postings(journals[source])

    for days, report in reports.items():
        first, last = days
        # The report opens with these, while the journal has them on the account's first day.
        joined = sum(account.opening for account in mix.accounts if first <= account.start <= last)

        assert postings.total("assets:", first - DAY) + joined == minor(report, "totalOpening"), days
        assert postings.total("assets:", last) == minor(report, "totalClosing"), days
        assert -postings.total("liabilities:", first - DAY) == minor(report["held"], "opening"), days
        assert -postings.total("liabilities:", last) == minor(report["held"], "closing"), days


def test_hledgers_income_statement_ends_with_the_years_result(journals, reports):
    _, ((first, _), report), *_ = reports.items()

    statement = hledger(journals["download"], "incomestatement", "--period", str(first.year), "--output-format", "csv")

    result = Decimal(minor(report, "totalIncome") - minor(report, "totalSpending")).scaleb(-2)
    assert list(csv.reader(io.StringIO(statement)))[-1] == ["Net:", f"{result} EUR"]


def test_the_exports_accounts_have_readable_names(mix, journals):
    names = {source: set(hledger(journal, "accounts").splitlines()) for source, journal in journals.items()}
    rows = csv.DictReader(io.StringIO(mix.operator.download("/v1/office/books/journal?format=csv").decode("utf-8-sig")))
    names["table"] = {row[side] for row in rows for side in ("debit", "credit")}

    for each in names.values():
        assert each >= {"assets:bank:Savings", "assets:bank:PayPal", "revenues:Grants", "expenses:Kit balls nets"}
        assert each >= {"revenues:campaigns:Roof", "liabilities:campaigns:Marathon"}
        assert [name for name in each if not re.fullmatch(r"([A-Za-z']{1,12}[: ]?){2,8}?( #\d)?", name)] == []
    assert {"liabilities:wallets:mia", "liabilities:wallets:noah"} <= names["command"]


def test_the_entries_behind_a_figure_add_up_to_it(mix, reports):
    periods = list(reports)
    for days in periods[:3] + Random(0).sample(periods[3:], 6):
        for category, figure in nets((line["category"], size) for line, size in signed(reports[days])).items():
            entries = mix.operator.items(f"{REPORT}/entries", category=category, **period(*days))

            assert sum(minor(entry, "amount") for entry in entries) == figure, (days, category)
            assert all(str(days[0]) <= entry["day"] <= str(days[1]) for entry in entries)


def test_a_campaigns_income_and_spending_each_have_their_own_entries(mix, reports):
    (days, whole), *_ = reports.items()

    for line, figure in signed(whole):
        if line["isCampaign"]:
            query = {"category": line["category"], "kind": "income" if figure > 0 else "spending"} | period(*days)
            entries = mix.operator.items(f"{REPORT}/entries", **query)
            assert sum(minor(entry, "amount") for entry in entries) == figure, line


def test_a_categorys_entries_come_in_pages_and_lead_to_their_bank_lines(mix, reports):
    days, *_ = reports
    query = {"category": mix.spending[0]["id"]} | period(*days)
    lines = {line["id"]: line for line in mix.operator.items("/v1/office/bank-lines")}

    paged = [mix.operator.get(f"{REPORT}/entries", limit=3, **query)]
    while paged[-1]["next"]:
        paged.append(mix.operator.get(f"{REPORT}/entries", limit=3, cursor=paged[-1]["next"], **query))

    entries = [entry for page in paged for entry in page["items"]]
    assert len(paged) > 1
    assert entries == mix.operator.items(f"{REPORT}/entries", **query)
    assert [lines[entry["line"]]["day"] for entry in entries] == sorted((each["day"] for each in entries), reverse=True)
