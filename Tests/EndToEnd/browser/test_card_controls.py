"""The switches and limits of a card, a group and an organisation."""

import pytest
from playwright.sync_api import expect

from browser.club import choose, found_club, pay, tick
from browser.controls import add_limit, switch, turn
from browser.visitor import PHONE
from support.client import Client, money
from support.device import Device
from support.stripe_card import ISSUING_OPTIONS
from support.stripe_stand_in import StripeStandIn, options_for


def issue(owner: Client, **fields) -> str:
    return owner.post("/v1/cards", label="Everyday", funding={"kind": "wallet"}, **fields)["id"]


def stored(member: Client, card: str) -> dict:
    """The controls of the card's only layer."""
    [layer] = member.get(f"/v1/cards/{card}")["layers"] or [{"controls": {}}]
    return layer["controls"]


@pytest.fixture
def member(sandbox) -> Client:
    member = sandbox.sign_up()
    member.top_up(10_000)
    return member


@pytest.mark.parametrize("has_scripts", [True, False])
def test_switches_and_limits_save_at_once(member, visit, has_scripts):
    card = issue(member)
    holder = visit(member, java_script_enabled=has_scripts, **PHONE).go(f"/card-controls?card={card}")
    expect(switch(holder, "Online")).to_be_checked()

    turn(holder, "Online")
    expect(switch(holder, "Online")).not_to_be_checked()
    expect(switch(holder, "Online")).to_be_focused()
    turn(holder, "All payments")
    add_limit(holder, "25", "per payment")
    add_limit(holder, "60", "per week")
    add_limit(holder, "3", "per week", "payments")
    add_limit(holder, "50", "per week")
    assert stored(member, card) == {
        "isFrozen": True,
        "blocked": ["online"],
        "maximumPayment": money(2500),
        "limits": [{"period": "week", "amount": money(5000), "count": 3}],
    }
    expect(holder.item("At most €50 per week")).to_contain_text("€50 left")

    for limit in ("€25 per payment", "€50 per week", "3 payments per week"):
        holder.press(f"Remove : At most {limit}")
    turn(holder, "Online")
    turn(holder, "All payments")
    assert stored(member, card) == {}


def test_a_faulty_limit_is_marked_and_not_saved(member, visit):
    card = issue(member)
    holder = visit(member)
    for size, period, unit, field in (
        ("much", "per day", "EUR", "At most"),
        ("99999999999999", "per payment", "EUR", "At most"),
        ("2.5", "per day", "payments", "At most"),
        ("-1", "per day", "payments", "At most"),
        ("2", "per payment", "payments", "Period"),
    ):
        add_limit(holder.go(f"/card-controls?card={card}"), size, period, unit)
        holder.sees_fault_in(field)
        expect(holder.field("At most")).to_have_value(size)
    assert stored(member, card) == {}


def test_the_rarer_controls_are_set_and_lifted(member, visit):
    card = issue(member)
    holder = visit(member, java_script_enabled=False).go(f"/card-controls?card={card}")
    holder.sees_no("Freeze while a receipt is late")

    form = holder.unfold("Block kinds of merchant")
    tick(holder, "Gambling")
    holder.submit("Save", {"Further category codes": "5411, 54"}, form)
    holder.sees_fault_in("Further category codes")
    holder.submit("Save", {"Further category codes": "5411"})
    choose(holder, {"Only these countries": "Austria"}, holder.unfold("Countries"))
    holder.press("Save")
    holder.unfold("Allow only some days or hours")
    tick(holder, "Saturday")
    holder.submit("Save", {"From": "08:00", "Until": "18:00"})
    holder.sees("Only in: Austria")
    assert stored(member, card) == {
        "blockedCategories": ["5411", "gambling"],
        "allowedCountries": ["AT"],
        "days": ["saturday"],
        "hours": {"from": "08:00", "until": "18:00"},
    }

    for fold, box, fields in (
        ("Block kinds of merchant", "Gambling", {"Further category codes": ""}),
        ("Countries", "Austria", {}),
        ("Allow only some days or hours", "Saturday", {"From": "", "Until": ""}),
    ):
        holder.unfold(fold).get_by_role("checkbox", name=box).uncheck()
        holder.submit("Save", fields)
    assert stored(member, card) == {}


@pytest.mark.parametrize("scope", ["card", "organisation"])
def test_a_stale_page_drops_nothing_that_was_set_meanwhile(member, visit, scope):
    club = found_club(member)
    card = issue(member, organisation=club)
    page, path = {
        "card": (f"card={card}", f"/v1/cards/{card}/controls"),
        "organisation": (f"organisation={club}", f"/v1/organisations/{club}/controls"),
    }[scope]
    meanwhile = {
        "blocked": ["atm"],
        "blockedCategories": ["gambling"],
        "hours": {"from": "08:00", "until": "18:00"},
        "limits": [{"period": "day", "count": 4}],
        "receiptDueDays": 7,
    }
    tabs = [visit(member).go(f"/card-controls?{page}") for _ in range(4)]
    member.put(path, controls=meanwhile)

    turn(tabs[0], "Online")
    add_limit(tabs[1], "25", "per payment")
    for tab, fold, box in ((tabs[2], "Block kinds of merchant", "Fuel"), (tabs[3], "some days or hours", "Monday")):
        tab.unfold(fold)
        tick(tab, box)
        tab.press("Save")

    assert stored(member, card) == meanwhile | {
        "blocked": ["atm", "online"],
        "blockedCategories": ["gambling", "fuel"],
        "days": ["monday"],
        "maximumPayment": money(2500),
    }


def test_a_loosening_leads_to_its_approval_and_back(member, visit):
    card = issue(member)
    holder, device = visit(member).go(f"/card-controls?card={card}"), Device.of(member)
    turn(holder, "Abroad")
    holder.sees_heading("Controls")

    turn(holder, "Abroad")
    holder.sees_heading("Approve this?")
    assert stored(member, card) == {"blocked": ["abroad"]}
    device.decide(member.get(f"/v1{holder.path}"))

    holder.sees_heading("Controls")
    expect(switch(holder, "Abroad")).to_be_checked()


def test_a_groups_limit_is_shared_unless_said_otherwise_and_says_so_everywhere(sandbox, visit):
    chair, junior = sandbox.sign_up(), sandbox.sign_up()
    club = found_club(chair, junior)
    group = chair.post(f"/v1/organisations/{club}/groups", name="Juniors")["id"]
    first = issue(chair, organisation=club, group=group)
    second = issue(chair, organisation=club, group=group, holder=junior.user["username"])
    controls = f"/card-controls?organisation={club}&group={group}"
    owner, holder = visit(chair, **PHONE).go(controls), visit(junior, **PHONE)
    add_limit(owner, "100")
    add_limit(owner, "80", "per day", scope="For each card")
    pay(owner, f"/cards/{first}", "70", "Fictional Sports")
    pay(holder, f"/cards/{second}", "30.01", "Fictional Sports")
    holder.sees("It would exceed the amount per month for all cards together.")

    for visitor, page in (
        (owner, controls),
        (owner, f"/organisations/{club}"),
        (holder, f"/cards/{second}"),
        (holder, f"/card-controls?card={second}"),
    ):
        visitor.go(page).sees("€100 per month for all cards together")
        visitor.sees("€30 left")
        visitor.sees("€80 per day for each card")

    note = "“At most €200 per day” has no effect"
    add_limit(holder, "200", "per day")
    holder.sees(note)
    holder.go(f"/cards/{second}").sees(note)

    owner.go(controls).press("Remove : At most €100 per month for all cards together")
    expect(owner.item("At most")).to_contain_text(["€80 per day for each card"])


def test_an_owner_has_cards_freeze_for_late_receipts(member, visit):
    club = found_club(member)
    card = issue(member, organisation=club)
    owner = visit(member).go(f"/card-controls?organisation={club}")

    owner.submit("Save", {"Days to add a receipt": "7"}, owner.unfold("Freeze while a receipt is late"))
    owner.sees("Frozen while a receipt is 7 days late")
    assert stored(member, card) == {"receiptDueDays": 7}
    owner.submit("Save", {"Days to add a receipt": ""}, owner.unfold("Freeze while a receipt is late"))
    assert stored(member, card) == {}


def offers_recurring(visitor, scope: str) -> list[bool]:
    """As a control, and as an alert."""
    pages = (("card-controls", "switch"), ("card-alerts", "checkbox"))
    return [
        visitor.go(f"/{page}?{scope}").main.get_by_role(role, name="Recurring").count() == 1 for page, role in pages
    ]


def test_recurring_payments_are_not_offered_where_stripe_cannot_tell_them(member, visit):
    club = found_club(member)
    with_stripe, without = (member.post(f"/v1/organisations/{club}/groups", name=name)["id"] for name in "AB")
    member.put(f"/v1/organisations/{club}/controls", controls={"blocked": ["recurring"]})
    card = issue(member, organisation=club, group=with_stripe, issuer="stripe", token=f"ic_{club}")
    other = issue(member, organisation=club, group=without)
    owner = visit(member)

    assert offers_recurring(owner, f"card={card}") == [False, False]
    assert offers_recurring(owner, f"organisation={club}&group={with_stripe}") == [False, False]
    assert offers_recurring(owner, f"card={other}") == [True, True]
    assert offers_recurring(owner, f"organisation={club}&group={without}") == [True, True]

    owner.go(f"/card-controls?organisation={club}").sees("Stripe does not say which payments are recurring")
    turn(owner, "Recurring")
    assert offers_recurring(owner, f"organisation={club}") == [False, False]


def test_recurring_payments_are_not_offered_where_stripe_makes_the_cards(start_server, visit):
    with StripeStandIn() as stripe:
        chair = start_server(*options_for(stripe.url), *ISSUING_OPTIONS, sandbox=False).operator
        club = chair.post("/v1/organisations", name="Test Rowing Club")["id"]
        assert offers_recurring(visit(chair), f"organisation={club}") == [False, False]
