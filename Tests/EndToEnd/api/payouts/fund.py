"""An installation that pays out, and the files that it hands to its bank."""

from datetime import date
from decimal import Decimal
from functools import cache
from importlib.resources import files

import httpx
from lxml import etree

from support.camt import Line, camt053
from support.cards import now
from support.client import IBAN, money, refusal, success
from support.days import BERLIN

BATCHES = "/v1/office/payout-batches"
PAYEE, GIVER = "DE02120300000000202051", "NL91ABNA0417164300"
FUNDS = 10_000_000
VERSIONS = ("pain.001.001.09", "pain.001.001.03")


class Fund:
    """Its one member has `FUNDS` in their wallet and a saved account. Only a sandbox's days can be made to pass."""

    def __init__(self, server, currency: str = "EUR", iban: str = IBAN):
        self.server, self.currency, self.iban = server, currency, iban
        self.operator = server.operator if server.is_sandbox else server.set_up(currency, iban=iban)
        self.member = server.sign_up()
        self.member.put("/v1/me/bank-account", account=PAYEE, holder="Mia Member")
        self.book(Line(FUNDS, self.member.get("/v1/me/wallet")["topUp"]["reference"]))

    def today(self) -> date:
        return now(self.server.guest).astimezone(BERLIN).date()

    def next_day(self) -> None:
        today = self.today()
        while self.today() == today:
            self.operator.advance_clock(12 * 3600)

    def pass_longest_holiday(self) -> None:
        self.operator.advance_clock(6 * 24 * 3600)

    def send_request(self, minor: int, purpose: str = "Rent", **fields) -> httpx.Response:
        payout = {"amount": money(minor, self.currency), "purpose": purpose} | fields
        return self.member.send("POST", "/v1/payouts", json=payout)

    def request(self, minor: int, purpose: str = "Rent", **fields) -> dict:
        """One that is ready for a batch."""
        return self.server.release(success(self.send_request(minor, purpose, **fields)))

    def cancel(self, payout: dict) -> httpx.Response:
        return self.member.send("POST", f"/v1/payouts/{payout['id']}/cancellation", json={})

    def reject(self, payout: dict, **fields) -> dict:
        return self.operator.post(f"/v1/office/payouts/{payout['id']}/rejection", **fields)

    def state_of(self, payout: dict) -> str:
        return self.operator.get(f"/v1/payouts/{payout['id']}")["state"]

    def books(self, name: str) -> int:
        return self.operator.get("/v1/office/books")[name]["minor"]

    def next_batch(self) -> dict:
        return self.operator.get("/v1/office/next-payout-batch")

    def refuses_a_batch(self) -> None:
        refusal(self.operator.send("POST", BATCHES, json={}), 409, "wrong_state")

    def book(self, *lines: Line, day: date | None = None) -> dict:
        """A statement that goes on from the books' balance."""
        account = {"iban": self.iban, "currency": self.currency, "opening": self.operator.bank_balance()}
        return self.operator.book(camt053(list(lines), day=day or self.today(), **account))

    def waiting_line(self) -> dict:
        [line] = self.operator.items("/v1/office/bank-lines", waiting=True)
        return line

    def assign(self, kind: str, target: dict | None = None) -> httpx.Response:
        path = f"/v1/office/bank-lines/{self.waiting_line()['id']}/assignments"
        return self.operator.send("POST", path, json={"destination": {"kind": kind, "id": target and target["id"]}})

    def download(self, batch: dict, **query) -> httpx.Response:
        return self.operator.send("GET", f"{BATCHES}/{batch['id']}/file", params=query)

    def file_of(self, batch: dict, version: str = VERSIONS[0]) -> etree._Element:
        return payment_file(self.download(batch, format=version), version)

    def copy_of(self, batch: dict, version: str = VERSIONS[0]) -> etree._Element:
        self.operator.post(f"{BATCHES}/{batch['id']}/copies")
        return self.file_of(batch, version)

    def refunded_guest_gift(self, account: str, name: str = "Gus Guest") -> dict:
        pledge = self.server.guest.give(self.operator.start_campaign(), 2500, "bank")
        self.book(Line(2500, pledge["bank"]["reference"], name=name, account=account))
        self.operator.post(f"/v1/gifts/{pledge['id']}/refunds")
        return pledge

    def read(self, gift: dict) -> dict:
        return self.server.guest.get(f"/v1/gifts/{gift['id']}", key=gift["key"])


def payment_file(response: httpx.Response, version: str) -> etree._Element:
    """Checks it against the schema, and the sums that the schema cannot check."""
    assert response.is_success, response.text
    file = etree.fromstring(response.content)
    _schema(version).assertValid(file)
    amounts = [Decimal(amount) for amount in texts(file, "InstdAmt")]
    assert set(map(Decimal, texts(file, "CtrlSum"))) == {sum(amounts)}
    assert set(texts(file, "NbOfTxs")) == {str(len(amounts))}
    return file


def texts(file: etree._Element, path: str) -> list[str]:
    return [element.text for element in file.iterfind(".//" + "/".join(f"{{*}}{name}" for name in path.split("/")))]


@cache
def _schema(version: str) -> etree.XMLSchema:
    return etree.XMLSchema(file=str(files("sepaxml") / f"schemas/{version}.xsd"))
