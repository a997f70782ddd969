"""From an accepted claim to the statement that settles it, or to a payout that fails."""

import httpx
import pytest

from api.approvals.payer import confirm
from api.claims.team import ACCOUNT, DAY_SECONDS, FUEL, OTHER_ACCOUNT, Team, act, change, notices, save_account, upload
from api.club.club import LINES, REPORT, Club
from api.payouts.fund import BATCHES
from support.camt import Line
from support.client import Client, money, refusal, success
from support.device import Device, asked, last_code


def test_a_claim_on_the_club_is_paid_and_reported_under_the_owners_category(start_server, database):
    server = start_server(sandbox=False, database=database)
    club, coach = Club(server), server.sign_up()
    club.file(club.category("Grants"), Line(50_000, "Grant"))
    travel, kit = (club.category(name, "spending") for name in ("Journeys", "Kit"))
    save_account(coach)
    claim = coach.post("/v1/claims", organisation="club", purpose="Fuel", amount=money(FUEL), category=kit["id"])
    accepted = success(act(club.operator, claim, "acceptance", category=travel["id"]))
    payout = server.release(club.operator.get(f"/v1/payouts/{accepted['payout']}"))
    club.operator.post(BATCHES)
    assert coach.get(f"/v1/claims/{claim['id']}")["state"] == "accepted"

    club.book(Line(-FUEL, payout["reference"]))

    paid = coach.get(f"/v1/claims/{claim['id']}")
    assert (paid["state"], paid["paidOn"], paid["mayChange"]) == ("paid", str(club.today()), False)
    assert notices(coach) == ["claimAccepted", "claimPaid"]
    [heading] = club.operator.get(REPORT, **club.this_year())["spending"]
    assert (heading["category"], heading["amount"]) == (travel["id"], money(FUEL))
    server.verify_books()


def cancel(team: Team, payout: dict) -> None:
    team.owner.post(f"/v1/payouts/{payout['id']}/cancellation")


def reject(team: Team, payout: dict) -> None:
    team.server.operator.post(f"/v1/office/payouts/{payout['id']}/rejection", note="No such account")


def send_back(team: Team, payout: dict) -> None:
    Club(team.server).book(Line(-FUEL, payout["reference"]))
    Club(team.server).book(Line(FUEL, payout["reference"]))


@pytest.mark.parametrize("stop", [cancel, reject, send_back])
def test_a_claim_whose_payout_failed_is_sent_and_accepted_again(team, stop):
    claim = team.claim(receipts=[upload(team.coach)])
    team.accept(claim)

    stop(team, team.payouts()[0])

    assert (team.read(claim)["state"], team.spent(), notices(team.coach)[-1]) == ("failed", 0, "claimFailed")
    refusal(act(team.owner, claim, "acceptance"), 409, "wrong_state")
    save_account(team.coach, OTHER_ACCOUNT)
    assert success(change(team.coach, claim))["receipts"] == claim["receipts"]
    team.accept(claim)
    assert ([payout["iban"] for payout in team.payouts()], team.spent()) == ([OTHER_ACCOUNT, ACCOUNT], FUEL)


def test_saving_another_account_cancels_a_payout_that_is_in_no_batch_yet(team):
    claim = team.accept(team.claim())
    save_account(team.coach)
    assert team.read(claim)["state"] == "accepted"

    save_account(team.coach, OTHER_ACCOUNT)

    assert (team.read(claim)["state"], team.spent()) == ("failed", 0)


def test_a_stopped_payout_that_the_bank_may_have_is_not_claimed_again(start_server, database):
    team = Team(start_server(database=database))
    operator, claim = team.server.operator, team.accept(team.claim())
    operator.download(f"{BATCHES}/{operator.post(BATCHES)['id']}/file")

    reject(team, team.payouts()[0])

    refusal(change(team.coach, claim), 409, "wrong_state")
    assert (team.read(claim)["state"], team.spent()) == ("accepted", FUEL)


def undo_return(team: Team, payout: dict) -> httpx.Response:
    operator = team.server.operator
    [line] = [line for line in operator.items(LINES, q=payout["reference"]) if line["amount"] == money(FUEL)]
    return operator.send("POST", f"/v1/office/assignments/{line['assignments'][0]['id']}/reversal", json={})


def test_undoing_a_return_does_not_have_a_claim_paid_twice(team):
    claim = team.accept(team.claim())
    [first] = team.payouts()
    send_back(team, first)
    success(change(team.coach, claim, amount=money(100)))
    team.accept(claim)

    refusal(undo_return(team, first), 409, "wrong_state")

    cancel(team, team.payouts()[0])
    success(change(team.coach, claim, amount=money(200)))
    success(undo_return(team, first))
    restored = team.read(claim)
    assert (restored["state"], restored["payout"], restored["amount"]) == ("paid", first["id"], money(FUEL))
    refusal(act(team.owner, claim, "acceptance"), 409, "wrong_state")
    assert team.spent() == FUEL


class GuardedTeam(Team):
    """Everyone is asked for approval, as on a live installation. The owner's phone and the coach's account are old."""

    def __init__(self, server):
        super().__init__(server)
        self.phone = Device.of(self.owner)
        server.operator.put("/v1/office/approval-policy", asksEveryone=True)
        self.owner.advance_clock(3 * DAY_SECONDS)

    def accept(self, claim: dict) -> dict:
        return self.phone.approve(act(self.owner, claim, "acceptance"))


def test_a_fresh_account_waits_two_days_even_if_the_owner_signs_with_an_old_phone(start_server, database):
    team = GuardedTeam(start_server(database=database))
    operator = team.server.operator
    assert not team.accept(team.claim()).get("waitsUntil")
    approve_by_code(team.coach, "PUT", "/v1/me/bank-account", account=OTHER_ACCOUNT, holder="Cora Coach")

    claim = team.accept(team.claim(amount=money(100)))

    assert claim["waitsUntil"]
    team.owner.advance_clock(2 * DAY_SECONDS - 60)
    assert operator.get("/v1/office/next-payout-batch")["total"] == money(0)
    team.owner.advance_clock(60)
    assert operator.get("/v1/office/next-payout-batch")["total"] == money(100)


def approve_by_code(member: Client, method: str, path: str, **fields) -> None:
    approval = asked(member.send(method, path, json=fields))
    assert success(confirm(member, approval, "email", last_code(member)))["state"] == "accepted"


def test_neither_its_claimant_nor_who_accepted_it_releases_a_waiting_payout(start_server, database):
    server = start_server(sandbox=False, database=database)
    club, claimant = Club(server), server.second_operator
    club.file(club.category("Grants"), Line(50_000, "Grant"))
    save_account(claimant)
    claim = claimant.post("/v1/claims", organisation="club", purpose="Fuel", amount=money(FUEL))

    accepted = success(act(club.operator, claim, "acceptance"))

    assert accepted["waitsUntil"]
    for operator in (claimant, club.operator):
        refusal(operator.send("POST", f"/v1/office/payouts/{accepted['payout']}/release", json={}), 403, "forbidden")
    refusal(club.operator.send("POST", BATCHES, json={}), 409, "wrong_state")
