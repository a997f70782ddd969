"""What a treasurer does in the back office, and other people's readers for the files that it gives."""

import csv
import io
from datetime import date
from urllib.parse import urlencode

import openpyxl
import pypdf

from support.camt import Line, camt053
from support.cards import now
from support.client import Client, money
from support.days import BERLIN
from support.server import Server
from support.waiting import wait_for

LINES, PEOPLE, RECEIPTS = "/v1/office/bank-lines", "/v1/office/people", "/v1/office/donation-receipts"
REPORT = "/v1/office/books/report"


def pages(pdf: bytes) -> list[str]:
    """The words of each page, with one space between them."""
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(io.BytesIO(pdf), strict=True).pages]


def text_of(pdf: bytes) -> str:
    return " ".join(pages(pdf))


def workbook(content: bytes) -> openpyxl.Workbook:
    return openpyxl.load_workbook(io.BytesIO(content))


def cells(content: bytes) -> list[str]:
    """Of a CSV file."""
    return [cell for row in csv.reader(io.StringIO(content.decode("utf-8-sig"))) for cell in row]


def period(first: date, last: date) -> dict[str, str]:
    return {"from": str(first), "through": str(last)}


class Club:
    def __init__(self, server: Server):
        self.server, self.operator = server, server.operator

    def today(self) -> date:
        return now(self.server.guest).astimezone(BERLIN).date()

    def this_year(self) -> dict[str, str]:
        year = self.today().year
        return period(date(year, 1, 1), date(year, 12, 31))

    def category(self, name: str, kind: str = "income", **fields) -> dict:
        """The starter set's, if it has one of this name."""
        return self.operator.post("/v1/office/categories", name=name, kind=kind, **fields)

    def start_campaign(self, title: str = "A new roof", **fields) -> dict:
        return self.operator.start_campaign(title, organisation="club", **fields)

    def add_person(self, name: str, *accounts: str, **details) -> dict:
        return self.operator.post(PEOPLE, details={"name": name} | details, accounts=accounts)

    def person(self, name: str) -> dict:
        [person] = [person for person in self.operator.items(PEOPLE) if person["name"] == name]
        return person

    def ask_for_dues(self, title: str, minor: int, category: dict, people: list[dict]) -> dict:
        fields = {"amount": money(minor), "dueOn": str(self.today()), "category": category["id"]}
        return self.operator.post("/v1/office/dues", title=title, people=[each["id"] for each in people], **fields)

    def book(self, *lines: Line) -> None:
        """Today's statement, which goes on from the books' balance."""
        self.operator.book(camt053(list(lines), opening=self.operator.bank_balance(), day=self.today()))

    def assign(self, line: dict, kind: str, target: str | None = None, minor: int | None = None) -> dict:
        """Returns the assignment."""
        path, destination = f"{LINES}/{line['id']}/assignments", {"kind": kind, "id": target}
        return self.operator.post(path, destination=destination, amount=minor and money(minor))["assignments"][-1]

    def file(self, category: dict, *lines: Line) -> list[dict]:
        """Books these lines under a category. Each needs a text of its own."""
        self.book(*lines)
        waiting = {line["text"]: line for line in self.operator.items(LINES, waiting=True)}
        return [self.assign(waiting[line.text], "category", category["id"]) for line in lines]

    def undo(self, assignment: dict) -> None:
        self.operator.post(f"/v1/office/assignments/{assignment['id']}/reversal")

    def report_file(self, format: str) -> bytes:
        return self.operator.download(f"{REPORT}/file?{urlencode(self.this_year())}&format={format}")

    @property
    def receipt_year(self) -> str:
        return f"/v1/office/receipt-years/{self.today().year}"

    def issue_receipts(self) -> dict:
        """All of this year's. Returns how far they are, once they are made."""
        path = self.receipt_year
        self.operator.post(f"{path}/issue")
        return wait_for("the receipts", lambda: (year := self.operator.get(path)).get("total") is None and year)

    def receipts(self, **query) -> list[dict]:
        """Oldest first, once each has its PDF."""
        wait_for("the PDFs", lambda: all(receipt["isReady"] for receipt in self.operator.items(RECEIPTS, **query)))
        return sorted(self.operator.items(RECEIPTS, **query), key=lambda receipt: receipt["number"])

    def pdf_of(self, receipt: dict, reader: Client | None = None) -> bytes:
        return (reader or self.operator).download(f"/v1/donation-receipts/{receipt['id']}")
