#!/usr/bin/env python3
"""Check that each language file translates exactly the messages in the Swift sources."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = [ROOT / "Sources", ROOT / "Apps" / "iOS" / "Views", ROOT / "Apps" / "iOS" / "Platform"]
# The iOS library brings no language files, and its own messages are for developers.
UNTRANSLATED = ROOT / "Sources" / "1-Public" / "CollettaKit"
LANGUAGES = ROOT / "Sources" / "2-Base" / "Languages" / "Assets"

# The code just before a literal that makes it a Message. Earlier literals appear in it as "".
MARKER = re.compile(
    r"""(?: \b(?:t|Message|refusal)\(
          | \bProblem\(\s*[.\w]+,
          | \.invalid\((?:[^(),]|\([^()]*\))+,
          | :\s*Message\s*[={]
        )\s*\Z""",
    re.VERBOSE,
)
# The code just before a command's summary, whose first sentence the audit log shows.
SUMMARY_MARKER = re.compile(r'\bRoute\(\s*\.(?:post|put|delete),\s*"",\s*\.\w+,\s*\Z')
# The code just before the label of a line that is signed.
LABEL_MARKER = re.compile(r"\bFact\(\s*Message\(\s*\Z")
MARKER_REACH = 200
CODE_TOKEN = re.compile(r'//[^\n]*|/\*|(?P<hashes>#*)(?P<quotes>"""|")|[()]')
COMMENT_TOKEN = re.compile(r"/\*|\*/")
ESCAPES = {"0": "\0", "t": "\t", "n": "\n", "r": "\r", '"': '"', "'": "'", "\\": "\\"}
PLACEHOLDER = re.compile(r"\{\d+\}")
# Stands for a backslash that joins two lines, until their indentation is gone.
LINE_JOIN = "\ue000"


@dataclass(frozen=True)
class Literal:
    template: str
    line: int
    is_message: bool
    is_label: bool = False


class Scanner:
    """Finds a Swift file's string literals, also those inside another one's interpolation."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.position = 0
        self.literals: list[Literal] = []
        self.read_code(in_interpolation=False)

    def advance(self, pattern: re.Pattern[str]) -> re.Match[str]:
        match = pattern.search(self.source, self.position)
        if match is None:
            raise ValueError("a comment or string is never closed")
        self.position = match.end()
        return match

    def read_code(self, *, in_interpolation: bool) -> None:
        code = ""
        depth = 0
        while token := CODE_TOKEN.search(self.source, self.position):
            code = (code + self.source[self.position : token.start()])[-MARKER_REACH:]
            self.position = token.end()
            if token["quotes"]:
                line = self.source.count("\n", 0, token.start()) + 1
                template = self.read_string(token["hashes"], token["quotes"])
                if SUMMARY_MARKER.search(code):
                    self.literals.append(Literal(template.partition(".")[0], line, is_message=True))
                else:
                    is_label = LABEL_MARKER.search(code) is not None
                    self.literals.append(Literal(template, line, MARKER.search(code) is not None, is_label))
                code += '""'
            elif token[0] == "/*":
                self.skip_comment()
            elif token[0] in "()":
                depth += 1 if token[0] == "(" else -1
                if in_interpolation and depth < 0:
                    return
                code += token[0]

    def skip_comment(self) -> None:
        while self.advance(COMMENT_TOKEN)[0] == "/*":
            self.skip_comment()

    def read_string(self, hashes: str, quotes: str) -> str:
        pattern = re.compile(rf"{quotes}{hashes}|\\{hashes}(?:u\{{(?P<scalar>\w+)\}}|(?P<escape>.))", re.DOTALL)
        text = ""
        values = 0
        while True:
            start = self.position
            token = self.advance(pattern)
            text += self.source[start : token.start()]
            if token["scalar"]:
                text += chr(int(token["scalar"], 16))
            elif token["escape"] == "(":
                self.read_code(in_interpolation=True)
                values += 1
                text += f"{{{values}}}"
            elif token["escape"]:
                text += ESCAPES.get(token["escape"], LINE_JOIN + "\n")
            else:
                return text if quotes == '"' else unindented(text)


def unindented(text: str) -> str:
    _, *lines, indentation = text.split("\n")
    return "\n".join(line.removeprefix(indentation) for line in lines).replace(LINE_JOIN + "\n", "")


def messages() -> list[Literal]:
    found: list[Literal] = []
    for path in (path for folder in SOURCES for path in folder.rglob("*.swift") if UNTRANSLATED not in path.parents):
        try:
            literals = Scanner(path.read_text(encoding="utf-8")).literals
        except ValueError as error:
            sys.exit(f"{path}: {error}")
        found += [literal for literal in literals if literal.is_message]
    return found


def faults(key: str, text: str, plural_forms: int) -> Iterator[str]:
    if not text.strip():
        yield "is empty"
        return
    offered, used = set(PLACEHOLDER.findall(key)), set(PLACEHOLDER.findall(text))
    for placeholder in sorted(used - offered):
        yield f"has {placeholder}, which the key lacks"
    for placeholder in sorted(offered - used):
        yield f"drops {placeholder}"
    forms = text.split("|")
    expected = plural_forms if "|" in key else 1
    if len(forms) != expected:
        yield f"has {len(forms)} plural forms, not {expected}"
    elif not all(forms):
        yield "has an empty plural form"


def label_faults(labels: set[str], texts: dict[str, str]) -> Iterator[str]:
    """A signer tells lines apart by their labels, and a line is cut at its first colon."""
    keys_by_text: dict[str, str] = {}
    for key in sorted(labels & texts.keys()):
        if ":" in texts[key]:
            yield f"{quoted(key)} has a colon"
        if (other := keys_by_text.setdefault(texts[key], key)) != key:
            yield f"{quoted(key)} reads like {quoted(other)}"


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def prune(path: Path, keys: set[str]) -> None:
    """Rewrite the texts, which come last in the file, and leave the rest as it was laid out."""
    source = path.read_text(encoding="utf-8")
    language = json.loads(source)
    if list(language)[-1] != "texts":
        sys.exit(f'{path}: "texts" must come last')
    kept = {key: text for key, text in language["texts"].items() if key in keys}
    texts = json.dumps(kept, ensure_ascii=False, indent=2, sort_keys=True)
    texts = texts.replace("\n", "\n  ").replace("\u00a0", "\\u00a0")
    head, _, _ = source.partition('"texts"')
    path.write_text(f'{head}"texts": {texts}\n}}\n', encoding="utf-8")


def check(path: Path, keys: set[str], labels: set[str]) -> bool:
    language = json.loads(path.read_text(encoding="utf-8"))
    texts: dict[str, str] = language["texts"]
    plural_forms = len(language["plurals"])
    findings = {
        "missing texts": [f'{quoted(key)}: "",' for key in sorted(keys - texts.keys())],
        "unused texts, which --prune removes": [quoted(key) for key in sorted(texts.keys() - keys)],
        "faulty translations": [
            f"{quoted(key)} {fault}"
            for key in sorted(keys & texts.keys())
            for fault in faults(key, texts[key], plural_forms)
        ],
        "faulty labels of signed lines": list(label_faults(labels, texts)),
    }
    for heading, lines in findings.items():
        if lines:
            print(f"{path.relative_to(ROOT)}: {heading}:", *lines, sep="\n    ")
    return not any(findings.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--prune", action="store_true", help="first remove unused texts and sort the rest")
    arguments = parser.parse_args()
    found = messages()
    keys = {literal.template for literal in found}
    labels = {literal.template for literal in found if literal.is_label}
    paths = sorted(path for path in LANGUAGES.glob("*.json") if path.name != "en.json")
    if arguments.prune:
        for path in paths:
            prune(path, keys)
    results = [check(path, keys, labels) for path in paths]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
