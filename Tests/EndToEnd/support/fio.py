"""Plays Fio banka's API on loopback, for one account. Its clock is the test's, so it throttles only when told to."""

import json
import re
import secrets
import threading
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from typing import Self
from zoneinfo import ZoneInfo

from support.fio_orders import Refused, orders_in

PRAGUE = ZoneInfo("Europe/Prague")
IBAN = "CZ6920100000001234567899"
SLOVAK_IBAN = "SK8083300000001234567899"
_movement_ids = count(27_000_000_001)


@dataclass(frozen=True)
class Movement:
    """An amount below zero left the account."""

    minor: int
    message: str | None = None
    variable_symbol: str | None = None
    name: str = "Jiřina Dárcová"
    account: str = "19-2000145399/0800"
    day: date = field(default_factory=lambda: datetime.now(PRAGUE).date())
    id: int = field(default_factory=lambda: next(_movement_ids))


@dataclass(frozen=True)
class Answer:
    body: str = ""
    status: int = 200
    content_type: str = "text/plain"
    location: str | None = None


# The bank acts on the request, and then hangs up, or says nothing for as long as it runs.
HANG_UP, SILENCE = Answer(status=-1), Answer(status=-2)


def import_answer(code: int = 0, status: str = "ok", message: str = "OK") -> Answer:
    batch = "<idInstruction>105859</idInstruction>" if status in ("ok", "warning") else ""
    return Answer(
        f'<?xml version="1.0" encoding="UTF-8"?><responseImport><result><errorCode>{code}</errorCode>{batch}'
        f'<status>{status}</status></result><ordersDetails><detail id="1"><messages>'
        f'<message status="{status}" errorCode="{code}">{message}</message>'
        "</messages></detail></ordersDetails></responseImport>",
        content_type="text/xml",
    )


class Fio:
    """Set `statement_answer` or `import_answer` to make it misbehave."""

    def __init__(self, currency: str, iban: str = IBAN):
        self.currency, self.iban = currency, iban
        # Some answers have their days as milliseconds since 1970.
        self.writes_epoch_days = False
        self.token = secrets.token_hex(32)
        self.movements: list[Movement] = []
        self.paths: list[str] = []
        # Every file that came, and the orders of those that were in order and not answered with a refusal.
        self.imports: list[bytes] = []
        self.orders: list[dict[str, str]] = []
        self.statement_answer: Answer | None = None
        self.import_answer = import_answer()
        self.closed = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.bank = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1/rest/"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_) -> None:
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def options(self) -> list[str]:
        return ["--fio-url", self.url, "--fio-token", self.token]

    def read(self, path: str) -> Answer:
        period = re.fullmatch(r"/v1/rest/periods/(\w{64})/([\d-]{10})/([\d-]{10})/transactions\.json", path)
        if not period:
            return Answer(status=404)
        if period[1] != self.token:
            return Answer(status=500)
        return self.statement_answer or self._statement(date.fromisoformat(period[2]), date.fromisoformat(period[3]))

    def take_orders(self, path: str, content_type: str, body: bytes) -> Answer:
        form = message_from_bytes(f"Content-Type: {content_type}\r\n\r\n".encode() + body, policy=policy.HTTP)
        parts = {part.get_param("name", header="content-disposition"): part for part in form.iter_parts()}
        values = {name: part.get_payload(decode=True) for name, part in parts.items()}
        if path != "/v1/rest/import/":
            return Answer(status=404)
        if values.get("token") != self.token.encode():
            return Answer(status=500)
        if values.get("type") != b"xml" or "file" not in parts or not parts["file"].get_filename():
            return import_answer(11, "fatal", "Chyba syntaxe")
        # Read first, since a test may change it as soon as it sees the orders.
        answer = self.import_answer
        try:
            orders = orders_in(values["file"], self.iban, self.currency)
            if answer in (import_answer(), HANG_UP, SILENCE):
                self.accept(orders)
        except Refused as refusal:
            answer = import_answer(refusal.code, "error", str(refusal))
        self.imports.append(values["file"])
        return answer

    def accept(self, orders: list[dict[str, str]]) -> None:
        self.orders += orders

    def _statement(self, first: date, last: date) -> Answer:
        if (datetime.now(PRAGUE).date() - first).days > 90:
            return Answer("Data starší 90 dnů nelze poskytnout bez autorizace.", 422)
        listed = [movement for movement in self.movements if first <= movement.day <= last]
        opening = sum(movement.minor for movement in self.movements if movement.day < first)
        info = {
            "accountId": self.iban[-10:],
            "bankId": self.iban[4:8],
            "currency": self.currency,
            "iban": self.iban,
            "bic": "FIOZSKBAXXX" if self.iban.startswith("SK") else "FIOBCZPPXXX",
            "openingBalance": _number(opening),
            "closingBalance": _number(opening + sum(movement.minor for movement in listed)),
            "dateStart": self._day(first),
            "dateEnd": self._day(last),
            "idFrom": listed[0].id if listed else None,
            "idTo": listed[-1].id if listed else None,
        } | dict.fromkeys(["yearList", "idList", "idLastDownload"])
        transactions = {"transaction": [self._columns(movement) for movement in listed]} if listed else None
        text = json.dumps({"accountStatement": {"info": info, "transactionList": transactions}}, ensure_ascii=False)
        return Answer(re.sub(r'"number:([-\d.]+)"', r"\1", text), content_type="application/json")

    def _columns(self, movement: Movement) -> dict:
        account, _, bank = movement.account.partition("/")
        columns = [
            (22, "ID pohybu", movement.id),
            (0, "Datum", self._day(movement.day)),
            (1, "Objem", _number(movement.minor)),
            (14, "Měna", self.currency),
            (2, "Protiúčet", account),
            (3, "Kód banky", bank),
            (10, "Název protiúčtu", movement.name),
            (5, "VS", movement.variable_symbol),
            (16, "Zpráva pro příjemce", movement.message),
            (8, "Typ", "Bezhotovostní příjem" if movement.minor > 0 else "Bezhotovostní platba"),
        ]
        return {f"column{n}": {"value": value, "name": name, "id": n} if value else None for n, name, value in columns}

    def _day(self, day: date) -> str | int:
        midnight = datetime(day.year, day.month, day.day, tzinfo=PRAGUE)
        return int(midnight.timestamp()) * 1000 if self.writes_epoch_days else f"{midnight:%Y-%m-%d%z}"


def _number(minor: int) -> str:
    """A marker that becomes a bare JSON number, since `json` writes a fraction only from a float."""
    return f"number:{Decimal(minor).scaleb(-2):f}"


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self) -> None:
        self._send(self.server.bank.read(self.path))

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self._send(self.server.bank.take_orders(self.path, self.headers["Content-Type"], body))

    def log_message(self, *_) -> None:
        pass

    def _send(self, answer: Answer) -> None:
        self.server.bank.paths.append(self.path)
        if answer == SILENCE:
            self.server.bank.closed.wait()
        if answer in (HANG_UP, SILENCE):
            self.close_connection = True
            return
        body = answer.body.encode()
        self.send_response(answer.status)
        self.send_header("Content-Type", f"{answer.content_type};charset=UTF-8")
        self.send_header("Content-Length", str(len(body)))
        if answer.location:
            self.send_header("Location", answer.location)
        self.end_headers()
        self.wfile.write(body)
