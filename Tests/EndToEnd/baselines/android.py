"""The public classes of the Android library, as javap prints them."""

import re
import subprocess
import tempfile
from pathlib import Path

from baselines.contract import Contract
from baselines.syntax import split
from support.binary import REPOSITORY

QUICK_START = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"]
CLASS = re.compile(r"(?ms)^public ([^\n]+) \{\n(.*?)^\}\n")


def describe() -> str:
    """Compiles them apart, since another test may be building in their folder."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([REPOSITORY / "scripts/compile-android", folder], check=True)
        classes = sorted(Path(folder).rglob("*.class"))
        text = subprocess.check_output(["javap", *QUICK_START, "-protected", *classes], text=True)
    return "".join(each[0] for each in CLASS.finditer(text))


def contract(text: str) -> Contract:
    found = Contract()
    for heading, body in CLASS.findall(text):
        modifiers, name, *parents = re.fullmatch(
            r"(.*?(?:class|interface)) (\S+)(?: extends (.+?))?(?: implements (.+))?", heading
        ).groups("")
        found.promises |= {name, f"{name} is a {modifiers}"}
        found.promises |= {f"{name} inherits {parent}" for each in parents for parent in split(each, ",")}
        for member in split(body, ";"):
            found.promises.add(f"{name}: {member}")
            if " abstract " in member:
                found.demands.add((name, member))
    return found
