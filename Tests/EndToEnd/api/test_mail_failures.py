import pytest

from support.client import token_in
from support.mail import SMTP_PASSWORD, link_in
from support.waiting import wait_for


def failing_job(server) -> dict:
    """Setting up sends one mail, which asks the operator to confirm their address."""
    [job] = wait_for("a job to fail", lambda: server.operator.items("/v1/office/jobs"))
    assert job["kind"] == "send-mail"
    return job


def test_mail_for_a_server_that_is_down_is_shown_kept_over_a_crash_and_sent_later(start_server, database, mail_server):
    server = start_server(sandbox=False, database=database, environment=mail_server.settings)

    job = failing_job(server)
    assert "mail server" in job["error"]
    assert server.operator.get("/v1/office/books")["failingJobs"] == 1

    server.kill()
    mail_server.start()
    server.start()
    # The job may be quicker than the operator, and then there is nothing to retry.
    assert server.operator.send("POST", f"/v1/office/jobs/{job['id']}/retry").status_code in (200, 404)

    mail = mail_server.mail_to("operator@example.org", "Confirm")
    server.guest.post("/v1/email-verifications/completion", token=token_in(link_in(mail)))
    wait_for("the job to go", lambda: not server.operator.items("/v1/office/jobs"))
    assert len(mail_server.received) == 1


@pytest.mark.parametrize(
    ("tls", "change", "reason"),
    [
        (True, {"COLLETTA_SMTP_PASSWORD": "a wrong one"}, "Login denied"),
        (True, {"COLLETTA_SMTP_AUTHORITIES": ""}, "certificate"),
        (False, {}, "STARTTLS"),
    ],
    ids=["wrong password", "unknown certificate", "no STARTTLS"],
)
def test_mail_that_cannot_be_handed_over_safely_waits_with_its_reason(start_server, mail_server, tls, change, reason):
    mail_server.start(tls=tls)
    server = start_server(sandbox=False, environment=mail_server.settings | change)

    job = failing_job(server)

    assert reason in job["error"]
    assert mail_server.received == []
    assert SMTP_PASSWORD not in job["error"] + server.log_text


def test_a_relay_without_tls_is_used_when_the_operator_says_so(start_server, mail_server):
    mail_server.start(tls=False)
    options = ["--smtp-url", f"smtp://127.0.0.1:{mail_server.port}", "--smtp-plain", "--mail-from", "fund@example.org"]

    start_server(*options, sandbox=False).set_up()

    mail_server.mail_to("operator@example.org", "Confirm")
