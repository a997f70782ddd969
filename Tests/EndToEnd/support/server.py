"""A `colletta serve` process on loopback."""

import json
import re
import ssl
import subprocess
import threading
from functools import cached_property
from pathlib import Path
from typing import Self

import httpx

from support.binary import BINARY, colletta, environment_with
from support.client import IBAN, Client, details_of, money, token_in
from support.data import Data
from support.templates import migrated
from support.waiting import PATIENCE_SECONDS, wait_for


class Server:
    """Keeps its output in `folder`, and its data too unless given some.

    As a context manager it starts, and is killed at the end.
    """

    def __init__(
        self,
        folder: Path,
        *options: str,
        sandbox: bool = True,
        database: str = "sqlite",
        data: Data | None = None,
        environment: dict[str, str] | None = None,
    ):
        self.data = data or _data_in(folder / "data", database)
        self.options = [*options, *(["--sandbox"] if sandbox else [])]
        self.environment = environment
        self.is_sandbox = sandbox
        self.port = 0
        self._clients: dict[int, httpx.Client] = {}
        self._output, self._log = folder / "output.txt", folder / "log.jsonl"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_) -> None:
        self.kill()
        for client in self._clients.values():
            client.close()
        # pytest shows this beside a failure.
        print(self.log_text)

    def start(self) -> None:
        """Each start takes a new port. Clients follow it."""
        with self._output.open("w") as output, self._log.open("a") as log:
            # A kill can cut the last line short.
            log.truncate(self._log.read_bytes().rfind(b"\n") + 1)
            self.process = subprocess.Popen(
                [BINARY, "serve", "--port", "0", *self.data.options, *self.options],
                env=environment_with(self.environment),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=log,
            )
        try:
            self._printed(r"running at (\S+)")
            self.port = int([record for record in self.log if record["event"] == "serving"][-1]["port"])
        except BaseException:
            self.kill()
            raise

    def stop(self) -> int:
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        self.stop()
        self.start()

    def run(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        """Runs another command on this server's data."""
        return colletta(*words, *self.data.options)

    def verify_books(self) -> None:
        result = colletta("ledger", "verify", *self.data.database_options)
        assert result.returncode == 0, result.stderr

    @property
    def url(self) -> str:
        """As in the links that the server prints and mails."""
        return f"http://localhost:{self.port}"

    @property
    def link(self) -> str:
        """The printed set-up link, or a sandbox's invitation for its first operator."""
        return self._printed(r"(?m)^\s+(http\S+[?](?:token|invitation)=\S+)$")

    @property
    def output(self) -> str:
        return self._output.read_text()

    @property
    def log_text(self) -> str:
        return self._log.read_text(errors="replace")

    @property
    def log(self) -> list[dict[str, str]]:
        return [json.loads(line) for line in self.log_text.splitlines(keepends=True) if line.endswith("\n")]

    @property
    def http(self) -> httpx.Client:
        """One for each thread, since a shared pool can close a connection that another thread has just taken."""
        thread = threading.get_ident()
        if thread not in self._clients:
            # There is no TLS here, and an empty context saves loading the system's certificates each time.
            no_authorities = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            self._clients[thread] = httpx.Client(timeout=PATIENCE_SECONDS, trust_env=False, verify=no_authorities)
        return self._clients[thread]

    @property
    def guest(self) -> Client:
        return Client(self)

    @cached_property
    def operator(self) -> Client:
        """The first operator, made on first use from the printed link."""
        return self.sign_up("operator", invitation=token_in(self.link)) if self.is_sandbox else self.set_up()

    @cached_property
    def second_operator(self) -> Client:
        invitation = self.operator.post("/v1/office/invitations", role="operator")
        return self.sign_up(invitation=token_in(invitation["link"]))

    def release(self, payout: dict) -> dict:
        """Ends the wait of a payout to a new account, if it has one, so that a batch can take it."""
        if not payout.get("waitsUntil"):
            return payout
        return self.second_operator.post(f"/v1/office/payouts/{payout['id']}/release")

    def release_payouts(self) -> None:
        for payout in self.operator.items("/v1/office/payouts"):
            self.release(payout)

    def set_up(self, currency: str = "EUR", *, asks_everyone: bool = False, **bank_account) -> Client:
        """Sets up a live installation, and returns its operator.

        Only members with a second factor are asked for approval, unless `asks_everyone` keeps the live default.
        """
        account = {"iban": IBAN, "holder": "Example Fund", "startDate": "2020-01-01"}
        reply = self.guest.post(
            "/v1/installation",
            token=token_in(self.link),
            installationName="Example Fund",
            currency=currency,
            timeZone="Europe/Berlin",
            bankAccount=account | {"openingBalance": money(0, currency)} | bank_account,
            **details_of("operator"),
        )
        self.operator = Client(self, reply)
        if not asks_everyone:
            self.operator.put("/v1/office/approval-policy", asksEveryone=False)
        return self.operator

    def sign_up(self, username: str | None = None, **fields) -> Client:
        """Makes a member. On a live server the operator invites them first."""
        if not self.is_sandbox and "invitation" not in fields:
            fields["invitation"] = token_in(self.operator.post("/v1/office/invitations")["link"])
        return Client(self, self.guest.post("/v1/users", **details_of(username) | fields))

    def _printed(self, pattern: str) -> str:
        def look():
            assert self.process.poll() is None, f"The server ended with {self.process.returncode}:\n{self.log_text}"
            return re.search(pattern, self.output)

        return wait_for(f"the server to print {pattern}", look)[1]


def _data_in(folder: Path, database: str) -> Data:
    """The migrations take longer than most tests, so new data begins as a copy with the tables made."""
    return Data(folder, database) if folder.exists() else migrated(database).copy(folder)
