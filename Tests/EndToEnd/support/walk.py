"""Everything that one member can read: each GET operation of the API and each page."""

import difflib
import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from urllib.parse import urlencode

import httpx

from browser.test_every_page import routes_in_the_source
from support.client import Client

# Pages do not declare their parameters, so each is tried with all of these.
PAGE_QUERIES = [{"name": "q"}, {"name": "pot"}]
# It holds its reply back while there is nothing, and tells only whether /v1/approvals is empty.
LONG_POLLS = {"/approvals/next"}
# What a share link could open or change, with ids by their roles.
KEYED = re.compile(
    r"(/v1)?/((p|pots)/POT|pictures/PICTURE|(wish-)?lists/LIST|gifts/GIFT|live|share-links|(u|users)/maker"
    r"|(|s|pots|search|feed|wishes|wish-lists)($|\?q=|\?pot=))"
)
ONE_TIME_TOKEN = re.compile(r'(?<=name="_once" value=")[^"]+')
CLOCK = re.compile(r'(?<="now":")[^"]+')

_known_routes: dict[str, list[dict]] = {}


@dataclass(frozen=True)
class Clues:
    """What the reader has in hand. An id is known by its role, which replaces it in requests and replies."""

    ids: dict[str, str]
    words: list[str]
    usernames: list[str]
    keys: dict[str, str] = field(default_factory=dict)
    """Those of share links, also by role. The addresses in `KEYED` are read again with each."""


Walk = dict[str, str]
"""The whole reply to each request."""


def walk(reader: Client, clues: Clues, *, is_short: bool = False) -> Walk:
    """Fails on a route that it cannot fill in, so a new one is never left out. A short one keeps to `KEYED`."""
    values = _values(reader, clues)
    replies = {}
    for route, parameters in _routes(reader).items():
        addresses = list(_addresses(route, parameters, values))
        assert addresses, f"{route} was not visited"
        for address in addresses:
            name = _masked(address, clues)
            is_keyed = bool(KEYED.match(name))
            # A list's id is tried only where a list is asked for.
            if not is_keyed and (is_short or "/LIST" in name):
                continue
            replies[name] = _masked(_described(fetch(reader, address)), clues)
            for role, key in clues.keys.items() if is_keyed else []:
                replies[f"{name} with {role}"] = _masked(_described(fetch(reader, address, key)), clues)
    assert not reader.token or replies["/wishes"].startswith("200"), "The reader is signed out of the pages."
    assert not reader.token or replies["/v1/feed"].startswith("200"), "The reader is signed out of the API."
    return replies


def fetch(reader: Client, address: str, key: str | None = None) -> httpx.Response:
    """As an app reads the API, or as a browser reads a page. The key is that of a share link."""
    if address.startswith("/v1/"):
        return reader.send("GET", address, headers={"Share-Key": key} if key else None)
    if key:
        address += f"{'&' if '?' in address else '?'}k={key}"
    cookie = f"colletta-session={reader.token or ''}; colletta-form=the-same-for-every-form"
    return reader.server.guest.send("GET", address, headers={"Cookie": cookie})


def changed(before: Walk, after: Walk) -> set[str]:
    assert before.keys() == after.keys()
    return {address for address in before if before[address] != after[address]}


def assert_same(before: Walk, after: Walk) -> None:
    report = []
    for address in sorted(changed(before, after)):
        parts = [re.split(r"(?<=[>,\n])", each[address]) for each in (before, after)]
        lines = [line.strip() for line in difflib.unified_diff(*parts, n=1)][2:30]
        report.append("\n    ".join([f"GET {address}", *lines]))
    if report:
        raise AssertionError("These replies differ:\n" + "\n".join(report))


def _routes(reader: Client) -> dict[str, list[dict]]:
    """Each with its parameters. They are the same at every server, and each would take a second to tell them."""
    if not _known_routes:
        paths = reader.get("/v1/openapi.json")["paths"]
        calls = {path: methods["get"].get("parameters", []) for path, methods in paths.items() if "get" in methods}
        pages = {route: [] if "{" in route else PAGE_QUERIES for route in sorted(routes_in_the_source() - LONG_POLLS)}
        _known_routes.update(calls | pages)
    return _known_routes


def _values(reader: Client, clues: Clues) -> dict[str, list[str]]:
    """What to try for a parameter of each name."""
    ids = list(clues.ids.values())
    return {
        "id": ids,
        "pot": ids[:1],
        "category": [*ids[:1], "fees"],
        "token": ids[:1],
        "link": [f"{reader.server.url}/p/{ids[0]}", *(f"{reader.server.url}/s?k={key}" for key in clues.keys.values())],
        "q": clues.words,
        "username": clues.usernames,
        "owner": clues.usernames,
        "key": [*ids[:1], *clues.keys.values()],
        "from": ["2020-01-01"],
        "through": ["2099-12-31"],
        "size": ["small", "large"],
        "minor": ["2000"],
        "name": ["GetPot"],
        "year": [reader.get("/v1/installation")["now"][:4]],
    }


def _addresses(route: str, parameters: list[dict], values: dict[str, list[str]]) -> Iterator[str]:
    """Every way to fill in the path and the required parameters, alone and with each optional value."""
    queries = [parameter for parameter in parameters if parameter.get("in", "query") == "query"]
    choices = {query["name"]: values.get(query["name"]) or query.get("schema", {}).get("enum") for query in queries}
    in_path = re.findall(r"{(\w+)}", route)
    choices |= {name: values.get(name) for name in in_path}
    required = in_path + [query["name"] for query in queries if query.get("required")]
    assert all(choices[name] for name in required), f"{route}: the walk has no value for one of {required}"

    extras = [{name: value} for name in choices if name not in required for value in choices[name] or []]
    for chosen, extra in product(product(*(choices[name] for name in required)), [{}, *extras]):
        fields = dict(zip(required, chosen, strict=True)) | extra
        query = urlencode({name: value for name, value in fields.items() if name not in in_path})
        yield route.format(**fields) + (f"?{query}" if query else "")


def _described(response: httpx.Response) -> str:
    is_text = re.search("text|json|xml", response.headers.get("content-type", ""))
    body = response.text if is_text else hashlib.sha256(response.content).hexdigest()
    # The length says nothing that the body does not.
    headers = [f"{name}: {value}" for name, value in response.headers.items() if name not in {"date", "content-length"}]
    return "\n".join([str(response.status_code), *headers, CLOCK.sub("CLOCK", ONE_TIME_TOKEN.sub("TOKEN", body))])


def _masked(text: str, clues: Clues) -> str:
    for role, value in (clues.ids | clues.keys).items():
        text = text.replace(value, role)
    return text
