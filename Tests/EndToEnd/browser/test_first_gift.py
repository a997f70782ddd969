import pytest
from playwright.sync_api import expect

from browser import steps
from browser.visitor import DESKTOP, PHONE, Visitor
from support.camt import Line, camt053
from support.client import IBAN


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_new_club_gets_its_first_gift_from_a_bank_statement(start_server, visit, device):
    server = start_server(sandbox=False)
    operator, owner, guest = (visit(server, **device) for _ in range(3))

    invitation = set_up_and_invite(operator, server.link)
    campaign = join_and_start_campaign(owner, invitation)
    reference = pledge_25_euros(guest)
    private_link = steps.shown_link(guest)
    owner.go(campaign).sees("€0 of €500")

    statement = camt053([Line(2500, reference)])
    steps.upload_statement(operator, statement)
    operator.sees("Nothing is booked until you confirm.")
    expect(operator.row(reference)).to_contain_text("A new boat")
    owner.go(campaign).sees("€0 of €500")
    operator.press("Confirm and book")
    operator.sees("The statement is booked.")

    def check_that_the_gift_counts_once():
        owner.go(campaign).sees("€25 of €500")
        expect(owner.item("Row well!")).to_have_count(1)
        owner.go("/profile").sees("−25\nkarma")
        guest.go(private_link).sees_heading("Thank you")
        guest.sees("€25 went to Test coach for “A new boat”.")
        operator.go("/office").press("Verify the books")
        operator.sees("The books hold.")
        expect(operator.fact("In the bank")).to_have_text("€25.00")
        expect(operator.fact("Unmatched")).to_have_text("€0.00")
        return operator.main.get_by_role("status").inner_text()

    verdict = check_that_the_gift_counts_once()

    steps.upload_statement(operator, statement)
    operator.sees("There is nothing new in this statement.")
    operator.press("Confirm and book")
    operator.sees("There was nothing new in this statement.")
    assert check_that_the_gift_counts_once() == verdict
    server.verify_books()


def set_up_and_invite(operator: Visitor, link: str) -> str:
    operator.go(link)
    expect(operator.field("Time zone")).to_have_value("Europe/Berlin")
    operator.submit("Finish the set-up", steps.set_up_fields())
    expect(operator.page.get_by_role("banner")).not_to_contain_text("Sandbox")
    operator.follow("Invite members")
    operator.press("Create the invitation")
    return steps.shown_link(operator)


def join_and_start_campaign(owner: Visitor, invitation: str) -> str:
    owner.go(invitation).submit("Create my account", steps.account_fields("coach"))
    owner.follow("Start a campaign")
    owner.attach("Pictures", "boat.jpg", steps.PHOTO)
    owner.submit("Start the campaign", {"Title": "A new boat", "Story": "The old one leaks.", "Goal": "500"})
    owner.sees_heading("A new boat")
    steps.expect_loaded(owner.main.locator("img"))
    return owner.path


def pledge_25_euros(guest: Visitor) -> str:
    guest.go("/").follow("A new boat")
    steps.expect_loaded(guest.main.locator("img"))
    guest.follow("Give")
    guest.main.get_by_role("button", name="€25").click()
    steps.write_message(guest, "Row well!")
    guest.press("Give €25 by transfer")
    guest.sees("Waiting for your transfer.")
    reference = steps.shown_reference(guest)
    payment = {"holder": "Example Club e.V.", "iban": IBAN, "amount": "EUR25.00", "reference": reference}
    assert steps.scanned_payment(guest) == payment
    return reference
