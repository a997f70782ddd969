"""Alerts reach exactly those who asked and a card's holder, for as long as they have the role."""

import pytest

from support.cards import Card, limit, send_message, username
from support.client import Client, money


def alerts_of(member: Client) -> list[tuple[str, int]]:
    """Oldest first."""
    notices = reversed(member.items("/v1/notifications"))
    return [(each["kind"], each["amount"]["minor"]) for each in notices if each["kind"].startswith("card")]


def paid(*amounts: int) -> list[tuple[str, int]]:
    return [("cardPayment", minor) for minor in amounts]


def watch(member: Client, **scope) -> None:
    member.put("/v1/card-alerts", alerts={"everyPayment": True}, **scope)


@pytest.mark.parametrize(
    ("alerts", "expected"),
    [
        ({}, []),
        ({"everyPayment": True}, paid(10, 20, 30, 369, 370, 1, 50)),
        ({"kinds": ["atm", "abroad"]}, paid(10, 30)),
        ({"kinds": ["online"]}, paid(20)),
        ({"above": money(369)}, paid(370)),
        ({"nearLimit": True}, [("cardNearLimit", 1)]),
        ({"declines": True}, [("cardDeclined", 151)]),
    ],
)
def test_each_kind_of_alert_picks_its_payments(server, alerts, expected):
    holder = server.sign_up()
    card = Card(holder, "linked")
    card.control(limits=[limit("month", 1000)])
    holder.put("/v1/card-alerts", card=card.id, alerts=alerts)

    card.pay(10, channel="atm")
    card.pay(20, channel="online")
    card.pay(30, country="FR")
    for minor in (369, 370, 1, 50, 151):
        card.pay(minor)

    assert (alerts_of(holder), len(card.payments())) == (expected, 8)


def test_each_role_hears_once_of_its_own_cards_until_it_loses_the_role(club):
    picky, heir = club.admit(as_owner=True), club.admit(as_owner=True)
    admin, holder = club.admit(), club.admit()
    juniors, seniors = club.group(admin), club.group()
    first, second, personal = club.card(holder, juniors), club.card(holder, seniors), Card(holder, "linked")
    for scope in [{"organisation": club.id}, {"group": juniors}, {"card": first.id}]:
        watch(club.owner, **scope)
    watch(picky, group=seniors)
    watch(admin, group=juniors)
    watch(holder, card=first.id)

    repeated = first.message("request", 1, "shoes")
    send_message(club.server, repeated)
    send_message(club.server, repeated)
    first.tell("capture", 1, "shoes")
    second.pay(2)
    personal.pay(3)
    second.tell("capture", 4)
    club.owner.put(club.place_of(picky), isOwner=False)
    club.owner.put(f"/v1/groups/{juniors}", name="Juniors")
    club.owner.put(f"{first.path}/assignment", holder=username(heir), group=juniors)
    first.pay(5)
    second.pay(6)

    heard = [alerts_of(member) for member in (club.owner, picky, heir, admin, holder)]
    # A holder who has chosen nothing hears of each payment on their card.
    assert heard == [paid(1, 2, 4, 5, 6), paid(2, 4), paid(5), paid(1), paid(1, 2, 3, 4, 6)]


def test_a_holder_hears_of_every_payment_and_decline_until_they_choose_otherwise(club):
    holder = club.admit()
    card = club.card(holder)
    card.control(maximumPayment=money(500))

    card.pay(500)
    card.pay(501)
    holder.put("/v1/card-alerts", card=card.id, alerts={})
    card.pay(499)
    card.pay(502)

    assert (alerts_of(holder), alerts_of(club.owner)) == ([("cardPayment", 500), ("cardDeclined", 501)], [])


def test_an_alert_of_a_decline_gives_its_reason(server):
    holder = server.sign_up()
    card = Card(holder, "linked")
    card.control(maximumPayment=money(500))
    holder.put("/v1/card-alerts", card=card.id, alerts={"declines": True})

    card.pay(501)

    [notice], [payment] = holder.items("/v1/notifications"), card.payments()
    assert payment["decline"]["explanation"] in notice["text"]
    assert notice["path"] == f"/card-payments/{payment['id']}"


def test_each_owner_hears_of_a_gift_to_the_organisations_campaign(club, member):
    second_owner, plain_member = club.admit(as_owner=True), club.admit()

    member.give(club.owner.start_campaign(organisation=club.id), 500, "wallet")

    def gifts_told(reader):
        return [each["amount"] for each in reader.items("/v1/notifications") if each["kind"] == "giftReceived"]

    assert list(map(gifts_told, [club.owner, second_owner, plain_member])) == [[money(500)], [money(500)], []]
