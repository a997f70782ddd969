"""Calls each operation that sets up a service, for `test_openapi.py` to hold against the document."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from support.connections import CONNECTIONS, FIO, MAIL, STRIPE, addresses, login_at
from support.fio import Fio
from support.mail import MailServer
from support.server import Server
from support.stripe_stand_in import RESTRICTED_KEY, StripeStandIn


def connect_the_services(start_server: Callable[..., Server], responses: list, folder: Path) -> None:
    with StripeStandIn() as stripe, Fio("EUR") as fio, closing(MailServer(folder)) as mail:
        mail.start()
        server = start_server(*addresses(stripe, fio, mail), sandbox=False)
        operator = server.set_up(iban=fio.iban)
        server.http.event_hooks["response"].append(responses.append)

        operator.put(MAIL, **login_at(mail))
        operator.post(f"{MAIL}/test")
        operator.put(STRIPE, key=RESTRICTED_KEY, fee={"basisPoints": 150, "fixedMinor": 25})
        operator.put(FIO, token=fio.token)
        operator.get(CONNECTIONS)
        operator.delete(f"{CONNECTIONS}/fio")
