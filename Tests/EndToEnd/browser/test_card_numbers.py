"""From adding a card to seeing its number, on a phone."""

from collections.abc import Iterator
from functools import partial

import pytest
from playwright.sync_api import Response, expect

from browser import approving
from browser.stripe_stub import SECURITY_CODE, StripeStub, framed, give_details, in_groups
from browser.visitor import PHONE, Visitor
from support.cards import Card
from support.client import PASSWORD
from support.made_card import MadeCard, MakingFund, making_fund

TERMS = "https://bank.example.org/card-terms"


@pytest.fixture
def fund(tmp_path) -> Iterator[MakingFund]:
    with making_fund(tmp_path, "--stripe-card-terms", TERMS, sandbox=False) as fund:
        yield fund


@pytest.fixture
def stub(fund) -> StripeStub:
    return StripeStub(fund.stripe)


def test_a_member_goes_from_a_new_card_to_its_number_and_only_that_page_admits_stripe(fund, stub, visit):
    member = fund.server.sign_up()
    card = MadeCard(fund, member)
    holder, operator = stub.visit(visit, member, **PHONE), visit(fund.operator, **PHONE)
    policies: list[str] = []

    def note_policy(response: Response) -> None:
        if response.request.is_navigation_request() and response.url.startswith(fund.server.url):
            policies.append(response.headers["content-security-policy"])

    holder.page.on("response", note_policy)
    holder.go(f"/cards/{card.id}").sees("once an operator")
    operator.go("/office/cards").press("Have Stripe make it")
    operator.sees("It waits for its holder's details.")

    fund.stripe.unusable_phones.add("+4915550199")
    holder.go(f"/cards/{card.id}").follow("Give your details")
    expect(holder.main.get_by_role("link", name="The terms of Stripe's cards")).to_have_attribute("href", TERMS)
    give_details(holder, "+49 155 50199")
    fund.deliver()
    holder.go(f"/cards/{card.id}").sees("Stripe says: This phone number cannot be used.")
    holder.follow("Give your details")
    expect(holder.field("Town")).to_have_value("Berlin")
    give_details(holder)
    fund.deliver()

    fund.operator.put("/v1/office/approval-policy", asksEveryone=True)
    # A sign-in of a moment ago would count as the approval.
    fund.server.data.sql("UPDATE sessions SET created_at = created_at - 3600000")
    holder.go(f"/cards/{card.id}").sees(f"•••• {card.at_stripe['last4']}")
    holder.press("Show the number")
    holder.sees_heading("Approve this?")
    assert stub.requests == [] and not any("stripe" in policy for policy in policies)
    holder.submit("Approve", {"Password": PASSWORD})

    number = fund.stripe.numbers[card.at_stripe["id"]]
    expect(framed(holder, "Number")).to_have_text(in_groups(number))
    expect(framed(holder, "Valid until")).to_contain_text("08/")
    expect(framed(holder, "Security code")).to_have_text(SECURITY_CODE)
    assert framed(holder, "Number").evaluate("body => body.scrollHeight <= innerHeight"), "The number is cut off."
    assert not any(secret in holder.main.inner_text() for secret in (number, in_groups(number)))

    holder.follow("Kit")
    holder.follow("Your details for Stripe")
    holder.go(f"/cards/{card.id}/number").sees("Show the number")
    assert sum("stripe" in policy for policy in policies) == 1
    assert stub.requests.count("js.stripe.com/v3/") == 1
    assert not any(secret in fund.server.log_text for secret in fund.stripe.grants)


@pytest.mark.parametrize("fault", ["no nonce", "no key"])
def test_the_page_says_so_when_stripe_shows_nothing(fund, stub, chromium, fault):
    card = MadeCard(fund, fund.holder()).make()
    holder = stub.visit(partial(Visitor, chromium), card.manager, **PHONE).go(f"/cards/{card.id}")
    stub.gives_nonces, fund.stripe.is_down = fault != "no nonce", fault == "no key"

    with holder.context:
        holder.press("Show the number")

        expect(holder.main.get_by_role("alert")).to_contain_text("Stripe did not show the number.")
        expect(holder.main.locator("iframe")).to_have_count(0)
    # The browser logs the refused request for the key, and nothing else.
    assert all(f"/cards/{card.id}/key: " in error for error in holder.errors)


def test_a_holder_without_a_settled_device_is_led_to_add_one(fund, stub, visit):
    card = MadeCard(fund, fund.holder()).make()
    fund.server.data.sql("UPDATE made_cards SET vouched_at = 0")
    holder = stub.visit(visit, card.manager, **PHONE).go(f"/cards/{card.id}")

    holder.press("Show the number")

    holder.sees("a device or a grid card that you added at least two days ago")
    expect(holder.main.get_by_role("link", name="Devices and approvals")).to_be_visible()
    assert stub.requests == []


def test_the_number_is_shown_on_the_computer_once_the_phone_has_signed(tmp_path, visit):
    with making_fund(tmp_path) as fund:
        card = MadeCard(fund, fund.holder()).make()
        computer, phone = StripeStub(fund.stripe).visit(visit, card.manager), visit(fund.server, **PHONE)
        approving.pair(computer, phone)

        computer.go(f"/cards/{card.id}").press("Show the number")
        approving.open_request(phone, "Kit")
        approving.answer(phone)

        expect(framed(computer, "Number")).to_have_text(in_groups(fund.stripe.numbers[card.at_stripe["id"]]))


def test_a_play_number_pays_at_another_members_terminal(sandbox, visit):
    member = sandbox.sign_up()
    member.top_up(5000)
    card = Card(member, token=None)
    holder = visit(member, **PHONE).go(f"/cards/{card.id}")
    holder.press("Show the number")
    number = holder.fact("Number").inner_text()
    shopkeeper = visit(sandbox.sign_up(), **PHONE).go("/sandbox/terminal")

    shopkeeper.submit("Pay", {"Card number": "0000 0000 0000 0000", "Amount": "12"})
    shopkeeper.sees("No card has this number.")
    shopkeeper.submit("Pay", {"Card number": number, "Amount": "12"})

    shopkeeper.sees("Approved")
    assert member.balance() == 3800
