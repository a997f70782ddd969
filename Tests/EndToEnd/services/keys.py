"""A throw-away wallet's keys and addresses, as the embit library derives them."""

import secrets

from embit import bip32, script
from embit.networks import NETWORKS

_MASTER = bip32.HDKey.from_seed(secrets.token_bytes(32))
_ACCOUNT = _MASTER.derive("m/84h/1h/0h")

ORIGIN = f"[{_MASTER.my_fingerprint.hex()}/84h/1h/0h]"
TPUB = _ACCOUNT.to_public().to_base58(NETWORKS["regtest"]["xpub"])
VPUB = _ACCOUNT.to_public().to_base58(NETWORKS["regtest"]["zpub"])
OTHER_TPUB = _MASTER.derive("m/84h/1h/1h").to_public().to_base58(NETWORKS["regtest"]["xpub"])
PRIVATE = {
    "xprv": _ACCOUNT.to_base58(NETWORKS["main"]["xprv"]),
    "zprv": _ACCOUNT.to_base58(NETWORKS["main"]["zprv"]),
    "tprv": _ACCOUNT.to_base58(NETWORKS["regtest"]["xprv"]),
    "vprv": _ACCOUNT.to_base58(NETWORKS["regtest"]["zprv"]),
    "wif": _ACCOUNT.key.wif(NETWORKS["main"]),
    "test-wif": _ACCOUNT.key.wif(NETWORKS["regtest"]),
}


def address(index: int) -> str:
    return script.p2wpkh(_ACCOUNT.derive([0, index]).key).address(NETWORKS["regtest"])


def private_key_of(wanted: str) -> str:
    """For one of the first addresses, in the form that a node signs with."""
    index = next(index for index in range(100) if address(index) == wanted)
    return _ACCOUNT.derive([0, index]).key.wif(NETWORKS["regtest"])
