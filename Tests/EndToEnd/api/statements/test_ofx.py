import re

import pytest

from api.statements.previewer import lines
from support.ofx import ofx
from support.payments import Payment, many_payments
from support.samples import SAMPLES, needs_samples

HEADER = lines("OFXHEADER:100", "DATA:OFXSGML", "VERSION:102", "ENCODING:USASCII", "CHARSET:1252", "")
ACCOUNT = "<BANKACCTFROM><BANKID>123456789<ACCTID>5550001<ACCTTYPE>CHECKING</BANKACCTFROM>"

each_version = pytest.mark.parametrize("version", [102, 220], ids=["SGML", "XML"])


def transaction(amount: str = "25.00", posted: str = "20250314", more: str = "", kind: str = "OTHER") -> str:
    return f"<STMTTRN><TRNTYPE>{kind}<DTPOSTED>{posted}<TRNAMT>{amount}<FITID>{posted[:8]}{amount}{more}</STMTTRN>"


def statement(*transactions: str, after: str = "") -> str:
    listed = f"<BANKTRANLIST><DTSTART>20250301<DTEND>20250331{''.join(transactions)}</BANKTRANLIST>"
    return f"<STMTTRNRS><TRNUID>1<STMTRS><CURDEF>USD{ACCOUNT}{listed}{after}</STMTRS></STMTTRNRS>"


def sgml(*statements: str) -> str:
    """On one line, as many banks send it."""
    return f"{HEADER}<OFX><BANKMSGSRSV1>{''.join(statements)}</BANKMSGSRSV1></OFX>"


@each_version
def test_every_payment_that_ofxtools_writes_is_read(previewer, version):
    payments = many_payments(200)

    preview = previewer.read(ofx(payments, opening=10_000, version=version))

    assert (preview.format, preview.currency, preview.warnings) == ("ofx", "EUR", [])
    assert preview.amounts == [payment.minor for payment in payments]
    assert preview.each("day") == [payment.day.isoformat() for payment in payments]
    for field in ("name", "account", "text"):
        assert preview.each(field) == [getattr(payment, field) for payment in payments]
    assert preview.each("bankID") == [f"{payment.day:%Y%m%d}{number:06}" for number, payment in enumerate(payments)]


@needs_samples(SAMPLES / "ofx")
@pytest.mark.parametrize(
    ("name", "currency", "amounts"),
    [
        ("anzcc.ofx", "AUD", [-550]),
        ("bank_medium.ofx", "CAD", [-660, -31_667, -2200]),
        ("suncorp.ofx", "AUD", [-1685]),
        ("ofx-v102-empty-tags.ofx", "AUD", [1234]),
    ],
)
def test_a_real_banks_file_has_its_known_amounts(previewer, name, currency, amounts):
    preview = previewer.read((SAMPLES / "ofx" / name).read_bytes())

    assert (preview.format, preview.currency, preview.amounts) == ("ofx", currency, amounts)


@pytest.mark.parametrize(
    ("amount", "minor"), [("+25", 2500), ("-25,5", -2550), ("-.50", -50), ("0000025.0000", 2500), ("1250.00", 125_000)]
)
def test_an_amount_may_be_spelled_in_any_of_the_standards_ways(previewer, amount, minor):
    assert previewer.read(sgml(statement(transaction(amount)))).amounts == [minor]


def test_the_sign_gives_the_direction_whatever_the_type(previewer):
    file = sgml(statement(transaction("-4.20", kind="FEE"), transaction("1.10", kind="FEE"), transaction(kind="XFER")))

    assert previewer.read(file).amounts == [-420, 110, 2500]


@pytest.mark.parametrize(
    "posted",
    ["20250314", "202503141200", "20250314000000", "20250314120000.000[-5:EST]", "20250314120000[+5.30:IST]"],
)
def test_the_day_is_the_one_of_posting_with_or_without_a_time(previewer, posted):
    file = sgml(statement(transaction(posted=posted, more="<DTUSER>20250311<DTAVAIL>20250317")))

    assert previewer.read(file).each("day") == ["2025-03-14"]


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ("<NAME>Quill &amp; Voss &lt;Ltd&gt;", "Quill & Voss <Ltd>"),
        ("<NAME>Quill & Voss", "Quill & Voss"),
        ("<NAME>Ada Quill</NAME>", "Ada Quill"),
        ("<CHECKNUM><NAME>Ada Quill", "Ada Quill"),
        ("<PAYEE><NAME>Ada Quill<ADDR1>1 Mill Lane<CITY>Ottermouth</PAYEE>", "Ada Quill"),
        ("<INTU.XID>7<NAME>Ada Quill", "Ada Quill"),
    ],
    ids=["entities", "bare ampersand", "end tag", "empty value", "payee", "Quicken's own tag"],
)
def test_the_name_is_found_in_loose_sgml(previewer, fields, name):
    preview = previewer.read(sgml(statement(transaction(more=f"{fields}<MEMO>For the roof"))))

    assert (preview.each("name"), preview.each("text")) == ([name], ["For the roof"])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_letters_are_right_even_where_the_header_names_another_encoding(previewer, encoding):
    file = sgml(statement(transaction(more="<NAME>Zoë Müller<MEMO>Spende für die Tür")))

    assert previewer.read(file.encode(encoding)).each("name") == ["Zoë Müller"]


def test_the_encoding_can_be_chosen(previewer):
    file = sgml(statement(transaction(more="<NAME>Łukasz Wiśniewski"))).encode("iso-8859-2")

    assert previewer.read(file, "--encoding", "ISO-8859-2").each("name") == ["Łukasz Wiśniewski"]


def test_a_card_statement_is_read(previewer):
    file = sgml(statement(transaction("-4.20"), transaction()))
    file = file.replace(ACCOUNT, "<CCACCTFROM><ACCTID>5550002</CCACCTFROM>").replace("BANKMSGS", "CREDITCARDMSGS")

    assert previewer.read(re.sub("STMT(TRN)?RS", r"CC\g<0>", file)).amounts == [-420, 2500]


def test_every_statement_of_a_file_is_read(previewer):
    file = sgml(statement(transaction()), statement(), statement(transaction("-4.20", "20250317")))

    assert previewer.read(file).amounts == [2500, -420]


def test_a_pending_payment_is_left_out(previewer):
    hold = "<STMTTRNP><TRNTYPE>HOLD<DTTRAN>20250315<TRNAMT>-9.00<NAME>Otter Fuel</STMTTRNP>"
    file = sgml(statement(transaction(), after=f"<BANKTRANLISTP><DTASOF>20250315{hold}</BANKTRANLISTP>"))

    assert previewer.read(file).amounts == [2500]


def test_an_amount_that_was_converted_is_in_the_accounts_currency(previewer):
    file = sgml(statement(transaction(more="<ORIGCURRENCY><CURRATE>1.25<CURSYM>GBP</ORIGCURRENCY>")))

    assert previewer.read(file).each("amount") == [{"minor": 2500, "currency": "USD"}]


def test_an_amount_in_another_currency_is_not_taken_for_the_accounts(previewer):
    result = previewer.run(sgml(statement(transaction(more="<CURRENCY><CURRATE>1.25<CURSYM>GBP</CURRENCY>"))))

    assert result.returncode in (0, 1)
    assert '{"minor":2500,"currency":"USD"}' not in result.stdout


@each_version
def test_a_file_that_is_cut_short_is_refused(previewer, version):
    file = ofx([Payment(2500), Payment(-420)], version=version)

    assert re.search("damaged|cut short", previewer.refusal(file[: file.rindex(b"<STMTTRN>")]))


@pytest.mark.parametrize(
    "damaged",
    [transaction("lots"), transaction(""), transaction("9" * 30), transaction("1.005"), transaction(posted="20251399")],
    ids=["word", "no amount", "too much", "part of a cent", "no such day"],
)
def test_an_unreadable_payment_refuses_the_file(previewer, damaged):
    assert previewer.refusal(sgml(statement(transaction(), damaged)))


def test_a_banks_error_is_no_empty_statement(previewer):
    status = "<STATUS><CODE>15500<SEVERITY>ERROR<MESSAGE>Signon invalid</STATUS>"

    assert previewer.refusal(f"{HEADER}<OFX><SIGNONMSGSRSV1><SONRS>{status}</SONRS></SIGNONMSGSRSV1></OFX>")


def test_a_file_that_is_nested_too_deeply_is_refused(previewer):
    file = sgml("<BANKMSGSRSV1>" * 65, statement(transaction()), "</BANKMSGSRSV1>" * 65)

    assert re.search("damaged|nest", previewer.refusal(file))
