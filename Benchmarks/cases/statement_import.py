"""A long bank statement is booked through the server, and then uploaded again, beside one a tenth as long."""

from harness.bank import GROWTH, TIME_RATIO_TARGET, StatementImport, import_twice
from harness.bench import Bench
from harness.report import verdict
from harness.statements import FEWEST_TRANSFERS, Export, as_camt, as_csv, as_xlsx

MEMORY_TARGET_MEGABYTES = 300
EXPORTS: dict[str, Export] = {"camt": as_camt, "CSV": as_csv, "xlsx": as_xlsx}


def observe(bench: Bench) -> str:
    shorter_count = max(bench.campaign_count // GROWTH, FEWEST_TRANSFERS)
    sentences = []
    for name, export in EXPORTS.items():
        shorter, longer = (
            import_twice(bench.binary, bench.folder / f"colletta-with-{count}-{name}-lines", count, export)
            for count in (shorter_count, GROWTH * shorter_count)
        )
        sentences.append(f"Statement in {name}: {_described(longer, shorter)}")
    return " ".join(sentences)


def _described(run: StatementImport, shorter: StatementImport) -> str:
    ratio, repeat_ratio = run.first.seconds / shorter.first.seconds, run.repeat.seconds / shorter.repeat.seconds
    megabytes, steps = run.peak_memory_bytes / 1e6, run.first.progress_steps
    return (
        f"{run.file_bytes / 1e6:.0f} MB with {run.line_count:,} lines booked in {run.first.seconds:.1f} s,"
        f" and known again in {run.repeat.seconds:.1f} s. That is {ratio:.1f}× and {repeat_ratio:.1f}× the time for"
        f" {shorter.line_count:,} lines: within {TIME_RATIO_TARGET}×,"
        f" {verdict(max(ratio, repeat_ratio) <= TIME_RATIO_TARGET)}."
        f" Peak memory {megabytes:.0f} MB: under {MEMORY_TARGET_MEGABYTES} MB,"
        f" {verdict(megabytes < MEMORY_TARGET_MEGABYTES)}. Progress seen at {steps} steps, {verdict(steps > 0)}."
    )
