"""A card payment's receipt and category."""

from collections.abc import Iterator

import pytest

from api.claims.team import DAY_SECONDS, opens, upload
from api.club.club import REPORT, Club, period
from support.camt import Line
from support.cards import ISSUER_OPTIONS, Card, username
from support.client import Client, refusal


def newest(card: Card) -> str:
    return f"/v1/card-payments/{card.payments()[0]['id']}"


def missing(member: Client, **scope) -> list[int]:
    return [payment["amount"]["minor"] for payment in member.items("/v1/missing-receipts", **scope)]


def test_only_money_that_an_organisation_spent_lacks_a_receipt(team):
    card, personal = team.card(team.coach), Card(team.coach, "linked")
    personal.pay(1)
    assert card.pay(team.FUNDS + 1) == "insufficientFunds"
    card.pay(2, "released")
    card.tell("reversal", None, "released")
    for minor, refunded in ((30, 30), (40, 10)):
        card.tell("capture", minor, f"sale-{minor}")
        card.tell("refund", refunded, f"sale-{minor}")
    card.pay(5)
    team.card().pay(6)

    assert (missing(team.coach), missing(team.owner, organisation=team.id)) == ([5, 40], [6, 5, 40])
    assert missing(team.admit(), organisation=team.id) == []


def test_a_receipt_is_added_deleted_and_called_lost(team):
    card, receipt = team.card(team.coach), upload(team.coach)
    card.pay(700)
    path = newest(card)
    assert team.coach.items("/v1/notifications")[0]["path"] == path.removeprefix("/v1")

    assert team.coach.post(f"{path}/receipts", receipt=receipt)["receipts"] == [receipt]
    refusal(team.coach.send("PUT", path, json={"isReceiptLost": True}), 409, "wrong_state")
    assert missing(team.coach) == []
    assert team.coach.delete(f"{path}/receipts/{receipt}")["payment"]["receipt"] == "missing"
    assert (missing(team.coach), opens(team.coach, receipt)) == ([700], False)
    assert team.coach.send("PUT", path, json={"isReceiptLost": True}).json()["field"] == "note"
    team.coach.put(path, note="Oranges", isReceiptLost=True)
    card.tell("capture", 700)

    seen = team.owner.get(path)["payment"]
    assert (seen["receipt"], seen["note"]) == ("lost", "Oranges")
    assert missing(team.owner, organisation=team.id, isLost=True) == [700]


def test_after_a_day_only_an_owner_deletes_a_receipt(team):
    card, receipt = team.card(team.coach), upload(team.coach)
    card.pay()
    path = f"{newest(card)}/receipts"
    team.coach.post(path, receipt=receipt)

    team.owner.advance_clock(DAY_SECONDS + 1)

    refusal(team.coach.send("DELETE", f"{path}/{receipt}"), 403, "forbidden")
    assert team.owner.delete(f"{path}/{receipt}")["receipts"] == []


def test_a_note_is_checked_and_only_the_clubs_money_has_categories(team):
    card, kit = team.card(team.coach), Club(team.server).category("Kit", "spending")
    card.pay()

    for fields in ({"note": "x" * 501}, {"note": "4242 4242 4242 4242"}, {"category": kit["id"]}):
        assert team.coach.send("PUT", newest(card), json=fields).json()["field"] in fields
    refusal(team.admit().send("PUT", newest(card), json={"note": "Mine"}), 404, "not_found")


@pytest.mark.parametrize("remedy", ["added", "lost"])
def test_an_overdue_receipt_declines_its_card_until_it_is_accounted_for(team, remedy):
    card, other = team.card(team.coach), team.card()
    team.owner.put(f"{team.path}/controls", controls={"receiptDueDays": 3})
    card.pay(700, "fuel")
    card.tell("capture", 700, "fuel")
    path = newest(card)
    team.owner.advance_clock(3 * DAY_SECONDS - 60)
    assert card.pay() == "approved"

    team.owner.advance_clock(60)
    card.control(team.coach, receiptDueDays=30)

    assert (card.pay(), other.pay()) == ("receiptOverdue", "approved")
    assert path.endswith(card.read()["overdueReceipt"])
    if remedy == "added":
        team.coach.post(f"{path}/receipts", receipt=upload(team.coach))
    else:
        team.coach.put(path, note="Fuel", isReceiptLost=True)
    assert (card.pay(), card.read().get("overdueReceipt")) == ("approved", None)


class Books(Club):
    """The club, with money, two categories and a card."""

    def __init__(self, server):
        super().__init__(server)
        self.file(self.category("Grants"), Line(50_000, "Grant"))
        self.kit, self.travel = (self.category(name, "spending")["id"] for name in ("Kit", "Journeys"))
        self.coach = server.sign_up()
        self.operator.post("/v1/organisations/club/members", username=username(self.coach))
        self.coach.post("/v1/organisations/club/acceptance")
        self.card = Card(self.operator, organisation="club", holder=username(self.coach))

    def spending(self) -> dict[str, int]:
        lines = self.operator.get(REPORT, **self.this_year())["spending"]
        return {line["category"]: line["amount"]["minor"] for line in lines}


@pytest.fixture
def books(start_server, database) -> Iterator[Books]:
    books = Books(start_server(*ISSUER_OPTIONS, database=database))
    yield books
    books.server.verify_books()


def test_a_payment_that_is_filed_before_its_capture_is_reported_there(books):
    books.card.pay(2000, "oars")
    books.coach.put(newest(books.card), category=books.kit)
    assert books.spending() == {}

    books.card.tell("capture", 1800, "oars")

    assert books.spending() == {books.kit: 1800}


def test_a_payment_is_filed_after_its_captures_refiled_and_refunded(books):
    card = books.card
    card.pay(2000, "oars")
    card.tell("capture", 1200, "oars", isFinal=False)
    books.operator.advance_clock(2 * DAY_SECONDS)
    card.tell("capture", 800, "oars")
    card.tell("refund", 100, "oars")
    path = newest(card)
    assert list(books.spending().values()) == [1900]

    books.coach.put(path, category=books.kit)
    assert books.spending() == {books.kit: 1900}
    card.tell("refund", 400, "oars")
    assert books.spending() == {books.kit: 1500}
    books.operator.put(path, category=books.travel)
    assert books.spending() == {books.travel: 1500}
    books.server.verify_books()
    card.tell("refund", 1500, "oars")

    assert books.spending() == {}
    assert books.operator.get("/v1/office/books")["ownMoney"]["minor"] == 50_000


def test_a_payment_that_overdrew_the_club_can_be_filed_too(books):
    books.card.tell("capture", 60_000, "boat")

    books.coach.put(newest(books.card), category=books.kit)

    assert books.spending() == {books.kit: 60_000}


def test_a_payment_is_filed_only_under_spending(books):
    books.card.pay()

    for category in (books.category("Grants")["id"], "0" * 26):
        assert books.coach.send("PUT", newest(books.card), json={"category": category}).json()["field"] == "category"


def test_a_payment_of_a_closed_year_keeps_its_category_and_its_receipt(books):
    day, receipt = books.today(), upload(books.coach)
    books.card.tell("capture", 700, "oars")
    path = newest(books.card)
    books.coach.put(path, category=books.kit)
    books.coach.post(f"{path}/receipts", receipt=receipt)
    books.operator.advance_clock(2 * DAY_SECONDS)

    books.operator.post("/v1/office/books/closed-years", **period(day, day))

    refusal(books.coach.send("PUT", path, json={"category": books.travel}), 409, "wrong_state")
    refusal(books.coach.send("DELETE", f"{path}/receipts/{receipt}"), 409, "wrong_state")
    assert books.coach.put(path, note="Oars", category=books.kit)["receipts"] == [receipt]
