"""The receivers are ours, but http_ece, PyJWT and hypercorn judge the cryptography and the protocol."""

import json
import secrets
import time
from urllib.parse import parse_qsl

import http_ece
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from jwt.utils import base64url_decode, base64url_encode

from api.stand_in import Request, StandIn
from support.client import refusal
from support.server import Server
from support.waiting import wait_for

APPLE_KEY, BROWSER_KEY = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
GOOGLE_KEY = rsa.generate_private_key(65537, 2048)
AUTH, CONTACT, SENDER = secrets.token_bytes(16), "mailto:office@example.org", "sender@fund.example.org"
SERVICES = ["webPush", "apns", "fcm"]


def pem(key) -> str:
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()


def subscription(endpoint: str) -> dict:
    point = BROWSER_KEY.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return {"address": endpoint, "p256dh": base64url_encode(point).decode(), "auth": base64url_encode(AUTH).decode()}


def options_for(receiver: StandIn, folder) -> list[str]:
    account = {"project_id": "fund", "client_email": SENDER, "private_key": pem(GOOGLE_KEY), "private_key_id": "k1"}
    account["token_uri"] = receiver.offer("/token", {"access_token": "granted", "expires_in": 3600})
    (folder / "account.json").write_text(json.dumps(account))
    (folder / "apple.p8").write_text(pem(APPLE_KEY))
    return [
        *("--authorities", receiver.certificate, "--fetch-exceptions", receiver.place, "--push-contact", CONTACT),
        *("--apns-key", str(folder / "apple.p8"), "--apns-key-id", "KEY4567890", "--apns-team", "TEAM567890"),
        *("--apns-topic", "org.example.fund", "--apns-url", receiver.url),
        *("--fcm-account", str(folder / "account.json"), "--fcm-url", receiver.url),
    ]


@pytest.fixture(scope="module")
def receiver(tmp_path_factory):
    with StandIn(tmp_path_factory.mktemp("receiver")) as receiver:
        yield receiver


@pytest.fixture(scope="module")
def server(tmp_path_factory, receiver, database):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, *options_for(receiver, folder), database=database) as server:
        yield server


class Device:
    """A new member's only device."""

    def __init__(self, server: Server, receiver: StandIn, service: str):
        self.owner, self.receiver, self.token = server.sign_up(), receiver, secrets.token_hex(32)
        self.path = {
            "webPush": f"/push/{self.token}",
            "apns": f"/3/device/{self.token}",
            "fcm": "/v1/projects/fund/messages:send",
        }[service]
        endpoint = receiver.offer(self.path, status=201 if service == "webPush" else 200)
        target = subscription(endpoint) if service == "webPush" else {"address": self.token}
        self.owner.post("/v1/me/push-devices", service=service, **target)

    @property
    def pushes(self) -> list[Request]:
        return [push for push in self.receiver.requests if self.token.encode() in push.path.encode() + push.body]

    def notify(self) -> tuple[dict, Request]:
        """Returns the notification in the inbox, and its push."""
        self.owner.server.sign_up().post("/v1/friends", username=self.owner.user["username"])
        [notice] = self.owner.items("/v1/notifications")
        return notice, wait_for("a push", lambda: self.pushes)[0]


def decrypted(push: Request) -> dict:
    return json.loads(http_ece.decrypt(push.body, private_key=BROWSER_KEY, auth_secret=AUTH, version="aes128gcm"))


def test_a_web_push_is_encrypted_for_the_browser_and_signed_with_the_published_key(server, receiver):
    device = Device(server, receiver, "webPush")

    notice, push = device.notify()

    assert (decrypted(push)["body"], decrypted(push)["path"]) == (notice["text"], "/friends")
    assert push.headers["content-encoding"] == "aes128gcm" and int(push.headers["ttl"]) > 0
    assert len(push.headers["topic"]) <= 32
    vapid = dict(part.strip().split("=") for part in push.headers["authorization"].removeprefix("vapid ").split(","))
    assert vapid["k"] == device.owner.get("/v1/me/delivery")["webPushKey"]
    key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), base64url_decode(vapid["k"]))
    claims = jwt.decode(vapid["t"], key, algorithms=["ES256"], audience=receiver.url)
    assert claims["sub"] == CONTACT and claims["exp"] <= time.time() + 86_400


def test_apple_is_asked_over_http2_with_one_signed_token(server, receiver):
    notice, push = Device(server, receiver, "apns").notify()
    _, second = Device(server, receiver, "apns").notify()

    assert push.version == "2"
    assert json.loads(push.body)["aps"]["alert"]["body"] == notice["text"]
    assert (push.headers["apns-topic"], push.headers["apns-push-type"]) == ("org.example.fund", "alert")
    token = push.headers["authorization"].removeprefix("bearer ")
    assert jwt.get_unverified_header(token)["kid"] == "KEY4567890"
    assert jwt.decode(token, APPLE_KEY.public_key(), ["ES256"], issuer="TEAM567890")["iat"] > time.time() - 3600
    assert second.headers["authorization"] == push.headers["authorization"]


@pytest.mark.parametrize("service", SERVICES)
def test_pushes_share_a_connection_and_a_token(server, receiver, service):
    devices = [Device(server, receiver, service) for _ in range(3)]
    pushes = []
    for device in devices:
        pushes.append(device.notify()[1])
        # Moving the clock waits for running jobs, so the push's connection is free again.
        device.owner.advance_clock(1)

    assert len({(push.port, push.headers["authorization"]) for push in pushes}) == 1
    assert [len(device.pushes) for device in devices] == [1, 1, 1]


def test_each_push_service_gets_a_token_of_its_own(receiver, tmp_path):
    with StandIn() as other:
        options = ["--authorities", receiver.certificate, "--fetch-exceptions", f"{receiver.place},{other.place}"]
        services = [other, receiver, other]
        with Server(tmp_path, *options, "--push-contact", CONTACT) as server:
            pushes = [Device(server, service, "webPush").notify()[1] for service in services]

    tokens = [push.headers["authorization"].removeprefix("vapid t=").split(",")[0] for push in pushes]
    audiences = [jwt.decode(token, options={"verify_signature": False})["aud"] for token in tokens]
    assert audiences == [service.url for service in services]
    assert tokens[0] == tokens[2]


def test_firebase_is_asked_over_http2_with_a_token_granted_for_a_signed_assertion(server, receiver):
    device = Device(server, receiver, "fcm")

    notice, push = device.notify()

    assert (push.version, push.headers["authorization"]) == ("2", "Bearer granted")
    message = json.loads(push.body)["message"]
    assert (message["token"], message["notification"]["body"]) == (device.token, notice["text"])
    grant = dict(parse_qsl(receiver.requests_to("/token")[-1].body.decode()))
    assert grant["grant_type"] == "urn:ietf:params:oauth:grant-type:jwt-bearer"
    audience = "https://oauth2.googleapis.com/token"
    claims = jwt.decode(grant["assertion"], GOOGLE_KEY.public_key(), ["RS256"], audience=audience, issuer=SENDER)
    assert claims["scope"] == "https://www.googleapis.com/auth/firebase.messaging"


@pytest.mark.parametrize(
    ("service", "status", "body"),
    [
        ("webPush", 404, ""),
        ("webPush", 410, ""),
        ("apns", 410, {"reason": "Unregistered"}),
        ("fcm", 404, {"error": {"status": "NOT_FOUND", "details": [{"errorCode": "UNREGISTERED"}]}}),
    ],
)
def test_a_dead_device_is_dropped(server, receiver, service, status, body):
    device = Device(server, receiver, service)
    receiver.offer(device.path, body, status)

    device.notify()

    wait_for("the device to go", lambda: not device.owner.get("/v1/me/delivery")["devices"])
    assert len(device.pushes) == 1


@pytest.mark.parametrize("service", SERVICES)
def test_a_provider_that_is_down_delays_a_push_and_loses_nothing(server, receiver, service):
    device = Device(server, receiver, service)
    receiver.offer(device.path, status=503)
    notice, _ = device.notify()
    [job] = wait_for("the push to fail", lambda: server.operator.items("/v1/office/jobs"))
    assert "503" in job["error"] and device.token not in job["error"] + server.log_text

    receiver.offer(device.path)
    device.owner.advance_clock(60)

    wait_for("the job to go", lambda: not server.operator.items("/v1/office/jobs"))
    [_, again] = device.pushes
    assert notice["text"] in str(decrypted(again) if service == "webPush" else json.loads(again.body))
    assert len(device.owner.get("/v1/me/delivery")["devices"]) == 1


def test_a_kind_that_is_turned_off_reaches_the_inbox_alone(server, receiver):
    device, other = Device(server, receiver, "webPush"), server.sign_up()
    device.owner.put("/v1/me/delivery", choices=[{"kind": "friendRequest", "mail": True, "push": False}])

    server.sign_up().post("/v1/friends", username=device.owner.user["username"])
    device.owner.post("/v1/friends", username=other.user["username"])
    other.post("/v1/friends", username=device.owner.user["username"])

    device.owner.advance_clock(1)
    accepted, asked = device.owner.items("/v1/notifications")
    assert (accepted["kind"], asked["kind"]) == ("friendAccepted", "friendRequest")
    assert [decrypted(push)["body"] for push in wait_for("a push", lambda: device.pushes)] == [accepted["text"]]


def test_a_service_that_is_not_set_up_is_not_offered(sandbox, receiver):
    member = sandbox.sign_up()

    settings = member.get("/v1/me/delivery")

    assert settings["services"] == [] and not settings.get("webPushKey")
    for service in SERVICES:
        target = subscription(receiver.url + "/unused") if service == "webPush" else {"address": "ab" * 32}
        refusal(member.send("POST", "/v1/me/push-devices", json=target | {"service": service}), 422, "invalid_input")


def test_a_notification_is_mailed_unless_its_kind_is_turned_off(start_server, mail_server):
    mail_server.start()
    server = start_server(environment=mail_server.settings)
    quiet, reader, asker = server.sign_up("quiet"), server.sign_up("reader"), server.sign_up("asker")
    quiet.put("/v1/me/delivery", choices=[{"kind": "friendRequest", "mail": False, "push": True}])

    asker.post("/v1/friends", username="quiet")
    asker.post("/v1/friends", username="reader")

    [notice] = reader.items("/v1/notifications")
    assert f"{server.url}/friends" in mail_server.mail_to("reader@example.org", notice["text"]).get_content()
    asker.advance_clock(1)
    assert [to for to, mail in mail_server.received if mail["Subject"] == notice["text"]] == [["reader@example.org"]]


def test_a_provider_that_asks_for_a_pause_gets_it(server, receiver):
    device = Device(server, receiver, "webPush")
    receiver.offer(device.path, status=429, headers={"retry-after": "600"})
    device.notify()
    wait_for("the push to fail", lambda: server.operator.items("/v1/office/jobs"))
    receiver.offer(device.path, status=201)

    device.owner.advance_clock(300)
    assert len(device.pushes) == 1

    device.owner.advance_clock(301)
    wait_for("the job to go", lambda: not server.operator.items("/v1/office/jobs"))
    assert len(device.pushes) == 2
