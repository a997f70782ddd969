"""Setting up mail, Stripe and Fio through the API. Every address is a stand-in's, on loopback."""

from support.client import Client
from support.fio import Fio
from support.mail import LOGIN, SENDER, SMTP_PASSWORD, MailServer
from support.stripe_stand_in import StripeStandIn

MAIL, STRIPE, FIO = "/v1/office/mail-server", "/v1/office/stripe", "/v1/office/fio"
CONNECTIONS = "/v1/office/connections"


def addresses(stripe: StripeStandIn, fio: Fio, mail: MailServer) -> list[str]:
    """The options that keep a server from calling the real services. None turns a service on."""
    return ["--stripe-url", stripe.url, "--fio-url", fio.url, "--smtp-authorities", str(mail.certificate)]


def login_at(mail: MailServer) -> dict:
    login = {"username": LOGIN, "password": SMTP_PASSWORD, "sender": SENDER}
    return {"host": "127.0.0.1", "port": mail.port, "encryption": "startTLS"} | login


def states(reader: Client) -> dict[str, str]:
    return {each["service"]: each["state"] for each in reader.get(CONNECTIONS)["items"]}
