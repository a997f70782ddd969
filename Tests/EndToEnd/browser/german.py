"""A visitor who reads German, the longest language, and is told what to do in English."""

import json
import re
from functools import cache

from playwright.sync_api import Browser

from browser.visitor import Visitor
from support.binary import REPOSITORY
from support.client import Client
from support.server import Server

TEXTS = json.loads((REPOSITORY / "Sources/2-Base/Languages/Assets/de.json").read_text())["texts"]
# By English template, with each plural form on its own.
FORMS = {
    english: german
    for key, text in TEXTS.items()
    for english, german in zip(key.split("|"), text.split("|"), strict=True)
}
# Those that English has too may be part of a test's names and addresses.
WORDS = set(re.findall(r"\w+", " ".join(TEXTS.values()))) - set(re.findall(r"\w+", " ".join(TEXTS)))
PLACEHOLDER = re.compile(r"(\{\d\})")


class GermanVisitor(Visitor):
    def __init__(self, chromium: Browser, who: Server | Client, **options):
        if isinstance(who, Client):
            who.put("/v1/me", language="de")
        super().__init__(chromium, who, locale="de-DE", **options)

    def t(self, english: str | re.Pattern, *, exact: bool = False) -> re.Pattern:
        source = "|".join(in_german(english))
        return re.compile(rf"^\s*(?:{source})\s*$" if exact else source)

    def label(self, english: str) -> re.Pattern:
        return re.compile(rf"^(?:{'|'.join(in_german(english))})( \(optional\))?$")


@cache
def in_german(english: str | re.Pattern) -> list[str]:
    """Patterns for a whole text, a filled template or a part of one. It may also be a name, which stays as it is."""
    if isinstance(english, re.Pattern):
        return [filled(german, {}) for template, german in FORMS.items() if english.search(template)]
    if english in FORMS:
        return [escaped(FORMS[english]), escaped(english)]
    found = []
    for template, german in FORMS.items():
        if not re.search(r"[a-z]{3}", template):
            continue
        if values := matched(template, english):
            found.append(filled(german, values))
        elif english in template:
            found.append(filled(german, {}))
    return [*found, value_in_german(english)]


def matched(template: str, english: str) -> dict[str, str] | None:
    """What stands in each of the template's placeholders, if the text is made from it."""
    if "{" not in template:
        return None
    match = re.fullmatch(filled(template, {}, gap="(.+)"), english)
    return match and dict(zip(PLACEHOLDER.findall(template), match.groups(), strict=True))


def filled(template: str, values: dict[str, str], gap: str = ".+") -> str:
    def pattern(piece: str) -> str:
        if piece in values:
            return value_in_german(values[piece])
        return gap if PLACEHOLDER.fullmatch(piece) else escaped(piece)

    return "".join(map(pattern, PLACEHOLDER.split(template)))


def value_in_german(value: str) -> str:
    if euros := re.fullmatch(r"€([\d,.]+)", value):
        return escaped(euros[1].translate(str.maketrans(",.", ".,")) + " €")
    return escaped(value)


def escaped(text: str) -> str:
    """For Python and JavaScript alike, and for spaces that do not break."""
    return re.sub(r"\s", r"\\s", re.sub(r"[\\^$.*+?()\[\]{}|/]", r"\\\g<0>", text))
