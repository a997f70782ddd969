"""The JavaScript SDK in Node, behind a way to call it that the Cordova plugin shares."""

import json
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from support.binary import REPOSITORY

SDK = REPOSITORY / "sdk/javascript"


def example_in(readme: Path, url: str, user: str) -> str:
    [example] = re.findall(r"```js\n(.*?)```", readme.read_text(), re.DOTALL)
    assert len(example.splitlines()) <= 10
    return example.replace("https://fund.example.org", url).replace("a@example.org", user)


class Caller:
    """A call is named as `login.logout`, or as `waitForApproval` if it is in no service."""

    def configure(self, url: str, **settings) -> None:
        """Starts the app anew, with what it has stored."""
        self._configure({"url": url, "retryDelaySeconds": 0.001} | settings)

    def call(self, name: str, /, *args, **fields) -> Any:
        outcome = self._run(*name.rpartition(".")[::2], list(args) or [fields])
        assert "error" not in outcome, outcome
        return outcome["output"]

    def failure(self, name: str, /, *args, **fields) -> dict:
        outcome = self._run(*name.rpartition(".")[::2], list(args) or [fields])
        assert "error" in outcome, outcome
        return {key: value for key, value in outcome["error"].items() if value is not None}

    def _configure(self, settings: dict) -> None:
        raise NotImplementedError

    def _run(self, service: str, op: str, args: list) -> dict:
        raise NotImplementedError


class InNode(Caller):
    def __init__(self, process: subprocess.Popen):
        self._process = process

    def _configure(self, settings: dict) -> None:
        self._send(settings=settings)

    def _run(self, service: str, op: str, args: list) -> dict:
        return self._send(service=service, op=op, args=args)

    def _send(self, **command) -> dict:
        print(json.dumps(command), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


@contextmanager
def in_node() -> Iterator[InNode]:
    command = ["node", Path(__file__).with_name("remote.js")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield InNode(process)
        finally:
            process.kill()
