"""A treasurer files bank lines and pays the club's bills, and an auditor retraces it."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from browser import steps
from browser.club import choose, tick
from browser.crawler import OUR_WORDS
from browser.visitor import PHONE, Visitor
from support.camt import Line, camt053
from support.client import money
from support.days import today
from support.device import Device

INVOICE = b"%PDF-1.4\n% An invoice\n%%EOF\n"
SUPPLIER = "DE02100500000054540402"
RENT = Line(-40_000, "Boathouse", "Harbour Estates", "DE21500105170000000011")
OARS = Line(-23_450, "Invoice 2041", "Test Chandlery", "BE71096123456769")
STAMPS = Line(-850, "Stamps", "Post Office", "NL91ABNA0417164300")


@pytest.fixture
def server(start_server):
    server = start_server(sandbox=False)
    server.set_up(openingBalance=money(500_000))
    yield server
    server.verify_books()


@pytest.fixture
def operator(server, visit):
    return visit(server.operator)


def expect_lines(visitor: Visitor, *lines: Line) -> None:
    expect(visitor.main.get_by_role("rowheader").get_by_role("link")).to_have_text([line.name for line in lines])


def expect_ticked(visitor: Visitor, *lines: Line) -> None:
    rows = visitor.main.locator("tbody tr", has=visitor.page.get_by_role("checkbox", checked=True))
    expect(rows.get_by_role("link")).to_have_text([line.name for line in lines])


def assign_ticked(operator: Visitor, destination: str) -> None:
    choose(operator, {"Assign the ticked lines to": destination})
    operator.press("Assign")


def leave_by_key(visitor: Visitor, key: str) -> None:
    expect(visitor.main.locator(":focus")).to_have_count(1)
    with visitor.page.expect_event("load"):
        visitor.page.keyboard.press(key)


@pytest.mark.parametrize("device", [{}, PHONE], ids=["wide", "phone"])
def test_ticked_lines_are_filed_together_with_no_approval(start_server, visit, device):
    server = start_server()
    steps.book(server, RENT, OARS, STAMPS)
    Device.of(server.operator)
    operator = visit(server.operator, **device).go("/office/lines")

    tick(operator, "Select all")
    expect_ticked(operator, STAMPS, OARS, RENT)
    operator.row(RENT.name).get_by_role("checkbox").uncheck()
    expect(operator.field("Select all")).to_have_js_property("indeterminate", True)
    assign_ticked(operator, "Spending: Equipment")

    operator.sees("2 lines are assigned.")
    expect_lines(operator, RENT)


def test_a_refused_selection_keeps_its_ticks_without_scripts(server, visit):
    steps.book(server, RENT, OARS)
    operator = visit(server.operator, java_script_enabled=False).go("/office/lines")
    expect(operator.field("Select all")).to_have_count(0)

    tick(operator, OARS.name)
    operator.press("Assign")

    operator.sees_fault_in("Assign the ticked lines to")
    expect_ticked(operator, OARS)


def test_keys_move_tick_and_open_but_not_while_typing(server, operator):
    steps.book(server, RENT, OARS, STAMPS)
    keys = operator.go("/office/lines").page.keyboard
    operator.field("Search").press_sequentially("jxa")
    expect_ticked(operator)

    operator.main.get_by_role("link", name=STAMPS.name).focus()
    keys.type("jjxkx")
    expect_ticked(operator, OARS, RENT)
    keys.type("a")
    expect_ticked(operator, STAMPS, OARS, RENT)
    keys.type("a")
    expect_ticked(operator)
    keys.press("Enter")
    operator.sees_heading(OARS.name)


def test_each_choice_leads_to_the_next_line_and_keys_skip_one_or_take_a_suggestion(server, operator):
    pot = server.operator.start_campaign("A trailer for the boats", organisation="club")
    steps.book(server, RENT, Line(4000, "For the trailer", "Test Neighbour"), OARS, STAMPS)
    operator.go("/office/lines").follow("Go through the rest")

    operator.sees_heading(STAMPS.name)
    expect(operator.main.get_by_role("heading", level=1)).to_be_in_viewport()
    leave_by_key(operator, "n")
    operator.sees_heading(OARS.name)
    operator.press("Equipment")
    operator.sees_heading("Test Neighbour")
    leave_by_key(operator, "1")
    operator.sees_heading(RENT.name)
    operator.press("Rent and utilities")
    expect_lines(operator, STAMPS)
    assert server.operator.raised(pot) == 4000


def test_lines_are_found_by_search_and_by_filters_and_exported_as_found(server, operator):
    earlier = today() - timedelta(10)
    server.operator.book(camt053([RENT], opening=500_000, day=earlier))
    steps.book(server, OARS, STAMPS)
    tick(operator.go("/office/lines"), STAMPS.name)
    assign_ticked(operator, "Spending: Administration")

    for words, line in (("harbour", RENT), ("234,50", OARS), ("stamps", STAMPS)):
        operator.go("/office").submit("Search", {"Search": words})
        expect_lines(operator, line)
    operator.follow("Waiting")
    operator.sees("No line fits")

    operator.go("/office/lines").submit("Show", {"Last day": str(earlier)}, operator.unfold("Filters"))
    expect_lines(operator, RENT)
    choose(operator, {"Category": "Spending: Administration"})
    operator.submit("Show", {"Last day": ""})
    expect_lines(operator, STAMPS)
    [_, row] = operator.download("Download as CSV").decode().splitlines()
    assert STAMPS.name in row and "Administration" in row


def test_a_line_is_split_between_categories_and_carries_a_note_and_an_invoice(server, operator):
    steps.book(server, OARS)
    operator.go("/office/lines").follow(OARS.name)

    part = operator.unfold("A part of it")
    choose(operator, {"Category": "Spending: Insurance"}, part)
    operator.submit("Assign", {"Amount": "34,50"}, part)
    expect(operator.fact("Still to assign")).to_have_text("€200.00")
    operator.press("Equipment")
    annotation = operator.unfold("Add a note or an invoice")
    operator.attach("Invoice or receipt", "invoice.pdf", INVOICE)
    operator.submit("Save", {"Note": "Sculls for the juniors"}, annotation)

    expect(operator.item("Insurance")).to_contain_text("€34.50")
    expect(operator.item("Equipment")).to_contain_text("€200.00")
    assert operator.download("Invoice or receipt") == INVOICE
    expect_lines(operator.go("/office/lines?q=sculls"), OARS)


def test_a_choice_becomes_a_rule_after_a_preview(server, operator):
    garage, shed = (Line(-5000, text, RENT.name, RENT.account) for text in ("Garage", "Shed"))
    steps.book(server, RENT, garage, OARS)
    operator.go("/office/lines").follow(RENT.name)

    tick(operator, "Make it a rule for")
    operator.press("Rent and utilities")
    operator.sees("It matches 2 lines. 1 waiting line will be assigned.")
    expect_lines(operator, garage, RENT)
    assert len(server.operator.items("/v1/office/bank-lines", waiting=True)) == 2
    operator.press("Save the rule")

    expect(operator.item("Rent and utilities")).to_contain_text("The name has “Harbour Estates”")
    steps.book(server, shed)
    expect_lines(operator.go("/office/lines"), OARS)
    operator.go("/office/lines?q=shed").follow(RENT.name)
    expect(operator.item("Rent and utilities")).to_contain_text("By a rule")


def test_one_approval_covers_a_selection_for_a_campaign_and_signs_its_totals(start_server, visit):
    server = start_server()
    pot = server.operator.start_campaign("New oars", organisation="club")
    steps.book(server, *(Line(minor, "As agreed", f"Giver {minor}", "") for minor in (1000, 2000, 3550)))
    device, operator = Device.of(server.operator), visit(server.operator)

    tick(operator.go("/office/lines"), "Select all")
    assign_ticked(operator, "Campaign: New oars")
    operator.sees_heading("Approve this?")
    expect(operator.fact("Bank lines")).to_have_text("3")
    expect(operator.fact("Money in")).to_contain_text("65.50")
    expect(operator.fact("Destination")).to_contain_text("New oars")
    assert server.operator.raised(pot) == 0
    device.decide(server.operator.get(f"/v1{operator.path}"))

    operator.sees("Nothing is waiting")
    assert server.operator.raised(pot) == 6550
    operator.go("/office/audit").sees("New oars")
    assert not OUR_WORDS.search(operator.main.inner_text())


@pytest.mark.parametrize(("choice", "owner"), [(None, "club"), ("Myself", None)])
def test_an_operators_campaign_is_the_clubs_unless_they_choose_otherwise(server, operator, choice, owner):
    operator.go("/new")
    if choice:
        operator.main.get_by_role("radio", name=choice).check()
    operator.submit("Start the campaign", {"Title": "A shed", "Goal": "900"})

    pot = server.operator.get(operator.path.replace("/p/", "/v1/pots/"))
    assert (pot.get("organisation") or {}).get("id") == owner


def ask_to_pay_the_boatyard(operator: Visitor) -> None:
    operator.go("/organisations/club").follow("Payouts")
    operator.follow("Ask for a payout")
    operator.fill({"Supplier's name": "Test Boatyard", "IBAN": SUPPLIER})
    choose(operator, {"Category": "Equipment"})
    operator.attach("Invoice or receipt", "invoice.pdf", INVOICE)
    operator.submit("Ask for the payout", {"Amount": "900", "Purpose": "A trailer"})


def test_a_supplier_is_remembered(operator):
    ask_to_pay_the_boatyard(operator)
    operator.sees_heading("A trailer")

    operator.go("/payouts/new?organisation=club").follow("Test Boatyard", operator.unfold("who was paid before"))

    expect(operator.field("Supplier's name")).to_have_value("Test Boatyard")
    expect(operator.field("IBAN")).to_have_value("DE02 1005 0000 0054 5404 02")


def test_an_auditor_follows_a_figure_to_its_payout_signers_invoice_bank_line_and_statement(server, operator, visit):
    second, auditor = server.second_operator, visit(steps.auditor_of(server))
    server.operator.put("/v1/organisations/club/joint-rule", rule={"above": money(30_000), "otherOwners": 1})
    ask_to_pay_the_boatyard(operator)
    operator.sees_heading("Waiting for other owners")
    second.post(f"/v1/proposals/{operator.path.rpartition('/')[2]}/agreement")
    operator.page.wait_for_url("**/payouts/*")
    server.release_payouts()
    operator.go("/office/payouts").press("Make a batch of €900")
    [payout] = server.operator.items("/v1/office/payouts")
    statement = camt053([Line(-90_000, payout["reference"], "Test Boatyard", SUPPLIER), OARS], opening=500_000)
    server.operator.book(statement)
    operator.go("/office/lines").follow(OARS.name)
    operator.press("Equipment")

    auditor.go(f"/office/report?year={today().year}")
    expect(auditor.row("Equipment")).to_contain_text("€1,134.50")
    auditor.follow("Equipment")
    entries = auditor.page.url
    auditor.follow("A trailer")
    expect(auditor.fact("Asked for by")).to_have_text(server.operator.user["name"])
    expect(auditor.fact("Agreed by")).to_contain_text(second.user["name"])
    expect(auditor.fact("Batch approved by")).to_have_text(server.operator.user["name"])
    assert auditor.download("Invoice or receipt") == INVOICE
    auditor.follow("Its bank line")
    auditor.sees("Its payout")
    auditor.follow("Its statement")
    assert auditor.download("Download the file") == statement

    auditor.go(entries).follow(OARS.name)
    expect(auditor.item("Equipment")).to_contain_text(f"Assigned by {server.operator.user['name']}")
    expect(auditor.main.get_by_role("button")).to_have_count(0)

    auditor.go("/organisations/club")
    expect(auditor.fact("Payouts above, in 24 hours")).to_have_text("€300")
    auditor.follow("Members")
    auditor.sees(second.user["name"])
    expect(auditor.main.locator("form")).to_have_count(0)


def test_an_auditor_searches_the_audit_log_in_words(server, operator, visit):
    steps.book(server, OARS, STAMPS)
    for line, category in ((OARS, "Equipment"), (STAMPS, "Administration")):
        operator.go("/office/lines").follow(line.name)
        operator.press(category)
    auditor = visit(steps.auditor_of(server)).go("/office/audit")

    auditor.submit("Search", {"Search": "chandlery"})

    expect(auditor.main.get_by_role("rowheader")).to_have_count(1)
    expect(auditor.row("Assign an unmatched line")).to_contain_text("Equipment")


def test_an_invitation_for_an_address_fills_it_in(server, visit):
    link = server.operator.post("/v1/office/invitations", email="ada@example.org")["link"]

    expect(visit(server).go(link).field("E-mail")).to_have_value("ada@example.org")
