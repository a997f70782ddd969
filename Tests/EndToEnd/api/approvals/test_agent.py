"""`colletta agent`, the approval app for a terminal."""

import stat
import subprocess
from pathlib import Path

import pytest

from api.approvals.payer import Payer
from support.binary import BINARY, colletta, environment_with
from support.device import validated_pairing
from support.waiting import PATIENCE_SECONDS


@pytest.fixture
def key_file(tmp_path) -> Path:
    return tmp_path / "keys" / "agent.json"


@pytest.fixture
def payer(sandbox, key_file) -> Payer:
    """Whose only device is the agent."""
    payer = Payer(sandbox, paired=False)
    link = validated_pairing(payer.member)["deepLink"]
    result = colletta("agent", "pair", link, "--key-file", key_file, "--name", "Test terminal")
    assert result.returncode == 0, result.stderr
    return payer


def answer(key_file: Path, typed: str) -> subprocess.CompletedProcess[str]:
    command = [BINARY, "agent", "--once", "--key-file", key_file]
    return subprocess.run(
        command, input=typed, env=environment_with(None), capture_output=True, text=True, timeout=PATIENCE_SECONDS
    )


def test_pairing_keeps_a_key_that_only_its_owner_reads(payer, key_file):
    assert [device["name"] for device in payer.member.get("/v1/devices")["items"]] == ["Test terminal"]
    assert stat.S_IMODE(key_file.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("typed", "state", "spent"),
    [("accept\n", "accepted", 2500), ("decline\n", "declined", 0), ("yes\n", "pending", 0), ("", "pending", 0)],
)
def test_it_shows_the_statement_and_signs_the_answer(payer, key_file, typed, state, spent):
    approval = payer.ask(description="Oběd 🎁")

    result = answer(key_file, typed)

    assert result.returncode == 0, result.stderr
    assert approval["statement"] in result.stdout
    assert (payer.read(approval)["state"], payer.spent()) == (state, spent)


def test_it_stops_once_it_is_revoked(payer, key_file):
    [device] = payer.member.get("/v1/devices")["items"]
    payer.member.send("DELETE", f"/v1/devices/{device['id']}")
    assert "Outcome: accepted." in answer(key_file, "accept\n").stdout

    result = answer(key_file, "accept\n")

    assert result.returncode != 0 and "has ended" in result.stderr


def test_a_failed_pairing_leaves_no_key_and_spares_an_earlier_one(payer, key_file, tmp_path):
    link, key, other = f"{payer.server.url}/register?payload=unknown", key_file.read_bytes(), tmp_path / "other.json"

    results = [colletta("agent", "pair", link, "--key-file", file) for file in (key_file, other)]

    assert all(result.returncode != 0 and result.stderr for result in results)
    assert key_file.read_bytes() == key and not other.exists()
