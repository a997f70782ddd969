"""The JavaScript SDK in Node and the Cordova plugin in Chromium, behind one way to call them."""

import json
import re
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from xml.etree import ElementTree

from playwright.sync_api import Page

from support.binary import REPOSITORY
from support.chromium import launched_chromium

SDK, PLUGIN = REPOSITORY / "sdk/javascript", REPOSITORY / "sdk/cordova"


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


LOGIN_ARGUMENTS = {
    "registerUser": ["user", "maskedPhone"],
    "activateUser": ["user", "email", "otp", "pin", "pinAgain"],
    "login": ["user", "pin"],
    "loginFingerprint": ["user", "token"],
    "changePwd": ["pin", "newPIN", "pinAgain"],
}


class InPlugin(Caller):
    def __init__(self, page: Page, origin: str):
        self.page, self._origin = page, origin

    def reinstalled(self) -> Self:
        self.page.goto(self._origin)
        self.page.evaluate("localStorage.clear()")
        return self

    def _configure(self, settings: dict) -> None:
        self.page.reload()
        self.page.evaluate("(settings) => CollettaPlugin.configure(settings)", settings)

    def _run(self, service: str, op: str, args: list) -> dict:
        if service == "login":
            args = [args[0].get(name) for name in LOGIN_ARGUMENTS.get(op, [])]
        name = service or "login"
        return self.page.evaluate(
            """([service, op, args]) => new Promise((resolve) => window[service][op](
                (output) => resolve({ output }),
                (error) => resolve({ error: { ...error, message: error.message, cause: null } }),
                args))""",
            [f"{name[0].upper()}{name[1:]}Service", op, args],
        )


@contextmanager
def in_plugin(origin: str) -> Iterator[InPlugin]:
    with launched_chromium() as chromium:
        yield InPlugin(chromium.new_page(), origin)


# What Cordova does with a `js-module`: it wraps the file, builds it on first use, and assigns it to its targets.
LOADER = """
const factories = {}, modules = {};
function load(id) {
  if (!modules[id]) factories[id](load, (modules[id] = { exports: {} }).exports, modules[id]);
  return modules[id].exports;
}
"""


@contextmanager
def plugin_origin(folder: Path) -> Iterator[str]:
    """Serves a page that holds the modules which `plugin.xml` lists, and nothing else."""
    manifest = ElementTree.parse(PLUGIN / "plugin.xml").getroot()
    definitions, assignments = [], []
    for module in manifest.findall("{http://apache.org/cordova/ns/plugins/1.0}js-module"):
        name, source = f"{manifest.get('id')}.{module.get('name')}", (PLUGIN / module.get("src")).read_text()
        definitions.append(f'factories["{name}"] = function (require, exports, module) {{\n{source}}};')
        assignments += [f'window.{each.get("target")} = load("{name}");' for each in module.findall("{*}clobbers")]
    (folder / "plugin.js").write_text("\n".join(["(() => {", LOADER, *definitions, *assignments, "})();"]))
    (folder / "index.html").write_text('<!doctype html><meta charset="utf-8"><script src="plugin.js"></script>')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as site:
        threading.Thread(target=site.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://localhost:{site.server_port}"
        finally:
            site.shutdown()
