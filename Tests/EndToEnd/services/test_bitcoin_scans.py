"""A wallet that has to look back, on a node that has really deleted its old blocks."""

import shutil
import time

import pytest

from api.backups.belongings import copies, restore
from services.fund import DEPTH, MINOR, SATOSHIS, address_of
from services.node import Node
from support.client import refusal
from support.waiting import wait_for

HALF_A_COIN = 50_000_000
ITS_VALUE = HALF_A_COIN // SATOSHIS * MINOR
# More than a block file holds, and than the 288 blocks that a node always keeps.
LONG_ENOUGH_TO_PRUNE = 900


@pytest.fixture
def node(funded_chain, tmp_path):
    with Node(shutil.copytree(funded_chain, tmp_path / "node"), "-prune=1") as node:
        yield node


@pytest.fixture
def fund(start_fund, database):
    return start_fund(database=database)


def pay_unseen(fund, node) -> dict:
    """A gift is paid long ago, while the server is off and the node has lost its wallet."""
    gift = fund.start_gift()
    fund.check()
    fund.server.stop()
    node.lose_wallet(*node.watching_wallets())
    node.pay({address_of(gift): HALF_A_COIN})
    node.mine(LONG_ENOUGH_TO_PRUNE)
    return gift


def wait_for_the_search(fund) -> dict:
    fund.poll()
    wait_for("the search for unspent coins", lambda: fund.listed_keys()[0]["areUnspentCoinsCredited"])
    return fund.listed_keys()[0]


def test_a_scan_that_failed_stays_a_failure_and_what_the_address_holds_is_credited(fund, node):
    gift = pay_unseen(fund, node)
    last_pruned = node.prune()
    fund.server.start()

    errors = {fund.poll() for _ in range(3)}
    key = wait_for_the_search(fund)
    fund.server.restart()
    errors.add(fund.poll())

    [error] = errors
    assert f"pruned blocks up to {last_pruned}" in error and "download the chain again" in error
    assert key["blocksMissingUntil"] and fund.books()["failingProviders"] == 1
    assert (fund.coins(), fund.raised(), fund.read(gift)["state"]) == ((HALF_A_COIN, ITS_VALUE), ITS_VALUE, "paid")
    doctor = fund.doctor()
    assert doctor.returncode == 1 and f"FIX   Bitcoin's payments: The last poll failed. {error}" in doctor.stdout


def test_new_gifts_are_credited_while_blocks_are_missing(fund, node):
    pay_unseen(fund, node)
    node.prune()
    fund.server.start()

    gift = fund.start_gift()
    node.pay({address_of(gift): SATOSHIS})
    node.mine(DEPTH)

    assert "pruned" in fund.poll()
    assert fund.state_of(gift) == ("paid", "completed")


def test_an_operator_may_go_on_without_the_missing_blocks(fund, node):
    pay_unseen(fund, node)
    node.prune()
    fund.server.start()
    path = f"/v1/office/bitcoin-keys/{wait_for_the_search(fund)['id']}/skip-missing-blocks"

    fund.operator.post(path)

    assert "error" not in fund.provider() and "blocksMissingUntil" not in fund.listed_keys()[0]
    fund.check()
    assert fund.raised() == ITS_VALUE
    refusal(fund.operator.send("POST", path, json={}), 409, "wrong_state")


def test_with_the_blocks_back_the_scan_finds_a_coin_that_was_spent_and_counts_none_twice(fund, node, tmp_path):
    kept, spent = fund.start_gift(), fund.start_gift()
    fund.server.stop()
    node.lose_wallet(*node.watching_wallets())
    node.pay({address_of(kept): SATOSHIS})
    node.spend(node.pay({address_of(spent): 2 * SATOSHIS}), address_of(spent))
    node.mine(LONG_ENOUGH_TO_PRUNE)
    node.save_chain(tmp_path / "whole")
    node.prune()
    fund.server.start()
    wait_for_the_search(fund)
    assert fund.raised() == MINOR

    node.put_back_chain(tmp_path / "whole")
    wait_for("the scan", lambda: fund.poll() is None)

    assert fund.coins() == (3 * SATOSHIS, 3 * MINOR)
    assert "blocksMissingUntil" not in fund.listed_keys()[0]


def test_a_lost_wallet_needs_no_pruned_block_whose_payments_are_booked(fund, node):
    old, new = fund.start_gift(), fund.start_gift()
    node.pay({address_of(old): SATOSHIS})
    node.mine(LONG_ENOUGH_TO_PRUNE)
    fund.check()
    node.prune()
    fund.server.stop()
    node.lose_wallet(*node.watching_wallets())
    node.pay({address_of(new): SATOSHIS})
    node.mine(DEPTH)
    fund.server.start()

    wait_for("a scan that succeeds", lambda: fund.poll() is None)

    assert fund.coins() == (2 * SATOSHIS, 2 * MINOR)


def test_restored_books_do_not_trust_a_wallet_that_was_made_after_their_backup(fund, node, tmp_path):
    gift = fund.start_gift()
    fund.check()
    copies(fund.server.data, "backup", tmp_path / "backup")
    node.pay({address_of(gift): SATOSHIS})
    node.mine(LONG_ENOUGH_TO_PRUNE)
    fund.check()
    node.prune()
    node.lose_wallet(*node.watching_wallets())
    fund.check()

    restore(fund.server, tmp_path / "backup")

    assert "pruned" in fund.poll()
    wait_for_the_search(fund)
    assert fund.raised() == MINOR


def test_a_wallet_that_the_node_has_pruned_past_is_named_with_what_to_do(fund, node):
    gift = fund.start_gift()
    fund.server.stop()
    [wallet] = node.watching_wallets()
    node.call("unloadwallet", wallet, False, wallet=wallet)
    node.pay({address_of(gift): SATOSHIS})
    node.mine(LONG_ENOUGH_TO_PRUNE)
    node.prune()
    fund.server.start()

    assert f"move {wallet} out of the node's folder" in fund.poll()
    shutil.rmtree(node.folder / "regtest/wallets" / wallet)

    wait_for_the_search(fund)
    assert fund.raised() == MINOR


@pytest.mark.parametrize("is_whole", [True, False], ids=["older than the first gift", "made again since"])
def test_a_wallet_without_a_mark_is_trusted_only_if_it_is_older_than_the_first_gift(fund, node, is_whole):
    fund.start_gift()
    fund.server.stop()
    [wallet] = node.watching_wallets()
    [descriptor] = node.call("listdescriptors", wallet=wallet)["descriptors"]
    node.lose_wallet(wallet)
    # As version 0.1 left the wallet and the books.
    node.call("createwallet", wallet_name=wallet, disable_private_keys=True, blank=True)
    imported_at = int(time.time()) - (3600 if is_whole else 0)
    request = {"desc": descriptor["desc"], "range": [0, 999], "active": True, "timestamp": imported_at}
    node.call("importdescriptors", [request], wallet=wallet)
    fund.server.data.sql("UPDATE bitcoin_keys SET descriptor = NULL, last_block = NULL")
    node.mine(LONG_ENOUGH_TO_PRUNE)
    node.prune()
    fund.server.start()

    error = fund.poll()

    assert error is None if is_whole else "pruned" in error
