"""A computer asks, and a phone with a browser profile of its own answers."""

import re

import pytest
from playwright.sync_api import expect

from browser import approving, steps
from browser.authenticator import plug_in_authenticator
from browser.visitor import PHONE, Visitor
from support.camt import Line, camt053
from support.client import money

APPROVAL_LIFE_SECONDS = 300

STORED_KEYS = """() => new Promise((resolve) => {
    indexedDB.open("approval-keys").onsuccess = ({ target }) => {
        target.result.transaction("keys").objectStore("keys").getAll().onsuccess = ({ target }) =>
            resolve(target.result.map((key) => [key.algorithm.namedCurve, key.extractable]));
    };
})"""


@pytest.fixture
def payer(sandbox):
    payer = sandbox.sign_up()
    payer.top_up(100_000)
    return payer


@pytest.fixture
def payee(sandbox):
    return sandbox.sign_up()


@pytest.fixture
def computer(payer, visit):
    return visit(payer)


@pytest.fixture
def phone(sandbox, visit):
    return visit(sandbox, **PHONE)


def expect_risk(phone: Visitor, risk: str, *reasons: str) -> None:
    phone.sees(f"{risk.capitalize()} risk")
    expect(phone.fact("Risk")).to_have_text(risk)
    expect(phone.fact("Reason")).to_have_text(list(reasons))


def test_three_transfers_are_accepted_declined_and_renewed(sandbox, payer, payee, computer, phone):
    username = payee.user["username"]
    for _ in range(3):
        payer.post("/v1/transfers", to=username, amount=money(100))
    approving.pair(computer, phone)
    assert phone.page.evaluate(STORED_KEYS) == [["P-256", False]]

    approving.ask_to_send(computer, username, 25, "Řízek & <b>chips</b>:  two")
    expect(computer.main.get_by_role("button", name="Approve")).to_have_count(0)
    approving.open_request(phone, "25.00")
    expect_risk(phone, "low", "It is a small amount.")
    expect(phone.fact("Payee")).to_have_text(f"@{username} ({payee.user['name']})")
    assert payee.balance() == 300
    approving.answer(phone)
    computer.sees_heading("Sent")
    assert payee.balance() == 2800

    approving.ask_to_send(computer, username, 75)
    approving.open_request(phone, "75.00")
    expect_risk(phone, "medium", "The amount is 50.00 EUR or more.")
    approving.answer(phone, "Decline")
    computer.sees_heading("Declined")

    approving.ask_to_send(computer, username, 500)
    approving.open_request(phone, "500.00")
    expect_risk(phone, "high", "The amount is 100.00 EUR or more.")
    payer.advance_clock(APPROVAL_LIFE_SECONDS + 1)
    computer.sees_heading("It has expired")
    phone.sees_heading("It has expired")
    assert payee.balance() == 2800

    phone.follow("Back")
    computer.press("Ask again")
    approving.open_request(phone, "500.00")
    approving.answer(phone)
    computer.sees_heading("Sent")
    phone.sees("Nothing is waiting")
    assert (payer.balance(), payee.balance()) == (47_200, 52_800)
    sandbox.verify_books()


def test_a_passkey_approves_and_declines(payee, computer, phone):
    plug_in_authenticator(phone)
    approving.pair(computer, phone, approving.PASSKEY)

    for button, outcome in (("Decline", "Declined"), ("Approve", "Sent")):
        approving.ask_to_send(computer, payee.user["username"], 25)
        approving.open_request(phone, "25.00")
        approving.answer(phone, button)
        computer.sees_heading(outcome)

    assert payee.balance() == 2500


def test_a_statement_that_was_changed_on_the_screen_is_not_accepted(payee, computer, phone):
    approving.pair(computer, phone)
    approving.ask_to_send(computer, payee.user["username"], 500)
    approving.open_request(phone, "500.00")

    phone.fact("Amount").evaluate("amount => { amount.textContent = amount.textContent.replace('500', '5') }")
    phone.press("Approve")

    assert 400 <= phone.status < 500
    expect(phone.main.get_by_role("alert")).to_contain_text("signature")
    assert payee.balance() == 0


def test_a_transfer_whose_money_is_gone_ends_with_the_reason(payee, computer, phone):
    approving.pair(computer, phone)
    approving.ask_to_send(computer, payee.user["username"], 600)
    first = computer.page.url
    approving.ask_to_send(computer, payee.user["username"], 700)
    phone.go(first).press("Approve")

    phone.go(computer.path).press("Approve")

    for visitor in (phone, computer):
        visitor.sees_heading("It could not be done")
        visitor.sees("€400")
    assert payee.balance() == 60_000


def test_the_inbox_leads_to_the_screen_that_the_computer_waits_on(payer, payee, computer, visit):
    phone = visit(payer, **PHONE)
    approving.pair(computer, phone)
    approving.ask_to_send(computer, payee.user["username"], 25)

    phone.go("/notifications").main.get_by_role("button", name="waits for your approval").click()

    phone.sees_heading("Approve this?")
    assert phone.path == computer.path
    approving.answer(phone)
    computer.sees_heading("Sent")


def test_a_browser_that_is_its_own_device_signs_on_the_waiting_page(payee, computer):
    approving.start_pairing(computer)
    approving.enter_pairing_code(computer)
    computer.follow("Pair this very device")
    computer.press(approving.BROWSER_KEY)

    approving.ask_to_send(computer, payee.user["username"], 25)
    computer.press("Approve")

    computer.sees_heading("Sent")
    assert payee.balance() == 2500


def test_an_expired_pairing_code_gives_way_to_a_new_one(payer, computer, phone):
    approving.start_pairing(computer)
    approving.enter_pairing_code(computer)
    old = steps.shown_link(computer)

    payer.advance_clock(APPROVAL_LIFE_SECONDS + 1)
    computer.sees_heading("The code has expired")
    computer.press("Show a new code")

    assert 400 <= phone.go(old).status < 500
    approving.scan(computer, phone)


def test_a_grid_card_replaces_a_lost_phone(sandbox, payee, computer, phone, visit):
    approving.pair(computer, phone)
    computer.go("/profile/protection").press("Make a grid card")
    approving.open_request(phone, "Print a new grid card")
    approving.answer(phone)
    card = approving.read_grid_card(computer)
    computer.page.emulate_media(media="print")
    assert computer.main.get_by_role("table").bounding_box()["width"] == pytest.approx(85 / 25.4 * 96, abs=2)
    computer.page.emulate_media(media="screen")

    new_phone = visit(sandbox, **PHONE)
    approving.start_pairing(computer)
    approving.approve_by_grid_card(computer, card)
    approving.scan(computer, new_phone, name="New phone")
    computer.go("/profile/protection").press("Revoke", computer.item("Test phone"))
    approving.approve_by_grid_card(computer, card)
    expect(computer.item("Revoke")).to_have_text([re.compile("New phone")])

    approving.ask_to_send(computer, payee.user["username"], 25)
    assert phone.go(computer.path).path == "/sign-in"
    approving.open_request(new_phone, "25.00")
    approving.answer(new_phone)
    computer.sees_heading("Sent")


def test_a_device_approves_its_own_revocation(computer, phone):
    approving.pair(computer, phone)
    computer.go("/profile/protection").press("Revoke")

    approving.open_request(phone, "device")
    phone.press("Approve")

    computer.sees("It is approved and done.")
    computer.sees_no("Test phone")
    assert phone.go("/approvals").path == "/sign-in"


def test_an_operators_steps_go_on_after_approval(start_server, visit):
    server = start_server()
    member, computer, phone = server.sign_up(), visit(server.operator), visit(server, **PHONE)
    pot = member.start_campaign()
    pledge = server.guest.give(pot, 2500, "bank")
    approving.pair(computer, phone)

    steps.upload_statement(computer, camt053([Line(2500, pledge["bank"]["reference"])]))
    computer.press("Confirm and book")
    approving.open_request(phone, "statement")
    assert member.raised(pot) == 0
    approving.answer(phone)
    computer.sees("The statement is booked.")
    assert member.raised(pot) == 2500

    row = computer.go("/office/members").item(member.user["email"])
    computer.press("Make a password link", computer.unfold("Manage", row))
    approving.open_request(phone, "link")
    phone.sees(member.user["username"])
    approving.answer(phone)
    computer.sees("Give this only to the person that it is for.")
    expect(visit(server).go(steps.shown_link(computer)).field("New password")).to_be_visible()


def test_a_policy_that_asks_everyone_brings_codes_by_mail(start_server, visit):
    server = start_server()
    payer, operator = server.sign_up(), visit(server.operator)
    payer.top_up(5000)
    operator.go("/office/approval").main.get_by_role("checkbox", name="Ask every member").check()
    operator.submit("Save", {"Medium risk from": "plenty"})
    operator.sees_fault_in("Medium risk from")
    operator.main.get_by_role("checkbox", name="Higher for a new or rarely paid payee").uncheck()
    operator.submit("Save", {"Medium risk from": "10"})
    operator.sees("Your changes are saved.")

    sender = visit(payer, java_script_enabled=False, **PHONE)
    approving.ask_to_send(sender, "operator", 20)
    expect_risk(sender, "medium", "The amount is 10.00 EUR or more.")
    sender.sees(re.compile(r"is your code for this: Transfer, .*20\.00.*@operator"))
    sender.press("Send a new code")
    sender.submit("Approve", {"The code from the e-mail": "1"})
    sender.sees("blocked after 4 more wrong tries")
    assert payer.balance() == 5000
    approving.approve_by_mail(sender)

    sender.sees_heading("Sent")
    assert payer.balance() == 3000


def test_a_sign_in_waits_for_the_phone_where_the_policy_says_so(start_server, visit):
    server = start_server()
    server.operator.put("/v1/office/approval-policy", steps=["signIn"])
    member, phone, laptop = server.sign_up(), visit(server, **PHONE), visit(server)
    approving.pair(visit(member), phone)

    steps.sign_in(laptop, member, address="/sign-in?next=/profile")
    laptop.sees_heading("Approve this?")
    approving.open_request(phone, "Sign in")
    approving.answer(phone)

    laptop.sees_heading(member.user["name"])


def test_the_demo_works_as_its_printed_instructions_say(start_server, visit):
    server = start_server("--demo", sandbox=False)
    window, private_window = visit(server), visit(server)
    password = re.search(r'password "(.+)"', server.output)[1]
    window.go("/sign-in").submit("Sign in", {"E-mail": "parent@example.org", "Password": password})
    first, *links = re.search(r"open (.+ > .+?),", server.output)[1].split(" > ")

    window.follow(first, window.page.get_by_role("navigation"))
    for link in links:
        window.follow(link)
    assert window.path == "/pair"
    approving.start_pairing(window)
    approving.enter_pairing_code(window)
    private_window.go(steps.shown_link(window)).press(approving.BROWSER_KEY)
    window.sees_heading("Paired")
    approving.ask_to_send(window, "coach", 5)
    approving.open_request(private_window, "5.00")
    approving.answer(private_window)

    window.sees_heading("Sent")
