"""A club's last year: its people and dues, two accounts, the workbench, receipts, the report, and a correction."""

from contextlib import closing
from datetime import date

from playwright.sync_api import expect

from browser import steps
from browser.club import choose, tick
from support.camt import Line, camt053
from support.client import IBAN
from support.days import today
from support.mail import MailServer, link_in
from support.server import Server
from support.waiting import wait_for

YEAR = today().year - 1
SAVINGS, LANDLORD, GIVER = "DE02500105170137075030", "DE02100500000054540402", "NL91ABNA0417164300"
LONG_NAME = "Maximiliane Featherstonehaugh-Cholmondeley"
MEMBERS = f"""Number;Name;E-mail;Street;Postcode;Town;Rate;Family;Shoe size
1;Ada Quill;ada@example.org;1 Example Quay;12345;Example;Adult;Quill;38
2;Ben Quill;;1 Example Quay;12345;Example;Youth;Quill;35
3;{LONG_NAME};maximiliane.featherstonehaugh-cholmondeley@example.org;2 Long Reach;12345;Example;Adult;;41
4;Cleo Tarn;cleo@example.org;3 Weir Lane;12345;Example;Adult;;39
5;Cleo Tarn;;4 Lock Street;54321;Sample;Youth;;36
6;Dan Voss;;5 Mill Race;12345;Example;Adult;;44
""".encode()
PDF, ZIP = b"%PDF", b"PK"


def tour(folder, visit, look):
    with closing(MailServer(folder)) as mail, Server(folder, sandbox=False, environment=mail.settings) as server:
        mail.start()
        server.set_up(startDate=f"{YEAR}-01-01")
        operator = visit(server.operator)
        for section in ("", "/people", "/dues", "/receipts", "/rules", "/sure-lines", "/report"):
            look(operator.go(f"/office{section}"))
        people(operator, look)
        dues(operator, visit(server), mail, look)
        accounts(operator)
        budget(operator, look)
        hand_over(server, operator, visit, look)
        statements(server, operator, look)
        workbench(operator, look)
        receipts(server, operator, look)
        report(operator, look)
        correction(operator, look)
        audit(server, visit, look)
        server.verify_books()


def people(operator, look):
    operator.go("/office/people").attach("Member list", "members.csv", b"The minutes of the last meeting")
    operator.press("Upload and preview")
    look(operator, 422)
    operator.attach("Member list", "members.csv", MEMBERS)
    operator.press("Upload and preview")
    operator.sees("These columns are not read: Shoe size.")
    look(operator)
    operator.press("Import the list")
    operator.sees("The list is imported. Added: 6; updated: 0.")
    look(operator)
    assert b"Ada Quill" in operator.download("Download as CSV")
    operator.follow("Cleo Tarn")
    look(operator)


def dues(operator, guest, mail, look):
    operator.go("/office/dues").fill({"Title": f"Dues {YEAR}", "Due on": f"{YEAR}-03-31", "Rate “Youth” (2)": "45"})
    operator.submit("Ask for the dues", {"Amount": "120", "Only these people": "Cleo Tarn"})
    operator.sees_fault_in("Only these people")
    look(operator, 422)
    operator.submit("Ask for the dues", {"Only these people": ""})
    operator.press("Mail those who have not paid")
    operator.sees("3 people have no e-mail address.")
    look(operator)
    for letters in ("Letters to print", "Letters to those without e-mail"):
        assert operator.download(letters).startswith(PDF)

    guest.go(link_in(mail.mail_to("ada@example.org", f"Dues {YEAR}"))).sees_heading("€120 to pay")
    look(guest)
    guest.follow("The whole family")
    guest.sees_heading("€165 to pay")
    look(guest)


def accounts(operator):
    form = operator.go("/office/accounts").unfold("Add an account")
    operator.submit("Add the account", {"Name": "Savings", "IBAN": SAVINGS, "Opening balance": "12000"}, form)
    operator.sees("€12,000.00")


def budget(operator, look):
    amounts = {"Dues": "600", "Donations": "1000", "Rent and utilities": "1500", "Equipment": "800"}
    operator.go(f"/office/categories?year={YEAR}").submit("Save the budget", amounts)
    look(operator)


def hand_over(server, operator, visit, look):
    look(operator.go("/new"))
    member = server.sign_up("coach")
    pot = member.start_campaign("A trailer for the boats")
    owner = visit(member).go(f"/p/{pot['id']}")
    owner.manage("Hand over")
    look(owner)
    owner.press("Hand it over")
    owner.sees("It waits for their consent.")
    look(owner)
    look(operator.go(owner.path))
    operator.press("Take it over")
    operator.sees("The campaign is handed over.")
    for path in ("", "/members", "/settings"):
        look(operator.go(f"/organisations/club{path}"))
    look(operator.go("/payouts/new?organisation=club"))


def statements(server, operator, look):
    [asked] = server.operator.items("/v1/office/dues")
    charges = server.operator.items(f"/v1/office/dues/{asked['id']}/people")
    references = {charge["person"]["name"]: charge["reference"] for charge in charges}
    rent = {"name": "Test Harbour Estates", "account": LANDLORD}
    current = {
        date(YEAR, 1, 1): [
            Line(16_500, references["Ada Quill"], "QUILL ADA", "DE21500105170000000011"),
            Line(12_000, "Subscription", "VOSS, DAN", "BE71096123456769"),
            Line(5000, references[LONG_NAME], LONG_NAME.upper(), ""),
            Line(-40_000, "Boathouse, first half", **rent),
        ],
        date(YEAR, 7, 1): [
            Line(250_000, "With all good wishes for the juniors and their season", "Gus Giver", GIVER),
            Line(30_000, "For the trailer", "Test Neighbour", ""),
            Line(-40_000, "Boathouse, second half", **rent),
            Line(-100_000, "To savings", "Example Fund", SAVINGS),
        ],
        date(YEAR, 12, 31): [Line(-23_450, "Invoice 2041", "Test Chandlery", "")],
    }
    balance = 0
    for day, lines in current.items():
        server.operator.book(camt053(lines, opening=balance, day=day))
        balance += sum(line.minor for line in lines)

    savings = {"iban": SAVINGS, "opening": 1_200_000}
    server.operator.book(camt053([], day=date(YEAR, 1, 1), **savings))
    move = camt053([Line(100_000, "To savings", "Example Fund", IBAN)], day=date(YEAR, 7, 1), **savings)
    steps.upload_statement(operator, move, "savings.xml")
    look(operator)
    operator.press("Confirm and book")
    operator.sees("The statement is booked.")
    assert operator.download("Download the file") == move
    server.operator.book(camt053([], iban=SAVINGS, opening=1_300_000, day=date(YEAR, 12, 31)))
    for section in ("", "/statements", "/accounts", f"/report?year={YEAR}"):
        look(operator.go(f"/office{section}"))


def workbench(operator, look):
    operator.go("/office/lines").press("Assign")
    look(operator, 422)
    tick(operator, "Test Neighbour")
    choose(operator, {"Assign the ticked lines to": "Campaign: A trailer for the boats"})
    look(operator, 422)
    operator.press("Assign")
    operator.follow("Check the sure suggestions")
    operator.sees("VOSS, DAN")
    look(operator)
    operator.press("Accept the ticked suggestions")

    operator.follow("Go through the rest")
    operator.sees_heading("Test Chandlery")
    look(operator)
    form = operator.unfold("Add a note or an invoice")
    operator.attach("Invoice or receipt", "invoice.jpg", steps.PHOTO)
    operator.submit("Save", {"Note": "Two pairs of oars"}, form)
    operator.press("Equipment")

    operator.go("/office/lines").follow("Test Harbour Estates")
    tick(operator, "Make it a rule for")
    operator.press("Rent and utilities")
    operator.sees("It matches 2 lines.")
    look(operator)
    operator.press("Save the rule")
    look(operator.go("/office/rules"))

    operator.go("/office/lines").follow("Gus Giver")
    operator.submit("Search", {"Search by name": "Tarn"}, operator.unfold("Somebody's dues or donation"))
    operator.sees("Lock Street")
    look(operator)
    operator.press("Donations", operator.role("heading", "The club's income").locator(".."))
    look(operator)

    look(operator.go("/office/lines?show=all"))
    assert b"Two pairs of oars" in operator.download("Download as CSV")
    operator.follow("Example Fund")
    operator.sees("Its line on the other account")
    look(operator)
    look(operator.go("/office/lines?q=nothing"))
    look(operator.go("/office/dues"))
    operator.follow(f"Dues {YEAR}")
    expect(operator.row(LONG_NAME)).to_contain_text(operator.t("Partly paid"))
    look(operator)
    operator.follow("Ada Quill")
    look(operator)
    look(operator.go(operator.unfold("Their private link for paying").get_by_role("code").inner_text()))
    operator.sees_heading("Nothing is open")


def receipts(server, operator, look):
    """A real run ends too soon to be inspected, so the database is made to say that one is under way."""
    path = f"/office/receipts?year={YEAR}"
    look(operator.go(path))
    operator.press("Make and mail all receipts")
    wait_for("the receipts", lambda: not server.data.sql("SELECT 1 FROM receipt_runs"))
    server.data.sql(f"INSERT INTO receipt_runs (year, done, total) VALUES ({YEAR}, 1, 2)")
    operator.go(path).sees("1 of 2 givers. You can leave this page.")
    look(operator)
    server.data.sql("DELETE FROM receipt_runs")

    assert operator.download("Print those that were not mailed").startswith(PDF)
    look(operator.go(path))
    operator.follow("Gus Giver")
    assert operator.download(f"Donation receipt {YEAR}-").startswith(PDF)
    operator.press("Issue anew")
    operator.sees("Replaced")
    look(operator)


def report(operator, look):
    look(operator.go(f"/office/report?year={YEAR}"))
    assert operator.download("Download for Excel").startswith(ZIP)
    operator.press("Close the year", operator.unfold("Close this year"))
    operator.sees("with income of")
    assert operator.download("Download as PDF").startswith(PDF)
    operator.follow("Rent and utilities")
    look(operator)


def correction(operator, look):
    operator.go("/office/lines?q=chandlery").follow("Test Chandlery")
    operator.sees("Its year is closed.")
    assert operator.download("Invoice or receipt")
    look(operator)
    operator.follow("Make a correction")
    form = operator.unfold("File it under another category")
    choose(operator, {"Category": "Spending: Other spending"}, form)
    operator.press("Save", form)
    look(operator)
    operator.go(f"/office/report?year={YEAR}").sees("Corrections since closing")
    look(operator)
    assert operator.download("The PDF as it was closed").startswith(PDF)


def audit(server, visit, look):
    auditor = visit(steps.auditor_of(server))
    for section in ("audit", "lines?show=all", f"categories?year={YEAR}", "accounts", f"receipts?year={YEAR}"):
        look(auditor.go(f"/office/{section}"))
    look(auditor.go("/organisations/club"))
