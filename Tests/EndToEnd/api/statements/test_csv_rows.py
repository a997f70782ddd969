"""Which rows are payments."""

import pytest

from api.statements.previewer import lines

HEADER, GIFT, FEE = "Date;Text;Amount", "14.03.2025;Roof;25,00", "17.03.2025;Stamps;-4,00"


@pytest.mark.parametrize(
    "rows",
    [
        ["sep=;", HEADER, GIFT, FEE],
        ["Club account", "", "Balance on;31.03.2025;121,00", ";;", HEADER, GIFT, FEE],
        ["From;To;Money in;Money out", "01.03.2025;31.03.2025;25,00;4,00", HEADER, GIFT, FEE],
        [HEADER, GIFT, FEE, "", "Errors, if any, must be reported within 30 days."],
        [HEADER, GIFT, FEE, "Total;;21,00"],
        [HEADER, GIFT, FEE, ";;21,00"],
        [HEADER, "01.03.2025;Opening balance;100,00", GIFT, FEE, "31.03.2025;Closing balance;121,00"],
        [HEADER, GIFT, "", HEADER, FEE],
        [HEADER, GIFT, FEE, "", "Pending transactions", HEADER, "18.03.2025;Bell;9,00"],
        [GIFT, FEE],
        ["Päev;Selgitus;Liikumine", GIFT, FEE],
        [f'"{row}"' for row in (HEADER, GIFT, FEE)],
    ],
    ids=[
        "delimiter line",
        "title and balance",
        "table of totals",
        "disclaimer",
        "total",
        "bare sum",
        "dated balances",
        "repeated header",
        "pending section",
        "no header",
        "unknown language",
        "each row saved as one cell",
    ],
)
def test_only_the_payments_count(previewer, rows):
    assert previewer.read(lines(*rows)).amounts == [2500, -400]


@pytest.mark.parametrize(
    "name", ["Total Fitness", "New Balance", "Pending Records Ltd", "Total", "Final balance for the trip"]
)
def test_a_payee_whose_name_sounds_like_a_footer_is_still_paid(previewer, name):
    assert previewer.read(lines(HEADER, GIFT, f"17.03.2025;{name};-4,00")).amounts == [2500, -400]


@pytest.mark.parametrize("row", ["18.03.2025;Bell;9,00;Pending", "18.03.2025;Bell;9,00;Declined", "Pending;Bell;9,00;"])
def test_a_row_that_is_not_booked_is_left_out_with_a_warning(previewer, row):
    preview = previewer.read(lines(f"{HEADER};Status", f"{GIFT};Booked", f"{FEE};Booked", row))

    assert preview.amounts == [2500, -400]
    assert "left out" in " ".join(preview.warnings)


def test_a_balance_after_each_day_is_no_payment(previewer):
    days = [lines(f"{day}.03.2025;Stamps;-4,00", f"{day}.03.2025;Closing balance;{day}0,00") for day in range(13, 25)]

    assert previewer.read(lines(HEADER) + "".join(days)).amounts == [-400] * 12


def test_two_equal_gifts_on_one_day_both_count(previewer):
    assert previewer.read(lines(HEADER, GIFT, GIFT, FEE)).amounts == [2500, 2500, -400]


def test_a_period_with_no_payments_is_an_empty_statement(previewer):
    assert previewer.read(lines(HEADER)).movements == []


@pytest.mark.parametrize("gift", [['14.03.2025;"Roof', 'and bell";25,00'], [GIFT, ";and bell;"]], ids=["cell", "row"])
def test_a_text_may_go_on_below(previewer, gift):
    assert previewer.read(lines(HEADER, *gift, FEE)).each("text") == ["Roof and bell", "Stamps"]


@pytest.mark.parametrize(
    "rows",
    [
        [HEADER, GIFT, '15.03.2025;"Bell;9,00', FEE],
        [HEADER, GIFT, "15.03.2025;Bell;12;9,00", FEE],
        ["Date,Text,Amount", "2025-03-14,Roof,25", "2025-03-15,Bell,9,50", "2025-03-17,Stamps,-4"],
        [HEADER, GIFT, ";Bell;9,00", FEE],
        [HEADER, "########;Bell;9,00", GIFT, FEE],
        [HEADER, "the other day;Bell;9,00"],
    ],
    ids=["open quotation mark", "delimiter in a text", "delimiter in an amount", "no date", "first row", "only row"],
)
def test_a_damaged_row_is_named_rather_than_skipped_or_misread(previewer, rows):
    assert "Bell" in previewer.refusal(lines(*rows))
