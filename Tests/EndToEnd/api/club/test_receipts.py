"""Who gets a donation receipt, for what, and who learns of it. Mail goes by SMTP, and cards to the Stripe stand-in."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import product
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

import httpx
import pytest

from api.club.club import PEOPLE, RECEIPTS, REPORT, Club, pages, text_of
from support.camt import Line
from support.client import Client, money, refusal, token_in
from support.mail import MailServer, link_in
from support.server import Server
from support.stripe_fund import Fund
from support.stripe_stand_in import StripeStandIn, options_for
from support.waiting import wait_for

OWN_RECEIPTS = "/v1/me/donation-receipts"
ACCOUNTS = ["DE75512108001245126199", "NL91ABNA0417164300", "CZ6508000000192000145399", "GB82WEST12345698765432"]


class LiveClub(Club):
    def __init__(self, fund: Fund, mail: MailServer):
        super().__init__(fund.server)
        self.fund, self.mail = fund, mail
        self.pot, self.donations = self.start_campaign(), self.category("Donations")

    @cached_property
    def routes(self) -> dict[str, dict]:
        return self.operator.get("/v1/openapi.json")["paths"]

    def person(self, name: str) -> dict:
        """A guest enters the register a moment after their gift."""
        wait_for(name, lambda: any(each["name"] == name for each in self.operator.items(PEOPLE)))
        return super().person(name)

    def invite(self, username: str, name: str, role: str = "member") -> Client:
        """By mail, which confirms their address."""
        address = f"{username}@example.org"
        self.operator.post("/v1/office/invitations", email=address, role=role)
        link = link_in(self.mail.mail_to(address, "You are invited"))
        return self.server.sign_up(username, name=name, invitation=token_in(link))

    def top_up(self, member: Client, minor: int) -> None:
        self.book(Line(minor, member.get("/v1/me/wallet")["topUp"]["reference"], name="A relative"))

    def give_by_bank(self, giver: Client, minor: int, payer: str, account: str, **fields) -> dict:
        pledge = giver.give(self.pot, minor, "bank", **fields)
        self.book(Line(minor, pledge["bank"]["reference"], name=payer, account=account))
        return pledge

    def mailed_receipts(self, address: str) -> list[str]:
        """The links, oldest first, once nothing more is to be sent."""
        self.fund.settle()
        mails = [mail for to, mail in self.mail.received if to == [address] and "Donation receipt" in mail["Subject"]]
        return [link_in(mail) for mail in mails if "://" in mail.get_content()]

    def open(self, link: str) -> httpx.Response:
        """As a browser that is not signed in."""
        return self.server.guest.send("GET", urlsplit(link)._replace(scheme="", netloc="").geturl())

    def read(self, link: str) -> str:
        response = self.open(link)
        assert (response.status_code, response.headers["content-type"]) == (200, "application/pdf")
        return text_of(response.content)

    def totals(self, **query) -> list[tuple[str, int]]:
        self.fund.settle()
        return [(receipt["state"], receipt["total"]["minor"]) for receipt in self.receipts(**query)]


@contextmanager
def live_club(folder: Path, database: str = "sqlite") -> Iterator[LiveClub]:
    with closing(MailServer(folder)) as mail, StripeStandIn("EUR") as stripe:
        mail.start()
        options = [*options_for(stripe.url), "--requests-per-minute", "100000"]
        with Server(folder, *options, sandbox=False, database=database, environment=mail.settings) as server:
            club = LiveClub(Fund(server, stripe), mail)
            yield club
            assert club.operator.items("/v1/office/jobs") == []
            assert club.operator.get("/v1/office/books/verification")["faults"] == []


@pytest.fixture(scope="module")
def club(tmp_path_factory, database) -> Iterator[LiveClub]:
    """These tests share it, and each has givers of its own."""
    with live_club(tmp_path_factory.mktemp("club"), database) as club:
        yield club


def test_one_step_mails_every_kind_of_giver_a_link_to_their_own_receipt(club):
    guest, member = club.server.guest, club.invite("mia", "Mia Member")
    club.fund.paid_gift(club.pot, 1100, name="Carl Card", email="carl@example.org")
    club.fund.paid_gift(club.pot, 1200, name="Carl Card", email="carl@example.org")
    club.give_by_bank(guest, 2200, "BANK BERTA", ACCOUNTS[0], name="Berta Bank", email="berta@example.org")
    order = {"name": "Stan Order", "email": "stan@example.org", "monthly": True}
    reference = club.give_by_bank(guest, 500, "Stan Order", ACCOUNTS[1], **order)["bank"]["reference"]
    club.book(*(Line(500, f"{reference} {month}", name="Stan Order", account=ACCOUNTS[1]) for month in ("May", "June")))
    club.top_up(member, 9000)
    member.give(club.pot, 4000, "wallet")
    club.operator.post(f"/v1/office/pots/{club.pot['id']}/gifts", amount=money(400), method="cash", giver="mia")
    club.add_person("Lena Listed", ACCOUNTS[2], email="lena@example.org")
    listed = Line(5500, "For the club", name="LISTED, LENA", account=ACCOUNTS[2])
    club.file(club.donations, listed, Line(6600, "Keep it up", name="Sven Stranger", account=ACCOUNTS[3]))
    known = len(club.receipts())

    year = club.issue_receipts()

    assert year["open"] == year["nameless"]
    expected = {"Carl Card": 23, "Berta Bank": 22, "Stan Order": 15, "Mia Member": 44, "Lena Listed": 55}
    receipts = club.receipts()
    assert {each["person"]["name"]: (each["total"]["minor"], each["isMailed"]) for each in receipts[known:]} == {
        name: (euros * 100, True) for name, euros in expected.items()
    } | {"Sven Stranger": (6600, False)}
    assert [each["number"] for each in receipts] == [f"{year['year']}-{n + 1:04}" for n in range(len(receipts))]
    for name, euros in expected.items():
        [link] = club.mailed_receipts(f"{name.split()[0].lower()}@example.org")
        assert f"donations from {name} in {year['year']}." in club.read(link)
        assert f"Total €{euros}.00" in club.read(link)
    assert club.open(link.split("?")[0]).headers.get("content-type") != "application/pdf"
    printed = " ".join(pages(club.operator.download(f"{club.receipt_year}/letters")))
    assert [name for name in [*expected, "Sven Stranger"] if name in printed] == ["Sven Stranger"]
    [own] = member.items(OWN_RECEIPTS)
    assert "Mia Member" in text_of(club.pdf_of(own, member))
    other = next(each for each in receipts if each["id"] != own["id"])
    for reader, key in product([member, guest], ["", token_in(club.mailed_receipts("mia@example.org")[0])]):
        refusal(reader.send("GET", f"/v1/donation-receipts/{other['id']}", params={"key": key}), 404, "not_found")


def test_dues_wishes_and_top_ups_get_no_receipt_unless_they_are_marked(club):
    member, owner = club.invite("dora", "Dora Dues"), club.server.sign_up()
    person, category = club.add_person("Dora Dues", email="dora@example.org"), club.category("Supporters' dues")
    dues = club.ask_for_dues("Dues", 3000, category, [person])
    [charge] = club.operator.items(f"/v1/office/dues/{dues['id']}/people")
    club.book(Line(3000, charge["reference"], name="Dora Dues"))
    club.top_up(member, 9000)
    wish = owner.start_campaign("A bike", kind="wish", visibility="public", goal=money(200))
    member.give(wish, 200, "wallet")
    member.give(owner.start_campaign("My run"), 10, "wallet")

    def issued() -> list[int]:
        club.issue_receipts()
        return sorted(receipt["total"]["minor"] for receipt in member.items(OWN_RECEIPTS))

    assert issued() == []
    club.operator.put(f"/v1/office/categories/{category['id']}", isDonation=True)
    assert issued() == [3000]
    club.operator.put(f"/v1/office/donation-pots/{wish['id']}", isDonation=True)
    assert issued() == [200, 3000]

    club.operator.put(f"/v1/office/categories/{category['id']}", isDonation=False)
    club.operator.put(f"/v1/office/donation-pots/{wish['id']}", isDonation=False)
    assert club.totals(person=person["id"]) == [("void", 3000), ("void", 200)]
    assert issued() == []


def test_a_gift_is_on_at_most_one_receipt(club):
    for minor in (1000, 2000):
        club.fund.paid_gift(club.pot, minor, name="Otto Once", email="otto@example.org")
    person = club.person("Otto Once")["id"]
    donations = {each["amount"]["minor"]: each["id"] for each in club.operator.items(f"{PEOPLE}/{person}/donations")}

    club.operator.post(f"{PEOPLE}/{person}/receipts", donation=donations[1000])
    club.issue_receipts()
    club.issue_receipts()

    for donation in donations.values():
        refusal(
            club.operator.send("POST", f"{PEOPLE}/{person}/receipts", json={"donation": donation}), 409, "wrong_state"
        )
    assert club.totals(person=person) == [("valid", 1000), ("valid", 2000)]
    assert len(club.mailed_receipts("otto@example.org")) == 2


def test_a_refund_replaces_a_receipt_and_the_last_one_voids_it(club):
    gift, _ = club.fund.paid_gift(club.pot, 5000, name="Rita Refund", email="rita@example.org")
    person = club.person("Rita Refund")["id"]
    club.issue_receipts()

    club.fund.refund(gift, 2000)

    assert club.totals(person=person) == [("replaced", 5000), ("valid", 3000)]
    old, new = club.mailed_receipts("rita@example.org")
    assert club.open(old).status_code == 409
    assert f"It replaces receipt {club.receipts(person=person)[0]['number']}" in club.read(new)
    assert "Total €30.00" in club.read(new)

    club.fund.refund(gift)
    club.issue_receipts()

    assert club.totals(person=person) == [("replaced", 5000), ("void", 3000)]
    assert club.open(new).status_code == 409
    assert any(
        to == ["rita@example.org"] and "its money went back" in mail.get_content() for to, mail in club.mail.received
    )


def test_a_bank_line_that_goes_back_or_was_filed_in_error_comes_off_its_receipt(club):
    payer = {"name": "Paul Payback", "account": "AT611904300234573201"}
    mistake, _ = club.file(club.donations, Line(700, "Tickets", **payer), Line(8000, "A gift", **payer))
    person = club.person("Paul Payback")["id"]
    club.issue_receipts()

    club.undo(mistake)
    assert club.totals(person=person) == [("replaced", 8700), ("valid", 8000)]
    club.file(club.donations, Line(-3000, "Too much", **payer))

    assert club.totals(person=person) == [("replaced", 8700), ("replaced", 8000), ("valid", 5000)]
    assert "Paid back" in text_of(club.pdf_of(club.receipts(person=person)[-1]))


def readable(response: httpx.Response) -> str:
    if response.content.startswith(b"%PDF"):
        return text_of(response.content)
    if response.content.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(response.content))
        return " ".join(archive.read(name).decode() for name in archive.namelist())
    return response.text


def staff_view(club: LiveClub, reader: Client) -> dict[str, str]:
    """Every list, entry, export and file of the back office that they can read, and those of the campaign."""
    report = reader.get(REPORT, **club.this_year())
    values = {name: [day] for name, day in club.this_year().items()} | {"year": [club.today().year], "limit": [100]}
    values["key"] = ["none"]
    values["category"] = [line["category"] for line in report["income"]]
    lists = {"/v1/donation-receipts": RECEIPTS, "/v1/gifts": f"/v1/pots/{club.pot['id']}/gifts"}
    view = {}
    for route, methods in club.routes.items():
        if "get" not in methods or not route.startswith(("/v1/office/", "/v1/pots", *lists)):
            continue
        choices = {
            each["name"]: each["schema"].get("enum") or values.get(each["name"])
            for each in methods["get"].get("parameters", [])
            if each.get("required") or each["name"] == "limit"
        }
        if "id" in choices:
            parent = route.split("/{id}")[0]
            listed = reader.send("GET", lists.get(parent, parent), params={"limit": 100}).json()
            choices["id"] = [item["id"] for item in listed.get("items", [])]
        assert None not in choices.values(), f"{route}: there is no value for one of {list(choices)}"
        for chosen in product(*choices.values()):
            fields = dict(zip(choices, chosen, strict=True))
            query = urlencode({name: value for name, value in fields.items() if f"{{{name}}}" not in route})
            address = f"{route.format(**fields)}?{query}"
            response = reader.send("GET", address)
            assert response.status_code < 500, address
            view[address] = readable(response).lower()
    return view


def route_of(address: str) -> str:
    return re.sub(r"/\w{26}\b", "/{id}", address.split("?")[0])


def places(view: dict[str, str], *words: str) -> set[str]:
    """The routes whose replies have any of these."""
    return {route_of(address) for address, text in view.items() if any(word.lower() in text for word in words)}


def test_an_erased_guest_stays_only_on_their_issued_receipt(tmp_path):
    with live_club(tmp_path) as club:
        guest = {"name": "Erwin Erased", "email": "erwin@example.org", "message": "Greetings from Ulm"}
        club.fund.paid_gift(club.pot, 2500, **guest)
        person = f"{PEOPLE}/{club.person('Erwin Erased')['id']}"
        club.operator.put(person, details={"street": "Lindenallee 4"}, accounts=[ACCOUNTS[0]])
        club.issue_receipts()
        club.fund.paid_gift(club.pot, 500, **guest)
        wait_for("the second gift", lambda: len(club.operator.items(f"{person}/donations")) == 2)
        [link], report = club.mailed_receipts(guest["email"]), club.operator.get(REPORT, **club.this_year())

        club.operator.delete(person)
        club.issue_receipts()

        view = staff_view(club, club.operator)
        assert places(view, "Erwin", "Lindenallee", "from Ulm", ACCOUNTS[0]) == {"/v1/donation-receipts/{id}"}
        assert "Erwin" not in club.open(f"/p/{club.pot['id']}").text
        assert (club.open(link).status_code, club.operator.send("GET", person).status_code) == (404, 404)
        assert club.totals() == [("valid", 2500)]
        assert club.operator.get(REPORT, **club.this_year()) == report


@pytest.fixture(scope="module")
def anonymous(tmp_path_factory) -> Iterator[SimpleNamespace]:
    """Each giver has a sum of their own. The bystander does all that the other members do, except to give."""
    with live_club(tmp_path_factory.mktemp("anonymous")) as club:
        auditor, guest = club.invite("auditor", "An Auditor", role="auditor"), club.server.guest
        wanda, bystander = club.invite("wanda", "Wanda Wallet"), club.invite("bruno", "Bruno Bystander")
        boris = club.invite("boris", "Boris Bank")
        for member in (wanda, boris, bystander):
            club.top_up(member, 9000)
        wanda.give(club.pot, 1100, "wallet", anonymous=True)
        club.fund.stripe.pay(wanda.give(club.pot, 1200, "card", anonymous=True))
        club.fund.paid_gift(club.pot, 3300, name="Cora Covert", email="cora@example.org", anonymous=True)
        typed = {"name": "Tilda Typed", "email": "tilda@example.org", "anonymous": True}
        club.give_by_bank(guest, 4400, "T HOLDER", ACCOUNTS[0], **typed)
        club.give_by_bank(boris, 5500, "B PAYER", ACCOUNTS[1], anonymous=True)
        club.issue_receipts()
        club.fund.settle()
        views = {"operator": staff_view(club, club.operator), "auditor": staff_view(club, auditor)}
        yield SimpleNamespace(club=club, wanda=wanda, bystander=bystander, boris=boris, views=views)


@pytest.mark.parametrize(
    ("giver", "total"),
    [("wanda", "23.00"), ("cora", "33.00"), ("tilda", "44.00"), ("boris", "55.00")],
    ids=["a member by wallet and card", "a guest by card", "a guest by bank", "a member by bank"],
)
def test_an_anonymous_giver_is_mailed_their_receipt(anonymous, giver, total):
    [link] = anonymous.club.mailed_receipts(f"{giver}@example.org")

    assert f"Total €{total}" in anonymous.club.read(link)


@pytest.mark.parametrize(("giver", "minor"), [("wanda", 2300), ("boris", 5500)], ids=["by wallet and card", "by bank"])
def test_an_anonymous_member_finds_their_receipt_when_signed_in(anonymous, giver, minor):
    member = getattr(anonymous, giver)

    [receipt] = member.items(OWN_RECEIPTS)

    assert receipt["total"] == money(minor)
    assert receipt["number"] in text_of(anonymous.club.pdf_of(receipt, member))


@pytest.mark.parametrize("role", ["operator", "auditor"])
def test_the_staff_read_no_more_of_an_anonymous_member_than_of_one_who_gave_nothing(anonymous, role):
    view = anonymous.views[role]

    def mentions(member: Client) -> list[tuple[str, int]]:
        pattern = f"{member.user['username']}|{member.user['id']}"
        found = {address: len(re.findall(pattern, text)) for address, text in view.items()}
        return sorted((route_of(address), count) for address, count in found.items() if count)

    assert mentions(anonymous.wanda) == mentions(anonymous.boris) == mentions(anonymous.bystander) != []


@pytest.mark.parametrize("role", ["operator", "auditor"])
def test_the_staff_never_read_what_an_anonymous_guest_typed(anonymous, role):
    assert places(anonymous.views[role], "cora@", "Covert", "tilda", "Typed") == set()


@pytest.mark.parametrize("role", ["operator", "auditor"])
def test_the_banks_name_for_an_anonymous_giver_is_not_in_the_campaign_the_report_or_the_audit_log(anonymous, role):
    found = places(anonymous.views[role], "T HOLDER", "B PAYER", *ACCOUNTS[:2])

    assert {"/v1/office/bank-lines", "/v1/office/bank-line-export"} <= found
    hidden = ("/v1/pots", "/v1/gifts", "/v1/office/audit", "/v1/office/books/pots", f"{REPORT}/file")
    assert [route for route in found if route.startswith(hidden) or route == REPORT] == []


def test_nobody_outside_the_staff_reads_an_anonymous_givers_name(anonymous):
    club = anonymous.club
    addresses = [f"/p/{club.pot['id']}", f"/v1/pots/{club.pot['id']}/gifts", PEOPLE, RECEIPTS]

    for reader in (club.server.guest, anonymous.bystander):
        view = {address: reader.send("GET", address).text.lower() for address in addresses}
        assert places(view, "wanda", "boris", "Covert", "tilda", "T HOLDER", "B PAYER") == set()
