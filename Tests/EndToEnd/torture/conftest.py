from collections import Counter, defaultdict

import pytest

# A longer torture begins afresh after this many, with the next seed. Its lists would otherwise make it ever slower.
KILLS_PER_RUN = 100


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=3, help="How often the torture kills the server on each database.")
    parser.addoption("--seed", type=int, default=1, help="Chooses the operations, faults and generated requests.")
    parser.addoption("--seconds", type=int, default=150, help="How long Schemathesis runs on each database.")


def pytest_generate_tests(metafunc):
    """The tests of one run stay on one worker, and different runs may go side by side."""
    if "run" not in metafunc.fixturenames:
        return
    kills, first_seed = metafunc.config.getoption("kills"), metafunc.config.getoption("seed")
    runs = []
    for seed, done in enumerate(range(0, kills, KILLS_PER_RUN), start=first_seed):
        for database in ("postgres", "sqlite"):
            name, plan = f"{database}-{seed}", (database, seed, min(kills - done, KILLS_PER_RUN))
            runs.append(pytest.param(plan, id=name, marks=pytest.mark.xdist_group(name)))
    metafunc.parametrize("run", runs, indirect=True, scope="module")


def pytest_terminal_summary(terminalreporter):
    """Adds up what the runs have counted."""
    totals: dict[str, Counter] = defaultdict(Counter)
    for report in terminalreporter.getreports("passed") + terminalreporter.getreports("failed"):
        for database, counts in report.user_properties:
            totals[database].update(counts)
    for database, counts in sorted(totals.items()):
        terminalreporter.section(f"The torture on {database}")
        terminalreporter.line(", ".join(f"{what}: {count}" for what, count in sorted(counts.items())))
