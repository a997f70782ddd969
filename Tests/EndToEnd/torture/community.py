"""The people, the bank account and the clock that all steps share."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import datetime
from itertools import count

import httpx

from api.approvals.payer import ACCOUNT, cells, confirm
from api.test_notification_delivery import subscription
from support.cards import Club, shared_limit, username
from support.client import PASSWORD, Client, money, success
from support.device import Device, asked
from support.fio import PRAGUE
from support.stripe_fund import Fund
from support.waiting import wait_for
from torture.bank import Bank
from torture.providers import Providers
from torture.record import Listing, Record, wallet
from torture.retrying import RetriedServer, Unanswered
from torture.treasurer import Treasurer

FUNDS = 10_000_000_000


class Clock:
    """Runs the sandbox's time fast, so that leases end, failed jobs come again and providers are polled."""

    TICK_SECONDS = 31

    def __init__(self, member: Client, bank: Bank):
        self._member, self._bank, self._ticks = member, bank, 0
        self._limits: list[int] = []

    def tick(self) -> None:
        if all(self._ticks < limit for limit in self._limits.copy()):
            self._ticks += 1
            # The answer waits for every job that is due, so time slows down when the server falls behind.
            with suppress(Unanswered), self._member.server.without_retries():
                now = self._member.post("/v1/sandbox/clock", advanceSeconds=self.TICK_SECONDS)["now"]
                self._bank.reach(datetime.fromisoformat(now).astimezone(PRAGUE).date())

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
        server.use_fios_account()
        self.fund = Fund(server, providers.stripe)
        self.operator, self.bank = server.operator, providers.bank
        self.clock, self.treasurer = Clock(self.operator, self.bank), Treasurer(self.operator, self.bank, self.record)
        self._everyone = [self.operator]
        self._numbers = count()
        self.card_refunds: list[int] = []
        self.paid_out_by_stripe: list[int] = []
        # Mail from the times that were lost, which may or may not have left.
        self.lost_mail: list[str] = []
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
        self._everyone.append(member)
        self.record.note(self.office("members", "username"), name)
        member.put("/v1/me/phone", phone="+420 601 234 567")
        member.post("/v1/me/push-devices", service="webPush", **subscription(self.providers.push_endpoint(name)))
        return member

    def start_pot(self, owner: Client, goal: int, **fields) -> dict:
        title = self.name()
        pot = owner.start_campaign(title, goal=money(goal), visibility="public", **fields)
        self.record.note(Listing(owner, "/v1/pots", "title", ("owner", username(owner))), title)
        return pot

    def unmatched_line(self, minor: int) -> str:
        """Returns the path at which it is assigned."""
        self.bank.move(minor, "No reference")
        self.treasurer.book_statement()
        [path] = self.treasurer.waiting_lines(minor)
        return path

    def sign_in_again(self) -> None:
        self.record.end_access()
        for member in self._everyone:
            assert member.send("GET", "/v1/me").status_code == 401
            member.token = self.server.guest.post("/v1/sessions", email=member.user["email"], password=PASSWORD)[
                "token"
            ]

    def deliver_events(self) -> None:
        with self.providers.stripe.lock:
            events = self.fund.new_events()
        self.fund.send(events)

    def _found_a_club(self) -> None:
        """Its payouts need both of its owners."""
        self.club = club = Club(self.server)
        self.second_owner = club.admit(as_owner=True)
        for owner in (club.owner, self.second_owner):
            self._everyone.append(owner)
            self.record.note(self.office("members", "username"), username(owner))
        club.owner.post("/v1/sandbox/top-ups", amount=money(FUNDS), organisation=club.id)
        self.club_wallet = wallet(club.owner, club.id)
        for minor in (club.FUNDS, FUNDS):
            self.record.move(minor, None, self.club_wallet)
        club.owner.put("/v1/me/bank-account", organisation=club.id, **ACCOUNT)
        juniors = club.group()
        self.club_card = club.card(group=juniors)
        # Each decision reads these budgets, and none reaches them.
        for group in (None, juniors):
            club.set_limits(shared_limit("month", FUNDS), group=group)
        club.owner.put(f"{club.path}/joint-rule", rule={"above": money(1), "otherOwners": 1})
