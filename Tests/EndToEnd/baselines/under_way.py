"""A backup of a sandbox with two proposals that await the second owner, and a transfer whose key is remembered.

To record it again, run this in Tests/EndToEnd:

    COLLETTA_BINARY=path/to/colletta-0.1 python -m baselines.under_way
"""

import json
import tarfile
import tempfile
from pathlib import Path

import httpx

from api.backups.belongings import copies
from baselines import FOLDER
from support.cards import Club, limit, username
from support.client import Client, money, success
from support.device import asked
from support.server import Server

ARCHIVE = FOLDER / "0.1/under-way.tar.gz"
ACCOUNT = "DE02120300000000202051"
PAYOUT, DAILY_LIMIT, TOP_UP, TRANSFER = 25_000, 500, 5000, 1200


def send_transfer(sender: Client, payee: Client, minor: int = TRANSFER) -> httpx.Response:
    transfer = {"to": username(payee), "amount": money(minor), "description": "Lunch"}
    return sender.send("POST", "/v1/transfers", json=transfer, key="lunch")


def record() -> None:
    with tempfile.TemporaryDirectory() as work, Server(Path(work)) as server:
        club, copy = Club(server), Path(work) / "copy"
        asker, second, holder, ours = club.owner, club.admit(as_owner=True), club.admit(), {"organisation": club.id}
        asker.put("/v1/me/bank-account", account=ACCOUNT, holder="Rowing Club", **ours)
        asker.put(f"{club.path}/controls", controls={"limits": [limit("day", DAILY_LIMIT)]})
        asker.put(f"{club.path}/joint-rule", rule={"above": money(10_000), "otherOwners": 1})
        asker.top_up(TOP_UP)
        payout = {"amount": money(PAYOUT), "purpose": "Oars"}
        card = {"label": "Kit", "funding": {"kind": "wallet"}, "holder": username(holder)}
        members = {"asker": asker, "second": second, "holder": holder}
        notes = {
            "organisation": club.id,
            "signIns": {role: {"token": member.token, "user": member.user} for role, member in members.items()},
            "payout": asked(asker.send("POST", "/v1/payouts", json=payout | ours)),
            "card": asked(asker.send("POST", "/v1/cards", json=card | ours)),
            "transfer": success(send_transfer(asker, second)),
            "now": asker.get("/v1/installation")["now"],
        }
        assert len(second.items(f"{club.path}/proposals")) == 2 and "At most" in notes["card"]["statement"]

        server.stop()
        copy.mkdir()
        copies(server.data, "backup", copy / "data")
        (copy / "notes.json").write_text(json.dumps(notes, indent="\t"))
        with tarfile.open(ARCHIVE, "w:gz") as archive:
            for name in ("data", "notes.json"):
                archive.add(copy / name, name)


if __name__ == "__main__":
    record()
