"""A card that Stripe makes, from the operator's order to its number, and a play card's number."""

from playwright.sync_api import expect

from browser.stripe_stub import SECURITY_CODE, StripeStub, framed, give_details
from support.cards import Card
from support.made_card import MadeCard, making_fund
from support.server import Server


def tour(folder, visit, look):
    with making_fund(folder, sandbox=False) as fund:
        card = MadeCard(fund, fund.server.sign_up())
        page = f"/cards/{card.id}"
        holder, operator = StripeStub(fund.stripe).visit(visit, card.manager), visit(fund.operator)
        look(operator.go("/office/cards"))
        operator.press("Have Stripe make it")
        look(operator)
        look(holder.go(page))
        holder.follow("Give your details")
        look(holder)

        fund.stripe.new_holders_reason = "under_review"
        give_details(holder)
        fund.deliver()
        look(holder.go(page))
        holder.follow("Your details for Stripe")
        look(holder)
        look(holder.go(f"{page}/number"))
        holder.press("Show the number")
        expect(framed(holder, "Security code")).to_have_text(SECURITY_CODE)
        look(holder)

    (play := folder / "play").mkdir()
    with Server(play) as server:
        card = Card(server.sign_up(), token=None)
        holder = visit(card.manager).go(f"/cards/{card.id}")
        holder.press("Show the number")
        look(holder)
