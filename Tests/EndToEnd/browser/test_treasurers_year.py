"""A club's whole year in an evening, from the member list to the report and the receipts."""

import io
import re
from collections import Counter, defaultdict
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from browser import steps
from browser.year.payments import CAMPAIGN, CLUB, CURRENT, DUES, LINES, MOVE, SAVINGS, Payment, Year
from browser.year.people import MEMBERS, RATES, member_list
from browser.year.statements import monthly_statements
from browser.year.treasurer import Treasurer
from support.client import PASSWORD, Client, money
from support.days import today
from support.mail import MailServer, link_in
from support.server import Server

SEED = 1
MOST_CLICKS, MOST_APPROVALS, MOST_CLICKS_TO_FIND = 150, 20, 3
BUDGET = {
    "Dues": 18_000,
    "Donations": 5000,
    "Grants": 1500,
    "Events and sales": 2500,
    "Rent and utilities": 9300,
    "Insurance": 1250,
    "Equipment": 4000,
    "Events and travel": 3000,
    "Administration": 1200,
    "Bank charges": 150,
}


@pytest.fixture
def mail(tmp_path):
    with closing(MailServer(tmp_path)) as mail:
        mail.start()
        yield mail


def test_a_year_takes_few_clicks_and_credits_nobody_wrongly(start_server, visit, mail):
    year = Year(today().year - 1, SEED)
    assert (len(year.members), len(year.payments)) == (MEMBERS, LINES)
    assert sum(payment.quotes is None for payment in year.payments) >= LINES / 2
    server = start_server(sandbox=False, environment=mail.settings)
    treasurer = Treasurer(visit(server), mail)
    api, campaign = set_up(treasurer, server, mail, year)

    treasurer.browser.go("/")
    treasurer.start_counting()
    import_members(treasurer, year)
    dues = ask_for_dues(treasurer, year)
    fill_in_references(api, year, dues, campaign)
    book_statements(treasurer, year)
    truth = payments_by_line(api, year)
    waiting = len(api.items("/v1/office/bank-lines", waiting=True))
    chosen = assign_lines(treasurer, truth)
    report = download_report(treasurer, year)
    letters = make_receipts(treasurer, year)
    clicks, approvals = treasurer.clicks, treasurer.approvals
    print(f"\n{clicks} clicks and {approvals} approvals. Of {LINES} lines, {waiting} waited after booking.")
    print(f"{len(chosen)} took a choice of their own: {dict(Counter(payment.heading for payment in chosen))}")

    check_lines(api, truth)
    check_dues(api, year, dues)
    check_report(api, year, report)
    check_receipts(api, year, mail, letters)
    check_search(api, truth)
    for line in Random(SEED).sample(list(truth), 5):
        assert clicks_to_find(treasurer, line, truth[line]) <= MOST_CLICKS_TO_FIND
    server.verify_books()
    assert clicks <= MOST_CLICKS
    assert approvals <= MOST_APPROVALS
    assert len(chosen) <= LINES / 10

    treasurer.browser.go(dues.removeprefix("/v1"))
    treasurer.picture("dues", 1000)


def set_up(treasurer: Treasurer, server: Server, mail: MailServer, year: Year) -> tuple[Client, dict]:
    """What comes before the member list. Returns the treasurer's API client and the club's campaign."""
    fields = steps.set_up_fields() | {
        "Name of your club or group": "Example Rowing Club",
        "Account holder": CLUB,
        "Start date": f"{year.number}-01-01",
        "Balance on the morning of that day": euros(CURRENT.opening),
    }
    treasurer.browser.go(server.link).submit("Finish the set-up", fields)
    treasurer.picture("first-steps", 900)
    treasurer.browser.go(link_in(mail.mail_to(fields["E-mail"], "Confirm"))).press("Yes, it is mine")
    api = Client(server, server.guest.post("/v1/sessions", email=fields["E-mail"], password=PASSWORD))
    api.put("/v1/office/site", address="Am Ufer 1\n00101 Beispielstadt")
    api.put("/v1/office/receipt-wording", text="Thank you. Nothing was given in return.", signer="The treasurer")
    categories = {category["name"]: category["id"] for category in api.get("/v1/office/categories")["items"]}
    budget = [{"category": categories[name], "amount": money(amount * 100)} for name, amount in BUDGET.items()]
    api.put(f"/v1/office/budgets/{year.number}", lines=budget)
    return api, api.start_campaign(CAMPAIGN, goal=money(2_000_000), organisation="club")


def import_members(treasurer: Treasurer, year: Year) -> None:
    treasurer.open("Back office")
    treasurer.browser.follow("Import your member list")
    treasurer.browser.attach("Member list", "members.csv", member_list(year.members))
    treasurer.press("Upload and preview")
    treasurer.picture("member-list")
    treasurer.press("Import the list")
    treasurer.browser.sees(f"Added: {MEMBERS};")


def ask_for_dues(treasurer: Treasurer, year: Year) -> str:
    """Returns their path in the API."""
    treasurer.browser.follow("Ask for dues")
    counts = Counter(member.rate for member in year.members)
    rates = {f"Rate “{rate}” ({count})": euros(RATES[rate]) for rate, count in counts.items() if rate != "Adult"}
    title, due = f"Dues {year.number}", f"{year.number}-03-31"
    treasurer.type({"Title": title, "Amount": euros(RATES["Adult"]), **rates, "Due on": due})
    treasurer.press("Ask for the dues")
    treasurer.browser.sees_heading(title)
    return f"/v1{treasurer.browser.path}"


def fill_in_references(api: Client, year: Year, dues: str, campaign: dict) -> None:
    """As the payers copy them from their letters and the poster."""
    numbers = member_numbers(api)
    references = {numbers[charge["person"]["id"]]: charge["reference"] for charge in api.items(f"{dues}/people")}
    poster = api.get(f"/v1/pots/{campaign['id']}/bank-transfer")["reference"]
    for index, payment in enumerate(year.payments):
        if payment.quotes:
            reference = poster if payment.quotes == CAMPAIGN else references[payment.quotes.number]
            payment.text = payment.text.format(reference if index % 3 else " ".join(re.findall(".{1,4}", reference)))


def book_statements(treasurer: Treasurer, year: Year) -> None:
    treasurer.open("Bank", "Accounts")
    form = treasurer.browser.unfold("Add an account")
    treasurer.type({"Name": SAVINGS.name, "IBAN": SAVINGS.iban, "Opening balance": euros(SAVINGS.opening)}, form)
    treasurer.press("Add the account", form)
    for account in SAVINGS, CURRENT:
        treasurer.open("Statements")
        name = f"{account.name.lower()}-{year.number}.zip"
        treasurer.browser.attach("Statement file", name, monthly_statements(year, account))
        treasurer.press("Upload and preview")
        treasurer.picture("statement", 860)
        treasurer.press("Confirm and book")
        treasurer.browser.sees("The statement is booked.")


def payments_by_line(api: Client, year: Year) -> dict[str, Payment]:
    """Payments that the bank shows alike are alike in truth too."""
    alike = defaultdict(list)
    for payment in year.payments:
        alike[str(payment.day), payment.minor, payment.iban, payment.text].append(payment)
    lines = api.items("/v1/office/bank-lines")
    assert len(lines) == LINES
    return {
        line["id"]: alike[line["day"], line["amount"]["minor"], line.get("account") or "", line["text"]].pop()
        for line in lines
    }


def assign_lines(treasurer: Treasurer, truth: dict[str, Payment]) -> list[Payment]:
    """Returns those that took a choice of their own. Sure suggestions are accepted unread."""
    browser = treasurer.browser
    browser.follow("See the waiting lines")
    browser.follow("Check the sure suggestions")
    treasurer.picture("sure-suggestions", 960)
    treasurer.press("Accept the ticked suggestions")
    assign_all_found(treasurer, truth, "regatta", "Income", "Events and sales")
    assign_all_found(treasurer, truth, "new boat", "Campaign", CAMPAIGN)
    treasurer.open("Bank lines")
    chosen = []
    browser.follow("Go through the rest")
    while browser.path != "/office/lines" or not treasurer.main.get_by_text("Nothing is waiting").count():
        assert treasurer.clicks < 3 * MOST_CLICKS
        if browser.path == "/office/lines":
            browser.follow("Go through the rest")
        elif browser.path == "/office/sure-lines":
            treasurer.press("Accept the ticked suggestions")
        else:
            chosen.append(truth[browser.path.split("/")[-1]])
            choose(treasurer, chosen[-1])
    return chosen


def assign_all_found(treasurer: Treasurer, truth: dict[str, Payment], words: str, kind: str, heading: str) -> None:
    """Ticks all the waiting lines that a search finds, and unticks those that are something else."""
    treasurer.search(words)
    treasurer.main.get_by_role("checkbox", name="Select all").check()
    for name in treasurer.main.locator("tbody input").evaluate_all("boxes => boxes.map(box => box.name)"):
        if truth[name.removeprefix("line-")].heading != heading:
            treasurer.main.locator(f"[name={name}]").uncheck()
    treasurer.browser.field("Assign the ticked lines to").select_option(label=f"{kind}: {heading}")
    treasurer.press("Assign")


def choose(treasurer: Treasurer, payment: Payment) -> None:
    if payment.heading == DUES:
        choose_member(treasurer, payment)
        return
    word = "donation" if "donation" in payment.text.lower() else None
    makes_rule = bool(word) or (payment.is_regular and not payment.giver)
    if makes_rule:
        treasurer.main.get_by_role("checkbox", name="Make it a rule").check()
        if payment.heading == "Insurance":
            treasurer.picture("bank-line", 860)
    treasurer.press(payment.heading)
    if makes_rule:
        if word and treasurer.browser.field("Part of the text").input_value().lower() != word:
            treasurer.type({"Part of the text": word})
            treasurer.press("Preview")
        if payment.heading == "Insurance":
            treasurer.picture("rule", 860)
        treasurer.press("Save the rule")


def choose_member(treasurer: Treasurer, payment: Payment) -> None:
    """The treasurer knows who paid, but must be able to tell them from a namesake on the screen."""
    member = next(iter(payment.shares))
    rows = treasurer.browser.item(member.name)
    if rows.count() > 1:
        rows = rows.filter(has_text=re.compile(rf"\b{member.number}\b"))
    if rows.count():
        treasurer.press("Assign", rows.first)
        return
    form = treasurer.browser.unfold("Somebody's dues or donation")
    treasurer.search(member.name, form)
    row = form.get_by_role("listitem").filter(has_text=re.compile(rf"(?<!\d){member.number}(?!\d)"))
    treasurer.press("Dues", row)


def download_report(treasurer: Treasurer, year: Year) -> bytes:
    treasurer.open("Books")
    pick_year(treasurer, year)
    treasurer.picture("report", 1250)
    return treasurer.browser.download("Download as PDF")


def make_receipts(treasurer: Treasurer, year: Year) -> bytes:
    """Returns those that are to be printed."""
    treasurer.open("People", "Donation receipts")
    pick_year(treasurer, year)
    treasurer.press("Make and mail all receipts")
    expect(treasurer.browser.fact("Donations on no receipt (0)")).to_have_text("€0.00")
    treasurer.picture("receipts", 860)
    return treasurer.browser.download("Print those that were not mailed")


def pick_year(treasurer: Treasurer, year: Year) -> None:
    """Early in a year, pages open at the one before. The click is made anyway, so every day counts the same."""
    treasurer.browser.follow(re.compile(f"^{year.number}$"))


def check_lines(api: Client, truth: dict[str, Payment]) -> None:
    numbers = member_numbers(api)

    def place(assignment: dict) -> str:
        match assignment["destination"]["kind"]:
            case "dues":
                return numbers[assignment["person"]["id"]]
            case "account":
                return MOVE if assignment.get("pairedLine") else "Half a move"
        return assignment["label"]

    wrong = []
    for line in api.items("/v1/office/bank-lines"):
        payment = truth[line["id"]]
        booked = {place(each): each["amount"]["minor"] for each in line["assignments"]}
        shares = {member.number: minor for member, minor in payment.shares.items()}
        if booked != (meant := shares or {payment.heading: abs(payment.minor)}):
            wrong.append(f"{payment.day} {payment.name} “{payment.text}” is {meant}, but went to {booked}")
    assert not wrong, "\n".join(wrong)


def check_dues(api: Client, year: Year, dues: str) -> None:
    numbers, paid = member_numbers(api), Counter()
    for payment in year.payments:
        paid.update(payment.shares)
    assert {
        numbers[charge["person"]["id"]]: (charge["amount"]["minor"], charge["paid"]["minor"])
        for charge in api.items(f"{dues}/people")
        if charge["amount"]["minor"]
    } == {member.number: (member.dues, paid[member]) for member in year.members if member.dues}


def check_report(api: Client, year: Year, pdf: bytes) -> None:
    report = api.get("/v1/office/books/report", **{"from": f"{year.number}-01-01", "through": f"{year.number}-12-31"})
    figures = {line["name"]: line["amount"]["minor"] for line in report["income"]}
    figures |= {line["name"]: -line["amount"]["minor"] for line in report["spending"]}
    assert figures == year.totals()
    balances = [(account["opening"]["minor"], account["closing"]["minor"]) for account in report["accounts"]]
    assert balances == [(account.opening, year.closing(account)) for account in (CURRENT, SAVINGS)]
    assert (report["held"]["closing"]["minor"], report["waitingLines"]) == (0, 0)
    text = text_of(pdf)
    for heading, minor in year.totals().items():
        assert re.search(rf"{heading}\s+€{abs(minor) / 100:,.2f}", text), heading
    assert f"€{(year.closing(CURRENT) + year.closing(SAVINGS)) / 100:,.2f}" in text


def check_receipts(api: Client, year: Year, mail: MailServer, letters: bytes) -> None:
    """Each account's gifts are on one receipt, which is for a holder of that account and has nobody else's."""
    gifts = defaultdict(list)
    for payment in year.payments:
        if payment.giver:
            gifts[payment.iban].append(payment)
    receipts = api.items("/v1/office/donation-receipts", year=year.number)
    covered, printed, unlinked = [], text_of(letters), 0
    for receipt in receipts:
        person = api.get(f"/v1/office/people/{receipt['person']['id']}")
        [account] = person["accounts"]
        donations = api.get(f"/v1/office/people/{person['id']}/donations")["items"]
        assert {donation["receipt"] for donation in donations} == {receipt["id"]}
        covered += [(account, donation["day"], donation["amount"]["minor"]) for donation in donations]
        assert receipt["total"]["minor"] == sum(donation["amount"]["minor"] for donation in donations)
        if number := person["details"].get("number"):
            assert number in [member.number for member in year.members if member.iban == account], person
        else:
            assert person["name"] == gifts[account][0].name
            unlinked += bool(gifts[account][0].giver.number)
        if receipt["isMailed"]:
            mail.mail_to(person["details"]["email"], receipt["number"])
        else:
            assert receipt["number"] in printed
    given = [(account, str(gift.day), gift.minor) for account in gifts for gift in gifts[account]]
    assert sorted(covered) == sorted(given)
    assert len(receipts) == len(gifts)
    print(f"{len(receipts)} receipts for {len(given)} gifts. {unlinked} name a member only as the bank does.")


def check_search(api: Client, truth: dict[str, Payment]) -> None:
    """Each line is on the first page of a search."""
    found = {
        words: {line["id"] for line in api.get("/v1/office/bank-lines", q=words, limit=50)["items"]}
        for words in set(map(remembered, truth.values()))
    }
    assert {
        (remembered(each), each.name) for line, each in truth.items() if line not in found[remembered(each)]
    } == set()


def clicks_to_find(treasurer: Treasurer, line: str, payment: Payment) -> int:
    """From the home page to its row, which shows who paid how much, when and for what."""
    treasurer.browser.go("/")
    treasurer.start_counting()
    treasurer.open("Back office")
    treasurer.search(remembered(payment))
    expect(treasurer.main.get_by_role("row").locator(f"a[href$='{line}']")).to_be_visible()
    return treasurer.clicks


def remembered(payment: Payment) -> str:
    """What a treasurer would search for. A person's name is spelt as they spell it, and not as their bank does."""
    person = payment.giver or next(iter(payment.shares), None)
    return person.last if person else payment.name or payment.text


def member_numbers(api: Client) -> dict[str, str]:
    return {person["id"]: person["details"]["number"] for person in api.items("/v1/office/people", group="members")}


def euros(minor: int) -> str:
    return f"{minor / 100:.2f}"


def text_of(pdf: bytes) -> str:
    return "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)
