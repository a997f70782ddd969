"""A control that is given on its own changes only itself, through REST and through the envelope."""

from collections.abc import Callable

import pytest

from sdk.envelope import App
from support.cards import Card

BEFORE = {"isFrozen": True, "blocked": ["atm"], "limits": [{"period": "day", "count": 3}]}


@pytest.fixture(scope="module")
def app(server) -> App:
    return App.of(server.sign_up())


@pytest.fixture
def card(app) -> Card:
    card = Card(app.member, "linked")
    card.control(controls=BEFORE)
    return card


@pytest.fixture(params=["REST", "envelope"])
def change(request, app, card) -> Callable[[dict], str | None]:
    """Sends these fields, and returns the code of a refusal."""

    def by_rest(fields: dict) -> str | None:
        response = app.member.send("PUT", f"{card.path}/controls", json=fields)
        return None if response.status_code == 200 else response.json()["code"]

    def by_envelope(fields: dict) -> str | None:
        code = app.call("control", "setCardControls", {"id": card.id} | fields).get("err")
        return code and code.lower()

    return by_rest if request.param == "REST" else by_envelope


def controls_of(card: Card) -> dict:
    layers = card.read()["layers"]
    return layers[0]["controls"] if layers else {}


def test_one_control_leaves_the_freeze_and_the_limits(card, change):
    assert change({"blocked": ["online"]}) is None

    assert controls_of(card) == BEFORE | {"blocked": ["online"]}
    assert card.pay() == "frozen"


def test_no_field_changes_nothing(card, change):
    assert change({}) is None

    assert controls_of(card) == BEFORE


@pytest.mark.parametrize("removal", [{"limits": None}, {"limits": []}, {"lift": ["limits"]}])
def test_a_control_is_removed_alone(card, change, removal):
    assert change(removal) is None

    assert controls_of(card) == {"isFrozen": True, "blocked": ["atm"]}


def test_whole_controls_replace_the_layer(card, change):
    assert change({"controls": {"blocked": ["online"]}}) is None
    assert controls_of(card) == {"blocked": ["online"]}

    assert change({"controls": {}}) is None
    assert controls_of(card) == {}


@pytest.mark.parametrize(
    "fields",
    [
        {"blockd": ["online"]},
        {"controls": {"blockd": ["online"]}},
        {"lift": ["blockd"]},
        {"controls": {}, "blocked": ["online"]},
    ],
)
def test_a_misspelt_or_mixed_change_is_refused_and_wipes_nothing(card, change, fields):
    assert change(fields) == "invalid_input"

    assert controls_of(card) == BEFORE
