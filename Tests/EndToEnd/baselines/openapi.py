"""The OpenAPI document, with the envelope's calls in it. Schemas count by their content, not by their names."""

import json
import tempfile
from pathlib import Path

from baselines.contract import Contract
from support.server import Server

LIMITS = {"maxLength", "minLength", "maximum", "minimum", "maxItems", "minItems", "pattern"}
KNOWN = LIMITS | {"type", "format", "contentEncoding", "enum", "items", "properties", "required", "examples"}
WORDS = {"description", "x-enumDescriptions"}


def describe() -> str:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        return json.dumps(server.guest.get("/v1/openapi.json"), indent="\t", sort_keys=True) + "\n"


def contract(text: str) -> Contract:
    document, found = json.loads(text), Contract()

    def add(place: str, schema: dict, is_input: bool, within: tuple[str, ...] = ()) -> None:
        found.promises.add(place)
        if name := schema.get("$ref", "").rpartition("/")[2]:
            if name not in within:
                add(place, document["components"]["schemas"][name], is_input, (*within, name))
            return
        assert schema.keys() <= KNOWN | WORDS, f"{place}: cannot compare {schema.keys() - KNOWN}"
        spelling = [str(schema[key]) for key in ["type", "format", "contentEncoding"] if key in schema]
        found.promises.add(f"{place} as {' '.join(spelling) or 'anything'}")
        found.promises |= {f"{place} = {word}" for word in schema.get("enum", [])}
        if "items" in schema:
            add(f"{place}[]", schema["items"], is_input, within)
        for field, part in schema.get("properties", {}).items():
            add(f"{place}.{field}", part, is_input, within)
        if is_input:
            found.demands |= {(place, field) for field in schema.get("required", [])}
            found.demands |= {(place, f"{key} {schema[key]}") for key in LIMITS & schema.keys()}
            if "enum" in schema:
                found.demands.add((place, "one of some words"))
        else:
            found.promises |= {f"{place}.{field} always" for field in schema.get("required", [])}

    def add_content(place: str, message: dict, is_input: bool) -> None:
        for media_type, content in message.get("content", {}).items():
            add(f"{place} {media_type}", content.get("schema", {}), is_input)

    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            found.promises |= {route, f"{route} is named {operation['operationId']}"}
            found.promises |= {f"{route} admits {list(way) or 'guests'}" for way in operation["security"]}
            for parameter in operation["parameters"]:
                name = f"{parameter['name']} in the {parameter['in']}"
                add(f"{route} takes {name}", parameter["schema"], is_input=True)
                if parameter.get("required"):
                    found.demands.add((route, name))
            body = operation.get("requestBody", {})
            add_content(f"{route} takes", body, is_input=True)
            if body.get("required"):
                found.demands.add((route, "a body"))
            for status, response in operation["responses"].items():
                # Which refusals an operation has may change, but not their form or their codes.
                add_content(f"{route} gives {status}" if status < "300" else "A refusal is", response, is_input=False)
            for call in operation.get("x-envelope", []):
                name = f"{route} is the envelope's {call['srv']}/{call['op']}"
                found.promises.add(name)
                for side in ["aliases", "reply"]:
                    found.promises |= {f"{name}, with {ours} as {wire}" for ours, wire in call.get(side, {}).items()}
    return found
