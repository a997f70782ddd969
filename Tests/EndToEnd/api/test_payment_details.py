"""What a giver is told to pay, checked against other people's implementations of the standards."""

import base64
import io
import lzma
import zlib
from decimal import Decimal

import pay_by_square
import pytest
from lxml import html
from PIL import Image
from qrbill import QRBill
from qrplatba import QRPlatbaGenerator
from segno.helpers import _make_epc_qr_data
from stdnum import iban, iso11649
from stdnum.ch import esr
from stdnum.cz import bankaccount

from support.camt import Line, camt053
from support.client import money, refusal, success
from support.scanning import scanned

CZECH_NUMBER, CZECH_IBAN = "19-2000145399/0800", "CZ6508000000192000145399"
SWISS_IBAN, QR_IBAN, SLOVAK_IBAN = "CH9300762011623852957", "CH4431999123000889012", "SK3112000000198742637541"


def epc_lines(text: str) -> list:
    """The standard allows both EUR25.5 and EUR25.50."""
    lines = text.split("\n")
    return [*lines[:7], (lines[7][:3], Decimal(lines[7][3:])), *lines[8:]]


def test_each_pledge_pot_and_wallet_has_a_valid_reference_of_its_own(sandbox):
    member = sandbox.sign_up()
    pot = member.start_campaign()

    transfers = [sandbox.guest.give(pot, 100, "bank")["bank"] for _ in range(100)]
    transfers += [member.get(f"/v1/pots/{pot['id']}/bank-transfer"), member.get("/v1/me/wallet")["topUp"]]

    assert len({iso11649.validate(transfer["reference"]) for transfer in transfers}) == len(transfers)
    assert {iban.validate(transfer["iban"]) for transfer in transfers} == {"DE89370400440532013000"}


def typos_of(text: str) -> list[str]:
    """Each digit in turn, off by one."""
    return [f"{text[:at]}{(int(digit) + 1) % 10}{text[at + 1 :]}" for at, digit in enumerate(text) if digit.isdigit()]


def change_account(operator, text: str):
    account = {"iban": text, "holder": "Example Fund", "openingBalance": money(0)}
    return operator.send("PUT", "/v1/office/settings", json={"bankAccount": account})


@pytest.mark.parametrize(
    "text", ["GB82 WEST 1234 5698 7654 32", "no9386011117947", "MT84MALT011000012345MTLCAST001S", CZECH_IBAN]
)
def test_an_iban_is_taken_however_it_is_spaced_and_refused_with_a_typo(start_server, text):
    operator = start_server().operator

    assert success(change_account(operator, text))["bankAccount"]["iban"] == iban.validate(text)
    for typo in typos_of(text):
        assert not iban.is_valid(typo)
        assert refusal(change_account(operator, typo), 422, "invalid_input")["field"] == "bankAccount.iban"


@pytest.mark.parametrize("draft", ["DE0037040044053201300", "QQ0012345678901234"], ids=["a digit short", "no country"])
def test_a_misshapen_iban_is_refused_even_if_its_check_digits_fit(start_server, draft):
    text = draft[:2] + iban.calc_check_digits(draft) + draft[4:]

    assert not iban.is_valid(text)
    refusal(change_account(start_server().operator, text), 422, "invalid_input")


@pytest.mark.parametrize("text", [CZECH_NUMBER, "1234567899/2010"])
def test_a_czech_account_number_is_taken_and_refused_with_a_typo(start_server, text):
    operator, (number, bank) = start_server().operator, text.split("/")

    assert bankaccount.is_valid(text)
    assert iban.is_valid(success(change_account(operator, text))["bankAccount"]["iban"])
    for typo in typos_of(number):
        assert not bankaccount.is_valid(f"{typo}/{bank}")
        refusal(change_account(operator, f"{typo}/{bank}"), 422, "invalid_input")


@pytest.mark.parametrize("bic", [None, "COBADEFFXXX"])
def test_the_code_for_euros_is_the_epc_text_that_segno_writes(start_server, bic):
    server = start_server(sandbox=False)
    pot = server.set_up(holder="Förderverein Beispiel e. V.", bic=bic).start_campaign()

    for minor in (1, 2500, 2550, 123_456, 99_999_999_999):
        bank = server.guest.give(pot, minor, "bank")["bank"]

        # segno's public function returns only the picture of this text.
        expected = _make_epc_qr_data(
            "Förderverein Beispiel e. V.",
            "DE89370400440532013000",
            Decimal(minor) / 100,
            reference=bank["reference"],
            bic=bic,
            encoding="utf-8",
        )
        assert epc_lines(bank["qrText"]) == epc_lines(expected.decode())


def test_the_code_for_a_czech_account_is_the_spayd_text_that_qrplatba_writes(start_server):
    server = start_server(sandbox=False)
    operator = server.set_up("CZK", iban=CZECH_NUMBER, holder="Spolek Příklad")
    pot = operator.start_campaign(goal=money(1_000_000, "CZK"))

    bank = server.guest.give(pot, 50_050, "bank")["bank"]

    expected = QRPlatbaGenerator(
        CZECH_NUMBER, amount=500.5, currency="CZK", x_vs=bank["variableSymbol"], recipient_name="SPOLEK PRIKLAD"
    ).get_text()
    assert bank["qrText"] == expected
    assert (bank["iban"], bank["accountNumber"]) == (CZECH_IBAN, CZECH_NUMBER)
    assert iso11649.validate(bank["reference"])[4:] == bank["variableSymbol"]
    operator.book(camt053([Line(50_050, f"VS:{bank['variableSymbol']}")], iban=CZECH_IBAN, currency="CZK"))
    assert operator.raised(pot) == 50_050


def saved_picture(server, gift: dict) -> bytes:
    """What “Save” on the gift's page gives."""
    page = html.fromstring(server.guest.download(gift["link"].removeprefix(server.url)))
    [address] = page.xpath("//a[@download]/@href")
    return base64.b64decode(address.removeprefix("data:image/png;base64,"))


def has_swiss_cross(png: bytes) -> bool:
    """Light arms on a dark square. The picture has ten pixels for a module."""
    image = Image.open(io.BytesIO(png))

    def is_light(x: int, y: int) -> bool:
        return image.getpixel((image.width // 2 + 10 * x, image.height // 2 + 10 * y)) > 127

    arms = all(is_light(step, 0) and is_light(0, step) for step in range(-2, 3))
    return arms and not any(is_light(x, y) for x in (-2, 2) for y in (-2, 2))


@pytest.mark.parametrize(("account", "currency"), [(SWISS_IBAN, "CHF"), (QR_IBAN, "CHF"), (QR_IBAN, "EUR")])
def test_the_code_for_a_swiss_account_is_the_qr_bill_that_qrbill_writes(start_server, account, currency):
    server, holder = start_server(sandbox=False), "Ruderclub Zürichsee"
    address = {"street": "Rue de l'Église 12a", "postalCode": "8008", "town": "Zürich"}
    operator = server.set_up(currency, iban=account, holder=holder, address=address)
    pot = operator.start_campaign(goal=money(1_000_000, currency))
    creditor = {"name": holder, "street": "Rue de l'Église", "house_num": "12a", "pcode": "8008", "city": "Zürich"}

    gifts = {minor: server.guest.give(pot, minor, "bank") for minor in (5, 2500, 123_456, 99_999_999_999)}

    for minor, gift in gifts.items():
        bank = gift["bank"]
        # It checks the reference, and that its kind suits the account.
        bill = QRBill(
            account, creditor, amount=Decimal(minor) / 100, currency=currency, reference_number=bank["reference"]
        )
        assert bank["qrText"] == bill.qr_data()
        assert bill.ref_type == ("QRR" if account == QR_IBAN else "SCOR")

    references = [gifts[minor]["bank"]["reference"] for minor in (5, 2500, 123_456)]
    spaced = esr.format if account == QR_IBAN else iso11649.format
    statement = camt053(
        [Line(5, references[0]), Line(2500, spaced(references[1])), Line(123_456, "STRUCTURED")],
        iban=account,
        currency=currency,
    )
    structured = f"<Strd><CdtrRefInf><Ref>{references[2]}</Ref></CdtrRefInf></Strd>"
    operator.book(statement.replace(b"<Ustrd>STRUCTURED</Ustrd>", structured.encode()))
    assert operator.raised(pot) == 5 + 2500 + 123_456

    for gift in (gifts[99_999_999_999], server.guest.give(pot, 100, "bank")):
        picture = saved_picture(server, gift)
        assert has_swiss_cross(picture) and scanned(picture) == gift["bank"]["qrText"]


def square_fields(text: str) -> list:
    """The header and the fields of a PAY by square code, since compressors differ."""
    packed = base64.b32hexdecode(text + "0" * (-len(text) % 8))
    lzma1 = {"id": lzma.FILTER_LZMA1, "lc": 3, "lp": 0, "pb": 2, "dict_size": 128 << 10}
    checked = lzma.LZMADecompressor(lzma.FORMAT_RAW, filters=[lzma1]).decompress(packed[4:])
    assert int.from_bytes(packed[2:4], "little") == len(checked)
    assert int.from_bytes(checked[:4], "little") == zlib.crc32(checked[4:])
    return [packed[:2], *checked[4:].decode().split("\t")]


@pytest.mark.parametrize("bic", [None, "GIBASKBX"])
def test_the_code_for_a_slovak_account_holds_what_pay_by_square_writes(start_server, bic):
    server = start_server(sandbox=False)
    operator = server.set_up(iban=SLOVAK_IBAN, holder="Veslársky klub Piešťany", bic=bic)
    pot = operator.start_campaign()

    for minor in (1, 123_456, 2550):
        gift = server.guest.give(pot, minor, "bank")
        bank = gift["bank"]

        expected = square_fields(
            pay_by_square.generate(
                amount=minor / 100,
                iban=SLOVAK_IBAN,
                swift=bic or "",
                variable_symbol=bank["variableSymbol"],
                beneficiary_name="Veslarsky klub Piestany",
            )
        )
        # The library always writes a due day, and a gift has none.
        expected[6] = ""
        assert square_fields(bank["qrText"]) == expected
        assert scanned(saved_picture(server, gift)) == bank["qrText"]
        assert bank["sepaQRText"].startswith("BCD\n")
    operator.book(camt053([Line(2550, f"/VS{bank['variableSymbol']}/SS/KS")], iban=SLOVAK_IBAN))
    assert operator.raised(pot) == 2550


@pytest.mark.parametrize(("currency", "minor", "units"), [("JPY", 2500, 2500), ("KWD", 12_345, 12)])
def test_a_currency_without_two_decimals_is_booked_to_its_smallest_unit(start_server, currency, minor, units):
    server = start_server(sandbox=False)
    operator = server.set_up(currency)
    pot = operator.start_campaign(goal=money(1_000_000, currency))
    bank = server.guest.give(pot, minor, "bank")["bank"]

    statement = operator.book(camt053([Line(minor, bank["reference"])], currency=currency))

    assert bank.get("qrText") is None
    assert statement["warnings"] == []
    assert operator.get(f"/v1/pots/{pot['id']}")["raised"] == money(minor, currency)
    assert operator.get("/v1/office/books")["bank"] == money(minor, currency)
    assert operator.get("/v1/me")["karma"] == -units
    server.verify_books()
