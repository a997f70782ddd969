"""The SDKs' six services, the REST operations, and their schemas, as the server's OpenAPI document describes them."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

REPOSITORY = Path(__file__).resolve().parent.parent

# Each service's name, what it is for, and the envelope's `srv` names that it covers.
SERVICES = [
    ("Login", "Activation, signing in and approvals", ["register", "COMMON"]),
    ("CardInfo", "Personal cards and their payments", ["cardinfo"]),
    ("Control", "A card's controls", ["control"]),
    ("Alert", "Alerts and notifications", ["alert"]),
    ("VirtualCard", "Virtual cards", ["virtualcard"]),
    ("Company", "An organisation's cards, groups and roles", ["smeprofiling"]),
]

JSON = dict[str, Any]


@dataclass(frozen=True)
class Type:
    """An `object` names its schema, and an `array` or a `page` has an item. `any` is JSON of any shape."""

    kind: Literal["string", "integer", "boolean", "enum", "array", "page", "object", "any"]
    name: str = ""
    item: "Type | None" = None
    values: tuple[str, ...] = ()
    # Those of the values that are described, each with its description.
    meanings: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Field:
    """`wire` is its name in the envelope, such as `private:pwd` for `pin`."""

    name: str
    wire: str
    type: Type
    is_required: bool
    description: str = ""


@dataclass(frozen=True)
class Schema:
    name: str
    fields: tuple[Field, ...]
    description: str = ""


@dataclass(frozen=True)
class Call:
    """`operation` is the REST operation's id. Required fields come first, in the order of their declaration."""

    srv: str
    op: str
    operation: str
    summary: str
    fields: tuple[Field, ...]
    output: Type
    may_need_approval: bool
    description: str = ""


@dataclass(frozen=True)
class Operation:
    """A REST operation. A field's `wire` differs from its name only for a header. A download has no `output`."""

    name: str
    method: str
    path: str
    summary: str
    description: str
    fields: tuple[Field, ...]
    output: Type | None
    may_need_approval: bool
    # Describes the file, if it takes one.
    upload: str | None


@dataclass(frozen=True)
class Service:
    name: str
    summary: str
    calls: tuple[Call, ...]


@dataclass(frozen=True)
class API:
    """`schemas` holds what the calls take and give, by name. A reply that the envelope cuts down has its own."""

    services: tuple[Service, ...]
    schemas: dict[str, Schema]
    operations: tuple[Operation, ...]
    # What the REST operations take and give, by name.
    models: dict[str, Schema]


def read(document: JSON) -> API:
    reader = _Reader(document)
    calls = list(reader.calls())
    if strays := {call.srv for call in calls} - {srv for _, _, names in SERVICES for srv in names}:
        raise ValueError(f"No service covers {sorted(strays)}.")
    services = []
    for name, summary, names in SERVICES:
        # Where two `srv` names have the same `op`, the later one is used.
        by_op = {call.op: call for srv in names for call in calls if call.srv == srv}
        services.append(Service(name, summary, tuple(by_op[op] for op in sorted(by_op))))
    rest_reader = _Reader(document)
    operations = tuple(sorted(rest_reader.operations(), key=lambda operation: operation.name))
    models = dict(sorted(rest_reader.schemas.items()))
    return API(tuple(services), dict(sorted(reader.schemas.items())), operations, models)


class _Reader:
    def __init__(self, document: JSON):
        self.document = document
        self.schemas: dict[str, Schema] = {}

    def calls(self) -> Iterator[Call]:
        for methods in self.document["paths"].values():
            for operation in methods.values():
                for entry in operation.get("x-envelope", []):
                    yield self.call(operation, entry)

    def call(self, operation: JSON, entry: JSON) -> Call:
        parameters = [each for each in operation.get("parameters", []) if each["in"] != "header"]
        output = _json_in(operation["responses"]["200"])
        return Call(
            srv=entry["srv"],
            op=entry["op"],
            operation=operation["operationId"],
            summary=operation["summary"],
            fields=self.fields(self.inputs(operation, parameters), entry["aliases"]),
            output=self.part_of(output, entry["reply"]) if "reply" in entry else self.type(output),
            may_need_approval="202" in operation["responses"],
            description=operation["description"],
        )

    def operations(self) -> Iterator[Operation]:
        for path, methods in self.document["paths"].items():
            for method, operation in methods.items():
                yield self.operation(method.upper(), path, operation)

    def operation(self, method: str, path: str, operation: JSON) -> Operation:
        given = [each for each in operation["parameters"] if each["name"] != "Idempotency-Key"]
        parameters = [each | {"name": _field_name(each["name"])} for each in given]
        headers = {_field_name(each["name"]): each["name"] for each in given if each["in"] == "header"}
        body, reply = operation.get("requestBody"), operation["responses"]["200"]
        return Operation(
            name=operation["operationId"],
            method=method,
            path=path,
            summary=operation["summary"],
            description=operation["description"],
            fields=self.fields(self.inputs(operation, parameters), headers),
            output=self.type(_json_in(reply)) if _is_json(reply) else None,
            may_need_approval="202" in operation["responses"],
            upload=body.get("description", "") if body and not _is_json(body) else None,
        )

    def inputs(self, operation: JSON, parameters: list[JSON]) -> JSON:
        """The parameters and the fields of the body, as one schema."""
        request = operation.get("requestBody")
        body = self.resolved(_json_in(request)) if request and _is_json(request) else {}
        return {
            "properties": {each["name"]: each["schema"] for each in parameters} | body.get("properties", {}),
            "required": [each["name"] for each in parameters if each.get("required")] + body.get("required", []),
        }

    def part_of(self, output: JSON, kept: dict[str, str]) -> Type:
        name, whole = _name_in(output), self.resolved(output)
        part = {
            "properties": {wire: whole["properties"][field] for field, wire in kept.items()},
            "required": [wire for field, wire in kept.items() if field in whole["required"]],
        }
        self.schemas[name] = Schema(name, self.fields(part, {}))
        return Type("object", name)

    def fields(self, schema: JSON, aliases: dict[str, str]) -> tuple[Field, ...]:
        properties, required = schema["properties"], schema["required"]
        return tuple(
            Field(
                name=name,
                wire=aliases.get(name, name),
                type=self.type(properties[name]),
                is_required=name in required,
                description=properties[name].get("description", ""),
            )
            for name in dict.fromkeys([*required, *properties])
        )

    def type(self, schema: JSON) -> Type:
        if "$ref" in schema:
            name, target = _name_in(schema), self.resolved(schema)
            if target["properties"].keys() == {"items", "next"}:
                return Type("page", item=self.type(target["properties"]["items"]["items"]))
            if name not in self.schemas:
                self.schemas[name] = Schema(name, self.fields(target, {}), target.get("description", ""))
            return Type("object", name)
        if "enum" in schema:
            described = schema.get("x-enumDescriptions", {})
            meanings = tuple((word, described[word]) for word in schema["enum"] if word in described)
            return Type("enum", values=tuple(schema["enum"]), meanings=meanings)
        match schema.get("type"):
            case None:
                return Type("any")
            case "array":
                return Type("array", item=self.type(schema["items"]))
            case "string" | "integer" | "boolean":
                return Type(schema["type"])
        raise ValueError(f"The SDKs have no type for {schema}.")

    def resolved(self, schema: JSON) -> JSON:
        target: JSON = self.document["components"]["schemas"][_name_in(schema)] if "$ref" in schema else schema
        return target


def _name_in(reference: JSON) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _field_name(parameter: str) -> str:
    """`Stripe-Signature` becomes `stripeSignature`."""
    return parameter[0].lower() + parameter[1:].replace("-", "")


def _is_json(message: JSON) -> bool:
    return "application/json" in message["content"]


def _json_in(message: JSON) -> JSON:
    schema: JSON = message["content"]["application/json"]["schema"]
    return schema


def document_of(binary: Path) -> JSON:
    """Asks a sandbox that is started for the purpose."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("COLLETTA_")}
    with tempfile.TemporaryDirectory() as folder:
        command = [str(binary), "serve", "--sandbox", "--port", "0", "--data", f"{folder}/data"]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                for line in server.stdout or []:
                    if found := re.search(r"running at \S+:(\d+)", line):
                        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                        with direct.open(f"http://127.0.0.1:{found[1]}/v1/openapi.json", timeout=30) as reply:
                            document: JSON = json.load(reply)
                        return document
            finally:
                server.kill()
    sys.exit("The server did not start.")


def main(generate: Callable[[API], dict[Path, str]]) -> None:
    """A generator's command line. `generate` gives each file's text by its absolute path."""
    parser = argparse.ArgumentParser(description=sys.modules["__main__"].__doc__)
    parser.add_argument("binary", type=Path, help="the server, such as .build/debug/colletta")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    options = parser.parse_args()

    files = generate(read(document_of(options.binary.resolve())))
    stale = [path for path, text in files.items() if not path.exists() or path.read_text() != text]
    if stale and options.check:
        sys.exit("Run `make generate`. Stale: " + ", ".join(str(path.relative_to(REPOSITORY)) for path in stale))
    for path in stale:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(files[path])
