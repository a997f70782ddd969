"""The comparisons themselves: each case edits the first release's baseline, and compares it with the unedited one.

A case is the text to find, what to put in its place, and words of the expected complaint, or None for an addition.
"""

import json
from functools import cache

import pytest

from baselines import FOLDER
from baselines.contract import Contract
from baselines.interfaces import INTERFACES

GIFT_NEEDS = '"required": ["amount", "method"]'
OPENAPI = [
    ('"/v1/bookmarks"', '"/v1/favourites"', "GET /v1/bookmarks"),
    ('"operationId": "GetPot"', '"operationId": "ReadPot"', "is named GetPot"),
    ('"karma": {', '"merit": {', ".karma"),
    ('"coversFee": {', '"paysFee": {', "takes application/json.coversFee"),
    ('"cash", ', "", "method = cash"),
    ('"anonymous": {"type": "boolean"}', '"anonymous": {"type": "string"}', "anonymous as boolean"),
    ('"required": ["id", "pot", ', '"required": ["id", ', ".pot always"),
    (GIFT_NEEDS, '"required": ["amount", "method", "name"]', "newly required: name"),
    ('"name": "q", "required": false', '"name": "q", "required": true', "newly required: q in the query"),
    ('"maxLength": 255', '"maxLength": 25', "newly required: maxLength 25"),
    ('"security": [{}, ', '"security": [', "admits guests"),
    ('"op": "listCards"', '"op": "cards"', "/listCards"),
    ('"private:pwd"', '"private:pin"', "as private:pwd"),
    ('"rate_limited"', '"too_fast"', "code = rate_limited"),
    ('"cash", ', '"cash", "cheque", ', None),
    ('"karma": {', '"merit": {"type": "string"}, "karma": {', None),
    ('"coversFee": {', '"tip": {"required": ["minor"], "type": "object"}, "coversFee": {', None),
    (GIFT_NEEDS, '"required": ["amount"]', None),
    (
        '"paths": {',
        '"paths": {"/v1/new": {"put": {"operationId": "New", "security": [], "parameters": [], "responses": {}, '
        '"requestBody": {"required": true}}}, ',
        None,
    ),
]
MONEY = "init(minor: Int, currency: Currency)"
SWIFT = [
    ("struct GetPot ", "struct ReadPot ", "GetPot"),
    ("func signOut(", "func leave(", "func signOut"),
    ("    case cancelled\n", "", "ClientError: case cancelled"),
    ("var minor: Int", "var minor: Double", "Money: minor: Int"),
    ("var minor: Int", "let minor: Int", "Money: minor: Int can be set"),
    ("struct Money : Codable, Sendable, Hashable", "struct Money : Codable, Sendable", "conforms to Hashable"),
    (MONEY, "init(minor: Int, currency: Currency, note: String)", "Money: init"),
    (MONEY, "init(currency: Currency, minor: Int)", "Money: init"),
    ("token: String? = nil, transport", "token: String?, transport", "Client: init"),
    ("protocol Transport : Sendable {", "protocol Transport : Sendable {\nfunc close()", "newly required: func close"),
    ("    case cancelled\n", "    case cancelled\n    case paused\n", None),
    (MONEY, "init(minor: Int, note: String? = nil, currency: Currency)", None),
    (MONEY, "init(minor: Int, currency: Currency = .euro)", None),
    (MONEY, f"{MONEY}\npublic init(text: String)\npublic var note: String?", None),
    ("struct Money : ", "struct Money : Comparable, ", None),
]
PUT = "  public abstract void put("
ANDROID = [
    ("sdk.ControlService", "sdk.RuleService", "ControlService"),
    (" getCard(java.lang.String)", " readCard(java.lang.String)", "getCard"),
    (" getCard(java.lang.String)", " getCard(java.lang.String, long)", "getCard"),
    ("CardState ACTIVE;", "CardState LIVE;", "ACTIVE"),
    ("long minor;", "int minor;", "long minor"),
    (PUT, f"  public abstract void clear();\n{PUT}", "newly required: public abstract void clear"),
    (PUT, f"  public default void clear();\n{PUT}", None),
    ("long minor;", "long minor;\n  public long major;", None),
]
CARD = "interface GetCardInput {"
JAVASCRIPT = [
    ("  getCard(", "  readCard(", "getCard"),
    ("isActivated(): Promise<boolean>", "isActivated(): boolean", "isActivated"),
    ("isActivated()", "isActivated(user: string)", "isActivated"),
    ("listCards(fields?:", "listCards(fields:", "listCards"),
    ('"sandbox" | ', "", 'may be "sandbox"'),
    (' | "unreadable"', "", 'may be "unreadable"'),
    ("minor: number", "minor: string", "Money.minor: number"),
    ("  username: string;", "  username?: string;", "Person.username is always there"),
    ("  retries?:", "  retries:", "newly required: retries"),
    (CARD, f"{CARD} reason: string;", "newly required: reason"),
    ("interface Money {", "interface Money { rate: number;", "newly required: rate"),
    ("interface Store {", "interface Store { clear(): void;", "newly required: clear"),
    ("const AlertService", "const Alerts", "AlertService"),
    (CARD, f"{CARD} reason?: string;", None),
    (f"{CARD}\n  id:", f"{CARD}\n  id?:", None),
    ("interface Approval {", "interface Approval { seenAt: string;", None),
    ("interface Person {", "interface Person { town: string;", None),
    ("isActivated()", "isActivated(user?: string)", None),
    ('"sandbox" | ', '"sandbox" | "paper" | ', None),
]
COMMAND_LINE = [
    ("serve --smtp-url VALUE\n", "serve --mail-url VALUE\n", "serve --smtp-url"),
    ("serve --demo\n", "serve --demo VALUE\n", "serve --demo"),
    ("\nledger export\n", "\n", "ledger export"),
    ("serve --demo\n", "serve --demo\nserve --quiet\n", None),
]
CASES = {
    "openapi.json": OPENAPI,
    "swift.txt": SWIFT,
    "android.txt": ANDROID,
    "javascript.txt": JAVASCRIPT,
    "command-line.txt": COMMAND_LINE,
}


@cache
def baseline(name: str) -> tuple[str, Contract]:
    text = (FOLDER / "0.1" / name).read_text()
    if name.endswith(".json"):
        text = json.dumps(json.loads(text))
    return text, INTERFACES[name].contract(text)


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [pytest.param(name, *case, id=f"{name}-{n}") for name in INTERFACES for n, case in enumerate(CASES[name])],
)
def test_a_breaking_change_is_named_and_an_addition_passes(name, old, new, complaint):
    text, contract = baseline(name)
    assert text.count(old) > 0

    broken = contract.broken_by(INTERFACES[name].contract(text.replace(old, new)))

    if complaint:
        assert any(complaint in change for change in broken), broken[:10]
    else:
        assert broken[:10] == []
