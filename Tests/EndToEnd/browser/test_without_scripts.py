from playwright.sync_api import expect

from browser import steps
from browser.visitor import PHONE


def test_a_guest_searches_reads_and_pledges(sandbox, visit):
    sandbox.sign_up().start_campaign("Willows by the river", description="They hold the bank together.")
    guest = visit(sandbox, java_script_enabled=False, **PHONE)

    guest.go("/search").submit("Search", {"Search": "willows"})
    guest.follow("Willows by the river")
    guest.sees("They hold the bank together.")
    expect(guest.main.get_by_role("button", name="Share")).to_have_count(0)
    guest.follow("Give")
    steps.write_message(guest, "Plant one for me")
    guest.press("€50")
    expect(guest.field("Amount")).to_have_value("50")
    expect(guest.field("Message")).to_have_value("Plant one for me")
    guest.press("Give €50 by transfer")

    expect(guest.fact("Amount")).to_have_text("€50.00")
    expect(guest.main.get_by_role("img", name="Payment QR code")).to_be_visible()


def test_enter_gives_the_typed_amount_and_not_the_first_preset(sandbox, visit):
    pot = sandbox.sign_up().start_campaign()
    guest = visit(sandbox, java_script_enabled=False).go(f"/p/{pot['id']}/give")

    guest.fill({"Amount": "7"})
    guest.field("Amount").press("Enter")

    expect(guest.fact("Amount")).to_have_text("€7.00")


def test_a_newcomer_signs_up_and_gives_from_the_wallet(sandbox, visit):
    pot = sandbox.sign_up().start_campaign()
    newcomer = visit(sandbox, java_script_enabled=False)

    newcomer.go("/sign-up").submit("Create my account", steps.account_fields())
    newcomer.go("/wallet").follow("Top up")
    newcomer.press("Add play money")
    newcomer.go(f"/p/{pot['id']}/give").submit("Give now from my wallet", {"Amount": "30"})

    newcomer.sees_heading("Thank you")
    newcomer.go("/wallet").sees("€70.00")
