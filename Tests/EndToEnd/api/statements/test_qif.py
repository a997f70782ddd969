import re
from datetime import datetime

import pytest
import quiffen

from api.statements.previewer import lines
from support.payments import Payment, many_payments
from support.qif import qif

# QIF names no currency.
EUROS = ("--currency", "EUR")
GIFT = ("D03/14/2025", "T25.00", "PAda Quill", "MFor the roof", "^")
STAMPS = ("D03/17/2025", "T-4.20", "MStamps", "^")


def bank(*rows: str) -> str:
    return lines("!Type:Bank", *rows)


@pytest.mark.parametrize("date_format", ["%m/%d/%Y", "%d/%m/%Y", "%d.%m.%y"])
def test_days_amounts_names_and_texts_agree_with_quiffen(previewer, date_format):
    payments = many_payments(200)
    file = qif(payments, date_format=date_format)

    preview = previewer.read(file, *EUROS)

    [account] = quiffen.Qif.parse_string(file.decode(), "\r\n", date_format.startswith("%d")).accounts.values()
    [expected] = account.transactions.values()
    assert (preview.format, preview.warnings) == ("qif", [])
    assert preview.amounts == [entry.amount * 100 for entry in expected] == [payment.minor for payment in payments]
    assert preview.each("day") == [entry.date.date().isoformat() for entry in expected]
    assert preview.each("name") == [entry.payee for entry in expected]
    assert preview.each("text") == [entry.memo for entry in expected]


def test_what_quiffen_writes_is_read(previewer):
    file, account = quiffen.Qif(), quiffen.Account(name="Club", account_type="Bank")
    file.add_account(account)
    for day, amount in ((14, "1025.5"), (17, "-4.2")):
        entry = quiffen.Transaction(date=datetime(2025, 3, day), amount=amount, payee="Ada Quill", memo="Roof")
        account.add_transaction(entry, header=quiffen.AccountType.BANK)

    preview = previewer.read(file.to_qif(), *EUROS)

    assert (preview.each("day"), preview.amounts) == (["2025-03-14", "2025-03-17"], [102_550, -420])


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("3/14'25", "2025-03-14"),
        (" 3/14' 5", "2005-03-14"),
        ("14/03'2025", "2025-03-14"),
        ("12/31/99", "1999-12-31"),
        ("14 Mar 2025", "2025-03-14"),
    ],
)
def test_a_date_may_be_in_quickens_own_spellings(previewer, written, day):
    assert previewer.read(bank(f"D{written}", "T-4.20", "^"), *EUROS).each("day") == [day]


def test_one_date_settles_the_order_for_the_whole_file(previewer):
    preview = previewer.read(bank("D 4/ 3'25", "T25.00", "^", "D17/ 3'25", "T-4.20", "^"), *EUROS)

    assert (preview.each("day"), preview.warnings) == (["2025-03-04", "2025-03-17"], [])


def test_dates_that_can_be_read_two_ways_are_pointed_out_until_the_order_is_given(previewer):
    file = bank("D03/04/2025", "T-4.20", "^")

    assert previewer.read(file, *EUROS).warnings
    for order, day in (("dayFirst", "2025-04-03"), ("monthFirst", "2025-03-04")):
        preview = previewer.read(file, *EUROS, "--date-order", order)
        assert (preview.each("day"), preview.warnings) == ([day], [])


@pytest.mark.parametrize("amount", [["T-1,025.50"], ["T-1.025,50"], ["U-1,025.50", "T-1,025.50"], ["U-1025.5"]])
def test_an_amount_counts_once_with_either_decimal_mark(previewer, amount):
    assert previewer.read(bank("D03/14/2025", *amount, "^"), *EUROS).amounts == [-102_550]


def test_an_opening_balance_is_no_payment(previewer):
    file = qif([Payment(2500, "For the roof"), Payment(-420, "Stamps")], opening=100_000)

    assert previewer.read(file, *EUROS).amounts == [2500, -420]


def test_a_payment_that_is_split_into_categories_is_one_line(previewer):
    file = bank("D03/14/2025", "T-30.00", "MShop", "SPaint", "EBlue", "$-20.00", "STools", "$-10.00", "^")

    assert previewer.read(file, *EUROS).amounts == [-3000]


def test_lists_of_accounts_categories_and_templates_are_no_payments(previewer):
    accounts = lines("!Option:AutoSwitch", "!Account", "NClub", "TBank", "DCurrent account", "^", "!Clear:AutoSwitch")
    categories = lines("!Type:Cat", "NGifts", "DGifts to the club", "T", "I", "^")
    templates = lines("!Type:Memorized", "KP", "T-99.00", "POtter Rentals", "^")

    assert previewer.read(accounts + categories + bank(*GIFT, *STAMPS) + templates, *EUROS).amounts == [2500, -420]


def test_the_payments_of_two_accounts_are_not_mixed_in_silence(previewer):
    file = lines("!Account", "NClub", "TBank", "^") + bank(*GIFT) + lines("!Account", "NSavings", "TBank", "^")

    result = previewer.run(file + bank(*STAMPS), *EUROS)

    assert result.returncode == 1 or '"warnings":["' in result.stdout


@pytest.mark.parametrize(
    "file",
    [
        bank(*GIFT, *STAMPS).replace("\r\n", "\r"),
        bank(*GIFT, "", *STAMPS, "").replace("\r\n", " \n"),
        bank(*GIFT, *STAMPS).encode("utf-8-sig"),
        lines("!Type:CCard", *GIFT, *STAMPS),
        lines("!type:cash", *GIFT, *STAMPS),
    ],
    ids=["old Mac", "spaces", "byte order mark", "card", "cash"],
)
def test_framing_and_the_kind_of_account_change_nothing(previewer, file):
    preview = previewer.read(file, *EUROS)

    assert (preview.amounts, preview.each("text")) == ([2500, -420], ["For the roof", "Stamps"])


def test_the_encoding_can_be_chosen(previewer):
    file = bank("D03/14/2025", "T-4.20", "PŁukasz Wiśniewski", "^").encode("iso-8859-2")

    assert previewer.read(file, *EUROS, "--encoding", "ISO-8859-2").each("name") == ["Łukasz Wiśniewski"]


def test_a_file_that_is_cut_short_is_refused(previewer):
    assert re.search("damaged|cut short", previewer.refusal(bank(*GIFT, "D03/17/2025") + "T-4", *EUROS))


@pytest.mark.parametrize(
    "damaged",
    [["D03/17/2025", "Tlots"], ["D03/17/2025", "MStamps"], ["T-4.20"], ["D17/17/2025", "T-4.20"]],
    ids=["word", "no amount", "no day", "no such day"],
)
def test_an_unreadable_payment_refuses_the_file(previewer, damaged):
    assert previewer.refusal(bank(*GIFT, *STAMPS, *damaged, "^"), *EUROS)


def test_an_investment_account_is_refused(previewer):
    assert previewer.refusal(lines("!Type:Invst", "D03/14/2025", "NBuy", "YOtter Fund", "Q10", "T250.00", "^"), *EUROS)


def test_a_file_with_too_many_payments_is_refused(previewer):
    assert re.search("500,?000", previewer.refusal(bank() + "D3/14'25\nT-1\n^\n" * 500_001, *EUROS))
