"""Data of 0.1 gets the bank's days. `late_statements.py` has the steps that made it."""

import sqlite3
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path

import pytest

from api.backups.belongings import copies
from api.statements.treasurer import hledger_balance, rows, verdicts
from baselines.late_statements import ACCOUNT, ARCHIVE, GIFTS, PAID, START, STRAY
from support.camt import Line, camt053
from support.client import PASSWORD, Client, money
from support.data import Data
from support.server import Server

DAYS = {"100.00": START, "25.00": GIFTS, "90.00": GIFTS, "40.00": STRAY, "11.00": PAID}
# 0.1 had an id after a wallet and a pot. The data has one of each.
NAMES = {
    "assets:bank": "assets:bank:Current account",
    "assets:playMoney": "assets:play money",
    "equity:ownMoney": "equity:club",
    "liabilities:pot": "liabilities:campaigns:A new roof",
    "liabilities:unmatched": "liabilities:unassigned",
    "liabilities:wallet": "liabilities:wallets:member",
}


def signed_in(server: Server, username: str) -> Client:
    return Client(server, server.guest.post("/v1/sessions", email=f"{username}@example.org", password=PASSWORD))


@pytest.fixture
def unpacked(tmp_path) -> Path:
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(tmp_path)
    return tmp_path


@pytest.fixture
def server(unpacked, database) -> Iterator[Server]:
    data = Data(unpacked / "data", database)
    if database == "postgres":
        copies(data, "move", verifies=False)
    with Server(unpacked, data=data) as server:
        server.operator = signed_in(server, "operator")
        yield server


def test_each_entry_gets_the_banks_day_and_nothing_else_changes(server, unpacked):
    old = rows((unpacked / "journal.csv").read_bytes())

    new = rows(server.run("ledger", "export", "--format", "csv", "--name-wallets").stdout.encode())

    # 0.1 put the bank's day after a line's text.
    expected = [
        row
        | {"date": str(day), "text": row["text"].removesuffix(f" ({day})")}
        | {side: NAMES[":".join(row[side].split(":")[:2])] for side in ("debit", "credit")}
        for row in old
        for day in [DAYS.get(row["amount"], row["date"])]
    ]
    assert new == sorted(expected, key=lambda row: row["date"])
    assert hledger_balance(server, "assets:bank", before="2026-01-01") == "215.00 EUR"
    server.verify_books()
    for statement in ("UPDATE journal SET amount = 1", "UPDATE journal SET day = '2020-01-01'", "DELETE FROM journal"):
        with pytest.raises((sqlite3.IntegrityError, subprocess.CalledProcessError)):
            server.data.sql(statement)

    member = signed_in(server, "member")
    [pot] = server.operator.items("/v1/office/books/pots", **{"from": "2025-01-01", "through": "2025-12-31"})
    assert pot["gifts"] == member.get("/v1/me/receipts/2025")["total"] == money(2500)
    assert [gift["amount"]["minor"] for gift in member.items(f"/v1/pots/{pot['pot']['id']}/gifts")] == [500, 4000, 2500]
    assert [payout.get("paidOn") for payout in member.items("/v1/payouts")] == [None, str(PAID)]


def test_later_statements_know_the_old_lines_and_settle_the_batch_that_was_out(server):
    operator, member = server.operator, signed_in(server, "member")
    waiting, paid = member.items("/v1/payouts")
    balance = member.balance()

    repeat = operator.book(camt053([Line(-1100, paid["reference"], account=ACCOUNT)], opening=25_500, day=PAID))
    later = operator.book(camt053([Line(-1300, waiting["reference"], account=ACCOUNT)], opening=24_400))

    assert (verdicts(repeat), verdicts(later), later["warnings"]) == ({"alreadyBooked": 1}, {"payout": 1}, [])
    assert (operator.bank_balance(), member.balance()) == (23_100, balance)
    assert hledger_balance(server, "assets:bank") == "231.00 EUR"
    server.verify_books()
