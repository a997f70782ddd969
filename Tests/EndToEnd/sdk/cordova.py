"""The Cordova plugin in Chromium, with the modules that `plugin.xml` lists for one platform and nothing else."""

import json
import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from xml.etree import ElementTree

from playwright.sync_api import Page

from sdk.bridges import Bridge
from sdk.javascript import Caller
from support.binary import REPOSITORY

PLUGIN = REPOSITORY / "sdk/cordova"
MANIFEST = ElementTree.parse(PLUGIN / "plugin.xml").getroot()
LOGIN_ARGUMENTS = {
    "registerUser": ["user", "maskedPhone"],
    "activateUser": ["user", "email", "otp", "pin", "pinAgain"],
    "login": ["user", "pin"],
    "loginFingerprint": ["user", "token"],
    "changePwd": ["pin", "newPIN", "pinAgain"],
}


def assembled(folder: Path) -> Path:
    """Fills the folder as npm does for `cordova plugin add`."""
    shutil.copytree(PLUGIN, folder, ignore=shutil.ignore_patterns("lib", ".*"), dirs_exist_ok=True)
    subprocess.run(["node", PLUGIN / "assemble.js", folder], check=True)
    return folder


def listed(tag: str, platform: str) -> list[ElementTree.Element]:
    return MANIFEST.findall(f"{{*}}{tag}") + MANIFEST.findall(f"{{*}}platform[@name='{platform}']//{{*}}{tag}")


def script_of(plugin: Path, platform: str) -> str:
    """Cordova wraps each `js-module`, builds it on first use, and assigns it to its targets."""
    definitions, assignments = [], []
    for module in listed("js-module", platform):
        name = f"{MANIFEST.get('id')}.{module.get('name')}"
        source = (plugin / module.get("src")).read_text()
        definitions.append(f'cordova.define("{name}", function (require, exports, module) {{\n{source}}});')
        assignments += [f'cordova.clobber("{each.get("target")}", "{name}");' for each in module.findall("{*}clobbers")]
    return "\n".join([Path(__file__).with_suffix(".js").read_text(), *definitions, *assignments])


@contextmanager
def serving(plugin: Path, platform: str, bridge: Bridge | None = None) -> Iterator[str]:
    """Gives the origin of an app. Its `cordova/exec` reaches the bridge, for each feature that `plugin.xml` names."""
    script = script_of(plugin, platform)
    classes = {each.get("name"): each[0].get("value").split(".")[-1] for each in listed("feature", platform)}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path == "/plugin.js":
                self.answer("text/javascript", script)
            else:
                self.answer("text/html", '<!doctype html><script src="/plugin.js"></script>')

        def do_POST(self) -> None:
            service, action, arguments = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            try:
                reply = bridge.exec(classes[service], action, arguments)
            except (KeyError, OSError) as error:
                reply = ["error", repr(error)]
            self.answer("application/json", json.dumps(reply))

        def answer(self, kind: str, text: str) -> None:
            # The page may have stopped waiting.
            with suppress(ConnectionError):
                self.send_response_only(200)
                self.send_header("Content-Type", f"{kind}; charset=utf-8")
                self.end_headers()
                self.wfile.write(text.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://localhost:{site.server_port}"
        finally:
            site.shutdown()


class InPlugin(Caller):
    def __init__(self, page: Page, address: str):
        self.page, self._address = page, address

    def reinstalled(self) -> Self:
        self.page.goto(self._address)
        self.page.evaluate(
            """() => new Promise((resolve) => {
                localStorage.clear();
                indexedDB.deleteDatabase("colletta").onsuccess = () => resolve();
            })"""
        )
        return self

    def output_of(self, method: str, *args) -> Any:
        """The method is named as an app names it, such as `LoginService.logout`."""
        outcome = self._invoke(method, list(args))
        assert "error" not in outcome, outcome
        return outcome["output"]

    def error_of(self, method: str, *args) -> dict:
        outcome = self._invoke(method, list(args))
        assert "error" in outcome, outcome
        return outcome["error"]

    def _configure(self, settings: dict) -> None:
        self.page.reload()
        self.page.evaluate("(settings) => CollettaPlugin.configure(settings)", settings)

    def _run(self, service: str, op: str, args: list) -> dict:
        if service == "login" and op in LOGIN_ARGUMENTS:
            args = [args[0].get(name) for name in LOGIN_ARGUMENTS[op]]
        name = service or "login"
        return self._invoke(f"{name[0].upper()}{name[1:]}Service.{op}", args)

    def _invoke(self, method: str, args: list) -> dict:
        return self.page.evaluate(
            f"""(args) => new Promise((resolve) => {method}(
                (output) => resolve({{ output }}),
                (error) => resolve({{ error: {{ ...error, message: error.message, cause: null }} }}),
                args))""",
            args,
        )
