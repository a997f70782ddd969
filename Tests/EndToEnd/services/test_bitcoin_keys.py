import pytest

from api.stand_in import StandIn
from services import keys
from services.fund import DEPTH, MINOR, SATOSHIS, bitcoin_options
from services.node import PASSWORD
from support.binary import colletta
from support.load import at_once

PRIVATE_KEYS = {kind: (key, key) for kind, key in keys.PRIVATE.items()} | {
    "tprv in a descriptor": (f"wpkh({keys.ORIGIN}{keys.PRIVATE['tprv']}/0/*)", keys.PRIVATE["tprv"]),
    "wif in a descriptor": (f"wpkh({keys.PRIVATE['test-wif']})", keys.PRIVATE["test-wif"]),
    "tprv beside a tpub": (f"wsh(multi(1,{keys.TPUB}/0/*,{keys.PRIVATE['tprv']}/1/*))", keys.PRIVATE["tprv"]),
    "wif beside a tpub": (f"wsh(multi(1,{keys.TPUB}/0/*,{keys.PRIVATE['test-wif']}))", keys.PRIVATE["test-wif"]),
    "tprv among spaces": (f" {keys.PRIVATE['tprv']}\n", keys.PRIVATE["tprv"]),
}
PUBLIC_KEYS = {"tpub": keys.TPUB, "vpub": keys.VPUB, "descriptor": f"wpkh({keys.ORIGIN}{keys.TPUB}/0/*)"}


@pytest.mark.parametrize(("key", "secret"), PRIVATE_KEYS.values(), ids=PRIVATE_KEYS)
def test_a_private_key_is_refused_at_start_and_goes_nowhere(tmp_path, prices, key, secret):
    with StandIn() as node:
        result = colletta("serve", "--port", "0", "--sandbox", *bitcoin_options(node.url, prices, key), folder=tmp_path)

    assert result.returncode == 2
    assert "--bitcoin-key" in result.stderr and "private" in result.stderr
    assert secret[-20:] not in result.stdout + result.stderr
    assert (node.requests, list(tmp_path.iterdir())) == ([], [])


@pytest.mark.parametrize("key", PUBLIC_KEYS.values(), ids=PUBLIC_KEYS)
def test_each_form_of_a_public_key_gives_the_addresses_that_its_owner_derives(start_fund, node, key):
    fund = start_fund(key)

    gifts = at_once(8, lambda _: fund.start_gift())

    assert {gift["bitcoin"]["address"] for gift in gifts} == {keys.address(index) for index in range(8)}
    [wallet] = node.watching_wallets()
    assert node.call("getwalletinfo", wallet=wallet)["private_keys_enabled"] is False
    assert [secret for secret in (PASSWORD, keys.TPUB, keys.VPUB) if secret in fund.server.log_text] == []


def test_a_payment_to_an_address_past_the_first_watched_range_is_seen(fund, node):
    fund.start_gift()
    fund.start_gift()
    [wallet] = node.watching_wallets()
    [descriptor] = node.call("listdescriptors", wallet=wallet)["descriptors"]
    beyond = descriptor["range"][1] + 1
    # In place of a thousand more gifts.
    fund.server.data.sql(f"UPDATE bitcoin_orders SET address_index = {beyond - 1} WHERE address_index = 1")

    gift = fund.start_gift()
    assert gift["bitcoin"]["address"] == keys.address(beyond)
    node.pay({keys.address(beyond): SATOSHIS})
    node.mine(DEPTH)
    fund.check()

    assert (fund.raised(), fund.state_of(gift)) == (MINOR, ("paid", "completed"))
