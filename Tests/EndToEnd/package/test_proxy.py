import re
from collections.abc import Iterator

import pytest

from package.proxy import VISITOR_ADDRESS, Caddy, Nginx, ProxiedServer
from support.camt import Line, camt053
from support.client import PASSWORD, success
from support.device import asked
from support.long_poll import woken


@pytest.fixture(scope="module", params=[Caddy, Nginx])
def server(request, tmp_path_factory) -> Iterator[ProxiedServer]:
    folder = tmp_path_factory.mktemp("proxied")
    with ProxiedServer(folder, request.param(folder / "proxy")) as server:
        server.set_up(asks_everyone=True)
        yield server


def test_the_server_sees_the_visitors_address_and_not_one_that_they_claim(server):
    success(server.operator.send("PUT", "/v1/me", json={"bio": "Hello"}, headers={"X-Forwarded-For": "203.0.113.7"}))

    assert server.operator.get("/v1/office/audit")["items"][0]["address"] == VISITOR_ADDRESS


def test_signing_in_sets_a_secure_cookie(server):
    with server.proxy.client() as browser:
        token = re.search(r'name="_token" value="([^"]+)"', browser.get("/sign-in").text)[1]
        reply = browser.post("/sign-in", data={"_token": token, "email": "operator@example.org", "password": PASSWORD})
        office = browser.get("/office")

    [cookie] = [cookie for cookie in reply.headers.get_list("set-cookie") if cookie.startswith("__Host-colletta-sess")]
    assert {"Secure", "HttpOnly"} <= set(cookie.split("; "))
    assert office.status_code == 200
    assert "max-age" in office.headers["strict-transport-security"]


def test_plain_http_leads_to_https(server):
    with server.proxy.client() as browser:
        reply = browser.get(f"http://localhost:{server.proxy.plain_port}/sign-in?next=/office")

    assert (reply.status_code, reply.headers["location"]) == (308, f"{server.url}/sign-in?next=/office")


def test_the_largest_statement_gets_through(server):
    statement = camt053([Line(100)])
    # Within the limit on one text.
    padding = b"<!--" + b" " * (512 * 1024 - 7) + b"-->"
    padded = statement.replace(b"<Ntry>", padding * 199 + b"<Ntry>")

    assert server.operator.upload("/v1/office/statements", padded)["id"]


def test_a_waiting_client_is_told_of_an_approval(server):
    member = server.sign_up()
    member.post("/v1/me/grid-card")

    told = woken(member, "/v1/approvals", lambda: asked(member.send("PUT", "/v1/me", json={"username": "renamed"})))

    [approval] = told["items"]
    assert "renamed" in approval["statement"]


@pytest.mark.parametrize("proxy", [Caddy, Nginx])
def test_no_query_reaches_the_logs_even_while_the_server_is_down(tmp_path, proxy):
    with ProxiedServer(tmp_path, proxy(tmp_path / "proxy")) as server, server.proxy.client() as browser:
        link, secret = server.link, server.link.split("=")[1]
        assert browser.get(link, headers={"Referer": link}).status_code == 200
        assert browser.get(link.replace(server.url, f"http://localhost:{server.proxy.plain_port}")).status_code == 308
        server.stop()
        assert browser.get(link).status_code == 502

    # The proxy has ended, so its logs are whole.
    assert server.proxy.log_text
    assert secret not in server.proxy.log_text
