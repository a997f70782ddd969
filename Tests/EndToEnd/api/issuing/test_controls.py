"""Controls as members and issuers spell them, and what a card remembers between payments."""

from datetime import timedelta

import pytest

from support.cards import SHOP, Card, limit, now
from support.client import money, refusal


def channels(*names: str | None) -> list[dict]:
    return [{"channel": name} for name in names]


def codes(*mccs: str | None) -> list[dict]:
    return [{"mcc": mcc} for mcc in mccs]


def countries(*names: str | None) -> list[dict]:
    return [{"country": name} for name in names]


@pytest.mark.parametrize(
    ("rule", "controls", "passing", "stopped"),
    [
        ("online", {"blocked": ["online"]}, channels("inStore", "atm"), channels("online", "recurring", None)),
        ("abroad", {"blocked": ["abroad"]}, countries("DE", "de"), countries("AT", None, "Germany")),
        ("category", {"blockedCategories": ["gambling", "0742"]}, codes("7994", "7996"), codes("7995", "742", None)),
        ("country", {"allowedCountries": ["cz", "AT"]}, countries("CZ", "AT"), countries("DE", None)),
        ("country", {"blockedCountries": ["CZ"]}, countries("DE"), countries("CZ", "cz", None)),
        ("amountLimit", {"limits": [limit("day", 0)]}, [{"minor": 0}], [{"minor": 1}]),
        ("currency", {}, [{"merchantAmount": money(2500, "CZK")}], [{"amount": money(100, "USD")}]),
    ],
)
def test_a_control_stops_exactly_what_it_names(member, rule, controls, passing, stopped):
    card = Card(member)
    card.control(**controls)

    assert [card.pay(**payment) for payment in passing + stopped] == ["approved"] * len(passing) + [rule] * len(stopped)


def test_an_increment_adds_to_its_payments_amount_but_not_to_the_count(member):
    card = Card(member)
    card.control(maximumPayment=money(500), limits=[limit("month", count=1)])

    assert [card.pay(minor, "hotel") for minor in (300, 200, 1)] == ["approved", "approved", "maximumPayment"]
    [payment] = card.payments()
    assert (payment["state"], payment["held"]) == ("pending", money(500))


@pytest.mark.parametrize(
    "controls",
    [
        {"hours": {"from": "08:00", "until": "08:00"}},
        {"hours": {"from": "08:00", "until": "25:00"}},
        {"limits": [limit("day", -1)]},
        {"limits": [limit("day", count=-1)]},
        {"limits": [limit("day", 1), limit("day", 2)]},
        {"maximumPayment": money(1, "USD")},
        {"blockedCountries": ["DEU"]},
        {"blockedCategories": ["3299-3000"]},
    ],
)
def test_a_control_that_makes_no_sense_is_refused(member, controls):
    card = Card(member)

    assert member.send("PUT", f"{card.path}/controls", json=controls).status_code in {400, 422}
    assert card.read()["layers"] == []


def test_a_single_field_changes_only_itself_and_controls_replaces_all(member):
    card = Card(member)
    card.control(isFrozen=True, maximumPayment=money(500))

    def controls_after(**fields) -> dict:
        [layer] = card.control(**fields)["layers"]
        return layer["controls"]

    assert controls_after(blocked=["atm"]) == {"isFrozen": True, "blocked": ["atm"], "maximumPayment": money(500)}
    assert controls_after(isFrozen=False, maximumPayment=None) == {"blocked": ["atm"]}
    assert member.send("PUT", f"{card.path}/controls", json={"blokced": []}).status_code in {400, 422}
    assert controls_after() == {"blocked": ["atm"]}
    assert controls_after(controls={"days": ["monday"]}) == {"days": ["monday"]}


def test_an_inactive_or_removed_card_pays_nothing_but_still_takes_its_captures(member):
    card, before = Card(member), member.balance()
    card.pay(300, "hotel")

    member.put(f"{card.path}/state", isActive=False)
    assert card.pay() == "inactive"
    member.put(f"{card.path}/state", isActive=True)
    assert card.pay(0) == "approved"
    member.delete(card.path)
    assert card.pay() == "inactive"

    refusal(member.send("PUT", f"{card.path}/state", json={"isActive": True}), 409, "wrong_state")
    card.tell("capture", 250, "hotel")
    assert member.balance() == before - 250


def test_a_token_registered_again_leaves_old_payments_with_the_old_card(server, member):
    old, newcomer = Card(member), server.sign_up()
    old.pay(300, "hotel")
    again = {"label": "Kit", "funding": {"kind": "wallet"}, "token": old.token}
    refusal(newcomer.send("POST", "/v1/cards", json=again), 409, "already_taken")
    member.delete(old.path)
    newcomer.post("/v1/cards", **again)

    old.tell("capture", 300, "hotel")

    assert (newcomer.balance(), old.pay()) == (0, "insufficientFunds")


def virtual_card(member, use: str) -> Card:
    expiry = now(member) + timedelta(days=2)
    return Card(member, virtual={"cap": money(1000), "expiresAt": expiry.isoformat(), "use": use})


def test_a_virtual_cards_cap_holds_over_its_whole_life_until_it_expires(member):
    card = virtual_card(member, "many")
    assert card.pay(600) == "approved"
    member.advance_clock(86_400)

    assert [card.pay(401), card.pay(400, "shoes"), card.pay(1)] == ["cap", "approved", "cap"]
    card.tell("reversal", 100, "shoes")
    assert card.read()["meters"][0]["amountLeft"] == money(100)
    member.advance_clock(86_400)
    assert card.pay(1) == "expired"


def test_a_card_for_one_use_survives_a_check_and_a_decline_but_not_a_refund(member):
    card = virtual_card(member, "once")

    assert [card.pay(0), card.pay(1001), card.pay(100, "shoes")] == ["approved", "cap", "approved"]
    assert [card.pay(100, "shoes"), card.pay()] == ["approved", "usedOnce"]
    card.tell("capture", 200, "shoes")
    card.tell("refund", 200, "shoes")
    assert card.pay() == "usedOnce"


def test_a_card_for_one_merchant_keeps_to_the_first_that_it_paid(member):
    card, other = virtual_card(member, "oneMerchant"), SHOP | {"id": "shop-2"}

    assert [card.pay(1001, merchant=other), card.pay(), card.pay()] == ["cap", "approved", "approved"]
    assert [card.pay(merchant=other), card.pay(merchant=None)] == ["otherMerchant"] * 2
