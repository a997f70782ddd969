"""Backing up, making the recovery key, downloading a backup, and a bucket that refuses it."""

from api.stand_in import StandIn
from browser import steps
from browser.approving import approve_by_mail
from support.backups import settled
from support.server import Server


def tour(folder, visit, look):
    with StandIn() as store, Server(folder, "--backup-hours", "24", "--fetch-exceptions", store.place) as server:
        operator = visit(server.operator)
        server.operator.put("/v1/office/approval-policy", asksEveryone=True)
        operator.go("/office").follow("Keep a backup somewhere else")
        operator.press("Back up now")
        settled(server.operator)
        operator.sees("Checked")
        look(operator)

        operator.press("Make a recovery key")
        approve_by_mail(operator)
        look(operator)
        key = steps.shown_link(operator)
        operator.follow("I have stored it")
        operator.submit("Use this key", {"Recovery key": key[:-1]})
        operator.sees_fault_in("Recovery key")
        operator.submit("Use this key", {"Recovery key": key})

        operator.press("Download")
        approve_by_mail(operator)
        settled(server.operator)
        assert operator.download("Save the file").startswith(b"PK")
        look(operator)

        url = store.offer("/backups", "<Error><Code>AccessDenied</Code></Error>", 403)
        operator.submit("Save and send a backup", {"The bucket's address": url, "Access key": "a", "Its secret": "b"})
        approve_by_mail(operator)
        settled(server.operator)
        operator.go("/office").follow("See why backups fail")
        operator.sees("403 AccessDenied")
        look(operator)
