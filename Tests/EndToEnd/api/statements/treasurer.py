"""An operator with a campaign, who books what the bank hands out."""

import csv
import io
import subprocess
from pathlib import Path

from support.server import Server
from support.waiting import wait_for

STATEMENTS, LINES = "/v1/office/statements", "/v1/office/bank-lines"
UNDER_WAY = ("booking", "undoing")
CASES = Path(__file__).parent / "cases"
# It stands for the campaign's reference in every file.
REFERENCE = "RF462026000123"


def case(name: str) -> bytes:
    return (CASES / name).read_bytes()


def verdicts(statement: dict) -> dict[str, int]:
    return {tally["verdict"]: tally["count"] for tally in statement["tallies"]}


def rows(content: bytes) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def hledger_balance(server: Server, account: str, *, before: str = "2100-01-01") -> str:
    """Also checks that hledger accepts every balance assertion, in the command's export and in the download."""
    download = server.operator.download("/v1/office/books/journal?format=hledger").decode()
    for journal in (download, server.run("ledger", "export", "--format", "hledger").stdout):
        words = ["hledger", "--file", "-", "--strict", "balance", account, "--end", before, "--output-format", "csv"]
        result = subprocess.run(words, input=journal, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
    return rows(result.stdout.encode())[-1]["balance"]


class Treasurer:
    def __init__(self, server: Server):
        self.server, self.operator = server, server.operator
        currency = self.operator.get("/v1/installation")["currency"]
        self.pot = self.operator.start_campaign(goal={"minor": 500_000, "currency": currency})
        self.reference = self.operator.get(f"/v1/pots/{self.pot['id']}/bank-transfer")["reference"]

    @property
    def raised(self) -> int:
        return self.operator.raised(self.pot)

    @property
    def bank(self) -> int:
        return self.operator.bank_balance()

    def filled(self, content: str | bytes) -> bytes:
        content = content.encode() if isinstance(content, str) else content
        return content.replace(REFERENCE.encode(), self.reference.encode())

    def upload(self, content: str | bytes) -> dict:
        return self.operator.upload(STATEMENTS, self.filled(content))

    def answer(self, statement: dict, **layout) -> dict:
        return self.operator.put(f"{STATEMENTS}/{statement['id']}/layout", layout=layout)

    def confirm(self, statement: dict, **answers) -> dict:
        booked = self.settled(self.operator.post(f"{STATEMENTS}/{statement['id']}/confirmation", **answers))
        assert booked["state"] == "booked", booked
        return booked

    def book(self, content: str | bytes, **answers) -> dict:
        return self.confirm(self.upload(content), **answers)

    def undo(self, statement: dict) -> dict:
        return self.settled(self.operator.post(f"{STATEMENTS}/{statement['id']}/reversal"))

    def settled(self, statement: dict) -> dict:
        def look():
            now = self.operator.get(f"{STATEMENTS}/{statement['id']}")
            return now["state"] not in UNDER_WAY and now

        return wait_for("the statement to come to rest", look) if statement["state"] in UNDER_WAY else statement

    def lines(self) -> list[dict]:
        """Those in the books, oldest first."""
        return [line for line in reversed(self.operator.items(LINES)) if line["state"] in ("assigned", "unmatched")]

    def doubts(self) -> list[dict]:
        return [line for line in self.operator.items(LINES, waiting=True) if line["state"] == "doubtful"]

    def decide(self, line: dict, *, is_duplicate: bool) -> None:
        self.operator.post(f"{LINES}/{line['id']}/decision", isDuplicate=is_duplicate)

    def undo_everything(self) -> None:
        for statement in self.operator.items(STATEMENTS):
            if statement["state"] in ("preview", "unclear"):
                self.operator.delete(f"{STATEMENTS}/{statement['id']}")
            elif statement["state"] == "booked":
                assert self.undo(statement)["state"] == "undone"
        assert (self.bank, self.raised, self.operator.items(LINES, waiting=True)) == (0, 0, [])
        assert self.operator.get("/v1/office/books/verification")["faults"] == []
