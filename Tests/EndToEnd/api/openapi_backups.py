"""The calls about backups, for the check against the OpenAPI document."""

from support.backups import BUCKET, DOWNLOAD, back_up_now, recovery_key, settled
from support.server import Server


def take_a_backup_away(server: Server, place: str) -> None:
    """`place` is a server on loopback that the options let it call."""
    operator = server.operator
    recovery_key(operator)
    operator.put(DOWNLOAD, backup=back_up_now(operator)["backups"][0]["id"])
    operator.put(BUCKET, url=f"http://{place}/backups", accessKey="key", secret="secret")
    settled(operator)
    operator.download(DOWNLOAD)
    operator.delete(BUCKET)
