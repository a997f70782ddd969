import pytest

from support.cards import new_name
from support.client import money, refusal


@pytest.mark.parametrize("amount", [money(-1), money(10**12), money(2**63 - 1), money(-(2**63))])
def test_an_amount_out_of_range_is_refused_wherever_cards_and_organisations_take_one(club, amount):
    club.admit(as_owner=True)
    card, ours = club.card(token=None), {"organisation": club.id}
    virtual = {"cap": amount, "expiresAt": f"{int(card.read()['createdAt'][:4]) + 1}-12-31T00:00:00Z"}

    for method, path, fields in [
        ("POST", "/v1/cards", {"label": "Kit", "funding": {"kind": "wallet"}, "virtual": virtual}),
        ("PUT", f"{card.path}/controls", {"maximumPayment": amount}),
        ("PUT", f"{club.path}/controls", {"controls": {"limits": [{"period": "day", "amount": amount}]}}),
        ("POST", "/v1/card-controls/trial", ours | {"controls": {"maximumPayment": amount}}),
        ("PUT", "/v1/card-alerts", ours | {"alerts": {"above": amount}}),
        ("PUT", f"{club.path}/joint-rule", {"rule": {"above": amount, "otherOwners": 1}}),
        ("POST", f"{club.path}/deposits", {"amount": amount}),
        ("POST", "/v1/sandbox/card-authorizations", {"id": new_name(), "card": card.id, "amount": amount}),
    ]:
        refusal(club.owner.send(method, path, json=fields), 422, "invalid_input")
