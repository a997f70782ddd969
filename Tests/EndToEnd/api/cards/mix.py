"""Moves money in every way there is, and keeps its own count of who must have how much."""

from collections import Counter
from collections.abc import Callable
from random import Random

from support.camt import Line, camt053
from support.client import Client
from support.stripe_fund import Fund

# Every text that a user chooses starts like a spreadsheet's formula, and holds what ends a field or starts a comment.
FORMULA = '=1+2, "x"; y'
ACCOUNT = "DE02120300000000202051"


class Mix:
    def __init__(self, fund: Fund, seed: int):
        self.fund, self.operator, self.random = fund, fund.operator, Random(seed)
        self.members = [fund.server.sign_up(name=f"{FORMULA} {n}") for n in range(3)]
        self.campaigns = {member: fund.start_pot(member, title=FORMULA) for member in self.members}
        # By a wallet's username or a pot's id. Money that is held for a payout still counts.
        self.balances: Counter[str] = Counter()
        self.closing_balance = 0
        self.gifts: list[dict] = []
        self.payouts: dict[str, list[dict]] = {"requested": [], "batched": [], "paid": []}
        for member, campaign in self.campaigns.items():
            member.put("/v1/me/bank-account", account=ACCOUNT, holder=FORMULA)
            self.top_up(member, 200_000)
            self.give_by_card(campaign, 200_000)

    def run(self, rounds: int) -> None:
        gifts = [self.give_by_bank, self.give_from_wallet, self.give_cash, self.give_by_card, self.refund]
        payouts = [self.request, self.cancel, self.batch, self.reject, self.settle, self.send_back]
        steps = [*gifts, *payouts, self.top_up, self.transfer, self.pay_stripe_out, self.charge_back_a_wish] * rounds
        self.random.shuffle(steps)
        for step in steps:
            step()

    def give_by_bank(self) -> None:
        giver, campaign, minor = self._member(), self._campaign(), self._amount()
        pledge = giver.give(campaign, minor, "bank", message=FORMULA)
        self._book(minor, pledge["bank"]["reference"])
        self._count(pledge, giver)

    def give_from_wallet(self) -> None:
        giver, minor = self._member(), self._amount()
        self._count(giver.give(self._campaign(), minor, "wallet"), giver)
        self.balances[giver.user["username"]] -= minor

    def give_cash(self) -> None:
        path, amount = f"/v1/office/pots/{self._campaign()['id']}/gifts", self.fund.money(self._amount())
        self._count(self.operator.post(path, amount=amount, method="cash", name=FORMULA))

    def give_by_card(self, campaign: dict | None = None, minor: int | None = None) -> None:
        choices = {name: self.random.random() < 0.5 for name in ("inApp", "coversFee")}
        self._count(
            self.fund.paid_gift(campaign or self._campaign(), minor or self._amount(), name=FORMULA, **choices)[0]
        )

    def refund(self) -> None:
        """Part of one gift for each method that has been used so far."""
        self.random.shuffle(self.gifts)
        for gift in {gift["method"]: gift for gift in self.gifts}.values():
            minor = self.random.randrange(10, 200, 10)
            self.fund.refund(gift, minor)
            self.balances[gift["pot"]["id"]] -= minor
            if gift["wallet"]:
                self.balances[gift["wallet"]] += minor

    def top_up(self, member: Client | None = None, minor: int | None = None) -> None:
        member, minor = member or self._member(), minor or self._amount()
        self._book(minor, member.get("/v1/me/wallet")["topUp"]["reference"])
        self.balances[member.user["username"]] += minor

    def transfer(self) -> None:
        (sender, receiver), minor = self.random.sample(self.members, 2), self._amount()
        sender.post("/v1/transfers", to=receiver.user["username"], amount=self.fund.money(minor), description=FORMULA)
        self.balances.update({sender.user["username"]: -minor, receiver.user["username"]: minor})

    def request(self) -> None:
        member, amount = self._member(), self.fund.money(self._amount())
        pot = self.random.choice([None, self.campaigns[member]["id"]])
        payout = self.fund.server.release(member.post("/v1/payouts", amount=amount, purpose=FORMULA, pot=pot))
        self.payouts["requested"].append(payout | {"member": member, "payer": pot or member.user["username"]})

    def cancel(self) -> None:
        payout = self._take("requested", or_first=self.request)
        payout["member"].post(f"/v1/payouts/{payout['id']}/cancellation")

    def batch(self) -> None:
        self.request()
        self.operator.post("/v1/office/payout-batches")
        self.payouts["batched"] += self.payouts["requested"]
        self.payouts["requested"] = []

    def reject(self) -> None:
        self.operator.post(f"/v1/office/payouts/{self._take('batched', or_first=self.batch)['id']}/rejection")

    def settle(self) -> None:
        payout = self._take("batched", or_first=self.batch)
        self._book(-payout["amount"]["minor"], payout["reference"])
        self.balances[payout["payer"]] -= payout["amount"]["minor"]
        self.payouts["paid"].append(payout)

    def send_back(self) -> None:
        payout = self._take("paid", or_first=self.settle)
        self._book(payout["amount"]["minor"], payout["reference"])
        self.balances[payout["payer"]] += payout["amount"]["minor"]

    def pay_stripe_out(self) -> None:
        payout = self.fund.stripe.pay_out(self._amount())
        self.fund.deliver()
        self._book(payout["amount"], "STRIPE", name="Stripe Payments Europe")

    def charge_back_a_wish(self) -> None:
        owner, minor, stripe = self._member(), self._amount(), self.fund.stripe
        wish = self.fund.start_pot(owner, minor, kind="wish", title=FORMULA, visibility="public")
        dispute = stripe.dispute(self.fund.paid_gift(wish, minor)[1])
        self.fund.deliver()
        stripe.decide(dispute, self.random.choice(["won", "lost"]))
        self.fund.deliver()
        self.balances[owner.user["username"]] += minor if dispute["status"] == "won" else 0

    def _count(self, gift: dict, giver: Client | None = None) -> None:
        self.balances[gift["pot"]["id"]] += gift["amount"]["minor"]
        self.gifts.append(gift | {"wallet": giver and giver.user["username"]})

    def _book(self, minor: int, text: str, name: str = FORMULA) -> None:
        lines = [Line(minor, text, name, ACCOUNT)]
        self.operator.book(camt053(lines, currency=self.fund.currency, opening=self.closing_balance))
        self.closing_balance += minor

    def _take(self, state: str, or_first: Callable[[], None]) -> dict:
        if not self.payouts[state]:
            or_first()
        return self.payouts[state].pop(self.random.randrange(len(self.payouts[state])))

    def _member(self) -> Client:
        return self.random.choice(self.members)

    def _campaign(self) -> dict:
        return self.campaigns[self._member()]

    def _amount(self) -> int:
        """A card pays dinars in steps of ten."""
        return self.random.randrange(1000, 9000, 10 if self.fund.currency == "KWD" else 1)
