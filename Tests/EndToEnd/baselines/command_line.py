"""The commands and their flags, which operators' scripts and settings depend on."""

import re

from baselines.contract import Contract
from support.binary import colletta


def describe() -> str:
    lines = []
    for name, operand in re.findall(r"(?m)^  colletta ([a-z-]+(?: [a-z-]+)?)( [A-Z|]+)?  ", colletta("--help").stdout):
        lines.append(name + operand)
        for flag, value in re.findall(r"(?m)^  (--\S+)( \S+)?  ", colletta(*name.split(), "--help").stdout):
            lines.append(f"{name} {flag}{' VALUE' if value else ''}")
    return "".join(f"{line}\n" for line in lines)


def contract(text: str) -> Contract:
    """A script relies on a command taking an operand, and not on what the help calls it."""
    return Contract(promises={re.sub(r" [A-Z|]+$", " VALUE", line) for line in text.splitlines()})
