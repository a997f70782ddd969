import pytest

from api.backups.belongings import copies, restore
from api.test_doctor import Findings
from browser.steps import auditor_of
from support.client import Client, refusal
from support.connections import CONNECTIONS, FIO, MAIL, STRIPE, login_at, states
from support.mail import SMTP_PASSWORD
from support.server import Server
from support.stripe_stand_in import KEY
from support.walk import fetch

PAGES = ["/office/mail", "/office/stripe", "/office/fio", "/office/providers"]


def every(state: str) -> dict[str, str]:
    return dict.fromkeys(["mail", "stripe", "fio"], state)


@pytest.fixture
def connected(start_server, options, fio, mail_server) -> Server:
    mail_server.start()
    server = start_server(*options, "--log-level", "debug", sandbox=False)
    operator = server.set_up(iban=fio.iban)
    operator.put(MAIL, **login_at(mail_server))
    operator.put(STRIPE, key=KEY)
    operator.put(FIO, token=fio.token)
    return server


def test_they_work_after_a_restart_and_nobody_can_read_them(connected, options, stripe, fio, mail_server):
    server, operator = connected, connected.operator
    mail_server.mail_to("operator@example.org", "The connection to Stripe was changed")
    server.restart()
    assert server.guest.get("/v1/installation")["sendsMail"]
    doctor = Findings(server.data, *options)
    assert {"Connections", "Mail", "Stripe", "Fio"} <= set(doctor.ok), doctor.text

    read = [fetch(operator, address).text for address in [*PAGES, CONNECTIONS, "/v1/office/audit?limit=100"]]
    files = [path.read_bytes().decode("latin-1") for path in server.data.folder.glob("colletta.db*")]
    everything = "".join([*read, *files, server.log_text, doctor.text])
    assert stripe.profile["id"] in everything
    for secret in (SMTP_PASSWORD, KEY, fio.token, stripe.all("webhook_endpoint")[0]["secret"]):
        assert secret not in everything

    auditor = auditor_of(server)
    shown = [{name for name, value in each.items() if value} for each in auditor.get(CONNECTIONS)["items"]]
    assert shown == [{"service", "state"}] * 3
    assert "Connected" in fetch(auditor, "/office/stripe").text
    scopes = operator.get("/v1/openapi.json")["components"]["schemas"]["APIKey"]["properties"]["scopes"]["items"][
        "enum"
    ]
    key = Client(server, operator.post("/v1/api-keys", name="All", scopes=scopes) | {"user": None})
    refusal(key.send("GET", CONNECTIONS), 403, "forbidden")
    refusal(key.send("PUT", STRIPE, json={}), 403, "forbidden")


def test_a_restore_pauses_them_and_a_new_key_ends_them(connected, options, mail_server, tmp_path):
    server, operator = connected, connected.operator
    copies(server.data, "backup", tmp_path / "backup")
    restore(server, tmp_path / "backup")

    assert states(operator) == every("paused")
    assert not server.guest.get("/v1/installation")["sendsMail"]
    assert "Connect it again: Stripe" in fetch(operator, "/office").text
    assert "mail, stripe, fio" in Findings(server.data, *options).faults["Connections"]
    without_password = login_at(mail_server) | {"password": None}
    operator.put(MAIL, **without_password)
    operator.put(STRIPE)
    operator.put(FIO)
    assert states(operator) == every("connected")

    server.stop()
    (server.data.folder / "secret.key").unlink()
    server.run("key", "replace").check_returncode()
    server.start()

    assert states(operator) == every("lost")
    assert "the stored secrets are gone" in fetch(operator, "/office/mail").text
    assert refusal(operator.send("PUT", MAIL, json=without_password), 422, "invalid_input")["field"] == "password"
    assert operator.put(STRIPE, key=KEY)["state"] == "connected"
