"""How long the disk takes to sync, which every synced write waits for and PocketBase's create does not."""

import os
import time
from pathlib import Path
from statistics import median

SYNC_COUNT = 200
PAGE = bytes(4096)


def sync_milliseconds(folder: Path) -> float:
    """The median for one page that is added to a file."""
    times = []
    with (folder / "sync-probe").open("wb", buffering=0) as file:
        for _ in range(SYNC_COUNT):
            file.write(PAGE)
            start = time.perf_counter()
            os.fdatasync(file.fileno())
            times.append(time.perf_counter() - start)
    return median(times) * 1000
