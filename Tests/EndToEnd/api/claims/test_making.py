"""What a claim may hold, and whom it may be made to."""

from datetime import timedelta

import pytest

from api.claims.team import FUEL, act, change, delete_account, notices, opens, save_account, upload
from support.cards import now
from support.client import money, refusal, success

PARKING = {"text": "Parking", "amount": money(300)}
JOURNEY = {"text": "To the lake", "kilometres": 84}


def test_lines_and_journeys_add_up_at_the_organisations_rate(team):
    refusal(team.coach.send("PUT", f"{team.path}/mileage-rate", json={"rate": money(99)}), 403, "forbidden")
    team.owner.put(f"{team.path}/mileage-rate", rate=money(30))

    claim = team.claim(amount=None, lines=[PARKING, JOURNEY, JOURNEY | {"rate": money(20)}])

    assert [line["amount"]["minor"] for line in claim["lines"]] == [300, 2520, 1680]
    assert team.send_claim(amount=None, lines=[JOURNEY | {"rate": money(31)}]).json()["field"] == "lines.0.rate"
    team.owner.put(f"{team.path}/mileage-rate", rate=money(10))
    team.accept(claim)
    assert team.spent() == 4500


def only(*lines: dict) -> dict:
    return {"amount": None, "lines": lines}


FAULTS = [
    ({"organisation": None}, "organisation"),
    ({"purpose": " "}, "purpose"),
    ({"purpose": "x" * 121}, "purpose"),
    ({"amount": None}, "amount"),
    ({"amount": money(0)}, "amount"),
    ({"amount": money(-1)}, "amount"),
    ({"amount": money(2**63 - 1)}, "amount"),
    ({"amount": money(100, "CZK")}, "amount"),
    ({"lines": [PARKING]}, "amount"),
    ({"category": "0" * 26}, "category"),
    (only(*[PARKING] * 51), "lines"),
    (only(PARKING, {"text": "Tolls"}), "lines.1.amount"),
    (only(PARKING, {"text": "Tolls", "amount": money(-100)}), "lines.1.amount"),
    (only(PARKING | {"text": ""}), "lines.0.text"),
    (only(JOURNEY), "lines.0.rate"),
    (only(JOURNEY | {"rate": money(30), "kilometres": 0}), "lines.0.kilometres"),
    (only(JOURNEY | {"rate": money(30), "kilometres": 2**63 - 1}), "lines.0.kilometres"),
    (only(JOURNEY | {"rate": money(10**12), "kilometres": 20_000}), "lines.0.rate"),
    (only(JOURNEY | {"rate": money(30), "amount": money(2521)}), "lines.0.amount"),
]


def test_bad_input_is_refused_with_its_field_and_stores_nothing(team):
    for fields, field in FAULTS:
        reply = team.send_claim(**fields)
        assert (reply.status_code, reply.json().get("field", "").removesuffix(".currency")) == (422, field), fields
    assert team.send_claim(receipts=[upload(team.coach) for _ in range(21)]).json()["field"] == "receipts"

    assert team.coach.items("/v1/claims") == notices(team.owner) == []


def test_only_a_member_claims_from_an_organisation_and_anybody_from_the_club(team):
    team.server.operator.get("/v1/organisations/club")
    for outsider in (team.invite(), team.server.sign_up()):
        assert team.send_claim(outsider).status_code in (403, 404)
        assert [source["organisation"]["id"] for source in outsider.items("/v1/claim-sources")] == ["club"]
        assert team.claim(outsider, organisation="club")["state"] == "submitted"
    assert [source["organisation"]["id"] for source in team.coach.items("/v1/claim-sources")] == [team.id, "club"]


def test_someone_who_has_left_is_still_paid_but_sends_nothing_again(team):
    claim = team.claim()

    team.owner.delete(team.place_of(team.coach))

    assert change(team.coach, claim).status_code in (403, 404)
    assert team.accept(claim)["state"] == "accepted"


@pytest.mark.parametrize("is_the_teams", [True, False], ids=["an organisation's", "a member's"])
def test_a_claim_on_a_campaign_is_paid_from_it(team, is_the_teams):
    pot = team.owner.start_campaign(organisation=team.id if is_the_teams else None)
    helper = team.server.sign_up()
    save_account(helper)
    helper.top_up(5000)
    helper.give(pot, 5000, "wallet")
    first, second = (team.claim(helper, organisation=None, pot=pot["id"], receipts=[upload(helper)]) for _ in range(2))

    team.accept(first)

    assert act(team.owner, second, "acceptance").json()["code"] == "insufficient_funds"
    payout = team.owner.get(f"/v1/payouts/{team.read(first)['payout']}")
    assert (payout["pot"]["id"], payout["amount"], team.spent()) == (pot["id"], money(FUEL), 0)
    assert [opens(member, first["receipts"][0]) for member in (team.owner, team.coach)] == [True, False]


def test_no_claim_is_made_on_a_wish_ones_own_campaign_or_money_that_may_go_back(team):
    wish = team.owner.post("/v1/pots", kind="wish", title="A kite", goal=money(5000), visibility="public")
    pledged = team.owner.start_campaign(allOrNothing=True, deadline=in_a_month(team.owner))
    own, hidden = team.coach.start_campaign(), team.owner.start_campaign(visibility="friends")

    replies = [team.send_claim(organisation=None, pot=pot["id"]) for pot in (wish, pledged, own, hidden)]

    assert [reply.status_code for reply in replies] == [409, 409, 422, 404]
    assert team.send_claim(pot=team.owner.start_campaign()["id"]).json()["field"] == "pot"


def in_a_month(member) -> str:
    return (now(member) + timedelta(days=30)).isoformat().replace("+00:00", "Z")


def test_a_claim_is_declined_when_its_payer_goes(team):
    founder = team.server.sign_up()
    deleted, left = founder.start_campaign(), founder.start_campaign()
    claims = [team.claim(organisation=None, pot=pot["id"]) for pot in (deleted, left)]

    founder.delete(f"/v1/pots/{deleted['id']}")
    success(delete_account(founder))

    assert [team.coach.get(f"/v1/claims/{claim['id']}")["state"] for claim in claims] == ["declined"] * 2
    assert notices(team.coach) == ["claimDeclined"] * 2
