"""A backup, a time that is then lost, and the restore, while the bank and Stripe forget nothing."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from random import Random

from support.client import money
from support.data import Data
from support.fio import Answer
from support.waiting import wait_for
from torture.community import Community
from torture.machine import Machine
from torture.steps import Turn
from torture.treasurer import succeeded_in_time

STORIES: list[Callable[["Story"], Iterator[None]]] = []


def story(function: Callable[["Story"], Iterator[None]]) -> Callable[["Story"], Iterator[None]]:
    STORIES.append(function)
    return function


class Story(Turn):
    """Each has four parts: before the backup, in the lost time, after the restore, and after the next statement.

    The record forgets the second part, so the last notes what must have come back.
    """

    @story
    def carry_a_batch_of_the_backup_to_the_bank(self) -> Iterator[None]:
        self._request_payout(self.member)
        batch = wait_for("a batch", self.treasurer.make_batch)
        yield
        self.treasurer.hand_over(batch)
        yield
        self.treasurer.hand_over(batch)
        yield
        self.treasurer.hand_over(batch)
        self.record.move(self.minor, self.wallet, None)

    @story
    def pay_a_request_of_the_backup(self) -> Iterator[None]:
        payout = self._request_payout(self.member)
        yield
        self.treasurer.order(self.minor, sendToFio=True)
        yield
        assert not succeeded_in_time(self.member.send("POST", f"/v1/payouts/{payout['id']}/cancellation", json={}))
        yield
        self.record.move(self.minor, self.wallet, None)

    @story
    def pay_a_refund_of_the_backup(self) -> Iterator[None]:
        self._refund(self._guests_gift())
        yield
        self.treasurer.order(self.part)
        yield
        yield
        self.treasurer.assign(-self.part, "refund", self._owed_refund())

    @story
    def ask_again_for_a_payout_that_was_lost(self) -> Iterator[None]:
        yield
        self._request_payout(self.member)
        self.treasurer.order(self.minor)
        yield
        payout = self._request_payout(self.member)
        yield
        self.treasurer.assign(-self.minor, "payout", payout)
        self.record.move(self.minor, self.wallet, None)

    @story
    def pay_a_pledge_of_the_backup_and_lose_a_transfer(self) -> Iterator[None]:
        pledge = self.member.give(self.campaign, self.minor, "bank")
        yield
        self._pay_pledge(pledge)
        self.member.post("/v1/transfers", to=self.other.user["username"], amount=money(self.part))
        yield
        yield
        self.record.move(self.minor, None, self.pot)

    @story
    def lose_a_pledge_and_promise_the_same_to_another_pot(self) -> Iterator[None]:
        yield
        self._pay_pledge(self.member.give(self.campaign, self.minor, "bank"))
        yield
        [other] = [campaign for _, campaign in self.community.campaigns if campaign != self.campaign]
        self.member.give(other, self.minor, "bank")
        yield
        self.treasurer.assign(self.minor, "pot", self.campaign)
        self.record.move(self.minor, None, self.pot)

    @story
    def lose_a_monthly_gift_by_card(self) -> Iterator[None]:
        yield
        gift, _ = self._give_by_card(monthly=True)
        yield
        with self.stripe.lock:
            self.stripe.bill(gift)
        self.community.deliver_events()
        yield
        wait_for("both payments", lambda: len(self.treasurer.waiting_lines(self.minor)) == 2)
        for path in self.treasurer.waiting_lines(self.minor):
            self.operator.post(path, destination={"kind": "pot", "id": self.campaign["id"]})
            self.record.move(self.minor, None, self.pot)


def mail_in(data: Data) -> list[str]:
    return data.sql("SELECT recipient, subject FROM sandbox_outbox WHERE member_id IS NULL")


def lose_and_restore(
    community: Community, machine: Machine, random: Random, backup: Path, alone: AbstractContextManager
) -> None:
    """No step may be under way. While `alone` is held, nobody else calls the server."""
    server, treasurer = community.server, community.treasurer
    stories = [each(Story(community, random.random())) for each in STORIES]

    def go_on() -> None:
        for each in stories:
            next(each, None)

    go_on()
    machine.run(server.data, "backup", backup)
    with community.record.in_vain():
        go_on()

    with alone:
        machine.cut_power(server)
        community.lost_mail += (Counter(mail_in(server.data)) - Counter(mail_in(Data(backup)))).elements()
        # A sandbox keeps its time with its data, but the world's does not go back.
        [offset] = server.data.sql("SELECT clock_offset_seconds FROM installation")
        Data(backup).sql(f"UPDATE installation SET clock_offset_seconds = {offset}")
        machine.discard(server.data)
        server.data = machine.new_data(f"restored-{backup.name}")
        machine.run(server.data, "restore", backup)
        machine.cut_power(server)
        # Otherwise the first poll would tell the books what was paid before anyone could pay it again.
        community.bank.statement_answer = Answer(status=500)
        server.start()
        community.sign_in_again()

    community.operator.post("/v1/office/staff/confirmation")
    go_on()
    treasurer.order_what_is_due()
    treasurer.book_statement()
    community.bank.statement_answer = None
    assert not community.operator.get("/v1/office/books").get("restore")
    treasurer.order_what_is_due()
    go_on()
