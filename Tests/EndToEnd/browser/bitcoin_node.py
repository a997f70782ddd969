"""Just enough of a Bitcoin node's JSON-RPC for a gift's page: one address, which nobody pays."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from embit import bip32, networks, script

REGTEST = networks.NETWORKS["regtest"]
KEY = bip32.HDKey.from_seed(bytes(32), version=REGTEST["xprv"]).to_public()
# Taproot's addresses are the longest.
ADDRESS = script.p2tr(KEY.key).address(REGTEST)
TIP = 1000


def _answer(method: str, parameters: list, pruned_before: int) -> object:
    """A block's hash is its height."""
    if method == "getblockhash":
        return f"{parameters[0]:064}"
    if method == "getblockheader":
        return {"height": int(parameters[0]), "time": int(time.time())}
    chain = {"chain": "regtest", "initialblockdownload": False, "blocks": TIP, "pruneheight": pruned_before}
    return {
        "getblockchaininfo": chain,
        "listdescriptors": {"descriptors": [{"range": [0, 999]}]},
        "getwalletinfo": {"scanning": False},
        "getdescriptorinfo": {"descriptor": f"tr({KEY}/0/*)", "isrange": True},
        "deriveaddresses": [ADDRESS],
        "getaddressinfo": {"labels": [f"colletta-scanned-from-{pruned_before}"]},
        "listsinceblock": {"transactions": [], "lastblock": "0" * 64},
        "scantxoutset": {"success": True, "height": TIP, "unspents": []},
    }[method]


@contextmanager
def bitcoin_node(pruned_before: int = 0) -> Iterator[list[str]]:
    """Yields the options for a server that uses it, at 50,000 a bitcoin. Its wallet has seen no pruned block."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as node:
        node.pruned_before = pruned_before
        threading.Thread(target=node.serve_forever, args=[0.02], daemon=True).start()
        settings = {"node": f"http://127.0.0.1:{node.server_port}", "user": "test", "password": "test"}
        settings |= {"key": str(KEY), "chain": "regtest", "rate": "50000"}
        try:
            yield [word for name, value in settings.items() for word in (f"--bitcoin-{name}", value)]
        finally:
            node.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        result = _answer(call["method"], call["params"], self.server.pruned_before)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"id": call["id"], "result": result}).encode())

    def log_message(self, *_) -> None:
        pass
