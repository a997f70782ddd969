"""Two reports of the same days, which a bank has renumbered or redated in between. Either may be booked first."""

from collections import Counter
from dataclasses import dataclass

import pytest

from api.statements.reports import Entry, camt, december, numbered, ofx, qif, table
from api.statements.treasurer import Treasurer, case, verdicts

FEE, LATE_FEE = Entry(2, -100, "Bank", "Fee"), Entry(22, -200, "Bank", "Postage")
ADA, BEN, CLEO = Entry(15, 2500, "Ada Voss"), Entry(15, 4000, "Ben Korte"), Entry(15, 1000, "Cleo Marsh")
NEXT_DAY, LATE_BEN = ADA.but(day=16), BEN.but(day=18)


@dataclass(frozen=True)
class Pair:
    first: str | bytes
    second: str | bytes
    gifts: list[int]
    others: list[int]
    # Whether the two files leave room for doubt, which an operator then settles.
    may_ask: bool = False
    # Of the gift of 25.00, where one report is the more trusted.
    day: str | None = None


def cases(first: str, second: str, *truth, **more) -> Pair:
    return Pair(case(first), case(second), *truth, **more)


PAIRS = {
    "ids shift": cases("ids-shift-1.xml", "ids-shift-2.xml", [1000, 2500, 4000], [], may_ask=True),
    "ids shift in OFX": Pair(ofx(ADA, BEN), ofx(CLEO, ADA, BEN), [1000, 2500, 4000], []),
    "quiet weekend": Pair(camt(54, ADA.but(day=12)), ofx(FEE, ADA, LATE_FEE), [2500], [-100, -200], day="2025-12-15"),
    "quiet day and QIF": Pair(camt(52, ADA), qif(FEE, NEXT_DAY, LATE_FEE), [2500], [-100, -200]),
    "date moves beside balances": Pair(
        table(FEE, ADA, opening=0),
        table(FEE, NEXT_DAY, LATE_BEN, opening=0, newest_first=True),
        [2500, 4000],
        [-100],
        day="2025-12-16",
    ),
    "date moves into the new year": Pair(
        table(FEE, ADA.but(day=31)),
        camt(53, FEE, ADA.but(day=33), opening=0, days=(1, 40)),
        [2500],
        [-100],
        day="2026-01-02",
    ),
    "UTC": cases("utc-1.xml", "utc-2.csv", [2500], [-100], day="2026-12-01"),
    "ids change with each download of a report": Pair(
        camt(52, *numbered("A", ADA)), camt(52, *numbered("B", ADA)), [2500], [], may_ask=True
    ),
}


def settle_doubts(treasurer: Treasurer, truth: list[int]) -> None:
    for line in treasurer.doubts():
        missing = Counter(truth) - Counter(each["amount"]["minor"] for each in treasurer.lines())
        treasurer.decide(line, is_duplicate=line["amount"]["minor"] not in missing)


@pytest.mark.parametrize("order", [1, -1], ids=["in order", "reversed"])
@pytest.mark.parametrize("pair", PAIRS.values(), ids=PAIRS)
def test_each_payment_is_booked_once(treasurer, pair, order):
    truth = pair.gifts + pair.others
    for content in (pair.first, pair.second)[::order]:
        statement = treasurer.upload(content)
        # The later of two tables, booked first, has nothing to show whose account it is of.
        assert all(order < 0 and "names no account" in question for question in statement["questions"]), statement
        treasurer.confirm(statement, anyway=True)
        assert treasurer.raised <= sum(pair.gifts)
    if pair.may_ask:
        settle_doubts(treasurer, truth)

    booked = treasurer.lines()
    assert (sorted(line["amount"]["minor"] for line in booked), treasurer.doubts()) == (sorted(truth), [])
    assert (treasurer.raised, treasurer.bank) == (sum(pair.gifts), sum(truth))
    if pair.day:
        [entry] = [line["day"] for line in booked if line["amount"]["minor"] == 2500]
        assert entry == pair.day


def test_a_line_that_a_covered_day_lacks_waits_outside_the_books_for_a_decision(treasurer):
    treasurer.book(table(FEE, ADA, LATE_FEE))

    assert verdicts(treasurer.book(camt(54, BEN))) == {"doubtful": 1}
    treasurer.book(camt(54, BEN).replace("<MsgId>", "<MsgId>2"))

    assert treasurer.raised == 2500
    for number, line in enumerate(treasurer.doubts()):
        treasurer.decide(line, is_duplicate=number > 0)
    assert treasurer.raised == 6500


def test_the_coverage_names_proven_days_covered_days_and_gaps(treasurer):
    treasurer.book(camt(53, FEE, opening=0, days=(1, 10)))
    treasurer.book(table(ADA, LATE_FEE))

    coverage = treasurer.operator.get("/v1/office/bank-coverage")

    def state_on(day: int) -> str:
        [state] = [
            each["state"] for each in coverage["stretches"] if each["from"] <= f"{december(day)}" <= each["through"]
        ]
        return state

    assert [state_on(day) for day in (1, 10, 11, 14, 15, 21, 23)] == [
        *["proven"] * 2,
        *["gap"] * 2,
        *["covered"] * 2,
        "gap",
    ]
    latest = coverage["latest"]
    assert (latest["day"], latest["bank"]["minor"], latest["books"]["minor"]) == ("2025-12-10", -100, -100)
