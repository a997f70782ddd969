import hmac
import secrets
import time
from urllib.parse import parse_qsl, urlsplit

import httpx
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from oidc_provider_mock import run_server_in_thread

from api.stand_in import Reply, Request, StandIn
from support.client import Client, refusal, success, token_in
from support.device import Device, asked
from support.server import Server

APP, APP_SECRET = "1234", "the app's own secret"


def query_of(link: str) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(link).query))


class Facebook(StandIn):
    """A person's id is also their code and their token. Friends come one to a page."""

    def __init__(self):
        super().__init__()
        self.friends: dict[str, list[str]] = {}
        self.replies = {"/oauth/access_token": self.token, "/me": self.graph, "/me/friends": self.graph}

    def token(self, request: Request) -> Reply:
        is_ours = (request.query["client_id"], request.query["client_secret"]) == (APP, APP_SECRET)
        return Reply({"access_token": request.query["code"]}) if is_ours else Reply(status=400)

    def graph(self, request: Request) -> Reply:
        person = request.query["access_token"]
        if request.query.get("appsecret_proof") != hmac.new(APP_SECRET.encode(), person.encode(), "sha256").hexdigest():
            return Reply({"error": {"code": 100}}, 400)
        if request.path == "/me":
            return Reply({"id": person, "name": person, "email": f"{person}@example.org"})
        friends, index = self.friends.get(person, []), int(request.query.get("after", 0))
        paging = {"cursors": {"after": str(index + 1)}} | ({"next": self.url} if index + 1 < len(friends) else {})
        return Reply({"data": [{"id": friend} for friend in friends[index : index + 1]], "paging": paging})


@pytest.fixture(scope="module")
def provider():
    """A browser's view of oidc-provider-mock."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
        with (
            run_server_in_thread() as mock,
            httpx.Client(base_url=f"http://127.0.0.1:{mock.server_port}", trust_env=False) as browser,
        ):
            yield browser


@pytest.fixture(scope="module")
def facebook():
    with Facebook() as facebook:
        yield facebook


@pytest.fixture(scope="module")
def server(tmp_path_factory, database, provider, facebook):
    options = [
        *("--openid-issuer", str(provider.base_url).rstrip("/"), "--openid-client", "fund", "--openid-secret", "s"),
        *("--facebook-app", APP, "--facebook-secret", APP_SECRET, "--facebook-friends"),
        *("--facebook-url", facebook.url, "--facebook-graph-url", facebook.url),
    ]
    with Server(tmp_path_factory.mktemp("server"), *options, database=database) as server:
        yield server


@pytest.fixture
def person(provider) -> str:
    subject = secrets.token_hex(6)
    claims = {"name": "Žofie Nová", "email": f"{subject}@example.org", "email_verified": True}
    provider.put(f"/users/{subject}", json=claims).raise_for_status()
    return subject


def authorize(caller: Client, provider: httpx.Client, subject: str, **fields) -> dict:
    """Goes to the provider and back, and returns what finishing takes."""
    start = caller.post("/v1/provider-sign-ins", provider="openid", **fields)
    back = provider.post(start["link"], data={"sub": subject}).headers["location"]
    assert back.startswith(f"{caller.server.url}/sign-in/return?")
    return {"secret": start["secret"], "state": query_of(back)["state"], "code": query_of(back)["code"]}


def finish(caller: Client, attempt: dict) -> httpx.Response:
    return caller.send("POST", "/v1/provider-sign-ins/completion", json=attempt)


def sign_in(caller: Client, provider: httpx.Client, subject: str, **fields) -> Client:
    return Client(caller.server, success(finish(caller, authorize(caller, provider, subject, **fields))))


def sign_in_with_facebook(server: Server, person: str) -> Client:
    start = server.guest.post("/v1/provider-sign-ins", provider="facebook")
    attempt = {"secret": start["secret"], "state": query_of(start["link"])["state"], "code": person}
    return Client(server, success(finish(server.guest, attempt)))


def test_only_providers_that_are_set_up_are_offered(server, sandbox):
    assert [entry["id"] for entry in server.guest.get("/v1/installation")["signInProviders"]] == ["openid", "facebook"]
    assert sandbox.guest.get("/v1/installation")["signInProviders"] == []
    refusal(sandbox.guest.send("POST", "/v1/provider-sign-ins", json={"provider": "openid"}), 422, "invalid_input")


def test_a_newcomer_gets_an_account_and_returns_to_it(server, provider, person):
    me = sign_in(server.guest, provider, person).get("/v1/me")

    assert (me["name"], me["email"], me["isEmailVerified"]) == ("Žofie Nová", f"{person}@example.org", True)
    assert sign_in(server.guest, provider, person).user["id"] == me["id"]


def test_a_matching_address_links_nothing_but_its_signed_in_owner_can(server, provider, person):
    owner = server.sign_up(email=f"{person}@example.org")

    refusal(finish(server.guest, authorize(server.guest, provider, person)), 409, "already_taken")
    assert owner.get("/v1/me/identities")["items"] == []

    sign_in(owner, provider, person)
    assert sign_in(server.guest, provider, person).user["id"] == owner.user["id"]


def test_a_linking_is_finished_only_by_the_member_who_started_it(server, provider, person):
    attempt = authorize(server.sign_up(), provider, person)

    refusal(finish(server.sign_up(), attempt), 401, "wrong_credentials")


def test_a_copy_of_the_sign_in_cannot_take_over_an_approved_linking(server):
    member = server.sign_up()
    device = Device.of(member)
    approval = asked(member.send("POST", "/v1/provider-sign-ins", json={"provider": "openid"}))
    path = f"/v1/approvals/{approval['id']}"

    assert device.decide(approval)["state"] == "accepted"

    assert "result" not in member.get(path)
    assert member.get(path, key=approval["key"])["result"]["secret"]


def test_the_state_of_another_attempt_is_refused(server, provider, person):
    attempt, other = (authorize(server.guest, provider, person) for _ in range(2))

    refusal(finish(server.guest, attempt | {"state": other["state"]}), 401, "wrong_credentials")
    refusal(finish(server.guest, attempt | {"code": other["code"]}), 422, "unreachable")


def test_a_code_works_once(server, provider, person):
    attempt, later = (authorize(server.guest, provider, person) for _ in range(2))
    success(finish(server.guest, attempt))

    refusal(finish(server.guest, attempt), 401, "wrong_credentials")
    refusal(finish(server.guest, later | {"code": attempt["code"]}), 422, "unreachable")


def test_a_site_by_invitation_asks_newcomers_for_one(server, provider, person):
    server.operator.put("/v1/office/settings", signUp="invitation")
    try:
        refusal(finish(server.guest, authorize(server.guest, provider, person)), 403, "invitation_required")
        invitation = token_in(server.operator.post("/v1/office/invitations")["link"])

        member = sign_in(server.guest, provider, person, invitation=invitation)

        assert sign_in(server.guest, provider, person).user["id"] == member.user["id"]
    finally:
        server.operator.put("/v1/office/settings", signUp="open")


def test_facebook_friends_from_every_page_become_friends(server, facebook):
    bob, _, dana = (sign_in_with_facebook(server, name) for name in ("bob", "cyril", "dana"))
    facebook.friends["alice"] = ["bob", "nobody", "dana"]

    alice = sign_in_with_facebook(server, "alice")

    assert {friend["id"] for friend in alice.items("/v1/friends")} == {bob.user["id"], dana.user["id"]}
    assert [friend["id"] for friend in dana.items("/v1/friends")] == [alice.user["id"]]
    assert APP_SECRET not in server.log_text


def test_facebook_is_asked_for_friends_only_where_the_operator_wants_them(server, start_server):
    def scope(site: Server) -> str:
        return query_of(site.guest.post("/v1/provider-sign-ins", provider="facebook")["link"])["scope"]

    with Facebook() as facebook:
        app = ["--facebook-app", APP, "--facebook-secret", APP_SECRET]
        plain = start_server(*app, "--facebook-url", facebook.url, "--facebook-graph-url", facebook.url)

        sign_in_with_facebook(plain, "alice")

    assert (scope(plain), scope(server)) == ("public_profile,email", "public_profile,email,user_friends")
    assert [request.path for request in facebook.requests] == ["/oauth/access_token", "/me"]


def test_a_token_with_further_audiences_counts_only_if_it_was_issued_to_this_site(start_server):
    key = ec.generate_private_key(ec.SECP256R1())
    with StandIn() as issuer:
        keys = issuer.offer("/keys", {"keys": [jwt.algorithms.ECAlgorithm.to_jwk(key.public_key(), as_dict=True)]})
        endpoints = {f"{name}_endpoint": f"{issuer.url}/{name}" for name in ("authorization", "token")}
        issuer.offer("/.well-known/openid-configuration", {"issuer": issuer.url, "jwks_uri": keys} | endpoints)
        site = start_server("--openid-issuer", issuer.url, "--openid-client", "fund", "--openid-secret", "s")

        def status(**claims) -> int:
            start = site.guest.post("/v1/provider-sign-ins", provider="openid")
            query = query_of(start["link"])
            claims |= {"iss": issuer.url, "exp": int(time.time()) + 600, "nonce": query["nonce"]}
            claims |= {"sub": "zita", "name": "Zita", "email": "zita@example.org"}
            issuer.offer("/token", {"id_token": jwt.encode(claims, key, "ES256")})
            return finish(site.guest, {"secret": start["secret"], "state": query["state"], "code": "c"}).status_code

        # Zitadel names every client of the project, and the project.
        assert status(aud=["wiki", "fund", "project"], azp="fund") == 200
        assert status(aud="fund") == 200
        assert status(aud=["wiki", "fund", "project"], azp="wiki") == 422
        assert status(aud=["fund", "project"]) == 422
        assert status(aud=["wiki", "project"], azp="fund") == 422
        assert status(aud="fund", azp="wiki") == 422
        assert status(azp="fund") == 422
