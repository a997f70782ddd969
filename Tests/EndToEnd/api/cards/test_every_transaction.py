"""A seeded mix of every kind of balance transaction that Stripe's package names, and one that it does not."""

from collections import Counter
from random import Random
from typing import get_args

import pytest
from stripe import BalanceTransaction

from support.client import money
from support.stripe_card import FUNDS, ISSUING_OPTIONS, HurriedFund, StripeCard
from support.stripe_fund import Fund
from support.stripe_issuing import Issuing
from support.stripe_stand_in import StripeStandIn, options_for

ALL_TYPES = {*get_args(get_args(BalanceTransaction.__annotations__["type"])[0]), "not_invented_yet"}
FEES = ["stripe_fee", "stripe_fx_fee", "tax_fee"]
# Each sets money aside, and the next frees it.
HOLDS = [
    ("reserve_hold", "reserve_release"),
    ("reserve_transaction", "reserve_transaction"),
    ("reserved_funds", "reserved_funds"),
    ("payment_network_reserve_hold", "payment_network_reserve_release"),
    ("payout_minimum_balance_hold", "payout_minimum_balance_release"),
    ("advance_funding", "advance"),
]


class Mix:
    """Keeps its own count of what the pots must hold, and of what must wait for the operator."""

    def __init__(self, fund: Fund, seed: int):
        self.fund, self.stripe, self.random = fund, fund.stripe, Random(seed)
        self.pot, self.card, self.issuing = fund.start_pot(), StripeCard(fund), Issuing(fund.stripe)
        self.raised, self.spent, self.owed = 0, 0, 0
        self.waiting: Counter[int] = Counter()
        self.stripe.refund_fee = 20

    def run(self) -> None:
        gifts = [self.give, self.give_monthly, self.give_by_debit, self.refund, self.fail_refund, self.dispute]
        others = [self.take_other_payment, self.pay_out, self.fail_payout, self.top_up, self.charge_fees, self.hold]
        cards = [self.pay_by_card, self.dispute_card_payment, self.pay_by_other_card]
        steps = [*gifts, *others, *cards] * 2
        self.random.shuffle(steps)
        for step in steps:
            step()
            self.random.choice([self.fund.deliver, self.fund.poll, self.fund.new_events])()
        for type in sorted(ALL_TYPES - {each["type"] for each in self.stripe.all("balance_transaction")}):
            self.move_without_source(type)

    def give(self) -> tuple[dict, dict]:
        minor = self._amount()
        gift = self.fund.start_gift(self.pot, minor, coversFee=self._either(), inApp=self._either())
        self.raised += minor
        return gift, self.stripe.pay(gift)

    def give_monthly(self) -> None:
        gift = self.fund.start_gift(self.pot, minor := self._amount(), monthly=True)
        self.stripe.pay(gift)
        self.stripe.bill(gift)
        self.raised += 2 * minor

    def give_by_debit(self) -> None:
        minor = self._amount()
        good, bad = (self.stripe.pay(self.fund.start_gift(self.pot, minor), method="sepa_debit") for _ in range(2))
        self.fund.poll()
        self.stripe.clear(good)
        self.stripe.bounce(bad)
        self.raised += minor

    def refund(self) -> None:
        gift, intent = self.give()
        self.stripe.refund(intent, 100)
        self.fund.poll()
        self.fund.refund(gift, 200)
        self.raised -= 300

    def fail_refund(self) -> None:
        self.stripe.fail_refund(self.stripe.refund(self.give()[1], 400))
        self.raised -= 400
        self.owed += 400

    def dispute(self) -> None:
        for status in ("won", "lost"):
            self.stripe.decide(self.stripe.dispute(self.give()[1], 700), status)
        self.raised -= 700

    def take_other_payment(self) -> None:
        intent = self.stripe.take_other_payment(minor := self._amount())
        self.stripe.refund(intent, 150)
        self.stripe.dispute(intent, 250)
        self.waiting.update([minor, -150, -250])

    def pay_out(self) -> None:
        self.fund.pay_out(self._amount(), fee=50)

    def fail_payout(self) -> None:
        self.stripe.fail_payout(self.stripe.pay_out(self._amount(), fee=50))
        cancelled = self.stripe.make("payout", amount=900, status="canceled")
        self.stripe.move("payout", cancelled, -900)
        self.stripe.move("payout_cancel", cancelled, 900)

    def top_up(self) -> None:
        self.fund.top_up(self._amount())
        self.fund.top_up(self._amount(), "issuing")
        self.stripe.top_up(800)
        self.stripe.move("topup_reversal", self.stripe.all("topup")[-1], -800)

    def charge_fees(self) -> None:
        for type in FEES:
            self.stripe.move(type, None, -self.random.randrange(1, 90))
        self.stripe.move("stripe_fee", None, -10, balance_type="issuing")

    def hold(self) -> None:
        for hold, release in HOLDS:
            self.stripe.move(hold, None, -(minor := self._amount()))
            self.stripe.move(release, None, minor)

    def pay_by_card(self) -> dict:
        minor = self.random.randrange(100, 500)
        authorization = self.card.authorize(minor + 50)
        capture = self.issuing.capture(authorization, minor)
        self.issuing.transact(self.card.token, "refund", 30, authorization)
        self.spent += minor - 30
        return capture

    def dispute_card_payment(self) -> None:
        won, lost = (self.issuing.dispute(self.pay_by_card()) for _ in range(2))
        self.issuing.win(won)
        self.issuing.credit_for_now(lost)
        self.issuing.lose(lost)
        self.spent -= won["amount"]

    def pay_by_other_card(self) -> None:
        self.issuing.win(self.issuing.dispute(self.issuing.transact("ic_other", "capture", -(minor := self._amount()))))
        self.waiting.update([-minor, minor])

    def move_without_source(self, type: str) -> None:
        minor = self._amount() * self.random.choice([-1, 1])
        self.stripe.move(type, None, minor, fee=self.random.choice([0, 15]))
        self.waiting[minor] += 1

    def _amount(self) -> int:
        return self.random.randrange(1000, 9000)

    def _either(self) -> bool:
        return self.random.random() < 0.5


@pytest.mark.parametrize(("database", "seed"), [("sqlite", 1), ("sqlite", 2), ("postgres", 1)], indirect=["database"])
def test_the_books_equal_stripes_balances_after_every_kind_of_transaction(start_server, database, seed):
    with StripeStandIn() as stripe:
        options = [*options_for(stripe.url), *ISSUING_OPTIONS]
        fund = HurriedFund(start_server(*options, sandbox=False, database=database), stripe)
        mix = Mix(fund, seed)

        mix.run()

        payments, issuing = stripe.balance, stripe.total("issuing")
        assert {each["type"] for each in stripe.all("balance_transaction")} == ALL_TYPES
        assert fund.compare() == {
            "payments": {"reported": payments, "booked": payments, "underWay": 0},
            "issuing": {"reported": issuing, "booked": issuing, "underWay": 0},
        }
        assert Counter(line["amount"]["minor"] for line in fund.waiting_lines()) == mix.waiting
        assert fund.operator.get(f"/v1/pots/{mix.pot['id']}")["raised"] == money(mix.raised)
        fund.expect(walletsAndPots=mix.raised + FUNDS - mix.spent, refundsOwed=mix.owed, issuers=issuing)
