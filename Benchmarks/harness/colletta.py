"""A sandbox installation, filled through its REST API."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.content import Campaign
from harness.process import BenchmarkError, output_of, progress, require
from harness.server import Server, free_port, serving

MEMBER_COUNT = 32


@dataclass(frozen=True)
class Colletta:
    server: Server
    members: list[str]
    """Their bearer tokens."""
    log: Path

    def sign_up_operator(self) -> str:
        """Uses the invitation that a sandbox prints for its first operator."""
        invitation = re.search(r"[?]invitation=(\S+)", self.log.read_text())
        if invitation is None:
            raise BenchmarkError("the server printed no invitation")
        return sign_up(self.server, "operator", invitation=invitation[1])


@contextmanager
def running_colletta(
    binary: Path, folder: Path, campaigns: list[Campaign], database: str | None = None, options: Sequence[str] = ()
) -> Iterator[Colletta]:
    """Serves a new installation with members and the campaigns."""
    progress(f"Filling {folder.name} with {len(campaigns):,} campaigns")
    with serving_colletta(binary, folder, database, options) as (server, log):
        colletta = Colletta(server, [sign_up(server, f"member{number}") for number in range(MEMBER_COUNT)], log)
        _fill(colletta, campaigns)
        yield colletta


@contextmanager
def serving_colletta(
    binary: Path, folder: Path, database: str | None = None, options: Sequence[str] = (), *, verifies: bool = True
) -> Iterator[tuple[Server, Path]]:
    """Yields the server and its log, and verifies the books once it has stopped."""
    require(binary.is_file(), f"{binary} is missing: run `make build`")
    storage = ["--data", str(folder), *(["--database", database] if database else [])]
    port = free_port()
    command = [str(binary.resolve()), "serve", "--sandbox", "--port", str(port), *storage, *options]
    log = folder.with_suffix(".log")
    with serving(command, port, "/health", log) as server:
        yield server, log
    if verifies:
        output_of(binary.resolve(), "ledger", "verify", *storage)


def sign_up(server: Server, username: str, **fields: str) -> str:
    member = {
        "email": f"{username}@example.org",
        "password": "lantern-orchard-pebble-47",
        "username": username,
        "name": f"Alex {username.title()}",
    }
    return str(server.post("/v1/users", member | fields)["token"])


def euros(minor: int) -> dict[str, object]:
    return {"minor": minor, "currency": "EUR"}


def new_pot(campaign: Campaign) -> dict[str, object]:
    return {
        "kind": "campaign",
        "title": campaign.title,
        "description": campaign.description,
        "goal": euros(campaign.goal_minor),
    }


def _fill(colletta: Colletta, campaigns: list[Campaign]) -> None:
    def start_share(number: int) -> None:
        share = campaigns[number::MEMBER_COUNT]
        colletta.server.post_each("/v1/pots", map(new_pot, share), colletta.members[number])

    with ThreadPoolExecutor(MEMBER_COUNT) as pool:
        list(pool.map(start_share, range(MEMBER_COUNT)))
