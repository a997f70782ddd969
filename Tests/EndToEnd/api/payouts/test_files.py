import re
from decimal import Decimal

import pytest

from api.payouts.fund import BATCHES, PAYEE, VERSIONS, Fund, payment_file, texts
from support.camt import DECIMALS, Line
from support.client import IBAN, money, refusal
from support.load import at_once

CZECH_FUND = "CZ6920100000001234567899"
SEPA_TEXT = r"[A-Za-z0-9/?:().,'+ -]+"
SWISS, BRITISH = "CH9300762011623852957", "GB82WEST12345698765432"
ADDRESS = {"street": "Mühlgasse 7", "postalCode": "8000", "town": "Zürich"}


@pytest.mark.parametrize(("currency", "iban"), [("EUR", IBAN), ("CZK", CZECH_FUND), ("JPY", IBAN), ("KWD", IBAN)])
def test_a_batch_is_a_valid_payment_file_with_exact_amounts(start_server, currency, iban):
    fund = Fund(start_server(sandbox=False), currency, iban)
    minors = [1, 1010, 1_234_567]
    payouts = [fund.request(minor) for minor in minors[:2]]
    payouts.append(fund.request(minors[2], supplier={"name": "Střechy", "account": "19-2000145399/0800"}))

    batch = fund.operator.post(BATCHES)
    file, older = fund.file_of(batch), fund.copy_of(batch, VERSIONS[1])

    assert (batch["count"], batch["total"]) == (3, money(sum(minors), currency))
    assert texts(file, "InstdAmt") == [f"{Decimal(minor).scaleb(-DECIMALS.get(currency, 2)):f}" for minor in minors]
    assert {amount.get("Ccy") for amount in file.iterfind(".//{*}InstdAmt")} == {currency}
    assert texts(file, "DbtrAcct/Id/IBAN") == [iban]
    assert texts(file, "CdtrAcct/Id/IBAN") == [PAYEE, PAYEE, "CZ6508000000192000145399"]
    assert texts(file, "EndToEndId") == [payout["reference"] for payout in payouts]
    assert texts(file, "SvcLvl/Cd") == (["SEPA"] if currency == "EUR" else [])
    assert all(texts(older, path) == texts(file, path) for path in ("InstdAmt", "IBAN", "EndToEndId", "Nm", "Ustrd"))
    assert texts(file, "MsgId") == texts(older, "MsgId") == [batch["reference"]]
    fund.server.verify_books()


def test_awkward_names_and_text_become_what_a_bank_takes(fund):
    spelt = {
        "Žluťoučký kůň, Ørsted, Straße": "Zlutoucky kun, Orsted, Strasse",
        "ООО Ромашка Ltd": "OOO Romaska Ltd",
        "Νίκος Στέγη": "Nikos Stege",
        "ß" * 70: "s" * 70,
    }
    awkward = [*spelt, '<b>Smith & "Sons"</b> ]]>', "東京の屋根"]
    for text in awkward:
        supplier = {"name": text, "account": PAYEE.lower()}
        fund.request(100, (text * 100)[:100], supplier=supplier, invoiceReference=text[:35])
    fund.request(100, "🎁", invoiceReference="🎁")

    file = fund.file_of(fund.operator.post(BATCHES))

    names, remittances = texts(file, "Cdtr/Nm"), texts(file, "Ustrd")
    assert names[: len(spelt)] == list(spelt.values())
    assert len(names) == len(remittances) == 7 and all(re.search("[a-z]{3}", name) for name in names)
    assert [text for text in names + remittances if not re.fullmatch(SEPA_TEXT, text)] == []


def test_what_sepa_cannot_carry_is_refused_when_it_is_asked_for(fund):
    impossible = [
        ("Ayla Usta", "TR330006100519786457841326", "account"),
        ("Rui Telha", "BR1800360305000010009795493C1", "account"),
        ("🎁", PAYEE, "name"),
        ("//-:'", PAYEE, "name"),
        ("Urs Dach", SWISS, "address.street"),
        ("Tom Slate", BRITISH, "address.street"),
    ]

    for name, account, field in impossible:
        asked = fund.send_request(100, supplier={"name": name, "account": account})
        saved = fund.member.send("PUT", "/v1/me/bank-account", json={"holder": name, "account": account})

        assert asked.is_client_error and saved.is_client_error, name
        assert (asked.json()["field"], saved.json()["field"]) == (f"supplier.{field}", field.replace("name", "holder"))
    assert fund.books("payoutsWaiting") == 0


def test_a_payment_beyond_the_eea_waits_for_the_own_address_and_carries_both(fund):
    fund.member.put("/v1/me/bank-account", account=SWISS, holder="Mia Member", address=ADDRESS)
    british = {"street": "1 Slate Row", "postalCode": "ZZ1 1ZZ", "town": "Tilebury"}
    fund.request(100)
    fund.request(200, supplier={"name": "Tom Slate", "account": BRITISH, "address": british})
    assert ["address" in each["reason"] for each in fund.next_batch()["withheld"]] == [True, True]
    fund.refuses_a_batch()

    account = fund.operator.get("/v1/office/settings")["bankAccount"]
    own = {"street": "Am Steg 2", "postalCode": "12345", "town": "Ruderau"}
    fund.operator.put("/v1/office/settings", bankAccount=account | {"address": own})
    batch = fund.operator.post(BATCHES)

    for file in (fund.file_of(batch), fund.copy_of(batch, VERSIONS[1])):
        assert texts(file, "Dbtr/PstlAdr/*") == ["Am Steg 2", "12345", "Ruderau", "DE"]
        assert texts(file, "Cdtr/PstlAdr/*") == ["Muhlgasse 7", "8000", "Zurich", "CH", *british.values(), "GB"]
        assert texts(file, "AdrLine") == []


def test_a_file_downloads_once_and_each_copy_is_asked_for_and_recorded(fund):
    fund.request(700)
    batch = fund.operator.post(BATCHES)
    path = f"{BATCHES}/{batch['id']}"
    refusal(fund.operator.send("POST", f"{path}/copies", json={}), 409, "wrong_state")
    assert fund.download(batch, format="fio").is_client_error
    assert (batch.get("downloadedAt"), fund.operator.get(path)["mayDownload"]) == (None, True)

    for _ in range(2):
        [file] = [response for response in at_once(5, lambda _: fund.download(batch)) if response.is_success]
        read = fund.operator.get(path)
        assert read["downloadedAt"] and not read["mayDownload"]
        assert texts(payment_file(file, VERSIONS[0]), "MsgId") == [batch["reference"]]
        fund.operator.post(f"{path}/copies")

    records = [each for each in fund.operator.items("/v1/office/audit") if not each.get("refusal")]
    steps = [each["path"].removeprefix(path) for each in records if each["path"].startswith(path)]
    assert steps == ["/copies", "/file"] * 2


def test_a_copy_leaves_out_what_was_paid_or_stopped_since(fund):
    paid, stopped, open_one = (fund.request(minor) for minor in (100, 200, 400))
    fund.file_of(batch := fund.operator.post(BATCHES))
    fund.book(Line(-100, paid["reference"]))
    fund.reject(stopped)

    assert texts(fund.copy_of(batch), "EndToEndId") == [open_one["reference"]]
