"""A group's or an organisation's limit holds for each card or for all together, and says which."""

import pytest

from api.issuing.test_alerts import alerts_of
from api.issuing.test_joint_rule import Board, agree
from support.cards import Card, Club, limit, shared_limit
from support.client import Client, money, refusal, success
from support.device import Device, asked


class Team(Club):
    """Two cards among the juniors, and one among the seniors."""

    def __init__(self, server):
        super().__init__(server)
        self.juniors, self.seniors = self.group(), self.group()
        self.first, self.second = self.card(group=self.juniors), self.card(group=self.juniors)
        self.senior = self.card(group=self.seniors)

    def left(self, group: str | None = None) -> int:
        """Of the one shared limit there."""
        layers = self.owner.get(f"{self.path}/controls", **({"group": group} if group else {}))["items"]
        [meter] = layers[-1]["meters"]
        return meter["amountLeft"]["minor"]


@pytest.fixture
def team(server) -> Team:
    return Team(server)


@pytest.mark.parametrize(
    ("given", "scope", "words", "decisions"),
    [
        (limit("month", 500), "each", "for each card", ["approved", "approved", "amountLimit"]),
        (limit("month", 500) | {"scope": "each"}, "each", "for each card", ["approved", "approved", "amountLimit"]),
        (shared_limit("month", 500), "together", "for all cards together", ["approved", "amountLimit", "amountLimit"]),
    ],
)
@pytest.mark.parametrize("layer", ["group", "organisation"])
def test_meters_and_declines_say_how_a_limit_holds(team, layer, given, scope, words, decisions):
    team.set_limits(given, group=team.juniors if layer == "group" else None)

    assert [team.first.pay(400), team.second.pay(400), team.first.pay(101)] == decisions

    [meter], decline = team.second.read()["meters"], team.first.payments()[0]["decline"]
    assert (meter["layer"], meter["scope"], meter["amountLeft"]) == (layer, scope, money(100))
    assert (decline["rule"], decline["period"], decline["scope"]) == ("amountLimit", "month", scope)
    assert decline["explanation"].startswith(f"It would exceed the amount per month {words}.")


def test_a_decline_by_a_cards_own_limit_names_no_scope(team):
    team.first.control(limits=[limit("month", 500)])

    assert team.first.pay(501) == "amountLimit"

    decline = team.first.payments()[0]["decline"]
    assert decline.get("scope") is None
    assert decline["explanation"].startswith("It would exceed the amount per month. ")


def test_a_budget_counts_what_its_own_cards_paid_before_it_was_set(team):
    for card, minor in [(team.first, 1), (team.second, 20), (team.senior, 300), (team.card(), 4000)]:
        card.pay(minor)
    Card(team.owner, "linked").pay(50_000)
    Club(team.server).card().pay(60_000)

    team.set_limits(shared_limit("month", 10_000))
    team.set_limits(shared_limit("month", 1000), group=team.juniors)

    assert (team.left(), team.left(team.juniors)) == (10_000 - 4321, 1000 - 21)


def test_one_layer_holds_a_budget_and_a_limit_for_each_card_in_the_same_period(team):
    team.set_limits(shared_limit("month", 500), limit("month", 300), group=team.juniors)

    assert [team.first.pay(301), team.first.pay(300)] == ["amountLimit", "approved"]
    assert [team.second.pay(201), team.second.pay(200)] == ["amountLimit", "approved"]
    assert [card.payments()[-1]["decline"]["scope"] for card in (team.first, team.second)] == ["each", "together"]


def test_removing_a_card_gives_nothing_back_to_the_budget(team):
    team.set_limits(shared_limit("month", 500), group=team.juniors)
    team.first.pay(400)

    team.owner.delete(team.first.path)

    assert [team.second.pay(101), team.second.pay(100)] == ["amountLimit", "approved"]


def test_a_payment_stays_in_its_cards_old_group_until_an_increment_is_approved(team):
    for group in (team.juniors, team.seniors):
        team.set_limits(shared_limit("month", 1000), group=group)
    team.first.pay(600, "hotel")
    team.first.pay(100, "shoes")

    team.first.move_to(team.seniors)
    team.first.tell("capture", 150, "shoes")

    assert team.first.pay(401, "hotel") == "amountLimit"
    assert (team.left(team.juniors), team.left(team.seniors)) == (250, 1000)
    assert team.first.pay(400, "hotel") == "approved"
    assert (team.left(team.juniors), team.left(team.seniors)) == (850, 0)


def test_a_limit_on_one_card_cannot_hold_together(team):
    limits = [shared_limit("month", 500)]

    for card in (team.first, Card(team.owner, "linked")):
        for method, path, fields in [
            ("PUT", f"{card.path}/controls", {"limits": limits}),
            ("PUT", f"{card.path}/controls", {"controls": {"limits": limits}}),
            ("POST", "/v1/card-controls/trial", {"card": card.id, "controls": {"limits": limits}}),
        ]:
            assert refusal(team.owner.send(method, path, json=fields), 422, "invalid_input")["field"] == "limits"
        assert card.read()["layers"] == []


def test_a_holder_is_told_that_a_limit_above_the_owners_has_no_effect(club):
    holder = club.admit()
    card = club.card(holder)
    card.control(limits=[limit("month", 8000)])

    owners, holders = card.control(holder, limits=[limit("month", 20_000)])["layers"]

    assert owners.get("notes") is None
    assert holders["notes"] == [
        f"“At most €200 per month” has no effect, since {club.owner.user['name']} (owner)"
        " has set “At most €80 per month”."
    ]
    assert card.pay(8001) == "amountLimit"
    assert card.control(holder, limits=[limit("month", 7999)])["layers"][1].get("notes") is None


@pytest.mark.parametrize(
    ("owners", "admins", "overruled_by"),
    [
        (shared_limit("month", 8000), shared_limit("month", 20_000), "€80 per month for all cards together"),
        (shared_limit("month", 8000), limit("day", 20_000), "€80 per month for all cards together"),
        (limit("month", 8000), limit("month", 20_000), "€80 per month for each card"),
        # Three cards can reach it.
        (limit("month", 8000), shared_limit("month", 20_000), None),
        (shared_limit("day", 8000), shared_limit("month", 20_000), None),
        (shared_limit("month", count=1), shared_limit("month", 20_000), None),
    ],
)
def test_an_admin_is_told_only_of_a_limit_that_the_group_cannot_reach(club, owners, admins, overruled_by):
    admin = club.admit()
    juniors = club.group(admin)
    club.set_limits(owners)

    _, layer = club.set_limits(admins, group=juniors, by=admin)

    reasons = [note.partition(" has set ")[2] for note in layer.get("notes") or []]
    assert reasons == ([f"“At most {overruled_by}”."] if overruled_by else [])


def near_limit_alerts(member: Client) -> list[int]:
    return [minor for kind, minor in alerts_of(member) if kind == "cardNearLimit"]


def watch_budgets(team: Team, budget: dict) -> None:
    for group in (team.juniors, team.seniors):
        team.set_limits(budget, group=group)
    team.owner.put("/v1/card-alerts", organisation=team.id, alerts={"nearLimit": True})


@pytest.mark.parametrize("budget", [shared_limit("month", 1000), shared_limit("month", count=5)])
def test_the_payment_that_takes_a_budget_to_four_fifths_alerts_once(team, budget):
    watch_budgets(team, budget)

    team.senior.pay(700)
    for card, minor in [(team.first, 300), (team.second, 400), (team.first, 99), (team.second, 1), (team.first, 50)]:
        assert card.pay(minor) == "approved"

    assert near_limit_alerts(team.owner) == [1]


def test_a_capture_does_not_alert_of_the_budget_that_its_card_has_joined_since(team):
    watch_budgets(team, shared_limit("month", 1000))
    team.senior.pay(800)
    team.first.pay(100, "shoes")
    team.first.move_to(team.seniors)

    team.first.tell("capture", 150, "shoes")

    assert near_limit_alerts(team.owner) == [800]


def test_an_increment_alerts_when_its_whole_payment_takes_the_new_budget_to_four_fifths(team):
    watch_budgets(team, shared_limit("month", 1000))
    team.senior.pay(500)
    team.first.pay(400, "hotel")
    team.first.move_to(team.seniors)

    team.first.pay(7, "hotel")

    assert near_limit_alerts(team.owner) == [7]


def test_a_dry_run_adds_up_the_cards_that_would_share_a_budget(team):
    for card, minor in [(team.first, 300), (team.senior, 150), (team.second, 200), (team.first, 1)]:
        card.pay(minor)

    for place, tried, declined in [
        ({"organisation": team.id}, limit("month", 500), []),
        ({"organisation": team.id}, shared_limit("month", 500), [200]),
        ({"organisation": team.id}, shared_limit("month", count=2), [1, 200]),
        ({"group": team.juniors}, shared_limit("month", 500), [1]),
    ]:
        examples = team.owner.post("/v1/card-controls/trial", controls={"limits": [tried]}, **place)["examples"]
        found = [(each["amount"]["minor"], each["decline"]["scope"]) for each in examples]
        assert found == [(minor, "together") for minor in declined], tried


def test_sharing_a_limit_needs_no_approval_and_giving_it_to_each_card_does(team):
    team.set_limits(limit("month", 50_000), group=team.juniors)
    device = Device.of(team.owner)
    team.set_limits(shared_limit("month", 50_000), group=team.juniors)
    team.first.pay(50_000)

    def send(new: dict):
        fields = {"group": team.juniors, "controls": {"limits": [new]}}
        return team.owner.send("PUT", f"{team.path}/controls", json=fields)

    asked(send(shared_limit("month", 50_001)))
    asked(send(limit("month", 100)))
    response = send(limit("month", 50_000))

    statement = asked(response)["statement"]
    assert "New: At most 500.00 EUR per month for each card" in statement
    assert "Before: At most 500.00 EUR per month for all cards together" in statement
    assert team.second.pay() == "amountLimit"
    device.approve(response)
    assert team.second.pay() == "approved"


def test_another_owner_must_agree_to_give_a_budget_to_each_card(server):
    board = Board(server)
    board.set_limits(limit("month", 500))
    board.set_limits(shared_limit("month", 500))
    each = {"controls": {"limits": [limit("month", 500)]}}

    proposal = asked(board.owner.send("PUT", f"{board.path}/controls", json=each))

    assert board.kit.read()["meters"][0]["scope"] == "together"
    success(agree(board.others[0], proposal))
    assert board.kit.read()["meters"][0]["scope"] == "each"
