"""Every kind of operation at once, through power cuts, a full disk, a restore and providers that fail or hang."""

import io
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import pytest
from PIL import Image

from support.cards import ISSUER_OPTIONS, now, username
from support.client import money
from support.data import Data, available
from support.waiting import wait_for
from torture.bank import CLOSED_ACCOUNT
from torture.community import Community
from torture.disk import may_mount
from torture.machine import Machine
from torture.providers import Providers
from torture.record import wallet
from torture.restoring import mail_in
from torture.retrying import RetriedServer
from torture.run import Run

KILLS_PER_FULL_DISK = 20
KILLS_PER_RESTORE = 40
# Longer than the server waits for Stripe, a mail server or a push service.
SILENCE_SECONDS = 35
NEVER = "2000-01-01T00:00:00Z"
RECURRING = ("housekeeping", "poll-provider", "remind-of-verdict", "send-reminder")


@contextmanager
def community_in(folder: Path, data: Data, seed: int, environment: dict[str, str]) -> Iterator[Community]:
    with Providers(folder, seed) as providers:
        # Stripe is told the address, which must therefore outlast each change of port.
        options = [*providers.options, *ISSUER_OPTIONS, "--url", "https://fund.example.org"]
        # A kill leaves the picture that was being resized in the temporary folder.
        settings = providers.mail.settings | {"TMPDIR": str(folder)} | environment
        with RetriedServer(folder, *options, data=data, environment=settings, seed=seed) as server:
            yield Community(server, providers)


@pytest.fixture(scope="module")
def run(request, tmp_path_factory) -> Iterator[Run]:
    database, seed, kills = request.param
    with ExitStack() as stack:
        # A job that is cut off or fails goes to the back of the queue, and can do so several times.
        stack.enter_context(patch("support.waiting.PATIENCE_SECONDS", 300))
        machine = stack.enter_context(Machine(available(database), seed))
        folder = tmp_path_factory.mktemp("torture")
        community = stack.enter_context(community_in(folder, machine.new_data("data"), seed, machine.environment))
        run, trouble = Run(community, machine, seed), community.providers.trouble

        trouble.now_and_then()
        with run.working():
            for number in range(kills):
                run.kill()
                if number % KILLS_PER_FULL_DISK == 0 and machine.disk.can_be_filled:
                    run.fill(kills=run.counts["full disks"] % 2 == 1)
                if number % KILLS_PER_RESTORE == min(kills - 1, 1):
                    run.restore(folder / f"backup{number}")
                if number == 50:
                    run.silence_providers(SILENCE_SECONDS)
        trouble.calm()
        catch_up(community)

        yield run


def catch_up(community: Community) -> None:
    """Lets time pass until both providers were polled, and no job is left but those that recur."""

    operator, unfinished = community.operator, []

    def is_done() -> bool:
        start = now(operator)
        operator.advance_clock(600)
        providers = [each for each in operator.items("/v1/office/providers") if each["isSetUp"]]
        unfinished[:] = [each for each in providers if datetime.fromisoformat(each.get("checkedAt", NEVER)) < start]
        unfinished.extend(community.server.data.sql(f"SELECT kind, error FROM jobs WHERE kind NOT IN {RECURRING}"))
        return not unfinished

    community.deliver_events()
    # A checkout is given up after 25 hours, and a stopped payout waits for all of the next banking day.
    operator.advance_clock(7 * 24 * 3600)
    try:
        wait_for("the jobs to end", is_done)
    except TimeoutError:
        pytest.fail(f"These never ended: {unfinished}")


def test_what_was_acknowledged_is_there_once_and_nothing_else_twice(run, record_property):
    for counts in (run.counts, run.machine.power.counts, run.server.counts, run.community.providers.trouble.counts):
        record_property(run.machine.database, dict(counts))

    assert run.community.record.faults() == []


def test_nothing_that_was_read_is_lost(run):
    assert run.witness.count and run.witness.faults() == []


def test_the_books_verify_and_agree_with_the_bank_and_with_stripe(run):
    community = run.community
    bank = sum(movement.minor for movement in community.bank.movements)
    # A transfer from Stripe waits for the operator if the bank told of it first.
    waiting = [line["amount"]["minor"] for line in community.operator.items("/v1/office/bank-lines", waiting=True)]

    assert set(waiting) <= set(community.paid_out_by_stripe)
    community.fund.expect(bank=bank, stripe=community.providers.stripe.balance + sum(waiting), debts=0)


def test_no_money_is_left_on_hold(run):
    community = run.community

    for member in community.members:
        assert member.balance() == sum(wallet(member).read().elements())
    assert community.club.balance() == sum(community.club_wallet.read().elements())


def test_stripe_was_asked_for_each_refund_once(run):
    refunds = run.community.providers.stripe.all("refund")

    assert sorted(refund["amount"] for refund in refunds) == sorted(run.community.card_refunds)


def test_each_movement_at_the_bank_is_one_line_on_its_day(run):
    lines = [line for line in run.community.operator.items("/v1/office/bank-lines") if line.get("statement")]
    truth = [(str(movement.day), movement.minor) for movement in run.community.bank.movements]

    assert sorted((line["day"], line["amount"]["minor"]) for line in lines) == sorted(truth)


def test_the_bank_saw_no_order_twice_and_the_books_know_what_it_paid(run):
    operator, ordered = run.community.operator, run.community.bank.ordered
    payouts = operator.items("/v1/office/payouts")

    assert run.counts["restores"] and [minor for minor, times in ordered.items() if times > 1] == []
    for payout in payouts:
        was_ordered = ordered[payout["amount"]["minor"]] > 0
        paid = {"rejected"} if payout["iban"] == CLOSED_ACCOUNT else {"paid", "returned"}
        assert payout["state"] in (paid if was_ordered else {"cancelled"}), payout
    assert operator.items("/v1/office/refunds") == []


def test_no_givers_money_reached_another_pot(run):
    """Not even for a while. The record shows the same of gifts by card and from wallets."""
    meant, lines = run.community.bank.gifts, run.community.operator.items("/v1/office/bank-lines")
    reached = {line["amount"]["minor"]: [each.get("label") for each in line["assignments"]] for line in lines}

    assert meant and {minor: reached[minor] for minor in meant} == {minor: [pot] for minor, pot in meant.items()}


def test_every_mail_arrived(run):
    outbox = mail_in(run.server.data)
    arrived = {mail["Message-ID"]: f"{to}|{mail['Subject']}" for [to], mail in run.community.providers.mail.received}

    assert outbox and Counter(outbox) <= Counter(arrived.values()) <= Counter(outbox + run.community.lost_mail)


def test_every_picture_and_receipt_can_be_read(run):
    for path in run.community.files:
        Image.open(io.BytesIO(run.community.operator.download(path))).load()


def test_no_request_met_an_internal_error(run):
    assert run.server.counts["status 500"] == 0


if may_mount():

    def test_the_disk_was_full(run):
        assert run.counts["full disks"] and run.server.counts["status 503"]


def test_the_record_tells_when_a_retry_carries_no_key(tmp_path):
    with community_in(tmp_path, Data(tmp_path / "data"), seed=1, environment={}) as community:
        server, (sender, receiver) = community.server, community.unprotected
        server.sends_keys, lost = False, server.counts["answer lost"]

        while server.counts["answer lost"] == lost:
            sender.post("/v1/transfers", to=username(receiver), amount=money(minor := community.amount()))
            community.record.move(minor, wallet(sender), wallet(receiver))

        faults = community.record.faults()
        assert len(faults) == 2 and all(f"{minor} is there" in fault for fault in faults)
