"""Just enough parsing for declarations in Swift, Java and TypeScript."""

import re
from collections.abc import Iterator

TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|->|=>| < |.', re.DOTALL)


def outermost(text: str, brackets: str = "()[]<>{}") -> Iterator[re.Match[str]]:
    """The tokens that stand in no brackets, with the outermost brackets themselves."""
    depth = 0
    for token in TOKEN.finditer(text):
        depth -= token[0] in set(brackets[1::2])
        if depth == 0:
            yield token
        depth += token[0] in set(brackets[0::2])
    assert depth == 0, f"Unbalanced brackets in {text[:200]}"


def split(text: str, separator: str) -> list[str]:
    cuts = [token.start() for token in outermost(text) if token[0] == separator]
    parts = (text[start + 1 : end].strip() for start, end in zip([-1, *cuts], [*cuts, len(text)], strict=True))
    return [part for part in parts if part]


def signature(declaration: str) -> tuple[str, list[str], str] | None:
    """What stands before, in and after the first parentheses."""
    marks = [token.start() for token in outermost(declaration) if token[0] in ("(", ")")]
    if not marks:
        return None
    start, end = marks[:2]
    return declaration[:start], split(declaration[start + 1 : end], ","), declaration[end + 1 :]
