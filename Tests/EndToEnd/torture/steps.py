"""What people do. Each step notes in the record what the server has acknowledged."""

from collections.abc import Callable
from datetime import timedelta
from random import Random

import httpx

from api.approvals.payer import ACCOUNT
from support.cards import Card, limit, new_name, now, username
from support.client import PASSWORD, Client, money, token_in
from support.device import Device, asked
from support.pictures import encoded, quadrants
from support.waiting import wait_for
from torture.bank import CLOSED_ACCOUNT
from torture.community import FUNDS, Community, Member, outcome_of
from torture.record import Listing, movement, wallet
from torture.retrying import Unanswered
from torture.treasurer import succeeded_in_time

STEPS: list[Callable[["Turn"], None]] = []


def step(function: Callable[["Turn"], None]) -> Callable[["Turn"], None]:
    STEPS.append(function)
    return function


class Turn:
    """One step's member, campaign and amount, and the choices that it makes."""

    def __init__(self, community: Community, seed: float):
        self.community, self.random = community, Random(seed)
        self.record, self.operator, self.stripe = community.record, community.operator, community.providers.stripe
        self.guest, self.bank, self.treasurer = community.server.guest, community.bank, community.treasurer
        self.member, self.other = self.random.sample(community.members, 2)
        self.owner, self.campaign = self.random.choice(community.campaigns)
        self.wallet, self.pot = wallet(self.member), community.account_of(self.campaign)
        self.minor = community.amount()
        self.part = self.minor - 60_000

    # Wallets

    @step
    def transfer(self) -> None:
        self.member.post("/v1/transfers", to=username(self.other), amount=money(self.minor))
        self.record.move(self.minor, self.wallet, wallet(self.other))

    @step
    def transfer_and_never_ask_again(self) -> None:
        sender, receiver = self.random.sample(self.community.unprotected, 2)
        for minor in (self.community.amount() for _ in range(5)):
            try:
                with self.community.server.without_retries():
                    sender.post("/v1/transfers", to=username(receiver), amount=money(minor))
                self.record.move(minor, wallet(sender), wallet(receiver))
            except Unanswered:
                self.record.unanswered.append(movement(minor, wallet(sender), wallet(receiver)))

    @step
    def decline_a_transfer(self) -> None:
        member = next(member for member in self.community.members if member.device)
        transfer = {"to": "operator", "amount": money(self.minor)}
        with self.community.clock.before_expiry():
            approval = asked(Client.send(member, "POST", "/v1/transfers", json=transfer))
            assert member.device.decide(approval, "decline")["state"] == "declined"

    @step
    def top_up_by_bank(self) -> None:
        self.bank.move(self.minor, self.member.get("/v1/me/wallet")["topUp"]["reference"])
        self.record.move(self.minor, None, self.wallet)

    @step
    def pay_into_the_club(self) -> None:
        owner = self.community.second_owner
        owner.top_up(self.minor)
        self.record.move(self.minor, None, wallet(owner))
        owner.post(f"{self.community.club.path}/deposits", amount=money(self.minor))
        self.record.move(self.minor, wallet(owner), self.community.club_wallet)

    # Gifts and refunds

    @step
    def give_from_the_wallet_and_get_some_back(self) -> None:
        gift = self.member.give(self.campaign, self.minor, "wallet")
        self.record.move(self.minor, self.wallet, self.pot)
        self._refund(gift, to=self.wallet)

    @step
    def pledge_and_pay_by_bank(self) -> None:
        self._pay_pledge(self.member.give(self.campaign, self.minor, "bank"))

    @step
    def give_by_bank_as_a_guest_and_get_some_back(self) -> None:
        self._refund(self._guests_gift())
        self.treasurer.order(self.part)

    @step
    def pay_a_refund_by_hand_with_its_reference(self) -> None:
        gift = self._guests_gift()
        with self.treasurer.desk:
            self._refund(gift)
            self._pay_by_hand(self.part, self._owed_refund()["reference"])

    @step
    def pay_a_refund_by_hand_with_no_reference(self) -> None:
        gift = self._guests_gift()
        with self.treasurer.desk:
            self._refund(gift)
            self._pay_by_hand(self.part, "With thanks")
        self.treasurer.order_what_is_due()
        self.treasurer.assign(-self.part, "refund", self._owed_refund())

    @step
    def assign_a_bank_line_and_correct_that(self) -> None:
        path = self.community.unmatched_line(self.minor)
        [mistake] = self.operator.post(path, destination={"kind": "pot", "id": self.campaign["id"]})["assignments"]
        self.record.move(self.minor, None, self.pot)
        self.operator.post(f"/v1/office/assignments/{mistake['id']}/reversal")
        self.record.move(self.minor, self.pot, None)
        self.operator.post(path, destination={"kind": (kind := self.random.choice(["ownMoney", "sender", "cashBox"]))})
        if kind == "sender":
            self.treasurer.order(self.minor)

    @step
    def record_cash_and_undo_an_allotment(self) -> None:
        path = f"/v1/office/pots/{self.campaign['id']}/gifts"
        self.operator.post(path, amount=money(self.minor), method="cash")
        self.record.move(self.minor, None, self.pot)
        allotment = self.operator.post(path, amount=money(self.part), method="allotment")
        self.record.move(self.part, None, self.pot)
        self.operator.post(f"/v1/office/gifts/{allotment['id']}/reversal")
        self.record.move(self.part, self.pot, None)

    @step
    def give_play_bitcoin(self) -> None:
        with self.community.clock.before_expiry():
            gift = self.member.give(self.campaign, self.minor, "bitcoin")
            self.member.post(f"/v1/sandbox/checkouts/{gift['id']}")
        self.record.move(self.minor, None, self.pot)

    @step
    def give_by_card_and_get_some_back(self) -> None:
        gift, _ = self._give_by_card(inApp=self.random.random() < 0.5, coversFee=self.random.random() < 0.5)
        self._refund(gift)
        self.community.card_refunds.append(self.part)

    @step
    def give_by_card_and_charge_it_back(self) -> None:
        _, intent = self._give_by_card()
        with self.stripe.lock:
            dispute = self.stripe.dispute(intent)
        self.record.move(self.minor, self.pot, None)
        self.community.deliver_events()
        wait_for("the chargeback", lambda: self.pot.read()[-self.minor])
        with self.stripe.lock:
            self.stripe.decide(dispute, self.random.choice(["won", "lost"]))
        if dispute["status"] == "won":
            self.record.move(self.minor, None, self.pot)

    @step
    def give_by_card_for_two_months(self) -> None:
        gift, _ = self._give_by_card(monthly=True)
        with self.stripe.lock:
            self.stripe.bill(gift)
        self.record.move(self.minor, None, self.pot)
        self.member.delete(f"/v1/gifts/{gift['id']}/monthly")

    @step
    def have_stripe_pay_out(self) -> None:
        with self.stripe.lock:
            self.stripe.pay_out(self.part)
        self.community.paid_out_by_stripe.append(self.part)
        self.community.deliver_events()
        self.bank.move(self.part, "STRIPE", "Stripe Payments Europe")

    # Pots that end

    @step
    def fulfil_a_wish(self) -> None:
        wish = self.community.start_pot(self.other, self.minor, kind="wish")
        self.member.give(wish, self.minor, "wallet")
        self.record.move(self.minor, self.wallet, wallet(self.other))

    @step
    def miss_a_deadline(self) -> None:
        with self.community.clock.before_expiry():
            deadline = now(self.member) + timedelta(minutes=10)
            self._support_in_vain(deadline=deadline.isoformat())

    @step
    def close_a_campaign_that_refunds_everyone(self) -> None:
        self.other.post(f"/v1/pots/{self._support_in_vain()['id']}/closure")

    # Payouts

    @step
    def cancel_a_payout(self) -> None:
        payout = self._request_payout(self.member)
        response = self.member.send("POST", f"/v1/payouts/{payout['id']}/cancellation")
        if not succeeded_in_time(response):
            self._settle(self.wallet)

    @step
    def reject_a_payout_that_the_bank_pays_all_the_same(self) -> None:
        payout = self._request_payout(self.member)
        self.treasurer.order(self.minor)
        succeeded_in_time(self._reject(payout))
        self._settle(self.wallet)

    @step
    def reject_a_payout_that_the_bank_cannot_pay(self) -> None:
        payout = self._request_payout(self.member, supplier={"name": "Test Roofers", "account": CLOSED_ACCOUNT})
        self.treasurer.order(self.minor)
        wait_for("the batch's fate to be known", lambda: succeeded_in_time(self._reject(payout)))

    @step
    def pay_out_by_hand_with_the_reference(self) -> None:
        with self.treasurer.desk:
            self._pay_by_hand(self.minor, self._request_payout(self.member)["reference"])
        self.record.move(self.minor, self.wallet, None)

    @step
    def pay_out_by_hand_with_no_reference(self) -> None:
        with self.treasurer.desk:
            payout = self._request_payout(self.member)
            self._pay_by_hand(self.minor, "Paint")
        self.treasurer.order_what_is_due()
        self.treasurer.assign(-self.minor, "payout", payout)
        self.record.move(self.minor, self.wallet, None)

    @step
    def pay_a_supplier_through_fio(self) -> None:
        receipt = self.owner.upload("/v1/receipts", encoded(quadrants(80, 60), "PNG"))["id"]
        supplier = {"name": "Test Painters", "account": ACCOUNT["account"]}
        self._request_payout(self.owner, pot=self.campaign["id"], supplier=supplier, receipt=receipt)
        self.community.files.append(f"/v1/receipts/{receipt}")
        self._settle(self.pot, sendToFio=True)

    @step
    def pay_out_and_have_it_come_back(self) -> None:
        payout = self._request_payout(self.member)
        self._settle(self.wallet)
        self.bank.move(self.minor, payout["reference"])
        self.record.move(self.minor, None, self.wallet)

    @step
    def pay_out_with_a_second_owner(self) -> None:
        club = self.community.club
        request = {"amount": money(self.minor), "purpose": "Oars", "organisation": club.id}
        proposal = asked(club.owner.send("POST", "/v1/payouts", json=request))
        self.community.second_owner.post(f"/v1/proposals/{proposal['id']}/agreement")
        assert outcome_of(club.owner, proposal)["result"]
        self.record.note(Listing(club.owner, "/v1/payouts", "amount.minor", ("organisation", club.id)), self.minor)
        self._settle(self.community.club_wallet)

    @step
    def claim_an_expense_from_a_campaign(self) -> None:
        claimant = self.other if self.member is self.owner else self.member
        claim = claimant.post("/v1/claims", pot=self.campaign["id"], purpose="Fuel", amount=money(self.minor))
        self.record.note(Listing(claimant, "/v1/claims", "amount.minor"), self.minor)
        self.owner.post(f"/v1/claims/{claim['id']}/acceptance")
        self.record.note(Listing(self.owner, "/v1/payouts", "amount.minor"), self.minor)
        self._settle(self.pot)

    # Payment cards

    @step
    def pay_by_a_new_card_up_to_its_limit(self) -> None:
        card = Card(self.member, label=(label := self.community.name()))
        self.record.note(Listing(self.member, "/v1/cards", "label"), label)
        card.control(limits=[limit("month", count=1)])
        with self.community.clock.before_expiry():
            decisions = [card.pay(self.minor, payment := new_name()), card.pay(self.minor)]
        assert decisions == ["approved", "countLimit"]
        card.tell("capture", self.minor, payment)
        self.record.move(self.minor, self.wallet, None)
        for state in ("settled", "declined"):
            self.record.note(Listing(self.member, "/v1/card-authorizations", "state", ("card", card.id)), state)

    @step
    def pay_by_the_clubs_card_and_get_some_back(self) -> None:
        card, payment = self.community.club_card, new_name()
        assert card.pay(self.minor, payment) == card.pay(500, payment) == "approved"
        card.tell("capture", self.minor, payment)
        self.record.move(self.minor, self.community.club_wallet, None)
        card.tell("refund", self.part, payment)
        self.record.move(self.part, None, self.community.club_wallet)

    @step
    def have_a_card_payment_reversed(self) -> None:
        card, payment = self.community.club_card, new_name()
        card.tell(self.random.choice(["request", "advice"]), self.minor, payment)
        card.tell(self.random.choice(["reversal", "expiry"]), None, payment)

    # No money

    @step
    def join_pair_a_device_and_make_a_friend(self) -> None:
        newcomer = self.community.join()
        self.guest.post("/v1/sessions", email=newcomer.user["email"], password=PASSWORD)
        for is_current in (True, False):
            self.record.note(Listing(newcomer, "/v1/sessions", "isCurrent"), is_current)
        with self.community.clock.before_expiry():
            device = Device.of(newcomer)
        self.record.note(Listing(newcomer, "/v1/devices", "id"), device.id)
        self.member.post("/v1/friend-links/acceptance", token=token_in(newcomer.post("/v1/friend-links")["link"]))
        self.record.note(Listing(newcomer, "/v1/friends", "username"), username(self.member))

    @step
    def comment_post_an_update_and_invite(self) -> None:
        path, text = f"/v1/pots/{self.campaign['id']}", self.community.name()
        self.member.post(f"{path}/comments", text=text)
        self.record.note(Listing(self.operator, f"{path}/comments", "text"), text)
        regretted = self.member.post(f"{path}/comments", text=f"Not {text}")
        self.member.delete(f"{path}/comments/{regretted['id']}")
        self.owner.post(f"{path}/updates", text=text)
        self.record.note(Listing(self.operator, f"{path}/updates", "text"), text)
        self.operator.post("/v1/office/invitations", email=f"{text}@example.org")
        self.record.note(self.community.office("invitations", "email"), f"{text}@example.org")

    @step
    def start_a_campaign_with_a_picture(self) -> None:
        picture = self.member.upload("/v1/pictures", encoded(quadrants(80, 60), "PNG"))["id"]
        campaign = self.community.start_pot(self.member, self.minor, pictures=[picture])
        self.community.files.append(f"/v1/pictures/{picture}")
        self.other.put(f"/v1/bookmarks/{campaign['id']}")
        self.record.note(Listing(self.other, "/v1/bookmarks", "id"), campaign["id"])

    def _pay_pledge(self, pledge: dict) -> None:
        """A poll reports it sooner or later."""
        self.bank.gifts[self.minor] = self.campaign["title"]
        self.bank.move(self.minor, pledge["bank"]["reference"])
        self.record.move(self.minor, None, self.pot)

    def _guests_gift(self) -> dict:
        pledge = self.guest.give(self.campaign, self.minor, "bank", email=f"{self.community.name()}@example.org")
        self._pay_pledge(pledge)
        self.treasurer.book_statement()
        return pledge

    def _owed_refund(self) -> dict:
        [refund] = [each for each in self.operator.items("/v1/office/refunds") if each["amount"]["minor"] == self.part]
        return refund

    def _refund(self, gift: dict, to: Listing | None = None) -> None:
        self.owner.post(f"/v1/gifts/{gift['id']}/refunds", amount=money(self.part))
        self.record.move(self.part, self.pot, to)

    def _give_by_card(self, **fields) -> tuple[dict, dict]:
        gift = self.member.give(self.campaign, self.minor, "card", **fields)
        with self.stripe.lock:
            intent = self.stripe.pay(gift)
        self.record.move(self.minor, None, self.pot)
        self.community.deliver_events()
        wait_for("the card payment", lambda: self.member.get(f"/v1/gifts/{gift['id']}")["state"] == "paid")
        return gift, intent

    def _support_in_vain(self, **terms) -> dict:
        campaign = self.community.start_pot(self.other, FUNDS, allOrNothing=True, **terms)
        self.member.give(campaign, self.minor, "wallet")
        self.record.move(self.minor, self.wallet, self.community.account_of(campaign))
        self.record.move(self.minor, self.community.account_of(campaign), self.wallet)
        return campaign

    def _request_payout(self, member: Member, **fields) -> dict:
        payout = member.post("/v1/payouts", amount=money(self.minor), purpose="Paint", **fields)
        self.record.note(Listing(member, "/v1/payouts", "amount.minor"), self.minor)
        return payout

    def _reject(self, payout: dict) -> httpx.Response:
        return self.operator.send("POST", f"/v1/office/payouts/{payout['id']}/rejection", json={})

    def _pay_by_hand(self, minor: int, text: str) -> None:
        self.bank.pay(minor, text, ACCOUNT["holder"], ACCOUNT["account"])
        self.treasurer.book_statement()

    def _settle(self, account: Listing, **batch) -> None:
        self.treasurer.order(self.minor, **batch)
        self.treasurer.book_statement()
        self.record.move(self.minor, account, None)
