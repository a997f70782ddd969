"""What is the Cordova plugin's own. Its scenario and its failures are in `test_javascript.py`."""

import pytest

from sdk.envelope import header_of
from sdk.javascript import PLUGIN, example_in
from support.device import last_code
from support.server import Server

APP_ORIGINS = ["https://localhost", "app://localhost"]


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory, origin):
    with Server(tmp_path_factory.mktemp("sandbox"), "--cors-origins", ",".join([origin, *APP_ORIGINS])) as server:
        yield server


@pytest.fixture
def app(plugin):
    return plugin.reinstalled()


def test_the_readme_example_runs(app, sandbox, member):
    app.page.once("dialog", lambda dialog: dialog.accept(last_code(member)))
    example = example_in(PLUGIN / "README.md", sandbox.url, member.user["email"])

    said = app.page.evaluate(f"() => new Promise((alert) => {{ {example} }})")

    assert said == "Cash withdrawals are blocked."
    [card] = member.items("/v1/cards")
    assert card["layers"][0]["controls"]["blocked"] == ["atm"]


def test_every_call_of_the_sdk_is_in_the_plugin(app, sandbox):
    app.configure(sandbox.url)

    services = app.page.evaluate(
        """Object.entries(CollettaPlugin.client).map(([name, calls]) => {
            const service = window[`${name[0].toUpperCase()}${name.slice(1)}Service`];
            return Object.keys(calls).filter((op) => !service[op]);
        })"""
    )

    assert services == [[]] * 6


def test_a_call_before_configuring_reaches_the_failure_callback(app):
    assert "configure" in app.failure("cardInfo.listCards")["message"]


def test_what_the_success_callback_throws_is_no_failure_of_the_call(app, sandbox):
    app.configure(sandbox.url)

    reached = app.page.evaluate(
        """new Promise((resolve) => {
            window.onunhandledrejection = () => resolve("the page");
            LoginService.isSignedIn(() => { throw new Error(); }, () => resolve("failure"));
        })"""
    )

    assert reached == "the page"


def test_only_the_named_origins_may_call(app, origin, sandbox, member):
    for each in APP_ORIGINS:
        response = sandbox.guest.send("POST", "/json", content=b" " * 140_000, headers={"Origin": each})
        assert (header_of(response)["err"], response.headers["access-control-allow-origin"]) == ("TOO_LARGE", each)
    outbox = member.items("/v1/sandbox/outbox")

    app.page.goto(origin.replace("localhost", "127.0.0.1"))
    app.configure(sandbox.url)

    assert app.failure("login.registerUser", user=member.user["email"])["kind"] == "network"
    assert member.items("/v1/sandbox/outbox") == outbox
