import pytest
from playwright.sync_api import expect

from browser import steps


def test_a_refused_sign_up_keeps_all_but_a_refused_password_and_leads_to_the_field(sandbox, visit):
    fields = steps.account_fields() | {"Username": sandbox.sign_up().user["username"].upper()}
    newcomer = visit(sandbox).go("/sign-up")

    newcomer.submit("Create my account", fields)

    newcomer.sees_fault_in("Username")
    for label, value in fields.items():
        expect(newcomer.field(label)).to_have_value(value)
    alert = newcomer.main.get_by_role("alert")
    expect(alert).to_be_focused()
    alert.get_by_role("link").click()
    expect(newcomer.field("Username")).to_be_focused()

    newcomer.submit("Create my account", steps.account_fields() | {"Password": "password1234"})
    newcomer.sees_fault_in("Password")
    expect(newcomer.field("Password")).to_have_value("")


def test_a_refused_campaign_keeps_its_text_choices_and_picture(sandbox, visit):
    owner = visit(sandbox.sign_up()).go("/new")
    fields = {"Title": 'The "big" shed', "Story": "\nOne line.\n\nAnother.", "Goal": "900", "Last day": "2001-01-01"}
    owner.attach("Pictures", "shed.jpg", steps.PHOTO)
    steps.expect_loaded(owner.main.locator("img"))
    owner.unfold("More options").get_by_role("checkbox", name="Unlisted").check()

    owner.submit("Start the campaign", fields)

    owner.sees_fault_in("Last day")
    for label, value in fields.items():
        expect(owner.field(label)).to_have_value(value)
    expect(owner.main.get_by_role("checkbox", name="Unlisted")).to_be_checked()
    steps.expect_loaded(owner.main.locator("img"))

    owner.submit("Start the campaign", {"Last day": ""})
    owner.sees_heading('The "big" shed')
    steps.expect_loaded(owner.main.locator("img"))


def test_a_file_that_is_no_picture_is_marked(sandbox, visit):
    owner = visit(sandbox.sign_up()).go("/new")
    owner.attach("Pictures", "minutes.jpg", b"The minutes of the last meeting")

    owner.submit("Start the campaign", {"Title": "A shed", "Goal": "900"})

    owner.sees_fault_in("Pictures")
    expect(owner.field("Title")).to_have_value("A shed")


def test_a_file_that_is_no_statement_is_marked(sandbox, visit):
    operator = visit(sandbox.operator)

    steps.upload_statement(operator, b"The minutes of the last meeting")

    operator.sees_fault_in("Statement file")


def test_an_ambiguous_amount_is_asked_again(sandbox, visit):
    guest = visit(sandbox).go(f"/p/{sandbox.sign_up().start_campaign()['id']}/give")

    steps.write_message(guest, "Good luck")
    guest.submit(steps.GIVE, {"Amount": "1.000"})

    guest.sees_fault_in("Amount")
    guest.sees("can be read in two ways")
    expect(guest.field("Amount")).to_have_value("1.000")
    expect(guest.field("Message")).to_have_value("Good luck")
    guest.submit(steps.GIVE, {"Amount": "1000"})
    expect(guest.fact("Amount")).to_have_text("€1,000.00")


@pytest.mark.parametrize(("typed", "read"), [("12,50", "€12.50"), ("1 000", "€1,000.00"), ("€5", "€5.00")])
def test_an_amount_is_read_as_people_type_it(sandbox, visit, typed, read):
    guest = visit(sandbox).go(f"/p/{sandbox.sign_up().start_campaign()['id']}/give")

    guest.submit(steps.GIVE, {"Amount": typed})

    expect(guest.fact("Amount")).to_have_text(read)
