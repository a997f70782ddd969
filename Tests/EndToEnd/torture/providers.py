"""The stand-ins for Stripe, Fio, mail, SMS and push, made unreliable."""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, closing
from email.message import Message
from functools import partial
from pathlib import Path
from random import Random
from typing import Self

from api.stand_in import Reply, Request, StandIn
from support.fio import HANG_UP, Answer
from support.mail import MailServer
from support.stripe_stand_in import OUTAGE, StripeStandIn, options_for
from torture.bank import Bank

SMS_PATH = "/2010-04-01/Accounts/ACtest/Messages.json"


class Trouble:
    """Decides what becomes of each call to a provider.

    One that `fails` is refused. One that `hangs` is carried out, and then gets no answer or a broken one.
    """

    def __init__(self, seed: int):
        self.counts: Counter[str] = Counter()
        self.shares = {"fails": 0.0, "hangs": 0.0}
        self.hang_seconds = 0.0
        self._random = Random(seed)

    def calm(self) -> None:
        self.shares, self.hang_seconds = {"fails": 0, "hangs": 0}, 0

    def now_and_then(self) -> None:
        self.shares, self.hang_seconds = {"fails": 0.07, "hangs": 0.07}, 0.3

    def silence(self, seconds: float) -> None:
        self.shares, self.hang_seconds = {"fails": 0, "hangs": 1}, seconds

    def draw(self, provider: str) -> str:
        shares = self.shares
        [fate] = self._random.choices([*shares, "answers"], [*shares.values(), 1 - sum(shares.values())])
        self.counts[f"{provider} {fate}"] += 1
        return fate

    def hang(self) -> None:
        time.sleep(self.hang_seconds)


class UnreliableStripe(StripeStandIn):
    def __init__(self, trouble: Trouble):
        super().__init__()
        self.trouble = trouble

    @property
    def lock(self) -> threading.Lock:
        """To be held by whoever changes the account while the server may be reading it."""
        return self._lock

    def expanded(self, subject: dict, paths: list[str]) -> dict:
        """Events never change, and copying all of them for each poll would take most of the test's time."""
        return subject if subject.get("url") == "/v1/events" else super().expanded(subject, paths)

    def answer(self, call: str, encoded: str, headers: Message) -> tuple[int, dict]:
        fate = self.trouble.draw("Stripe")
        if fate == "fails":
            return OUTAGE.status, OUTAGE.body
        reply = super().answer(call, encoded, headers)
        if fate == "hangs":
            self.interruptions[call] = self.trouble.hang
        return reply


class UnreliableBank(Bank):
    def __init__(self, trouble: Trouble):
        super().__init__()
        self.trouble = trouble

    def read(self, path: str) -> Answer:
        return self._spoiled(partial(super().read, path))

    def take_orders(self, path: str, content_type: str, body: bytes) -> Answer:
        return self._spoiled(partial(super().take_orders, path, content_type, body))

    def _spoiled(self, carry_out: Callable[[], Answer]) -> Answer:
        fate = self.trouble.draw("Fio")
        answer = Answer(status=500) if fate == "fails" else carry_out()
        if fate == "hangs":
            self.trouble.hang()
            return HANG_UP
        return answer


class UnreliableMail(MailServer):
    def __init__(self, folder: Path, trouble: Trouble):
        super().__init__(folder)
        self.trouble = trouble

    async def handle_DATA(self, server, session, envelope) -> str:
        fate = self.trouble.draw("mail")
        reply = "" if fate == "fails" else await super().handle_DATA(server, session, envelope)
        if fate == "hangs":
            await asyncio.sleep(self.trouble.hang_seconds)
        return reply if fate == "answers" else "451 Try again later"


class Providers(ExitStack):
    def __init__(self, folder: Path, seed: int):
        super().__init__()
        self.folder, self.trouble = folder, Trouble(seed)

    def __enter__(self) -> Self:
        self.stripe = self.enter_context(UnreliableStripe(self.trouble))
        self.bank = self.enter_context(UnreliableBank(self.trouble))
        (self.folder / "mail").mkdir()
        self.mail = self.enter_context(closing(UnreliableMail(self.folder / "mail", self.trouble)))
        self.mail.start()
        self._web = self.enter_context(StandIn(self.folder))
        self._web.replies = {SMS_PATH: partial(self._reply, "SMS"), "/push": partial(self._reply, "push")}
        return self

    @property
    def options(self) -> list[str]:
        web = self._web
        return [
            *options_for(self.stripe.url),
            *self.bank.options,
            *("--push-contact", "mailto:office@example.org"),
            *("--twilio-account", "ACtest", "--twilio-token", "test-token", "--twilio-from", "+15005550006"),
            *("--twilio-url", web.url, "--authorities", web.certificate, "--fetch-exceptions", web.place),
        ]

    def push_endpoint(self, name: str) -> str:
        return f"{self._web.url}/push?device={name}"

    def _reply(self, provider: str, _: Request) -> Reply:
        async def nothing_for_a_while() -> AsyncIterator[bytes]:
            await asyncio.sleep(self.trouble.hang_seconds)
            yield b"{"

        replies = {"fails": Reply(status=503), "hangs": Reply(nothing_for_a_while, 201)}
        return replies.get(self.trouble.draw(provider), Reply({"sid": "SM1", "status": "queued"}, 201))
