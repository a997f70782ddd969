import io
import re

import pytest
from coda import CODA

from support.coda import Entry, coda
from support.payments import Payment, many_payments

PAYER = "BE71096123456769"
GIFT = Payment(2500, "Pour le toit", "Zoë Lefèvre", PAYER)
FEE = Payment(-420, "Frais")
PARTS = (Payment(1000, "Lidgeld", "Ada Quill", PAYER), Payment(1500, "Gift", "Ben Voss", PAYER))


def moves_in(file: bytes) -> list:
    """As febelfin-coda reads them, which also checks the balances and the trailer's totals."""
    return [move for statement in CODA(io.StringIO(file.decode("cp1252"))).statements for move in statement.moves]


def overwritten(file: bytes, record: int, column: int, text: str) -> bytes:
    start = record * 130 + column
    return file[:start] + text.encode() + file[start + len(text) :]


def test_days_amounts_parties_and_texts_agree_with_febelfin_coda(previewer):
    payments = many_payments(200)
    file = coda(payments, opening=-10_000)

    preview = previewer.read(file)

    expected = moves_in(file)
    assert (preview.format, preview.currency, preview.warnings) == ("coda", "EUR", [])
    assert preview.amounts == [move.amount * 100 for move in expected] == [payment.minor for payment in payments]
    assert preview.each("day") == [move.entry_date.isoformat() for move in expected]
    assert preview.each("name") == [move.counterparty_name for move in expected]
    assert preview.each("account") == [move.counterparty_account.split()[0] for move in expected]
    assert preview.each("text") == [move.communication for move in expected]


def test_the_day_is_the_one_of_entry_and_not_of_value(previewer):
    assert previewer.read(overwritten(coda([GIFT]), 2, 47, "170325")).each("day") == ["2025-03-14"]


def test_a_text_is_joined_over_its_three_records(previewer):
    text = " ".join(["Voor het dak RF462026000123"] * 5)
    file = coda([Payment(2500, text)])

    assert previewer.read(file).each("text") == [move.communication for move in moves_in(file)] == [text]


@pytest.mark.parametrize(
    ("structure", "reference"), [("101", "202600012397"), ("102", "202600012397"), ("100", "RF462026000123")]
)
def test_a_structured_communication_is_the_text_without_its_type(previewer, structure, reference):
    file = coda([Entry(2500, reference, structure=structure)])

    [gift] = previewer.read(file).movements

    assert re.sub(r"\W", "", gift["text"]) == moves_in(file)[0].communication.strip() == reference


def test_a_direct_debit_gives_its_own_communication(previewer):
    mandate = f"140325110{'BE00ZZZ0000000001':35}{'MANDATE-7':35}"
    file = coda([Entry(-2500, f"{mandate}Huur maart RF462026000123", structure="127")])

    assert moves_in(file)[0].communication.strip() in previewer.read(file).movements[0]["text"]


def test_the_customers_reference_is_the_end_to_end_id(previewer):
    assert previewer.read(coda([Entry(-2500, customer_reference="RF462026000123")])).each("endToEndID") == [
        "RF462026000123"
    ]


def test_a_globalised_amount_is_split_into_its_details(previewer):
    file = coda([Entry(2500, parts=PARTS), FEE])

    preview = previewer.read(file)

    assert [move.amount * 100 for move in moves_in(file)[0].moves] == [1000, 1500]
    assert (preview.amounts, preview.warnings) == ([1000, 1500, -420], [])
    assert preview.each("name") == ["Ada Quill", "Ben Voss", None]


def test_a_globalised_amount_whose_details_do_not_add_up_stays_one_line(previewer):
    preview = previewer.read(coda([Entry(3000, parts=PARTS)]))

    assert (preview.amounts, preview.each("isUnsplitBatch")) == ([3000], [True])


def test_a_total_without_details_is_an_unsplit_batch(previewer):
    preview = previewer.read(overwritten(coda([Payment(-2500)]), 2, 53, "1"))

    assert (preview.amounts, preview.each("isUnsplitBatch")) == ([-2500], [True])


def test_the_details_of_a_detail_count_no_money_twice(previewer):
    file = coda([Entry(2500, parts=(*PARTS, Payment(1600), Payment(-100)))])
    # The second detail becomes one with details of its own, which are of type 9.
    for record, kind in ((8, "7"), (11, "9"), (14, "9")):
        file = overwritten(file, record, 53, kind)

    assert previewer.read(file).amounts in ([1000, 1500], [1000, 1600, -100])


def test_information_and_free_messages_are_no_payments(previewer):
    *records, balance, trailer, _ = coda([GIFT]).decode("cp1252").split("\r\n")
    information = f"3100010001{records[2][10:31]}001500001001{GIFT.name:70}{'':12}0 0"
    message = f"4 00010000{'':22}{'Nieuwe openingsuren':95}0"
    file = "\r\n".join([*records, information, balance, message, trailer]).encode("cp1252")
    file = overwritten(file, 8, 16, "000006")

    preview = previewer.read(file)

    assert len(moves_in(file)) == 1
    assert (preview.amounts, preview.each("name"), preview.warnings) == ([2500], [GIFT.name], [])


def test_the_own_account_may_be_an_old_belgian_number(previewer):
    account = "539007547034 USD0BE".ljust(37)
    file = overwritten(overwritten(coda([GIFT]), 1, 1, f"0001{account}"), 5, 4, account)

    assert len(moves_in(file)) == 1
    assert previewer.read(file).currency == "USD"


def test_every_statement_of_a_file_is_read_and_a_quiet_day_needs_no_new_balance(previewer):
    header, balance, _, trailer = coda([], 2500).splitlines(keepends=True)
    file = coda([GIFT]) + header + balance + overwritten(trailer, 0, 16, "000001") + coda([FEE], 2500)

    assert previewer.read(file).amounts == [move.amount * 100 for move in moves_in(file)] == [2500, -420]


@pytest.mark.parametrize(
    "file",
    [coda([GIFT]).replace(b"\r\n", b"\n"), coda([GIFT]) + b"\x1a", coda([GIFT]).decode("cp1252").encode()],
    ids=["line feeds", "end mark", "UTF-8"],
)
def test_framing_and_encoding_change_nothing(previewer, file):
    preview = previewer.read(file)

    assert (preview.amounts, preview.each("name"), preview.warnings) == ([2500], ["Zoë Lefèvre"], [])


def test_a_lost_payment_is_noticed(previewer):
    records = coda([GIFT, FEE]).splitlines(keepends=True)

    result = previewer.run(b"".join(records[:5] + records[8:]))

    assert re.search("add up|damaged", result.stdout + result.stderr)


@pytest.mark.parametrize("kept", [130 * 5, 130 * 5 + 40], ids=["between records", "in an amount"])
def test_a_file_that_is_cut_short_is_refused(previewer, kept):
    assert re.search("damaged|cut short", previewer.refusal(coda([GIFT, FEE])[:kept]))


@pytest.mark.parametrize(
    ("column", "damage"),
    [(47, "991325001010000" + " " * 53 + "991325"), (31, "7"), (40, "x"), (46, "5")],
    ids=["day", "direction", "amount", "part of a cent"],
)
def test_an_unreadable_payment_refuses_the_file(previewer, column, damage):
    assert "damaged" in previewer.refusal(overwritten(coda([GIFT, FEE]), 5, column, damage))
