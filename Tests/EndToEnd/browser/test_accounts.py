from playwright.sync_api import expect

from browser import steps
from support.client import PASSWORD

NEW_PASSWORD = "nine patient herons"


def test_an_edited_profile_is_public_except_for_what_is_private(sandbox, visit):
    member = sandbox.sign_up()
    editor = visit(member).go("/profile")
    editor.follow("Edit profile")
    editor.attach("Photo", "me.jpg", steps.PHOTO)
    fields = {"Your name": "Test Cox", "Username": "cox", "About you": "I steer.", "Birthday": "1987-03-09"}
    editor.submit("Save", fields)
    editor.follow("Account and security")
    editor.submit("Save", {"Phone": "+49 30 23125 000"}, editor.unfold("Change phone number"))
    expect(editor.fact("Phone")).to_contain_text("23125")

    reader = visit(sandbox.sign_up()).go("/u/cox")

    reader.sees_heading("Test Cox")
    reader.sees("I steer.")
    reader.sees("9 Mar")
    steps.expect_loaded(reader.main.locator("img"))
    for private in ("1987", "23125", member.user["email"]):
        assert private not in reader.page.content()


def test_a_member_ends_their_other_sign_ins_and_then_signs_out(sandbox, visit):
    member = sandbox.sign_up()
    here, elsewhere = visit(sandbox), visit(sandbox, user_agent="Mozilla/5.0 (Windows NT 10.0) Firefox/140.0")
    steps.sign_in(here, member)
    steps.sign_in(elsewhere, member)

    here.go("/profile/security").press("Sign out", here.item("Firefox · Windows"))
    elsewhere.go("/wallet").sees_heading("Sign in")
    here.press("Sign out everywhere else")
    assert member.send("GET", "/v1/me").status_code == 401

    here.go("/profile").press("Sign out")
    here.go("/wallet").sees_heading("Sign in")


def test_changing_the_password_takes_the_current_one(sandbox, visit):
    member = sandbox.sign_up()
    owner = visit(member).go("/profile/security")
    owner.unfold("Change password")

    owner.submit("Save", {"Current password": "not the right one", "New password": NEW_PASSWORD})
    owner.sees_fault_in("Current password")
    owner.submit("Save", {"Current password": PASSWORD, "New password": NEW_PASSWORD})
    owner.sees("Your changes are saved.")

    later = visit(sandbox)
    steps.sign_in(later, member)
    expect(later.main.get_by_role("alert")).to_be_visible()
    steps.sign_in(later, member, NEW_PASSWORD, "/wallet")
    later.sees_heading("Wallet")


def test_the_operators_reset_link_works_once(sandbox, visit):
    member = sandbox.sign_up()
    operator = visit(sandbox.operator).go("/office/members")
    operator.press("Make a password link", operator.unfold("Manage", operator.item(member.user["email"])))
    link = steps.shown_link(operator)

    forgetful = visit(sandbox).go(link)
    forgetful.submit("Save and sign in", {"New password": NEW_PASSWORD})

    forgetful.go("/profile").sees_heading(member.user["name"])
    assert member.send("GET", "/v1/me").status_code == 401
    latecomer = visit(sandbox).go(link)
    assert 400 <= latecomer.status < 500
    expect(latecomer.field("New password")).to_have_count(0)
