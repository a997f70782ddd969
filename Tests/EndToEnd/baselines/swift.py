"""The public declarations of the Swift SDK and the iOS library, read from the modules that `make debug` has built."""

import json
import re
import subprocess
import tempfile

from baselines.contract import Contract, Parameter
from baselines.syntax import signature, split
from support.binary import REPOSITORY

MODULES = ["CollettaAPI", "CollettaClient", "CollettaKit"]
TYPE = re.compile(r"(struct|enum|class|actor|protocol|extension) ([\w.]+)(<.*?>)?(?: : (.+?))?( where .+)? \{")


def describe() -> str:
    target = json.loads(subprocess.check_output(["swift", "-print-target-info"]))["target"]["triple"]
    with tempfile.TemporaryDirectory() as cache:
        options = ["-target", target, "-I", REPOSITORY / ".build/debug/Modules", "-module-cache-path", cache]
        text = "".join(
            subprocess.check_output(["swift-synthesize-interface", "-module-name", name, *options], text=True)
            for name in MODULES
        )
    text = re.sub(rf"\b({'|'.join(MODULES)})\.", "", text)
    return "".join(line for line in text.splitlines(keepends=True) if not re.match(r"\s*(///|import |$)", line))


def contract(text: str) -> Contract:
    found, scopes = Contract(), []
    for line in text.splitlines():
        line = re.sub(r"^(final (?=public )|public |@discardableResult ?|@inlinable )+", "", line.strip())
        owner = ".".join(name for _, name in scopes)
        if declared := TYPE.fullmatch(line.removeprefix("final ").removeprefix("indirect ")):
            kind, name, generics, conformances, condition = declared.groups("")
            scopes.append((kind, name))
            name = f"{owner}.{name}".lstrip(".")
            if kind != "extension":
                found.promises |= {name, f"{name} is a {kind}{generics}{condition}"}
            found.promises |= {f"{name} conforms to {each}" for each in split(conformances, ",")}
        elif line == "}":
            scopes.pop()
        elif line.startswith("init(from decoder:"):
            # It is printed only where it is written out, and the conformance already promises it.
            continue
        elif line:
            _add_member(found, owner, line)
            if scopes and scopes[-1][0] == "protocol":
                found.demands.add((owner, line))
    assert not scopes
    return found


def _add_member(found: Contract, owner: str, line: str) -> None:
    if re.match(r"(\w+ )*(func |init\b|subscript\b)", line):
        name, parameters, result = signature(line)
        found.functions[f"{owner}: {name}(…){result}"].append(list(map(_parameter, parameters)))
    elif variable := re.fullmatch(r"(static )?(let|var) (.+?)( \{ get( set)? \})?", line):
        static, keyword, name_and_type, accessors, setter = variable.groups("")
        found.promises.add(f"{owner}: {static}{name_and_type}")
        if keyword == "var" and (setter or not accessors):
            found.promises.add(f"{owner}: {static}{name_and_type} can be set")
    else:
        found.promises.add(f"{owner}: {line}")


def _parameter(text: str) -> Parameter:
    declaration, _, default = text.partition(" = ")
    # A caller never writes the inner name.
    return Parameter(re.sub(r"^(\S+) \w+:", r"\1:", declaration), is_optional=bool(default))
