import pytest

from support.client import refusal

AMOUNTS = {
    "zero": ("0", "EUR"),
    "negative": ("-1", "EUR"),
    "just over the limit": ("1000000000000", "EUR"),
    "largest of 64 bits": (str(2**63 - 1), "EUR"),
    "smallest of 64 bits": (str(-(2**63)), "EUR"),
    "past 64 bits": (str(2**64 + 100), "EUR"),
    "a thousand digits": ("9" * 1000, "EUR"),
    "huge exponent": ("1e999999999", "EUR"),
    "fractional": ("12.5", "EUR"),
    "text": ('"100"', "EUR"),
    "null": ("null", "EUR"),
    "another currency": ("100", "USD"),
    "no such currency": ("100", "EURO"),
}


@pytest.mark.parametrize(("minor", "currency"), AMOUNTS.values(), ids=AMOUNTS)
def test_a_bad_amount_is_refused_by_name_wherever_money_is_taken(operator, pot, minor, currency):
    requests = [
        (operator, "POST", f"/v1/pots/{pot['id']}/gifts", "amount", ',"method":"wallet"'),
        (operator.server.guest, "POST", f"/v1/pots/{pot['id']}/gifts", "amount", ',"method":"bank"'),
        (operator, "POST", f"/v1/office/pots/{pot['id']}/gifts", "amount", ',"method":"cash"'),
        (operator, "POST", "/v1/sandbox/top-ups", "amount", ""),
        (operator, "POST", "/v1/pots", "goal", ',"kind":"campaign","title":"A new roof"'),
        (operator, "PUT", f"/v1/pots/{pot['id']}", "goal", ""),
    ]
    for caller, method, path, field, rest in requests:
        body = f'{{"{field}":{{"minor":{minor},"currency":"{currency}"}}{rest}}}'

        problem = refusal(caller.send(method, path, content=body), 422, "invalid_input")

        assert problem["field"].split(".")[0] == field


@pytest.mark.parametrize(
    ("method", "path", "field"),
    [
        ("GET", "/v1/pots", "limit"),
        ("GET", "/v1/me/wallet", "topUpMinor"),
        ("POST", "/v1/sandbox/clock", "advanceSeconds"),
    ],
)
def test_a_number_out_of_range_is_refused_by_name(operator, method, path, field):
    for number in (-1, -(2**63), 2**64):
        fields = {"params" if method == "GET" else "json": {field: number}}

        assert refusal(operator.send(method, path, **fields), 422, "invalid_input")["field"] == field
