"""`colletta statement preview`, run on content that a test has just written."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from support.binary import colletta


@dataclass(frozen=True)
class Preview:
    format: str
    currency: str | None
    movements: list[dict]
    warnings: list[str]

    @property
    def amounts(self) -> list[int]:
        return [movement["amount"]["minor"] for movement in self.movements]

    def each(self, field: str) -> list:
        return [movement.get(field) for movement in self.movements]


@dataclass(frozen=True)
class Previewer:
    file: Path

    def run(self, content: str | bytes, *options: str) -> subprocess.CompletedProcess[str]:
        self.file.write_bytes(content.encode() if isinstance(content, str) else content)
        return colletta("statement", "preview", self.file, "--json", *options)

    def read(self, content: str | bytes, *options: str) -> Preview:
        return preview_in(self.run(content, *options))

    def refusal(self, content: str | bytes, *options: str) -> str:
        """Checks that the file is refused, and returns the reason."""
        result = self.run(content, *options)
        assert (result.returncode, result.stdout) == (1, ""), result.stderr
        return result.stderr


def preview_in(result: subprocess.CompletedProcess[str]) -> Preview:
    assert result.returncode == 0, result.stderr
    printed = json.loads(result.stdout)
    return Preview(printed["format"], printed["currency"], printed["movements"], printed["warnings"])


def lines(*rows: str) -> str:
    return "".join(f"{row}\r\n" for row in rows)
