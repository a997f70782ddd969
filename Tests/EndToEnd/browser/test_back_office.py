import pytest
from playwright.sync_api import expect

from browser import steps
from browser.visitor import PHONE
from support.camt import Line, camt053


@pytest.fixture
def server(start_server):
    server = start_server(sandbox=False)
    yield server
    server.verify_books()


@pytest.fixture
def operator(server, visit):
    return visit(server.operator)


@pytest.fixture
def member(server):
    return server.sign_up()


@pytest.fixture
def pot(member):
    return member.start_campaign("A trailer for the boats")


def open_unmatched(server, operator, line: Line) -> None:
    server.operator.book(camt053([line]))
    operator.go("/office").follow("1 bank line is waiting")
    operator.follow(line.name)


def test_an_unmatched_line_is_split_between_a_campaign_and_a_wallet(server, operator, member, pot):
    open_unmatched(server, operator, Line(10_000, "As agreed"))

    gift = operator.unfold("A gift to a campaign")
    operator.field("Campaign", gift).select_option(label=pot["title"])
    operator.submit("Assign", {"Amount": "60"}, gift)
    expect(operator.fact("Still to assign")).to_have_text("€40.00")
    top_up = operator.unfold("Top-up of a wallet")
    operator.pick(member, top_up)
    operator.press("Assign", top_up)

    operator.go("/office/lines").sees("Nothing is waiting")
    assert (member.raised(pot), member.balance()) == (6000, 4000)


def test_a_suggestion_is_accepted_and_undone(server, operator, member, pot):
    open_unmatched(server, operator, Line(4000, "For the trailer"))

    operator.press("Assign", operator.item("A word of its title is in the text"))
    operator.sees("Assigned")
    assert member.raised(pot) == 4000

    operator.press("Undo")
    operator.sees("Undone")
    assert member.raised(pot) == 0
    expect(operator.go("/office").fact("Unmatched")).to_have_text("€40.00")


def test_another_accounts_statement_is_refused_by_name(operator):
    steps.upload_statement(operator, camt053([Line(100)], iban="DE02120300000000202051"))

    expect(operator.main.get_by_role("alert")).to_contain_text("DE02")


@pytest.mark.parametrize(("section", "name"), [("audit", "Audit log"), ("jobs", "Failing jobs")])
def test_a_phone_shows_the_current_section_although_it_is_the_last(server, visit, section, name):
    operator = visit(server.operator, **PHONE).go(f"/office/{section}")

    expect(operator.main.get_by_role("link", name=name)).to_be_in_viewport(ratio=0.9)


def test_six_places_share_one_row_of_a_phone_and_each_lists_its_pages(server, visit):
    operator = visit(server.operator, **PHONE).go("/office")
    places = operator.main.get_by_role("navigation", name="Back office")
    links = places.get_by_role("link")
    expect(links).to_have_text(["To do", "Bank", "Paying", "People", "Books", "Site"])
    assert len({link.bounding_box()["y"] for link in links.all()}) == 1

    operator.follow("People", places)
    operator.follow("Dues", operator.main.get_by_role("navigation", name="People"))

    operator.sees_heading("Dues")
    expect(operator.main.locator(".office-nav [aria-current]")).to_have_text(["People", "Dues"])


def test_the_audit_log_says_in_words_what_was_done(operator, pot):
    operator.go("/office/audit").sees("Start a campaign or make a wish")

    operator.sees_no("CreatePot")


def test_cash_is_recorded_as_a_gift_and_a_mistake_is_undone(operator, pot):
    operator.go(f"/p/{pot['id']}").manage("Record a gift")
    operator.submit("Record the gift", {"Amount": "12,50", "Giver's name": "The cake stall"})

    expect(operator.item("The cake stall")).to_contain_text("€12.50")
    expect(operator.go("/office").fact("In the cash box")).to_have_text("€12.50")

    operator.go(f"/p/{pot['id']}/gifts").press("Undo", operator.unfold("Recorded by mistake?"))
    expect(operator.go("/office").fact("In the cash box")).to_have_text("€0.00")


def test_a_suspended_member_is_signed_out_and_kept_out(operator, member, visit):
    suspended = visit(member)
    management = operator.go("/office/members").unfold("Manage", operator.item(member.user["email"]))
    management.get_by_role("checkbox", name="Suspended").check()
    operator.press("Save", management)

    suspended.go("/wallet").sees_heading("Sign in")
    steps.sign_in(suspended, member)
    expect(suspended.main.get_by_role("alert")).to_contain_text("suspended")


def test_a_reported_campaign_is_taken_down(server, operator, pot, visit):
    guest = visit(server).go(f"/p/{pot['id']}")
    guest.unfold("Report this campaign")
    guest.submit("Send the report", {"What is wrong with it?": "The club has no boats."})

    operator.go("/office").follow("1 complaint is open")
    operator.sees("The club has no boats.")
    operator.press("Take down and refund", operator.unfold("Take it down"))

    operator.go("/office/reports").sees("No open complaints")
    guest.go(f"/p/{pot['id']}").sees_heading("Page not found")
    guest.go("/").sees_no(pot["title"])
