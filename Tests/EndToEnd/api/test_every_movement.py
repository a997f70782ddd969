"""A seeded random mix of every kind of movement, and the books and exports after it."""

import csv
import io
import re
import subprocess
from collections.abc import Iterator
from decimal import Decimal

import pytest

from api.cards.mix import FORMULA, Mix
from support.camt import DECIMALS
from support.client import Client
from support.server import Server
from support.stripe_fund import Fund
from support.stripe_stand_in import StripeStandIn, options_for

SEEDS = {"EUR": 1, "JPY": 2, "KWD": 3}
ALWAYS = {"from": "2020-01-01", "through": "2099-12-31"}


@pytest.fixture(scope="module", params=SEEDS)
def mix(request, database, tmp_path_factory) -> Iterator[Mix]:
    with (
        StripeStandIn(request.param) as stripe,
        Server(tmp_path_factory.mktemp("mix"), *options_for(stripe.url), sandbox=False, database=database) as server,
    ):
        mix = Mix(Fund(server, stripe), SEEDS[request.param])
        mix.run(rounds=2)
        mix.fund.deliver()
        yield mix


def journal(mix: Mix) -> str:
    result = mix.fund.server.run("ledger", "export", "--format", "hledger")
    assert result.returncode == 0, result.stderr
    return result.stdout


def hledger(text: str, *words: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["hledger", "--file", "-", *words], input=text, capture_output=True, text=True)


def download(client: Client, path: str, **query) -> str:
    response = client.send("GET", path, params=query)
    assert response.status_code == 200, response.text
    return response.content.decode("utf-8-sig")


def test_the_books_agree_with_the_bank_with_stripe_and_with_a_separate_count(mix):
    held = [payout for state in ("requested", "batched") for payout in mix.payouts[state]]

    mix.fund.expect(bank=mix.closing_balance, unmatched=0, waitingLines=0, walletsAndPots=mix.balances.total())

    for member, campaign in mix.campaigns.items():
        username = member.user["username"]
        own_holds = sum(payout["amount"]["minor"] for payout in held if payout["payer"] == username)
        assert member.balance() == mix.balances[username] - own_holds
        assert member.items(f"/v1/pots/{campaign['id']}/entries")[0]["balance"]["minor"] == mix.balances[campaign["id"]]


def test_hledger_accepts_the_journal_and_finds_the_same_balances(mix):
    text = journal(mix)

    check = hledger(text, "check", "--strict")

    assert check.returncode == 0, check.stderr
    totals = dict(csv.reader(io.StringIO(hledger(text, "balance", "--output-format", "csv").stdout)))
    expected = {"assets:bank:Current account": mix.closing_balance, "assets:stripe": mix.fund.stripe.balance}
    for account, minor in expected.items():
        amount = Decimal(totals[account].replace(mix.fund.currency, ""))
        assert amount.scaleb(DECIMALS.get(mix.fund.currency, 2)) == minor


def test_hledger_accepts_the_downloaded_journal_which_names_no_wallet(mix):
    text = download(mix.operator, "/v1/office/books/journal", format="hledger")

    check = hledger(text, "check", "--strict")

    assert check.returncode == 0, check.stderr
    assert set(re.findall(r"liabilities:wallet\S*", text)) == {"liabilities:wallets"}


def test_hledger_refuses_a_journal_that_lacks_an_entry(mix):
    paragraphs = journal(mix).split("\n\n")
    paragraphs.remove(next(text for text in paragraphs if re.match(r"\d{4}-", text) and "assets:bank" in text))

    check = hledger("\n\n".join(paragraphs), "check", "--strict")

    assert check.returncode != 0
    assert "balance assertion" in check.stderr


def test_text_that_looks_like_a_formula_stays_text_in_each_csv_export(mix):
    exports = [
        download(mix.operator, "/v1/office/books/journal", format="csv"),
        download(mix.operator, "/v1/office/books/pots/export", **ALWAYS),
        "".join(download(member, "/v1/me/wallet/entries/export") for member in mix.members),
        "".join(download(owner, f"/v1/pots/{pot['id']}/entries/export") for owner, pot in mix.campaigns.items()),
    ]

    for export in exports:
        cells = [cell for row in csv.reader(io.StringIO(export)) for cell in row]
        assert any(FORMULA in cell for cell in cells), export
        assert [cell for cell in cells if cell.startswith("=")] == []
