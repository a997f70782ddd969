"""What the Providers page tells an operator about the bitcoin keys."""

from playwright.sync_api import expect

from browser import steps
from browser.bitcoin_node import bitcoin_node
from browser.visitor import PHONE
from support.waiting import wait_for


def test_an_operator_reads_that_blocks_are_missing_and_goes_on_without_them(start_server, visit):
    with bitcoin_node(pruned_before=700) as options:
        server = start_server(*options)
        client = server.operator
        server.guest.give(client.start_campaign(), 5000, "bitcoin")
        client.post("/v1/office/providers/bitcoin/check")
        wait_for("the search", lambda: client.items("/v1/office/bitcoin-keys")[0]["areUnspentCoinsCredited"])
        auditor = visit(steps.auditor_of(server)).go("/office/providers")
        auditor.sees("may be missing, since the node has pruned blocks")
        expect(auditor.main.get_by_role("button")).to_have_count(0)

        operator = visit(client, java_script_enabled=False, **PHONE).go("/office/providers")
        operator.sees("What these addresses still hold is credited.")
        operator.press("Go on without these blocks")

        expect(operator.item("Bitcoin")).to_contain_text("Working")
        operator.sees_no("may be missing")


def test_an_operator_reads_an_earlier_keys_gap_limit_and_stops_watching_it(start_server, visit):
    with bitcoin_node() as options:
        server = start_server(*options)
        server.guest.give(server.operator.start_campaign(), 5000, "bitcoin")
        # In place of many unpaid gifts, and a start with another key.
        server.data.sql("UPDATE bitcoin_orders SET wallet = 'earlier', address_index = 39")
        server.data.sql("INSERT INTO bitcoin_keys (wallet, is_watched, is_searched) VALUES ('earlier', 1, 0)")
        operator = visit(server.operator, **PHONE).go("/office/providers")
        expect(operator.fact("Gap limit that your wallet needs")).to_have_text(["1", "40"])
        operator.sees("Set the gap limit of the wallet that holds this key to at least 40")

        operator.press("Stop watching this key")

        operator.sees("It is no longer watched.")
