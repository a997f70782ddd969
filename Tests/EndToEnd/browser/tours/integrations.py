"""Connecting a club's website: an API key, and a webhook that works, fails and is resent."""

from browser import steps
from browser.approving import approve_by_mail
from support.client import Client
from support.receiver import Receiver, exceptions_for
from support.server import Server
from support.waiting import wait_for


def tour(folder, visit, look):
    with Receiver().start() as receiver, Server(folder, *exceptions_for(receiver)) as server:
        pot, giver = server.operator.start_campaign(), server.sign_up()
        server.operator.put("/v1/office/approval-policy", asksEveryone=True)
        operator = visit(server.operator)
        make_a_key(server, operator, look)

        look(operator.go("/office/webhooks"))
        operator.submit("Add the webhook", {"The address to call": "https://192.168.1.1/hooks"})
        operator.sees_fault_in("The address to call")
        operator.submit("Add the webhook", {"The address to call": receiver.url})
        approve_by_mail(operator)
        look(operator)
        secret = steps.shown_link(operator)
        operator.follow("Done")
        operator.press("Send a test")
        assert receiver.events(secret, 1)[0]["type"] == "webhook.test"
        operator.sees("Delivered")

        receiver.status = 500
        gift = giver.give(pot, 500, "card")
        giver.post(f"/v1/sandbox/checkouts/{gift['id']}")
        wait_for("the failure", lambda: server.operator.get("/v1/office/webhooks")["items"][0]["state"] == "failing")
        look(operator.go("/office/webhooks"))
        operator.go("/office").follow("Events do not reach a webhook")
        operator.sees("HTTP 500")
        look(operator)
        receiver.status = 200
        operator.press("Resend what has not arrived")
        assert receiver.events(secret, 2)[1]["data"]["id"] == gift["id"]
        operator.sees_no("The last try failed")


def make_a_key(server: Server, operator, look) -> None:
    operator.go("/profile/apps").follow("API keys")
    scope = operator.role("checkbox", "Read the campaigns and wishes")
    scope.uncheck()
    operator.submit("Make the key", {"What is it for?": "Test website"})
    operator.sees("Choose at least one thing that the key may do.")
    scope.check()
    operator.press("Make the key")
    approve_by_mail(operator)
    look(operator)
    key = Client(server, {"token": steps.shown_link(operator), "user": None})
    assert len(key.items("/v1/pots")) == 1
    look(operator.go("/profile/api-keys"))
    operator.sees("Last used")
    operator.press("Revoke")
    assert key.send("GET", "/v1/pots").status_code == 401
