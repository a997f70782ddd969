import io
import re

import pytest
from csb43.aeb43 import get_current_context, read_batch

from support.norma43 import account_records, file_of, norma43
from support.payments import Payment, many_payments

GIFT = Payment(2500, "Tejado del año", "Inés Muñoz Peña")
FEE = Payment(-420, "Comisión")


def test_days_amounts_and_texts_agree_with_csb43(previewer):
    payments = many_payments(200)
    file = norma43(payments, opening=-10_000)

    preview = previewer.read(file)

    with get_current_context().scope(strict=True):
        [account] = read_batch(io.BytesIO(file)).accounts
    expected = account.transactions
    assert (preview.format, preview.currency, preview.warnings) == ("norma43", "EUR", [])
    assert preview.amounts == [entry.amount * 100 for entry in expected] == [payment.minor for payment in payments]
    assert preview.each("day") == [entry.transaction_date.isoformat() for entry in expected]
    for movement, entry in zip(preview.movements, expected, strict=True):
        assert entry.sepa_transfer.remitance_information.strip() in movement["text"]


def test_a_sepa_transfer_has_its_payers_name_apart_from_its_text(previewer):
    file = norma43([GIFT])

    [gift] = previewer.read(file).movements

    transfer = read_batch(io.BytesIO(file)).accounts[0].transactions[0].sepa_transfer
    assert gift.get("name") == transfer.originator_name == GIFT.name
    assert gift["text"] == transfer.remitance_information.strip() == GIFT.text


def test_the_day_is_the_one_of_the_operation_and_not_of_value(previewer):
    file = norma43([GIFT]).replace(b"25031425031404", b"25031425031704")

    assert previewer.read(file).each("day") == ["2025-03-14"]


@pytest.mark.parametrize(("sepa", "width"), [(True, 68), (False, 38), (False, 76)], ids=["SEPA", "field", "record"])
def test_a_reference_that_runs_over_a_fields_end_stays_whole(previewer, sepa, width):
    text = "Donativo".ljust(width - 7, ".") + " RF462026000123 gracias"

    [gift] = previewer.read(norma43([Payment(2500, text)], sepa=sepa)).movements

    assert "RF462026000123" in gift["text"]


def test_all_five_records_of_free_text_are_read(previewer):
    words = [f"palabra{letter}" for letter in "abcdefghij"]

    [gift] = previewer.read(norma43([Payment(2500, "".join(f"{word:38}" for word in words))], sepa=False)).movements

    assert re.findall(r"palabra\w", f"{gift.get('name')} {gift['text']}") == words


def test_the_references_of_the_main_record_are_part_of_the_text(previewer):
    head, main, *rest = account_records([Payment(2500)], sepa=False)

    [gift] = previewer.read(file_of([head, main + "RF462026000123", *rest])).movements

    assert "RF462026000123" in gift["text"]


def test_the_amount_in_the_original_currency_is_no_payment(previewer):
    *records, end = account_records([GIFT])

    preview = previewer.read(file_of([*records, f"2401840{2700:014}", end]))

    assert (preview.each("amount"), preview.warnings) == ([{"minor": 2500, "currency": "EUR"}], [])


def test_the_currency_is_told_by_its_number(previewer):
    assert previewer.read(file_of(account_records([GIFT], currency=840))).currency == "USD"


def test_every_statement_of_a_file_is_read(previewer):
    file = file_of(account_records([GIFT]) + account_records([], 2500) + account_records([FEE], 2500))

    assert previewer.read(file).amounts == [2500, -420]


@pytest.mark.parametrize(
    "file",
    [
        re.sub(rb" *\r\n", b"\n", norma43([GIFT, FEE])),
        norma43([GIFT, FEE]).replace(b"\r\n", b""),
        norma43([GIFT, FEE]) + b"\x1a",
        norma43([GIFT, FEE], encoding="utf-8"),
        b"002100250314".ljust(80) + b"\r\n" + norma43([GIFT, FEE]),
    ],
    ids=["trimmed", "no line ends", "end mark", "UTF-8", "file header"],
)
def test_framing_and_encoding_change_nothing(previewer, file):
    preview = previewer.read(file)

    assert (preview.amounts, preview.warnings) == ([2500, -420], [])
    assert GIFT.text in preview.movements[0]["text"]


def test_the_standards_own_code_page_can_be_chosen(previewer):
    preview = previewer.read(norma43([GIFT], encoding="cp850"), "--encoding", "CP850")

    assert GIFT.text in preview.movements[0]["text"]


def test_a_lost_payment_is_noticed(previewer):
    records = [record for record in account_records([GIFT, FEE]) if f"1{420:014}" not in record[27:42]]

    result = previewer.run(file_of(records))

    assert re.search("add up|damaged", result.stdout + result.stderr)


@pytest.mark.parametrize("kept", [82 * 7, 82 * 7 + 35], ids=["between records", "in an amount"])
def test_a_file_that_is_cut_short_is_refused(previewer, kept):
    assert re.search("damaged|cut short", previewer.refusal(norma43([GIFT, FEE])[:kept]))


@pytest.mark.parametrize(
    ("column", "damage"), [(10, "251399"), (27, "3"), (38, "x")], ids=["day", "direction", "amount"]
)
def test_an_unreadable_payment_refuses_the_file(previewer, column, damage):
    records = account_records([GIFT, FEE])
    records[7] = records[7][:column] + damage + records[7][column + len(damage) :]

    assert "damaged" in previewer.refusal(file_of(records))
