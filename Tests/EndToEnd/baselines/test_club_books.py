"""0.1 had one bank account, and own money that was nobody's. Its data opens as the club's books."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

import pytest

from api.backups.belongings import copies
from api.statements.treasurer import LINES, hledger_balance
from baselines import FOLDER, demo
from support.client import IBAN, Client, money
from support.data import Data
from support.server import Server
from support.waiting import wait_for

TREASURER = demo.MEMBER | {"email": "treasurer@example.org"}
# As 0.1 stored them.
OWN_MONEY, BANK = 120_000, 220_400
FIRST_DAY = date(2026, 11, 1)


@dataclass
class Upgraded:
    operator: Client
    old_owners: list[str]
    old_lines: list[str]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory, database) -> Iterator[Upgraded]:
    work = tmp_path_factory.mktemp("club-books")
    folder, _ = demo.unpack(FOLDER / "0.1", work)
    owners = Data(folder).sql("SELECT id, owner_id FROM pots WHERE kind = 'campaign' AND organisation_id IS NULL")
    lines = Data(folder).sql("SELECT id FROM bank_lines")
    data = Data(folder, database)
    if database == "postgres":
        copies(data, "move", verifies=False)
    with Server(work, data=data) as server:
        server.operator = Client(server, server.guest.post("/v1/sessions", **TREASURER))
        yield Upgraded(server.operator, owners, lines)
        server.verify_books()


def test_its_one_account_is_the_main_one_and_has_every_line(upgraded):
    operator = upgraded.operator

    [account] = operator.get("/v1/office/bank-accounts")["items"]

    assert (account["iban"], account["isMain"], account.get("difference")) == (IBAN, True, None)
    assert (account["openingBalance"], account["balance"]) == (money(OWN_MONEY), money(BANK))
    assert operator.get("/v1/office/settings")["bankAccount"]["holder"] == "Fictional Riverside Club"
    assert sorted(line["id"] for line in operator.items(LINES, account=account["id"])) == sorted(upgraded.old_lines)
    assert hledger_balance(operator.server, "assets:bank") == "2204.00 EUR"


def test_its_own_money_is_the_wallet_of_the_club_which_its_operator_owns(upgraded):
    operator = upgraded.operator

    club = operator.get("/v1/organisations/club")

    assert club["name"] == "Riverside Club (demo)"
    assert [(each["member"]["username"], each["isOwner"]) for each in club["members"]] == [("treasurer", True)]
    assert operator.get("/v1/me/wallet", organisation="club")["balance"] == money(OWN_MONEY)
    assert operator.get("/v1/office/books")["ownMoney"] == money(OWN_MONEY)
    assert operator.balance() == 56_000


def test_its_campaigns_keep_their_owners(upgraded):
    pots = [upgraded.operator.get(f"/v1/pots/{row.split('|')[0]}") for row in upgraded.old_owners]

    assert len(pots) == 7
    assert [f"{pot['id']}|{pot['owner']['id']}" for pot in pots] == upgraded.old_owners
    assert [pot["title"] for pot in pots if pot.get("organisation")] == []


def test_its_bank_lines_become_searchable(upgraded):
    def found(words: str) -> list[int]:
        return [line["amount"]["minor"] for line in upgraded.operator.items(LINES, q=words)]

    wait_for("the old lines to be indexed", lambda: len(found("play payer") + found("fictional")) == 36)

    assert found("neighb") == found("good luck") == [4000]
    assert found("DE02 1005 0000 0054 5404 02") == found("RF40 3837 7370 34") == [-9000]
    assert found("18.00") == [-1800]
    assert found("regatta") == []


def test_the_report_adds_up_for_any_period_and_holds_the_members_money_for_them(upgraded):
    def report(first: date, last: date) -> dict:
        return upgraded.operator.get("/v1/office/books/report", **{"from": str(first), "through": str(last)})

    days = [FIRST_DAY + timedelta(days=count) for count in range(0, 77, 9)]
    for first, last in [(first, last) for first in days for last in days if first <= last]:
        each = report(first, last)
        opening, income, spending, closing = (
            each[f"total{name}"]["minor"] for name in ("Opening", "Income", "Spending", "Closing")
        )
        held = each["held"]["closing"]["minor"] - each["held"]["opening"]["minor"]
        assert opening + income - spending + held == closing, (first, last)

    whole = report(days[0], days[-1])
    assert (whole["income"], whole["spending"], whole["waitingLines"]) == ([], [], 2)
    assert (whole["opening"], whole["closing"]) == (money(OWN_MONEY), money(BANK))
    assert whole["totalClosing"]["minor"] - whole["held"]["closing"]["minor"] == OWN_MONEY
