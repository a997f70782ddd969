"""A throw-away wallet's keys and addresses, as the embit library derives them."""

import secrets

from embit import bip32, script
from embit.networks import NETWORKS

_MASTER = bip32.HDKey.from_seed(secrets.token_bytes(32))
_ACCOUNT = _MASTER.derive("m/84h/1h/0h")

ORIGIN = f"[{_MASTER.my_fingerprint.hex()}/84h/1h/0h]"
TPUB = _ACCOUNT.to_public().to_base58(NETWORKS["regtest"]["xpub"])
VPUB = _ACCOUNT.to_public().to_base58(NETWORKS["regtest"]["zpub"])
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
