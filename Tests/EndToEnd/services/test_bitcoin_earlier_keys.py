"""Starting with another key, and the gap limit that each key's wallet needs."""

import pytest

from api.backups.belongings import copies, restore
from services import keys
from services.fund import DEPTH, MINOR, SATOSHIS, address_of
from support.client import refusal


@pytest.fixture
def fund(start_fund, database):
    return start_fund(database=database)


def pay(fund, node, *gifts: dict) -> None:
    node.pay({address_of(gift): SATOSHIS for gift in gifts})
    node.mine(DEPTH)
    fund.check()


def stop_watching(fund, key: dict):
    return fund.operator.send("POST", f"/v1/office/bitcoin-keys/{key['id']}/stop-watching", json={})


def test_a_payment_to_an_earlier_keys_address_is_credited_and_taken_back_like_any_other(fund, node):
    old = fund.start_gift()
    fund.change_key(keys.OTHER_TPUB)
    new = fund.start_gift()

    node.pay({address_of(new): SATOSHIS})
    node.mine()
    payment = node.pay({address_of(old): SATOSHIS})
    block, *_ = node.mine(DEPTH)
    fund.check()
    assert fund.raised() == 2 * MINOR
    listed = [(key["isPresent"], key["isWatched"], key["firstAddress"]) for key in fund.listed_keys()]
    assert listed == [(True, True, address_of(new)), (False, True, keys.address(0))]

    node.drop(block)
    node.take_back(payment)
    node.mine(DEPTH + 1)
    fund.check()
    assert fund.coins() == (SATOSHIS, MINOR)


def test_an_earlier_keys_wallet_is_made_again_if_the_node_loses_it(fund, node):
    old = fund.start_gift()
    [wallet] = node.watching_wallets()
    fund.server.stop()
    node.lose_wallet(wallet)
    node.pay({address_of(old): SATOSHIS})
    node.mine(DEPTH)

    fund.change_key(keys.OTHER_TPUB)
    fund.check()

    assert fund.state_of(old) == ("paid", "completed")


def test_a_key_that_only_the_node_remembers_is_watched(fund, node):
    old = fund.start_gift()
    [wallet] = node.watching_wallets()
    fund.server.stop()
    # As an upgrade from version 0.1 leaves it.
    fund.server.data.sql("UPDATE bitcoin_keys SET descriptor = NULL, last_block = NULL")
    fund.change_key(keys.OTHER_TPUB)
    fund.check()

    node.lose_wallet(wallet)
    pay(fund, node, old)

    assert fund.raised() == MINOR


def test_a_key_that_nobody_remembers_is_reported_and_holds_up_no_other(fund, node):
    fund.start_gift()
    [wallet] = node.watching_wallets()
    fund.server.stop()
    node.lose_wallet(wallet)
    fund.server.data.sql("UPDATE bitcoin_keys SET descriptor = NULL, last_block = NULL")
    fund.change_key(keys.OTHER_TPUB)
    node.pay({address_of(fund.start_gift()): SATOSHIS})
    node.mine(DEPTH)

    error = fund.poll()
    assert wallet in error and "Start the server once with that key" in error
    assert fund.raised() == MINOR

    stop_watching(fund, fund.listed_keys()[1]).raise_for_status()
    assert "error" not in fund.provider()


def test_an_operator_stops_watching_an_earlier_key_and_starting_with_it_catches_up(fund, node):
    old = fund.start_gift()
    fund.change_key(keys.OTHER_TPUB)
    fund.check()
    present, earlier = fund.listed_keys()
    refusal(stop_watching(fund, present), 409, "wrong_state")

    stop_watching(fund, earlier).raise_for_status()
    pay(fund, node, old)
    assert (fund.raised(), fund.listed_keys()[1]["isWatched"]) == (0, False)

    fund.change_key(keys.TPUB)
    fund.check()
    assert (fund.raised(), address_of(fund.start_gift())) == (MINOR, keys.address(1))


def test_the_gap_limit_reaches_every_address_that_was_handed_out(fund, node):
    def gap_limit() -> int:
        return fund.listed_keys()[0]["gapLimit"]

    gifts = [fund.start_gift() for _ in range(20)]
    assert gap_limit() == 20 and "Gap limit" not in fund.doctor().stdout
    gifts += [fund.start_gift() for _ in range(10)]
    assert gap_limit() == 30

    pay(fund, node, gifts[24])
    assert gap_limit() == 25 and "Set it to at least 25" in fund.doctor().stdout
    pay(fund, node, gifts[2], gifts[12])
    assert gap_limit() == 12


def test_the_gap_limit_counts_the_addresses_that_a_restore_skips(fund, node, tmp_path):
    pay(fund, node, fund.start_gift())
    copies(fund.server.data, "backup", tmp_path / "backup")
    restore(fund.server, tmp_path / "backup")

    gift = fund.start_gift()

    assert (address_of(gift), fund.listed_keys()[0]["gapLimit"]) == (keys.address(101), 101)
