"""What a member has that the database alone does not keep, and the commands that must keep it."""

import json
import secrets
import subprocess
from pathlib import Path

from api.approvals.payer import Payer, cells, confirm
from support.binary import colletta
from support.client import PASSWORD, Client, money, success
from support.data import Data
from support.device import asked
from support.pictures import encoded, quadrants
from support.server import Server

# What a restore ends or notes: whole tables, columns, and rows by a text in them.
_CHANGED_TABLES = {
    "sessions",
    "links",
    "invitations",
    "challenges",
    "pairings",
    "app_instances",
    "app_codes",
    "restores",
    "backup_state",
    "share_holders",
}
_CHANGED_COLUMNS = {
    "claims": ["restored_from"],
    "connections": ["is_paused"],
    "pots": ["is_reference_known"],
    "payout_batches": ["out_at"],
    "approvals": ["state", "input"],
    "shares": ["secret"],
    "webhooks": ["is_paused"],
}
_ADDED_ROWS = {"jobs": "restore", "audit": '"Restore"', "notifications": '"restored"', "events": '"data.restored"'}


class Belongings:
    """A picture and a receipt, which are files, and a grid card and a pending transfer, which need the secret key."""

    MINOR = 2500

    def __init__(self, server: Server):
        self.payer = Payer(server, paired=False)
        member, image = self.payer.member, encoded(quadrants(800, 600), "PNG")
        self.picture = member.upload("/v1/pictures", image)["id"]
        self.receipt = member.upload("/v1/receipts", image)["id"]
        self.pot = member.start_campaign("Střecha 'nad' hlavou 🏠", pictures=[self.picture])
        picture = f"/v1/pictures/{self.picture}"
        paths = [picture, f"{picture}?size=small", f"/v1/receipts/{self.receipt}"]
        self.files = {path: member.download(path) for path in paths}
        assert len(set(self.files.values())) == len(paths)
        self.card = member.post("/v1/me/grid-card")
        self.approval = self.payer.ask(self.MINOR)

    def check_at(self, server: Server) -> None:
        """It approves the transfer, so it works once for each copy of the data."""
        self._check(self.payer.member.at(server), self.approval, self.payer.payee.at(server))

    def check_restored_at(self, server: Server) -> None:
        """The transfer may have run since the backup, so it must be asked for again."""
        member, payee = (signed_in_again(each, server) for each in (self.payer.member, self.payer.payee))
        assert member.get(f"/v1/approvals/{self.approval['id']}")["state"] == "declined"
        transfer = {"to": payee.user["username"], "amount": money(self.MINOR)}
        self._check(member, asked(member.send("POST", "/v1/transfers", json=transfer)), payee)

    def _check(self, member: Client, approval: dict, payee: Client) -> None:
        assert {path: member.download(path) for path in self.files} == self.files
        assert success(confirm(member, approval, "grid", cells(self.card, approval)))["state"] == "accepted"
        assert payee.balance() == self.MINOR
        member.server.verify_books()


def has_grid_card(member: Client) -> bool:
    return member.get("/v1/me/protection").get("gridCardPrintedAt") is not None


def signed_in_again(member: Client, server: Server) -> Client:
    return Client(server, server.guest.post("/v1/sessions", email=member.user["email"], password=PASSWORD))


def restore(server: Server, backup: Path) -> None:
    """Loses the server's data, and goes on from the backup in a database of the same kind."""
    server.kill()
    server.data = Data(
        backup.with_name(f"restored-{secrets.token_hex(4)}"), "postgres" if server.data.postgres_url else "sqlite"
    )
    copies(server.data, "restore", backup)
    server.start()
    server.operator.token = signed_in_again(server.operator, server).token


def lasting_rows(data: Data) -> dict[str, list[dict]]:
    """Without what a restore changes on purpose."""

    def lasting(table: str, rows: list[str]) -> list[dict]:
        kept = [row for row in rows if table not in _ADDED_ROWS or _ADDED_ROWS[table] not in row]
        blanks = dict.fromkeys(_CHANGED_COLUMNS.get(table, []))
        return sorted((json.loads(row) | blanks for row in kept), key=str)

    return {table: lasting(table, rows) for table, rows in data.rows().items() if table not in _CHANGED_TABLES}


def backed_up_rows(backup: Path) -> dict[str, list[str]]:
    """Without the job that makes it a restore to serve this folder."""
    rows = Data(backup).rows()
    [mark] = [job for job in rows["jobs"] if "take-up-restore" in job]
    rows["jobs"].remove(mark)
    return rows


def contents(data: Data) -> tuple[dict, list[str]]:
    """Reading SQLite may leave an empty log and its index."""
    paths = [path for path in data.folder.rglob("*") if path.is_file() and path.suffix != ".db-shm"]
    files = {path: content for path in paths if (content := path.read_bytes())}
    if not data.postgres_url:
        return files, []
    dump = subprocess.run(["pg_dump", data.postgres_url], check=True, capture_output=True, text=True).stdout
    # Newer versions of pg_dump fence the dump with a random key.
    return files, [line for line in dump.splitlines() if "restrict " not in line]


def copies(data: Data, *command: str | Path, verifies: bool = True) -> None:
    """Runs `backup`, `restore` or `move`, and checks that it had nothing to complain of.

    Only `restore` verifies the books of an older version, since the others do not migrate them.
    """
    result = colletta(*command, *data.options)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    assert ("The books hold" in result.stdout) == verifies


def refuses(data: Data, *command: str | Path, saying: str) -> None:
    result = colletta(*command, *data.options)
    assert (result.returncode, result.stdout) == (1, ""), result.stderr
    assert saying in result.stderr
