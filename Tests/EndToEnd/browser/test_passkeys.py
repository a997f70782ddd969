from playwright.sync_api import expect

from browser.authenticator import plug_in_authenticator


def test_a_passkey_signs_its_owner_in_until_it_is_removed(sandbox, visit):
    member = sandbox.sign_up()
    owner = visit(member)
    plug_in_authenticator(owner)
    owner.go("/profile/sign-in").press("Add a passkey")
    expect(owner.item("Remove")).to_have_count(1)

    owner.context.clear_cookies()
    owner.go("/sign-in?next=/profile").press("Use a passkey")
    owner.sees_heading(member.user["name"])

    owner.go("/profile/sign-in").press("Remove")
    owner.context.clear_cookies()
    owner.go("/sign-in").press("Use a passkey")
    assert owner.status == 401


def test_a_browser_that_has_no_passkey_says_that_it_failed(sandbox, visit):
    guest = visit(sandbox)
    plug_in_authenticator(guest)

    guest.go("/sign-in").main.get_by_role("button", name="Use a passkey").click()

    expect(guest.main.get_by_role("alert")).to_have_text("The passkey did not work. Please try again.")
