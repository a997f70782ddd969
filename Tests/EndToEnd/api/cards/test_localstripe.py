from support.client import money
from support.stripe_local import LocalStripe
from support.stripe_stand_in import KEY, options_for
from support.waiting import wait_for

CARD = {"card[number]": "4242424242424242", "card[exp_month]": "12", "card[exp_year]": "2040", "card[cvc]": "123"}


def test_a_payment_its_webhook_and_a_refund_work_against_localstripe(start_server):
    with LocalStripe() as stripe:
        server = start_server(*options_for(stripe.url, KEY), sandbox=False)
        stripe.send_webhooks_to(f"http://127.0.0.1:{server.port}/v1/webhooks/stripe")
        operator = server.operator
        pot = operator.start_campaign()
        gift = server.guest.give(pot, 2500, "card", inApp=True)
        intent = gift["card"]["clientSecret"].partition("_secret_")[0]

        card = stripe.post("payment_methods", type="card", **CARD)
        stripe.post(f"payment_intents/{intent}", payment_method=card["id"])
        stripe.post(f"payment_intents/{intent}/confirm")
        wait_for("the webhook to be booked", lambda: operator.raised(pot) == 2500)
        operator.post(f"/v1/gifts/{gift['id']}/refunds", amount=money(1000))
        wait_for("the refund", lambda: operator.get("/v1/office/books")["refundsOwed"] == money(0))

        assert [refund["amount"] for refund in stripe.get("refunds", payment_intent=intent)["data"]] == [1000]
        assert operator.raised(pot) == operator.get("/v1/office/books")["stripe"]["minor"] == 1500
        server.verify_books()
