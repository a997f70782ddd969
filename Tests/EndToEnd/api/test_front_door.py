import re

from support.client import PASSWORD, refusal

APP = "https://app.example.org"


def address_seen(server, forwarded_for: str) -> str:
    server.operator.send("PUT", "/v1/me", json={"bio": "Hello"}, headers={"X-Forwarded-For": forwarded_for})
    return server.operator.get("/v1/office/audit")["items"][0]["address"]


def test_health_answers_before_set_up_when_nothing_else_does(start_server):
    guest = start_server(sandbox=False).guest

    assert guest.get("/health") == {"status": "ok"}
    refusal(guest.send("GET", "/v1/pots"), 409, "not_set_up")


def test_an_unknown_address_or_method_gets_a_problem(sandbox):
    refusal(sandbox.guest.send("GET", "/v1/nothing"), 404, "not_found")
    response = sandbox.guest.send("PATCH", "/v1/me")
    refusal(response, 405, "method_not_allowed")
    assert set(response.headers["allow"].split(", ")) == {"GET", "PUT"}


def test_metrics_are_off_without_a_token(sandbox):
    assert sandbox.guest.send("GET", "/metrics").status_code == 404


def test_metrics_need_their_token_and_count_requests_by_route(start_server):
    server = start_server("--metrics-token", "for the collector")
    for name in ("one", "two", "three"):
        server.guest.send("GET", f"/v1/users/{name}")

    for caller in (server.guest, server.operator):
        refusal(caller.send("GET", "/metrics"), 401, "not_signed_in")
    lines = server.guest.send(
        "GET", "/metrics", headers={"Authorization": "Bearer for the collector"}
    ).text.splitlines()

    assert 'colletta_requests_total{route="/v1/users/{username}",status="404"} 3' in lines
    assert "colletta_failing_jobs 0" in lines
    assert [line for line in lines if not re.fullmatch(r"# TYPE \w+ \w+|\w+(\{.+\})? [\d.]+", line)] == []


def test_only_a_named_origin_may_call_from_a_browser(start_server):
    guest = start_server("--cors-origins", f"{APP},capacitor://localhost").guest

    def answers(origin):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        requests = [("OPTIONS", "/v1/pots"), ("GET", "/v1/pots"), ("GET", "/v1/me")]
        return [guest.send(method, path, headers=headers) for method, path in requests]

    preflight, *_ = allowed = answers(APP)
    assert [answer.status_code for answer in allowed] == [204, 200, 401]
    assert {answer.headers["access-control-allow-origin"] for answer in allowed} == {APP}
    assert {"Authorization", "Idempotency-Key"} <= set(preflight.headers["access-control-allow-headers"].split(", "))
    assert "access-control-allow-credentials" not in preflight.headers
    for origin in ("https://other.example.org", f"{APP}.example.net", "http://app.example.org", "null"):
        assert [name for answer in answers(origin) for name in answer.headers if "access-control" in name] == []


def test_a_local_proxy_is_not_believed_when_none_is_trusted(start_server):
    assert address_seen(start_server("--trusted-proxies", "none"), "203.0.113.7") == "127.0.0.1"


def test_a_trusted_proxy_vouches_only_for_the_address_before_it(start_server):
    server = start_server("--trusted-proxies", "192.0.2.0/24")

    assert address_seen(server, "203.0.113.7") == "203.0.113.7"
    assert address_seen(server, "2001:db8::7") == "2001:db8::7"
    assert address_seen(server, "198.51.100.1, 203.0.113.7") == "203.0.113.7"
    assert address_seen(server, "198.51.100.1, 203.0.113.7, 192.0.2.9") == "203.0.113.7"
    assert address_seen(server, "not an address") == "127.0.0.1"


def test_each_visitor_behind_a_local_proxy_has_a_rate_limit_of_their_own(start_server):
    guest = start_server("--requests-per-minute", "25", sandbox=False).guest

    def call(address):
        return guest.send("GET", "/v1/installation", headers={"X-Forwarded-For": address})

    # More than twice the limit, since a new minute may begin part of the way through.
    responses = [call("203.0.113.7") for _ in range(60)]

    assert all(response.is_success for response in responses[:25])
    refused = next(response for response in responses if not response.is_success)
    assert "25" in refusal(refused, 429, "rate_limited")["detail"]
    assert 1 <= int(refused.headers["retry-after"]) <= 60
    assert call("203.0.113.8").is_success


def test_a_lock_out_holds_whatever_addresses_the_guesses_claim(sandbox):
    email = f"{sandbox.sign_up().user['username']}@example.org"

    def sign_in(password, number):
        headers = {"X-Forwarded-For": f"203.0.113.{number}"}
        return sandbox.guest.send("POST", "/v1/sessions", json={"email": email, "password": password}, headers=headers)

    for number in range(10):
        sign_in("not the one", number)

    refusal(sign_in(PASSWORD, 99), 429, "locked_out")


def test_a_sandbox_has_no_rate_limit(start_server):
    guest = start_server("--requests-per-minute", "25").guest

    assert {guest.send("GET", "/v1/installation").status_code for _ in range(60)} == {200}


def test_the_audit_log_names_who_signed_in_but_not_whom_a_guess_was_aimed_at(sandbox):
    operator, username = sandbox.operator, sandbox.sign_up().user["username"]

    sandbox.guest.post("/v1/sessions", email=f"{username}@example.org", password=PASSWORD)
    sandbox.guest.send("POST", "/v1/sessions", json={"email": f"{username}@example.org", "password": "not the one"})

    guess, sign_in = operator.get("/v1/office/audit")["items"][:2]
    assert (guess["actor"], sign_in["actor"]) == ("guest", f"@{username}")


def test_headers_have_a_limit(sandbox):
    def status(cookie_bytes):
        return sandbox.guest.send("GET", "/", headers={"Cookie": "other=" + "x" * cookie_bytes}).status_code

    assert (status(4000), status(40_000)) == (200, 431)
