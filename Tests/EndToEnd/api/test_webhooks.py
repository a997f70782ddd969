"""Outgoing webhooks, over real sockets to receivers that verify, fail, hang or are down."""

import json

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from api.backups.belongings import copies, restore
from support.client import Client, money
from support.receiver import Receiver, exceptions_for
from support.waiting import wait_for

WEBHOOKS = "/v1/office/webhooks"


def subscribe(operator: Client, receiver: Receiver) -> dict:
    return operator.post(WEBHOOKS, url=receiver.url, events=["gift.paid"])


def log_of(operator: Client, webhook: dict) -> list[dict]:
    return operator.items(f"{WEBHOOKS}/{webhook['id']}/deliveries")


def test_the_standards_library_verifies_a_delivery_even_after_the_clock_has_moved(start_server):
    with Receiver().start() as receiver:
        server = start_server(*exceptions_for(receiver))
        receiver.body = b"a whole page " * 200_000
        webhook, giver = subscribe(server.operator, receiver), server.sign_up()
        giver.top_up(5000)
        giver.advance_clock(86_400)
        gift = giver.give(server.operator.start_campaign("Střecha 🏠"), 2500, "wallet", message='"Ahoj" \\ ☺')

        [event] = receiver.events(webhook["secret"], 1)

        assert (event["type"], event["timestamp"]) == ("gift.paid", gift["paidAt"])
        assert (event["data"]["id"], event["data"]["amount"]) == (gift["id"], money(2500))
        assert event["data"]["gift"]["message"] == gift["message"]
        [(headers, body)] = receiver.accepted
        assert headers["webhook-id"] == event["id"]
        with pytest.raises(WebhookVerificationError):
            Webhook(webhook["secret"]).verify(body.replace(b"2500", b"9500"), headers)

        key = server.operator.post("/v1/api-keys", name="Website", scopes=["events:read"])
        assert Client(server, {"token": key["token"], "user": None}).items("/v1/office/events")[-1] == event
        assert "secret" not in server.operator.get(WEBHOOKS)["items"][0]
        assert webhook["secret"].removeprefix("whsec_") not in json.dumps(server.data.rows()) + server.log_text

        wait_for("its record", lambda: log_of(server.operator, webhook)[0]["state"] == "delivered")
        receiver.accepted.clear()
        renewed = server.operator.post(f"{WEBHOOKS}/{webhook['id']}/secret")
        server.operator.post(f"{WEBHOOKS}/{webhook['id']}/resends", event=event["id"])
        assert renewed["secret"] != webhook["secret"]
        assert receiver.events(renewed["secret"], 1) == [event]


def test_receivers_that_hang_fail_or_are_down_for_a_day_lose_nothing_and_delay_nothing(start_server, database):
    with Receiver().start() as hanging, Receiver().start() as failing, Receiver() as down, Receiver().start() as well:
        server = start_server(*exceptions_for(hanging, failing, down, well), database=database)
        operator, giver = server.operator, server.sign_up()
        hanging.is_awake.clear()
        failing.status = 500
        # More of them hang than there are runners of jobs.
        stuck = [subscribe(operator, hanging) for _ in range(7)]
        webhooks = {receiver: subscribe(operator, receiver) for receiver in (failing, down, well)}
        pot = operator.start_campaign()
        giver.top_up(5000)
        gifts = [giver.give(pot, minor, "wallet")["id"] for minor in (100, 200, 300)]
        wait_for("the hanging calls", lambda: len(hanging.calls) >= len(stuck))

        gifts.append(giver.give(pot, 400, "wallet")["id"])
        assert [event["data"]["id"] for event in well.events(webhooks[well]["secret"], 4)] == gifts
        giver.post("/v1/password-resets", email=giver.user["email"])
        wait_for("a mail", lambda: any("reset-password" in mail["text"] for mail in giver.items("/v1/sandbox/outbox")))
        assert all(entry["attempts"] == 0 for entry in log_of(operator, stuck[0])), "they waited for a time-out"

        # Nor do they hold up its end. The calls in flight die with it.
        server.stop()
        rows = [json.loads(row) for row in server.data.rows()["webhook_deliveries"]]
        assert {row["attempts"] for row in rows if row["webhook_id"] == stuck[0]["id"]} == {0}
        hanging.status = 503
        hanging.is_awake.set()
        server.start()
        for _ in range(4):
            giver.advance_clock(6 * 3600)
        wait_for("a refusal", lambda: log_of(operator, webhooks[failing])[-1].get("status") == 500)
        wait_for("a failed connection", lambda: log_of(operator, webhooks[down])[-1].get("error"))
        assert {entry["state"] for each in (failing, down) for entry in log_of(operator, webhooks[each])} == {"waiting"}

        down.start()
        hanging.status = failing.status = 200

        def all_arrived() -> bool:
            giver.advance_clock(3600)
            logs = [log_of(operator, webhook) for webhook in [*stuck, *webhooks.values()]]
            return all([entry["state"] for entry in log] == ["delivered"] * 4 for log in logs)

        wait_for("every delivery", all_arrived)
        for receiver, webhook in webhooks.items():
            assert {event["data"]["id"] for event in receiver.events(webhook["secret"], 4)} == set(gifts)
        assert len(hanging.accepted) >= 4 * len(stuck)


def test_no_call_follows_a_redirect_or_outlives_its_exception_and_a_restore_pauses_it(start_server, tmp_path):
    with Receiver().start() as receiver, Receiver().start() as private:
        server = start_server(*exceptions_for(receiver))
        webhook = subscribe(server.operator, receiver)
        receiver.status, receiver.headers = 307, {"Location": private.url}
        server.operator.post(f"{WEBHOOKS}/{webhook['id']}/tests")
        wait_for("the redirect", lambda: log_of(server.operator, webhook)[0].get("status") == 307)

        server.options = ["--sandbox"]
        server.restart()
        server.operator.advance_clock(3600)
        wait_for("the refusal", lambda: log_of(server.operator, webhook)[0].get("error") == "The address is not public")
        assert private.calls == []

        copies(server.data, "backup", tmp_path / "backup")
        restore(server, tmp_path / "backup")
        assert server.operator.get(WEBHOOKS)["items"][0]["state"] == "paused"
