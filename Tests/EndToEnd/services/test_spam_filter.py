"""What rspamd thinks of the mail that a live site sends."""

import base64
from collections.abc import Iterator
from contextlib import closing
from email.message import EmailMessage

import pytest

from api.club.club import PEOPLE, Club
from services.rspamd import PROGRAM, Rspamd
from support.client import money, token_in
from support.mail import SENDER, MailServer, link_in
from support.server import Server
from support.waiting import wait_for

SITE = "https://give.example.org"


@pytest.fixture(scope="module")
def spam_filter(tmp_path_factory) -> Iterator[Rspamd]:
    if not PROGRAM.exists():
        pytest.fail("rspamd is missing: run these tests with make test-services.")
    with Rspamd(tmp_path_factory.mktemp("rspamd")) as spam_filter:
        yield spam_filter


@pytest.fixture(scope="module")
def mail_server(tmp_path_factory) -> Iterator[MailServer]:
    with closing(MailServer(tmp_path_factory.mktemp("mail"))) as mail_server:
        mail_server.start()
        yield mail_server


@pytest.fixture(scope="module")
def server(tmp_path_factory, mail_server) -> Iterator[Server]:
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, "--url", SITE, sandbox=False, environment=mail_server.settings) as server:
        server.set_up()
        yield server


def all_in_base64(mail: EmailMessage) -> bytes:
    """The same mail, with its sender's name, subject and body encoded whether or not they need it."""

    def word(text: str) -> str:
        return f"=?utf-8?B?{base64.b64encode(text.encode()).decode()}?="

    headers = dict(mail.raw_items()) | {
        "From": f"{word(mail['From'].addresses[0].display_name)} <{SENDER}>",
        "Subject": word(mail["Subject"]),
        "Content-Transfer-Encoding": "base64",
    }
    body = base64.encodebytes(mail.get_content().encode()).decode().splitlines()
    lines = [*(f"{name}: {value}" for name, value in headers.items()), "", *body, ""]
    return "\r\n".join(lines).encode()


@pytest.mark.parametrize(
    ("language", "encoding"), [("en", "7bit"), ("cs", "quoted-printable"), ("de", "quoted-printable")]
)
def test_no_rule_counts_against_a_mail_in_any_language(server, mail_server, spam_filter, language, encoding):
    address = server.sign_up(language=language).user["email"]

    server.guest.post("/v1/password-resets", email=address)

    def resets() -> list[EmailMessage]:
        return [mail for to, mail in mail_server.received if to == [address] and "/reset-password" in link_in(mail)]

    [mail] = wait_for("the mail", resets)
    assert mail["Content-Transfer-Encoding"] == encoding
    assert spam_filter.penalties(mail_server.sources[mail["Message-ID"]]) == {}
    assert "FROM_EXCESS_BASE64" in spam_filter.penalties(all_in_base64(mail))


def test_no_rule_counts_against_the_mail_that_leads_to_a_receipts_pdf(server, mail_server, spam_filter):
    club = Club(server)
    giver = server.sign_up("mia")
    confirmation = link_in(mail_server.mail_to("mia@example.org", "Confirm"))
    server.guest.post("/v1/email-verifications/completion", token=token_in(confirmation))
    gifts = f"/v1/office/pots/{club.start_campaign()['id']}/gifts"
    club.operator.post(gifts, amount=money(4000), method="cash", giver=giver.user["username"])
    wait_for("the giver to be in the register", lambda: club.operator.items(PEOPLE))

    club.issue_receipts()

    mail = mail_server.mail_to("mia@example.org", "Donation receipt")
    assert spam_filter.penalties(mail_server.sources[mail["Message-ID"]]) == {}
    assert sum(spam_filter.penalties(all_in_base64(mail)).values()) > 3
