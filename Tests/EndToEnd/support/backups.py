"""The backups that a server makes by itself, as its operator sees them."""

from pathlib import Path

from support.client import Client
from support.server import Server
from support.waiting import wait_for

BACKUPS, KEY = "/v1/office/backups", "/v1/office/recovery-key"
BUCKET, DOWNLOAD = "/v1/office/backup-bucket", "/v1/office/backup-download"


def settled(operator: Client) -> dict:
    """The report, once nothing is due or under way."""
    return wait_for("the backup's end", lambda: None if (report := operator.get(BACKUPS))["isBusy"] else report)


def back_up_now(operator: Client) -> dict:
    operator.post(BACKUPS)
    return settled(operator)


def let_the_turn_come(server: Server) -> None:
    """A live server's clock cannot be moved."""
    server.data.sql("UPDATE backup_state SET due_at = 0")


def recovery_key(operator: Client) -> str:
    key = operator.post(KEY)["key"]
    operator.post(f"{KEY}/confirmation", key=key)
    return key


def folders(server: Server) -> list[Path]:
    """Oldest first."""
    return sorted(server.data.folder.glob("backups/colletta-*"))
