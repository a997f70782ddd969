"""The JavaScript SDK against a real server. A test that takes `app` also runs through the Cordova plugin."""

import json
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

from sdk.javascript import SDK, Caller, example_in, in_node
from support.binary import BINARY, REPOSITORY
from support.cards import Club, limit, new_name
from support.client import Client, money
from support.device import Device, last_code
from support.server import Server
from support.waiting import PATIENCE_SECONDS, wait_for

PIN = "4821"
CARD = {"label": "Kit", "funding": {"kind": "wallet"}}


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory, origin):
    with Server(tmp_path_factory.mktemp("sandbox"), "--cors-origins", origin) as server:
        yield server


@pytest.fixture(params=["node", "plugin"])
def new_app(request, proxy):
    with in_node() if request.param == "node" else nullcontext(request.getfixturevalue("plugin").reinstalled()) as app:
        app.configure(proxy.url)
        yield app


@pytest.fixture
def app(new_app, member) -> Caller:
    new_app.call("login.activateUser", activation(new_app, member))
    new_app.call("login.login", user=member.user["email"], pin=PIN)
    return new_app


def activation(app: Caller, member: Client) -> dict:
    app.call("login.registerUser", user=member.user["email"])
    return {"user": member.user["email"], "otp": last_code(member), "pin": PIN, "pinAgain": PIN}


def pay(member: Client, card: dict, minor: int, channel: str = "inStore") -> bool:
    payment = {"id": new_name(), "card": card["id"], "amount": money(minor), "mcc": "5411", "country": "DE"}
    return member.post("/v1/sandbox/card-authorizations", channel=channel, **payment)["approved"]


def run_script(script: str, url: str, member: Client) -> object:
    """The script has `Colletta`, `url`, and a `storage` that holds the member's sign-in. It prints JSON."""
    prelude = f"""
        import {{ Colletta }} from "colletta";
        const url = "{url}";
        const storage = {{ getItem: () => "{member.token}", setItem() {{}}, removeItem() {{}} }};
    """
    command = ["node", "--input-type=module", "--eval", prelude + script]
    return json.loads(subprocess.check_output(command, cwd=SDK, timeout=PATIENCE_SECONDS))


def test_from_activation_to_signing_out(new_app, sandbox, member):
    app, user = new_app, member.user["email"]
    app.configure(f"http://127.0.0.1:{sandbox.port}/")
    assert app.failure("login.login", user=user, pin=PIN)["code"] == "ACTIVATION_REQUIRED"

    assert app.call("login.activateUser", activation(app, member)) == {}
    assert app.failure("login.login", user="nobody@example.org", pin=PIN)["code"] == "USER_NOTFOUND"
    assert app.call("login.login", user=user, pin=PIN) == {}
    token = app.call("login.enableFingerprint")["token"]
    app.call("login.logout")
    app.call("login.loginFingerprint", user=user, token=token)
    app.call("login.changePwd", pin=PIN, newPIN="9035", pinAgain="9035")
    assert app.failure("login.login", user=user, pin=PIN)["code"] == "AUTHENTICATION_FAILURE"
    app.call("login.login", user=user, pin="9035")

    member.top_up(10_000)
    card = app.call("cardInfo.createCard", CARD)
    app.call("control.setCardControls", id=card["id"], limits=[limit("day", 2000)])
    app.call("alert.setCardAlerts", card=card["id"], alerts={"everyPayment": True, "declines": False})
    assert [pay(member, card, 1500), pay(member, card, 501)] == [True, False]
    payments = app.call("cardInfo.listCardAuthorizations", card=card["id"])["items"]
    assert [(each["amount"]["minor"], each["state"]) for each in payments] == [(501, "declined"), (1500, "pending")]
    assert [each["kind"] for each in app.call("alert.listNotifications")["items"]] == ["cardPayment"]
    terms = {"cap": money(500), "expiresAt": f"{int(card['createdAt'][:4]) + 2}-01-01T00:00:00Z", "use": "once"}
    assert app.call("virtualCard.createCard", CARD | {"virtual": terms})["virtual"] == terms

    club = Club(sandbox)
    club.owner.post(f"{club.path}/members", username=member.user["username"])
    app.call("company.joinOrganisation", id=club.id)
    locked = club.card(member, token=None)
    locked.control(blocked=["atm"])
    assert app.failure("company.setCardControls", id=locked.id, role="owner", blocked=[])["code"] == "FORBIDDEN"
    assert not pay(member, {"id": locked.id}, 100, "atm")

    sessions = len(member.items("/v1/sessions"))
    app.call("login.logout")
    assert len(member.items("/v1/sessions")) == sessions - 1
    assert app.failure("cardInfo.listCards")["code"] == "SESSION_EXPIRED"


def test_the_sign_in_outlasts_a_restart_until_the_server_ends_it(app, proxy, member):
    app.configure(proxy.url)
    assert app.call("login.checkSession")["id"] == member.user["id"]
    assert app.call("isSignedIn")

    member.post(f"/v1/app-instances/{member.items('/v1/app-instances')[0]['id']}/block")

    assert app.failure("login.checkSession")["code"] == "SESSION_EXPIRED"
    assert (app.call("isActivated"), app.call("isSignedIn")) == (True, False)
    assert app.failure("login.login", user=member.user["email"], pin=PIN)["code"] == "APP_BLOCKED"


def test_a_suspended_instance_is_replaced_and_forgotten(app, proxy, member):
    credentials = {"user": member.user["email"], "pin": "0000"}
    assert [app.failure("login.login", credentials)["code"] for _ in range(5)][-1] == "ACCOUNT_SUSPENDED"
    with in_node() as other:
        other.configure(proxy.url)
        other.call("login.activateUser", activation(other, member))

    assert app.failure("login.login", credentials)["code"] == "ACTIVATION_REQUIRED"
    assert not app.call("isActivated")


def test_refused_input_names_its_field_and_is_not_retried(app, proxy):
    error = app.failure("login.changePwd", pin=PIN, newPIN="12", pinAgain="12")

    assert (error["kind"], error["code"], error["field"]) == ("refused", "INVALID_INPUT", "newPIN")
    assert error["message"] == "A PIN has 4 to 12 digits."
    [call] = proxy.calls_of("changePwd")
    assert call["header"] == {"private:pwd": PIN, "private:npwd": "12", "private:vpwd": "12"}


def test_no_network_keeps_the_sign_in_but_does_not_prevent_signing_out(app, proxy):
    proxy.hang_up("listCards")
    proxy.hang_up("logout")
    assert app.failure("cardInfo.listCards")["kind"] == "network"
    assert app.call("isSignedIn")

    assert app.failure("login.logout")["kind"] == "network"
    assert not app.call("isSignedIn")


def test_a_server_that_never_answers_is_given_up(new_app):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        new_app.configure(f"http://127.0.0.1:{silent.getsockname()[1]}", timeoutSeconds=0.05)

        assert new_app.failure("cardInfo.listCards")["kind"] == "network"


def test_a_server_that_is_down_is_tried_three_times(app, proxy):
    proxy.fail("listCards", 502, times=3)
    error = app.failure("cardInfo.listCards")
    assert (error["kind"], error["status"], len(proxy.calls_of("listCards"))) == ("server", 502, 3)

    proxy.answer("listCards", {"res": {"header": {"err": "INTERNAL_ERROR"}}}, times=3)
    assert app.failure("cardInfo.listCards")["kind"] == "server"

    proxy.fail("listCards", times=2)
    assert app.call("cardInfo.listCards") == {"items": []}


def test_a_reply_in_the_wrong_shape_is_unreadable(app, proxy):
    def reply(header, op="listCards"):
        return {"res": {"srv": "cardinfo", "op": op, "header": header}}

    headers = [None, [], {}, {"items": {}}, {"err": 7}, {"err": "APPROVAL_REQUIRED"}]
    for body in [b"<html>Sign in to this Wi-Fi</html>", b"", None, [], reply({"items": []}, "x"), *map(reply, headers)]:
        proxy.answer("listCards", body)
        assert app.failure("cardInfo.listCards")["kind"] == "unreadable", body

    proxy.rewrite("login", lambda header: header.update(sid=7))
    user = app.call("login.checkSession")["email"]
    assert app.failure("login.login", user=user, pin=PIN)["kind"] == "unreadable"
    assert app.call("login.checkSession")["email"] == user


def test_what_is_unknown_or_malformed_never_loses_the_rest(app, proxy, member):
    member.top_up(1000)
    card = app.call("cardInfo.createCard", CARD)
    app.call("alert.setCardAlerts", card=card["id"], alerts={"everyPayment": True})
    assert all(pay(member, card, minor) for minor in (100, 200, 300))
    first, _, third = app.call("alert.listNotifications")["items"]

    def spoil(header):
        items = header["items"]
        items[0].update(kind="fromTheFuture", colour="teal")
        del items[1]["id"]
        items[2]["amount"] = {"minor": "much"}
        items += [None, "text"]

    proxy.rewrite("listNotifications", spoil)

    del third["amount"]
    assert app.call("alert.listNotifications")["items"] == [first | {"kind": "fromTheFuture", "colour": "teal"}, third]


def test_a_lost_reply_is_asked_for_again_and_nothing_is_done_twice(new_app, proxy, member):
    app = new_app
    for op in ["activateUser", "login", "changePwd", "createCard", "logout"]:
        proxy.drop(op)

    app.call("login.activateUser", activation(app, member))
    app.call("login.login", user=member.user["email"], pin=PIN)
    app.call("login.changePwd", pin=PIN, newPIN="9035", pinAgain="9035")
    card = app.call("cardInfo.createCard", CARD)
    app.call("login.logout")

    first, second = proxy.calls_of("createCard")
    assert first == second
    assert [each["id"] for each in member.items("/v1/cards")] == [card["id"]]
    assert len(member.items("/v1/app-instances")) == len(member.items("/v1/sessions")) == 1


def test_a_call_that_was_given_up_can_be_repeated_by_its_rid(app, proxy, member):
    proxy.drop("createCard", times=3)
    error = app.failure("cardInfo.createCard", CARD)

    card = app.call("cardInfo.createCard", CARD, {"rid": error["rid"]})

    assert error["kind"] == "network"
    assert [each["id"] for each in member.items("/v1/cards")] == [card["id"]]


def test_an_approval_is_waited_for(app, proxy, member):
    device = Device.of(member)
    accepted, declined, expired = (app.failure("cardInfo.createCard", CARD) for _ in range(3))
    assert accepted["kind"] == "approval"

    device.decide(accepted["approval"])
    proxy.rewrite("getApproval", lambda header: header.update(state="pending", result=None))
    assert app.call("waitForApproval", accepted["approval"])["label"] == "Kit"
    device.decide(declined["approval"], "decline")
    assert app.failure("waitForApproval", declined["approval"])["code"] == "APPROVAL_DECLINED"
    member.advance_clock(301)
    assert app.failure("waitForApproval", expired["approval"])["code"] == "APPROVAL_EXPIRED"
    device.decide(app.call("login.renewApproval", id=expired["approval"]["id"]))
    assert app.call("waitForApproval", expired["approval"])["label"] == "Kit"


def test_an_approved_activation_keeps_its_instance_despite_an_ended_sign_in(app, member):
    member.post(f"/v1/app-instances/{member.items('/v1/app-instances')[0]['id']}/block")
    device = Device.of(member)
    approval = app.failure("login.activateUser", activation(app, member))["approval"]

    device.decide(approval)

    assert app.call("waitForApproval", approval) == {}
    assert not app.call("isSignedIn")
    app.call("login.login", user=member.user["email"], pin=PIN)


def test_a_call_can_wait_for_its_own_approval_and_be_cancelled(proxy, member):
    device = Device.of(member)
    script = f"""
        const {{ cardInfo }} = new Colletta({{ url, storage }});
        const card = await cardInfo.createCard({json.dumps(CARD)}, {{ onApproval() {{}} }});
        const controller = new AbortController();
        const options = {{ signal: controller.signal, onApproval: () => setTimeout(() => controller.abort(), 20) }};
        const error = await cardInfo.createCard({json.dumps(CARD)}, options).catch((error) => error);
        console.log(JSON.stringify([card.label, error.name]));
    """
    with ThreadPoolExecutor() as pool:
        printed = pool.submit(run_script, script, proxy.url, member)
        wait_for("the app to wait", lambda: proxy.calls_of("getApproval") or printed.done())
        device.decide(device.app.get("/v1/approvals")["items"][0])

        assert printed.result() == ["Kit", "AbortError"]


def test_what_was_left_out_is_reported(proxy, member):
    proxy.rewrite("listCards", lambda header: header.update(items=[{}], next=7))
    script = """
        const skipped = [];
        await new Colletta({ url, storage, onSkipped: (path) => skipped.push(path) }).cardInfo.listCards();
        console.log(JSON.stringify(skipped));
    """

    assert run_script(script, proxy.url, member) == ["listCards.items[0]", "listCards.next"]


def test_the_readme_example_runs_on_the_packaged_files(sandbox, member, tmp_path):
    url, package = f"http://127.0.0.1:{sandbox.port}", tmp_path / "node_modules/colletta"
    for folder in json.loads((SDK / "package.json").read_text())["files"]:
        shutil.copytree(SDK / folder, package / folder)
    shutil.copy(SDK / "package.json", package)
    ask = f"""
        async function ask() {{
          const headers = {{ Authorization: "Bearer {member.token}" }};
          const outbox = await (await fetch("{url}/v1/sandbox/outbox", {{ headers }})).text();
          return outbox.match(/(\\d{{6}}) is your code/)[1];
        }}
    """
    (tmp_path / "example.mjs").write_text(example_in(SDK / "README.md", url, member.user["email"]) + ask)

    subprocess.run(["node", tmp_path / "example.mjs"], check=True, timeout=PATIENCE_SECONDS)

    [card] = member.items("/v1/cards")
    assert card["layers"][0]["controls"]["blocked"] == ["atm"]


def test_the_generated_files_are_current():
    subprocess.run([sys.executable, REPOSITORY / "scripts/generate_javascript.py", BINARY, "--check"], check=True)
