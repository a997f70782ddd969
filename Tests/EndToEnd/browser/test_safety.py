from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from browser import steps
from browser.visitor import Visitor
from support.camt import Line, camt053
from support.client import PASSWORD

MARKUP = "\"'></title><i data-mine>&amp;</i>"


def test_cookies_are_hidden_from_scripts_and_other_sites(sandbox, visit):
    member = visit(sandbox)
    steps.sign_in(member, sandbox.sign_up())

    flags = {cookie["name"]: (cookie["httpOnly"], cookie["sameSite"]) for cookie in member.context.cookies()}

    assert flags == {"colletta-form": (True, "Lax"), "colletta-session": (True, "Lax")}
    assert member.page.evaluate("document.cookie") == ""


def test_behind_https_cookies_are_secure_and_bound_to_the_host(start_server):
    server = start_server("--url", "https://localhost")

    [cookie] = server.guest.send("GET", "/sign-in").headers.get_list("set-cookie")

    assert cookie.startswith("__Host-")
    assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))


@pytest.mark.parametrize("path", ["/", "/sign-in", "/no-such-page"])
def test_pages_carry_a_strict_content_security_policy(sandbox, path):
    headers = sandbox.guest.send("GET", path).headers
    policy = headers["content-security-policy"]

    assert {"default-src 'self'", "frame-ancestors 'none'", "form-action 'self'"} <= set(policy.split("; "))
    assert "unsafe" not in policy
    assert headers["x-content-type-options"] == "nosniff"


def test_an_inline_script_is_blocked_and_counts_as_an_error(chromium, sandbox):
    guest = Visitor(chromium, sandbox).go("/")
    with guest.context, guest.page.expect_console_message():
        guest.page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))")
        assert guest.page.evaluate("window.ran") is None

    [error] = guest.errors
    assert "Content Security Policy" in error


@pytest.mark.parametrize("change", ["field.remove()", "field.value = 'another'"], ids=["missing", "wrong"])
def test_a_form_without_its_token_is_refused(sandbox, visit, change):
    member, pot = sandbox.sign_up(), sandbox.sign_up().start_campaign()
    member.top_up(10_000)
    giver = visit(member).go(f"/p/{pot['id']}/give")
    giver.main.locator("[name=_token]").evaluate(f"field => {{ {change} }}")

    giver.submit(steps.GIVE, {"Amount": "25"})

    assert giver.status == 403
    expect(giver.main.get_by_role("alert")).to_contain_text("This form has expired")
    assert member.balance() == 10_000


@pytest.mark.parametrize(
    "target", ["//other.example", "/\\other.example", "/\t/other.example", "https://other.example"]
)
def test_signing_in_never_leads_to_another_site(sandbox, visit, target):
    member = visit(sandbox, service_workers="block")
    locations = []

    def note_without_following(route):
        locations.append(route.fetch(max_redirects=0).headers["location"])
        route.fulfill(content_type="text/html", body="")

    member.go(f"/sign-in?{urlencode({'next': target})}")
    member.page.route("**/sign-in*", note_without_following)
    member.submit("Sign in", {"E-mail": sandbox.sign_up().user["email"], "Password": PASSWORD})

    assert locations == ["/"]


def test_what_people_write_stays_text(sandbox, visit):
    author = sandbox.sign_up(name=MARKUP)
    author.put("/v1/me", bio=MARKUP)
    author.top_up(1000)
    pot = author.start_campaign(MARKUP, description=MARKUP)
    gift = author.give(pot, 500, "wallet", message=MARKUP)
    author.post(f"/v1/pots/{pot['id']}/updates", text=MARKUP)
    sandbox.guest.post(f"/v1/pots/{pot['id']}/reports", reason=MARKUP)
    statement = sandbox.operator.book(camt053([Line(100, MARKUP, name=MARKUP)]))
    campaign = [f"/p/{pot['id']}{page}" for page in ("", "/give", "/gifts", "/updates", "/poster", "/edit")]
    own = ["/", "/profile", "/wallet", "/gifts", f"/gifts/{gift['id']}/receipt", f"/search?{urlencode({'q': MARKUP})}"]
    office = [f"/office/{page}" for page in ("members", "reports", "lines", f"statements/{statement['id']}")]

    for reader, paths in ((visit(author), campaign + own), (visit(sandbox.operator), office)):
        for path in paths:
            reader.go(path).sees(MARKUP)
            assert reader.page.locator("[data-mine]").count() == 0, path
