"""Who answers a claim, and that an acceptance makes exactly one payout."""

import pytest

from api.claims.team import ACCOUNT, FUEL, OTHER_ACCOUNT, Team, act, change, notices, save_account, upload
from support.cards import Club
from support.client import money, refusal, success
from support.device import Device, asked
from support.load import at_once

ANSWERS = {"acceptance": {}, "question": {"note": "Why?"}, "refusal": {}}


def test_an_acceptance_makes_a_payout_to_the_claimants_account(team):
    claim = team.claim()
    assert (claim["state"], claim["mayAnswer"], team.spent()) == ("submitted", False, 0)
    assert [each["id"] for each in team.owner.items("/v1/claims", toAnswer=True)] == [claim["id"]]

    accepted = team.accept(claim)

    [payout] = team.payouts()
    assert (accepted["state"], accepted["payout"], team.spent()) == ("accepted", payout["id"], FUEL)
    assert (payout["iban"], payout["amount"], payout["claim"]) == (ACCOUNT, money(FUEL), claim["id"])
    assert (notices(team.owner), notices(team.coach)) == (["claimSubmitted"], ["claimAccepted"])
    assert team.owner.items("/v1/claims", toAnswer=True) == []


def test_nobody_answers_their_own_claim(team):
    save_account(team.owner)
    claim = team.claim(team.owner)
    assert (claim["needsOtherOwner"], claim["mayAnswer"]) == (True, False)
    assert team.owner.items("/v1/claims", toAnswer=True) == []

    for step, fields in ANSWERS.items():
        refusal(act(team.owner, claim, step, **fields), 403, "forbidden")

    assert team.spent() == 0
    assert success(act(team.admit(as_owner=True), claim, "acceptance"))["state"] == "accepted"


def test_an_operator_does_not_accept_their_own_claim_on_the_club(team):
    operator = team.server.operator
    save_account(operator)

    refusal(act(operator, team.claim(operator, organisation="club"), "acceptance"), 403, "forbidden")


def test_only_an_owner_answers_and_only_the_claimant_changes(team):
    claim, admin, former = team.claim(), team.admit(), team.admit(as_owner=True)
    team.group(admin)
    team.owner.put(team.place_of(former), isOwner=False)

    for outsider in (admin, former, team.invite(), Club(team.server).owner):
        refusal(outsider.send("GET", f"/v1/claims/{claim['id']}"), 404, "not_found")
        assert outsider.items("/v1/claims") == outsider.items("/v1/claims", toAnswer=True) == []
        assert outsider.send("GET", "/v1/claims", params={"organisation": team.id}).status_code in (403, 404)
        for step, fields in ANSWERS.items():
            refusal(act(outsider, claim, step, **fields), 404, "not_found")
    for step, fields in ANSWERS.items():
        refusal(act(team.server.operator, claim, step, **fields), 403, "forbidden")
    refusal(change(team.owner, claim, amount=money(1)), 403, "forbidden")
    refusal(act(team.owner, claim, "withdrawal"), 403, "forbidden")
    assert (team.read(claim)["state"], team.spent()) == ("submitted", 0)


def accept_twenty_times(team: Team, *servers) -> None:
    owners, claim = [team.owner, team.admit(as_owner=True), team.admit(as_owner=True)], team.claim()

    replies = at_once(20, lambda n: act(owners[n % 3].at(servers[n % len(servers)]), claim, "acceptance"))

    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 19
    assert (len(team.payouts()), team.spent()) == (1, FUEL)


def test_twenty_acceptances_at_once_make_one_payout(team):
    accept_twenty_times(team, team.server)


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_twenty_acceptances_across_two_servers_make_one_payout(team, start_server):
    accept_twenty_times(team, team.server, start_server(data=team.server.data))


def test_of_an_acceptance_a_refusal_and_a_withdrawal_at_once_one_counts(team):
    steps = [(team.owner, "acceptance"), (team.owner, "refusal"), (team.coach, "withdrawal")]
    claims = [team.claim() for _ in range(6)]

    replies = at_once(18, lambda n: act(steps[n % 3][0], claims[n // 3], steps[n % 3][1]))

    states = [reply.json()["state"] for reply in replies if reply.is_success]
    assert states == [team.read(claim)["state"] for claim in claims]
    assert team.spent() == FUEL * states.count("accepted")


def test_a_claim_waits_for_money_and_for_a_bank_account(team):
    newcomer = team.admit()
    claim, large = team.claim(newcomer), team.claim(amount=money(team.FUNDS + 1))
    assert (claim["needsAccount"], notices(team.owner)) == (True, ["claimSubmitted"])

    refusal(act(team.owner, claim, "acceptance"), 409, "wrong_state")
    assert act(team.owner, large, "acceptance").json()["code"] == "insufficient_funds"

    assert (team.read(large)["state"], team.payouts()) == ("submitted", [])
    for account in (ACCOUNT, OTHER_ACCOUNT):
        save_account(newcomer, account)
    assert notices(team.owner) == ["claimSubmitted"] * 2
    assert team.accept(claim)["state"] == "accepted"


def test_a_claim_that_is_asked_back_is_changed_and_only_then_accepted(team):
    claim = team.claim()
    success(act(team.owner, claim, "question", note="Was it not 40?"))
    seen = team.coach.get(f"/v1/claims/{claim['id']}")
    assert (seen["state"], seen["note"], notices(team.coach)) == ("askedBack", "Was it not 40?", ["claimAskedBack"])
    refusal(act(team.owner, claim, "acceptance"), 409, "wrong_state")

    changed = success(change(team.coach, claim, amount=money(4000), reply="It was."))

    assert (team.read(claim)["note"], team.read(claim)["reply"]) == ("Was it not 40?", "It was.")
    refusal(act(team.owner, claim, "acceptance", revision=claim["revision"]), 409, "wrong_state")
    team.accept(claim, revision=changed["revision"])
    assert team.spent() == 4000
    refusal(change(team.coach, claim, amount=money(9000)), 409, "wrong_state")
    refusal(act(team.coach, claim, "withdrawal"), 409, "wrong_state")


def test_a_declined_claim_is_over_and_a_withdrawn_one_can_be_sent_again(team):
    declined, withdrawn = team.claim(), team.claim()
    success(act(team.owner, declined, "refusal", note="A private trip"))
    success(act(team.coach, withdrawn, "withdrawal"))

    for claim in (declined, withdrawn):
        refusal(act(team.owner, claim, "acceptance"), 409, "wrong_state")
    refusal(change(team.coach, declined), 409, "wrong_state")
    assert (notices(team.coach), team.read(declined)["note"]) == (["claimDeclined"], "A private trip")
    assert success(change(team.coach, withdrawn))["state"] == "submitted"


MEANWHILE = {
    "another amount": lambda team, claim: success(change(team.coach, claim, amount=money(FUEL + 1))),
    "another receipt": lambda team, claim: success(change(team.coach, claim, receipts=[upload(team.coach)])),
    "another account": lambda team, claim: save_account(team.coach, OTHER_ACCOUNT),
    "a withdrawal": lambda team, claim: success(act(team.coach, claim, "withdrawal")),
}


@pytest.mark.parametrize("meanwhile", MEANWHILE)
def test_an_owners_approval_pays_only_what_they_were_shown(team, meanwhile):
    phone, claim = Device.of(team.owner), team.claim()
    approval = asked(act(team.owner, claim, "acceptance"))
    assert "42.50" in approval["statement"] and ACCOUNT in approval["statement"].replace(" ", "")

    MEANWHILE[meanwhile](team, claim)

    assert (phone.decide(approval)["state"], team.spent()) == ("error", 0)


def test_two_approvals_of_one_claim_make_one_payout(team):
    owners, claim = [team.owner, team.admit(as_owner=True)], team.claim()
    waiting = [(Device.of(owner), asked(act(owner, claim, "acceptance"))) for owner in owners]

    assert [phone.decide(approval)["state"] for phone, approval in waiting] == ["accepted", "error"]
    assert team.spent() == FUEL
