"""Filters, CSV, statistics and the dry run."""

import csv
import io
from datetime import date, timedelta

import pytest

from support.cards import Club, limit, move_clock, now
from support.client import money

PAYMENTS = "/v1/card-authorizations"


class History(Club):
    """A payment long ago, two on a Monday, and the rest on the Tuesday."""

    def __init__(self, server):
        super().__init__(server, timeZone="UTC")
        self.juniors = self.group()
        self.first, self.second = self.card(group=self.juniors), self.card(label="+Kit")
        self.first.tell("capture", 7)
        later = now(self.owner).replace(hour=12) + timedelta(days=100)
        move_clock(self.owner, monday := later - timedelta(days=later.weekday()))
        self.monday: date = monday.date()
        self.tuesday = self.monday + timedelta(days=1)
        self.first.pay(1000, "food", name="=1+1")
        self.first.tell("capture", 1100, "food", name="=1+1")
        self.first.tell("refund", 50, "food", name="=1+1")
        self.second.pay(200, channel="atm", mcc="6011")
        self.owner.advance_clock(86_400)
        self.first.pay(300, channel="online", mcc="1234")
        self.first.pay(40, "undone")
        self.first.tell("reversal", None, "undone")
        self.second.pay(self.FUNDS)
        self.second.tell("refund", 5)


@pytest.fixture(scope="module")
def club(server_on_each_database) -> History:
    return History(server_on_each_database)


def test_filters_choose_the_same_payments_in_the_list_and_the_file(club):
    for filters, amounts in [
        ({}, [5, club.FUNDS, 40, 300, 200, 1100, 7]),
        ({"group": club.juniors}, [40, 300, 1100, 7]),
        ({"card": club.second.id}, [5, club.FUNDS, 200]),
        ({"from": club.monday, "through": club.monday}, [200, 1100]),
        ({"from": club.tuesday, "state": "pending"}, [300]),
        ({"state": "settled"}, [1100, 7]),
        ({"state": "declined"}, [club.FUNDS]),
        ({"state": "released"}, [40]),
        ({"state": "refund"}, [5]),
        ({"channel": "atm"}, [200]),
    ]:
        listed = club.owner.items(PAYMENTS, organisation=club.id, **filters)
        assert [payment["amount"]["minor"] for payment in listed] == amounts, filters
        assert [row["amount"] for row in exported(club, **filters)] == [f"{each / 100:.2f}" for each in amounts[::-1]]


def exported(club: History, **filters) -> list[dict]:
    response = club.owner.send("GET", f"{PAYMENTS}/export", params={"organisation": club.id} | filters)
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_text_that_looks_like_a_formula_stays_text(club):
    food, cash = exported(club, **{"from": club.monday, "through": club.monday})

    assert (food["merchant"], cash["card"]) == ("'=1+1", "'+Kit")
    assert (food["held"], food["captured"], food["refunded"]) == ("0.00", "11.00", "0.50")


def test_the_file_ends_with_the_receipt_the_note_and_the_category(club):
    food, _ = exported(club, **{"from": club.monday, "through": club.monday})

    assert list(food.items())[-3:] == [("receipt", "missing"), ("note", ""), ("filedUnder", "")]


def test_statistics_sum_what_is_held_and_captured(club):
    statistics = club.owner.get(f"{PAYMENTS}/statistics", organisation=club.id)

    assert statistics["total"] == money(1600)
    days = [(each["day"], each["amount"]["minor"]) for each in statistics["days"]]
    assert days == [(str(club.monday), 1300), (str(club.tuesday), 300)]
    categories = [(each.get("category"), each["amount"]["minor"]) for each in statistics["categories"]]
    assert categories == [("groceries", 1100), (None, 300), ("cash", 200)]


def test_a_dry_run_replays_90_days_for_each_card_and_changes_nothing(club):
    before = club.first.read(), club.first.payments()

    for controls, declined in [
        ({"isFrozen": True}, [300, 200, 1100]),
        ({"blocked": ["atm"]}, [200]),
        ({"days": ["monday"]}, [300]),
        ({"limits": [limit("day", 1100)]}, []),
        ({"limits": [limit("week", 1399)]}, [300]),
        ({"limits": [limit("week", 1099)]}, [1100]),
    ]:
        trial = club.owner.post("/v1/card-controls/trial", organisation=club.id, controls=controls)
        assert (trial["payments"], trial["declined"]) == (3, len(declined)), controls
        assert [example["amount"]["minor"] for example in trial["examples"]] == declined
        assert trial["declinedAmount"] == money(sum(declined))

    assert (club.first.read(), club.first.payments()) == before
