"""The test's own record of what the server acknowledged, and its comparison with what the server has."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from operator import getitem

from support.client import Client


@dataclass(frozen=True)
class Listing:
    """One field of every item of a list in the API."""

    reader: Client
    path: str
    field: str
    query: tuple[str, str] | None = None

    def read(self) -> Counter:
        items = self.reader.items(self.path, **dict([self.query] if self.query else []))
        return Counter(reduce(getitem, self.field.split("."), item) for item in items)

    def __str__(self) -> str:
        return f"{self.field} in {self.path} {self.query or ''} as {self.reader.user['username']}"


Trace = tuple[Listing, Hashable]
"""What an operation leaves in a list. Amounts and names are not used twice, so a trace tells its operation."""


def wallet(member: Client, organisation: str | None = None) -> Listing:
    return Listing(member, "/v1/me/wallet/entries", "amount.minor", organisation and ("organisation", organisation))


def movement(minor: int, source: Listing | None, target: Listing | None) -> list[Trace]:
    """`None` stands for the world outside."""
    return [(account, signed) for account, signed in [(source, -minor), (target, minor)] if account]


class Record:
    def __init__(self):
        self._acknowledged: list[Trace] = []
        self.unanswered: list[list[Trace]] = []

    def note(self, listing: Listing, mark: Hashable) -> None:
        self._acknowledged.append((listing, mark))

    def move(self, minor: int, source: Listing | None, target: Listing | None) -> None:
        self._acknowledged += movement(minor, source, target)

    @contextmanager
    def in_vain(self) -> Iterator[None]:
        """What is acknowledged in the block is lost by a restore."""
        kept = len(self._acknowledged)
        yield
        del self._acknowledged[kept:]

    def end_access(self) -> None:
        """No invitation is left, and each member has only the sign-in that they make next."""
        self._acknowledged = [
            (listing, mark)
            for listing, mark in self._acknowledged
            if listing.path != "/v1/office/invitations" and (listing.path != "/v1/sessions" or mark)
        ]

    def faults(self) -> list[str]:
        """A list must hold what was acknowledged, all or nothing of each unanswered operation, and nothing else."""
        traces = self._acknowledged + [trace for operation in self.unanswered for trace in operation]
        found = {listing: listing.read() for listing in {listing for listing, _ in traces}}
        done = [operation for operation in self.unanswered if any(found[listing][mark] for listing, mark in operation)]
        expected: dict[Listing, Counter] = defaultdict(Counter)
        for listing, mark in self._acknowledged + [trace for operation in done for trace in operation]:
            expected[listing][mark] += 1
        return [
            f"{listing}: {mark} is there {marks[mark]} times instead of {expected[listing][mark]}"
            for listing, marks in found.items()
            for mark in marks | expected[listing]
            if marks[mark] != expected[listing][mark]
        ]
