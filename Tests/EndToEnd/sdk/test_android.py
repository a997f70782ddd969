"""The Android library on a desktop JVM. The app's side of each test is in sdk/android/src/test."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from zipfile import ZipFile

import pytest

from sdk.faults import FaultyProxy, unreachable_url
from support.binary import BINARY, REPOSITORY
from support.cards import Card, Club, new_name, now, username
from support.client import Client, money
from support.device import Device, asked, last_code, validated_pairing
from support.waiting import wait_for

LIBRARY = REPOSITORY / "sdk/android"
JARS = [Path(f"/usr/share/java/{name}.jar") for name in ["okhttp", "okio", "gson"]]
CHECKS = LIBRARY / "target/test-classes"
CLASS_PATH = os.pathsep.join(map(str, [LIBRARY / "target/colletta-android.jar", CHECKS, *JARS]))
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
EXAMPLE = """
package colletta.checks;
import colletta.sdk.*;
public final class Example extends Check {
    final java.util.concurrent.CompletableFuture<String> shown = new java.util.concurrent.CompletableFuture<>();
    void show(String text) { shown.complete(text); }
    public void run() throws Exception {
        ok(colletta.login.registerUser(EMAIL));
        String email = EMAIL, code = outside("code"), pin = PIN;
        %s
        equal("Groceries now pays at most 50 euros at a time.", await(shown));
    }
}
"""
EXAMPLE_ON_A_PHONE = """
import colletta.sdk.*;
public final class BankApp {
    void start(android.content.Context context, String serverUrl) { %s }
}
"""


class App:
    """Runs one method of the Java checks through the proxy, and does the steps that it asks for.

    Each run also checks that no secret is in the library's results and errors as text, or in the server's log.
    """

    def __init__(self, member: Client, proxy: FaultyProxy, folder: Path):
        self.member, self.proxy, self.folder = member, proxy, folder

    def run(self, check: str, package: str = "colletta.checks", **steps: Callable[..., object]) -> None:
        steps |= {"code": lambda: last_code(self.member), "block_app": self.block}
        settings = [f"-Durl={self.proxy.url}", f"-Demail={self.member.user['email']}"]
        class_path = f"{CLASS_PATH}{os.pathsep}{self.folder}"
        method = f"{package}.{check}".rsplit(".", 1)
        command = ["java", *QUICK_START, *settings, "-cp", class_path, "colletta.checks.Check", *method]
        errors = self.folder / "printed.txt"
        with (
            errors.open("w") as file,
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=file, text=True) as java,
        ):
            try:
                for line in java.stdout:
                    step, *arguments = line.rstrip("\n").split("\t")
                    print(steps[step](*arguments), file=java.stdin, flush=True)
                java.wait()
            finally:
                java.kill()
        printed = errors.read_text(errors="replace")
        assert java.returncode == 0, printed

        secrets = self.secrets_sent()
        assert secrets
        for text in [printed, self.member.server.log_text]:
            assert [secret for secret in secrets if secret in text] == []

    def secrets_sent(self) -> set[str]:
        fields = (field for call in self.proxy.calls for field in (call | call["header"]).items())
        return {value for name, value in fields if name.startswith("private:") or name in ["sid", "instance"]} - {None}

    def block(self) -> None:
        [instance] = self.member.items("/v1/app-instances")
        self.member.post(f"/v1/app-instances/{instance['id']}/block")


def compile_for_the_desktop(folder: Path, *sources: Path) -> None:
    options = ["--release", "8", "-encoding", "UTF-8", "-Xlint:all,-classfile,-options,-path", "-Werror"]
    quick_start = [f"-J{option}" for option in QUICK_START]
    subprocess.run(["javac", *quick_start, *options, "-cp", CLASS_PATH, "-d", folder, *sources], check=True)


@pytest.fixture(scope="module", autouse=True)
def jar() -> None:
    subprocess.run(["make", "android"], cwd=REPOSITORY, check=True)
    compile_for_the_desktop(CHECKS, *(LIBRARY / "src/test").rglob("*.java"))


@pytest.fixture
def app(member, proxy, tmp_path) -> App:
    return App(member, proxy, tmp_path)


def readme_examples() -> list[str]:
    return re.findall(r"```java\n(.*?)```", (LIBRARY / "README.md").read_text(), re.DOTALL)


def rids(proxy: FaultyProxy, op: str) -> list[str]:
    return [call["rid"] for call in proxy.calls_of(op)]


def test_the_generated_classes_are_up_to_date():
    subprocess.run([sys.executable, REPOSITORY / "scripts/generate_android.py", BINARY, "--check"], check=True)


def test_a_member_activates_signs_in_and_controls_a_card(app, member, sandbox):
    def club_card() -> str:
        club = Club(sandbox)
        club.owner.post(f"{club.path}/members", username=username(member))
        member.post(f"{club.path}/acceptance")
        card = club.card(member)
        card.control(isFrozen=True)
        return card.id

    def pay(card: str, minor: str) -> None:
        shop = {"channel": "online", "mcc": "5411", "country": "DE"}
        member.post("/v1/sandbox/card-authorizations", id=new_name(), card=card, amount=money(int(minor)), **shop)

    member.top_up(10_000)
    app.run("Journeys.scenario", club_card=club_card, pay=pay)


def test_an_owner_locks_a_card_against_its_holder_and_approves_unlocking_it(app, member, sandbox):
    holder = sandbox.sign_up()
    app.run("OnThePhone.scenario", holder=lambda: holder.user["email"], holder_code=lambda: last_code(holder))
    assert [device["name"] for device in member.items("/v1/devices")] == ["Pixel"]
    assert [card["isFrozen"] for card in holder.items("/v1/cards")] == [False]


def test_the_fingerprint_token_is_forgotten_only_when_it_is_void(app):
    app.run("OnThePhone.fingerprintToken")


def test_a_paired_app_keeps_its_key_through_failures_and_decides_while_signed_out(app, member, proxy, sandbox):
    def ask() -> None:
        asked(member.send("POST", "/v1/cards", json={"label": "Kit", "funding": {"kind": "wallet"}}))

    def refuse_device() -> None:
        proxy.rewrite("listPendingApprovals", lambda header: header.update(err="SESSION_EXPIRED"))

    def anothers_token() -> str:
        return validated_pairing(sandbox.sign_up())["token"]

    proxy.drop("pairDevice", times=3)
    proxy.drop("decideApproval", times=3)
    app.run("OnThePhone.pairingAndDeciding", ask=ask, refuse_device=refuse_device, anothers_token=anothers_token)
    assert member.items("/v1/cards") == []


def test_a_connector_gets_everything_but_the_secrets(app, proxy):
    proxy.fail("listCards", times=3)
    app.run("ThroughAConnector.journey")


def test_the_phones_storage_is_encrypted_and_starts_afresh_without_its_key(app, tmp_path):
    app.run("EncryptedFilesCheck.run", package="colletta.sdk", folder=lambda: tmp_path / "secrets")


def test_a_newer_servers_rules_survive_being_written_back(app, proxy):
    kinds = ["lottery", {"mcc": "7995"}]
    daily = {"period": "day", "count": 1, "merchant": "Kiosk"}
    yearly = {"period": "year", "count": 3}
    rolling = {"hours": 72, "count": 2}
    newer = {
        "blocked": ["atm", *kinds],
        "limits": [daily, yearly, rolling],
        "hours": ["08:00", "12:00"],
        "maximumPayment": money(900) | {"includesTips": True},
        "radius": {"kilometres": 2.5},
    }
    layers = [{"scope": scope, "role": "owner", "controls": newer} for scope in ["card", "group"]]
    proxy.rewrite("getCard", lambda card: card.update(layers=layers))
    proxy.rewrite("getCardAlerts", lambda alerts: alerts.update(kinds=kinds, digest="weekly", declines=True))
    app.run("NewerRules.writeBack")

    def sent(op: str) -> list[dict]:
        headers = [call["header"] for call in proxy.calls_of(op)]
        return [each.get("controls", {name: each[name] for name in each.keys() - {"id"}}) for each in headers]

    whole, copied, anew, to_another_card, never_read, edited, cleared, afterwards = sent("setCardControls")
    assert whole == newer
    assert copied == {"blocked": ["atm", "abroad", *kinds], "limits": newer["limits"]}
    assert anew == {"blocked": ["online", *kinds], "limits": [{"period": "week", "count": 2}, yearly, rolling]}
    assert sent("setOrganisationControls") == [anew]
    assert to_another_card == {"blocked": newer["blocked"], "limits": newer["limits"]}
    assert never_read == {"blocked": ["unknown"]}
    del newer["maximumPayment"]
    assert edited == newer | {"isFrozen": True, "blocked": anew["blocked"], "limits": [yearly | {"count": 4}, rolling]}
    assert (cleared, afterwards) == ({}, {"blocked": ["atm"]})

    changed, rebuilt = (header["alerts"] for header in sent("setCardAlerts"))
    assert changed.items() >= {"digest": "weekly", "declines": False}.items()
    assert changed["kinds"] == rebuilt["kinds"] == kinds


def test_each_sign_in_error_has_its_code(app):
    app.run("Journeys.signInErrors")


def test_virtual_cards_and_companies(app, member):
    app.run("Journeys.virtualCardsAndCompanies", tomorrow=lambda: f"{now(member) + timedelta(days=1):%FT%TZ}")


def test_a_call_waits_for_its_approval(app, member, proxy):
    device = Device(member)

    def await_poll(approval: str) -> None:
        def is_waiting(call: dict) -> bool:
            return call["header"]["id"] == approval and call["header"]["wait"] > 0

        wait_for("the app to wait", lambda: any(map(is_waiting, proxy.calls_of("getApproval"))))

    def decide(approval: str, decision: str) -> None:
        await_poll(approval)
        device.decide(member.get(f"/v1/approvals/{approval}"), decision)

    def pair_device() -> None:
        device.pair(validated_pairing(member)["token"])

    # The first wait ends as one does that has run out of time.
    proxy.rewrite("getApproval", lambda approval: approval.update(state="pending"))
    app.run(
        "Journeys.approvals",
        pair_device=pair_device,
        decide=decide,
        await_poll=await_poll,
        let_expire=lambda: member.advance_clock(301),
        accept=lambda approval: device.decide(member.get(f"/v1/approvals/{approval}"))["state"],
    )


def test_refused_input_names_its_field_and_is_not_repeated(app, proxy):
    app.run("Faults.refusedInput")
    assert len(proxy.calls_of("createCard")) == 1


def test_no_network(app):
    app.run("Faults.noNetwork", unreachable=unreachable_url)


def test_a_server_that_is_down_is_asked_three_times(app, proxy):
    proxy.fail("checkSession", 502, times=2)
    proxy.fail("listCards", 500, times=3)
    proxy.fail("logout", times=3)
    proxy.rewrite("listNotifications", lambda header: header.update(err="INTERNAL_ERROR"), times=3)
    app.run("Faults.serverDown")
    first, *others = rids(proxy, "listCards")
    assert others == [first, first]


def test_a_reply_in_the_wrong_shape_is_unreadable(app, proxy):
    def reply(header: object, op: str = "login") -> dict:
        return {"res": {"srv": "register", "op": op, "header": header}}

    shapes = [
        b"",
        b"<html>Sign in to the hotel's network</html>",
        b"[" * 100_000,
        json.dumps(reply({"sid": "cut off"})).encode()[:-5],
        [],
        {"res": "ok"},
        reply([]),
        reply({}),
        reply({"sid": 7}),
        reply({"sid": "x" * 9_000_000}),
        reply({"sid": "of another call"}, op="logout"),
        reply({"err": {"code": 1}}),
        reply({"err": "APPROVAL_REQUIRED"}),
    ]
    for shape in shapes:
        proxy.answer("login", shape)
    proxy.fail("login", 404)
    proxy.rewrite("listCards", lambda page: page.update(items={}))
    proxy.rewrite("checkSession", lambda me: me["balance"].update(minor=2**63))
    app.run("Faults.wrongShapes", count=lambda: len(shapes) + 1)


def test_what_is_unknown_or_malformed_does_not_lose_the_rest(app, member, proxy, sandbox):
    sender = sandbox.sign_up()
    sender.top_up(600)
    for minor in [100, 200, 300]:
        sender.post("/v1/transfers", to=username(member), amount=money(minor))

    def spoil(page: dict) -> None:
        newest, middle, oldest = page["items"]
        newest |= {"kind": "cometSighted", "tail": {"length": [1]}}
        middle["amount"]["minor"] = 2.5
        page |= {"items": [None, newest, "text", middle, oldest | {"isRead": "no"}, oldest], "total": 6}

    proxy.rewrite("listNotifications", spoil)
    proxy.rewrite("createCard", lambda card: card.update(roles=["treasurer", 7, "holder"]))
    app.run("Faults.newerServer")


def test_a_lost_reply_does_not_make_the_server_act_twice(app, member, proxy):
    once = ["activateUser", "login", "createCard", "changePwd", "logout"]
    for op in once:
        proxy.drop(op)
    proxy.drop("createOrganisation", times=3)
    app.run("Faults.lostReplies")

    for op in once:
        first, second = rids(proxy, op)
        assert first == second
    for path in ["/v1/app-instances", "/v1/cards", "/v1/organisations"]:
        assert len(member.items(path)) == 1


def test_an_activation_that_could_not_be_stored_can_be_sent_again(app):
    app.run("Faults.fullStorage")


def test_an_app_is_compiled_against_android_and_dexed_with_the_library(tmp_path):
    source = tmp_path / "BankApp.java"
    source.write_text(EXAMPLE_ON_A_PHONE % readme_examples()[0])
    subprocess.run([REPOSITORY / "scripts/compile-android", tmp_path / "built", source], check=True)

    dex = (tmp_path / "built/classes.dex").read_bytes()
    assert dex.startswith(b"dex\n")
    assert b"LBankApp;" in dex
    assert b"Lcolletta/sdk/KeystoreSigner;" in dex
    with ZipFile(tmp_path / "built/colletta-android.jar") as library:
        assert {name.split("/")[0] for name in library.namelist()} == {"colletta", "META-INF"}


def test_the_readme_example_runs(app, member, tmp_path):
    _, example = readme_examples()
    assert len(example.splitlines()) <= 10
    source = tmp_path / "Example.java"
    source.write_text(EXAMPLE % example)
    compile_for_the_desktop(tmp_path, source)
    card = Card(member, label="Groceries")

    app.run("Example.run")
    assert card.read()["layers"][0]["controls"]["maximumPayment"] == money(5000)
