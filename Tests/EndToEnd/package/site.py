"""The package on a machine, as its administrator and its visitors reach it."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from browser.visitor import PATIENCE_MILLISECONDS, Visitor, visitors
from package.machine import Machine
from package.pebble import AUTHORITY, start_authorities
from support.mail import MailServer

NAME, OTHER_NAME = "give.example.org", "gifts.example.org"
SETTINGS = "/etc/colletta/colletta.env"


class Site:
    """The package is installed under the running systemd. Caddy and nginx are only downloaded."""

    url = f"https://{NAME}"

    def __init__(self, machine: Machine, package: Path):
        self.machine, self.package = machine, machine.receive(package)
        machine.install("pebble")
        machine.install("--download-only", self.package, "caddy", "nginx")
        machine.boot(NAME, OTHER_NAME)
        machine.install(self.package)
        self._root_certificate = start_authorities(machine)
        self.use_authority(AUTHORITY)
        with machine.network():
            self.mail_server = MailServer(machine.folder.parent)
            self.mail_server.start()
        machine.trust(self.mail_server.certificate.read_text(), "mail")

    def close(self) -> None:
        self.mail_server.close()

    def reboot(self) -> None:
        """The authorities and the mail server are out of reach afterwards."""
        self.machine.shut_down()
        self.machine.boot(NAME, OTHER_NAME)

    def use_authority(self, directory: str) -> None:
        with self.machine.path(SETTINGS).open("a") as settings:
            settings.write(f"COLLETTA_ACME_DIRECTORY='{directory}'\n")

    def setup(self, *words: str) -> subprocess.CompletedProcess[str]:
        result = self.machine.attempt("colletta-admin", "setup", *words)
        # pytest shows this beside a failure.
        print(result.stdout, result.stderr)
        return result

    def configuration(self) -> dict[Path, bytes]:
        files = [*self.machine.path("/etc/colletta").rglob("*"), *self.machine.path("/etc/caddy").rglob("*")]
        return {file: file.read_bytes() for file in files if file.is_file()}

    def fetch(self, address: str, *options: str) -> str:
        return self.machine.run("curl", "--silent", "--show-error", "--fail", *options, address)

    def status(self, address: str) -> int:
        """0 if nothing answers with a valid certificate."""
        return int(self.machine.attempt("curl", "--output", "/dev/null", "--write-out", "%{http_code}", address).stdout)

    def call(self, path: str, *, token: str = "", **fields) -> dict:
        options = ["--header", f"Authorization: Bearer {token}"] if token else []
        options += ["--json", json.dumps(fields)] if fields else []
        return json.loads(self.fetch(self.url + path, *options))

    @contextmanager
    def browsers(self, home: Path) -> Iterator[Callable[[], Visitor]]:
        """Chromium in the machine's network. It checks certificates as ever, and trusts the authority's root."""
        store = home / ".pki/nssdb"
        store.mkdir(parents=True)
        trust = ["certutil", "-d", f"sql:{store}", "-A", "-a", "-n", "Pebble", "-t", "C,,"]
        subprocess.run(trust, input=self._root_certificate, text=True, check=True)
        expect.set_options(timeout=PATIENCE_MILLISECONDS)
        with self.machine.network(), sync_playwright() as playwright:
            chromium = playwright.chromium.launch(
                executable_path="/usr/bin/chromium-headless-shell",
                args=[f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND"],
                env={"HOME": str(home)},
            )
            with visitors(chromium) as arrive:
                yield lambda: arrive(self)
