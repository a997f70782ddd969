"""Activating an app, signing in with it, and every way to lose it."""

import re

import pytest

from browser.visitor import visitors
from sdk.envelope import PIN, App, call, done
from support.chromium import launched_chromium
from support.client import PASSWORD, money, refusal, token_in
from support.device import Device, asked, other_than
from support.waiting import wait_for

WRONG = "AUTHENTICATION_FAILURE"


@pytest.fixture(scope="module")
def server(sandbox_on_each_database):
    return sandbox_on_each_database


@pytest.fixture
def member(server):
    return server.sign_up()


@pytest.fixture
def app(member) -> App:
    return App.of(member)


def states(member) -> list[str]:
    return [each["state"] for each in member.items("/v1/app-instances")]


def test_nothing_tells_whether_a_user_exists(server, app):
    def replies(user):
        stranger = App(app.member)
        stranger.user = user
        return [
            call(server, "register", "registerUser", {"user": user}),
            stranger.activate("no code"),
            stranger.login(),
            stranger.login(instance="made up"),
            stranger.login_by_fingerprint("made up"),
        ]

    known = replies(app.user)

    assert [reply.get("err") for reply in known] == [None, WRONG, *["ACTIVATION_REQUIRED"] * 3]
    assert replies("nobody@example.org") == known


def test_an_instance_and_its_pin_serve_one_user_and_one_app(server, app):
    second = App(app.member)
    done(second.activate(second.new_code(), "2222"))

    assert app.login(user=server.sign_up().user["email"])["err"] == "USER_NOTFOUND"
    assert app.login(user="nobody@example.org")["err"] == "USER_NOTFOUND"
    assert app.login("2222")["err"] == second.login(PIN)["err"] == WRONG
    done(second.login("2222"))


def test_five_wrong_pins_in_a_row_suspend_the_app_until_a_new_activation(app):
    token = app.enable_fingerprint()
    assert [app.login("0000")["err"] for _ in range(4)] == [WRONG] * 4
    done(app.login())

    assert [app.login("0000")["err"] for _ in range(5)] == [WRONG] * 4 + ["ACCOUNT_SUSPENDED"]

    assert app.login()["err"] == app.login_by_fingerprint(token)["err"] == "ACCOUNT_SUSPENDED"
    assert app.check_session()["err"] == "SESSION_EXPIRED"
    assert states(app.member) == ["suspended"]
    done(app.activate(app.new_code()))
    done(app.login())
    assert states(app.member) == ["active"]


def test_changing_the_pin_takes_the_old_one_and_counts_wrong_ones(app):
    done(app.change_pin(PIN, "2222"))
    done(app.change_pin("2222", "3333", service="register"))
    assert app.login(PIN)["err"] == WRONG
    done(app.login("3333"))

    assert [app.change_pin("0000", "4444")["err"] for _ in range(5)] == [WRONG] * 4 + ["ACCOUNT_SUSPENDED"]


def test_a_fingerprint_token_works_only_in_its_app_until_the_next_is_made(app):
    voided, token, second = app.enable_fingerprint(), app.enable_fingerprint(), App.of(app.member)

    assert app.login_by_fingerprint(voided)["err"] == second.login_by_fingerprint(token)["err"] == WRONG
    assert app.call("register", "enableFingerprint", sid=app.member.token)["err"] == "ACTIVATION_REQUIRED"
    done(app.login_by_fingerprint(token))


@pytest.mark.parametrize(("guesses", "outcome"), [(4, None), (5, WRONG)])
def test_a_code_allows_five_guesses(member, guesses, outcome):
    app = App(member)
    code = app.new_code()

    assert {app.activate(other_than(code))["err"] for _ in range(guesses)} == {WRONG}

    assert app.activate(code).get("err") == outcome


def test_a_code_works_once_for_ten_minutes_and_survives_a_refused_pin(member):
    app = App(member)
    late = app.new_code()
    member.advance_clock(601)
    assert app.activate(late)["err"] == WRONG

    code = member.post("/v1/me/app-code")["code"]
    assert {app.activate(code, pin)["field"] for pin in ["123", "1" * 13, "12ab"]} == {"private:pwd"}
    assert app.activate(code, "1234", "1235")["field"] == "private:vpwd"
    done(app.activate(code))
    assert app.activate(code)["err"] == WRONG


@pytest.mark.parametrize("decision", ["accept", "decline"])
def test_a_member_with_a_device_must_approve_an_activation(member, decision):
    device, app = Device.of(member), App(member)

    held = app.activate(app.new_code(), name="Pocket Bank")

    assert (held["err"], states(member)) == ("APPROVAL_REQUIRED", [])
    [shown] = device.app.get("/v1/approvals")["items"]
    assert "Pocket Bank" in shown["statement"]
    assert "result" not in device.decide(shown, decision)
    assert "result" not in member.get(f"/v1/approvals/{shown['id']}")
    assert "err" in app.call("COMMON", "getApproval", {"id": shown["id"], "key": "made up"})
    outcome = app.call("COMMON", "getApproval", {"id": shown["id"], "key": held["approval"]["key"], "wait": 60})
    if decision == "accept":
        done(app.login(instance=outcome["result"]["instance"]))
    else:
        assert (outcome["state"], states(member)) == ("declined", [])


def test_a_mailed_code_pauses_approval_by_mail_where_everyone_is_asked(start_server):
    server = start_server()
    server.operator.put("/v1/office/approval-policy", asksEveryone=True)
    member, transfer = server.sign_up(), {"to": "operator", "amount": money(100)}
    member.top_up(100)

    App.of(member)

    refusal(member.send("POST", "/v1/transfers", json=transfer), 429, "locked_out")
    member.advance_clock(86_400)
    assert asked(member.send("POST", "/v1/transfers", json=transfer))["methods"] == ["email"]


def test_a_member_blocks_one_app(server, member):
    lost, kept = App.of(member, name="Lost"), App.of(member, name="Kept")
    token = lost.enable_fingerprint()
    [path] = [
        f"/v1/app-instances/{each['id']}/block" for each in member.items("/v1/app-instances") if each["name"] == "Lost"
    ]
    refusal(server.sign_up().send("POST", path), 404, "not_found")

    member.post(path)

    assert lost.check_session()["err"] == "SESSION_EXPIRED"
    assert lost.login()["err"] == lost.login_by_fingerprint(token)["err"] == "APP_BLOCKED"
    done(kept.check_session())


def test_an_operator_blocks_all_of_a_members_apps(server, member):
    apps, bystander = [App.of(member), App.of(member)], App.of(server.sign_up())
    path = f"/v1/office/members/{member.user['username']}/app-block"
    refusal(bystander.member.send("POST", path), 403, "forbidden")

    server.operator.post(path)

    assert {(app.check_session()["err"], app.login()["err"]) for app in apps} == {("SESSION_EXPIRED", "APP_BLOCKED")}
    done(bystander.check_session())


def test_a_member_activates_and_blocks_an_app_in_the_browser(sandbox):
    app = App(sandbox.sign_up())
    with launched_chromium() as chromium, visitors(chromium) as visit:
        visitor = visit(app.member).go("/profile/apps")
        visitor.sees("No apps yet")
        visitor.press("Show an activation code")
        done(app.activate(re.search(r"\b\d{6}\b", visitor.main.inner_text())[0], name="Pocket Bank"))
        done(app.login())

        visitor.go("/profile/apps").press("Block", visitor.item("Pocket Bank"))

        visitor.sees("Blocked")
    assert app.login()["err"] == "APP_BLOCKED"


def test_a_password_reset_removes_every_app(server, app):
    server.guest.post("/v1/password-resets", email=app.user)
    [link] = wait_for(
        "the link", lambda: re.findall(r"http\S+/reset\S+", app.member.items("/v1/sandbox/outbox")[0]["text"])
    )
    code = app.new_code()

    server.guest.post("/v1/password-resets/completion", token=token_in(link), password=f"not {PASSWORD}")

    assert app.check_session()["err"] == "SESSION_EXPIRED"
    assert app.login()["err"] == "ACTIVATION_REQUIRED"
    assert app.activate(code)["err"] == WRONG
