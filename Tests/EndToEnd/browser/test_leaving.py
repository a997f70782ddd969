import json

from browser import steps
from support.client import PASSWORD
from support.device import Device


def delete_account(owner) -> None:
    owner.go("/profile/data").unfold("Delete this account")
    owner.submit("Delete my account", {"Current password": PASSWORD})


def test_a_member_downloads_their_data_and_can_leave_once_the_wallet_is_empty(sandbox, visit):
    member, campaign = sandbox.sign_up(), sandbox.sign_up().start_campaign()
    member.top_up(1000)
    wish = steps.make_wish(member, "A hammock")
    member.post(f"/v1/pots/{wish['id']}/updates", text="Two trees are found.")
    owner = visit(member).go("/profile/data")

    with owner.page.expect_download() as download:
        owner.main.get_by_role("link", name="Download my data").click()
    export = json.dumps(json.loads(download.value.path().read_text()))
    assert member.user["email"] in export
    assert "A hammock" in export
    assert "Two trees are found." in export

    delete_account(owner)
    assert owner.status == 409
    member.give(campaign, 1000, "wallet")
    delete_account(owner)
    owner.sees("Your account is deleted.")

    steps.sign_in(owner, member)
    assert owner.status == 401
    steps.expect_raised(owner, campaign, "€10")
    owner.sees_no(member.user["name"])
    sandbox.verify_books()


def test_a_deletion_says_what_stays_and_is_confirmed_once_it_is_approved(sandbox, visit):
    member = sandbox.sign_up()
    device, owner = Device.of(member), visit(member).go("/profile/data")
    owner.unfold("Delete this account")
    owner.sees("This stays, and the staff can see it:")
    owner.sees("Your name and account number in the bank's lines")

    owner.submit("Delete my account", {"Current password": PASSWORD})
    owner.sees_heading("Approve this?")
    device.decide(member.get(f"/v1{owner.path}"))

    owner.sees("Your account is deleted.")
    assert (owner.path, member.send("GET", "/v1/me").status_code) == ("/", 401)
