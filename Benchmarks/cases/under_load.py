"""What a person waits for, idle and beside all the heavy work at once; and what unfinished downloads cost."""

import itertools
import queue
import re
import secrets
import socket
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from socketserver import StreamRequestHandler, ThreadingTCPServer
from statistics import median

from harness.bank import POT_COUNT, Office
from harness.bench import Bench
from harness.colletta import Colletta, running_colletta
from harness.content import fictional_campaigns
from harness.issuer import SECRET, Issuer, card_token
from harness.process import BenchmarkError, output_of, progress, require
from harness.report import verdict
from harness.server import HOST, Server
from harness.statements import Transfer, as_camt, as_csv, fictional_transfers

MAILING_SIZE = 2000
PHOTO_COUNT = 20
EXPORT_COUNT = 3
DOWNLOAD_COUNT = 60
RECEIPT_BYTES = 20_000_000
FEWEST_LINES = 2000
# What a nearby mail server takes for one message.
MAIL_SECONDS = 0.1
IDLE_SECONDS = 3
PROBE_INTERVAL_SECONDS = 0.1
TIMEOUT_SECONDS = 120
# A card issuer waits no longer.
TARGET_SECONDS = 2
PROBER = {"email": "prober@example.org", "password": "lantern-orchard-pebble-47"}
JOURNAL = "/v1/office/books/journal?format=hledger"

Times = dict[str, list[float]]


class MailServer(ThreadingTCPServer):
    """Takes every message, and tells of those to the prober."""

    daemon_threads = True
    request_queue_size = 32

    def __init__(self) -> None:
        super().__init__((HOST, 0), MailSession)
        self.to_prober = queue.SimpleQueue[None]()
        self.to_others = list[bytes]()


class MailSession(StreamRequestHandler):
    server: MailServer
    disable_nagle_algorithm = True

    def handle(self) -> None:
        self.wfile.write(b"220 localhost\r\n")
        recipient = b""
        for line in self.rfile:
            if line.startswith(b"RCPT"):
                recipient = line
            if line.startswith(b"DATA"):
                self._take_message(recipient)
            self.wfile.write(b"221 Bye\r\n" if line.startswith(b"QUIT") else b"250 OK\r\n")

    def _take_message(self, recipient: bytes) -> None:
        self.wfile.write(b"354 Go on\r\n")
        while self.rfile.readline() not in (b".\r\n", b""):
            pass
        time.sleep(MAIL_SECONDS)
        if PROBER["email"].encode() in recipient:
            self.server.to_prober.put(None)
        else:
            self.server.to_others.append(recipient)


@dataclass(frozen=True)
class Prober:
    server: Server
    token: str
    mail: MailServer
    issuer: Issuer

    def times_during(self, work: Callable[[], object]) -> Times:
        """Each of the four is asked again and again, on a thread of its own."""
        is_done = threading.Event()

        def repeat(ask: Callable[[], object]) -> list[float]:
            times: list[float] = []
            while not (times and is_done.is_set()):
                start = time.monotonic()
                ask()
                times.append(time.monotonic() - start)
                time.sleep(PROBE_INTERVAL_SECONDS)
            return times

        asks = {"a code's mail": self._get_code, "a sign-in": self._sign_in, "/health": self._check_health}
        with ThreadPoolExecutor(len(asks)) as pool:
            probes = {name: pool.submit(repeat, ask) for name, ask in asks.items()}
            try:
                decisions = self.issuer.decision_seconds_during(work)
            finally:
                is_done.set()
            return {name: probe.result() for name, probe in probes.items()} | {"a card decision": decisions}

    def _get_code(self) -> None:
        self.server.post("/v1/pairings", {"termsAccepted": True}, self.token)
        self.mail.to_prober.get(timeout=TIMEOUT_SECONDS)

    def _sign_in(self) -> None:
        self.server.post("/v1/sessions", {"email": "member1@example.org", "password": PROBER["password"]})

    def _check_health(self) -> None:
        self.server.get("/health")


def observe(bench: Bench) -> str:
    with _running_mail_server() as mail:
        options = ["--issuer-secret", SECRET, "--mail-from", "club@example.org", "--smtp-plain"]
        options += ["--smtp-url", f"smtp://{HOST}:{mail.server_address[1]}"]
        folder = bench.folder / "colletta-under-load"
        with running_colletta(bench.binary, folder, fictional_campaigns(POT_COUNT), options=options) as colletta:
            downloads = _unfinished_downloads(colletta)
            return f"{_latencies(bench, colletta, mail)} {downloads}"


def _latencies(bench: Bench, colletta: Colletta, mail: MailServer) -> str:
    server = colletta.server
    office = Office(server, colletta.sign_up_operator())
    earlier, later = _half_years(max(bench.campaign_count, FEWEST_LINES), office)
    progress(f"Booking {len(earlier):,} lines to export")
    office.book_new(as_csv(earlier, office.bank_balance()), earlier)
    statement = as_camt(later, office.bank_balance())
    photo = _photo(bench.folder)
    _register_members(office)
    token = server.post("/v1/users", PROBER | {"username": "prober", "name": "Alex Prober"})["token"]
    prober = Prober(server, token, mail, _issuer(colletta))

    def do_all_at_once() -> None:
        mailing = server.post("/v1/office/people-invitations", {}, office.operator)
        require(mailing["mailed"] == MAILING_SIZE, f"the mailing is {mailing}")
        with ThreadPoolExecutor(1 + PHOTO_COUNT + EXPORT_COUNT) as pool:
            booking = pool.submit(office.book_new, statement, later)

            def repeat(work: Callable[[], object]) -> None:
                work()
                while not booking.done():
                    work()

            uploads = [lambda: server.upload("/v1/pictures", photo, colletta.members[2])] * PHOTO_COUNT
            exports = [lambda: server.get(JOURNAL, office.operator)] * EXPORT_COUNT
            list(pool.map(repeat, uploads + exports))
            booking.result()

    idle = prober.times_during(lambda: time.sleep(IDLE_SECONDS))
    progress("Asking beside an import, a mailing, photo uploads and exports")
    start, mails_before = time.monotonic(), len(mail.to_others)
    loaded = prober.times_during(do_all_at_once)
    seconds, mails = time.monotonic() - start, len(mail.to_others) - mails_before
    require(mails > 0, "the mailing never began")

    figures = "; ".join(f"{name} {_spread(loaded[name])} (idle {_spread(idle[name])})" for name in idle)
    slowest = max(itertools.chain(*loaded.values()))
    return (
        f"Under load: for {seconds:.0f} s, an import of {len(later):,} lines, a mailing of {MAILING_SIZE:,} ({mails:,}"
        f" sent, at {MAIL_SECONDS * 1000:.0f} ms each), {PHOTO_COUNT} uploads of a {len(photo) / 1e6:.0f} MB photo and"
        f" {EXPORT_COUNT} exports of the journal ran at once. The median and the slowest were: {figures}."
        f" All within {TARGET_SECONDS} s, {verdict(slowest < TARGET_SECONDS)}."
    )


def _unfinished_downloads(colletta: Colletta) -> str:
    server, token = colletta.server, colletta.members[0]
    receipt = server.upload("/v1/receipts", b"%PDF-" + secrets.token_bytes(RECEIPT_BYTES), token)
    request = f"GET /v1/receipts/{receipt['id']} HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: Bearer {token}\r\n\r\n"
    before = _resident_bytes(server)
    with ExitStack() as clients:
        for _ in range(DOWNLOAD_COUNT):
            client = clients.enter_context(socket.create_connection((HOST, server.port), TIMEOUT_SECONDS))
            client.sendall(request.encode())
            require(client.recv(12) == b"HTTP/1.1 200", "a download was refused")
        during = _resident_bytes(server)
    return (
        f"{DOWNLOAD_COUNT} unfinished downloads of {RECEIPT_BYTES / 1e6:.0f} MB took the server's memory from"
        f" {before / 1e6:.0f} to {during / 1e6:.0f} MB."
    )


@contextmanager
def _running_mail_server() -> Iterator[MailServer]:
    with MailServer() as mail:
        threading.Thread(target=mail.serve_forever, daemon=True).start()
        try:
            yield mail
        finally:
            mail.shutdown()


def _half_years(count: int, office: Office) -> tuple[list[Transfer], list[Transfer]]:
    transfers = fictional_transfers(count, office.pot_references())
    middle = transfers[count // 2].day
    return [each for each in transfers if each.day < middle], [each for each in transfers if each.day >= middle]


def _photo(folder: Path) -> bytes:
    """Twelve megapixels, as a phone takes them."""
    noise, photo = folder / "noise.v", folder / "photo.jpg"
    output_of("vips", "gaussnoise", noise, "4000", "3000")
    output_of("vips", "jpegsave", noise, photo, "--Q=60")
    return photo.read_bytes()


def _register_members(office: Office) -> None:
    rows = [f"Alex;Rower {number};rower{number}@example.org;yes" for number in range(MAILING_SIZE)]
    members = "\n".join(["First name;Last name;E-mail;Is member", *rows])
    office.server.upload("/v1/office/people/import", members.encode(), office.operator)


def _issuer(colletta: Colletta) -> Issuer:
    server, owner = colletta.server, colletta.members[0]
    organisation = server.post("/v1/organisations", {"name": "Rowing club"}, owner)["id"]
    card = {"label": "Card", "token": card_token(0), "funding": {"kind": "wallet"}, "issuer": "webhook"}
    server.post("/v1/cards", card | {"organisation": organisation}, owner)
    return Issuer(colletta, {organisation: owner}, card_count=1)


def _resident_bytes(server: Server) -> int:
    resident = re.search(r"VmRSS:\s+(\d+) kB", Path(f"/proc/{server.process.pid}/status").read_text())
    if resident is None:
        raise BenchmarkError("the server has exited")
    return int(resident[1]) * 1024


def _spread(times: list[float]) -> str:
    return f"{median(times) * 1000:.0f} and {max(times) * 1000:,.0f} ms"
