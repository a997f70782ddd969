import pytest

from api.statements.previewer import lines


def with_dates(*dates: str) -> str:
    return lines("Date;Text;Amount", *(f"{date};Stamps;-4.00" for date in dates))


@pytest.mark.parametrize(
    "written",
    [
        "2025-03-14",
        "20250314",
        "2025.03.14.",
        "2025-03-14T23:30:00+01:00",
        "14.03.25",
        "14. 3. 2025",
        "14/03/2025 08:15",
        "3/14/2025 8:15 PM",
        "14-Mar-25",
        "March 14, 2025",
        "14. März 2025",
        "14 mars 2025",
        "2025年3月14日",
        "45730",
    ],
)
def test_a_date_means_the_same_however_it_is_written(previewer, written):
    assert previewer.read(with_dates(written)).each("day") == ["2025-03-14"]


@pytest.mark.parametrize("written", [("02/03/2025", "14/03/2025"), ("03/02/2025", "03/14/2025")], ids=str)
def test_one_date_after_the_twelfth_tells_the_order_of_the_whole_file(previewer, written):
    preview = previewer.read(with_dates(*written))

    assert (preview.each("day"), preview.warnings) == (["2025-03-02", "2025-03-14"], [])


def test_a_date_above_the_table_can_tell_the_order(previewer):
    preview = previewer.read(lines("Exported;03/31/2025") + with_dates("03/02/2025"))

    assert (preview.each("day"), preview.warnings) == (["2025-03-02"], [])


def test_dates_in_both_orders_are_refused(previewer):
    assert "day first" in previewer.refusal(with_dates("14/03/2025", "03/15/2025"))


def test_a_date_that_does_not_exist_is_named(previewer):
    assert "2025-13-45" in previewer.refusal(with_dates("2025-03-14", "2025-13-45", "2025-03-17"))


def test_the_booking_date_counts_rather_than_the_value_date(previewer):
    file = lines("Value date,Booking date,Text,Amount", "2025-03-12,2025-03-14,Stamps,-4.00")

    assert previewer.read(file).each("day") == ["2025-03-14"]


def test_a_list_with_the_newest_first_is_turned_round(previewer):
    assert previewer.read(with_dates("2025-03-17", "2025-03-14")).each("day") == ["2025-03-14", "2025-03-17"]
