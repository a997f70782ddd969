"""The results as Markdown. A missed target is reported, and is no failure."""

import os
import platform
import re
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from harness import pocketbase
from harness.comparison import Figures, Result
from harness.load import Load
from harness.process import output_of

MEMORY_TARGET_MEGABYTES = 100
HEADING = (
    "| Job | Rate | p99 | Peak memory | Peer | Rate | p99 | Peak memory | Ratio | Target |\n"
    "|---|--:|--:|--:|---|--:|--:|--:|--:|---|"
)


@dataclass
class Run:
    """One pass through the cases, on servers of its own."""

    sync_milliseconds: float
    results: list[Result] = field(default_factory=list)
    observations: list[str] = field(default_factory=list)


def markdown(runs: list[Run], campaign_count: int, round_count: int, load: Load) -> str:
    observations = zip(*(run.observations for run in runs), strict=True)
    return "\n".join(
        [
            *(_table(runs) if runs[0].results else []),
            *(f"- {observation}" for of_one_case in observations for observation in of_one_case),
            f"- Load: {campaign_count:,} campaigns. A run takes the median of {round_count} interleaved rounds of"
            f" `wrk {' '.join(load.wrk_options)}`, or of pgbench with as many clients, on the server's own cores."
            f" Runs: {len(runs)}; of several, the table has the median and the range.",
            f"- Hardware: {_hardware()}.",
            f"- Disk: syncing one new page takes {_spread((run.sync_milliseconds for run in runs), '.2f', ' ms')}.",
            f"- Peers: {output_of(pocketbase.BINARY, '--version').strip()}; {output_of('pgbench', '-V').strip()}.",
        ]
    )


def row(results: Sequence[Result]) -> str:
    """One comparison's results, from each run."""
    rates = [result.ratio for result in results]
    p99s = [result.p99_ratio for result in results]
    least, most = results[0].target_ratio, results[0].target_p99_ratio
    ratios, targets = [], []
    if least is not None or most is None:
        ratios.append(_spread(rates, ".2f", "×"))
    if least is not None:
        targets.append(f"{least:.3g}×, {verdict(median(rates) >= least)}")
    if most is not None:
        ratios.append(f"p99 {_spread(p99s, '.2f', '×')}")
        targets.append(f"within {most:g}×, {verdict(median(p99s) <= most)}")
    ours, peers = _cells([result.colletta for result in results]), _cells([result.peer for result in results])
    return f"| {ours} | {peers} | {'; '.join(ratios)} | {'; '.join(targets) or 'none'} |"


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


def _table(runs: list[Run]) -> list[str]:
    peak_megabytes = max(result.colletta.peak_memory_bytes or 0 for run in runs for result in run.results) / 1e6
    return [
        HEADING,
        *map(row, zip(*(run.results for run in runs), strict=True)),
        "",
        f"- Memory: under {MEMORY_TARGET_MEGABYTES} MB, {verdict(peak_megabytes < MEMORY_TARGET_MEGABYTES)}. It is the"
        " server's resident peak since it started, without PostgreSQL's own processes.",
    ]


def _cells(figures: list[Figures]) -> str:
    rate = _spread((each.per_second for each in figures), ",.0f", "/s")
    p99 = _spread((each.p99_milliseconds for each in figures), ".1f", " ms")
    megabytes = [each.peak_memory_bytes / 1e6 for each in figures if each.peak_memory_bytes is not None]
    return f"{figures[0].title} | {rate} | {p99} | {_spread(megabytes, '.0f', ' MB') if megabytes else '–'}"


def _spread(values: Iterable[float], spelling: str, unit: str) -> str:
    ordered = sorted(values)
    middle = f"{median(ordered):{spelling}}{unit}"
    return middle if len(ordered) == 1 else f"{middle} ({ordered[0]:{spelling}}–{ordered[-1]:{spelling}})"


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
