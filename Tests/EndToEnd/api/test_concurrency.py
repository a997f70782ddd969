import secrets
from collections import Counter

import pytest

from support.client import details_of, money, refusal, success
from support.load import at_once


@pytest.fixture
def server(sandbox_on_each_database):
    return sandbox_on_each_database


@pytest.fixture
def pot(server):
    return server.operator.start_campaign()


def give(giver, pot, minor, method, key=None):
    return giver.send("POST", f"/v1/pots/{pot['id']}/gifts", json={"amount": money(minor), "method": method}, key=key)


def the_one_reply(responses):
    first, *others = map(success, responses)
    assert all(other == first for other in others)
    return first


def test_fifty_repeats_of_a_wallet_gift_make_one_gift(server, pot):
    giver = server.sign_up()
    giver.top_up(100_000)

    gift = the_one_reply(at_once(50, lambda _: give(giver, pot, 700, "wallet", key="once")))

    assert [listed["id"] for listed in giver.items("/v1/me/gifts")] == [gift["id"]]
    assert (giver.balance(), giver.raised(pot)) == (99_300, 700)
    server.verify_books()


def test_fifty_repeats_of_a_guests_pledge_make_one_pledge(server, pot):
    key = secrets.token_urlsafe(24)

    pledge = the_one_reply(at_once(50, lambda _: give(server.guest, pot, 2500, "bank", key=key)))

    assert server.guest.get(f"/v1/gifts/{pledge['id']}", key=pledge["key"])["state"] == "pending"
    # The play statement pays every pending pledge, so a second one would show.
    server.operator.book(server.operator.send("GET", "/v1/sandbox/statement").content)
    assert server.guest.raised(pot) == 2500


def test_fifty_repeats_of_a_sign_up_make_one_member_with_one_sign_in(server):
    details, key = details_of(), secrets.token_urlsafe(24)

    reply = the_one_reply(at_once(50, lambda _: server.guest.send("POST", "/v1/users", json=details, key=key)))

    sessions = success(server.guest.send("GET", "/v1/sessions", headers={"Authorization": f"Bearer {reply['token']}"}))
    assert len(sessions["items"]) == 1
    assert len(server.operator.items("/v1/office/members", q=details["email"])) == 1


def test_a_key_used_again_with_another_body_is_refused(server, pot):
    giver = server.sign_up()
    giver.top_up(1000)
    success(give(giver, pot, 100, "wallet", key="once"))

    refusal(give(giver, pot, 101, "wallet", key="once"), 422, "idempotency_key_reused")

    assert giver.balance() == 900


def test_of_different_requests_that_race_for_one_key_one_wins(server, pot):
    giver = server.sign_up()
    giver.top_up(100_000)

    responses = at_once(20, lambda number: give(giver, pot, 100 + number, "wallet", key="once"))

    [winner] = [response for response in responses if response.is_success]
    assert {other.json()["code"] for other in responses if other is not winner} == {"idempotency_key_reused"}
    assert giver.raised(pot) == winner.json()["amount"]["minor"]


def test_two_hundred_gifts_at_once_never_overdraw_a_wallet(server, pot):
    giver, pots = server.sign_up(), [pot, server.operator.start_campaign()]
    giver.top_up(7350)

    responses = at_once(200, lambda number: give(giver, pots[number % 2], 100, "wallet"))

    outcomes = Counter(response.json()["state" if response.is_success else "code"] for response in responses)
    assert outcomes == {"paid": 73, "insufficient_funds": 127}
    assert (giver.balance(), sum(map(giver.raised, pots))) == (50, 7300)
    assert min(entry["balance"]["minor"] for entry in giver.items("/v1/me/wallet/entries")) == 50
    server.verify_books()
