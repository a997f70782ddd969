"""Calls each operation of cards that Stripe makes, for `test_openapi.py` to hold against the document."""

from support.made_card import MadeCard, MakingFund, give_details


def have_a_card_made(fund: MakingFund) -> None:
    """Takes a live installation."""
    member = fund.server.sign_up()
    member.get("/v1/installation")
    member.send("GET", "/v1/me/cardholder")
    card = MadeCard(fund, member).make()
    give_details(member, region="BE", birthday="1990-02-28")
    fund.deliver()
    member.get("/v1/me/cardholder")
    card.read()
    access = member.post(f"{card.path}/number")
    asking = {"pass": access["pass"], "nonce": fund.stripe.new_nonce(access["issuingCard"])}
    member.post(f"{card.path}/key", **asking)
    member.send("POST", f"{card.path}/key", json=asking)
    fund.operator.send("POST", f"/v1/office/cards/{card.id}/making", json={})
