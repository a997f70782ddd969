"""The simulated disk itself, under small programs."""

import os
import subprocess
import sys
from collections.abc import Iterator

import pytest

from torture.disk import Disk
from torture.power import SECTOR_BYTES, Power

PRELUDE = """
import os, threading, time
def sync(name): os.fsync(os.open(name, os.O_RDONLY))
def add(name, content, flags=0): os.write(os.open(name, os.O_WRONLY | os.O_APPEND | os.O_CREAT | flags), content)
"""
OLD = {"old": b"0"}
PROGRAMS = {
    "a write": ("add('old', b'1')", OLD),
    "a write that another descriptor syncs": ("add('old', b'1'); sync('old'); add('old', b'2')", {"old": b"01"}),
    "a write that syncs itself": ("add('old', b'1', os.O_DSYNC)", {"old": b"01"}),
    "an overwrite": ("os.pwrite(os.open('old', os.O_WRONLY), b'1', 0)", OLD),
    "a synced overwrite": ("os.writev(os.open('old', os.O_WRONLY), [b'1', b'2']); sync('old')", {"old": b"12"}),
    "a truncation": ("os.truncate('old', 0)", OLD),
    "a synced truncation": ("os.truncate('old', 0); sync('old')", {"old": b""}),
    "a synced file with an unsynced name": ("add('new', b'1'); sync('new')", OLD),
    "a synced name with an unsynced file": ("add('new', b'1'); sync('.')", OLD | {"new": b""}),
    "a rename": ("add('new', b'1'); sync('new'); os.rename('new', 'old')", OLD),
    "a synced rename": ("add('new', b'1'); sync('new'); os.rename('new', 'old'); sync('.')", {"old": b"1"}),
    "a removal": ("os.unlink('old')", OLD),
    "a synced folder with an unsynced name": ("os.mkdir('in'); os.link('old', 'in/new'); sync('in')", OLD),
    "a synced folder": ("os.mkdir('in'); os.link('old', 'in/new'); sync('in'); sync('.')", OLD | {"in/new": b"0"}),
}


@pytest.fixture
def power() -> Iterator[Power]:
    with Disk() as disk:
        (disk.folder / "old").write_bytes(b"0")
        with Power(disk.folder) as power:
            yield power


def run(power: Power, program: str) -> None:
    environment = os.environ | power.environment()
    subprocess.run([sys.executable, "-S", "-c", PRELUDE + program], cwd=power.folder, env=environment, check=True)


def files(power: Power) -> dict[str, bytes]:
    return {
        str(file.relative_to(power.folder)): file.read_bytes() for file in power.folder.rglob("*") if file.is_file()
    }


@pytest.mark.parametrize(("program", "left"), PROGRAMS.values(), ids=PROGRAMS)
def test_a_cut_leaves_just_what_was_synced_and_so_does_the_next(power, program, left):
    run(power, program)

    for _ in range(2):
        power.cut()
        assert files(power) == left


def test_a_sync_does_not_cover_a_write_that_is_made_while_it_lasts(power):
    program = """
thread = threading.Thread(target=sync, args=["old"])
os.pwrite(os.open("old", os.O_WRONLY), b"1", 0)
thread.start()
# A stalled sync sleeps again and again.
status = f"/proc/self/task/{thread.native_id}/status"
while int(open(status).read().split("voluntary_ctxt_switches:")[1].split()[0]) < 50:
    time.sleep(0.01)
os.pwrite(os.open("old", os.O_WRONLY), b"2", 0)
os.unlink(os.environ["POWER_STALL"])
"""
    power.stall()
    run(power, program)

    power.cut()

    assert files(power) == {"old": b"1"}


def test_a_cut_may_spare_some_sectors_and_not_those_before_them(power):
    run(power, f"os.pwrite(os.open('old', os.O_WRONLY), b'x' * {64 * SECTOR_BYTES}, {SECTOR_BYTES})")

    power.cut(spared=0.5)

    left = files(power)["old"]
    sectors = [left[start : start + SECTOR_BYTES] for start in range(SECTOR_BYTES, len(left), SECTOR_BYTES)]
    assert set(sectors) == {bytes(SECTOR_BYTES), b"x" * SECTOR_BYTES}
