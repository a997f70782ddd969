"""A club's owners, group admins and card holders, each in a browser of their own."""

from playwright.sync_api import expect

from browser.club import ask_to_pay_supplier, ask_to_replace, choose, found_club, objection_link, option_for, pay, tick
from browser.controls import EVERYDAY, PURCHASE, add_limit, switch, turn
from browser.visitor import PHONE, Visitor
from support.client import Client, money
from support.device import Device


def make_group(owner: Visitor, name: str, admin: Client) -> None:
    form = owner.unfold("New group")
    choose(owner, {"Group admin": option_for(admin)}, form)
    owner.submit("Make the group", {"Name": name}, form)


def open_group(visitor: Visitor, home: str, group: str, page: str) -> None:
    visitor.go(home).follow(page, visitor.main.get_by_role("heading", name=group).locator(".."))


def issue_card(owner: Visitor, home: str, label: str, holder: Client, group: str) -> str:
    owner.go(home).follow("Cards")
    owner.follow("Add a card")
    owner.follow(EVERYDAY)
    choose(owner, {"Holder": option_for(holder), "Group": group})
    owner.submit("Add the card", {"Label": label})
    owner.sees_heading(label)
    return owner.path


def ask_for_alerts(visitor: Visitor, name: str) -> None:
    visitor.sees_heading("Alerts")
    tick(visitor, name)
    visitor.sees("Your changes are saved.")


def expect_alerts(visitor: Visitor, *texts: str) -> None:
    alerts = visitor.go("/notifications").item("at Fictional")
    expect(alerts).to_have_count(len(texts))
    for text in texts:
        expect(alerts.filter(has_text=text)).to_have_count(1)


def test_each_role_tightens_a_card_and_hears_what_it_asked_for(sandbox, visit):
    members = [sandbox.sign_up(name) for name in ("chair", "coach", "veteran", "junior", "master")]
    _, coach, veteran, junior, master = members
    owner, admin, other_admin, holder, other_holder = (visit(member, **PHONE) for member in members)

    owner.go("/wallet").follow("Organisations")
    owner.submit("Make the organisation", {"Name": "Test Rowing Club"})
    home = owner.path
    owner.follow("Top up")
    owner.submit("Add play money", {"Play money": "500"})
    owner.go(home).follow("Members")
    for member, invited in zip(members[1:], (admin, other_admin, holder, other_holder), strict=True):
        owner.pick(member)
        owner.press("Invite")
        invited.go("/organisations").press("Join")
    make_group(owner.go(home), "Juniors", coach)
    make_group(owner, "Masters", veteran)
    card = issue_card(owner, home, "Junior kit", junior, "Juniors")
    other_card = issue_card(owner, home, "Boathouse", master, "Masters")
    open_group(owner, home, "Juniors", "Controls")
    turn(owner, "Cash machines")
    open_group(admin, home, "Juniors", "Controls")
    add_limit(admin, "80", "per day", scope="For each card")

    holder.go("/cards").follow("Junior kit")
    holder.follow("Controls")
    locked = switch(holder, "Cash machines Locked by Test chair (owner)")
    expect(locked).not_to_be_checked()
    expect(locked).to_be_disabled()
    expect(holder.item("At most €80 per day for each card")).to_contain_text("Set by Test coach (group admin)")
    add_limit(holder, "30", "per day")

    owner.go(home).follow("Alerts for all cards")
    ask_for_alerts(owner, "Every decline")
    for visitor, group in ((admin, "Juniors"), (other_admin, "Masters")):
        open_group(visitor, home, group, "Alerts")
        ask_for_alerts(visitor, "Every payment")

    pay(holder, card, "20", "Fictional Bank", "Cash machine")
    holder.sees("Declined. Cash machines are blocked. Set by Test chair as owner.")
    pay(holder, card, "30", "Fictional Grocer")
    holder.sees("Approved")
    pay(holder, card, "0.01", "Fictional Kiosk")
    holder.sees("Declined. It would exceed the amount per day. Set by Test junior as holder.")
    pay(other_holder, other_card, "40", "Fictional Savings", "Cash machine")
    other_holder.sees("Approved")

    holder.go(card).sees("€50 left")
    holder.sees("€0 left")
    expect(holder.item("Fictional Bank")).to_contain_text("Cash machines are blocked. Set by Test chair as owner.")
    expect_alerts(
        owner,
        "€20 at Fictional Bank was declined for “Junior kit”. Cash machines are blocked.",
        "€0.01 at Fictional Kiosk was declined",
    )
    expect_alerts(admin, "€30 was paid at Fictional Grocer with “Junior kit”.")
    expect_alerts(other_admin, "€40 was paid at Fictional Savings with “Boathouse”.")
    expect_alerts(holder, "Fictional Bank", "Fictional Grocer", "Fictional Kiosk")
    expect_alerts(other_holder, "Fictional Savings")
    owner.go(home).sees("€430.00")
    sandbox.verify_books()


def test_a_virtual_card_spends_from_a_campaign_in_the_open(sandbox, visit):
    chair, giver = sandbox.sign_up(), sandbox.sign_up()
    pot = chair.start_campaign("New oars", organisation=found_club(chair))
    giver.top_up(20_000)
    giver.give(pot, 20_000, "wallet")
    owner = visit(chair).go(f"/p/{pot['id']}/money")

    owner.follow("Add a card")
    owner.follow(PURCHASE)
    choose(owner, {"Use": "Any number of payments"})
    owner.submit("Add the card", {"Label": "Oars and riggers", "Cap": "100"})
    expect(owner.fact("Paid from")).to_have_text("New oars")
    card = owner.path
    pay(owner, card, "60", "Fictional Chandlery", "Online")
    owner.sees("Approved")
    owner.submit("Pay", {"Amount": "40.01"})
    owner.sees("Declined. It would exceed the card's cap.")

    spending = visit(sandbox).go(f"/p/{pot['id']}").item("Oars and riggers")
    expect(spending).to_contain_text("Fictional Chandlery")
    expect(spending).to_contain_text("€60.00")
    expect(spending.locator("use[href$='#card']")).to_have_count(1)
    owner.go(f"/p/{pot['id']}/money").sees("€140.00")
    sandbox.verify_books()


def test_a_large_payout_waits_for_another_owner(sandbox, visit):
    chair, deputy = sandbox.sign_up(), sandbox.sign_up()
    club = found_club(chair, deputy)
    home, asker, second = f"/organisations/{club}", visit(chair), visit(deputy)
    asker.go(f"{home}/members")
    asker.press("Make an owner", asker.unfold("Manage", asker.item("Make an owner")))
    asker.go(f"{home}/settings").submit("Save the rule", {"Payouts above, in 24 hours": "300"})
    ask_to_pay_supplier(asker, club, "50", "Varnish")
    asker.sees_heading("Varnish")

    ask_to_pay_supplier(asker, club, "900", "A trailer")
    asker.sees_heading("Waiting for other owners")
    elsewhere = visit(chair).go(home)
    elsewhere.sees("€1,950.00")
    elsewhere.follow("900.00")
    elsewhere.sees("It waits for 1 other owner")
    expect(elsewhere.main.get_by_role("button")).to_have_text(["Reject"])
    assert chair.send("POST", f"/v1{elsewhere.path}/agreement", json={}).status_code == 403

    second.go("/notifications").main.get_by_role("button", name="waits for your agreement to €900").click()
    expect(second.fact("Asked by")).to_have_text(chair.user["name"])
    second.press("Agree")
    second.sees("It has been done.")
    asker.sees_heading("A trailer")
    second.go(home).sees("€1,050.00")
    sandbox.verify_books()


def test_an_owner_who_leaves_with_approval_lands_on_their_organisations(sandbox, visit):
    leaver, other = sandbox.sign_up(), sandbox.sign_up()
    club = found_club(leaver, other)
    leaver.put(f"/v1/organisations/{club}/members/{other.user['username']}", isOwner=True)
    device, owner = Device.of(leaver), visit(leaver)

    owner.go(f"/organisations/{club}").follow("Members")
    owner.press("Leave", owner.unfold("Leave this organisation"))
    owner.sees_heading("Approve this?")
    device.decide(leaver.get(f"/v1{owner.path}"))

    owner.sees_heading("Organisations")
    owner.sees_no("Test Rowing Club")


def test_an_absent_owner_is_replaced_after_a_month_unless_they_object(start_server, visit):
    server = start_server()
    chair, absent, heir = map(server.sign_up, ("chair", "absent", "heir"))
    club = found_club(chair, absent, heir)
    path, owner = f"/v1/organisations/{club}", visit(chair)
    chair.put(f"{path}/members/absent", isOwner=True)
    chair.put(f"{path}/joint-rule", rule={"above": money(100), "otherOwners": 1})

    def owners_after_a_month() -> set[str]:
        chair.advance_clock(31 * 86_400)
        return {each["member"]["username"] for each in chair.get(path)["members"] if each["isOwner"]}

    ask_to_replace(owner, club, heir)
    owner.sees("Test heir takes this owner's place on")
    reader = visit(server, **PHONE).go(objection_link(absent))
    assert chair.get(path)["replacements"], "Opening the link, as a mail filter would, must change nothing."
    reader.press("Object")
    reader.sees_heading("You stay an owner")
    assert owners_after_a_month() == {"chair", "absent"}

    ask_to_replace(owner, club, heir)
    assert owners_after_a_month() == {"chair", "heir"}
