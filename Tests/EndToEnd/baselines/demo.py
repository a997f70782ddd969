"""A backup of the demo, and what one of its members saw in it. Its secret key is a fictional sandbox's."""

import hashlib
import json
import re
import tarfile
import tempfile
from pathlib import Path

from api.backups.belongings import copies
from support.binary import colletta
from support.client import Client
from support.data import Data
from support.pictures import encoded, quadrants
from support.server import Server

ARCHIVE, NOTES = "data.tar.gz", "data.json"
MEMBER = {"email": "parent@example.org", "password": "row the fictional boat"}
# Only fields that stay as they are when deadlines pass.
LISTS = {
    "/v1/me/wallet/entries": ["at", "reason", "amount", "balance"],
    "/v1/me/gifts": ["id", "method", "amount", "createdAt"],
    "/v1/bookmarks": ["id", "title", "description", "goal"],
    "/v1/friends": ["id", "username", "name"],
    "/v1/organisations": ["id", "name"],
    "/v1/cards": ["id", "label", "last4"],
    "/v1/card-authorizations": ["id", "amount", "createdAt"],
}


def sign_in(server: Server) -> Client:
    return Client(server, server.guest.post("/v1/sessions", **MEMBER))


def listed(member: Client, path: str, fields: list[str]) -> list[dict]:
    return [{field: item[field] for field in fields} for item in member.items(path)]


def digest(member: Client, path: str) -> str:
    return hashlib.sha256(member.download(path)).hexdigest()


def verified_entries(data: Data) -> int:
    result = colletta("ledger", "verify", *data.options)
    assert result.returncode == 0, result.stderr
    return int(re.search(r"(\d+) entries", result.stdout)[1])


def record(release: Path) -> None:
    """Adds a picture, which is a file, and a grid card, which is encrypted."""
    with tempfile.TemporaryDirectory() as work, Server(Path(work), "--demo") as server:
        member, backup = sign_in(server), Path(work) / "backup"
        picture = member.upload("/v1/pictures", encoded(quadrants(160, 120), "PNG"))["id"]
        member.start_campaign("A fictional flag", pictures=[picture])
        files = [f"/v1/pictures/{picture}", f"/v1/pictures/{picture}?size=small"]
        notes = {
            "files": {path: digest(member, path) for path in files},
            "gridCard": member.post("/v1/me/grid-card"),
            "lists": {path: listed(member, path, fields) for path, fields in LISTS.items()},
        }
        assert all(notes["lists"].values())
        server.stop()
        copies(server.data, "backup", backup)
        with tarfile.open(release / ARCHIVE, "w:gz") as archive:
            archive.add(backup, "data")
        notes["entries"] = verified_entries(server.data)
    (release / NOTES).write_text(json.dumps(notes, indent="\t", ensure_ascii=False) + "\n")


def unpack(release: Path, folder: Path) -> tuple[Path, dict]:
    """The data folder, and the notes on it."""
    with tarfile.open(release / ARCHIVE) as archive:
        archive.extractall(folder)
    return folder / "data", json.loads((release / NOTES).read_text())
