"""The operator's work between the books and the bank."""

import threading
import time

import httpx

from support.client import Client
from support.waiting import wait_for
from torture.bank import Bank
from torture.record import Listing, Record

BATCHES = "/v1/office/payout-batches"


class Treasurer:
    def __init__(self, operator: Client, bank: Bank, record: Record):
        self.operator, self.bank, self.record = operator, bank, record
        # Held from a payment by hand until its statement is booked, since before that the books cannot know of it.
        self.desk = threading.Lock()

    def book_statement(self) -> None:
        """The bank is honest, so nothing may be asked, in whatever order its reports get there."""
        path = f"/v1/office/statements/{self.operator.upload('/v1/office/statements', self.bank.export())['id']}"
        self.operator.post(f"{path}/confirmation")
        read = wait_for("the statement", lambda: (read := self.operator.get(path))["state"] != "booking" and read)
        assert read["state"] == "booked", (read["questions"], read["warnings"])

    def waiting_lines(self, minor: int) -> list[str]:
        """The paths at which those of this amount are assigned."""
        lines = self.operator.items("/v1/office/bank-lines", waiting=True)
        return [f"/v1/office/bank-lines/{line['id']}/assignments" for line in lines if line["amount"]["minor"] == minor]

    def assign(self, minor: int, kind: str, target: dict) -> None:
        [path] = wait_for(f"a waiting line of {minor}", lambda: self.waiting_lines(minor))
        self.operator.post(path, destination={"kind": kind, "id": target["id"]})

    def make_batch(self, **fields) -> dict | None:
        with self.desk:
            response = self.operator.send("POST", BATCHES, json=fields)
        if not succeeded_in_time(response):
            return None
        self.record.note(Listing(self.operator, BATCHES, "id"), response.json()["id"])
        return response.json()

    def order_what_is_due(self, **fields) -> None:
        if batch := self.make_batch(**fields):
            self.hand_over(batch)

    def order(self, minor: int, **fields) -> None:
        """Returns once the bank has the payout or refund of this amount, from this batch or another step's."""

        def is_ordered() -> bool:
            if self._is_due(minor):
                self.order_what_is_due(**fields)
            return self.bank.ordered[minor] > 0

        wait_for(f"the order of {minor}", is_ordered)

    def hand_over(self, batch: dict) -> None:
        path = f"{BATCHES}/{batch['id']}"
        state = wait_for(
            "the batch to leave", lambda: (state := self.operator.get(path)["state"]) != "sending" and state
        )
        if state == "unknown":
            # The clock is so fast that a batch can be unknown while it is still on its way.
            time.sleep(1)
            payouts = self.operator.items("/v1/office/payouts", batch=batch["id"])
            has_arrived = any(self.bank.ordered[payout["amount"]["minor"]] for payout in payouts)
            self.operator.send("PUT", path, json={"state": "sent" if has_arrived else "refused"})
            state = self.operator.get(path)["state"]
        if state == "refused":
            self._turn_into_file(path)
        if state != "sent":
            self._carry_file(path)

    def _turn_into_file(self, path: str) -> None:
        """Another step's waiting line may hold this up."""

        def is_over() -> bool:
            if succeeded_in_time(self.operator.send("PUT", path, json={"state": "file"})):
                return True
            batch = self.operator.get(path)
            return self._is_held() or batch["state"] != "refused" or not batch["outstanding"]["minor"]

        wait_for("the batch to become a file", is_over)

    def _carry_file(self, path: str) -> None:
        """A download that was cut off counts, so it takes a copy. Another step's waiting line may hold up both."""

        def is_over() -> bool:
            if succeeded_in_time(response := self.operator.send("GET", f"{path}/file")):
                self.bank.take_file(response.content)
                return True
            if succeeded_in_time(self.operator.send("POST", f"{path}/copies", json={})):
                return False
            return self._is_held() or "formats" not in self.operator.get(path)

        wait_for("the batch's file", is_over)

    def _is_held(self) -> bool:
        return self.operator.get("/v1/office/books").get("restore", {}).get("holdsPayments", False)

    def _is_due(self, minor: int) -> bool:
        due = self.operator.get("/v1/office/next-payout-batch")
        return any(each["amount"]["minor"] == minor for each in due["payouts"] + due["refunds"])


def succeeded_in_time(response: httpx.Response) -> bool:
    """False if the state of things no longer allows it, as when another step's batch took the payout first."""
    if response.status_code == 409 and response.json()["code"] == "wrong_state":
        return False
    assert response.is_success, f"{response.request.method} {response.url.path}: {response.text}"
    return True
