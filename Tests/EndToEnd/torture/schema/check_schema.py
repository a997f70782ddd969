"""No generated request gets a 5xx, or a reply that the OpenAPI document does not describe."""

import json
import subprocess
from pathlib import Path

import pytest

from api.stand_in import StandIn
from support.binary import REPOSITORY
from support.cards import ISSUER_OPTIONS
from support.client import PASSWORD
from torture.schema.things import make_things

HERE = Path(__file__).parent
SCHEMATHESIS = REPOSITORY / ".tools/schema/bin/schemathesis"
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
# The server would call a generated address in these fields, so operations that take one are left out.
ADDRESS_FIELDS = {"link", "address", "url", "host"}
# With a generated key or token it would call the real service.
CALLS_A_PROVIDER = {"/v1/office/stripe", "/v1/office/fio"}
FEED = "title,link,price\nA kite,https://shop.example.org/kite,19.99 EUR\n"


def operations_for(role: str, document: dict) -> list[str]:
    """The back office for the operator, and the rest for the member."""
    return [
        f"{method.upper()} {path}"
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
        if not ADDRESS_FIELDS & fields_of(operation)
        and path not in CALLS_A_PROVIDER
        and (role == "operator") == path.startswith(("/v1/office/", "/v1/sandbox/statement"))
    ]


def fields_of(operation: dict) -> set[str]:
    body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
    return {parameter["name"] for parameter in operation.get("parameters", [])} | set(body.get("properties", {}))


@pytest.mark.parametrize(("role", "share_of_time"), [("member", 0.6), ("operator", 0.4)])
def test_generated_requests(start_server, database, request, tmp_path, capsys, role, share_of_time):
    seed, seconds = request.config.getoption("seed"), round(request.config.getoption("seconds") * share_of_time)
    with StandIn() as shop:
        server = start_server(*ISSUER_OPTIONS, "--fetch-exceptions", shop.place, database=database)
        caller = server.operator if role == "operator" else server.sign_up()
        plan = {kind: make_things(caller, shop.offer("/feed.csv", FEED)) for kind in ("expendable", "lasting")}
        url, statuses = f"http://127.0.0.1:{server.port}", tmp_path / "statuses.json"
        plan |= {"url": url, "token": caller.token, "password": PASSWORD, "seed": seed, "statuses": str(statuses)}
        (tmp_path / "plan.json").write_text(json.dumps(plan))
        operations = operations_for(role, caller.get("/v1/openapi.json"))

        result = subprocess.run(
            [
                *(SCHEMATHESIS, "--config-file", HERE / "schemathesis.toml", "run", f"{url}/v1/openapi.json"),
                *("--checks", CHECKS, "--phases", "coverage,fuzzing", "--max-time", str(seconds), "--seed", str(seed)),
                *(f"--include-name={operation}" for operation in operations),
            ],
            env={"SCHEMATHESIS_HOOKS": str(HERE / "hooks.py"), "SCHEMA_PLAN": "plan.json"},
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )

    (tmp_path / "report.txt").write_text(report := result.stdout + result.stderr)
    if result.returncode:
        pytest.fail(report, pytrace=False)
    seen = json.loads(statuses.read_text())
    succeeded = [operation for operation, counts in seen.items() if "200" in counts]
    requests = sum(count for counts in seen.values() for count in counts.values())
    with capsys.disabled():
        print(f"\n    {role}: {requests} requests to {len(seen)} operations, {len(succeeded)} with a success", end=" ")
    assert set(seen) == set(operations), "The time was too short to try each operation."
    assert len(succeeded) > len(operations) / 2
    assert caller.get("/v1/me")["id"] == caller.user["id"]
    assert [record for record in server.log if record["level"] == "error"] == []
    server.verify_books()
