"""What the manual tells an operator to set up at Stripe. The tests run with that and no more."""

import re

from support.binary import REPOSITORY

MANUAL = (REPOSITORY / "docs/stripe.md").read_text()


def _table_under(heading: str) -> list[list[str]]:
    table = re.search(r"(?m)(?:^\|.*\n)+", MANUAL.partition(f"\n### {heading}\n")[2])[0]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]


EVENTS = {name for _, names in _table_under("The webhook") for name in re.findall(r"`(.+?)`", names)}

# `Read` or `Write`, by the Dashboard's name for what it is about.
PERMISSIONS = {
    name: level
    for _, *cells in _table_under("A restricted key")
    for level, names in zip(["Write", "Read"], cells, strict=True)
    for name in names.split(", ")
    if name
}
