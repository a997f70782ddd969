"""Every service is a stand-in on loopback, and is always named with its address."""

import re

import pytest

from api.stand_in import StandIn
from browser.bitcoin_node import bitcoin_node
from support.binary import colletta
from support.data import Data, available
from support.fio import Fio
from support.ports import reserved_port
from support.server import Server
from support.waiting import wait_for

PUBLIC = ["--url", "https://give.example.org"]
STORED_CHECKS = ["Database", "Secret key", "Database file", "Stored files"]
DATA_CHECKS = [*STORED_CHECKS, "Opening", "Kind of money", "Books", "Jobs", "Backups"]
OWN_CHECKS = ["Settings", "Address", *DATA_CHECKS, "Files", "Pictures", "PDF"]


class Findings:
    """Checks that the exit status and the last words agree with the list."""

    def __init__(self, data: Data, *options: str, environment: dict[str, str] | None = None):
        result = colletta("doctor", *data.options, *options, environment=environment)
        self.text = result.stdout + result.stderr
        self.ok = re.findall(r"(?m)^ok +(.+)$", result.stdout)
        self.notes = dict(re.findall(r"(?m)^note +(.+?): (.+)$", result.stdout))
        self.faults = dict(re.findall(r"(?m)^FIX +(.+?): (.+(?:\n\s.+)+)$", result.stdout))
        count = len(self.faults)
        last_words = {0: "", 1: "colletta: One thing needs fixing.\n"}.get(
            count, f"colletta: {count} things need fixing.\n"
        )
        assert (result.returncode, result.stderr) == (min(count, 1), last_words), self.text


@pytest.fixture(scope="module")
def live(tmp_path_factory) -> Data:
    with Server(tmp_path_factory.mktemp("live"), sandbox=False) as server:
        server.set_up()
        server.stop()
    return server.data


def services(stripe_url: str, fio_url: str, fio_token: str, issuer: str) -> list[str]:
    return [
        *("--stripe-url", stripe_url, "--stripe-key", "sk_test_hidden", "--stripe-webhook-secret", "whsec_hidden"),
        *("--fio-url", fio_url, "--fio-token", fio_token),
        *("--openid-issuer", issuer, "--openid-client", "fund", "--openid-secret", "hidden"),
    ]


def test_good_settings_pass_and_nothing_is_changed_or_sent(live, mail_server):
    mail_server.start()
    rows = live.rows()
    with StandIn() as web, Fio("EUR") as fio, bitcoin_node() as bitcoin:
        web.offer("/v1/events", {"object": "list", "data": [], "has_more": False})
        endpoints = {name: f"{web.url}/{name}" for name in ["authorization_endpoint", "token_endpoint", "jwks_uri"]}
        web.offer("/.well-known/openid-configuration", {"issuer": web.url} | endpoints)
        sms = ["--twilio-url", web.url, "--twilio-account", "AC1", "--twilio-token", "t", "--twilio-from", "+15550100"]
        options = [*PUBLIC, *services(web.url, fio.url, fio.token, web.url), *bitcoin, *sms]

        found = Findings(live, *options, environment=mail_server.settings)

    own = [name for name in found.ok if name != "Bitcoin's payments"]
    assert own == [*OWN_CHECKS, "Mail", "Stripe", "Fio", "Bitcoin node", "Bitcoin's price", "OpenID"], found.text
    assert "Bitcoin's payments" in found.ok
    assert list(found.notes) == ["Backups elsewhere", "Not tried"] and "SMS" in found.notes["Not tried"]
    assert [request.path for request in web.requests] == ["/v1/events", "/.well-known/openid-configuration"]
    assert (mail_server.received, fio.imports, live.rows()) == ([], [], rows)
    assert list(live.folder.glob("pictures/*")) == []


def test_refused_logins_are_found_and_no_secret_is_printed(live, mail_server):
    mail_server.start()
    with StandIn() as web, Fio("EUR") as fio, bitcoin_node() as bitcoin:
        web.offer("/v1/events", {"error": {"type": "invalid_request_error", "message": "Invalid API Key"}}, 401)
        web.offer("/colletta", status=403)
        options = [*services(web.url, fio.url, "hidden".ljust(64, "0"), web.url), *bitcoin, "--bitcoin-chain", "signet"]
        options += ["--s3-url", f"{web.url}/colletta", "--s3-key", "key", "--s3-secret", "hidden"]

        found = Findings(live, *options, environment=mail_server.settings | {"COLLETTA_SMTP_PASSWORD": "hidden"})

    assert list(found.faults) == ["Files", "Mail", "Stripe", "Fio", "Bitcoin node", "OpenID"]
    assert "regtest, not signet" in found.faults["Bitcoin node"]
    assert "hidden" not in found.text


def test_services_that_are_down_are_found_and_no_secret_is_printed(live):
    place = f"127.0.0.1:{reserved_port()}"
    options = services(f"http://{place}", f"http://{place}", "hidden".ljust(64, "0"), f"http://{place}")
    options += ["--smtp-url", f"smtp://{place}", "--mail-from", "fund@example.org"]

    found = Findings(live, *options, "--database", f"postgres://colletta:hidden@{place}/colletta")

    assert list(found.faults) == ["Database", "Mail", "Stripe", "Fio", "OpenID"]
    assert "hidden" not in found.text


@pytest.mark.parametrize(
    ("options", "fault", "hint"),
    [
        ("--url http://give.example.org", "Address", "unencrypted"),
        ("--trusted-proxies everyone", "Settings", "--trusted-proxies takes"),
        ("--log-level warn", "Settings", "--log-level takes"),
        ("--sandbox=yes", "Settings", "--sandbox takes"),
        ("--s3-url http://127.0.0.1/colletta", "Settings", "--s3-url needs --s3-key"),
        (f"--secret-key {'x' * 32}", "Secret key", "not the one"),
    ],
)
def test_a_wrong_setting_is_named(live, options, fault, hint):
    found = Findings(live, *options.split())

    assert list(found.faults) == [fault]
    assert hint in found.faults[fault]


@pytest.mark.parametrize("password", ["hid%xden", "hid@den", "den/hid", "hid%00den"])
def test_a_password_that_breaks_the_databases_address_is_not_printed(live, password):
    found = Findings(live, "--database", f"postgres://colletta:{password}@127.0.0.1:{reserved_port()}/colletta")

    assert "write @ as %40" in found.faults["Database"]
    assert "den" not in found.text


def test_a_database_that_takes_no_writes_is_found(start_server):
    server = start_server(sandbox=False, database=available("postgres"))
    server.stop()
    server.data.postgres_url += "?options=-c%20default_transaction_read_only%3Don"

    assert "read-only" in Findings(server.data).faults["Opening"]


def test_what_is_merely_left_out_is_a_note(start_server, database):
    server = start_server(sandbox=False, database=database)
    assert list(Findings(server.data).notes) == ["Address", "Set-up", "Mail"]

    server.set_up()
    found = Findings(server.data, *PUBLIC, "--host", "192.0.2.1")

    expected = [name for name in OWN_CHECKS if name != "Database file" or database == "sqlite"]
    assert (found.ok, list(found.notes)) == (expected, ["Proxy", "Backups elsewhere", "Mail"])


def test_wrong_books_a_failing_job_and_a_lost_key_are_found(start_server, mail_server):
    server = start_server(sandbox=False, environment=mail_server.settings)
    server.operator.start_campaign()
    wait_for("the first mail to fail", lambda: server.operator.get("/v1/office/books")["failingJobs"])
    server.data.sql("UPDATE pots SET raised = raised + 1")
    (server.data.folder / "secret.key").unlink()

    assert list(Findings(server.data).faults) == ["Secret key", "Books", "Jobs"]


def test_a_clock_that_is_behind_the_schedule_gets_a_note(start_server):
    server = start_server()
    server.stop()
    server.data.sql("UPDATE jobs SET set_at = set_at + 86400000 WHERE kind = 'housekeeping'")

    assert re.search(r"It is 14[34]\d minutes behind", Findings(server.data).notes["Clock"])


def test_a_live_key_in_a_sandbox_is_found(sandbox):
    found = Findings(
        sandbox.data, "--stripe-url", f"http://127.0.0.1:{reserved_port()}", "--stripe-key", "sk_live_example"
    )

    assert "only a test key" in found.faults["Kind of money"]


def test_a_mistyped_data_folder_is_found_and_not_made(tmp_path):
    found = Findings(Data(tmp_path / "mistyped"))

    assert "holds no Colletta data" in found.faults["Database"]
    assert list(tmp_path.iterdir()) == []
