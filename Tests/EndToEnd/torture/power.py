"""Power cuts: a folder keeps what was synced, and by chance some of the rest.

Programs run with power.c, which notes their writes and syncs. A cut replays the notes onto an image of the disk, and
makes the folder equal to that image. Files are known by their inodes, which a tmpfs never uses twice.
"""

import os
import shutil
import struct
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from random import Random
from typing import NamedTuple, Self

SECTOR_BYTES = 512
NOTE_HEAD = struct.Struct("=5q")


class Kind(IntEnum):
    WRITE = 0
    FILE_SYNC = 1
    FOLDER_SYNC = 2


class Note(NamedTuple):
    nanoseconds: int
    kind: Kind
    inode: int
    position: int
    content: bytes


class Entry(NamedTuple):
    inode: int
    is_folder: bool


Listing = dict[str, Entry]


@dataclass
class Image:
    """What the disk holds for each inode."""

    files: defaultdict[int, bytearray] = field(default_factory=lambda: defaultdict(bytearray))
    folders: defaultdict[int, Listing] = field(default_factory=lambda: defaultdict(dict))

    def write(self, inode: int, offset: int, content: bytes) -> None:
        file = self.files[inode]
        file.extend(bytes(max(offset - len(file), 0)))
        file[offset : offset + len(content)] = content

    def resize(self, inode: int, size: int) -> None:
        self.write(inode, size, b"")
        del self.files[inode][size:]


class Power:
    """Supplies a folder on a tmpfs. What is in it at the start counts as synced.

    Within `lenient`, names need no sync.
    """

    def __init__(self, folder: Path, seed: int = 1, *, lenient: Path | None = None):
        self.folder, self._random, self._lenient = folder, Random(seed), lenient
        self.counts: Counter[str] = Counter()

    def __enter__(self) -> Self:
        # PostgreSQL's user loads the library and writes notes too.
        self._tools = Path(tempfile.mkdtemp(prefix="colletta-power."))
        self._notes, self._stall = self._tools / "notes", self._tools / "stall"
        self._notes.mkdir()
        self._notes.chmod(0o1777)
        self._tools.chmod(0o755)
        self._library = self._compile("power")
        self._image = Image()
        self._adopt(self.folder)
        return self

    def __exit__(self, *_) -> None:
        shutil.rmtree(self._tools)

    def environment(self, *, sync_microseconds: int = 2000, skips_syncs: bool = False) -> dict[str, str]:
        """For each program that writes into the folder."""
        libraries = [self._compile("skip_syncs"), self._library] if skips_syncs else [self._library]
        return {
            "LD_PRELOAD": " ".join(map(str, libraries)),
            "POWER_DISK": str(self.folder),
            "POWER_NOTES": str(self._notes),
            "POWER_STALL": str(self._stall),
            "POWER_SYNC_MICROSECONDS": str(sync_microseconds),
        }

    def stall(self) -> None:
        """No sync ends from now until the cut, so whatever leaves a program too early is certain to be at risk."""
        self._stall.touch()

    def resume(self) -> None:
        self._stall.unlink(missing_ok=True)

    def cut(self, *, spared: float = 0) -> None:
        """All of the programs must have ended. `spared` is the chance of each unsynced sector and folder."""
        self.resume()
        for inode, writes in self._replay().items():
            self._spare_sectors(inode, writes, spared)
        self._spare_names(self.folder, spared)
        left, self._image = self._image, Image()
        self._rebuild(self.folder, self.folder.stat().st_ino, left)
        self.counts["power cuts"] += 1

    def _compile(self, name: str) -> Path:
        library = self._tools / f"{name}.so"
        flags = ["-shared", "-fPIC", "-Wall", "-Wextra", "-Werror"]
        subprocess.run(["gcc", *flags, "-o", library, Path(__file__).with_name(f"{name}.c")], check=True)
        library.chmod(0o755)
        return library

    def _adopt(self, folder: Path) -> None:
        listing = self._image.folders[folder.stat().st_ino] = _listing_of(folder)
        for name, entry in listing.items():
            if entry.is_folder:
                self._adopt(folder / name)
            else:
                self._image.write(entry.inode, 0, (folder / name).read_bytes())

    def _replay(self) -> dict[int, list[Note]]:
        """Brings the image up to the last syncs, and returns each file's later writes."""
        notes: list[Note] = []
        for file in self._notes.iterdir():
            notes += _notes_in(file.read_bytes())
            file.unlink()
        unsynced: dict[int, list[Note]] = {}
        for note in sorted(notes, key=lambda note: note.nanoseconds):
            if note.kind == Kind.WRITE:
                unsynced.setdefault(note.inode, []).append(note)
            elif note.kind == Kind.FILE_SYNC:
                for write in unsynced.pop(note.inode, []):
                    self._image.write(write.inode, write.position, write.content)
                self._image.resize(note.inode, note.position)
            else:
                self._image.folders[note.inode] = _listing_in(note.content)
        return unsynced

    def _spare_sectors(self, inode: int, writes: list[Note], spared: float) -> None:
        """Each sector ends up as it was at some moment since the last sync, whatever became of its neighbours."""
        stuck: set[int] = set()
        for write in writes:
            for offset, content in _sectors_of(write):
                if self._random.random() >= spared:
                    stuck.add(offset // SECTOR_BYTES)
                if offset // SECTOR_BYTES not in stuck:
                    self._image.write(inode, offset, content)
        self.counts["sectors lost"] += len(stuck)

    def _spare_names(self, folder: Path, spared: float) -> None:
        """A folder's changes stay or go together, so that a rename is never half done."""
        if folder == self._lenient:
            spared = 1
        listing = _listing_of(folder)
        if self._random.random() < spared:
            self._image.folders[folder.stat().st_ino] = listing
        for name, entry in listing.items():
            if entry.is_folder:
                self._spare_names(folder / name, spared)

    def _rebuild(self, folder: Path, inode: int, left: Image) -> None:
        """Gives the folder what the cut has left of that inode, and notes it under the inodes that it now has."""
        wanted, present = left.folders[inode], _listing_of(folder)
        for name, entry in present.items():
            if entry != wanted.get(name):
                _remove(folder / name)
        for name, entry in wanted.items():
            path = folder / name
            if entry != present.get(name):
                _create(path, entry.is_folder)
            if entry.is_folder:
                self._rebuild(path, entry.inode, left)
                continue
            content = left.files[entry.inode]
            if path.read_bytes() != content:
                path.write_bytes(content)
            self._image.files[path.stat().st_ino] = content.copy()
        self._image.folders[folder.stat().st_ino] = _listing_of(folder)


def _notes_in(file: bytes) -> Iterator[Note]:
    """A kill can cut the last one short. Its call has then not returned either."""
    end = 0
    while (start := end + NOTE_HEAD.size) <= len(file):
        *head, content_bytes = NOTE_HEAD.unpack_from(file, end)
        end = start + content_bytes
        if end <= len(file):
            yield Note(*head, file[start:end])


def _sectors_of(write: Note) -> Iterator[tuple[int, bytes]]:
    end = write.position + len(write.content)
    for sector in range(write.position - write.position % SECTOR_BYTES, end, SECTOR_BYTES):
        offset = max(sector, write.position)
        yield offset, write.content[offset - write.position : sector + SECTOR_BYTES - write.position]


def _listing_in(content: bytes) -> Listing:
    entries = (os.fsdecode(entry).split(" ", 2) for entry in content.split(b"\0")[:-1])
    return {name: Entry(int(inode), kind == "d") for inode, kind, name in entries if name not in (".", "..")}


def _listing_of(folder: Path) -> Listing:
    return {entry.name: Entry(entry.inode(), entry.is_dir()) for entry in os.scandir(folder)}


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()


def _create(path: Path, is_folder: bool) -> None:
    if is_folder:
        path.mkdir(mode=0o700)
    else:
        path.touch(mode=0o600)
    parent = path.parent.stat()
    os.chown(path, parent.st_uid, parent.st_gid)
