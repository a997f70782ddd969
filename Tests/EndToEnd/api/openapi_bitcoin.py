"""Calls each operation of the bitcoin keys, for `test_openapi.py` to hold against the document."""

from support.server import Server


def mind_the_keys(server: Server) -> None:
    """Takes a server whose node has pruned blocks."""
    operator = server.operator
    server.guest.give(operator.start_campaign(), 5000, "bitcoin")
    operator.post("/v1/office/providers/bitcoin/check")
    [key] = operator.items("/v1/office/bitcoin-keys")
    operator.post(f"/v1/office/bitcoin-keys/{key['id']}/skip-missing-blocks")
    operator.send("POST", f"/v1/office/bitcoin-keys/{key['id']}/stop-watching", json={})
