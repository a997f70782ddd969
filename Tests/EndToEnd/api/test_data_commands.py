import re
import sqlite3
import stat
import subprocess

import pytest

from support.binary import colletta
from support.client import Client, refusal, token_in
from support.data import Data

ENTRY = "at, debit, credit, amount, currency, debit_balance, credit_balance, reason, subject, is_forced"
TAMPERING = {
    "a balance raised": "UPDATE accounts SET balance = balance + 1 WHERE kind = 'wallet'",
    "a pot's total raised": "UPDATE pots SET raised = raised + 1",
    "a gift lost": "DELETE FROM gifts",
    "entries slipped in": f"INSERT INTO journal ({ENTRY}) SELECT {ENTRY} FROM journal",
}


@pytest.fixture
def used(start_server, database):
    """A stopped server whose books hold one top-up and one gift."""
    server = start_server(database=database)
    server.operator.top_up(1000)
    server.operator.give(server.operator.start_campaign(), 300, "wallet")
    server.stop()
    return server


@pytest.mark.parametrize("statement", TAMPERING.values(), ids=TAMPERING)
def test_verifying_tampered_books_fails(used, statement):
    used.verify_books()
    used.data.sql(statement)

    result = used.run("ledger", "verify")

    assert (result.returncode, result.stdout) == (1, "")
    assert "The books do not hold." in result.stderr


def test_the_database_itself_refuses_to_change_the_journal(used):
    for statement in ("UPDATE journal SET amount = amount + 1", "DELETE FROM journal"):
        with pytest.raises((sqlite3.IntegrityError, subprocess.CalledProcessError)):
            used.data.sql(statement)

    used.verify_books()


def test_verifying_where_there_is_no_data_fails_and_makes_none(tmp_path, database):
    data = Data(tmp_path / "missing", database)

    result = colletta("ledger", "verify", *data.options)

    assert result.returncode == 1
    assert "holds no Colletta data" in result.stderr
    assert not data.folder.exists()
    assert data.tables() == []


@pytest.mark.parametrize("option", ["--sandbox", "--demo"])
def test_live_data_never_becomes_a_sandbox(start_server, database, option):
    server = start_server(sandbox=False, database=database)
    server.set_up()
    server.stop()

    result = server.run("serve", "--port", "0", option)

    assert result.returncode == 1
    assert "This data is live" in result.stderr
    server.start()
    refusal(server.operator.send("POST", "/v1/sandbox/clock", json={"advanceSeconds": 1}), 404, "not_found")
    assert server.guest.items("/v1/pots") == []


def test_a_sandbox_stays_one_when_started_without_the_option(start_server):
    server = start_server()

    server.options.remove("--sandbox")
    server.restart()

    assert server.guest.get("/v1/installation")["isSandbox"]


def test_the_data_folder_is_for_its_owner_alone(sandbox):
    paths = [sandbox.data.folder, *sandbox.data.folder.rglob("*")]

    assert [path for path in paths if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)] == []


def test_the_command_line_makes_operators_and_reset_links(sandbox):
    member = sandbox.sign_up()

    invited = sandbox.sign_up(invitation=token_in(sandbox.run("operator", "invite").stdout.strip()))
    assert sandbox.run("operator", "add", member.user["username"]).returncode == 0
    token = token_in(sandbox.run("member", "reset-link", member.user["username"]).stdout.strip())

    reset = sandbox.guest.post("/v1/password-resets/completion", token=token, password="nine loud trombones")
    assert [who.get("/v1/me")["role"] for who in (invited, Client(sandbox, reset))] == ["operator", "operator"]


@pytest.mark.parametrize("format", ["hledger", "csv"])
def test_the_journal_names_wallets_only_when_asked_to(sandbox, format):
    giver = sandbox.sign_up()
    giver.top_up(1000)
    giver.give(sandbox.sign_up().start_campaign(), 321, "wallet", anonymous=True)

    pooled, named = (
        sandbox.run("ledger", "export", "--format", format, *flag).stdout for flag in ([], ["--name-wallets"])
    )

    assert pooled.count("3.21") == named.count("3.21") > 0
    pool = re.compile("liabilities:wallets(?!:)")
    assert pool.search(pooled) and not pool.search(named)
    assert f"liabilities:wallets:{giver.user['username']}" in named
    assert giver.user["username"] not in pooled and giver.user["id"] not in pooled
