"""Measures Colletta beside its peers and prints a Markdown report. Start it with `make bench`."""

import argparse
import importlib
import pkgutil
import signal
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import cases
from harness import report
from harness.bench import Bench
from harness.comparison import Comparison
from harness.disk import sync_milliseconds
from harness.load import Load
from harness.process import BenchmarkError, progress


def main() -> None:
    options = parse_arguments()
    load = Load(seconds=options.seconds)
    runs = [run_cases(options, load) for _ in range(options.runs)]
    print(report.markdown(runs, options.campaigns, options.rounds, load))


def run_cases(options: argparse.Namespace, load: Load) -> report.Run:
    with tempfile.TemporaryDirectory(prefix="colletta-bench.") as folder, ExitStack() as servers:
        run = report.Run(sync_milliseconds(Path(folder)))
        bench = Bench(options.binary, options.campaigns, load, Path(folder), servers)
        for name in options.case or case_names():
            case = importlib.import_module(f"cases.{name}")
            if hasattr(case, "compare"):
                comparisons: Comparison | list[Comparison] = case.compare(bench)
                for comparison in comparisons if isinstance(comparisons, list) else [comparisons]:
                    run.results.append(comparison.measure(options.rounds))
                    progress(report.row(run.results[-1:]))
            if hasattr(case, "observe"):
                run.observations.append(case.observe(bench))
                progress(run.observations[-1])
    return run


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--case", action="append", choices=case_names(), help="run only this one; may be repeated")
    parser.add_argument(
        "--campaigns",
        type=positive,
        default=100_000,
        help="campaigns, wishes and statement lines; products are twice as many, people a fifth, cards a tenth,"
        " and waiting clients and receipts a twentieth",
    )
    parser.add_argument("--runs", type=positive, default=1, help="whole runs, each on new servers")
    parser.add_argument("--rounds", type=positive, default=3, help="rounds to take the median of")
    parser.add_argument("--seconds", type=positive, default=5, help="length of a round")
    parser.add_argument("--binary", type=Path, default=".build/release/colletta", help="the server to measure")
    return parser.parse_args()


def case_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(cases.__path__)]


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


if __name__ == "__main__":
    # Unwinding stops the servers and removes their data.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        main()
    except BenchmarkError as error:
        sys.exit(f"The benchmark failed: {error}")
