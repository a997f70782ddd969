"""Two servers with nothing in common but a PostgreSQL database, a bucket and the secret key."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path

import pytest

from api.approvals.payer import Payer, cells, confirm
from api.backups.belongings import Belongings
from api.issuing.budgets import SHARED_FIFTIES, check_that_50_of_200_pass
from services.postgres import Postgres
from services.seaweed import Bucket, Seaweed
from support.camt import Line, camt053
from support.cards import ISSUER_OPTIONS, Card, limit, now, send_message
from support.client import Client, success
from support.data import POSTGRES, Data, available
from support.device import other_than
from support.load import GiftStream, at_once
from support.long_poll import woken
from support.mail import MailServer
from support.server import Server
from support.waiting import wait_for

KEY_OPTIONS = ["--secret-key", "one key that both servers are given"]
FUNDS = 10_000_000
NAMES = ["first", "second"]


@contextmanager
def two_servers(
    folder: Path, store: Seaweed, postgres: str = POSTGRES, environment: dict[str, str] | None = None
) -> Iterator[list[Server]]:
    shared = Data(folder, available("postgres"), postgres=postgres).postgres_url
    bucket, servers = Bucket(store), []
    for name in NAMES:
        (folder / name).mkdir()
        data = Data(folder / name / "data")
        data.postgres_url, data.further_options = shared, [*bucket.options, *KEY_OPTIONS]
        sender = ["--mail-from", f"{name}@example.org"] if environment else []
        servers.append(Server(folder / name, *ISSUER_OPTIONS, *sender, data=data, environment=environment))
    # Each start voids the earlier link for an operator, so only the second can make one.
    with servers[0], servers[1]:
        yield servers
        servers[1].verify_books()


@pytest.fixture(scope="module")
def servers(tmp_path_factory, store) -> Iterator[list[Server]]:
    with two_servers(tmp_path_factory.mktemp("servers"), store) as servers:
        yield servers


def check_that_a_signature_wakes(waiting_at: Server, signed_at: Server) -> None:
    payer = Payer(signed_at)
    approval = payer.ask(700)

    outcome = woken(
        payer.member.at(waiting_at), f"/v1/approvals/{approval['id']}", lambda: payer.device.decide(approval)
    )

    assert (outcome["state"], payer.spent()) == ("accepted", 700)


def streams_to(servers: list[Server]) -> list[GiftStream]:
    """From one wallet to one campaign."""
    giver = servers[0].sign_up()
    giver.top_up(FUNDS)
    pot = giver.start_campaign()
    return [GiftStream(giver.at(server), pot, name) for server, name in zip(servers, NAMES, strict=True)]


def check_that_each_gift_is_booked_once(streams: list[GiftStream], giver: Client) -> None:
    """Repeats the unanswered ones through `giver`."""
    again = GiftStream(giver, streams[0].pot)
    gifts = [gift for stream in streams for gift in stream.acknowledged]
    assert set(again.booked()) >= set(gifts)
    gifts += [success(again.give(key))["id"] for stream in streams for key in stream.unanswered_keys]
    assert again.booked() == sorted(gifts)
    assert giver.raised(again.pot) == FUNDS - giver.balance() == len(gifts) * again.MINOR


def test_what_is_made_at_one_works_at_the_other(servers):
    Belongings(servers[0]).check_at(servers[1])


def test_an_approval_signed_at_one_wakes_the_client_at_the_other(servers):
    check_that_a_signature_wakes(*servers)


def test_a_cards_limit_holds_to_the_cent(servers):
    holder = servers[0].sign_up()
    holder.top_up(FUNDS)
    card = Card(holder)
    card.control(limits=[limit("month", 3000)])
    messages = [card.message("request", 100) for _ in range(50)]

    # Each message goes to both.
    replies = [success(each) for each in at_once(100, lambda n: send_message(servers[n % 2], messages[n // 2]))]

    assert replies[0::2] == replies[1::2]
    assert Counter(reply.get("reason") for reply in replies[0::2]) == {None: 30, "amountLimit": 20}
    assert (holder.balance(), len(card.payments())) == (FUNDS - 3000, 50)


@SHARED_FIFTIES
def test_a_shared_budget_holds_to_the_cent(servers, layer, budget, reason):
    check_that_50_of_200_pass(servers, layer, budget, reason)


def test_wrong_passwords_are_counted_together(servers):
    payer = Payer(servers[0], paired=False)
    guess = {"email": payer.member.user["email"], "password": "not the right one"}

    replies = at_once(16, lambda n: servers[n % 2].guest.send("POST", "/v1/sessions", json=guess))

    assert Counter(reply.status_code for reply in replies) == {401: 5, 429: 11}
    assert payer.sign_in().status_code == 429


def test_wrong_codes_are_counted_together(servers):
    payer = Payer(servers[0], paired=False)
    card, approval = payer.member.post("/v1/me/grid-card"), payer.ask()
    wrong = other_than(cells(card, approval))

    replies = at_once(16, lambda n: confirm(payer.member.at(servers[n % 2]), approval, "grid", wrong))

    assert Counter(reply.status_code for reply in replies) == {422: 4, 429: 1, 409: 11}
    assert (payer.transfer().status_code, payer.spent()) == (429, 0)


def test_deadlines_that_fall_due_at_both_refund_and_notify_once(servers):
    owner, giver = servers[0].sign_up(), servers[1].sign_up()
    giver.top_up(FUNDS)
    deadline = f"{now(owner) + timedelta(hours=1):%Y-%m-%dT%H:%M:%SZ}"
    pots = [owner.start_campaign(allOrNothing=True, deadline=deadline) for _ in range(20)]
    for pot in pots:
        giver.give(pot, 100, "wallet")

    for reply in at_once(
        2, lambda n: giver.at(servers[n]).send("POST", "/v1/sandbox/clock", json={"advanceSeconds": 3600})
    ):
        success(reply)

    assert giver.balance() == FUNDS
    assert set(Counter(each["kind"] for each in giver.items("/v1/notifications")).values()) == {len(pots)}


class WaitingMailServer(MailServer):
    """Finishes no mail until both servers are sending."""

    async def handle_DATA(self, *delivery) -> str:
        answer = await super().handle_DATA(*delivery)
        while len({mail["From"] for _, mail in self.received}) < 2:
            await asyncio.sleep(0.03)
        return answer


def test_both_send_the_mail_that_one_has_queued_and_each_mail_goes_once(tmp_path, store):
    with closing(WaitingMailServer(tmp_path)) as mail, two_servers(tmp_path, store, environment=mail.settings) as pair:
        mail.start()
        addresses = [f"guest{number}@example.org" for number in range(12)]
        for address in addresses:
            pair[1].operator.post("/v1/office/invitations", email=address)

        wait_for("the mail to go", lambda: not pair[0].data.sql("SELECT 1 FROM jobs WHERE kind = 'send-mail'"))

        assert sorted(address for [address], _ in mail.received) == sorted(addresses)


@pytest.mark.parametrize("name", NAMES)
def test_killing_either_under_load_loses_nothing_and_the_other_goes_on(servers, name):
    servers = servers if name == NAMES[0] else servers[::-1]
    killed, survivor = streams = streams_to(servers)

    with survivor.flowing(), killed.flowing():
        servers[0].kill()
        so_far = len(survivor.acknowledged)
        wait_for("more gifts", lambda: len(survivor.acknowledged) > so_far + 50 or survivor.unanswered_keys)
    servers[0].start()

    assert killed.unanswered_keys and not survivor.unanswered_keys
    check_that_each_gift_is_booked_once(streams, survivor.giver)


def test_a_crash_of_postgres_under_load_loses_nothing_and_both_resume(tmp_path, store):
    with Postgres() as postgres, two_servers(tmp_path, store, postgres.url) as pair:
        streams = streams_to(pair)

        with streams[0].flowing(), streams[1].flowing():
            postgres.crash()
            wait_for("both to refuse", lambda: all(stream.unanswered_keys for stream in streams))
        assert [server.guest.send("GET", "/health").status_code for server in pair] == [503, 503]
        postgres.start()

        assert [server.guest.get("/health")["status"] for server in pair] == ["ok", "ok"]
        check_that_each_gift_is_booked_once(streams, streams[1].giver)
        check_that_a_signature_wakes(*pair)
        # A background job books it.
        pair[1].operator.book(camt053([Line(100)]))
