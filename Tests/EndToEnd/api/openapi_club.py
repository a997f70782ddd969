"""Calls each operation of the club's books, for `test_openapi.py` to hold against the document."""

from datetime import date

from support.camt import Line, camt053
from support.client import IBAN, Client, money, token_in
from support.days import today
from support.pictures import encoded, quadrants
from support.server import Server
from support.waiting import wait_for

YEAR = today().year - 1
PERIOD = {"from": f"{YEAR}-01-01", "through": f"{YEAR}-12-31"}
SAVINGS, GIVER, LANDLORD = "DE02100500000054540402", "DE02500105170137075030", "DE02120300000000202051"
MEMBERS = b"""Number,Name,E-mail,Rate,Family,Boat
1,Ada Oarsman,ada@example.org,Adult,Oarsman,Skiff
2,Ben Oarsman,,Youth,Oarsman,Skiff
3,Cleo Cox,cleo@example.org,Adult,,Eight
"""


def keep_the_books(server: Server) -> None:
    """Takes a new sandbox through last year."""
    operator = server.operator
    account = {"iban": IBAN, "holder": "Example Fund", "startDate": PERIOD["from"], "openingBalance": money(100_000)}
    operator.put("/v1/office/settings", bankAccount=account)
    categories = make_categories(operator)
    people = keep_a_register(operator)
    reference = ask_for_dues(operator, people, categories["dues"])
    savings = book_two_accounts(operator, reference)
    file_the_lines(operator, categories, people["Cleo Cox"])
    issue_receipts(operator, people["Cleo Cox"])
    close_the_year(operator, categories["rent"])
    pay_a_supplier(operator, categories["rent"])
    hand_over(server)
    change_the_bank(operator, savings)


def make_categories(operator: Client) -> dict[str, str]:
    kinds = {"dues": "income", "gifts": "income", "rent": "spending"}
    ids = {key: operator.post("/v1/office/categories", name=f"Our {key}", kind=kinds[key])["id"] for key in kinds}
    operator.put(f"/v1/office/categories/{ids['gifts']}", isDonation=True)
    operator.put(
        f"/v1/office/budgets/{YEAR}", lines=[{"category": each, "amount": money(9000)} for each in ids.values()]
    )
    operator.get("/v1/office/categories", year=YEAR)
    return ids


def keep_a_register(operator: Client) -> dict[str, str]:
    preview = operator.upload("/v1/office/people-imports", MEMBERS)
    operator.post(f"/v1/office/people-imports/{preview['id']}/confirmation")
    operator.upload("/v1/office/people/import", MEMBERS)
    operator.send("POST", "/v1/office/people/import", content=b"Name,E-mail\nDora Deck,not an address\n")
    people = {person["name"]: person["id"] for person in operator.items("/v1/office/people", group="members")}
    path = f"/v1/office/people/{people['Cleo Cox']}"
    operator.put(path, details={"street": "1 Quay Lane", "postalCode": "12345", "town": "Riverton"})
    namesake = operator.post("/v1/office/people", details={"name": "Cleo Cox"}, accounts=[GIVER])
    operator.get(path)
    operator.post(f"{path}/merges", other=namesake["id"])
    leaver = operator.post("/v1/office/people", details={"name": "Eli Leaver"})
    operator.delete(f"/v1/office/people/{leaver['id']}")
    operator.download("/v1/office/people-export")
    operator.post("/v1/office/people-invitations")
    invitation = operator.post("/v1/office/invitations", email="invited@example.org")
    operator.server.guest.get("/v1/invitations/address", token=token_in(invitation["link"]))
    return people


def ask_for_dues(operator: Client, people: dict[str, str], category: str) -> str:
    """Returns Ada's reference."""
    terms = {"amount": money(6000), "dueOn": f"{YEAR}-03-01", "category": category}
    rates = [{"name": "Youth", "amount": money(3000)}]
    path = (
        f"/v1/office/dues/{operator.post('/v1/office/dues', title='Dues', everyone=True, rates=rates, **terms)['id']}"
    )
    mistake = operator.post("/v1/office/dues", title="The outing", people=[people["Cleo Cox"]], **terms)
    operator.delete(f"/v1/office/dues/{mistake['id']}")
    ada = people["Ada Oarsman"]
    charge = operator.put(f"{path}/people/{ada}", amount=money(5000))
    operator.post(f"{path}/reminders")
    operator.download(f"{path}/letters")
    for read in ("/v1/office/rates", "/v1/office/dues", path, f"{path}/people"):
        operator.get(read)
    operator.server.guest.get(f"/v1/dues/{ada}", key=token_in(operator.get(f"/v1/office/people/{ada}")["link"]))
    return charge["reference"]


def book_two_accounts(operator: Client, reference: str) -> str:
    """Returns the id of the second."""
    start = {"startDate": PERIOD["from"], "openingBalance": money(0)}
    savings = operator.post("/v1/office/bank-accounts", name="Reserve", iban=SAVINGS, **start)["id"]
    operator.put(f"/v1/office/bank-accounts/{savings}", name="Savings")
    lines = [
        Line(5000, reference, "Ada Oarsman", account=""),
        Line(6000, "Dues", "COX, CLEO", GIVER),
        Line(2500, "For the club", "COX, CLEO", GIVER),
        Line(1500, "For the club, again", "COX, CLEO", GIVER),
        Line(-4000, "Rent of the boathouse", "Test Landlord", LANDLORD),
        Line(-10_000, "To savings", "Example Fund", SAVINGS),
    ]
    day = date(YEAR, 12, 31)
    path = f"/v1/office/statements/{operator.book(camt053(lines, opening=100_000, day=day))['id']}"
    operator.download(f"{path}/file")
    operator.send("POST", f"{path}/copies", json={"account": savings})
    copy = operator.post(f"{path}/copies", account="first")
    operator.delete(f"/v1/office/statements/{copy['id']}")
    operator.book(camt053([Line(10_000, "To savings", "Example Fund", IBAN)], iban=SAVINGS, day=day))
    operator.get("/v1/office/bank-accounts")
    operator.get("/v1/office/bank-coverage", account=savings)
    return savings


def file_the_lines(operator: Client, categories: dict[str, str], giver: str) -> None:
    operator.get("/v1/office/bank-lines", waiting=True, suggests=True)
    operator.get("/v1/office/sure-bank-lines")
    [dues] = operator.items("/v1/office/bank-lines", q="60.00")
    operator.post("/v1/office/assignments", lines=[dues["id"]])

    operator.get("/v1/office/rule-preview", text="rent", direction="debit")
    destination = {"kind": "category", "id": categories["rent"]}
    rule = operator.post("/v1/office/rules", match={"text": "rent"}, destination=destination)
    operator.get("/v1/office/rules")
    operator.delete(f"/v1/office/rules/{rule['id']}")
    [rent] = operator.items("/v1/office/bank-lines", category=categories["rent"])
    invoice = operator.upload("/v1/receipts", encoded(quadrants(80, 60), "PNG"))["id"]
    operator.put(f"/v1/office/bank-lines/{rent['id']}", note="For December", invoice=invoice)

    for gift in operator.items("/v1/office/bank-lines", waiting=True):
        destination = {"kind": "category", "id": categories["gifts"]}
        operator.post(f"/v1/office/bank-lines/{gift['id']}/assignments", destination=destination, person=giver)
    operator.get("/v1/office/bank-lines")
    operator.download("/v1/office/bank-line-export")


def issue_receipts(operator: Client, giver: str) -> None:
    operator.put("/v1/office/receipt-wording", legalDetails="Register 123", text="Thank you.", signer="The treasurer")
    operator.get("/v1/office/receipt-wording")
    person, year = f"/v1/office/people/{giver}", f"/v1/office/receipt-years/{YEAR}"
    single = operator.post(f"{person}/receipts", donation=operator.get(f"{person}/donations")["items"][0]["id"])
    operator.post(f"/v1/office/donation-receipts/{single['id']}/replacement")
    operator.put(person, details={"email": ""})
    operator.post(f"{year}/issue")

    def all_three() -> list[dict]:
        receipts = operator.items("/v1/office/donation-receipts", year=YEAR)
        return receipts if len(receipts) == 3 and all(each["isReady"] for each in receipts) else []

    operator.download(f"/v1/donation-receipts/{wait_for('the receipts', all_three)[0]['id']}")
    operator.download(f"{year}/letters")
    for read in (year, f"{person}/donations", "/v1/me/donation-receipts"):
        operator.get(read)


def close_the_year(operator: Client, rent: str) -> None:
    operator.post("/v1/office/books/closed-years", **PERIOD)
    operator.send("POST", "/v1/office/books/closed-years", json=PERIOD)
    [line] = operator.items("/v1/office/bank-lines", category=rent)
    operator.post(f"/v1/office/assignments/{line['assignments'][0]['id']}/reversal", isCorrection=True)
    destination = {"kind": "category", "id": rent}
    operator.post("/v1/office/assignments", lines=[line["id"]], destination=destination, isCorrection=True)
    assert operator.get("/v1/office/books/report", **PERIOD)["corrections"]
    operator.get("/v1/office/books/report/entries", category=rent, **PERIOD)
    for format in ("pdf", "xlsx"):
        operator.download(f"/v1/office/books/report/file?from={YEAR}-01-01&through={YEAR}-12-31&format={format}")
    for part in ("books/closed-years", "first-steps"):
        operator.get(f"/v1/office/{part}")
    operator.get("/v1/office/audit", q="close")


def pay_a_supplier(operator: Client, rent: str) -> None:
    supplier = {"name": "Test Landlord", "account": LANDLORD}
    request = {"amount": money(4000), "purpose": "Rent", "organisation": "club"}
    operator.post("/v1/payouts", **request, supplier=supplier, category=rent)
    assert operator.get("/v1/suppliers", organisation="club")["items"]
    operator.get("/v1/office/payouts")


def hand_over(server: Server) -> None:
    operator, member = server.operator, server.sign_up()
    pot = member.start_campaign()["id"]
    path = f"/v1/pots/{pot}/hand-over"
    member.post(path, username="operator")
    member.delete(path)
    member.post(path, organisation="club")
    operator.get(path)
    operator.post(f"{path}/acceptance")
    operator.put(f"/v1/office/donation-pots/{pot}", isDonation=False)
    operator.get("/v1/office/donation-pots")


def change_the_bank(operator: Client, savings: str) -> None:
    start = {"startDate": str(today()), "openingBalance": money(0)}
    unused = operator.post("/v1/office/bank-accounts", name="PayPal", **start)["id"]
    operator.put(f"/v1/office/bank-accounts/{unused}/closing", day=str(today()))
    operator.post(f"/v1/office/bank-accounts/{savings}/main", holder="Example Fund")
