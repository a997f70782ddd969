"""At most 30 to a payee who was approved before, up to 100 or five payments; and anything to a trusted payee."""

import pytest

from api.approvals.payer import Payer, set_policy
from support.client import money
from support.load import at_once

PASSES, ASKS = 200, 202


@pytest.fixture(scope="module")
def server(sandbox_on_each_database):
    set_policy(sandbox_on_each_database, hasExemptions=True)
    return sandbox_on_each_database


@pytest.fixture
def payer(server) -> Payer:
    """Has had one cent approved for the payee."""
    payer = Payer(server)
    payer.device.approve(payer.transfer(1))
    return payer


def statuses(payer: Payer, *amounts: int) -> list[int]:
    return [payer.transfer(minor).status_code for minor in amounts]


def test_thirty_passes_and_a_cent_more_does_not(payer):
    assert statuses(payer, 3001, 3000) == [ASKS, PASSES]


def test_a_total_of_a_hundred_passes_and_a_cent_more_does_not(payer):
    assert statuses(payer, 3000, 3000, 3000, 1001, 1000, 1) == [PASSES] * 3 + [ASKS, PASSES, ASKS]


def test_five_pass_and_only_an_acceptance_starts_the_count_again(payer):
    assert statuses(payer, *[1] * 6) == [PASSES] * 5 + [ASKS]
    payer.device.decide(payer.ask(1), "decline")
    payer.member.advance_clock(86_400)

    payer.device.approve(payer.transfer(1))

    assert statuses(payer, *[1] * 6) == [PASSES] * 5 + [ASKS]


def test_a_payee_who_was_never_approved_is_not_exempt(payer):
    stranger = payer.server.sign_up()
    payer.device.decide(payer.ask(1, stranger), "decline")

    assert payer.transfer(1, stranger).status_code == ASKS


@pytest.mark.parametrize(("minor", "passing"), [(100, 5), (3000, 3)])
def test_many_small_payments_at_once_stay_within_the_limits(payer, minor, passing):
    replies = at_once(20, lambda _: payer.transfer(minor))

    assert sorted(reply.status_code for reply in replies) == [PASSES] * passing + [ASKS] * (20 - passing)
    assert payer.spent() == 1 + passing * minor


def test_gifts_and_transfers_share_one_count(payer):
    path = f"/v1/pots/{payer.payee.start_campaign()['id']}/gifts"

    def give():
        return payer.member.send("POST", path, json={"amount": money(100), "method": "wallet"})

    payer.device.approve(give())

    assert statuses(payer, 1, 1, 1) + [give().status_code for _ in range(3)] == [PASSES] * 5 + [ASKS]


def test_a_trusted_payee_is_paid_any_amount_until_the_trust_ends(payer):
    member, device = payer.member, payer.device
    trusting = member.send("POST", "/v1/me/trusted-payees", json={"username": payer.payee.user["username"]})
    assert statuses(payer, 10_000) == [ASKS]

    trust = device.approve(trusting)
    assert statuses(payer, *[10_000] * 6) == [PASSES] * 6
    assert payer.transfer(1, payer.server.operator).status_code == ASKS

    device.approve(member.send("DELETE", f"/v1/me/trusted-payees/{trust['id']}"))
    assert statuses(payer, 10_000) == [ASKS]
