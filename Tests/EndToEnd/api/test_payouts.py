import contextlib
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from importlib.resources import files
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from lxml import etree

from support.camt import DECIMALS, Line, camt053
from support.client import IBAN, money, refusal, success
from support.load import at_once
from support.waiting import wait_for

SCHEMA = etree.XMLSchema(file=str(files("sepaxml") / "schemas/pain.001.001.09.xsd"))
BATCHES = "/v1/office/payout-batches"
PAYEE, GIVER = "DE02120300000000202051", "NL91ABNA0417164300"
CZECH_FUND = "CZ6920100000001234567899"
FUNDS = 10_000_000
SEPA_TEXT = r"[A-Za-z0-9/?:().,'+ -]+"


class Fund:
    """A live installation with one member, who has `FUNDS` in their wallet and a saved account."""

    def __init__(self, server, currency: str = "EUR", iban: str = IBAN):
        self.server, self.currency, self.iban = server, currency, iban
        self.operator = server.set_up(currency, iban=iban)
        self.member = server.sign_up()
        self.member.put("/v1/me/bank-account", account=PAYEE, holder="Mia Member")
        self.book(Line(FUNDS, self.member.get("/v1/me/wallet")["topUp"]["reference"]))

    def request(self, minor: int, purpose: str = "Rent", **fields) -> dict:
        return self.member.post("/v1/payouts", amount=money(minor, self.currency), purpose=purpose, **fields)

    def state_of(self, payout: dict) -> str:
        return self.operator.get(f"/v1/payouts/{payout['id']}")["state"]

    def books(self, name: str) -> int:
        return self.operator.get("/v1/office/books")[name]["minor"]

    def book(self, *lines: Line) -> None:
        self.operator.book(camt053(list(lines), iban=self.iban, currency=self.currency, opening=self.books("bank")))

    def assign(self, kind: str, target: dict) -> httpx.Response:
        [line] = self.operator.items("/v1/office/bank-lines", waiting=True)
        path = f"/v1/office/bank-lines/{line['id']}/assignments"
        return self.operator.send("POST", path, json={"destination": {"kind": kind, "id": target["id"]}})

    def file_of(self, batch: dict) -> etree._Element:
        """Checks it against the schema, and the sums that the schema cannot check."""
        response = self.operator.send("GET", f"{BATCHES}/{batch['id']}/file")
        assert response.is_success, response.text
        file = etree.fromstring(response.content)
        SCHEMA.assertValid(file)
        amounts = [Decimal(amount) for amount in texts(file, "InstdAmt")]
        assert set(map(Decimal, texts(file, "CtrlSum"))) == {sum(amounts)}
        assert set(texts(file, "NbOfTxs")) == {str(len(amounts))}
        return file

    def refunded_guest_gift(self, account: str) -> dict:
        pledge = self.server.guest.give(self.operator.start_campaign(), 2500, "bank")
        self.book(Line(2500, pledge["bank"]["reference"], name="Gus Guest", account=account))
        self.operator.post(f"/v1/gifts/{pledge['id']}/refunds")
        return pledge

    def read(self, gift: dict) -> dict:
        return self.server.guest.get(f"/v1/gifts/{gift['id']}", key=gift["key"])


def texts(file: etree._Element, path: str) -> list[str]:
    return [element.text for element in file.iterfind(".//" + "/".join(f"{{*}}{name}" for name in path.split("/")))]


@pytest.fixture
def fund(start_server, database):
    fund = Fund(start_server("--requests-per-minute", "100000", sandbox=False, database=database))
    yield fund
    fund.server.verify_books()


@pytest.mark.parametrize(("currency", "iban"), [("EUR", IBAN), ("CZK", CZECH_FUND), ("JPY", IBAN), ("KWD", IBAN)])
def test_a_batch_is_a_valid_payment_file_with_exact_amounts(start_server, database, currency, iban):
    fund = Fund(start_server(sandbox=False, database=database), currency, iban)
    minors = [1, 1010, 1_234_567]
    payouts = [fund.request(minor) for minor in minors[:2]]
    payouts.append(fund.request(minors[2], supplier={"name": "Střechy", "account": "19-2000145399/0800"}))

    batch = fund.operator.post(BATCHES)
    file = fund.file_of(batch)

    assert (batch["count"], batch["total"]) == (3, money(sum(minors), currency))
    assert texts(file, "InstdAmt") == [f"{Decimal(minor).scaleb(-DECIMALS.get(currency, 2)):f}" for minor in minors]
    assert {amount.get("Ccy") for amount in file.iterfind(".//{*}InstdAmt")} == {currency}
    assert texts(file, "DbtrAcct/Id/IBAN") == [iban]
    assert texts(file, "CdtrAcct/Id/IBAN") == [PAYEE, PAYEE, "CZ6508000000192000145399"]
    assert texts(file, "EndToEndId") == [payout["reference"] for payout in payouts]
    assert texts(file, "SvcLvl/Cd") == (["SEPA"] if currency == "EUR" else [])
    assert texts(file, "MsgId") == texts(fund.file_of(batch), "MsgId") == [batch["reference"]]
    fund.server.verify_books()


def test_awkward_names_and_text_become_what_a_bank_takes(fund):
    awkward = ['<b>Smith & "Sons"</b> ]]>', "Žluťoučký kůň, Ørsted, Straße", "東京の屋根", "🎁", "ß" * 70, "//-:'"]
    for text in awkward:
        supplier = {"name": text, "account": PAYEE.lower()}
        fund.request(100, (text * 100)[:100], supplier=supplier, invoiceReference=text[:35])

    file = fund.file_of(fund.operator.post(BATCHES))

    names, remittances = texts(file, "Cdtr/Nm"), texts(file, "Ustrd")
    assert len(names) == len(awkward) and all(name.strip() and len(name) <= 70 for name in names)
    assert names[1].startswith("Zlutoucky kun")
    # Nothing would be left of a name with no Latin letter.
    assert [text for text in names + remittances if not re.fullmatch(SEPA_TEXT, text)] == ["東京の屋根", "🎁"]


def test_twenty_requests_at_once_put_each_payout_in_one_batch(fund):
    payouts = [fund.request(100 + number) for number in range(10)]

    responses = at_once(20, lambda _: fund.operator.send("POST", BATCHES, json={}))

    [batch] = [response.json() for response in responses if response.is_success]
    assert {response.json()["code"] for response in responses if not response.is_success} == {"wrong_state"}
    assert texts(fund.file_of(batch), "EndToEndId") == [payout["reference"] for payout in payouts]


def test_a_retried_request_gets_the_same_batch_and_leaves_later_payouts_alone(fund):
    fund.request(100)
    batch = success(fund.operator.send("POST", BATCHES, json={}, key="once"))
    later = fund.request(200)

    retries = at_once(20, lambda _: fund.operator.send("POST", BATCHES, json={}, key="once"))

    assert {success(retry)["id"] for retry in retries} == {batch["id"]}
    assert fund.state_of(later) == "requested"


def test_a_kill_among_requests_and_batches_leaves_each_payout_in_one_batch(fund):
    answered = []

    def keep_batching():
        with contextlib.suppress(httpx.TransportError):
            while True:
                fund.request(100)
                answered.append(fund.operator.send("POST", BATCHES, json={}, key=secrets.token_hex(8)))

    with ThreadPoolExecutor(6) as threads:
        runs = [threads.submit(keep_batching) for _ in range(6)]
        wait_for("some batches", lambda: len(answered) >= 30 or any(run.done() for run in runs))
        fund.server.kill()
    for run in runs:
        run.result()
    fund.server.start()
    fund.operator.send("POST", BATCHES, json={})

    batches, payouts = fund.operator.items(BATCHES), fund.operator.items("/v1/office/payouts")
    assert {batch["id"] for batch in batches} >= {answer.json()["id"] for answer in answered if answer.is_success}
    filed = [reference for batch in batches for reference in texts(fund.file_of(batch), "EndToEndId")]
    assert sorted(filed) == sorted(payout["reference"] for payout in payouts)
    assert fund.books("payoutsUnderWay") == 100 * len(payouts)


def test_a_cancellation_that_races_the_batch_either_wins_or_is_refused(fund):
    payouts = [fund.request(100) for _ in range(10)]
    fund.request(1)
    calls = [(fund.member, f"/v1/payouts/{payout['id']}/cancellation") for payout in payouts]
    calls.insert(5, (fund.operator, BATCHES))

    responses = at_once(len(calls), lambda number: calls[number][0].send("POST", calls[number][1], json={}))

    filed = texts(fund.file_of(success(responses.pop(5))), "EndToEndId")
    assert [payout["reference"] not in filed for payout in payouts] == [each.is_success for each in responses]


def test_requests_at_once_never_hold_more_than_the_wallet_has(fund):
    payout = {"amount": money(FUNDS // 4), "purpose": "Rent"}

    responses = at_once(10, lambda _: fund.member.send("POST", "/v1/payouts", json=payout))

    assert sum(response.is_success for response in responses) == 4
    assert fund.books("payoutsWaiting") == FUNDS


def test_a_line_with_a_payouts_reference_settles_it_once(fund):
    first, second = fund.request(700), fund.request(700)
    fund.operator.post(BATCHES)
    line = Line(-700, f"Rent {second['reference']}")

    fund.book(line)
    fund.book(line)
    assert (fund.state_of(first), fund.state_of(second)) == ("batched", "paid")
    fund.book(Line(-700, f"Rent {second['reference']}"))

    assert (fund.state_of(first), fund.books("walletsAndPots")) == ("batched", FUNDS - 700)
    assert fund.books("unmatched") == -700


@pytest.mark.parametrize("quotes_reference", [True, False])
def test_a_line_with_a_batchs_total_settles_all_that_was_not_rejected(fund, quotes_reference):
    payouts = [fund.request(minor) for minor in (100, 250, 4000)]
    batch = fund.operator.post(BATCHES)
    fund.operator.post(f"/v1/office/payouts/{payouts[0]['id']}/rejection")

    fund.book(Line(-4250, batch["reference"] if quotes_reference else "Bulk transfer", name="", account=""))

    assert [fund.state_of(payout) for payout in payouts] == ["rejected", "paid", "paid"]
    assert (fund.member.balance(), fund.books("payoutsUnderWay"), fund.books("unmatched")) == (FUNDS - 4250, 0, 0)


def test_a_payout_is_settled_by_hand_and_undoing_that_holds_its_money_again(fund):
    payout, other = fund.request(700), fund.request(900)
    fund.operator.post(BATCHES)
    fund.book(Line(-700, "Transfer"))
    assert fund.assign("payout", other).is_client_error

    [assignment] = success(fund.assign("payout", payout))["assignments"]
    assert (fund.state_of(payout), fund.books("payoutsUnderWay")) == ("paid", 900)
    fund.operator.post(f"/v1/office/assignments/{assignment['id']}/reversal")

    assert (fund.state_of(payout), fund.books("payoutsUnderWay")) == ("batched", 1600)
    too_much = {"amount": money(FUNDS - 1599), "purpose": "Rent"}
    assert fund.member.send("POST", "/v1/payouts", json=too_much).json()["code"] == "insufficient_funds"


def test_only_an_operator_stops_a_batched_payout_and_its_money_is_then_free(fund):
    payout = fund.request(FUNDS)
    fund.operator.post(BATCHES)
    rejection = f"/v1/office/payouts/{payout['id']}/rejection"
    refusal(fund.member.send("POST", f"/v1/payouts/{payout['id']}/cancellation", json={}), 409, "wrong_state")
    refusal(fund.member.send("POST", rejection, json={}), 403, "forbidden")

    fund.operator.post(rejection, note="The account is closed")

    assert fund.member.get(f"/v1/payouts/{payout['id']}")["note"] == "The account is closed"
    refusal(fund.operator.send("POST", BATCHES, json={}), 409, "wrong_state")
    assert fund.request(FUNDS)["state"] == "requested"


def test_a_returned_payout_comes_back_to_the_wallet_once(fund):
    payout = fund.request(700)
    fund.operator.post(BATCHES)
    fund.book(Line(-700, payout["reference"]))

    fund.book(Line(700, f"Return: account closed {payout['reference']}"))
    fund.book(Line(700, f"Return: account closed {payout['reference']}"))

    assert (fund.state_of(payout), fund.member.balance(), fund.books("unmatched")) == ("returned", FUNDS, 700)


def test_a_guests_refund_goes_to_the_account_that_they_paid_from(fund):
    gift = fund.refunded_guest_gift(GIVER)
    assert not fund.read(gift).get("claimLink")

    file = fund.file_of(fund.operator.post(BATCHES))
    [refund] = fund.operator.items("/v1/office/payouts")
    refusal(fund.operator.send("POST", BATCHES, json={}), 409, "wrong_state")
    fund.book(Line(-2500, refund["reference"], account=GIVER))

    assert [texts(file, path) for path in ("CdtrAcct/Id/IBAN", "Cdtr/Nm")] == [[GIVER], ["Gus Guest"]]
    assert (fund.state_of(refund), fund.books("refundsOwed"), fund.books("unmatched")) == ("paid", 0, 0)
    assert not fund.read(gift).get("refundOwed")


def test_a_refund_with_no_known_account_waits_behind_its_claim_link(fund):
    link = urlsplit(fund.read(fund.refunded_guest_gift(account=""))["claimLink"])
    [refund], [key] = fund.operator.items("/v1/office/refunds"), parse_qs(link.query)["key"]
    path, claim, guest = f"/v1/refunds/{refund['id']}/claim", {"key": key, "holder": "Gus"}, fund.server.guest
    refusal(fund.operator.send("POST", BATCHES, json={}), 409, "wrong_state")
    refusal(guest.send("POST", path, json=claim | {"account": PAYEE, "key": key[::-1]}), 404, "not_found")
    assert guest.send("POST", path, json=claim | {"account": GIVER[:-1] + "1"}).is_client_error

    assert guest.post(path, account=GIVER, **claim)["state"] == "claimed"
    refusal(guest.send("POST", path, json=claim | {"account": PAYEE}), 409, "wrong_state")
    file = fund.file_of(fund.operator.post(BATCHES))
    fund.book(Line(-2500, *texts(file, "EndToEndId")))

    assert texts(file, "CdtrAcct/Id/IBAN") == [GIVER]
    assert (guest.get(path, key=key)["state"], fund.books("refundsOwed")) == ("settled", 0)


@pytest.mark.parametrize("fate", ["rejected", "returned"])
def test_a_refund_that_fails_stays_owed_and_asks_for_another_account(fund, fate):
    gift = fund.refunded_guest_gift(GIVER)
    fund.operator.post(BATCHES)
    [payout] = fund.operator.items("/v1/office/payouts")

    if fate == "rejected":
        fund.operator.post(f"/v1/office/payouts/{payout['id']}/rejection")
    else:
        fund.book(Line(-2500, payout["reference"]), Line(2500, f"Return {payout['reference']}"))

    assert (fund.state_of(payout), fund.books("refundsOwed"), fund.books("payoutsWaiting")) == (fate, 2500, 0)
    assert fund.read(gift)["claimLink"]


def test_a_refund_that_is_rejected_with_its_account_kept_goes_into_the_next_batch(fund):
    gift = fund.refunded_guest_gift(GIVER)
    fund.operator.post(BATCHES)
    [payout] = fund.operator.items("/v1/office/payouts")

    fund.operator.post(f"/v1/office/payouts/{payout['id']}/rejection", keepsAccount=True)

    assert not fund.read(gift).get("claimLink")
    assert texts(fund.file_of(fund.operator.post(BATCHES)), "CdtrAcct/Id/IBAN") == [GIVER]
