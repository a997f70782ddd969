"""Writes the JavaScript SDK's tables and declarations, for the envelope's services and for the REST API."""

import json
import textwrap
from collections.abc import Iterable
from pathlib import Path

from sdk_services import API, REPOSITORY, Call, Field, Operation, Schema, Service, Type, main

SDK = REPOSITORY / "sdk/javascript"
NOTICE = "// Written by scripts/generate_javascript.py. Do not edit.\n"

# The SDK stores these outputs' secrets, and its callers never see them.
KEPT = {"AppActivation": "instance", "SignedIn": "sid"}
SHAPES_TYPE = '/** @type {Record<string, import("./reading.js").Shape>} */'


def generate(api: API) -> dict[Path, str]:
    files = {
        "src/table.js": table(api),
        "src/operations.js": rest_table(api),
        "types/services.d.ts": declarations(api),
        "types/operations.d.ts": rest_declarations(api),
    }
    return {SDK / name: f"{NOTICE}\n{text}" for name, text in files.items()}


def table(api: API) -> str:
    lines = [SHAPES_TYPE, "export const shapes = {", *map(shape_row, api.schemas.values())]
    lines += ["};", "", '/** @type {Record<string, import("./client.js").Call[]>} */', "export const services = {"]
    for service in api.services:
        lines += [f"  {property_of(service)}: [", *(f"    {json.dumps(row(call))}," for call in service.calls), "  ],"]
    return "\n".join([*lines, "};", ""])


def rest_table(api: API) -> str:
    further = [model for name, model in api.models.items() if api.schemas.get(name) != model]
    lines = ['import { shapes } from "./table.js";', ""]
    lines += [SHAPES_TYPE, "export const allShapes = {", "  ...shapes,", *map(shape_row, further), "};", ""]
    lines += ['/** @type {Record<string, import("./rest.js").Operation>} */', "export const operations = {"]
    lines += [f"  {method_of(operation)}: {json.dumps(rest_row(operation))}," for operation in api.operations]
    return "\n".join([*lines, "};", ""])


def shape_row(schema: Schema) -> str:
    fields = {optional(field): shape(field.type) for field in schema.fields}
    return f"  {schema.name}: {json.dumps(fields)},"


def rest_row(operation: Operation) -> dict[str, object]:
    entries = {
        "name": operation.name,
        "method": operation.method,
        "path": operation.path,
        "output": operation.output and shape(operation.output),
        "headers": {field.name: field.wire for field in operation.fields if field.wire != field.name},
        "isUpload": operation.upload is not None,
        "isPaged": paged_item(operation) is not None,
    }
    return {name: value for name, value in entries.items() if value}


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
        interface("Page<Item>", ["items: Item[];", "next?: string;"], "Pass `next` as `cursor` until it is missing."),
        interface("Services", [f"{property_of(each)}: {each.name}Service;" for each in api.services]),
    ]
    for service in api.services:
        methods = [line for call in service.calls for line in signature(call)]
        blocks.append(interface(f"{service.name}Service", methods, f"{service.summary}."))
    return "\n\n".join([*blocks, *service_types(api).values()]) + "\n"


def service_types(api: API) -> dict[str, str]:
    """The declarations of the services' inputs and models, by name."""
    inputs = {call.operation: given(call) for service in api.services for call in service.calls if given(call)}
    types = {f"{name}Input": interface(f"{name}Input", members(inputs[name])) for name in sorted(inputs)}
    return types | {name: model(schema) for name, schema in api.schemas.items() if name not in KEPT}


def rest_declarations(api: API) -> str:
    inputs = {f"{operation.name}Input": rest_members(operation) for operation in api.operations}
    types = {name: interface(name, lines) for name, lines in inputs.items() if lines}
    types |= {name: model(schema) for name, schema in api.models.items()}
    declared = service_types(api)
    shared = ["Page", *(name for name, text in types.items() if declared.get(name) == text)]
    names = "{\n" + textwrap.fill(", ".join(shared), 100, initial_indent="  ", subsequent_indent="  ") + "\n}"
    methods = [line for operation in api.operations for line in rest_signature(operation)]
    lists = [line for operation in api.operations for line in list_signature(operation)]
    blocks = [
        'import type { FileContent, RequestOptions } from "./api.js";',
        f'import type {names} from "./services.js";',
        f"export type {names};",
        interface("Operations", methods),
        interface("Lists", lists),
        *(text for name, text in types.items() if name not in shared),
    ]
    return "\n\n".join(blocks) + "\n"


def signature(call: Call) -> list[str]:
    fields = given(call)
    takes = parameter(call.operation, members(fields), any(field.is_required for field in fields))
    gives = "Done" if call.output.name in KEPT else spelling(call.output)
    return [*comment(summary(call)), f"{call.op}({takes}, options?: CallOptions): Promise<{gives}>;"]


def rest_signature(operation: Operation) -> list[str]:
    words = [summary(operation), operation.description, f"`{operation.method} {operation.path}`"]
    gives = spelling(operation.output) if operation.output else "Blob"
    return [*comment("\n\n".join(words)), f"{method_of(operation)}({rest_parameters(operation)}): Promise<{gives}>;"]


def list_signature(operation: Operation) -> list[str]:
    item = paged_item(operation)
    if item is None:
        return []
    gives = f"AsyncIterableIterator<{spelling(item)}>"
    return [*comment(summary(operation)), f"{method_of(operation)}({rest_parameters(operation)}): {gives};"]


def paged_item(operation: Operation) -> Type | None:
    takes_cursor = any(field.name == "cursor" for field in operation.fields)
    return operation.output.item if operation.output and takes_cursor else None


def rest_parameters(operation: Operation) -> str:
    is_required = operation.upload is not None or any(field.is_required for field in operation.fields)
    return f"{parameter(operation.name, rest_members(operation), is_required)}, options?: RequestOptions"


def parameter(operation: str, input_lines: list[str], is_required: bool) -> str:
    takes = f"{operation}Input" if input_lines else "Record<string, never>"
    return f"fields{'' if is_required else '?'}: {takes}"


def summary(of: Call | Operation) -> str:
    return f"{of.summary}.{' It may need approval.' if of.may_need_approval else ''}"


def given(call: Call) -> list[Field]:
    return [field for field in call.fields if field.name != "instance"]


def model(schema: Schema) -> str:
    return interface(schema.name, members(schema.fields), schema.description)


def interface(name: str, lines: list[str], description: str = "") -> str:
    return "\n".join([*comment(description), f"export interface {name} {{", *(f"  {line}" for line in lines), "}"])


def rest_members(operation: Operation) -> list[str]:
    file = [] if operation.upload is None else [*comment(operation.upload), "file: FileContent;"]
    return file + members(operation.fields)


def members(fields: Iterable[Field]) -> list[str]:
    lines: list[str] = []
    for field in fields:
        meanings = [f"- `{word}`: {meaning}" for word, meaning in (field.type.item or field.type).meanings]
        lines += comment("\n".join([field.description, *meanings]))
        lines.append(f"{optional(field)}: {spelling(field.type)};")
    return lines


def comment(text: str) -> list[str]:
    paragraphs = text.strip().replace("*/", "*\\/").splitlines()
    lines = [line for each in paragraphs for line in textwrap.wrap(each, 110, break_on_hyphens=False) or [""]]
    if len(lines) <= 1:
        return [f"/** {line} */" for line in lines]
    return ["/**", *(f" * {line}".rstrip() for line in lines), " */"]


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


def method_of(operation: Operation) -> str:
    return operation.name[0].lower() + operation.name[1:]


if __name__ == "__main__":
    main(generate)
