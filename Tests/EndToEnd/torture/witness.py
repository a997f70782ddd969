"""Reads while the disk stands still, since nothing that somebody has seen may be lost."""

from itertools import cycle

from torture.record import Listing


class Witness:
    """An entry's time tells it from the one that a repeated request makes after a loss."""

    def __init__(self, accounts: list[Listing]):
        self._seen: dict[Listing, set[tuple[str, int]]] = {account: set() for account in accounts}
        self._turns = cycle(accounts)

    def glance(self) -> None:
        """Reads the latest entries of the next account."""
        account = next(self._turns)
        self._seen[account] |= _marks(account.reader.get(account.path, limit=3)["items"])

    @property
    def count(self) -> int:
        return sum(map(len, self._seen.values()))

    def faults(self) -> list[str]:
        return [
            f"{account}: {minor} of {time} was read, and is gone"
            for account, seen in self._seen.items()
            for time, minor in seen - _marks(account.reader.items(account.path))
        ]


def _marks(entries: list[dict]) -> set[tuple[str, int]]:
    return {(entry["at"], entry["amount"]["minor"]) for entry in entries}
