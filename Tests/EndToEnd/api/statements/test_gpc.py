import io
import re
from dataclasses import replace

import pytest
from ofxstatement.plugins.gpc import GPCParser

from support.gpc import Item, gpc
from support.payments import Payment, many_payments

GIFT = Item(2500, name="Jiří Šťastný", account="123457/0300", variable_symbol=2026000123)
FEE = Payment(-420, name="Poplatek")


def overwritten(file: bytes, record: int, column: int, text: str) -> bytes:
    start = record * 130 + column
    return file[:start] + text.encode() + file[start + len(text) :]


def test_days_amounts_names_and_ids_agree_with_ofxstatement(previewer):
    payments = [replace(payment, text="", account="") for payment in many_payments(200)]
    file = gpc(payments, opening=-10_000)

    preview = previewer.read(file, "--currency", "CZK")

    expected = GPCParser(io.BytesIO(file)).parse().lines
    assert (preview.format, preview.currency, preview.warnings) == ("gpc", "CZK", [])
    assert preview.amounts == [line.amount * 100 for line in expected] == [payment.minor for payment in payments]
    assert preview.each("day") == [line.date.date().isoformat() for line in expected]
    assert [bank_id.lstrip("0") for bank_id in preview.each("bankID")] == [line.id for line in expected]
    assert preview.each("name") == [line.memo.removeprefix(", ") for line in expected]


@pytest.mark.parametrize(
    ("account", "iban"),
    [("123457/0300", "CZ1703000000000000123457"), ("19-123457/0100", "CZ5601000000190000123457"), ("", None)],
)
def test_a_czech_account_is_given_as_its_iban(previewer, account, iban):
    assert previewer.read(gpc([Payment(2500, account=account)])).each("account") == [iban]


def test_a_slovak_account_is_not_taken_for_a_czech_one(previewer):
    file = gpc([Payment(2500, account="123457/0900")], currency="0978")

    [account] = previewer.read(file, "--currency", "EUR").each("account")

    assert re.fullmatch(r"123457/0900|SK\d\d09000000000000123457", account)


def test_the_variable_symbol_is_part_of_the_text(previewer):
    gift, fee = previewer.read(gpc([GIFT, FEE])).each("text")

    assert "2026000123" in gift
    assert "0" not in fee


def test_a_message_is_joined_over_its_records(previewer):
    text = "Dar na střechu loděnice".ljust(63, ".") + " RF462026000123 děkujeme"

    gift, fee = previewer.read(gpc([Payment(2500, text), FEE])).each("text")

    assert "Dar na střechu loděnice" in gift and "RF462026000123" in gift.replace(" ", "")
    assert "Dar" not in fee


@pytest.mark.parametrize(
    "codes",
    [{4: 420, 5: -2500}, {4: 420}, {3: 420, 4: -2500}, {4: -2500}],
    ids=["4 and 5", "4 returns a debit", "3 and 4", "4 takes back a credit"],
)
def test_a_reversal_moves_money_the_way_that_the_balances_show(previewer, codes):
    reversals = [Item(minor, code=code) for code, minor in codes.items()]

    preview = previewer.read(gpc([GIFT, FEE, *reversals]))

    assert (preview.amounts, preview.warnings) == ([2500, -420, *codes.values()], [])
    assert preview.each("isReversal") == [False, False] + [True] * len(codes)


@pytest.mark.parametrize("valued", ["000000", "120325"])
def test_the_day_is_the_one_of_booking_and_not_of_value(previewer, valued):
    assert previewer.read(overwritten(gpc([GIFT]), 1, 91, valued)).each("day") == ["2025-03-14"]


@pytest.mark.parametrize(("field", "currency"), [("0203", "CZK"), ("0978", "EUR"), ("1101", "CZK"), ("1102", "CZK")])
def test_the_currency_is_told_by_its_number_where_the_bank_writes_one(previewer, field, currency):
    assert previewer.read(gpc([GIFT], currency=field), "--currency", "CZK").currency == currency


def test_every_statement_of_a_file_is_read(previewer):
    assert previewer.read(gpc([GIFT]) + gpc([], 2500) + gpc([FEE], 2500)).amounts == [2500, -420]


@pytest.mark.parametrize(
    "file",
    [
        gpc([GIFT]),
        re.sub(rb" *\r\n", b"\n", gpc([GIFT])),
        gpc([GIFT]) + b"\x1a",
        gpc([GIFT]).decode("cp1250").encode(),
        gpc([GIFT]) + b"076" + b"0" * 26 + b"140325".ljust(99) + b"\r\n",
    ],
    ids=["Windows-1250", "trimmed", "end mark", "UTF-8", "record 076"],
)
def test_framing_and_encoding_change_nothing(previewer, file):
    preview = previewer.read(file)

    assert (preview.amounts, preview.each("name"), preview.warnings) == ([2500], ["Jiří Šťastný"], [])


@pytest.mark.parametrize("encoding", ["CP852", "ISO-8859-2"])
def test_the_encoding_can_be_chosen(previewer, encoding):
    file = gpc([GIFT]).decode("cp1250").encode(encoding)

    assert previewer.read(file, "--encoding", encoding).each("name") == ["Jiří Šťastný"]


def test_a_lost_payment_is_noticed(previewer):
    result = previewer.run(gpc([GIFT, FEE])[:-130])

    assert re.search("add up|damaged|cut short", result.stdout + result.stderr)


def test_a_file_that_is_cut_short_is_refused(previewer):
    assert re.search("damaged|cut short", previewer.refusal(gpc([GIFT, FEE])[: 2 * 130 + 58]))


@pytest.mark.parametrize(
    ("column", "damage"),
    [(91, "991325" + " " * 20 + "00203991325"), (60, "7"), (55, "x")],
    ids=["day", "direction", "amount"],
)
def test_an_unreadable_payment_refuses_the_file(previewer, column, damage):
    assert "damaged" in previewer.refusal(overwritten(gpc([GIFT, FEE]), 2, column, damage))
