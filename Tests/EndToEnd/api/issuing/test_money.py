"""An organisation's money, from the bank and back, and cards on campaigns."""

import csv
import io
import subprocess

from support.camt import Line, camt053
from support.cards import ISSUER_OPTIONS, Card, Club
from support.client import money, refusal


def test_a_live_organisation_is_topped_up_spends_and_appears_in_the_journal(start_server, database):
    server = start_server(*ISSUER_OPTIONS, sandbox=False, database=database)
    operator, club = server.set_up(), Club(server)
    reference = club.owner.get("/v1/me/wallet", organisation=club.id)["topUp"]["reference"]
    operator.book(camt053([Line(10_000, reference), Line(-1500, "Card settlement")]))
    assert (club.balance(), club.owner.balance()) == (10_000, 0)
    card = club.card()
    details = {"issuer": "webhook", "token": card.token, "brand": "Visa", "last4": "4242"}
    operator.post(f"/v1/office/cards/{card.id}/confirmation", **details)

    card.pay(2000, "oars")
    card.tell("capture", 2000, "oars")
    card.pay(700)
    [line] = operator.items("/v1/office/bank-lines", waiting=True)
    operator.post(f"/v1/office/bank-lines/{line['id']}/assignments", destination={"kind": "issuer", "id": "webhook"})
    club.owner.put("/v1/me/bank-account", organisation=club.id, account="DE02120300000000202051", holder="Rowing Club")
    payout = {"purpose": "Rent", "organisation": club.id}
    assert club.owner.send("POST", "/v1/payouts", json=payout | {"amount": money(7301)}).json()["code"] == (
        "insufficient_funds"
    )
    server.release(club.owner.post("/v1/payouts", amount=money(7300), **payout))
    operator.post("/v1/office/payout-batches")

    assert (club.balance(), operator.get("/v1/office/books")["issuers"]) == (0, money(-500))
    download = operator.send("GET", "/v1/office/books/journal", params={"format": "hledger"}).text
    for journal in (server.run("ledger", "export", "--format", "hledger").stdout, download):
        words = ["hledger", "--file", "-", "balance", "--strict", "--output-format", "csv"]
        result = subprocess.run(words, input=journal, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        [issuer] = [total for account, total in csv.reader(io.StringIO(result.stdout)) if "issuer" in account]
        assert issuer.replace("EUR", "").strip() == "-5.00"
    server.verify_books()


def test_a_member_moves_their_own_money_into_the_organisation(club):
    member = club.admit()
    member.top_up(500)

    member.post(f"{club.path}/deposits", amount=money(500))

    assert (member.balance(), club.balance()) == (0, club.FUNDS + 500)
    refusal(club.invite().send("POST", f"{club.path}/deposits", json={"amount": money(1)}), 404, "not_found")


def test_gifts_to_an_organisations_campaign_leave_its_owners_karma_alone(club):
    giver, pots = club.server.sign_up(), [club.owner.start_campaign(organisation=club.id), club.owner.start_campaign()]
    giver.top_up(10_000)
    karma = [club.owner.get("/v1/me")["karma"]]

    for pot in pots:
        giver.give(pot, 5000, "wallet")
        karma.append(club.owner.get("/v1/me")["karma"])

    assert karma[0] == karma[1] != karma[2]
    assert giver.get("/v1/me")["karma"] > 0


def test_a_card_on_a_campaign_spends_only_what_was_raised_and_in_the_open(server, member):
    pot = member.start_campaign()
    member.give(pot, 1000, "wallet")
    card = Card(member, "pot", pot, label="Roof tiles")

    assert [card.pay(1001), card.pay(1000, "tiles")] == ["insufficientFunds", "approved"]
    card.tell("capture", 900, "tiles")

    page = server.guest.send("GET", f"/p/{pot['id']}").text
    assert "Roof tiles" in page and "9.00" in page
    assert member.raised(pot) == 1000


def test_what_a_card_takes_or_brings_after_its_campaign_is_deleted_is_its_owners(server, member):
    pot = member.start_campaign()
    card, before = Card(member, "pot", pot), member.balance()
    member.delete(f"/v1/pots/{pot['id']}")

    card.tell("capture", 50)
    assert member.balance() == before - 50
    card.tell("refund", 300)
    assert member.balance() == before + 250
    server.verify_books()


def test_no_card_draws_on_someone_elses_campaign_or_one_that_may_have_to_refund(server, member):
    deadline = f"{int(member.get('/v1/installation')['now'][:4]) + 1}-12-31T00:00:00Z"

    for pot in (server.sign_up().start_campaign(), member.start_campaign(allOrNothing=True, deadline=deadline)):
        card = {"label": "Kit", "funding": {"kind": "pot", "pot": pot["id"]}}
        assert member.send("POST", "/v1/cards", json=card).status_code in {403, 404, 409}
