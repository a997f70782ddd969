"""Writes the JavaScript SDK's table of calls and its declarations, and the Cordova plugin's copy of the SDK."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from sdk_services import API, REPOSITORY, Call, Field, Service, Type, main

SDK, PLUGIN = REPOSITORY / "sdk/javascript", REPOSITORY / "sdk/cordova"
NOTICE = "// Written by scripts/generate_javascript.py. Do not edit.\n"

# The SDK stores these outputs' secrets, and its callers never see them.
KEPT = {"AppActivation": "instance", "SignedIn": "sid"}
# Each comes after those that it imports.
MODULES = ["table", "error", "reading", "envelope", "session", "client"]


def generate(api: API) -> dict[Path, str]:
    calls, types = table(api), declarations(api)
    files = {
        SDK / "src/table.js": calls,
        SDK / "types/services.d.ts": types,
        PLUGIN / "www/sdk.js": bundle(calls),
        PLUGIN / "types/sdk/services.d.ts": types,
        PLUGIN / "types/sdk/index.d.ts": (SDK / "types/index.d.ts").read_text(),
    }
    # The login service takes its arguments by position, and is not generated.
    for service in api.services:
        if service.name != "Login":
            files[PLUGIN / f"www/{service.name}Service.js"] = plugin_module(service)
    return {path: f"{NOTICE}\n{text}" for path, text in files.items()}


def table(api: API) -> str:
    lines = ['/** @type {Record<string, import("./reading.js").Shape>} */', "export const shapes = {"]
    for name, schema in api.schemas.items():
        fields = {optional(field): shape(field.type) for field in schema.fields}
        lines.append(f"  {name}: {json.dumps(fields)},")
    lines += ["};", "", '/** @type {Record<string, import("./client.js").Call[]>} */', "export const services = {"]
    for service in api.services:
        lines += [f"  {property_of(service)}: [", *(f"    {json.dumps(row(call))}," for call in service.calls), "  ],"]
    return "\n".join([*lines, "};", ""])


def row(call: Call) -> dict[str, object]:
    entries = {
        "srv": call.srv,
        "op": call.op,
        "operation": call.operation,
        "output": shape(call.output),
        "aliases": {field.name: field.wire for field in call.fields if field.wire != field.name},
        "takesInstance": any(field.name == "instance" for field in call.fields),
        "keeps": KEPT.get(call.output.name),
    }
    return {name: value for name, value in entries.items() if value}


def shape(of: Type) -> object:
    """A kind is any string, so that one which a newer server adds is read too."""
    if of.item:
        return [shape(of.item)] if of.kind == "array" else {"items": [shape(of.item)], "next?": "string"}
    return "string" if of.kind == "enum" else of.name or of.kind


def declarations(api: API) -> str:
    blocks = [
        'import type { CallOptions } from "./index.js";',
        "/** Pass `next` as `cursor` until it is missing. */\n"
        + interface("Page<Item>", ["items: Item[];", "next?: string;"]),
        interface("Services", [f"{property_of(each)}: {each.name}Service;" for each in api.services]),
    ]
    for service in api.services:
        methods = [line for call in service.calls for line in signature(call)]
        blocks.append(f"/** {service.summary}. */\n{interface(f'{service.name}Service', methods)}")
    inputs = {call.operation: given(call) for service in api.services for call in service.calls if given(call)}
    blocks += [interface(f"{name}Input", members(fields)) for name, fields in sorted(inputs.items())]
    blocks += [interface(name, members(each.fields)) for name, each in api.schemas.items() if name not in KEPT]
    return "\n\n".join(blocks) + "\n"


def signature(call: Call) -> list[str]:
    fields = given(call)
    mark = "" if any(field.is_required for field in fields) else "?"
    takes = f"{call.operation}Input" if fields else "Record<string, never>"
    gives = "Done" if call.output.name in KEPT else spelling(call.output)
    return [
        f"/** {call.summary}.{' It may need approval.' if call.may_need_approval else ''} */",
        f"{call.op}(fields{mark}: {takes}, options?: CallOptions): Promise<{gives}>;",
    ]


def given(call: Call) -> list[Field]:
    return [field for field in call.fields if field.name != "instance"]


def interface(name: str, lines: list[str]) -> str:
    return "\n".join([f"export interface {name} {{", *(f"  {line}" for line in lines), "}"])


def members(fields: Iterable[Field]) -> list[str]:
    return [f"{optional(field)}: {spelling(field.type)};" for field in fields]


def spelling(of: Type) -> str:
    if of.item:
        return f"{of.kind.title()}<{spelling(of.item)}>"
    if of.kind == "enum":
        return " | ".join(map(json.dumps, of.values))
    return of.name or {"integer": "number", "any": "unknown"}.get(of.kind, of.kind)


def optional(field: Field) -> str:
    return field.name + ("" if field.is_required else "?")


def property_of(service: Service) -> str:
    return service.name[0].lower() + service.name[1:]


def bundle(calls: str) -> str:
    """Cordova loads CommonJS, and only from the plugin's own folder."""
    sources = [calls if name == "table" else (SDK / f"src/{name}.js").read_text() for name in MODULES]
    bodies = [re.sub(r"(?m)^import [^;]+;\n|^export ", "", source).strip() for source in sources]
    return "\n\n".join(['"use strict";', *bodies, "module.exports = { Colletta, CollettaError };\n"])


def plugin_module(service: Service) -> str:
    ops = json.dumps([call.op for call in service.calls], indent=2)
    return (
        'const { service } = require("cordova-plugin-colletta.callbacks");\n\n'
        f'module.exports = service("{property_of(service)}", {ops});\n'
    )


if __name__ == "__main__":
    main(generate)
