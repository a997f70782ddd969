"""A card issuer that asks for payments through the signed webhook."""

import hmac
import json
import math
import random
import secrets
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from harness.colletta import Colletta, euros
from harness.load import Load, Round
from harness.process import require

WEBHOOK = "/v1/webhooks/issuer"
SECRET = secrets.token_hex()
PAYMENT_MINOR = 100
MERCHANT = {"name": "Ottermouth Grocers", "mcc": "5411", "country": "DE"}
# A rate that no run reaches, since running out of messages fails the run.
SIGNED_PER_SECOND = 20_000
PROBE_INTERVAL_SECONDS = 0.01
FUNDS_MINOR = 100_000_000


def card_token(number: int) -> str:
    return f"card-{number}"


@dataclass(frozen=True)
class Issuer:
    colletta: Colletta
    owners: dict[str, str]
    """The owner's bearer token, by organisation."""
    card_count: int

    def ask(self, load: Load) -> Round:
        """Runs one round of requests, and checks that each approved one is held."""
        self._fund()
        before_minor = self._held_minor()
        with tempfile.NamedTemporaryFile("w") as file:
            # Signed anew for each round, since a signature lasts five minutes.
            for _ in range(SIGNED_PER_SECOND * load.seconds):
                print(*self._signed_request(), sep="\t", file=file)
            file.flush()
            result = load.wrk_decisions(self.colletta.server, WEBHOOK, file.name)
            result = result.with_its_notifications(self.colletta.server, self.colletta.members[0])
        # Requests in flight when the round ends may be approved without being counted, so more can be held.
        held = (self._held_minor() - before_minor) // PAYMENT_MINOR
        require(held >= result.completed, f"{result.completed} payments were approved, but {held} are held")
        return result

    def decision_seconds_during(self, work: Callable[[], object]) -> list[float]:
        """Asks for one payment after another until the work is done."""
        self._fund()
        times: list[float] = []
        with ThreadPoolExecutor(1) as pool:
            working = pool.submit(work)
            while not (times and working.done()):
                signature, body = self._signed_request()
                start = time.monotonic()
                decision = self.colletta.server.deliver(WEBHOOK, body, {"Colletta-Signature": signature})
                times.append(time.monotonic() - start)
                require(decision["approved"], f"a payment was declined: {decision}")
                time.sleep(PROBE_INTERVAL_SECONDS)
            working.result()
        return times

    def _signed_request(self) -> tuple[str, str]:
        message = {
            "id": secrets.token_hex(16),
            "type": "request",
            "card": card_token(random.randrange(self.card_count)),
            "amount": euros(PAYMENT_MINOR),
            "channel": "inStore",
            "merchant": MERCHANT,
        }
        seconds, body = math.floor(time.time()), json.dumps(message)
        return f"t={seconds},v1={hmac.digest(SECRET.encode(), f'{seconds}.{body}'.encode(), 'sha256').hex()}", body

    def _fund(self) -> None:
        for organisation, owner in self.owners.items():
            top_up = {"organisation": organisation, "amount": euros(FUNDS_MINOR)}
            self.colletta.server.post("/v1/sandbox/top-ups", top_up, owner)

    def _held_minor(self) -> int:
        wallets = (
            self.colletta.server.get(f"/v1/me/wallet?organisation={organisation}", owner)
            for organisation, owner in self.owners.items()
        )
        return sum(wallet["held"]["minor"] for wallet in wallets if wallet.get("held"))
