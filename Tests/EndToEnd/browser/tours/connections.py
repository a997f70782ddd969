"""A treasurer sets up mail, Stripe and Fio, and removes one again."""

from contextlib import closing

from playwright.sync_api import expect

from browser.approving import approve_by_mail
from browser.german import TEXTS
from support.connections import addresses
from support.fio import Fio
from support.mail import LOGIN, SENDER, SMTP_PASSWORD, MailServer
from support.server import Server
from support.stripe_stand_in import RESTRICTED_KEY, WEBHOOK_SECRET, StripeStandIn


def tour(folder, visit, look):
    with (
        StripeStandIn() as stripe,
        Fio("EUR") as fio,
        closing(MailServer(folder)) as mail,
        Server(folder, *addresses(stripe, fio, mail)) as server,
    ):
        mail.start()
        account = server.operator.get("/v1/office/settings")["bankAccount"] | {"iban": fio.iban}
        server.operator.put("/v1/office/settings", bankAccount=account)
        server.operator.put("/v1/office/approval-policy", asksEveryone=True)
        operator = visit(server.operator)
        connect_mail(operator, mail, look)
        connect_stripe(operator, stripe, look)

        operator.go("/office/providers").follow("Set up")
        operator.submit("Connect", {"API token": fio.token})
        approve_by_mail(operator)
        expect(operator.fact("Account")).to_have_text(fio.iban)
        look(operator)
        operator.press("Disconnect", operator.unfold("Disconnect"))
        approve_by_mail(operator)
        expect(operator.field("API token")).to_be_visible()


def connect_mail(operator, mail: MailServer, look) -> None:
    operator.go("/office").follow("Set up mail")
    operator.field("Encryption", operator.unfold("More")).select_option("STARTTLS")
    fields = {"Mail server": "127.0.0.1", "Port": str(mail.port), "User name": LOGIN, "Sender's address": SENDER}
    operator.submit("Connect", fields | {"Password": "a mistyped one"})
    operator.sees_fault_in("Password")
    assert "a mistyped one" not in operator.page.content()
    look(operator, 422)
    operator.submit("Connect", {"Password": SMTP_PASSWORD})
    operator.sees(f"127.0.0.1:{mail.port}")
    approve_by_mail(operator)
    operator.press("Send me a test mail")
    operator.sees("The mail server took the test mail.")
    mail.mail_to("operator@example.org", TEXTS["A test mail"])
    look(operator)


def connect_stripe(operator, stripe: StripeStandIn, look) -> None:
    operator.go("/office/stripe").unfold("More")
    fee = {"Stripe's fee in percent": "1,5", "And for each payment": "0.25"}
    operator.submit("Connect", {"Secret key": RESTRICTED_KEY} | fee)
    operator.sees(stripe.profile["id"])
    approve_by_mail(operator)
    operator.sees("/v1/webhooks/stripe")
    look(operator)
    operator.submit("Save", {"The webhook's signing secret": WEBHOOK_SECRET})
    approve_by_mail(operator)
    operator.sees_no("/v1/webhooks/stripe")
    assert operator.server.guest.get("/v1/installation")["cardFee"] == {"basisPoints": 150, "fixedMinor": 25}
