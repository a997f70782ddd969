"""Serves a made-up Stripe account on loopback."""

import json
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self

import stripe

from support.stripe_account import CARD_FEE, Account
from support.stripe_api import ROUTES, prepare
from support.stripe_manual import PERMISSIONS
from support.stripe_parameters import StripeError
from support.stripe_permissions import refusal_of

KEY = "sk_test_example"
RESTRICTED_KEY = "rk_test_example"
PUBLISHABLE_KEY = "pk_test_example"
WEBHOOK_SECRET = "whsec_example"
# Their permission is tried by sending no field at all.
PROBED = {"POST checkout/sessions", "POST payment_intents", "POST refunds"}
OUTAGE = StripeError("Try later.", 503, type="api_error")


def options_for(url: str, key: str = RESTRICTED_KEY) -> list[str]:
    keys = ["--stripe-key", key, "--stripe-publishable-key", PUBLISHABLE_KEY]
    return ["--stripe-url", url, *keys, "--stripe-webhook-secret", WEBHOOK_SECRET, "--card-fee", CARD_FEE]


class StripeStandIn(Account):
    """It sends no webhook by itself: a test delivers the events, in any order or not at all."""

    routes = ROUTES

    def __init__(self, currency: str = "EUR"):
        super().__init__(currency)
        self.calls: list[str] = []
        # Further accounts at this address, by their secret keys. None stands for a key that was revoked.
        self.others: dict[str, StripeStandIn | None] = {}
        # Those of the restricted key.
        self.permissions = dict(PERMISSIONS)
        # Requests that Stripe would not have understood, and failures of the stand-in itself.
        self.mistakes: list[str] = []
        # Calls such as `POST refunds` that are refused for as long as they are listed.
        self.refusals: dict[str, StripeError] = {}
        # The next such call is carried out, then the function runs, and then the connection drops without an answer.
        self.interruptions: dict[str, Callable[[], object]] = {}
        self.replies_by_key: dict[str, tuple[tuple[str, str], tuple[int, dict]]] = {}
        self._lock = threading.Lock()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.stand_in = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._http.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_) -> None:
        self._http.shutdown()
        self._http.server_close()

    def answer(self, call: str, encoded: str, headers: Message) -> tuple[int, dict]:
        if (key := headers["Authorization"].removeprefix("Bearer ")) in self.others:
            if not self.others[key]:
                return 401, StripeError("Invalid API Key provided.").body
            headers.replace_header("Authorization", f"Bearer {KEY}")
            return self.others[key].answer(call, encoded, headers)
        with self._lock:
            self.calls.append(call)
            is_restricted = headers["Authorization"] == f"Bearer {RESTRICTED_KEY}"
            denial = is_restricted and refusal_of(call, self.permissions, self.profile["id"])
            if refusal := self.refusals.get(call) or denial:
                return refusal.status, refusal.body
            if call in PROBED and not encoded:
                return 400, StripeError("A required parameter is missing.", code="parameter_missing").body
            try:
                assert headers["Authorization"] in (f"Bearer {KEY}", f"Bearer {RESTRICTED_KEY}")
                assert headers["Stripe-Version"] == stripe.api_version
                action = prepare(self, call, encoded, self.routes)
                key = headers["Idempotency-Key"] if call.startswith("POST") else None
                return self._once(key, (call, encoded), action) if key else _outcome(action)
            except StripeError as error:
                self.mistakes.append(f"{call}: {error}")
                return error.status, error.body
            except Exception:
                self.mistakes.append(f"{call}: {traceback.format_exc()}")
                return 500, {"error": {"type": "api_error", "message": "The stand-in failed."}}

    def _once(self, key: str, request: tuple[str, str], action: Callable[[], dict]) -> tuple[int, dict]:
        if key not in self.replies_by_key:
            self.replies_by_key[key] = request, _outcome(action)
        first_request, reply = self.replies_by_key[key]
        if request != first_request:
            raise StripeError("The key was first used for another request.", type="idempotency_error")
        return reply


def _outcome(action: Callable[[], dict]) -> tuple[int, dict]:
    try:
        return 200, action()
    except StripeError as error:
        return error.status, error.body


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        stand_in: StripeStandIn = self.server.stand_in
        path, _, query = self.path.partition("?")
        body = self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()
        call = f"{self.command} {path.removeprefix('/v1/')}"
        status, reply = stand_in.answer(call, body or query, self.headers)
        if interruption := stand_in.interruptions.pop(call, None):
            interruption()
            return
        content = json.dumps(reply).encode()
        # A test may have killed the caller.
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Request-Id", f"req_{len(stand_in.calls)}")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    do_POST = do_DELETE = do_GET

    def log_message(self, *_) -> None:
        pass
