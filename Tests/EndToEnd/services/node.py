"""A real Bitcoin node on a private chain, with no way to reach the network, and a giver's wallet in it."""

import json
import shutil
import subprocess
from decimal import Decimal
from pathlib import Path
from typing import Any, Self

import httpx

from services import keys
from support.binary import REPOSITORY
from support.ports import reserved_port
from support.waiting import PATIENCE_SECONDS, wait_for

PROGRAM = REPOSITORY / ".tools/bitcoin/bitcoind"
USER, PASSWORD = "colletta", "nine-amber-kettles"
GIVER = "giver"
CHAIN_PARTS = ["blocks", "chainstate"]
# Left to itself, a node seeks peers and maps ports.
OFFLINE = (
    "-noconf -regtest -networkactive=0 -listen=0 -connect=0 -dns=0 -dnsseed=0 -fixedseeds=0 -discover=0 "
    "-listenonion=0 -natpmp=0 -rpcbind=127.0.0.1 -rpcallowip=127.0.0.1"
)
# With the usual key pool of 1000, the node would watch addresses that the server never asked it to.
SMALL = "-keypool=1 -fastprune -unsafesqlitesync=1 -par=1 -fallbackfee=0.0002 -printtoconsole=0"


class NodeError(Exception):
    pass


class Node:
    """As a context manager it starts, and is killed at the end. It keeps its port across restarts."""

    def __init__(self, folder: Path, *options: str):
        self.folder, self.options = folder, options
        self.port = reserved_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._http = httpx.Client(base_url=self.url, auth=(USER, PASSWORD), timeout=PATIENCE_SECONDS, trust_env=False)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_) -> None:
        self.process.kill()
        self.process.wait()
        self._http.close()

    def start(self) -> None:
        own = [f"-datadir={self.folder}", f"-rpcport={self.port}", f"-rpcuser={USER}", f"-rpcpassword={PASSWORD}"]
        command = [PROGRAM, *OFFLINE.split(), *SMALL.split(), *own, *self.options]
        self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL)
        wait_for("the node to answer", self._answers)

    def stop(self) -> None:
        self.call("stop")
        self.process.wait(PATIENCE_SECONDS)

    def call(self, method: str, *parameters, wallet: str = GIVER, **named) -> Any:
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": named or parameters}
        reply = json.loads(self._http.post(f"/wallet/{wallet}", json=request).text, parse_float=Decimal)
        if "error" in reply:
            raise NodeError(f"{method}: {reply['error']}")
        return reply["result"]

    def fund_giver(self) -> None:
        self.call("createwallet", wallet_name=GIVER, load_on_startup=True)
        # A block's reward can be spent after 100 more.
        self.call("generatetoaddress", 110, self.call("getnewaddress"))

    def pay(self, satoshis_by_address: dict[str, int]) -> str:
        """Broadcasts one transaction, and returns its id."""
        amounts = {address: f"{Decimal(satoshis).scaleb(-8):f}" for address, satoshis in satoshis_by_address.items()}
        return self._seen(self.call("sendmany", dummy="", amounts=amounts, replaceable=True))

    def bump_fee(self, transaction: str) -> str:
        return self._seen(self.call("bumpfee", transaction)["txid"])

    def take_back(self, transaction: str) -> str:
        """Replaces an unconfirmed payment with one that sends the same coins to the giver."""
        return self._seen(self.call("bumpfee", transaction, {"outputs": {self.call("getnewaddress"): "0.001"}})["txid"])

    def spend(self, transaction: str, address: str) -> None:
        """The key's owner moves on what an unconfirmed transaction paid to their address."""
        outputs = self.call("getrawtransaction", transaction, True)["vout"]
        coin = next(output for output in outputs if output["scriptPubKey"]["address"] == address)
        payee = {self.call("getnewaddress"): str(coin["value"] - Decimal("0.00001"))}
        unsigned = self.call("createrawtransaction", [{"txid": transaction, "vout": coin["n"]}], payee)
        signed = self.call("signrawtransactionwithkey", unsigned, [keys.private_key_of(address)])
        self._seen(self.call("sendrawtransaction", signed["hex"]))

    def mine(self, blocks: int = 1) -> list[str]:
        # A fresh address keeps a block from being the same as one that was dropped.
        return self._seen(self.call("generatetoaddress", blocks, self.call("getnewaddress")))

    def mine_empty(self, blocks: int) -> None:
        for _ in range(blocks):
            self._seen(self.call("generateblock", self.call("getnewaddress"), []))

    def drop(self, block: str) -> None:
        """Takes a block and those after it off the chain. Their payments are unconfirmed again."""
        self._seen(self.call("invalidateblock", block))

    def prune(self) -> int:
        """Deletes the oldest blocks, and returns the height of the last of them. It takes the option `-prune=1`."""
        height = self.call("pruneblockchain", self.call("getblockcount"))
        assert height > 0, "The chain is too short to prune."
        return height

    def save_chain(self, folder: Path) -> None:
        self.stop()
        for part in CHAIN_PARTS:
            shutil.copytree(self.folder / "regtest" / part, folder / part)
        self.start()

    def put_back_chain(self, folder: Path) -> None:
        """In place of downloading the chain again. The wallets stay."""
        self.stop()
        for part in CHAIN_PARTS:
            shutil.rmtree(self.folder / "regtest" / part)
            shutil.copytree(folder / part, self.folder / "regtest" / part)
        self.start()

    def lose_wallet(self, name: str) -> None:
        self.call("unloadwallet", name, False, wallet=name)
        shutil.rmtree(self.folder / "regtest/wallets" / name)

    def watching_wallets(self) -> list[str]:
        return [name for name in self.call("listwallets") if name != GIVER]

    def _seen(self, result: Any) -> Any:
        """Wallets hear of the chain from a background thread."""
        self.call("syncwithvalidationinterfacequeue")
        return result

    def _answers(self) -> bool:
        assert self.process.poll() is None, f"The node ended with {self.process.returncode}."
        try:
            return bool(self.call("getblockchaininfo"))
        except (httpx.TransportError, NodeError):
            return False
