"""What the treasurer does in a browser, once the administrator has sent the set-up link."""

from pathlib import Path

from browser import steps
from browser.test_first_gift import join_and_start_campaign, pledge_25_euros, set_up_and_invite
from browser.visitor import Visitor
from package.site import Site
from support.camt import Line, camt053
from support.mail import LOGIN, SENDER, SMTP_PASSWORD, MailServer, link_in

TREASURER = "treasurer@example.org"


def run_a_club_to_its_first_gift(site: Site, link: str, folder: Path) -> None:
    with site.browsers(folder) as arrive:
        operator, owner, guest = arrive(), arrive(), arrive()
        invitation = set_up_and_invite(operator, link)
        _set_up_mail(operator, site.mail_server)
        campaign = join_and_start_campaign(owner, invitation)
        assert link_in(site.mail_server.mail_to("coach@example.org", "Confirm")).startswith(f"{site.url}/")
        reference = pledge_25_euros(guest)

        steps.upload_statement(operator, camt053([Line(2500, reference)]))
        operator.press("Confirm and book")

        owner.go(campaign).sees("€25 of €500")


def _set_up_mail(operator: Visitor, mail_server: MailServer) -> None:
    operator.go("/office/mail").fill({"Mail server": "127.0.0.1", "Port": str(mail_server.port)})
    operator.fill({"User name": LOGIN, "Password": SMTP_PASSWORD, "Sender's address": SENDER})
    operator.field("Encryption", operator.unfold("More")).select_option("startTLS")
    operator.press("Connect")
    operator.press("Send me a test mail")

    operator.sees("The mail server took the test mail.")
    assert SENDER in mail_server.mail_to(TREASURER, "A test mail")["From"]
