"""The program under test."""

import os
import subprocess
from pathlib import Path

from support.waiting import PATIENCE_SECONDS

REPOSITORY = Path(__file__).resolve().parents[3]
BINARY = Path(os.environ.get("COLLETTA_BINARY", REPOSITORY / ".build/debug/colletta")).resolve()


def environment_with(settings: dict[str, str] | None) -> dict[str, str]:
    """Leaves out the developer's own settings, which could name a real database or mail server."""
    return {name: value for name, value in os.environ.items() if not name.startswith("COLLETTA_")} | (settings or {})


def colletta(
    *words: str | Path, environment: dict[str, str] | None = None, folder: Path | None = None
) -> subprocess.CompletedProcess[str]:
    """Runs a command to its end, whatever its exit status."""
    return subprocess.run(
        [BINARY, *words],
        env=environment_with(environment),
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
