import socketserver
import threading
from collections.abc import Iterator
from contextlib import closing

import pytest

from support.client import refusal
from support.connections import CONNECTIONS, MAIL, login_at, states
from support.mail import SENDER, MailServer
from support.ports import reserved_port
from support.waiting import wait_for

BANNER = "554 the private words of another service"


@pytest.fixture
def other_service() -> Iterator[int]:
    """The port of something that is no mail server, and speaks first."""

    class Greeter(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            self.request.sendall(f"{BANNER}\r\n".encode())

    with socketserver.TCPServer(("127.0.0.1", 0), Greeter) as service:
        threading.Thread(target=service.serve_forever, args=[0.02], daemon=True).start()
        yield service.server_address[1]
        service.shutdown()


@pytest.fixture
def relay(tmp_path_factory) -> Iterator[MailServer]:
    """It takes mail from anyone on this machine, without TLS."""
    with closing(MailServer(tmp_path_factory.mktemp("relay"))) as relay:
        relay.start(tls=False)
        yield relay


def test_mail_is_tried_connected_changed_and_removed_on_every_server(start_server, database, mail_server, relay):
    mail_server.start()
    trust = ["--smtp-authorities", str(mail_server.certificate)]
    first = start_server(*trust, sandbox=False, database=database)
    operator = first.set_up()
    last = start_server(*trust, sandbox=False, data=first.data) if database == "postgres" else first

    def sends_mail() -> bool:
        return last.guest.get("/v1/installation")["sendsMail"]

    wrong = operator.send("PUT", MAIL, json=login_at(mail_server) | {"password": "a mistyped one"})
    assert refusal(wrong, 422, "invalid_input")["field"] == "password"
    assert states(operator)["mail"] == "off"

    operator.put(MAIL, **login_at(mail_server))
    assert first.guest.get("/v1/installation")["sendsMail"]
    wait_for("every server to send mail", sends_mail)
    operator.at(last).post(f"{MAIL}/test")
    assert SENDER in mail_server.mail_to("operator@example.org", "A test mail")["From"]

    operator.put(MAIL, host="localhost", port=relay.port, sender="relay@example.org")
    mail_server.mail_to("operator@example.org", "The mail server was changed")
    operator.post(f"{MAIL}/test")
    assert "relay@example.org" in relay.mail_to("operator@example.org", "A test mail")["From"]

    operator.delete(f"{CONNECTIONS}/mail")
    relay.mail_to("operator@example.org", "The mail server was changed")
    wait_for("every server to stop", lambda: not sends_mail())
    assert operator.items("/v1/office/jobs") == []


def test_a_failed_trial_says_why_and_quotes_nothing_that_answered(sandbox, mail_server, other_service, relay):
    mail_server.start()

    def reason(**changes) -> str:
        response = sandbox.operator.send("PUT", MAIL, json=login_at(mail_server) | changes)
        return refusal(response, 422, "unreachable")["detail"]

    assert "certificate" in reason()
    assert reason(port=other_service) == reason(port=reserved_port())
    assert "no encryption" in reason(port=relay.port)
    assert "private words" not in sandbox.log_text
    assert states(sandbox.operator)["mail"] == "off"
