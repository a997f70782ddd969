"""CI fails when a test is skipped, unless that test reads other people's sample files."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.binary import REPOSITORY
from support.samples import ABSENT

HEAD = """
from pathlib import Path
import pytest
from support.samples import each_sample, needs_samples
def test_that_runs(): pass
"""
SAMPLE_TESTS = """
@needs_samples(Path("absent"))
def test_one(): pass
@each_sample(Path("absent"))
def test_each(file, expected): pass
"""
OTHER_SKIPS = {
    "marked": "@pytest.mark.skip(reason='No tool')\ndef test(): pass",
    "a whole file": "pytest.importorskip('absent')",
    "no cases": "@pytest.mark.parametrize('case', [])\ndef test(case): pass",
    "expected to fail": "@pytest.mark.xfail\ndef test(): assert False",
}
SWIFT_LINES = {
    '◇ Test "a damaged row is named rather than skipped" started.': 0,
    f'➜ Test "the vectors sign in" skipped: "{ABSENT}"': 0,
    '➜ Test postgresIsUnderTest() skipped: "No PostgreSQL: use make test"': 1,
    "➜ Suite LedgerTests skipped.": 1,
}


def guarded(*command: str, folder: Path | None = None) -> subprocess.CompletedProcess[str]:
    environment = {"PATH": os.environ["PATH"], "PYTHONPATH": str(Path(__file__).parent)}
    environment |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    script = REPOSITORY / "scripts/refuse-skips"
    return subprocess.run([script, *command], cwd=folder, env=environment, capture_output=True, text=True)


def test_pytest_may_skip_the_tests_of_sample_files_and_no_other(tmp_path):
    (tmp_path / "test_samples.py").write_text(HEAD + SAMPLE_TESTS)
    allowed = guarded(sys.executable, "-m", "pytest", folder=tmp_path)
    for number, source in enumerate(OTHER_SKIPS.values()):
        (tmp_path / f"test_other{number}.py").write_text(HEAD + source)
    refused = guarded(sys.executable, "-m", "pytest", folder=tmp_path)

    assert allowed.returncode == 0 and "2 skipped" in allowed.stdout
    assert refused.returncode == 1 and "test_samples.py" not in refused.stderr
    assert [name for number, name in enumerate(OTHER_SKIPS) if f"test_other{number}.py" not in refused.stderr] == []


@pytest.mark.parametrize(("line", "status"), SWIFT_LINES.items(), ids=range(len(SWIFT_LINES)))
def test_swift_may_skip_the_tests_of_sample_files_and_no_other(line, status):
    assert guarded("echo", line).returncode == status


def test_a_failure_stays_one():
    assert guarded("sh", "-c", "exit 3").returncode == 3
