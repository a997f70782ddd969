"""A live installation on its first day: set-up, empty lists, and a mail server that is down."""

from contextlib import closing

from browser import steps
from support.mail import MailServer
from support.server import Server
from support.waiting import wait_for


def tour(folder, visit, look):
    with closing(MailServer(folder)) as mail, Server(folder, sandbox=False, environment=mail.settings) as server:
        operator, guest = visit(server), visit(server)
        guest.go("/").sees_heading("Nearly ready")
        look(guest, guest.status)
        look(operator.go(server.link))
        operator.submit("Finish the set-up", steps.set_up_fields() | {"IBAN": "DE00 1234"})
        look(operator, 422)
        operator.submit("Finish the set-up", steps.set_up_fields())
        look(operator)

        for path in ("/", "/saved", "/wallet", "/gifts", "/profile/campaigns", "/u/treasurer", "/profile/security"):
            look(operator.go(path))
        for path in ("/payouts", "/payouts/new"):
            look(operator.go(path))
        for section in ("lines", "payouts", "refunds", "books", "reports", "invitations"):
            look(operator.go(f"/office/{section}"))
        operator.press("Create the invitation")
        look(operator)
        wait_for("a mail to fail", lambda: operator.go("/office/jobs").item("Try again").count())
        look(operator)

        look(guest.go("/forgot-password"))
        look(guest.go("/sign-up"), 403)
