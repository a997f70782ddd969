"""The people, the bank account and the clock that all steps share."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import count

import httpx

from api.approvals.payer import ACCOUNT, cells, confirm
from api.test_notification_delivery import subscription
from support.camt import Line, camt053
from support.cards import Club, username
from support.client import Client, money, success
from support.device import Device, asked
from support.fio import IBAN, Movement
from support.stripe_fund import Fund
from support.waiting import wait_for
from torture.providers import Providers
from torture.record import Listing, Record, wallet
from torture.retrying import RetriedServer, Unanswered

FUNDS = 10_000_000_000


class Clock:
    """Runs the sandbox's time fast, so that leases end, failed jobs come again and providers are polled."""

    TICK_SECONDS = 31

    def __init__(self, member: Client):
        self._member, self._ticks = member, 0
        self._limits: list[int] = []

    def tick(self) -> None:
        if all(self._ticks < limit for limit in self._limits.copy()):
            self._ticks += 1
            # The answer waits for every job that is due, so time slows down when the server falls behind.
            with suppress(Unanswered), self._member.server.without_retries():
                self._member.advance_clock(self.TICK_SECONDS)

    @contextmanager
    def before_expiry(self) -> Iterator[None]:
        """However slow the block is, it takes under three of the five minutes that an approval lasts."""
        self._limits.append(limit := self._ticks + 4)
        try:
            yield
        finally:
            self._limits.remove(limit)


class Member(Client):
    """Gives each approval that is asked for, so that the caller sees only the operation's own reply."""

    def __init__(self, signed_up: Client, clock: Clock):
        super().__init__(signed_up.server, {"token": signed_up.token, "user": signed_up.user})
        self.clock = clock
        self.device: Device | None = None
        self.grid_card: dict | None = None
        # The cells that are asked for change with each answer.
        self._answering = threading.Lock()

    def send(self, method: str, path: str, **options) -> httpx.Response:
        if method == "GET" or path.startswith("/v1/approvals/") or not (self.device or self.grid_card):
            return super().send(method, path, **options)
        with self._answering if self.grid_card else nullcontext(), self.clock.before_expiry():
            response = super().send(method, path, **options)
            if response.status_code != 202:
                return response
            approval = asked(response)
            if self.device:
                self.device.decide(approval)
            else:
                success(confirm(self, approval, "grid", cells(self.grid_card, approval)))
        outcome = outcome_of(self, approval)
        if outcome["state"] == "error":
            return httpx.Response(409, json={"code": outcome["errorCode"]} | outcome, request=response.request)
        return httpx.Response(200, json=outcome["result"], request=response.request)


def outcome_of(member: Client, approval: dict) -> dict:
    path = f"/v1/approvals/{approval['id']}"
    return wait_for("the approved step", lambda: (read := member.get(path))["state"] != "pending" and read)


class Community:
    def __init__(self, server: RetriedServer, providers: Providers):
        self.server, self.providers, self.record = server, providers, Record()
        self.fund = Fund(server, providers.stripe)
        self.operator, self.clock = server.operator, Clock(server.operator)
        self._numbers = count()
        self.card_refunds: list[int] = []
        self.paid_out_by_stripe: list[int] = []
        # Paths of the pictures and receipts that are in use.
        self.files: list[str] = []
        self.record.note(self.office("members", "username"), "operator")

        self.members = [self.join() for _ in range(4)]
        self.campaigns = [(member, self.start_pot(member, FUNDS)) for member in self.members[::2]]
        for member in self.members:
            member.top_up(FUNDS)
            self.record.move(FUNDS, None, wallet(member))
            member.put("/v1/me/bank-account", **ACCOUNT)
        for owner, campaign in self.campaigns:
            owner.give(campaign, FUNDS // 2, "wallet")
            self.record.move(FUNDS // 2, wallet(owner), self.account_of(campaign))
        self._found_a_club()
        self.operator.post(self.unmatched_line(FUNDS), destination={"kind": "ownMoney"})
        # These two need no approval. Of the others, one signs on a device and one reads a grid card.
        self.unprotected = self.members[:2]
        self.members[2].device = Device.of(self.members[2])
        self.members[3].grid_card = self.members[3].post("/v1/me/grid-card")

    def amount(self) -> int:
        """No two are equal, and none is the sum of others."""
        return 100_000 + next(self._numbers)

    def name(self) -> str:
        return f"name{next(self._numbers)}"

    def office(self, part: str, field: str) -> Listing:
        return Listing(self.operator, f"/v1/office/{part}", field)

    def account_of(self, pot: dict) -> Listing:
        return Listing(self.operator, f"/v1/pots/{pot['id']}/entries", "amount.minor")

    def join(self) -> Member:
        member = Member(self.server.sign_up(name := self.name()), self.clock)
        self.record.note(self.office("members", "username"), name)
        member.put("/v1/me/phone", phone="+420 601 234 567")
        member.post("/v1/me/push-devices", service="webPush", **subscription(self.providers.push_endpoint(name)))
        return member

    def start_pot(self, owner: Client, goal: int, **fields) -> dict:
        title = self.name()
        pot = owner.start_campaign(title, goal=money(goal), visibility="public", **fields)
        self.record.note(Listing(owner, "/v1/pots", "title", ("owner", username(owner))), title)
        return pot

    def bank(self, minor: int, text: str, *, uploads: bool = True, name: str = "Test Payer") -> None:
        """Money moves at the bank, whose poll reports it sooner or later. An upload reports it too, and at once."""
        movement = Movement(minor, text, name=name, account=ACCOUNT["account"])
        self.providers.fio.movements.append(movement)
        self.record.note(self.office("bank-lines", "amount.minor"), minor)
        if uploads:
            line = Line(minor, text, name, movement.account, str(movement.id))
            self.operator.book(camt053([line], iban=IBAN, day=movement.day))

    def unmatched_line(self, minor: int) -> str:
        """Returns the path at which it is assigned."""
        self.bank(minor, "No reference")
        lines = self.operator.items("/v1/office/bank-lines", waiting=True)
        [line] = [line for line in lines if line["amount"]["minor"] == minor]
        return f"/v1/office/bank-lines/{line['id']}/assignments"

    def deliver_events(self) -> None:
        with self.providers.stripe.lock:
            events = self.fund.new_events()
        self.fund.send(events)

    def _found_a_club(self) -> None:
        """Its payouts need both of its owners."""
        self.club = club = Club(self.server)
        self.second_owner = club.admit(as_owner=True)
        for owner in (club.owner, self.second_owner):
            self.record.note(self.office("members", "username"), username(owner))
        club.owner.post("/v1/sandbox/top-ups", amount=money(FUNDS), organisation=club.id)
        self.club_wallet = wallet(club.owner, club.id)
        for minor in (club.FUNDS, FUNDS):
            self.record.move(minor, None, self.club_wallet)
        club.owner.put("/v1/me/bank-account", organisation=club.id, **ACCOUNT)
        self.club_card = club.card()
        club.owner.put(f"{club.path}/joint-rule", rule={"above": money(1), "otherOwners": 1})
