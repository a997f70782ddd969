"""The TypeScript declarations of the JavaScript SDK and the Cordova plugin."""

import re
from collections.abc import Iterator

from baselines.contract import Contract, Parameter
from baselines.syntax import outermost, signature, split
from support.binary import REPOSITORY

FILES = ["javascript/types/index.d.ts", "javascript/types/services.d.ts", "cordova/types/index.d.ts"]
BLOCK = re.compile(r"(?:export )?(?:interface|class|declare|const) (\w+)(.*)")
FIELD = re.compile(r"(?:readonly )?(\w+)(\??): (.+)")
WORD = re.compile(r'"[^"]*"')


def describe() -> str:
    text = "".join((REPOSITORY / "sdk" / file).read_text() for file in FILES)
    text = re.sub(r"(?s)/\*.*?\*/|//[^\n]*|\bimport [^;]+;", "", text)
    return "".join(line for line in text.splitlines(keepends=True) if line.strip())


def contract(text: str) -> Contract:
    found, fields = Contract(), []
    taken, given = set(), {"CollettaError", "Approval"}
    for owner, member in _members(" ".join(text.split()), "", found):
        if field := FIELD.fullmatch(member):
            fields.append((owner, *field.groups()))
        elif re.match(r"\w+[<(]", member):
            name, parameters, result = signature(member)
            parameters = [FIELD.fullmatch(each).groups() for each in parameters]
            found.functions[f"{owner}.{name}(…){result}"].append(
                [Parameter(type_, is_optional=bool(mark)) for _, mark, type_ in parameters]
            )
            taken |= {type_ for _, _, type_ in parameters}
            given |= set(re.findall(r"\w+", result))
            if owner == "Store":
                found.demands.add((owner, name))
        else:
            _promise(found, *member.partition(" = ")[::2])
    # An app only passes on an approval that it was given.
    taken = _with_their_parts(taken, [field for field in fields if field[0] != "Approval"]) - {"Approval"}
    given = _with_their_parts(given, fields)
    for owner, name, mark, type_ in fields:
        _promise(found, f"{owner}.{name}", type_)
        if not mark and owner in given:
            found.promises.add(f"{owner}.{name} is always there")
        if not mark and owner in taken:
            found.demands.add((owner, name))
    return found


def _members(text: str, owner: str, found: Contract) -> Iterator[tuple[str, str]]:
    """Each member with its owner. The owners themselves go into `found`."""
    start, block = 0, None
    for token in outermost(text):
        so_far = text[start : token.start()].strip()
        if token[0] == "{" and (block := BLOCK.fullmatch(so_far)):
            found.promises |= {block[1], so_far}
            start = token.end()
        elif token[0] == "}" and block:
            yield from _members(so_far, block[1], found)
            start = token.end()
        elif token[0] == ";":
            if so_far:
                yield owner, so_far
            start = token.end()
    assert not text[start:].strip(), text[start:]


def _promise(found: Contract, name: str, type_: str) -> None:
    """A union of words may gain one."""
    shape = re.sub(rf"(\| )?{WORD.pattern}( \| {WORD.pattern})*", "a word", type_)
    found.promises.add(f"{name}: {' | '.join(split(shape, '|'))}")
    found.promises |= {f"{name} may be {word}" for word in WORD.findall(type_)}


def _with_their_parts(types: set[str], fields: list[tuple[str, ...]]) -> set[str]:
    parts = {part for owner, _, _, type_ in fields if owner in types for part in re.findall(r"\w+", type_)}
    return types if parts <= types else _with_their_parts(types | parts, fields)
