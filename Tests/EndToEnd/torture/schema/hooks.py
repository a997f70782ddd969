"""Loaded by Schemathesis. It signs each generated request in, and often swaps generated values for real ones."""

import atexit
import json
import os
import re
import secrets
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import requests
import schemathesis

PLAN = json.loads(Path(os.environ["SCHEMA_PLAN"]).read_text())
VALID = {
    "currency": ["EUR"],
    "minor": [1, 250, 100_000],
    "account": ["DE02120300000000202051"],
    "language": ["cs"],
    "timeZone": ["Europe/Prague"],
    "country": ["CZ"],
    "from": ["2020-01-01"],
    "through": ["2099-12-31"],
    "year": [2026],
    "email": ["someone@example.org"],
    "mcc": ["5411"],
    "last4": ["4242"],
    "q": ["kite", "roof", "test"],
    "otherOwners": [1],
    "limit": [1, 100],
    "currentPassword": [PLAN["password"]],
} | {name: ["Some words"] for name in ("name", "title", "label", "text", "purpose")}
# These would end the sign-in, or have it asked for approval from then on. Each runs as a new member.
FOR_A_NEW_MEMBER = re.compile(r"DELETE /v1/sessions|(PUT|POST) /v1/me/(deletion|grid-card|password|email)")
# These get things of their own to use up.
DESTRUCTIVE = re.compile(
    r"DELETE |PUT /v1/(blocks|office/members|.*/(joint-rule|members))|.*/(closure|takedown|merges|hand-over)"
)
STRICTER_POLICY = ("asksEveryone", "demandsDevice", "endsIdleSignIns")

random = Random(PLAN["seed"])
statuses: dict[str, Counter] = defaultdict(Counter)


@schemathesis.hook
def before_call(_context, case, **_):
    label = case.operation.label
    things = VALID | PLAN["expendable" if DESTRUCTIVE.match(label) else "lasting"]
    if random.random() < 0.8:
        for segment, name in re.findall(r"([\w-]+)/{(\w+)}", case.operation.path):
            if choices := things.get(name if name == "year" else segment):
                case.path_parameters[name] = random.choice(choices)
    share = random.choice([0, 0.8, 1])
    case.query, case.body = (with_real_values(part, things, share) for part in (case.query, case.body))
    keep_the_run_going(case)
    case.headers["Authorization"] = f"Bearer {sign_up() if FOR_A_NEW_MEMBER.match(label) else PLAN['token']}"
    # Generated keys repeat, which would have most commands refused as `idempotency_key_reused`.
    if "Idempotency-Key" in case.headers and share:
        case.headers["Idempotency-Key"] = secrets.token_hex(16)


@schemathesis.hook
def after_call(_context, case, response):
    statuses[case.operation.label][response.status_code] += 1


@atexit.register
def save_statuses():
    Path(PLAN["statuses"]).write_text(json.dumps(statuses))


def with_real_values(value, things: dict, share: float):
    if not isinstance(value, dict):
        return value
    return {
        name: random.choice(things[name])
        if name in things and isinstance(part, str | int) and random.random() < share
        else with_real_values(part, things, share)
        for name, part in value.items()
    }


def keep_the_run_going(case) -> None:
    path, body = case.operation.path, case.body if isinstance(case.body, dict) else {}
    # Schemathesis reuses values from replies, and the operator must not suspend or sign out themselves.
    if path.startswith("/v1/office/members/"):
        case.path_parameters["username"] = PLAN["expendable"]["members"][0]
    if path == "/v1/office/approval-policy":
        body |= {name: False for name in STRICTER_POLICY if body.get(name)}
    if path == "/v1/office/settings" and body.get("signUp") == "invitation":
        body["signUp"] = "open"
    if path == "/v1/office/settings" and body.get("minimumPasswordLength") in range(6, 65):
        body["minimumPasswordLength"] = 10
    # A long poll would only wait, for a minute if it is asked for more.
    if case.query and str(case.query.get("wait")).isdigit():
        case.query["wait"] = 0
    # Years on the clock would expire every real thing.
    if re.fullmatch(r"\d{1,9}", str(body.get("advanceSeconds"))):
        body["advanceSeconds"] = 0


def sign_up() -> str:
    name = f"member{secrets.token_hex(4)}"
    details = {"username": name, "name": name, "email": f"{name}@example.org", "password": PLAN["password"]}
    return requests.post(f"{PLAN['url']}/v1/users", json=details, timeout=60).json()["token"]
