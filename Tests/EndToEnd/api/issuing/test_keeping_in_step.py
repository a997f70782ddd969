"""What stops a made card here reaches Stripe, and what stops it at Stripe holds here."""

import threading
from collections.abc import Callable
from functools import partial

import pytest

from sdk.envelope import App
from support.cards import Club, username
from support.client import PASSWORD, refusal
from support.made_card import MadeCard, MakingFund, give_details
from support.waiting import PATIENCE_SECONDS, wait_for


class ClubCard(MadeCard):
    """Made and working. Its holder, its group's admin and its owner are three people."""

    def __init__(self, fund: MakingFund):
        self.club = Club(fund.server)
        self.holder, self.admin = self.club.admit(), self.club.admit()
        self.group = self.club.group(self.admin)
        give_details(self.holder)
        super().__init__(
            fund, self.club.owner, organisation=self.club.id, holder=username(self.holder), group=self.group
        )
        self.make()

    def freeze_all(self, by, is_frozen: bool, group: str | None = None) -> None:
        by.put(f"{self.club.path}/controls", group=group, controls={"isFrozen": is_frozen})


def personal_card(fund: MakingFund) -> MadeCard:
    member = fund.holder()
    member.top_up(1000)
    return MadeCard(fund, member).make()


def expect_to_stop(card: MadeCard, stop: Callable[[], object], status: str, minor: int = 100) -> None:
    """Here at once although Stripe is down, and there as soon as it is back."""
    stripe = card.fund.stripe
    stripe.is_down = True
    stop()
    assert card.spend(minor) == "declined here"
    card.fund.settle()
    assert card.at_stripe["status"] == "active"

    stripe.behave()
    card.fund.retry_jobs()
    card.fund.deliver()
    assert card.at_stripe["status"] == status


def test_a_freeze_in_any_layer_reaches_stripe_and_so_does_its_end(play):
    card = ClubCard(play)
    owner = card.club.owner
    layers = [
        lambda is_frozen: card.control(card.holder, isFrozen=is_frozen),
        lambda is_frozen: card.control(card.admin, isFrozen=is_frozen),
        lambda is_frozen: card.control(owner, isFrozen=is_frozen),
        lambda is_frozen: card.freeze_all(card.admin, is_frozen, card.group),
        lambda is_frozen: card.freeze_all(owner, is_frozen, card.group),
        lambda is_frozen: card.freeze_all(owner, is_frozen),
    ]

    for set_frozen in layers:
        expect_to_stop(card, partial(set_frozen, True), "inactive")
        set_frozen(False)
        play.deliver()
        assert card.spend() == "approved"


def test_a_card_stays_off_while_another_layer_freezes_it(play):
    card = ClubCard(play)
    card.control(card.holder, isFrozen=True)
    card.freeze_all(card.admin, True, card.group)

    card.control(card.holder, isFrozen=False)
    play.deliver()
    assert card.states() == ("active", "inactive")

    card.club.owner.put(f"{card.path}/assignment", holder=username(card.holder))
    play.deliver()
    assert card.states() == ("active", "active")


def test_a_card_that_is_frozen_before_it_is_made_starts_off(play):
    member = play.server.sign_up()
    card = MadeCard(play, member)
    card.control(isFrozen=True)

    give_details(member)
    play.deliver()

    assert card.states() == ("active", "inactive")


def test_deactivating_reaches_stripe_and_so_does_activating(play):
    card = personal_card(play)

    expect_to_stop(card, lambda: card.manager.put(f"{card.path}/state", isActive=False), "inactive")
    card.manager.put(f"{card.path}/state", isActive=True)
    play.deliver()

    assert card.spend() == "approved"


def test_removing_cancels_it(play):
    card = personal_card(play)

    expect_to_stop(card, lambda: card.manager.delete(card.path), "canceled")


@pytest.mark.parametrize("way", ["leaves", "is removed", "deletes their account"])
def test_an_organisations_card_goes_off_when_its_holder(play, way):
    card = ClubCard(play)
    ways = {
        "leaves": lambda: card.holder.delete(card.club.place_of(card.holder)),
        "is removed": lambda: card.club.owner.delete(card.club.place_of(card.holder)),
        "deletes their account": lambda: card.holder.post("/v1/me/deletion", currentPassword=PASSWORD),
    }

    expect_to_stop(card, ways[way], "inactive")


def test_deleting_an_account_cancels_its_cards_and_erases_the_details(play):
    member = play.holder(lastName="Leavingsoon")
    card = MadeCard(play, member).make()
    # An account with money cannot be deleted, so these are the checks for nothing that shops make.
    assert card.spend(0) == "approved"

    expect_to_stop(card, lambda: member.post("/v1/me/deletion", currentPassword=PASSWORD), "canceled", minor=0)

    assert "Leavingsoon" not in str(play.server.data.rows())


def test_deleting_an_organisation_cancels_its_cards(play):
    owner = play.holder()
    club = owner.post("/v1/organisations", name="Rowing Club")["id"]
    card = MadeCard(play, owner, organisation=club).make()

    expect_to_stop(card, lambda: owner.delete(f"/v1/organisations/{club}"), "canceled", minor=0)


def test_a_freeze_that_reaches_stripe_after_its_own_end_is_undone(play):
    card = personal_card(play)
    arrived, overtaken = threading.Event(), threading.Event()
    play.stripe.delays[f"POST issuing/cards/{card.at_stripe['id']}"] = lambda: (
        arrived.set(),
        overtaken.wait(PATIENCE_SECONDS),
    )
    card.control(isFrozen=True)
    assert arrived.wait(PATIENCE_SECONDS)

    card.control(isFrozen=False)
    jobs = f"SELECT 1 FROM jobs WHERE payload LIKE '%{card.id}%'"
    wait_for("the later job to end", lambda: len(play.server.data.sql(jobs)) == 1)
    overtaken.set()
    play.deliver()

    assert card.states() == ("active", "active")


@pytest.mark.parametrize("news", ["deliver", "poll"])
def test_a_card_that_is_switched_off_at_stripe_stays_off_until_it_is_activated_here(play, news):
    card = personal_card(play)
    play.poll()

    play.stripe.set_status(card.at_stripe, "inactive")
    getattr(play, news)()
    assert card.states() == ("inactive", "inactive")

    card.control(isFrozen=True)
    card.control(isFrozen=False)
    give_details(card.manager, phone="+4915550101")
    play.deliver()
    assert card.states() == ("inactive", "inactive")

    card.manager.put(f"{card.path}/state", isActive=True)
    play.deliver()
    assert card.spend() == "approved"


def test_a_freeze_and_its_end_do_not_switch_on_a_card_whose_stop_was_not_reported_yet(play):
    card = personal_card(play)
    play.stripe.set_status(card.at_stripe, "inactive")

    for is_frozen in (True, False):
        card.control(isFrozen=is_frozen)
        play.settle()

    assert card.states() == ("inactive", "inactive")


def test_a_card_that_is_cancelled_at_stripe_is_removed(play):
    card = personal_card(play)

    play.stripe.set_status(card.at_stripe, "canceled")
    play.deliver()

    assert card.states() == ("removed", "canceled")
    refusal(card.manager.send("PUT", f"{card.path}/state", json={"isActive": True}), 409, "wrong_state")


def test_a_frozen_card_that_is_switched_on_at_stripe_is_switched_off_again(play):
    card = personal_card(play)
    card.control(isFrozen=True)
    play.deliver()

    play.stripe.set_status(card.at_stripe, "active")
    assert card.spend() == "declined here"
    play.deliver()

    assert card.at_stripe["status"] == "inactive"


def test_recurring_payments_cannot_be_blocked_where_stripe_does_not_mark_them(play):
    card = ClubCard(play)
    blocking = {"blocked": ["recurring"]}

    for path, change in [(card.path, blocking), (card.club.path, {"controls": blocking})]:
        problem = refusal(card.manager.send("PUT", f"{path}/controls", json=change), 422, "invalid_input")
        assert "recurring" in problem["detail"]
    app = App.of(card.manager)
    assert app.call("control", "setCardControls", {"id": card.id} | blocking)["err"] == "INVALID_INPUT"

    assert (card.read()["layers"], card.spend(method="online")) == ([], "approved")


def test_an_earlier_block_of_recurring_payments_stops_no_online_payment_and_says_so(play):
    club = Club(play.server)
    give_details(club.owner)
    club.owner.put(f"{club.path}/controls", controls={"blocked": ["recurring"]})

    card = MadeCard(play, club.owner, organisation=club.id).make()

    assert card.spend(method="online") == "approved"
    assert "recurring" in card.read()["layers"][0]["notes"][0]
