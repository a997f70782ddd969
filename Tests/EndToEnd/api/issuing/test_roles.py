"""Who may do what to a card, a group and an organisation."""

import random
from collections.abc import Iterator

import pytest

from support.cards import Card, Club, limit, new_name, username
from support.client import Client, money

OWNER = {"owner"}
GROUP = OWNER | {"admin"}
CARD = GROUP | {"holder"}
INSIDERS = CARD | {"member", "other admin"}
ROLES = sorted(INSIDERS | {"invited", "removed", "other owner", "operator"})
FROZEN = {"isFrozen": True}


class Cast:
    """The removed member was an owner, the group's admin and the card's holder."""

    def __init__(self, server):
        self.club = club = Club(server)
        self.people = {role: club.admit() for role in ["admin", "holder", "member", "other admin"]}
        removed = club.admit(as_owner=True)
        self.group = club.group(removed)
        self.card = club.card(removed, self.group)
        self.card.pay()
        club.owner.delete(club.place_of(removed))
        club.group(self.people["other admin"])
        club.owner.put(f"/v1/groups/{self.group}", name="Juniors", admin=username(self.people["admin"]))
        club.owner.put(f"{self.card.path}/assignment", holder=username(self.people["holder"]), group=self.group)
        club.owner.put(f"{self.card.path}/state", isActive=True)
        self.card.pay()
        self.personal = Card(self.people["holder"], "linked")
        self.personal.pay()
        self.spare = club.admit()
        outsiders = {"invited": club.invite(), "removed": removed, "other owner": Club(server).owner}
        self.people |= outsiders | {"owner": club.owner, "operator": server.operator}

    def actions(self) -> Iterator[tuple[set[str], str, str, dict]]:
        """Who is allowed, and the request."""
        club, group, holder = self.club, self.group, username(self.people["holder"])
        ours, spare = {"organisation": club.id}, self.club.place_of(self.spare)
        scopes = [({"card": self.card.id}, CARD, CARD), ({"card": self.personal.id}, {"holder"}, {"holder"})]
        for scope, readers, watchers in [*scopes, ({"group": group}, INSIDERS, GROUP), (ours, INSIDERS, OWNER)]:
            for view in ["", "/export", "/statistics"]:
                yield readers, "GET", f"/v1/card-authorizations{view}", scope
            yield readers, "POST", "/v1/card-controls/trial", scope | {"controls": FROZEN}
            yield watchers, "GET", "/v1/card-alerts", scope
            yield watchers, "PUT", "/v1/card-alerts", scope | {"alerts": {}}
        for card, readers, managers in [(self.card, CARD, OWNER), (self.personal, {"holder"}, {"holder"})]:
            yield readers, "GET", card.path, {}
            yield readers, "PUT", f"{card.path}/controls", {}
            yield managers, "PUT", f"{card.path}/state", {"isActive": True}
        layers = {"owner": OWNER, "groupAdmin": GROUP, "holder": OWNER | {"holder"}}
        for role, setters in layers.items():
            layer = {"role": role, "controls": {}}
            yield setters, "PUT", f"{self.card.path}/controls", {"role": role}
            yield {"holder"} if role == "holder" else set(), "PUT", f"{self.personal.path}/controls", {"role": role}
            yield set() if role == "holder" else setters, "PUT", f"{club.path}/controls", layer | {"group": group}
            yield OWNER if role == "owner" else set(), "PUT", f"{club.path}/controls", layer
        yield GROUP, "GET", f"{club.path}/controls", {"group": group}
        yield INSIDERS | {"invited", "operator"}, "GET", club.path, {}
        yield INSIDERS, "GET", "/v1/cards", ours
        yield INSIDERS, "GET", "/v1/cards", {"group": group}
        for path in ["me/wallet", "me/wallet/entries", "me/wallet/entries/export", "me/bank-account", "payouts"]:
            yield OWNER, "GET", f"/v1/{path}", ours
        account = {"account": "DE02120300000000202051", "holder": "Rowing Club"}
        for method, path, fields in [
            ("GET", f"{club.path}/controls", {}),
            ("GET", f"{club.path}/proposals", {}),
            ("PUT", club.path, {"name": "Rowing Club"}),
            ("DELETE", f"{club.path}/joint-rule", {}),
            ("POST", f"{club.path}/members", {"username": holder}),
            ("PUT", spare, {"isOwner": False}),
            ("POST", f"{club.path}/groups", {"name": "Seniors"}),
            ("PUT", f"/v1/groups/{group}", {"name": "Juniors", "admin": username(self.people["admin"])}),
            ("PUT", f"{self.card.path}/assignment", {"holder": holder, "group": group}),
            ("POST", "/v1/cards", ours | {"label": "Kit", "funding": {"kind": "wallet"}}),
            ("POST", "/v1/cards", ours | {"label": "Kit", "funding": {"kind": "linked"}}),
            ("POST", "/v1/pots", ours | {"kind": "campaign", "title": "A boat", "goal": money(5000)}),
            ("PUT", "/v1/me/bank-account", ours | account),
            ("POST", "/v1/payouts", ours | {"amount": money(100), "purpose": "Oars"}),
        ]:
            yield OWNER, method, path, fields


def status(member: Client, method: str, path: str, fields: dict) -> int:
    return member.send(method, path, **{"json" if method in {"PUT", "POST"} else "params": fields}).status_code


@pytest.fixture(scope="module")
def cast(server) -> Cast:
    return Cast(server)


@pytest.mark.parametrize("role", ROLES)
def test_each_role_may_do_exactly_its_part(cast, role):
    refused = {403, 404} if role in INSIDERS else {404}
    outcomes = [(allowed, request, status(cast.people[role], *request)) for allowed, *request in cast.actions()]

    assert [each[1:] for each in outcomes if each[2] not in ({200} if role in each[0] else refused)] == []


def test_only_an_owner_removes_things(cast):
    club = cast.club
    paths = [club.card(cast.people["holder"], cast.group).path, club.place_of(club.admit())]
    paths.append(f"/v1/groups/{club.group(cast.people['admin'])}")

    for role in set(ROLES) - OWNER:
        assert {status(cast.people[role], "DELETE", path, {}) for path in [*paths, club.path]} <= {403, 404}, role

    assert [status(club.owner, "DELETE", path, {}) for path in [*paths, cast.personal.path]] == [200, 200, 200, 404]


@pytest.mark.parametrize("role", sorted(INSIDERS))
def test_lists_hold_only_what_the_role_may_see(cast, role):
    reader, payments = cast.people[role], {"owner": 2, "admin": 2, "holder": 1}.get(role, 0)

    for scope in [{"organisation": cast.club.id}, {"group": cast.group}]:
        cards = {card["id"] for card in reader.items("/v1/cards", **scope)}
        assert cards & {cast.card.id, cast.personal.id} == ({cast.card.id} if role in CARD else set())
        assert [each["card"] for each in reader.items("/v1/card-authorizations", **scope)] == [cast.card.id] * payments
        assert reader.get("/v1/card-authorizations/statistics", **scope)["total"] == money(100 * payments)
        assert reader.post("/v1/card-controls/trial", controls=FROZEN, **scope)["declined"] == payments


def test_a_removed_member_finds_nothing_under_their_own_name(cast):
    assert cast.people["removed"].items("/v1/cards") == []
    assert cast.people["removed"].items("/v1/card-authorizations") == []


def test_a_decline_names_the_highest_role_that_forbids_it(club):
    admin, holder = club.admit(), club.admit()
    card = club.card(holder, club.group(admin))

    for setter, role in [(holder, "holder"), (admin, "groupAdmin"), (club.owner, "owner")]:
        card.control(setter, blocked=["atm"])
        assert card.tell("request", 100, channel="atm")["role"] == role
        decline = holder.items("/v1/card-authorizations")[0]["decline"]
        assert (decline["rule"], decline["setBy"]["username"]) == ("atm", username(setter))
        assert setter.user["name"] in decline["explanation"]

    assert [layer["role"] for layer in holder.get(card.path)["layers"]] == ["owner", "groupAdmin", "holder"]


# A control, and a payment that it stops.
BARS = [
    (FROZEN, {}),
    ({"blocked": ["atm"]}, {"channel": "atm"}),
    ({"blockedCategories": ["gambling"]}, {"mcc": "7995"}),
    ({"allowedCountries": ["DE"]}, {"country": "FR"}),
    ({"maximumPayment": money(99)}, {}),
    ({"limits": [limit("month", 99)]}, {}),
    ({"limits": [limit("week", count=0)]}, {}),
]
LIFTS = [
    {},
    {"isFrozen": False, "blocked": [], "allowedCategories": ["0000-9999"], "allowedCountries": ["DE", "FR"]},
    {"maximumPayment": money(9000), "limits": [limit(period, 90_000, 999) for period in ["week", "month"]]},
]


@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_a_lower_role_does_gets_a_payment_past_a_higher_ones_control(club, seed):
    chance, admin, holder = random.Random(seed), club.admit(), club.admit()
    # The holder is the admin of another group.
    group, other_group = club.group(admin), club.group(holder)
    card = club.card(holder, group)

    def layer(scope: str, controls: dict, role: str | None = None) -> tuple[str, str, dict]:
        if scope == "card":
            return "PUT", f"{card.path}/controls", {"role": role, "controls": controls}
        named = {"group": group, "other group": other_group}.get(scope)
        return "PUT", f"{club.path}/controls", {"group": named, "role": role, "controls": controls}

    def attempt(who: Client) -> tuple[str, str, dict]:
        scope = chance.choice(["card", "card", "group", "other group", "organisation"])
        lift = layer(scope, chance.choice(LIFTS), chance.choice([None, "owner", "groupAdmin", "holder"]))
        others = [
            ("PUT", f"{card.path}/controls", chance.choice(LIFTS) | {"lift": ["isFrozen", "blocked", "limits"]}),
            ("PUT", f"{card.path}/assignment", {"holder": username(who), "group": chance.choice([None, other_group])}),
            ("PUT", f"{card.path}/state", {"isActive": chance.random() < 0.5}),
            ("PUT", f"/v1/groups/{group}", {"name": "Mine", "admin": username(who)}),
            ("DELETE", f"/v1/groups/{group}", {}),
            ("DELETE", club.place_of(club.owner if who is admin else admin), {}),
            ("PUT", club.place_of(who), {"isOwner": True}),
            ("POST", "/v1/cards", {"label": "Twin", "funding": {"kind": "linked"}, "token": card.token}),
            ("POST", "/v1/sandbox/card-authorizations", {"id": new_name(), "card": card.id, "amount": money(100)}),
        ]
        return lift if chance.random() < 0.6 else chance.choice(others)

    places = [(club.owner, "organisation"), (club.owner, "group"), (club.owner, "card"), (admin, "group")]
    for setter, scope in [*places, (admin, "card")]:
        controls, payment = chance.choice(BARS)
        assert status(setter, *layer(scope, controls)) == 200
        for _ in range(15):
            who = holder if setter is admin else chance.choice([admin, holder])
            assert status(who, *(request := attempt(who))) < 500
            decision = card.tell("request", 100, **payment)
            assert decision.get("role") == ("groupAdmin" if setter is admin else "owner"), (scope, controls, request)
        assert status(setter, *layer(scope, {})) == 200
        assert card.pay(**payment) == "approved"
