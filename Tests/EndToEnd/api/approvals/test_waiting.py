"""A long poll is woken by the change that it waits for."""

import pytest

from support.device import Device, validated_pairing
from support.load import at_once
from support.long_poll import woken
from support.server import Server


@pytest.fixture(scope="module")
def polled(sandbox_on_each_database, tmp_path_factory):
    """On PostgreSQL, a second process with the same data. On SQLite, the only one."""
    first = sandbox_on_each_database
    if not first.data.postgres_url:
        yield first
        return
    with Server(tmp_path_factory.mktemp("second"), data=first.data) as second:
        yield second


@pytest.mark.parametrize(("decision", "state"), [("accept", "accepted"), ("decline", "declined")])
def test_a_decision_wakes_the_client_that_asked(payer, polled, decision, state):
    approval = payer.ask()

    outcome = woken(
        payer.member.at(polled), f"/v1/approvals/{approval['id']}", lambda: payer.device.decide(approval, decision)
    )

    assert (outcome["state"], "result" in outcome) == (state, decision == "accept")


def test_a_request_wakes_the_device(payer, polled):
    [approval] = woken(payer.device.app.at(polled), "/v1/approvals", payer.ask)["items"]

    assert "Amount: 25.00 EUR" in approval["statement"]


def test_a_device_wakes_the_page_that_pairs_it(sandbox_on_each_database, polled):
    member = sandbox_on_each_database.sign_up()
    pairing = validated_pairing(member)

    outcome = woken(member.at(polled), f"/v1/pairings/{pairing['id']}", lambda: Device(member).pair(pairing["token"]))

    assert outcome["state"] == "paired"


def test_acceptances_through_two_processes_run_the_operation_once(payer, polled):
    approval = payer.ask()
    fields = {"device": payer.device.id, "decision": "accept", "signature": payer.device.sign(approval["statement"])}
    guests, path = [payer.server.guest, polled.guest], f"/v1/approvals/{approval['id']}/decision"

    replies = at_once(20, lambda number: guests[number % 2].send("POST", path, json=fields))

    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 19
    assert payer.spent() == 2500
