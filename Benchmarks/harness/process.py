"""Running other programs, and failing with a reason."""

import subprocess
import sys
from pathlib import Path


class BenchmarkError(Exception):
    """Something happened that would make the figures meaningless."""


def require(condition: bool, failure: str) -> None:
    if not condition:
        raise BenchmarkError(failure)


def progress(message: str) -> None:
    """Writes to standard error, which leaves standard output to the report."""
    print(message, file=sys.stderr, flush=True)


def output_of(*command: str | Path, timeout_seconds: int = 600) -> str:
    result = subprocess.run(command, capture_output=True, text=True, timeout=timeout_seconds)
    require(result.returncode == 0, f"{command[0]} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stdout


def cost_of(*command: str | Path) -> tuple[float, int]:
    """The seconds that a command takes, and its peak memory in bytes. Its output is dropped."""
    # A child's own peak would count the memory of this process, from which it was forked.
    result = subprocess.run(
        ["/usr/bin/time", "--format=%e %M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    require(result.returncode == 0, f"{command[0]} exited with {result.returncode}:\n{result.stderr}")
    seconds, kibibytes = result.stderr.split()[-2:]
    return float(seconds), int(kibibytes) * 1024
