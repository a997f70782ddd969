"""A mail server on loopback that demands STARTTLS and a login."""

import re
import ssl
import subprocess
from email import message_from_bytes, policy
from email.message import EmailMessage
from pathlib import Path

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from support.ports import reserved_port
from support.waiting import PATIENCE_SECONDS, wait_for

LOGIN, SMTP_PASSWORD, SENDER = "colletta", "the relay's own secret", "fund@example.org"


class MailServer:
    """It has its port from the first, but refuses connections until it is started."""

    def __init__(self, folder: Path):
        self.certificate, self._key = folder / "certificate.pem", folder / "key.pem"
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=127.0.0.1"
        files = ["-out", self.certificate, "-keyout", self._key]
        command = ["openssl", *request.split(), "-addext", "subjectAltName=IP:127.0.0.1", *files]
        subprocess.run(command, check=True, capture_output=True)
        self.port = reserved_port()
        self._controller = None
        self.received: list[tuple[list[str], EmailMessage]] = []
        # Each mail as it came, by its Message-ID.
        self.sources: dict[str, bytes] = {}
        self.greetings: set[str] = set()

    @property
    def settings(self) -> dict[str, str]:
        """The environment that points Colletta at it."""
        return {
            "COLLETTA_SMTP_URL": f"smtp://127.0.0.1:{self.port}",
            "COLLETTA_SMTP_USER": LOGIN,
            "COLLETTA_SMTP_PASSWORD": SMTP_PASSWORD,
            "COLLETTA_SMTP_AUTHORITIES": str(self.certificate),
            "COLLETTA_MAIL_FROM": SENDER,
        }

    def start(self, *, tls: bool = True) -> None:
        """Without TLS it takes mail from anyone, as a local relay does."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate, self._key)
        demands = {"tls_context": context, "require_starttls": True, "auth_required": True} if tls else {}
        self._controller = Controller(
            self,
            hostname="127.0.0.1",
            port=self.port,
            server_hostname="localhost",
            ready_timeout=PATIENCE_SECONDS,
            authenticator=self._authenticate,
            **demands,
        )
        self._controller.start()

    def close(self) -> None:
        if self._controller:
            self._controller.stop()

    def mail_to(self, address: str, subject: str) -> EmailMessage:
        """Waits for a mail whose subject holds these words, and checks that it went to this address alone."""

        def matches():
            return [(to, mail) for to, mail in self.received if address in to and subject in mail["Subject"]]

        [(recipients, mail)] = wait_for(f"a mail to {address} about {subject}", matches)
        assert recipients == [address]
        return mail

    async def handle_DATA(self, _server, session, envelope) -> str:
        mail = message_from_bytes(envelope.content, policy=policy.default)
        self.sources[mail["Message-ID"]] = envelope.content
        self.greetings.add(session.host_name)
        self.received.append((envelope.rcpt_tos, mail))
        return "250 OK"

    @staticmethod
    def _authenticate(_server, _session, _envelope, _mechanism, given) -> AuthResult:
        is_right = (given.login, given.password) == (LOGIN.encode(), SMTP_PASSWORD.encode())
        return AuthResult(success=is_right, handled=False)


def link_in(mail: EmailMessage) -> str:
    [link] = re.findall(r"https?://\S+", mail.get_content())
    return link
