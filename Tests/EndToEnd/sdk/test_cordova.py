"""The Cordova plugin on each platform. `test_javascript.py` also runs the SDK's failures on the browser platform."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from urllib.parse import urlencode

import pytest

from sdk import envelope
from sdk.bridges import Bridge, android_bridge, ios_bridge, running
from sdk.cordova import PLUGIN, InPlugin, listed, serving
from sdk.envelope import header_of
from sdk.faults import FaultyProxy, unreachable_url
from sdk.javascript import example_in
from support.binary import BINARY, REPOSITORY
from support.cards import username
from support.client import Client
from support.device import Device, last_code
from support.server import Server

APP_ORIGINS = ["https://localhost", "app://localhost"]
PIN = "48213957"
CARD = {"label": "Kit", "funding": {"kind": "wallet"}}
LOGIN = "window.LoginServicePlugin"
COMPANY = "DynamicEngine.plugins.CardControl.SMEProfilingService"

on_phones = pytest.mark.parametrize("platform", ["android", "ios"])
in_browser = pytest.mark.parametrize("platform", ["browser"])
everywhere = pytest.mark.parametrize("platform", ["android", "ios", "browser"])


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory, origin):
    """It does not know the phones' origins, so only their connectors can reach it."""
    with Server(tmp_path_factory.mktemp("sandbox"), "--cors-origins", ",".join([origin, *APP_ORIGINS])) as server:
        yield server


@pytest.fixture(scope="module")
def android(tmp_path_factory) -> list[str]:
    return android_bridge(tmp_path_factory.mktemp("android"))


@pytest.fixture
def preferences(proxy) -> dict[str, str]:
    return {"CollettaURL": proxy.url}


@pytest.fixture
def bridge(request, platform, preferences) -> Iterator[Bridge]:
    command = request.getfixturevalue("android") if platform == "android" else ios_bridge()
    with running(command, preferences) as bridge:
        yield bridge


@pytest.fixture
def app(request, platform, preferences, plugin, plugin_folder, origin) -> Iterator[InPlugin]:
    """Newly installed, and never configured."""
    if platform == "browser":
        yield InPlugin(plugin.page, f"{origin}/?{urlencode(preferences)}").reinstalled()
    else:
        with serving(plugin_folder, platform, request.getfixturevalue("bridge")) as phone:
            yield InPlugin(plugin.page, phone).reinstalled()


def sign_in(app: InPlugin, member: Client) -> None:
    user = member.user["email"]
    app.output_of(f"{LOGIN}.registerUser", user)
    assert app.output_of(f"{LOGIN}.activateUser", user, user, last_code(member), PIN, PIN) == {}
    assert app.output_of(f"{LOGIN}.login", user, PIN) == {}


def pair(app: InPlugin, member: Client) -> dict:
    pairing = app.output_of(f"{LOGIN}.startPairing", {"termsAccepted": True})
    pairing = app.output_of(f"{LOGIN}.validatePairing", {"id": pairing["id"], "code": last_code(member)})
    return app.output_of(f"{LOGIN}.pair", pairing["token"], "Zdeňka's phone")


def secrets_sent(proxy: FaultyProxy) -> set[str]:
    return {secret for call in proxy.calls for secret in [call.get("sid"), call["header"].get("instance")] if secret}


def initialized(app: InPlugin) -> str | None:
    """The code of the error, if there is one."""
    return app.page.evaluate(f"() => new Promise((done) => {LOGIN}.initialize((error) => done(error?.code)))")


@everywhere
def test_from_activation_to_an_approved_step(app, platform, sandbox, member):
    owner, holder = member, sandbox.sign_up()
    sign_in(app, owner)
    token = app.output_of(f"{LOGIN}.enableFingerprint")["token"]
    app.output_of(f"{LOGIN}.logout")
    assert app.error_of(f"{LOGIN}.checkSession")["code"] == "SESSION_EXPIRED"
    app.output_of(f"{LOGIN}.loginFingerprint", owner.user["email"], token)

    club = app.output_of(f"{COMPANY}.createOrganisation", {"name": "Rowing Club"})["id"]
    app.output_of(f"{COMPANY}.inviteToOrganisation", {"id": club, "username": username(holder)})
    holder.post(f"/v1/organisations/{club}/acceptance")
    card = app.output_of(f"{COMPANY}.createCard", CARD | {"organisation": club, "holder": username(holder)})["id"]
    assert app.output_of(f"{COMPANY}.setCardControls", {"id": card, "isFrozen": True})["isFrozen"]

    sign_in(app, holder)
    unlocking = {"id": card, "role": "owner", "isFrozen": False}
    refusal = app.error_of(f"{COMPANY}.setCardControls", unlocking)
    assert (refusal["kind"], refusal["code"]) == ("refused", "FORBIDDEN")
    assert owner.get(f"/v1/cards/{card}")["isFrozen"]

    if platform == "browser":
        assert app.error_of(f"{LOGIN}.pair", "a link", "Browser")["code"] == "NOT_SUPPORTED"
        device = Device.of(holder)
    else:
        assert pair(app, holder)["name"] == "Zdeňka's phone"
    assert app.output_of(f"{LOGIN}.isPaired") == (platform != "browser")
    assert app.output_of(f"{LOGIN}.hasBiometrics") is False

    held = app.error_of("CardInfoService.createCard", CARD | {"label": "Travel"})
    assert held["kind"] == "approval"
    if platform == "browser":
        device.decide(held["approval"])
    else:
        [shown] = app.output_of(f"{LOGIN}.pendingApprovals")["items"]
        assert app.output_of(f"{LOGIN}.decide", shown, "accept", "Approve it")["state"] == "accepted"
    made = app.output_of(f"{LOGIN}.waitForApproval", held["approval"])
    assert holder.get(f"/v1/cards/{made['id']}")["label"] == "Travel"
    assert app.page.evaluate("localStorage.length") == 0


@on_phones
def test_a_phone_approves_and_signs_in_with_secrets_that_never_reach_the_page(app, bridge, proxy, member):
    user = member.user["email"]
    sign_in(app, member)
    app.output_of(f"{LOGIN}.enableBiometrics", "Use your face")
    assert app.output_of(f"{LOGIN}.hasBiometrics") is True
    device = pair(app, member)
    app.output_of(f"{LOGIN}.logout")

    asked = member.send("POST", "/v1/cards", json=CARD).json()["approval"]
    [shown] = app.output_of(f"{LOGIN}.pendingApprovals", 1)["items"]
    assert app.error_of(f"{LOGIN}.decide", shown | {"statement": "Other"}, "accept", "Approve it")["kind"] == "refused"
    app.output_of(f"{LOGIN}.decide", shown, "decline", "Decline it")
    assert member.get(f"/v1/approvals/{asked['id']}")["state"] == "declined"

    app.page.reload()
    app.output_of(f"{LOGIN}.loginWithBiometrics", user, "Sign in")
    waited = app.page.evaluate(
        """async (card) => {
            const { cardInfo, decide } = CollettaPlugin.client;
            const onApproval = (approval) => decide(approval, "accept", "Approve it");
            const made = await cardInfo.createCard(card, { onApproval });
            const controller = new AbortController();
            const options = { signal: controller.signal, onApproval: () => setTimeout(() => controller.abort()) };
            return [made.label, await cardInfo.createCard(card, options).catch((error) => error.name)];
        }""",
        CARD,
    )
    assert waited == ["Kit", "AbortError"]

    [biometric_sign_in] = proxy.calls_of("loginFingerprint")
    secrets = secrets_sent(proxy) | {biometric_sign_in["header"]["private:token"]}
    assert len(secrets) == 5, "the instance, two sign-ins, the device's token and the fingerprint token"
    assert [secret for secret in secrets if secret in "".join(bridge.replies)] == []
    assert "token" not in device

    app.configure(unreachable_url())
    assert not app.output_of(f"{LOGIN}.isActivated")


@everywhere
def test_the_general_call_keeps_the_secrets_and_failures_keep_their_details(app, proxy, member):
    user = member.user["email"]
    call = "CollettaPlugin.call"
    app.page.evaluate("CollettaPlugin.configure({ language: 'cs', retries: 1, retryDelaySeconds: 0.001 })")
    app.output_of(call, "register", "registerUser", {"user": user}, False)
    activation = {"user": user, "otp": last_code(member), "private:pwd": PIN, "private:vpwd": PIN}
    assert app.output_of(call, "register", "activateUser", activation, False).keys() <= {"id"}
    assert app.output_of(call, "register", "login", {"user": user, "private:pwd": PIN}, False) == {}
    assert app.output_of(call, "COMMON", "checkSession", {}, True)["email"] == user
    assert app.error_of(call, "COMMON", "checkSession", {}, False)["code"] == "SESSION_EXPIRED"
    assert app.error_of(call, "cardinfo", "noSuchCall", {}, True)["code"] == "UNKNOWN_OPERATION"

    short = {"private:pwd": PIN, "private:npwd": "12", "private:vpwd": "12"}
    assert app.error_of(call, "COMMON", "changePwd", short, True)["field"] == "private:npwd"
    refusal = app.error_of(f"{LOGIN}.changePwd", PIN, "12", "12")
    assert (refusal["kind"], refusal["code"], refusal["field"]) == ("refused", "INVALID_INPUT", "newPIN")
    too_short = activation | {"private:pwd": "1"}
    assert "číslic" in app.error_of(call, "register", "activateUser", too_short, False)["message"]

    proxy.fail("listCards", 502, times=2)
    down = app.error_of("CardInfoService.listCards")
    assert (down["kind"], down["status"], len(proxy.calls_of("listCards"))) == ("server", 502, 2)
    proxy.rewrite("listCards", lambda page: page.update(items={}))
    assert app.error_of("CardInfoService.listCards")["kind"] == "unreadable"

    proxy.drop("createCard", times=2)
    lost = app.error_of("CardInfoService.createCard", CARD)
    card = app.output_of("CardInfoService.createCard", CARD, {"rid": lost["rid"]})
    assert lost["kind"] == "network"
    assert [each["id"] for each in member.items("/v1/cards")] == [card["id"]]


@everywhere
def test_an_activation_in_local_storage_is_moved_out_of_it(app, member):
    earlier = envelope.App.of(member)
    stored = {"colletta.instance": earlier.instance, "colletta.sid": earlier.sid, "theme": "dark"}
    app.page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)

    assert initialized(app) is None

    assert app.page.evaluate("({ ...localStorage })") == {"theme": "dark"}
    app.page.reload()
    assert app.output_of("LoginService.checkSession")["id"] == member.user["id"]
    app.output_of("LoginService.login", member.user["email"], envelope.PIN)


@everywhere
@pytest.mark.parametrize("preferences", [{}], ids=["no preferences"])
def test_the_readme_example_runs_once_there_is_an_address(app, sandbox, member):
    assert initialized(app) == "NOT_CONFIGURED"
    assert "CollettaURL" in app.error_of("CardInfoService.listCards")["message"]
    app.configure(sandbox.url)
    app.page.once("dialog", lambda dialog: dialog.accept(last_code(member)))
    example = example_in(PLUGIN / "README.md", sandbox.url, member.user["email"])

    said = app.page.evaluate(f"() => new Promise((alert) => {{ {example} }})")

    assert said == "Cash withdrawals are blocked."
    [card] = member.items("/v1/cards")
    assert card["layers"][0]["controls"]["blocked"] == ["atm"]


@on_phones
def test_every_method_of_every_service_reaches_its_operation(app, proxy, sandbox):
    paths = sandbox.guest.get("/v1/openapi.json")["paths"].values()
    entries = [entry for path in paths for operation in path.values() for entry in operation.get("x-envelope", [])]

    app.page.evaluate(
        """async () => {
            for (const service of Object.values(DynamicEngine.plugins.CardControl)) {
                const methods = Object.entries(service).filter(([name]) => name !== "initialize");
                for (const [, method] of methods) await new Promise((done) => method(done, done));
            }
        }"""
    )

    # The server takes `changePwd` under two names.
    offered = {(entry["srv"], entry["op"]) for entry in entries} - {("register", "changePwd")}
    assert {(call["srv"], call["op"]) for call in proxy.calls} == offered


@in_browser
def test_a_browser_keeps_its_secrets_encrypted_and_for_one_server(app, proxy, member):
    sign_in(app, member)
    app.configure(unreachable_url())
    assert not app.output_of(f"{LOGIN}.isActivated")
    assert not app.output_of(f"{LOGIN}.isSignedIn")
    app.configure(f"{proxy.url}/")
    assert app.output_of("LoginService.checkSession")["id"] == member.user["id"]

    stored = app.page.evaluate(
        """() => new Promise((resolve) => {
            indexedDB.open("colletta").onsuccess = ({ target: { result: database } }) => {
                database.transaction("secrets").objectStore("secrets").getAll().onsuccess = ({ target }) => {
                    database.close();
                    resolve(target.result.map(({ key, data }) => [key.extractable, new TextDecoder().decode(data)]));
                };
            };
        })"""
    )

    assert [is_extractable for is_extractable, _ in stored] == [False, False]
    assert [secret for secret in secrets_sent(proxy) if secret in json.dumps(stored)] == []


@in_browser
def test_what_the_success_callback_throws_is_no_failure_of_the_call(app):
    reached = app.page.evaluate(
        """new Promise((resolve) => {
            window.onunhandledrejection = () => resolve("the page");
            LoginService.isSignedIn(() => { throw new Error(); }, () => resolve("failure"));
        })"""
    )

    assert reached == "the page"


@in_browser
def test_only_the_named_origins_may_call(app, origin, sandbox, member):
    for each in APP_ORIGINS:
        response = sandbox.guest.send("POST", "/json", content=b" " * 140_000, headers={"Origin": each})
        assert (header_of(response)["err"], response.headers["access-control-allow-origin"]) == ("TOO_LARGE", each)
    outbox = member.items("/v1/sandbox/outbox")

    app.page.goto(origin.replace("localhost", "127.0.0.1"))
    app.configure(sandbox.url)

    assert app.failure("login.registerUser", user=member.user["email"])["kind"] == "network"
    assert member.items("/v1/sandbox/outbox") == outbox


def test_the_assembled_plugin_holds_what_its_manifests_name(plugin_folder):
    android_folders = [each.get("src") for each in listed("source-file", "android")]
    swift_folders = re.findall(r'path: "(.+?)"', (PLUGIN / "Package.swift").read_text())
    declarations = re.findall(r'from "\.\./(.+)\.js"', (PLUGIN / "types/index.d.ts").read_text())

    named = [*android_folders, *swift_folders, *(f"{path}.d.ts" for path in declarations)]

    assert len(named) == 7
    assert [path for path in named if not (plugin_folder / path).exists()] == []
    assert (plugin_folder / "lib/android/sdk/CollettaAndroid.java").exists()


def test_the_generated_connectors_are_current():
    subprocess.run([sys.executable, REPOSITORY / "scripts/generate_cordova.py", BINARY, "--check"], check=True)
