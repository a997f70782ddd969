"""An owner invites by e-mail or link, and people join on their phones."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from browser import steps
from browser.thumb import Thumb
from browser.visitor import PHONE, Visitor
from support.client import PASSWORD, Client
from support.device import Device

WELCOME = "Welcome. You are a member now."


def button(visitor: Visitor, name: str):
    return visitor.main.get_by_role("button", name=name, exact=True)


def link(visitor: Visitor, name: str):
    return visitor.main.get_by_role("link", name=name, exact=True)


def invitation_from(owner: Client, **fields) -> tuple[str, str]:
    """Founds an organisation. Returns its page, and a link into it."""
    home = f"/organisations/{owner.post('/v1/organisations', name='Test Rowing Club')['id']}"
    return home, owner.post(f"/v1{home}/invitations", **fields)["link"]


def test_a_treasurer_shares_a_link_in_three_taps_and_a_new_coach_is_in_after_six(start_server, visit):
    server = start_server(sandbox=False)
    treasurer, coach = visit(server.operator, **PHONE), visit(server, **PHONE)
    thumb = Thumb(treasurer)
    treasurer.go("/organisations/club/members")

    thumb.go_on(link(treasurer, "Invite by e-mail or link"))
    thumb.go_on(button(treasurer, "Make a link"))
    shared = thumb.share(button(treasurer, "Share"))
    assert thumb.taps == 3

    thumb = Thumb(coach)
    thumb.open(shared["url"])
    coach.sees_heading("Join “Example Fund”")
    coach.sees("Test operator invites you.")
    for label, text in steps.account_fields("coach").items():
        thumb.type(coach.field(label), text)
    thumb.go_on(button(coach, "Create my account and join"))

    assert thumb.taps == 6
    assert coach.path == "/organisations/club"
    coach.sees(WELCOME)
    expect(treasurer.go("/organisations/club/members").item("@coach")).not_to_contain_text("Owner")
    treasurer.sees_no("Open invitations")
    coach.go(shared["url"]).sees("You are a member already.")


def test_a_member_joins_in_two_taps_and_one_who_is_signed_out_in_five(sandbox, visit):
    home, address = invitation_from(sandbox.sign_up(), uses=2)
    member, absent = sandbox.sign_up(), sandbox.sign_up()
    signed_in, signed_out = visit(member, **PHONE), visit(sandbox, **PHONE)

    thumb = Thumb(signed_in)
    thumb.open(address)
    thumb.go_on(button(signed_in, f"Join as {member.user['name']}"))
    assert (thumb.taps, signed_in.path) == (2, home)

    thumb = Thumb(signed_out)
    thumb.open(address)
    thumb.go_on(link(signed_out, "I have an account"))
    thumb.type(signed_out.field("E-mail"), absent.user["email"])
    thumb.type(signed_out.field("Password"), PASSWORD)
    thumb.go_on(button(signed_out, "Sign in and join"))
    assert (thumb.taps, signed_out.path) == (5, home)
    signed_out.sees(WELCOME)


def test_a_newcomer_of_another_owner_waits_for_an_operator(start_server, visit):
    server = start_server(sandbox=False)
    home, address = invitation_from(server.sign_up("chair"))
    coach = visit(server, **PHONE, java_script_enabled=False).go(address)

    coach.submit("Ask to join", steps.account_fields("coach"))
    coach.sees_heading("Your request is sent")
    operator = visit(server.operator).go("/office/invitations")
    operator.press("Accept", operator.item("Invited to “Test Rowing Club” by Test chair"))
    coach.go("/sign-up/request").submit("Sign in", {"Password": PASSWORD})

    assert coach.path == home
    coach.sees_heading("Test Rowing Club")


def test_without_a_mail_server_the_owner_writes_the_mail_and_can_revoke_it(start_server, visit):
    server = start_server(sandbox=False)
    treasurer = visit(server.operator, **PHONE).go("/office/invitations")

    treasurer.follow("Invite a coach or helper")
    treasurer.submit("Create the invitation", {"E-mail": "coach@example.org"})
    draft = urlsplit(link(treasurer, "Write the e-mail").get_attribute("href"))
    [address] = parse_qs(draft.query)["body"]

    assert (draft.scheme, draft.path) == ("mailto", "coach@example.org")
    coach = visit(server, **PHONE).go(address)
    expect(coach.field("E-mail")).to_have_value("coach@example.org")

    treasurer.follow("Members")
    treasurer.press("Revoke", treasurer.item("coach@example.org"))
    coach.submit("Create my account and join", steps.account_fields("coach"))
    coach.sees("This link has expired or was already used.")


def test_a_refused_form_keeps_the_invitation(sandbox, visit):
    member = sandbox.sign_up()
    home, address = invitation_from(sandbox.sign_up())
    guest = visit(sandbox, **PHONE).go(address)

    guest.submit("Create my account and join", steps.account_fields() | {"Username": member.user["username"]})
    guest.sees_fault_in("Username")
    guest.follow("I have an account")
    guest.submit("Sign in and join", {"E-mail": member.user["email"], "Password": "not the password"})
    guest.sees("The e-mail address or the password is wrong.")
    guest.submit("Sign in and join", {"Password": PASSWORD})

    assert guest.path == home


def test_a_sign_in_that_needs_approval_comes_back_to_the_invitation(start_server, visit):
    server = start_server()
    member = server.sign_up()
    device = Device.of(member)
    server.operator.put("/v1/office/approval-policy", steps=["signIn"])
    home, address = invitation_from(server.sign_up())
    guest = visit(server, **PHONE).go(address)

    guest.follow("I have an account")
    guest.submit("Sign in and join", {"E-mail": member.user["email"], "Password": PASSWORD})
    assert [organisation["id"] for organisation in member.get("/v1/organisations")["items"]] == []
    device.decide(member.get("/v1/approvals")["items"][0])
    guest.press(f"Join as {member.user['name']}")

    assert guest.path == home
