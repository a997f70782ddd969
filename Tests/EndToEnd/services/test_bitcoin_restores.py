"""Addresses that were handed out after a backup, which the restored books have never heard of."""

import time

import pytest

from api.backups.belongings import copies, restore
from services import keys
from services.fund import DEPTH, MINOR, SATOSHIS, address_of


@pytest.fixture
def fund(start_fund, database):
    return start_fund(database=database)


def waiting(fund) -> list[dict]:
    return fund.operator.items("/v1/office/bank-lines", waiting=True)


def test_no_address_is_used_again_and_payments_to_lost_ones_wait_for_an_operator(fund, node, tmp_path):
    known, first_pot = fund.start_gift(), fund.pot
    copies(fund.server.data, "backup", tmp_path / "backup")
    early, late = fund.start_gift(), fund.start_gift()
    node.pay({address_of(known): SATOSHIS, address_of(early): 10 * SATOSHIS})
    node.mine(DEPTH)
    fund.check()
    restore(fund.server, tmp_path / "backup")

    fund.pot = fund.operator.start_campaign("Another pot")
    fresh = [address_of(fund.start_gift()) for _ in range(3)]
    node.pay({address_of(late): 2 * SATOSHIS, fresh[0]: SATOSHIS})
    node.mine(DEPTH)
    fund.check()
    fund.check()

    assert set(fresh).isdisjoint(map(address_of, (known, early, late)))
    assert (fund.operator.raised(first_pot), fund.raised(), fund.coins()) == (MINOR, MINOR, (14 * SATOSHIS, 14 * MINOR))
    smaller, larger = sorted(waiting(fund), key=lambda line: line["amount"]["minor"])
    assert (smaller["amount"]["minor"], larger["amount"]["minor"]) == (2 * MINOR, 10 * MINOR)
    destination = {"kind": "pot", "id": first_pot["id"]}
    fund.operator.post(f"/v1/office/bank-lines/{larger['id']}/assignments", destination=destination)
    assert (fund.operator.raised(first_pot), fund.operator.bank_balance()) == (11 * MINOR, 0)


def test_a_waiting_payment_that_leaves_the_chain_leaves_the_books(fund, node, tmp_path):
    copies(fund.server.data, "backup", tmp_path / "backup")
    node.pay({address_of(fund.start_gift()): SATOSHIS})
    restore(fund.server, tmp_path / "backup")
    block, *_ = node.mine(DEPTH)
    fund.check()
    assert fund.coins() == (SATOSHIS, MINOR)

    node.drop(block)
    fund.check()

    assert (fund.coins(), fund.books()["unmatched"]["minor"], fund.raised()) == ((0, 0), 0, 0)


def test_a_payment_that_is_older_than_its_order_is_not_credited_to_it(fund, node):
    node.call("setmocktime", int(time.time()) - 600)
    node.pay({keys.address(0): SATOSHIS})
    node.call("setmocktime", 0)

    gift = fund.start_gift()
    node.mine(DEPTH)
    fund.check()

    assert (address_of(gift), fund.read(gift)["state"], fund.raised()) == (keys.address(0), "pending", 0)


def test_a_second_restore_of_one_backup_uses_no_address_of_the_first(fund, tmp_path):
    copies(fund.server.data, "backup", tmp_path / "backup")
    addresses = []

    for _ in range(2):
        restore(fund.server, tmp_path / "backup")
        addresses.append(address_of(fund.start_gift()))

    assert len(set(addresses)) == 2
