"""Calls each operation of API keys and webhooks, for `test_openapi.py` to hold against the document."""

from support.server import Server


def connect_a_website(server: Server, receiver: str) -> None:
    operator = server.operator
    key = operator.post("/v1/api-keys", name="Website", scopes=["pots:read"])
    operator.get("/v1/api-keys")
    operator.delete(f"/v1/api-keys/{key['id']}")
    operator.get("/v1/office/events", limit=100)

    webhook = operator.post("/v1/office/webhooks", url=f"http://{receiver}/hooks", events=["gift.paid"])
    path = f"/v1/office/webhooks/{webhook['id']}"
    for step in ("secret", "resumption", "tests", "resends"):
        operator.post(f"{path}/{step}")
    operator.get("/v1/office/webhooks")
    operator.get(f"{path}/deliveries")
    operator.delete(path)
