"""A live installation on its first day: set-up, empty lists, a mail server that is down, its colour, a newcomer."""

from contextlib import closing

from playwright.sync_api import expect

from browser import steps
from browser.tours.people import STORY
from support.mail import MailServer
from support.server import Server
from support.waiting import wait_for

# Unreadable as it is on white, and under white.
GARISH = "#ffee00"
LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 20"><rect width="80" height="20" fill="red"/></svg>'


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
        own_look(operator, guest, look)
        newcomer(operator, guest, look)


def own_look(operator, guest, look):
    """Every later page of this tour has the colour too."""
    operator.go("/office/site").unfold("Legal notice and privacy")
    operator.attach("Logo", "logo.svg", LOGO)
    contact = {"Whom to ask": "Test Treasurer", "E-mail": "the.treasurer.of.the.example.club@example.org"}
    contact |= {"Phone": "+49 30 23125 000", "Postal address": "1 Example Quay\n12345 Example"}
    texts = dict.fromkeys(("Text on the home page", "Legal notice", "Privacy text"), STORY)
    operator.submit("Save", contact | texts | {"Colour": GARISH})
    expect(operator.field("Colour")).to_have_value(GARISH)
    steps.expect_loaded(operator.page.get_by_role("banner").locator("img"))
    look(operator)
    for path in ("/", "/legal"):
        look(guest.go(path))

    operator.go("/new").submit("Start the campaign", {"Title": "A new boat", "Goal": "500", "Story": STORY})
    look(guest.go(f"{operator.path}/give"))
    guest.role("checkbox", "Give this every month").check()
    guest.submit(steps.GIVE, {"Amount": "100", "E-mail": "guest@example.org"})
    look(guest)
    guest.follow("Updates by e-mail")
    look(guest)
    guest.press("Stop the updates")
    look(guest)
    look(guest.go(operator.path))


def newcomer(operator, guest, look):
    operator.go("/friends").press("Make a friend link")
    look(guest.go(steps.shown_link(operator)))
    guest.follow("Create an account")
    guest.submit("Ask to join", steps.account_fields())
    guest.sees_heading("Your request is sent")
    look(guest)
    look(operator.go("/office"))
    operator.press("Accept")
    guest.go(guest.path).sees_heading("You are in")
    look(guest)
