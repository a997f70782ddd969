"""The results as Markdown. A missed target is reported, and is no failure."""

import os
import platform
import re
import tempfile
from pathlib import Path

from harness import pocketbase
from harness.comparison import Figures, Result
from harness.load import Load
from harness.process import output_of

MEMORY_TARGET_MEGABYTES = 100
HEADING = (
    "| Job | Rate | p99 | Peak memory | Peer | Rate | p99 | Peak memory | Ratio | Target |\n"
    "|---|--:|--:|--:|---|--:|--:|--:|--:|---|"
)


def markdown(results: list[Result], observations: list[str], campaign_count: int, round_count: int, load: Load) -> str:
    return "\n".join(
        [
            *(_table(results) if results else []),
            *(f"- {observation}" for observation in observations),
            f"- Load: {campaign_count:,} campaigns; median of {round_count} interleaved rounds of"
            f" `wrk {' '.join(load.wrk_options)}`, or of pgbench with as many clients, on the server's own cores.",
            f"- Hardware: {_hardware()}.",
            f"- Peers: {output_of(pocketbase.BINARY, '--version').strip()}; {output_of('pgbench', '-V').strip()}.",
        ]
    )


def row(result: Result) -> str:
    ratios, targets = [], []
    if result.target_ratio is not None:
        ratios.append(f"{result.ratio:.2f}×")
        targets.append(f"{result.target_ratio:.3g}×, {verdict(result.ratio >= result.target_ratio)}")
    if result.target_p99_ratio is not None:
        ratios.append(f"p99 {result.p99_ratio:.2f}×")
        targets.append(f"within {result.target_p99_ratio:g}×, {verdict(result.p99_ratio <= result.target_p99_ratio)}")
    ratio, target = "; ".join(ratios) or f"{result.ratio:.2f}×", "; ".join(targets) or "none"
    return f"| {_cells(result.colletta)} | {_cells(result.peer)} | {ratio} | {target} |"


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


def _table(results: list[Result]) -> list[str]:
    peak_megabytes = max(result.colletta.peak_memory_bytes or 0 for result in results) / 1e6
    return [
        HEADING,
        *map(row, results),
        "",
        f"- Memory: under {MEMORY_TARGET_MEGABYTES} MB, {verdict(peak_megabytes < MEMORY_TARGET_MEGABYTES)}. It is the"
        " server's resident peak since it started, without PostgreSQL's own processes.",
    ]


def _cells(figures: Figures) -> str:
    memory = "–" if figures.peak_memory_bytes is None else f"{figures.peak_memory_bytes / 1e6:.0f} MB"
    return f"{figures.title} | {figures.per_second:,.0f}/s | {figures.p99_milliseconds:.1f} ms | {memory}"


def _hardware() -> str:
    model = re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    memory_gibibytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    # Named because a sync costs nothing on tmpfs: there, point TMPDIR at a disk.
    file_system = output_of("df", "--output=fstype", tempfile.gettempdir()).split()[-1]
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()},"
        f" {memory_gibibytes:.0f} GiB, data on {file_system},"
        f" {platform.freedesktop_os_release()['PRETTY_NAME']}"
    )
