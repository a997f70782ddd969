"""`POST /json` on the wire: its replies, `sid`, `rid`, and what it keeps out of the log."""

import json

import pytest

from sdk.envelope import PIN, App, call, done, header_of
from support.client import refusal, success
from support.device import Device

CARD = {"label": "Kit", "funding": {"kind": "wallet"}}


@pytest.fixture(scope="module")
def server(sandbox_on_each_database):
    return sandbox_on_each_database


@pytest.fixture
def app(server) -> App:
    return App.of(server.sign_up())


def test_a_reply_names_its_call(app):
    request = {"srv": "COMMON", "op": "checkSession", "sid": app.sid}

    reply = success(app.server.guest.send("POST", "/json", json={"req": request}))["res"]

    assert (reply["srv"], reply["op"], reply["header"]["email"]) == ("COMMON", "checkSession", app.user)


def test_a_request_that_is_no_envelope_is_answered_with_200(server):
    bodies = [b"", b"{", b"\xff\xfe", b"[]", b'{"req": 1}', b'{"req": {"srv": "COMMON"}}', b"[" * 1000]

    for body in bodies:
        assert header_of(server.guest.send("POST", "/json", content=body))["err"] == "MALFORMED_REQUEST", body
    assert header_of(server.guest.send("GET", "/json"))["err"] == "METHOD_NOT_ALLOWED"
    assert call(server, "register", "registerUser", {"user": "x" * 140_000})["err"] == "TOO_LARGE"


def test_an_unknown_call_or_app_is_answered_with_200(app):
    assert app.call("register", "fly")["err"] == "UNKNOWN_OPERATION"
    assert app.call("cardinfo", "createOrganisation", {"name": "Club"})["err"] == "UNKNOWN_OPERATION"
    assert app.call("cardinfo", "createCard", CARD, dom="other")["err"] == "UNKNOWN_APP"
    assert app.call("cardinfo", "createCard", CARD, app="other")["err"] == "UNKNOWN_APP"
    assert app.member.items("/v1/cards") == []


def test_dom_and_app_are_settings(start_server):
    server = start_server("--envelope-dom", "retail", "--envelope-app", "pocket")
    header = {"user": "nobody@example.org"}

    assert call(server, "register", "registerUser", header, dom="retail", app="pocket") == {}
    assert call(server, "register", "registerUser", header)["err"] == "UNKNOWN_APP"


def test_a_refusal_names_the_field_as_the_envelope_spells_it(app):
    refusals = {
        "header": call(app.server, "register", "login", ["user"]),
        "private:pwd": app.call("register", "login", {"user": app.user, "pin": PIN}),
        "private:npwd": app.change_pin(PIN, "12"),
        "private:vpwd": app.change_pin(PIN, "1234", "1235"),
        "label": app.call("cardinfo", "createCard", CARD | {"label": ""}),
    }

    for field, header in refusals.items():
        assert (header["err"], header["field"]) == ("INVALID_INPUT", field)
        assert header["message"]


def test_a_message_is_in_the_callers_language(server):
    def message(language):
        request = {"req": {"srv": "register", "op": "login", "header": {"user": "a@example.org", "private:pwd": PIN}}}
        return header_of(server.guest.send("POST", "/json", json=request, headers={"Accept-Language": language}))

    english, czech = message("en"), message("cs")

    assert english["err"] == czech["err"]
    assert english["message"] != czech["message"]


def test_numbers_and_truth_values_may_come_as_text(app):
    card = [done(app.call("cardinfo", "createCard", CARD)) for _ in range(2)][-1]

    assert len(app.call("cardinfo", "listCards", {"limit": "1"})["items"]) == 1
    assert app.call("cardinfo", "setCardState", {"id": card["id"], "isActive": "false"})["state"] == "inactive"


def test_a_repeated_rid_gets_the_first_reply(app):
    first = done(app.call("cardinfo", "createCard", CARD, rid="1"))

    assert app.call("cardinfo", "createCard", CARD, rid="1") == first
    assert app.call("cardinfo", "createCard", CARD | {"label": "Other"}, rid="1")["err"] == "IDEMPOTENCY_KEY_REUSED"
    assert [card["id"] for card in app.member.items("/v1/cards")] == [first["id"]]


def test_guests_with_the_same_rid_each_get_their_own_reply(server):
    apps = [App(server.sign_up()) for _ in range(2)]

    for app in apps:
        code = app.new_code()
        assert done(app.activate(code, rid="1")) == app.activate(code, rid="1")
        assert done(app.login(rid="2")) == app.login(rid="2")
        assert app.check_session()["email"] == app.user
        assert len(app.member.items("/v1/app-instances")) == 1


def test_a_repeated_wrong_pin_counts_once(app):
    assert {app.login("0000", rid="1")["err"] for _ in range(6)} == {"AUTHENTICATION_FAILURE"}
    done(app.login())


def test_a_sid_is_a_bearer_token_until_it_ends(app):
    rest = app.server.guest
    rest.token = app.sid
    assert rest.get("/v1/me")["email"] == app.user

    done(app.call("register", "logout"))

    refusal(rest.send("GET", "/v1/me"), 401, "not_signed_in")
    assert app.check_session()["err"] == "SESSION_EXPIRED"
    assert app.call("cardinfo", "listCards", sid=None)["err"] == "SESSION_EXPIRED"
    # This still carries the sid that has ended.
    done(app.login())


def test_a_call_that_needs_approval_runs_once_it_is_given(app):
    device = Device.of(app.member)

    held = app.call("cardinfo", "createCard", CARD)

    assert held["err"] == "APPROVAL_REQUIRED"
    assert app.member.items("/v1/cards") == []
    device.decide(held["approval"])
    outcome = app.call("COMMON", "getApproval", {"id": held["approval"]["id"], "wait": 60})
    assert [card["id"] for card in app.member.items("/v1/cards")] == [outcome["result"]["id"]]


def test_the_debug_log_holds_no_private_value(start_server, database):
    server = start_server("--log-level", "debug", database=database)
    app = App.of(server.sign_up())
    first_sid, token = app.sid, app.enable_fingerprint()
    wrong, new, unknown = "73920184", "59302716", "a private note"

    app.login(wrong)
    app.login_by_fingerprint(token)
    done(app.change_pin(PIN, new))
    app.change_pin(new, unknown)
    app.call("register", "fly", {"private:note": unknown})
    server.guest.send("POST", "/json", content=json.dumps({"req": {"header": {"private:pwd": new}}})[:-1])
    server.stop()

    assert "/json" in server.log_text
    secrets = [PIN, wrong, new, unknown, token, app.instance, first_sid, app.sid]
    assert [secret for secret in secrets if secret in server.log_text + server.output] == []


def test_a_repeated_rid_does_not_tell_a_suspended_app_its_pin(app):
    done(app.login(rid="1"))
    for _ in range(5):
        app.login("0000")
    assert app.login(rid="1")["err"] == "ACCOUNT_SUSPENDED"
