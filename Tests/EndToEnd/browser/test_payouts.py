"""Money leaves a live installation: by a member's request, or as a guest's refund."""

from decimal import Decimal
from importlib.resources import files

import pytest
from lxml import etree
from playwright.sync_api import Route, expect

from browser import steps
from browser.visitor import PHONE, Visitor
from support.camt import Line, camt053
from support.client import money
from support.waiting import wait_for

SCHEMA = etree.XMLSchema(file=str(files("sepaxml") / "schemas/pain.001.001.09.xsd"))
OWNER, GIVER, SUPPLIER = "DE02120300000000202051", "NL91ABNA0417164300", "DE02100500000054540402"
INVOICE = b"%PDF-1.4\n% An invoice\n%%EOF\n"


class Club:
    """Its one campaign has 200 euros from a guest, who paid from `account`."""

    def __init__(self, server, account: str = GIVER):
        self.server, self.operator, self.owner = server, server.operator, server.sign_up()
        self.pot = self.owner.start_campaign()
        self.page = f"/p/{self.pot['id']}"
        self.gift = server.guest.give(self.pot, 20_000, "bank")
        self.operator.book(camt053([Line(20_000, self.gift["bank"]["reference"], name="Gus Guest", account=account)]))

    def pay(self, operator: Visitor, batch: bytes) -> list[tuple[str, str, str]]:
        """Plays the bank, and books its next statement. Returns each payee, account and amount."""
        file = etree.fromstring(batch)
        SCHEMA.assertValid(file)
        fields = ("{*}Cdtr/{*}Nm", ".//{*}IBAN", ".//{*}InstdAmt", ".//{*}EndToEndId")
        orders = [tuple(map(order.findtext, fields)) for order in file.iterfind(".//{*}CdtTrfTxInf")]
        lines = [Line(-int(Decimal(amount) * 100), text, name, account) for name, account, amount, text in orders]
        steps.upload_statement(operator, camt053(lines, opening=20_000))
        operator.press("Confirm and book")
        operator.sees("The statement is booked.")
        self.server.verify_books()
        return [order[:3] for order in orders]


@pytest.fixture
def club(start_server) -> Club:
    return Club(start_server(sandbox=False))


def press_twice(visitor: Visitor, button: str) -> None:
    """The first reply is lost on its way back. With scripts on, the second click would not leave the browser."""
    replies = []

    def lose_the_reply(route: Route):
        status = route.fetch(max_redirects=0).status
        route.fulfill(status=204)
        replies.append(status)

    visitor.page.route(f"**{visitor.path}*", lose_the_reply, times=1)
    visitor.main.get_by_role("button", name=button).click()
    assert wait_for("the first reply", lambda: visitor.page.title() and replies) == [303]
    visitor.press(button)


def download_batch(operator: Visitor, total: str) -> bytes:
    operator.go("/office/payouts").press(f"Make a batch of {total}")
    return operator.download("Download the file")


def test_a_payout_is_asked_for_batched_settled_and_shown_once_despite_second_clicks(start_server, visit):
    club = Club(start_server(sandbox=False))
    owner = visit(club.owner, java_script_enabled=False, **PHONE).go(club.page)
    owner.manage("Money")
    owner.follow("Ask for a payout")
    owner.follow("Add a bank account")
    owner.submit("Save", {"IBAN": OWNER[:-1] + "2", "Account holder": "Olga Owner"})
    owner.sees_fault_in("IBAN")
    owner.submit("Save", {"IBAN": "de02 1203 0000 0000 2020 51"})
    owner.fill({"Amount": "120,50", "Purpose": "Roof tiles"})
    press_twice(owner, "Ask for the payout")
    owner.sees("so it waits until")
    club.server.release_payouts()
    owner.go(owner.path).sees("Requested")

    operator = visit(club.operator, java_script_enabled=False).go("/office")
    operator.follow("€120.50 is waiting to be paid out")
    press_twice(operator, "Make a batch of €120.50")
    batch = operator.download("Download the file")
    reader = visit(club.server).go(club.page)
    reader.sees_no("Roof tiles")

    assert club.pay(operator, batch) == [("Olga Owner", OWNER, "120.50")]
    assert len(club.operator.items("/v1/office/payouts")) == len(club.operator.items("/v1/office/payout-batches")) == 1
    expect(owner.go("/payouts").item("Roof tiles")).to_contain_text("Paid")
    owner.go(f"{club.page}/money").sees("€79.50")
    reader.go(club.page).sees("Where the money went")
    expect(reader.item("Roof tiles")).to_contain_text("€120.50")
    reader.sees_no("Olga Owner")


def test_a_supplier_is_paid_and_named_and_a_refused_form_keeps_the_receipt(club, visit):
    owner, operator = visit(club.owner).go(f"/payouts/new?pot={club.pot['id']}"), visit(club.operator)
    owner.follow("A supplier")
    owner.fill({"Supplier's name": "Test Roofers", "IBAN": SUPPLIER, "Invoice number or reference": "2041"})
    owner.main.get_by_role("checkbox", name="Name the supplier").check()
    owner.attach("Invoice or receipt", "invoice.pdf", INVOICE)
    owner.submit("Ask for the payout", {"Amount": "200.01", "Purpose": "Scaffolding"})
    owner.sees_fault_in("Amount")
    owner.submit("Ask for the payout", {"Amount": "90"})
    club.server.release_payouts()

    operator.go("/office/payouts").follow("Scaffolding")
    assert operator.download("Invoice or receipt") == INVOICE
    batch = download_batch(operator, "€90")

    assert b"2041" in batch
    assert club.pay(operator, batch) == [("Test Roofers", SUPPLIER, "90.00")]
    expect(visit(club.server).go(club.page).item("Scaffolding")).to_contain_text("Test Roofers")


def test_the_requester_cancels_before_a_batch_and_only_the_operator_rejects_after_it(club, visit):
    club.owner.put("/v1/me/bank-account", account=OWNER, holder="Olga Owner")
    early, late = (
        club.owner.post("/v1/payouts", amount=money(minor), purpose="Paint", pot=club.pot["id"])["id"]
        for minor in (1000, 3000)
    )
    club.server.release_payouts()
    owner, operator = visit(club.owner), visit(club.operator).go("/office/payouts")

    owner.go(f"/payouts/{early}").press("Cancel the request")
    owner.sees("Cancelled")
    operator.press("Make a batch of €40")
    operator.sees("What is waiting has changed to €30")
    operator.press("Make a batch of €30")
    owner.go(f"/payouts/{late}").sees_no("Cancel the request")
    operator.follow("Paint")
    operator.submit("Reject", {"Reason": "The account is closed"}, operator.unfold("Reject this payout"))

    expect(owner.go(f"/payouts/{late}").fact("Reason")).to_have_text("The account is closed")
    owner.go(f"{club.page}/money").sees("€200.00")


def test_a_payout_to_a_new_account_waits_until_another_operator_releases_it(club, visit):
    second, pot = visit(club.server.second_operator), club.operator.start_campaign()
    steps.book(club.server, Line(9000, club.server.guest.give(pot, 9000, "bank")["bank"]["reference"]))
    supplier = {"name": "Test Roofers", "account": SUPPLIER}
    payout = club.operator.post("/v1/payouts", amount=money(9000), purpose="Tiles", pot=pot["id"], supplier=supplier)

    asker = visit(club.operator).go(f"/payouts/{payout['id']}")
    asker.sees("It goes to an account that was not paid before, so it waits until")
    asker.sees_no("Release it now")
    asker.sees_no("Pay it by hand")
    asker.go("/office/payouts").sees("Tiles")
    asker.sees_no("Make a batch")
    second.go("/notifications").main.get_by_role("button", name="A payout of €90 to a new account waits").click()
    second.press("They did, so release it", second.unfold("Release it now"))

    second.sees("Requested")
    assert SUPPLIER.encode() in download_batch(asker, "€90")


def test_a_batch_downloads_once_and_again_only_by_a_deliberate_step(club, visit):
    supplier = {"name": "Test Roofers", "account": SUPPLIER}
    payout = club.owner.post("/v1/payouts", amount=money(9000), purpose="Tiles", pot=club.pot["id"], supplier=supplier)
    club.server.release(payout)
    operator = visit(club.operator)
    first = download_batch(operator, "€90")
    operator.sees("The file was downloaded")
    operator.sees_no("Download the file")
    batch = operator.path

    operator.go(f"{batch}/file").sees("This batch was downloaded before")
    operator.go(batch).press("The bank does not have it", operator.unfold("Need the file again?"))
    assert operator.download("Download the file") == first
    operator.sees("Need the file again?")

    operator.follow("Tiles")
    operator.submit("Reject", {"Reason": "Asked for twice"}, operator.unfold("Reject this payout"))
    owner = visit(club.owner).go(f"/payouts/{payout['id']}")
    owner.sees("Its money is free once the statements through")
    owner.go(f"{club.page}/money").sees("A further €90 is set aside")


def test_a_guests_refund_reaches_the_account_that_they_paid_from(club, visit):
    owner, operator = visit(club.owner).go(f"{club.page}/gifts"), visit(club.operator)
    owner.submit("Refund this gift", {"Amount to refund": "200"}, owner.unfold("Refund"))
    guest = visit(club.server).go(club.gift["link"])
    guest.sees("€200 is still to be sent back")
    guest.sees_no("Name a bank account")

    assert club.pay(operator, download_batch(operator, "€200")) == [("Gus Guest", GIVER, "200.00")]
    guest.go(club.gift["link"]).sees_no("is still to be sent back")
    operator.go("/office/refunds").sees("Nothing is owed")


def test_a_guest_whose_account_is_unknown_names_one_at_the_claim_link(start_server, visit):
    club = Club(start_server(sandbox=False), account="")
    club.owner.post(f"/v1/gifts/{club.gift['id']}/refunds")
    operator, guest = visit(club.operator), visit(club.server, java_script_enabled=False, **PHONE)
    operator.go("/office/refunds").press("Show the link")
    link = steps.shown_link(operator)

    guest.go(club.gift["link"]).follow("Name a bank account for it")
    assert guest.page.url == link
    guest.submit("Send it to this account", {"IBAN": "NL00 1234", "Account holder": "Gus Guest"})
    guest.sees_fault_in("IBAN")
    guest.submit("Send it to this account", {"IBAN": GIVER})
    guest.sees("€200 will be sent to your bank account")

    assert club.pay(operator, download_batch(operator, "€200")) == [("Gus Guest", GIVER, "200.00")]
    guest.go(link).sees_heading("This refund is settled")
