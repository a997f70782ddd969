"""Two reports of the same days, which a bank has renumbered or redated in between. Either may be booked first."""

from collections import Counter
from dataclasses import dataclass

import pytest

from api.statements.previewer import lines
from api.statements.reports import Entry, camt, december, mt940, mt942, numbered, ofx, qif, table
from api.statements.treasurer import REFERENCE, Treasurer, case, verdicts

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


def at_time(time: str) -> str:
    return camt(54, ADA).replace(f"<BookgDt><Dt>{december(15)}</Dt>", f"<BookgDt><DtTm>{time}</DtTm>")


def with_pending(balance: str) -> str:
    rows = ["2025-12-02,Bank,Fee,-1.00,-1.00", "2025-12-13,Ben Korte,Dues,40.00,39.00"]
    return lines("Date,Name,Text,Amount,Balance", *rows, f"2025-12-15,Ada Voss,{REFERENCE},25.00,{balance}")


def with_status(*rows: str) -> str:
    return lines("Date,Name,Text,Amount,Status,Balance", "2025-12-02,Bank,Fee,-1.00,Booked,-1.00", *rows)


DUES = Entry(13, 4000, "Ben Korte", "Dues")
PAIRS = {
    "ids shift": cases("ids-shift-1.xml", "ids-shift-2.xml", [1000, 2500, 4000], [], may_ask=True),
    "ids shift in OFX": Pair(ofx(ADA, BEN), ofx(CLEO, ADA, BEN), [1000, 2500, 4000], []),
    "ids shift in a table": Pair(
        table(*numbered("T", FEE, ADA, BEN)),
        table(*numbered("T", FEE, CLEO, ADA, BEN)),
        [1000, 2500, 4000],
        [-100],
        may_ask=True,
    ),
    "ids shift among equal amounts": Pair(
        camt(52, *numbered("N", ADA)),
        camt(52, *numbered("N", BEN.but(minor=2500), ADA)),
        [2500, 2500],
        [],
        may_ask=True,
    ),
    "ids start anew each day": Pair(
        camt(53, *numbered("", ADA), opening=0), camt(53, *numbered("", NEXT_DAY), opening=2500), [2500, 2500], []
    ),
    "ids change with each download of a table": Pair(
        table(*numbered("A", FEE, ADA)), table(*numbered("B", FEE, ADA, LATE_BEN)), [2500, 4000], [-100]
    ),
    "ids change with each download of a statement": Pair(
        camt(53, *numbered("A", ADA), opening=0), camt(53, *numbered("B", ADA), opening=0), [2500], []
    ),
    "ids change with each download of a report": Pair(
        camt(52, *numbered("A", ADA)), camt(52, *numbered("B", ADA)), [2500], [], may_ask=True
    ),
    "quiet day and a statement": cases("quiet-day-1.xml", "quiet-day-2.xml", [2500], [-100], day="2026-12-15"),
    "quiet day and a table": cases("quiet-day-1.xml", "quiet-day-2.csv", [2500], [-100, -100], day="2026-12-15"),
    "quiet weekend": Pair(camt(54, ADA.but(day=12)), ofx(FEE, ADA, LATE_FEE), [2500], [-100, -200], day="2025-12-15"),
    "quiet day and QIF": Pair(camt(52, ADA), qif(FEE, NEXT_DAY, LATE_FEE), [2500], [-100, -200]),
    "MT940 books a line of the MT942 a day later": Pair(
        mt942(ADA), mt940(NEXT_DAY, days=(15, 16)), [2500], [], day="2025-12-16"
    ),
    "MT940 of the next day alone books a line of the MT942": Pair(
        mt942(ADA), mt940(NEXT_DAY), [2500], [], may_ask=True
    ),
    "date moves": cases("date-moves-1.csv", "date-moves-2.csv", [2500, 4000], [-100]),
    "date moves back": Pair(table(FEE, NEXT_DAY), table(FEE, ADA, LATE_BEN), [2500, 4000], [-100]),
    "date moves beside balances": Pair(
        table(FEE, ADA, opening=0),
        table(FEE, NEXT_DAY, LATE_BEN, opening=0, newest_first=True),
        [2500, 4000],
        [-100],
        day="2025-12-16",
    ),
    "date and text move": Pair(
        table(FEE, ADA),
        table(FEE, NEXT_DAY.but(name="VOSS ADA", text=f"SEPA CREDIT {REFERENCE}"), LATE_BEN),
        [2500, 4000],
        [-100],
        may_ask=True,
    ),
    "date moves into the new year": Pair(
        table(FEE, ADA.but(day=31)),
        camt(53, FEE, ADA.but(day=33), opening=0, days=(1, 40)),
        [2500],
        [-100],
        day="2026-01-02",
    ),
    "pending": cases("pending-1.csv", "pending-2.csv", [2500], [1000, -100]),
    **{
        f"pending with {mark!r} for a balance": Pair(
            with_pending(mark), table(FEE, DUES, NEXT_DAY, opening=0), [2500], [-100, 4000], day="2025-12-16"
        )
        for mark in ("", "Pending")
    },
    "pending hold that moved the balance": Pair(
        with_status(
            "2025-12-14,Paint Shop,Nails,-3.00,Pending,-4.00", f"2025-12-15,Ada Voss,{REFERENCE},25.00,Booked,21.00"
        ),
        with_status(
            f"2025-12-15,Ada Voss,{REFERENCE},25.00,Booked,24.00", "2025-12-16,Paint Shop,Nails,-3.00,Booked,21.00"
        ),
        [2500],
        [-100, -300],
    ),
    "UTC": cases("utc-1.xml", "utc-2.csv", [2500], [-100], day="2026-12-01"),
    **{
        f"time given as {time}": Pair(at_time(time), table(ADA, LATE_FEE), [2500], [-200], day="2025-12-15")
        for time in ("2025-12-14T23:30:00.000+00:00", "2025-12-15T23:30:00")
    },
    "second equal gift that only the running balance tells apart": Pair(
        table(FEE, ADA, opening=0), table(ADA, LATE_FEE, opening=2400), [2500, 2500], [-100, -200]
    ),
    "the same gift by its running balance": Pair(
        table(FEE, ADA, opening=0), table(ADA, LATE_FEE, opening=-100), [2500], [-100, -200]
    ),
    "second equal gift in a later export": Pair(table(FEE, ADA), table(FEE, ADA, ADA), [2500, 2500], [-100]),
    "second equal gift in a later statement of the day": Pair(
        camt(53, ADA, opening=0), camt(53, ADA, opening=2500), [2500, 2500], []
    ),
    "equal gifts on two days": Pair(camt(54, ADA), mt940(ADA, NEXT_DAY), [2500, 2500], []),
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


@pytest.mark.parametrize("order", [1, -1], ids=["in order", "reversed"])
def test_a_date_that_moves_by_more_than_a_few_days_never_books_twice_unasked(treasurer, order):
    first, second = (camt(53, FEE, ADA, opening=0), mt940(FEE, ADA.but(day=21), LATE_FEE))[::order]
    treasurer.book(first)

    if (statement := treasurer.upload(second))["state"] != "unclear":
        treasurer.confirm(statement)

    assert treasurer.raised == 2500


def test_statements_of_one_day_follow_each_other_although_a_balance_comes_back(treasurer):
    sent = Entry(15, -800, "Paint Shop", "Invoice 7")

    for entry in (ADA, sent, sent.but(minor=800), BEN, sent.but(minor=-4000), CLEO):
        treasurer.book(camt(53, entry, opening=treasurer.bank))

    assert (treasurer.bank, treasurer.raised) == (3500, 7500)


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
