"""The project's own scripts install everything that it needs. The tests run in order, on one clone."""

from collections.abc import Iterator

import pytest

from package.clone import Clone, ClonedServer
from package.journey import run_a_campaign

# Between them they use PostgreSQL, Chromium, zbar, ExifTool, hledger, android.jar and Node.
SAMPLE = [
    "browser/test_first_gift.py",
    "api/test_picture_conversion.py",
    "api/test_every_movement.py::test_hledger_accepts_the_journal_and_finds_the_same_balances",
    "sdk/test_android.py::test_a_member_activates_signs_in_and_controls_a_card",
    "sdk/test_javascript.py::test_the_readme_example_runs_on_the_packaged_files",
    "baselines/test_old_data.py",
]


@pytest.fixture(scope="module")
def clone(tmp_path_factory) -> Iterator[Clone]:
    with Clone(tmp_path_factory.mktemp("debian") / "root") as clone:
        yield clone


def test_make_run_serves_a_campaign(clone, tmp_path):
    with ClonedServer(tmp_path, clone) as server:
        run_a_campaign(server)

    clone.run(".build/release/colletta", "ledger", "verify")
    assert clone.run("git", "status", "--porcelain") == ""


def test_make_test_installs_what_the_tests_need(clone):
    settings = ["scripts/refuse-skips", "env", "COLLETTA_BINARY=.build/release/colletta"]
    pytest_there = [*settings, "scripts/with-postgres", ".tools/test/bin/pytest"]

    clone.run("make", "test-tools")

    clone.run(*pytest_there, "--collect-only", "--quiet", "Tests/EndToEnd")
    clone.run(*pytest_there, *(f"Tests/EndToEnd/{test}" for test in SAMPLE))
