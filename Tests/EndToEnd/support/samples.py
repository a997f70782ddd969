"""Real banks' and shops' files. They belong to other people, so they are kept outside the repository."""

import json
from pathlib import Path

import pytest

from support.binary import REPOSITORY

SAMPLES = REPOSITORY.parent / "shared/samples"
# The one reason for a skip that scripts/refuse-skips lets pass.
ABSENT = "Other people's sample files are not in ../shared/samples."


def needs_samples(folder: Path) -> pytest.MarkDecorator:
    return pytest.mark.skipif(not folder.is_dir(), reason=ABSENT)


def each_sample(folder: Path) -> pytest.MarkDecorator:
    """Gives a test each `file` that the folder's expected.json names, and what is `expected` of it."""
    if not folder.is_dir():
        return pytest.mark.parametrize(("file", "expected"), [pytest.param(None, None, marks=needs_samples(folder))])
    listed = json.loads((folder / "expected.json").read_text())
    cases = [pytest.param(folder / name, expected, id=name) for name, expected in listed.items()]
    return pytest.mark.parametrize(("file", "expected"), cases)
