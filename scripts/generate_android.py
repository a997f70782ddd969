#!/usr/bin/env python3
"""Write the Android library's services, calls and models from the server's OpenAPI document."""

import re
import textwrap
from collections.abc import Iterable
from pathlib import Path

from sdk_services import API, REPOSITORY, Call, Field, Schema, Service, Type, main

FOLDER = REPOSITORY / "sdk/android/src/main/java/colletta/sdk"
WIDTH = 120
INDENT = "    "

# An enum is named after the first field that has it, unless it is renamed here.
ENUM_NAMES = {
    "ApprovalErrorCode": "ErrorCode",
    "CardAlertsKind": "PaymentKind",
    "CardAuthorizationChannel": "Channel",
    "CardControlsDay": "Weekday",
    "CardControlsLimitPeriod": "Period",
    "CardStatisticsCategoryTotalCategory": "Category",
    "DecideApprovalDecision": "Decision",
}
# Every Java object already has a `wait`.
SETTER_NAMES = {"wait": "waitSeconds"}
# An approval's result may be a new instance, and a pairing's link holds its token.
SECRETS = {"instance", "sid", "token", "key", "result", "deepLink"}
# The library fills this in from its storage.
STORED = "instance"
IMPORTS = {"JsonElement": "com.google.gson", "Arrays": "java.util", "List": "java.util"}


def capitalised(name: str) -> str:
    return name[0].upper() + name[1:]


def constant(value: str) -> str:
    return re.sub("(?=[A-Z])", "_", value).upper()


def wrapped(text: str, depth: int, hanging: str) -> list[str]:
    return textwrap.wrap(text, WIDTH - depth * len(INDENT), subsequent_indent=hanging, break_on_hyphens=False)


def comment(text: str) -> list[str]:
    lines = wrapped(f"{text}.", 3, "")
    return [f"/** {lines[0]} */"] if len(lines) == 1 else ["/**", *(f" * {line}" for line in lines), " */"]


def block(head: str, *paragraphs: list[str], depth: int = 0) -> list[str]:
    lines = [line for paragraph in paragraphs if paragraph for line in ["", *paragraph]][1:]
    if not lines:
        return [f"{head} {{}}"]
    return [*wrapped(f"{head} {{", depth, 2 * INDENT), *(INDENT + line if line else "" for line in lines), "}"]


def method(head: str, *statements: str, depth: int = 2) -> list[str]:
    """On one line, where that fits."""
    line = " ".join([head, "{", *statements, "}"])
    return [line] if len(line) + depth * len(INDENT) <= WIDTH else block(head, list(statements), depth=depth)


def joined(parts: Iterable[list[str]]) -> list[str]:
    return [line for part in parts for line in part]


def is_within(schema: str, types: Iterable[Type], api: API) -> bool:
    return any(
        each.name == schema
        or (each.item is not None and is_within(schema, [each.item], api))
        or (each.kind == "object" and is_within(schema, (field.type for field in api.schemas[each.name].fields), api))
        for each in types
    )


class Writer:
    def __init__(self, api: API):
        self.api = api
        self.calls = {capitalised(call.op): call for service in api.services for call in service.calls}
        self.inputs = [field.type for call in self.calls.values() for field in call.fields]
        self.enums: dict[tuple[str, ...], str] = {}
        owners: dict[str, Schema | Call] = {**api.schemas, **self.calls}
        for owner, described in owners.items():
            for field in described.fields:
                if values := (field.type.item or field.type).values:
                    name = owner + capitalised(field.name.removesuffix("s") if field.type.item else field.name)
                    self.enums.setdefault(values, ENUM_NAMES.get(name, name))

    def files(self) -> dict[Path, str]:
        classes = {"Models": self.models(), "Calls": self.call_classes()}
        classes |= {f"{service.name}Service": self.service(service) for service in self.api.services}
        return {FOLDER / f"{name}.java": self.source(name, lines) for name, lines in classes.items()}

    def source(self, name: str, lines: list[str]) -> str:
        code = "\n".join(line for line in lines if not line.lstrip().startswith(("/*", "*")))
        known = dict(IMPORTS)
        if name != "Models":
            known |= dict.fromkeys([*self.api.schemas, *self.enums.values()], "colletta.sdk.Models")
        imports = sorted(f"import {known[word]}.{word};" for word in known.keys() & re.findall(r"\w+", code))
        head = ["// Written by scripts/generate_android.py. Run `make generate` instead of editing it."]
        parts = [[*head, "package colletta.sdk;"], imports, lines]
        return "\n\n".join("\n".join(part) for part in parts if part) + "\n"

    def type(self, type: Type, *, boxed: bool = False) -> str:
        if type.item:
            return f"{'Page' if type.kind == 'page' else 'List'}<{self.type(type.item, boxed=True)}>"
        if type.kind in ("integer", "boolean"):
            primitive = "long" if type.kind == "integer" else "boolean"
            return capitalised(primitive) if boxed else primitive
        if type.kind == "enum":
            return self.enums[type.values]
        return {"string": "String", "any": "JsonElement", "object": type.name}[type.kind]

    def parameters(self, fields: Iterable[Field]) -> str:
        return ", ".join(f"{self.type(field.type)} {field.name}" for field in fields)

    def setter(self, owner: str, field: Field, statement: str) -> list[str]:
        """`statement` has a gap for the value."""
        name = SETTER_NAMES.get(field.name, field.name)
        lines = method(
            f"public {owner} {name}({self.parameters([field])})", statement.format(field.name), "return this;"
        )
        if field.type.item:
            values = f"{self.type(field.type.item, boxed=True)}... values"
            lines += method(f"public {owner} {name}({values})", f"return {name}(Arrays.asList(values));")
        return lines

    def models(self) -> list[str]:
        enums = [self.enum(name, values) for values, name in sorted(self.enums.items(), key=lambda pair: pair[1])]
        return [
            "/** What calls take and give. A field that is not {@link Required} may be null. Times are RFC 3339. */",
            *block(
                "public final class Models",
                ["private Models() {}"],
                *map(self.model, self.api.schemas.values()),
                *enums,
            ),
        ]

    def model(self, schema: Schema) -> list[str]:
        fields = [
            ("@Required " if field.is_required else "")
            + ("@Secret " if field.name in SECRETS else "")
            + f"public {self.type(field.type, boxed=not field.is_required)} {field.name};"
            for field in schema.fields
        ]
        builders: list[str] = []
        if is_within(schema.name, self.inputs, self.api):
            if required := [field for field in schema.fields if field.is_required]:
                assignments = [f"this.{field.name} = {field.name};" for field in required]
                builders += [f"{schema.name}() {{}}"]
                builders += method(f"public {schema.name}({self.parameters(required)})", *assignments)
            for field in schema.fields[len(required) :]:
                builders += self.setter(schema.name, field, f"this.{field.name} = {{}};")
        return block(f"public static final class {schema.name} extends Model", fields, builders)

    def enum(self, name: str, values: tuple[str, ...]) -> list[str]:
        constants = ", ".join(dict.fromkeys([*map(constant, values), "UNKNOWN"]))
        return method(f"public enum {name}", *wrapped(constants, 2, ""), depth=1)

    def call_classes(self) -> list[str]:
        return [
            "/** Calls, as the services make them. Their methods set what is optional. */",
            *block(
                "public final class Calls",
                ["private Calls() {}"],
                *(self.call_class(name, call) for name, call in sorted(self.calls.items())),
            ),
        ]

    def call_class(self, name: str, call: Call) -> list[str]:
        required = [field for field in call.fields if field.is_required]
        optional = [field for field in call.fields if not field.is_required and field.name != STORED]
        item = call.output.item
        reader = f"Json.pageOf({self.type(item)}.class)" if item else f"Json.one({self.type(call.output)}.class)"
        constructor = block(
            f"{name}({', '.join(filter(None, ['Colletta client, String srv', self.parameters(required)]))})",
            [f'super(client, srv, "{call.op}", {reader});', *(f'set("{f.wire}", {f.name});' for f in required)],
            depth=2,
        )
        setters = joined(self.setter(name, field, f'set("{field.wire}", {{}});') for field in optional)
        return block(f"public static final class {name} extends Call<{self.type(call.output)}>", constructor, setters)

    def service(self, service: Service) -> list[str]:
        name = f"{service.name}Service"
        return [
            f"/** {service.summary}. */",
            *block(
                f"public final class {name}",
                ["private final Colletta client;"],
                method(f"{name}(Colletta client)", "this.client = client;"),
                *map(self.service_method, service.calls),
            ),
        ]

    def service_method(self, call: Call) -> list[str]:
        required = [field for field in call.fields if field.is_required]
        made = f"Calls.{capitalised(call.op)}"
        arguments = ", ".join(["client", f'"{call.srv}"', *(field.name for field in required)])
        return [
            *comment(call.summary + (". It may need approval" if call.may_need_approval else "")),
            *block(
                f"public {made} {call.op}({self.parameters(required)})", [f"return new {made}({arguments});"], depth=1
            ),
        ]


if __name__ == "__main__":
    main(lambda api: Writer(api).files())
