import json
import secrets
import subprocess
from datetime import datetime

import pytest

from support.client import PASSWORD, details_of, success, token_in
from support.mail import SMTP_PASSWORD, link_in


@pytest.fixture
def used(start_server, database, mail_server):
    """A stopped live server that logged at debug level, and every secret that passed through it."""
    mail_server.start()
    metrics_token, secret_key, key = (secrets.token_urlsafe(32) for _ in range(3))
    settings = {"COLLETTA_METRICS_TOKEN": metrics_token, "COLLETTA_SECRET_KEY": secret_key} | mail_server.settings
    server = start_server("--log-level", "debug", sandbox=False, database=database, environment=settings)
    operator, guest = server.operator, server.guest

    invitation = success(operator.send("POST", "/v1/office/invitations", json={}, key=key))["link"]
    details = details_of("member") | {"invitation": token_in(invitation)}
    member = success(guest.send("POST", "/v1/users", json=details, key=key))
    guest.send("POST", "/v1/sessions", json={"email": details["email"], "password": "a mistyped password"})
    guest.send("POST", "/v1/sessions", content=f'{{"password":"{PASSWORD}"')
    guest.post("/v1/password-resets", email=details["email"])
    reset = link_in(mail_server.mail_to(details["email"], "Choose a new password"))
    pledge = guest.give(operator.start_campaign(), 100, "bank")
    guest.get(f"/v1/gifts/{pledge['id']}", key=pledge["key"])
    links = [server.link, invitation, reset, pledge["link"]]
    for link in links:
        guest.send("GET", link.removeprefix(server.url))
    guest.send("GET", f"/v1/{operator.token}")
    guest.send("GET", "/metrics", headers={"Authorization": f"Bearer {metrics_token}"})
    assert server.stop() == 0

    passwords = [PASSWORD, "a mistyped password", SMTP_PASSWORD]
    return server, [*passwords, *map(token_in, links), operator.token, member["token"], metrics_token, secret_key, key]


def test_the_log_is_json_lines_with_no_secret_even_at_debug_level(used):
    server, known = used

    records = [json.loads(line) for line in server.log_text.splitlines()]

    assert all(datetime.fromisoformat(record["time"]) and record["level"] and record["event"] for record in records)
    assert any(record.get("route") == "/v1/sessions" and record["status"] == "401" for record in records)
    assert [secret for secret in known if secret in server.log_text] == []


def test_the_database_holds_no_secret_in_the_clear(used):
    server, known = used

    if url := server.data.postgres_url:
        stored = subprocess.run(["pg_dump", url], check=True, capture_output=True).stdout
    else:
        stored = b"".join(file.read_bytes() for file in server.data.folder.glob("colletta.db*"))

    assert b"member@example.org" in stored
    # PostgreSQL dumps binary columns in hexadecimal.
    assert [secret for secret in known if secret.encode() in stored or secret.encode().hex().encode() in stored] == []
