"""How much moved, which way, and in what currency."""

import pytest

from api.statements.previewer import lines


def with_amounts(*amounts: str, title: str = "Amount") -> str:
    return lines(f"Date;Text;{title}", *(f"2025-03-14;Roof;{amount}" for amount in amounts))


@pytest.mark.parametrize(
    "written",
    [
        ("1234.50", "-7.00"),
        ("+1.234,50 €", "-7,00 €"),
        ("$1,234.50", "($7.00)"),
        ("1'234.50", "7.00-"),
        ("1\u202f234,5", "−7"),
        ("1,234.50 CR", "7.00 DR"),
        ("EUR 1234.50", "EUR -7.00"),
        ('="1234,50"', '="-7,00"'),
    ],
    ids=str,
)
def test_an_amount_means_the_same_however_it_is_written(previewer, written):
    assert previewer.read(with_amounts(*written)).amounts == [123450, -700]


@pytest.mark.parametrize("written", [("1.000", "-2,50"), ("1,000", "-2.50")], ids=str)
def test_one_amount_with_cents_tells_the_decimal_mark_of_the_whole_file(previewer, written):
    assert previewer.read(with_amounts(*written)).amounts == [100000, -250]


@pytest.mark.parametrize(
    ("currency", "written", "minor"),
    [("JPY", ("12,000", "-1,500"), [12000, -1500]), ("KWD", ("1,012.500", "-0.075"), [1012500, -75])],
)
def test_a_currency_keeps_its_own_number_of_decimals(previewer, currency, written, minor):
    preview = previewer.read(with_amounts(*written, title=f"Amount ({currency})"))

    assert (preview.currency, preview.amounts) == (currency, minor)


@pytest.mark.parametrize("damaged", ["12.50", "#####", "1,23457E+11", "12,3456"])
def test_an_amount_that_does_not_fit_the_others_is_named(previewer, damaged):
    assert damaged in previewer.refusal(with_amounts("1.200,00", "-3,10", "4,00", damaged, title="Amount (EUR)"))


@pytest.mark.parametrize(
    ("titles", "gift", "fee"),
    [
        ("Paid in;Paid out", "25.00;", ";4.00"),
        ("Debit;Credit", ";25.00", "-4.00;"),
        ("Soll;Haben", "0,00;25,00", "4,00;0,00"),
        ("Amount;Type", "25.00;credit", "4.00;debit"),
        ("Af Bij;Bedrag", "Bij;25,00", "Af;4,00"),
        ("Umsatz; ", "25,00;H", "4,00;S"),
        ("Amount;Type", "-25.00;CREDIT", "4.00;DEBIT"),
        ("Balance;Amount", "125.00;25.00", "121.00;-4.00"),
        ("Original amount;Amount", "30.00;25.00", "-5.00;-4.00"),
    ],
)
def test_money_in_and_out_are_told_apart_in_any_layout(previewer, titles, gift, fee):
    file = lines(f"Date;Text;{titles}", f"2025-03-14;Roof;{gift}", f"2025-03-17;Stamps;{fee}")

    assert previewer.read(file).amounts == [2500, -400]


def test_without_titles_the_running_balance_shows_which_column_is_money_out(previewer):
    file = lines("2025-03-14,Roof,,25.00,125.00", "2025-03-17,Stamps,4.00,,121.00", "2025-03-18,Bell,,9.00,130.00")

    assert previewer.read(file).amounts == [2500, -400, 900]


@pytest.mark.parametrize(("balance", "amounts"), [("114.50", [2500, -1000, -50]), ("115.00", [2500, -1000])])
def test_a_fee_counts_apart_only_if_the_balance_shows_that_it_was_taken_apart(previewer, balance, amounts):
    header = "Date,Text,Amount,Fee,Balance"
    file = lines(header, "2025-03-14,Roof,25.00,0.00,125.00", f"2025-03-17,Tiles,-10.00,0.50,{balance}")

    assert previewer.read(file).amounts == amounts


def test_a_running_balance_that_skips_is_a_warning(previewer):
    preview = previewer.read(
        lines("Date,Text,Amount,Balance", "2025-03-14,Roof,25.00,125.00", "2025-03-17,Tiles,-10.00,300.00")
    )

    assert preview.amounts == [2500, -1000]
    assert "balance" in " ".join(preview.warnings)


@pytest.mark.parametrize(
    ("file", "currency"),
    [
        (with_amounts("-1.00", title="Amount (CHF)"), "CHF"),
        (with_amounts("-£1.00"), "GBP"),
        (with_amounts("-1.00;PLN", title="Amount;Currency"), "PLN"),
        (with_amounts("-1.00;USD;-0.90;EUR", title="Original amount;Original currency;Amount;Currency"), "EUR"),
        (lines("Currency:;CZK") + with_amounts("-1.00"), "CZK"),
        (with_amounts("-$1.00"), None),
        (with_amounts("-1.00"), None),
    ],
)
def test_the_currency_is_taken_from_wherever_the_file_names_it(previewer, file, currency):
    assert previewer.read(file).currency == currency


def test_a_negative_amount_beside_a_direction_word_is_a_reversal(previewer):
    file = with_amounts("4.00;D", "9.00;D", "-4.00;D", "25.00;C", title="Amount;D/C")

    assert previewer.read(file).amounts == [-400, -900, 400, 2500]


def test_a_column_of_money_out_that_a_spreadsheet_spoiled_is_not_ignored(previewer):
    assert "#####" in previewer.refusal(with_amounts("#####;", ";25.00", title="Debit;Credit"))


def test_an_amount_before_tax_is_not_what_left_the_account(previewer):
    file = with_amounts("-119.00;-100.00;-19.00", "25.00;25.00;0.00", title="Amount;Net amount;VAT")

    assert previewer.read(file).amounts == [-11900, 2500]


def test_unsigned_amounts_beside_unknown_marks_are_not_all_taken_as_money_in(previewer):
    assert "ambiguous" in previewer.refusal(with_amounts("4.00;X", "25.00;Y", title="Amount;X/Y"))


def test_whole_amounts_in_a_second_column_are_not_overlooked(previewer):
    assert "ambiguous" in previewer.refusal(with_amounts("4.5;", ";25", title="Left;Right"))
