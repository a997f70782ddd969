"""Fails if a relative link in a Markdown file leads to no file, or to no heading of it."""

import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

ROOT = Path(__file__).resolve().parent.parent
CODE_BLOCK = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
CODE_SPAN = re.compile(r"`[^`\n]*`")
HEADING = re.compile(r"^#+ (.+)$", re.MULTILINE)
LINK = re.compile(r"\]\(([^)\s]+)\)")


def pages() -> list[Path]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.md"]
    names = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    return [ROOT / name for name in names if (ROOT / name).is_file()]


def prose(page: Path) -> str:
    return CODE_BLOCK.sub("", page.read_text())


@cache
def anchors(page: Path) -> set[str]:
    """As GitHub makes them, which numbers a repeated heading."""
    found = set()
    seen: Counter[str] = Counter()
    for heading in HEADING.findall(prose(page)):
        anchor = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
        found.add(f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor)
        seen[anchor] += 1
    return found


def broken_links(page: Path) -> Iterator[str]:
    for link in LINK.findall(CODE_SPAN.sub("", prose(page))):
        address = urlsplit(link)
        if address.scheme:
            continue
        target = page.parent / unquote(address.path) if address.path else page
        if not target.exists():
            yield f"{link} leads to no file"
        elif address.fragment and target.suffix == ".md" and unquote(address.fragment) not in anchors(target):
            yield f"{link} leads to no heading"


def main() -> None:
    faults = [f"{page.relative_to(ROOT)}: {fault}" for page in pages() for fault in broken_links(page)]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
