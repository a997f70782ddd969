"""What the demo shows of spending."""

from baselines.demo import MEMBER
from support.client import Client


def test_the_demo_has_a_shared_budget_receipts_notes_and_claims(start_server, demo_data, tmp_path):
    demo = start_server(data=demo_data.copy(tmp_path / "data"))
    owner = Client(demo, demo.guest.post("/v1/sessions", **MEMBER | {"email": "treasurer@example.org"}))
    [club] = [each["id"] for each in owner.items("/v1/organisations") if each["name"] == "Fictional Rowing Section"]

    cards = owner.items("/v1/cards", organisation=club)
    assert {meter["scope"] for card in cards for meter in card["meters"]} == {"each", "together"}
    assert all(card["layers"][0]["controls"]["receiptDueDays"] == 14 for card in cards)
    assert not any("overdueReceipt" in card for card in cards)

    payments = owner.items("/v1/card-authorizations", organisation=club)
    assert {"added", "missing"} <= {payment.get("receipt") for payment in payments}
    assert any("note" in payment for payment in payments)

    claims = owner.items("/v1/claims", organisation=club)
    assert [claim["state"] for claim in claims] == ["submitted", "askedBack", "declined", "paid"]
    assert all("fictional" in claim["purpose"] for claim in claims)
