"""A claim's payout is one like any other to the joint rule."""

import pytest

from api.claims.team import FUEL, OTHER_ACCOUNT, PHOTO, act, change, save_account, upload
from api.issuing.test_joint_rule import agree
from support.client import Client, money, refusal, success
from support.device import asked

ABOVE = 5000


@pytest.fixture
def others(team) -> list[Client]:
    """Two further owners, one of whom must agree."""
    others = [team.admit(as_owner=True) for _ in range(2)]
    team.owner.put(f"{team.path}/joint-rule", rule={"above": money(ABOVE), "otherOwners": 1})
    return others


def test_a_claim_above_the_amount_waits_for_another_owner_who_sees_its_receipt(team, others):
    claim = team.claim(amount=money(ABOVE + 1), receipts=[upload(team.coach)])

    proposal = asked(act(team.owner, claim, "acceptance"))

    assert (team.read(claim)["state"], team.spent()) == ("submitted", 0)
    receipt = others[0].get(f"/v1/proposals/{proposal['id']}")["receipt"]
    assert others[0].download(f"/v1/receipts/{receipt}") == PHOTO
    refusal(agree(team.owner, proposal), 403, "forbidden")
    success(agree(others[0], proposal))
    [payout] = team.payouts()
    assert (team.read(claim)["payout"], team.spent()) == (payout["id"], ABOVE + 1)
    assert others[0].user["id"] in [signer["id"] for signer in payout["signers"]]


def test_small_claims_and_payouts_add_up(team, others):
    team.accept(team.claim())

    asked(act(others[0], team.claim(), "acceptance"))
    supplier = {"name": "Test Boatyard", "account": OTHER_ACCOUNT}
    payout = {"amount": money(ABOVE - FUEL + 1), "purpose": "Oars", "organisation": team.id, "supplier": supplier}
    asked(team.owner.send("POST", "/v1/payouts", json=payout))

    assert team.spent() == FUEL


def test_a_claim_that_is_changed_while_it_waits_is_not_paid(team, others):
    claim = team.claim(amount=money(ABOVE + 1))
    proposal = asked(act(team.owner, claim, "acceptance"))
    success(change(team.coach, claim, amount=money(9 * ABOVE)))

    agree(others[0], proposal)

    assert (team.read(claim)["state"], team.spent()) == ("submitted", 0)


def test_a_claimant_who_is_an_owner_leaves_the_agreement_to_the_others(team, others):
    claimant = others[0]
    save_account(claimant)
    claim = team.claim(claimant, amount=money(ABOVE + 1))

    proposal = asked(act(team.owner, claim, "acceptance"))

    refusal(agree(claimant, proposal), 403, "forbidden")
    success(agree(others[1], proposal))
    assert team.spent() == ABOVE + 1


def test_a_claimant_agrees_where_there_are_too_few_other_owners(team):
    claimant = team.admit(as_owner=True)
    save_account(claimant)
    team.owner.put(f"{team.path}/joint-rule", rule={"above": money(ABOVE), "otherOwners": 1})
    proposal = asked(act(team.owner, team.claim(claimant, amount=money(ABOVE + 1)), "acceptance"))

    success(agree(claimant, proposal))

    assert team.spent() == ABOVE + 1
