from datetime import date, timedelta
from random import Random

import mt940 as peer
import pytest

from api.statements.previewer import lines
from support.client import IBAN

GIFT = ":61:2503140314C25,00NTRFNONREF"
PAYER = "DE02120300000000202051"


def mt940(*entries: str, opening: str = "C250313EUR100,00", closing: str = "C250314EUR125,00") -> str:
    return lines(":20:EXAMPLE", f":25:{IBAN}", ":28C:7/1", f":60F:{opening}", *entries, f":62F:{closing}", "-")


def test_days_amounts_and_texts_agree_with_the_mt_940_package(previewer):
    random, entries = Random(940), []
    for number in range(300):
        valued = date(2024, 12, 20) + timedelta(random.randrange(30))
        booked = random.choice(["", f"{valued + timedelta(random.randrange(-3, 4)):%m%d}"])
        amount = random.choice(["{},", "{},5", "{},05", "{:012},00"]).format(random.randrange(1, 100_000))
        mark = random.choice(["C", "D", "CR", "DR"])
        details = f":86:166?00TRANSFER?20Gift {number}?31{PAYER}?32Payer {number}"
        entries += [f":61:{valued:%y%m%d}{booked}{mark}{amount}NTRFNONREF//B{number}", details]
    file = mt940(*entries)

    preview = previewer.read(file)

    expected = [transaction.data for transaction in peer.models.Transactions().parse(file)]
    assert len(expected) == 300
    assert preview.amounts == [entry["amount"].amount * 100 for entry in expected]
    assert preview.each("day") == [entry.get("entry_date", entry["date"]).isoformat() for entry in expected]
    assert preview.each("text") == [entry["purpose"] for entry in expected]
    assert preview.each("bankID") == [entry["bank_reference"] for entry in expected]


@pytest.mark.parametrize(("mark", "minor"), [("RC", -2500), ("RD", 2500), ("RCR", -2500), ("RDR", 2500)])
def test_a_reversal_moves_money_against_its_letter(previewer, mark, minor):
    preview = previewer.read(mt940(f":61:2503140314{mark}25,00NTRFNONREF"))

    assert (preview.amounts, preview.each("isReversal")) == ([minor], [True])


@pytest.mark.parametrize(
    ("dates", "day"),
    [
        ("2412310102", "2025-01-02"),
        ("2501021231", "2024-12-31"),
        ("250230", "2025-02-28"),
        ("250314    ", "2025-03-14"),
    ],
)
def test_the_day_is_found_across_new_year_and_on_30_february(previewer, dates, day):
    assert previewer.read(mt940(f":61:{dates}C25,00NTRFNONREF")).each("day") == [day]


@pytest.mark.parametrize(
    "details",
    [
        [":86:166?00GUTSCHRIFT?20EREF+NOTPROVIDED?21SVWZ+For the roof of the ol?2", f"2d mill?31{PAYER}?32Ada Quill"],
        [":86:020", f":86:020~00TRANSFER~20For the roof of the old mil~21l~32Ada Quill~38{PAYER}"],
        [f":86:/CNTP/{PAYER}/BYLADEM1001/Ada Quill///RE", "MI/USTD//For the roof of the old mill/"],
        [f":86:/TRTP/SEPA/IBAN/{PAYER}/NAME/Ada Quill/REMI/For the r", "oof of the old mill/EREF/NOTPROVIDED"],
    ],
    ids=["German", "Polish", "Dutch party", "Dutch keys"],
)
def test_details_are_joined_before_they_are_divided(previewer, details):
    [gift] = previewer.read(mt940(GIFT, *details)).movements

    assert (gift["name"], gift["account"], gift["text"]) == ("Ada Quill", PAYER, "For the roof of the old mill")


@pytest.mark.parametrize("second_line", [":20:15 in the hall", "- with thanks"])
def test_a_wrapped_text_that_looks_like_a_tag_stays_text(previewer, second_line):
    preview = previewer.read(mt940(GIFT, ":86:Concert at 19", second_line))

    assert second_line in preview.movements[0]["text"]
    assert preview.warnings == []


@pytest.mark.parametrize(
    "file",
    [
        "{1:F01EXAMDEFFAXXX0000000000}{2:I940EXAMDEFFXXXXN}{4:\r\n" + mt940(GIFT, ":86:Tür").rstrip() + "}{5:}",
        "\x01EXAMDEFF\r\n940 00\r\n" + mt940(GIFT, ":86:Tür") + "\x03",
        mt940(GIFT, ":86:Tür").replace("\r\n", "@@"),
        mt940(GIFT, ":86:Tür").replace("-\r\n", ":86:Thank you for banking with us"),
        mt940(GIFT, ":86:Tür").encode("utf-16"),
        mt940(GIFT, ":86:Tür").encode("cp1252"),
    ],
    ids=["envelope", "control bytes", "at signs", "text after the balance", "UTF-16", "Windows-1252"],
)
def test_framing_and_encoding_change_nothing(previewer, file):
    preview = previewer.read(file)

    assert (preview.format, preview.amounts, preview.each("text"), preview.warnings) == ("mt940", [2500], ["Tür"], [])


@pytest.mark.parametrize(
    ("file", "warning"),
    [
        (mt940(GIFT, closing="C250314EUR999,00"), "does not add up"),
        (mt940(GIFT) + mt940(opening="C250320EUR7,00", closing="C250321EUR7,00"), "missing"),
        (mt940(GIFT).partition(":62F:")[0], "cut short"),
    ],
    ids=["wrong balance", "gap", "no end"],
)
def test_balances_that_do_not_fit_are_a_warning(previewer, file, warning):
    preview = previewer.read(file)

    assert preview.amounts == [2500]
    assert warning in " ".join(preview.warnings)


def test_an_entry_with_no_readable_amount_is_named(previewer):
    assert "2503140314CNTRF" in previewer.refusal(mt940(":61:2503140314CNTRFNONREF"))
