"""The descriptions and examples of the OpenAPI document, and the pages that show them."""

import html
import json
import re
import shlex
import subprocess
from collections.abc import Iterator
from itertools import pairwise

import pytest

from api.test_openapi import validate
from support.client import Client
from support.waiting import PATIENCE_SECONDS


@pytest.fixture(scope="module")
def document(sandbox):
    return sandbox.guest.get("/v1/openapi.json")


def operations(document) -> list[dict]:
    return [operation for methods in document["paths"].values() for operation in methods.values()]


def contents(operation) -> Iterator[dict]:
    """Its body and its reply, where they are JSON."""
    for message in (operation.get("requestBody", {}), operation["responses"].get("200", {})):
        if content := message.get("content", {}).get("application/json"):
            yield content


def test_every_field_has_a_description(document):
    schemas = document["components"]["schemas"]
    fields = {f"{name}.{key}": field for name, schema in schemas.items() for key, field in schema["properties"].items()}
    for operation in operations(document):
        own = {parameter["name"]: parameter for parameter in operation["parameters"]}
        for content in contents(operation):
            own |= content["schema"].get("properties", {})
        if "application/octet-stream" in operation.get("requestBody", {}).get("content", {}):
            own["file"] = operation["requestBody"]
        fields |= {f"{operation['operationId']}.{key}": field for key, field in own.items()}

    assert len(fields) > 1500
    assert [name for name, field in (fields | schemas).items() if not field.get("description")] == []


def test_every_example_fits_its_schema(document):
    for operation in [*operations(document), document["webhooks"]["event"]["post"]]:
        for content in contents(operation):
            validate(content["example"], content["schema"], document)
    for operation in operations(document):
        for parameter in operation["parameters"]:
            if parameter.get("required") or "example" in parameter:
                validate(parameter["example"], parameter["schema"], document)
    for schema in document["components"]["schemas"].values():
        validate(schema["examples"][0], schema, document)


def test_every_operation_has_a_page_that_anyone_reaches_before_set_up(start_server, document):
    guest, pages, waiting = start_server(sandbox=False).guest, {}, {"/docs/api"}
    while waiting:
        path = waiting.pop()
        response = guest.send("GET", path)
        assert response.status_code == 200, path
        assert "default-src 'self'" in response.headers["content-security-policy"]
        assert len(response.content) < 60_000, path
        pages[path] = response.text
        waiting |= set(re.findall(r'href="(/docs/api[^"]*)"', response.text)) - pages.keys()

    groups = "".join(text for path, text in pages.items() if path.count("/") == 3 and path != "/docs/api/scopes")
    for operation in operations(document):
        path = f"/docs/api/operations/{operation['operationId']}"
        assert f'href="{path}"' in groups, "Its folder needs a place in ReferenceGroup."
        assert examples_on(pages[path]) == [content["example"] for content in contents(operation)], path
    for path in ("/docs/api/nothing", "/docs/api/operations/Nothing", "/docs/api/types/Nothing"):
        assert guest.send("GET", path).status_code == 404


def listings(page: str) -> list[str]:
    return [html.unescape(text) for text in re.findall(r"(?s)<pre><code>(.*?)</code></pre>", page)]


def examples_on(page: str) -> list[object]:
    """The body that its command sends, and the reply."""
    command, *replies = listings(page)
    bodies = [value for flag, value in pairwise(shlex.split(command)) if flag == "--json"]
    return [json.loads(text) for text in bodies + replies]


def test_printed_commands_run_as_they_stand_and_a_key_needs_the_scope_that_the_page_names(sandbox):
    member = sandbox.sign_up()

    def run(operation: str, token: str) -> dict:
        command = listings(page_of(operation, sandbox.guest))[0]
        environment = {"TOKEN": token, "PATH": "/usr/bin:/bin"}
        return json.loads(subprocess.check_output(["sh", "-c", command], env=environment, timeout=PATIENCE_SECONDS))

    key = run("CreateAPIKey", member.token)
    assert key["scopes"] == ["pots:read"]
    assert "An API key needs the scope <code>pots:write</code>." in page_of("CreatePot", sandbox.guest)
    assert run("CreatePot", key["token"])["code"] == "forbidden"

    writer = member.post("/v1/api-keys", name="Writer", scopes=["pots:write"])
    assert run("CreatePot", writer["token"])["owner"]["id"] == member.user["id"]


def page_of(operation: str, reader: Client) -> str:
    return reader.send("GET", f"/docs/api/operations/{operation}").text
