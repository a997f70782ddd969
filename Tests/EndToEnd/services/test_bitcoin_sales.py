import pytest

from services.fund import DEPTH, MINOR, SATOSHIS
from support.camt import Line, camt053
from support.client import money, success


@pytest.fixture(autouse=True)
def coins(fund, node) -> None:
    node.pay({fund.start_gift()["bitcoin"]["address"]: SATOSHIS})
    node.mine(DEPTH)
    fund.check()


def sell(fund, satoshis: int | None, proceeds: int):
    opening = fund.books()["bank"]["minor"]
    fund.operator.book(camt053([Line(proceeds, "Sale of BTC", name="Coin Exchange")], opening=opening))
    line = fund.operator.items("/v1/office/bank-lines")[0]
    sale = {"destination": {"kind": "bitcoin"}, "satoshis": satoshis}
    return fund.operator.send("POST", f"/v1/office/bank-lines/{line['id']}/assignments", json=sale)


@pytest.mark.parametrize(("proceeds", "gain"), [(6200, 1200), (4100, -900), (5000, 0)])
def test_selling_books_the_difference_and_undoing_it_brings_the_coins_back(fund, proceeds, gain):
    [assignment] = success(sell(fund, SATOSHIS, proceeds))["assignments"]

    assert (fund.books()["gains"], fund.coins(), fund.raised()) == (money(gain), (0, 0), MINOR)
    fund.server.verify_books()
    fund.operator.post(f"/v1/office/assignments/{assignment['id']}/reversal")
    assert (fund.books()["gains"], fund.coins()) == (money(0), (SATOSHIS, MINOR))


def test_selling_in_parts_leaves_no_remainder(fund):
    success(sell(fund, 40_000, 2500))
    assert (fund.books()["gains"], fund.coins()) == (money(500), (60_000, 3000))

    success(sell(fund, 33_333, 1500))
    success(sell(fund, 26_667, 1400))

    assert (fund.books()["gains"], fund.coins()) == (money(400), (0, 0))


def test_a_sale_must_name_an_amount_of_coins_that_is_held(fund):
    for number, satoshis in enumerate([None, 0, -1, SATOSHIS + 1, 2**63 - 1]):
        assert sell(fund, satoshis, 100 + number).is_client_error

    assert (fund.books()["gains"], fund.coins()) == (money(0), (SATOSHIS, MINOR))
