import re

import pytest

from support.binary import colletta
from support.server import Server

MISTAKES = {
    "frobnicate": "frobnicate",
    "serve --port 0 --colour": "--colour",
    "serve --port": "--port needs a value",
    "serve --port 70000": "--port takes a number",
    "serve --port 0 extra": "extra",
    "serve --port 0 --database mysql://localhost/colletta": "postgres://",
    "serve --port 0 --url https://example.org/path": "--url takes",
    "serve --port 0 --log-level loud": "--log-level takes",
    "serve --port 0 --trusted-proxies everyone": "--trusted-proxies takes",
    "serve --port 0 --requests-per-minute none": "--requests-per-minute takes",
    "serve --port 0 --secret-key short": "32 characters",
    "serve --port 0 --smtp-url smtp://127.0.0.1": "--mail-from",
    "statement preview": "FILE",
    "statement preview one two": "FILE",
    "statement undo": "ID",
}


@pytest.mark.parametrize(("words", "hint"), MISTAKES.items(), ids=MISTAKES)
def test_a_usage_error_names_the_mistake_and_creates_nothing(tmp_path, words, hint):
    result = colletta(*words.split(), folder=tmp_path)

    assert (result.returncode, result.stdout) == (2, "")
    assert hint in result.stderr and "--help" in result.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("words", "pattern"),
    [("--help", "colletta ledger verify"), ("serve --help", "--trusted-proxies"), ("--version", r"^colletta \d+\.\d+")],
)
def test_help_and_version_go_to_standard_output(words, pattern):
    result = colletta(*words.split())

    assert (result.returncode, result.stderr) == (0, "")
    assert re.search(pattern, result.stdout)


def test_settings_come_from_the_environment_and_a_flag_wins(start_server):
    environment = {
        "COLLETTA_SANDBOX": "true",
        "COLLETTA_URL": "https://give.example.org",
        "COLLETTA_METRICS_TOKEN": "a",
    }

    server = start_server("--metrics-token=b", sandbox=False, environment=environment)

    assert server.guest.get("/v1/installation")["isSandbox"]
    assert server.link.startswith("https://give.example.org/")
    answers = [server.guest.send("GET", "/metrics", headers={"Authorization": f"Bearer {token}"}) for token in "ab"]
    assert [answer.status_code for answer in answers] == [401, 200]


def test_a_command_finds_its_data_through_the_environment(sandbox_on_each_database):
    data = sandbox_on_each_database.data
    environment = {"COLLETTA_DATA": str(data.folder), "COLLETTA_DATABASE": data.postgres_url or ""}

    assert "The books hold" in colletta("ledger", "verify", environment=environment).stdout


@pytest.mark.parametrize(("key", "flags"), [("test", []), ("live", ["--sandbox"])])
def test_a_first_start_with_the_wrong_kind_of_key_settles_nothing(tmp_path, key, flags):
    stripe = ["--stripe-key", f"sk_{key}_example", "--stripe-webhook-secret", "whsec_example"]

    refused = colletta("serve", "--port", "0", "--data", tmp_path / "data", *stripe, *flags)

    assert refused.returncode == 2 and "takes only a" in refused.stderr
    with Server(tmp_path, sandbox=not flags) as server:
        assert server.guest.get("/v1/installation")["isSandbox"] == (not flags)


def test_plain_http_to_another_machine_must_be_allowed_by_name(tmp_path):
    """The server calls this service only to send an SMS."""
    twilio = ["--twilio-account", "AC0", "--twilio-token", "example", "--twilio-from", "+15005550006"]
    twilio += ["--twilio-url", "http://sms.invalid:8080"]

    for allowed in ([], ["--plain-http", "other.invalid"]):
        refused = colletta("serve", "--port", "0", *twilio, *allowed, folder=tmp_path)
        assert (refused.returncode, list(tmp_path.iterdir())) == (2, [])
        assert "--twilio-url is plain http" in refused.stderr and "--plain-http" in refused.stderr

    with Server(tmp_path, *twilio, "--plain-http", "sms.invalid", sandbox=False) as server:
        assert server.guest.send("GET", "/health").status_code == 200


def test_a_port_that_is_taken_is_reported(sandbox, tmp_path):
    result = colletta("serve", "--port", str(sandbox.port), folder=tmp_path)

    assert result.returncode == 1
    assert str(sandbox.port) in result.stderr
