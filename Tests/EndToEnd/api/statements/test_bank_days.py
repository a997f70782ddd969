"""Money that came on 30 December, and whose statement is booked on 3 January, is in the old year."""

from collections.abc import Iterator
from datetime import UTC, date, datetime

import pytest

from api.statements.treasurer import Treasurer, hledger_balance, rows
from support.camt import Line, camt053
from support.client import IBAN, PASSWORD, Client, money
from support.server import Server

OLD = date.today().year + 1
NEW = OLD + 1
START, GIFT_DAY, LATER_DAY, TODAY = f"{OLD}-12-01", f"{OLD}-12-30", f"{NEW}-01-02", f"{NEW}-01-03"


class NewYear(Treasurer):
    """Its money is entered newest first: from a wallet today, then 2 January, and then 30 December."""

    def __init__(self, server: Server):
        email = server.operator.user["email"]
        today = datetime.fromisoformat(f"{TODAY}T12:00Z")
        server.operator.advance_clock(int((today - datetime.now(UTC)).total_seconds()))
        server.operator = Client(server, server.guest.post("/v1/sessions", email=email, password=PASSWORD))
        account = {"iban": IBAN, "holder": "Example Fund", "startDate": START, "openingBalance": money(10_000)}
        server.operator.put("/v1/office/settings", bankAccount=account)
        super().__init__(server)

        self.giver = server.sign_up()
        self.giver.top_up(700)
        self.giver.give(self.pot, 500, "wallet")
        wallet = self.giver.get("/v1/me/wallet")["topUp"]["reference"]
        for day, opening, gift, top_up in [(LATER_DAY, 15_500, 4000, 1000), (GIFT_DAY, 10_000, 2500, 3000)]:
            pledge = self.giver.give(self.pot, gift, "bank")["bank"]["reference"]
            self.book(camt053([Line(gift, pledge), Line(top_up, wallet)], opening=opening, day=date.fromisoformat(day)))


@pytest.fixture(scope="module")
def club(tmp_path_factory, database) -> Iterator[NewYear]:
    with Server(tmp_path_factory.mktemp("new-year"), database=database) as server:
        yield NewYear(server)


def one_by_one(client: Client, path: str) -> list[dict]:
    pages = [client.get(path, limit=1)]
    while pages[-1]["next"]:
        pages.append(client.get(path, limit=1, cursor=pages[-1]["next"]))
    return [item for page in pages for item in page["items"]]


def test_the_report_on_pots_has_the_gift_in_the_old_year(club):
    def report(year: int) -> list[int]:
        period = {"from": f"{year}-01-01", "through": f"{year}-12-31"}
        [pot] = club.operator.items("/v1/office/books/pots", **period)
        [row] = rows(club.operator.send("GET", "/v1/office/books/pots/export", params=period).content)
        figures = [pot[name]["minor"] for name in ("opening", "gifts", "closing")]
        assert [row[name] for name in ("opening", "gifts", "closing")] == [f"{minor / 100:.2f}" for minor in figures]
        return figures

    assert (report(OLD), report(NEW)) == ([0, 2500, 2500], [2500, 4500, 7000])


def test_the_journal_is_in_the_order_of_the_banks_days_from_the_opening_balance_on(club):
    journal = rows(club.operator.download("/v1/office/books/journal?format=csv"))

    assert [(row["date"], row["amount"]) for row in journal if row["reason"] in ("openingBalance", "gift")] == [
        (START, "100.00"),
        (GIFT_DAY, "25.00"),
        (LATER_DAY, "40.00"),
        (TODAY, "5.00"),
    ]
    assert [row["date"] for row in journal] == [START, *[GIFT_DAY] * 4, *[LATER_DAY] * 4, *[TODAY] * 2]
    assert {row["time"][:10] for row in journal} == {TODAY}


def test_hledger_accepts_the_assertions_and_finds_the_old_years_balances(club):
    assert hledger_balance(club.server, "assets:bank", before=f"{NEW}-01-01") == "155.00 EUR"
    assert hledger_balance(club.server, "liabilities:campaigns", before=f"{NEW}-01-01") == "-25.00 EUR"
    club.server.verify_books()


def test_statements_of_wallets_and_pots_run_by_the_banks_days_across_pages(club):
    wallet = [(TODAY, -500, 4200), (TODAY, 700, 4700), (LATER_DAY, 1000, 4000), (GIFT_DAY, 3000, 3000)]
    pot = [(TODAY, 500, 7000), (LATER_DAY, 4000, 6500), (GIFT_DAY, 2500, 2500)]

    for reader, path, expected in [
        (club.giver, "/v1/me/wallet/entries", wallet),
        (club.operator, f"/v1/pots/{club.pot['id']}/entries", pot),
    ]:
        entries = one_by_one(reader, path)
        assert [(each["day"], each["amount"]["minor"], each["balance"]["minor"]) for each in entries] == expected
        assert entries == reader.items(path)
        [old] = rows(reader.download(f"{path}/export?through={OLD}-12-31"))
        assert (old["date"], old["balance"]) == (GIFT_DAY, f"{expected[-1][2] / 100:.2f}")
        new = rows(reader.download(f"{path}/export?from={NEW}-01-01"))
        assert [row["date"] for row in new] == [day for day, *_ in expected[-2::-1]]


def test_the_gift_is_on_the_old_years_receipt_alone(club):
    assert [club.giver.get(f"/v1/me/receipts/{year}")["total"] for year in (OLD, NEW)] == [money(2500), money(4500)]


def test_gifts_are_listed_by_when_they_were_paid(club):
    for path in (f"/v1/pots/{club.pot['id']}/gifts", "/v1/me/gifts"):
        assert [gift["amount"]["minor"] for gift in one_by_one(club.giver, path)] == [500, 4000, 2500], path
