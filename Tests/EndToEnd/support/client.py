"""The REST API, as one caller sees it."""

import secrets
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlsplit

import httpx

from support.waiting import wait_for

if TYPE_CHECKING:
    from support.server import Server

# A sandbox's bank account, and by default a live test installation's too.
IBAN = "DE89370400440532013000"
PASSWORD = "seven quiet lanterns"


def money(minor: int, currency: str = "EUR") -> dict:
    return {"minor": minor, "currency": currency}


def details_of(username: str | None = None) -> dict:
    """What signing up takes."""
    username = username or f"member{secrets.token_hex(4)}"
    return {"username": username, "name": f"Test {username}", "email": f"{username}@example.org", "password": PASSWORD}


def token_in(link: str) -> str:
    [(_, token)] = parse_qsl(urlsplit(link).query)
    return token


def success(response: httpx.Response) -> Any:
    assert response.status_code == 200, f"{response.request.method} {response.url.path}: {response.text}"
    return response.json()


def refusal(response: httpx.Response, status: int, code: str) -> dict:
    """Checks that the reply is this problem, and returns it."""
    assert response.status_code == status, response.text[:500]
    assert response.headers["content-type"] == "application/problem+json"
    problem = response.json()
    assert (problem["status"], problem["code"]) == (status, code), problem
    assert problem["detail"]
    return problem


class Client:
    """`send` returns the response as it is. The other methods expect success and return the JSON."""

    def __init__(self, server: "Server", signed_in: dict | None = None):
        self.server = server
        self.token = signed_in["token"] if signed_in else None
        self.user = signed_in["user"] if signed_in else None

    def at(self, server: "Server") -> "Client":
        """The same sign-in, at another server with the same data."""
        return Client(server, {"token": self.token, "user": self.user})

    def send(
        self, method: str, path: str, *, key: str | None = None, headers: dict | None = None, **options
    ) -> httpx.Response:
        own = {"Authorization": self.token and f"Bearer {self.token}", "Idempotency-Key": key}
        headers = {name: value for name, value in own.items() if value} | (headers or {})
        url = f"http://127.0.0.1:{self.server.port}{path}"
        return self.server.http.request(method, url, headers=headers, **options)

    def get(self, path: str, /, **query) -> Any:
        return success(self.send("GET", path, params=query))

    def post(self, path: str, /, **fields) -> Any:
        return success(self.send("POST", path, json=fields))

    def put(self, path: str, /, **fields) -> Any:
        return success(self.send("PUT", path, json=fields))

    def delete(self, path: str) -> Any:
        return success(self.send("DELETE", path))

    def upload(self, path: str, content: bytes) -> Any:
        return success(self.send("POST", path, content=content))

    def download(self, path: str) -> bytes:
        response = self.send("GET", path)
        assert response.status_code == 200, f"GET {path}: {response.text[:500]}"
        return response.content

    def items(self, path: str, /, **query) -> list[dict]:
        """Every page of a list."""
        page = self.get(path, limit=100, **query)
        items = page["items"]
        while page["next"]:
            page = self.get(path, limit=100, cursor=page["next"], **query)
            items += page["items"]
        return items

    def start_campaign(self, title: str = "A new roof", **fields) -> dict:
        return self.post("/v1/pots", **{"kind": "campaign", "title": title, "goal": money(500_000)} | fields)

    def give(self, pot: dict, minor: int, method: str, **fields) -> dict:
        amount = money(minor, pot["goal"]["currency"])
        return self.post(f"/v1/pots/{pot['id']}/gifts", amount=amount, method=method, **fields)

    def top_up(self, minor: int) -> None:
        self.post("/v1/sandbox/top-ups", amount=money(minor))

    def advance_clock(self, seconds: int) -> None:
        self.post("/v1/sandbox/clock", advanceSeconds=seconds)

    def balance(self) -> int:
        return self.get("/v1/me")["balance"]["minor"]

    def raised(self, pot: dict) -> int:
        return self.get(f"/v1/pots/{pot['id']}")["raised"]["minor"]

    def bank_balance(self) -> int:
        return self.get("/v1/office/books")["bank"]["minor"]

    def book(self, statement: bytes, **answers) -> dict:
        """Uploads and confirms a statement, and returns it once it is booked."""
        path = f"/v1/office/statements/{self.upload('/v1/office/statements', statement)['id']}"
        self.post(f"{path}/confirmation", **answers)
        wait_for("the statement to be booked", lambda: self.get(path)["state"] == "booked")
        return self.get(path)
