"""Steps that other owners must agree to."""

import httpx
import pytest

from support.cards import Club, username
from support.client import Client, money, refusal, success
from support.device import Device, asked
from support.load import at_once

ABOVE = 10_000


class Board(Club):
    """Four owners."""

    def __init__(self, server, other_owners: int = 1):
        super().__init__(server)
        self.others = [self.admit(as_owner=True) for _ in range(3)]
        self.kit = self.card()
        self.kit.control(blocked=["atm"])
        self.owner.put("/v1/me/bank-account", organisation=self.id, account="DE02120300000000202051", holder="Club")
        self.owner.put(f"{self.path}/joint-rule", rule={"above": money(ABOVE), "otherOwners": other_owners})

    def pay_out(self, minor: int = ABOVE + 1, by: Client | None = None, **fields) -> httpx.Response:
        payout = {"amount": money(minor), "purpose": "Oars", "organisation": self.id} | fields
        return (by or self.owner).send("POST", "/v1/payouts", json=payout)

    def spent(self) -> int:
        return self.FUNDS - self.balance()


def agree(owner: Client, proposal: dict) -> httpx.Response:
    return owner.send("POST", f"/v1/proposals/{proposal['id']}/agreement", json={})


@pytest.fixture
def board(server) -> Board:
    return Board(server)


def test_the_payouts_of_all_owners_in_24_hours_are_summed(board):
    pot = board.owner.start_campaign(organisation=board.id)
    board.owner.top_up(4000)
    board.owner.give(pot, 4000, "wallet")
    success(board.pay_out(ABOVE - 4000))
    board.owner.advance_clock(23 * 3600)
    success(board.pay_out(4000, board.others[0], pot=pot["id"], organisation=None))

    asked(board.pay_out(1, board.others[1]))
    board.owner.advance_clock(3601)
    asked(board.pay_out(ABOVE - 3999))
    success(board.pay_out(ABOVE - 4000))


def test_payouts_at_once_do_not_slip_under_the_amount(server_on_each_database):
    board = Board(server_on_each_database)

    replies = at_once(8, lambda number: board.pay_out(ABOVE // 2, board.others[number % 3]))

    assert (sorted(reply.status_code for reply in replies), board.spent()) == ([200] * 2 + [202] * 6, ABOVE)


def test_only_another_owner_can_agree(board):
    proposal, member = asked(board.pay_out()), board.admit()

    refusal(agree(board.owner, proposal), 403, "forbidden")
    for outsider in (member, Club(board.server).owner, board.server.operator):
        refusal(agree(outsider, proposal), 404, "not_found")
    assert board.spent() == 0
    assert board.others[2].items("/v1/notifications")[0]["kind"] == "agreementRequested"

    assert success(agree(board.others[0], proposal))["state"] == "accepted"
    assert board.owner.get(f"/v1/approvals/{proposal['id']}")["result"]["amount"] == money(board.spent())


def test_a_step_runs_once_however_many_agree_at_once(server_on_each_database):
    board = Board(server_on_each_database)
    proposal = asked(board.pay_out())

    replies = at_once(9, lambda number: agree(board.others[number % 3], proposal))

    assert {reply.status_code for reply in replies} == {200, 409}
    assert board.spent() == ABOVE + 1


def test_an_agreement_counts_once_and_only_while_its_giver_is_an_owner(server):
    board = Board(server, other_owners=2)
    leaver, second, third = board.others
    proposal = asked(board.pay_out())
    assert [success(agree(leaver, proposal))["awaitedOwners"] for _ in range(2)] == [1, 1]
    removal = asked(board.owner.send("DELETE", board.place_of(leaver)))
    for owner in (second, third):
        success(agree(owner, removal))

    assert (success(agree(second, proposal))["awaitedOwners"], board.spent()) == (1, 0)
    success(agree(third, proposal))
    assert board.spent() == ABOVE + 1


def test_the_step_of_someone_who_is_no_longer_an_owner_does_not_run(board):
    asker, second, _ = board.others
    proposal = asked(board.pay_out(by=asker))
    success(agree(second, asked(board.owner.send("PUT", board.place_of(asker), json={"isOwner": False}))))

    agree(second, proposal)

    assert (second.get(f"/v1/proposals/{proposal['id']}")["state"], board.spent()) == ("error", 0)


def test_a_rejection_or_a_week_ends_a_proposal(board):
    rejected, forgotten = asked(board.pay_out()), asked(board.pay_out())
    board.others[0].post(f"/v1/proposals/{rejected['id']}/rejection")
    board.owner.advance_clock(6 * 86_400)
    assert [each["id"] for each in board.owner.get(f"{board.path}/proposals")["items"]] == [forgotten["id"]]
    board.owner.advance_clock(86_401)

    for proposal in (rejected, forgotten):
        refusal(agree(board.others[1], proposal), 409, "wrong_state")
    assert board.spent() == 0


def test_changing_owners_or_the_rule_and_issuing_or_loosening_need_the_others(board):
    member, card, group = board.admit(), board.kit, board.group()
    board.owner.put(f"{board.path}/controls", controls={"blocked": ["online"]})
    board.owner.put(f"{card.path}/state", isActive=False)

    def everything() -> list:
        return [board.owner.get(board.path), board.owner.items("/v1/cards", organisation=board.id)]

    for method, path, fields in [
        ("POST", "/v1/cards", {"organisation": board.id, "label": "Kit", "funding": {"kind": "wallet"}}),
        ("PUT", f"{card.path}/state", {"isActive": True}),
        ("PUT", f"{card.path}/controls", {"controls": {}}),
        ("PUT", f"{board.path}/controls", {"controls": {}}),
        ("PUT", f"{card.path}/assignment", {"holder": username(member)}),
        ("PUT", f"/v1/groups/{group}", {"name": "Juniors", "admin": username(member)}),
        ("PUT", board.place_of(member), {"isOwner": True}),
        ("PUT", board.place_of(member), {"isOwner": False}),
        ("DELETE", board.place_of(board.others[2]), None),
        ("PUT", f"{board.path}/joint-rule", {"rule": {"above": money(ABOVE + 1), "otherOwners": 1}}),
        ("DELETE", f"{board.path}/joint-rule", None),
    ]:
        before = everything()
        proposal = asked(board.owner.send(method, path, json=fields))
        assert everything() == before, path
        assert success(agree(board.others[0], proposal))["state"] == "accepted", path
        assert everything() != before, path


def test_giving_a_campaigns_money_back_needs_the_others(board):
    pot, giver = board.owner.start_campaign(organisation=board.id), board.server.sign_up()
    giver.top_up(500)
    gift = giver.give(pot, 500, "wallet")

    asked(board.owner.send("DELETE", f"/v1/pots/{pot['id']}"))
    refund = asked(board.owner.send("POST", f"/v1/gifts/{gift['id']}/refunds", json={}))

    assert giver.balance() == 0
    success(agree(board.others[0], refund))
    assert giver.balance() == 500


def test_an_owner_cannot_reject_their_own_removal_and_their_payouts_go_with_them(board):
    leaver, second, _ = board.others
    success(board.pay_out(500, leaver))
    removal = asked(board.owner.send("DELETE", board.place_of(leaver)))

    refusal(leaver.send("POST", f"/v1/proposals/{removal['id']}/rejection", json={}), 403, "forbidden")

    assert (success(agree(second, removal))["state"], board.spent()) == ("accepted", 0)


def test_with_devices_each_owner_signs_on_their_own(board):
    mine, theirs = Device.of(board.owner), Device.of(board.others[0])
    proposal = asked(board.pay_out())
    refusal(agree(board.others[1], proposal), 404, "not_found")

    assert (mine.decide(proposal)["awaitedOwners"], board.spent()) == (1, 0)
    mine.send_decision(proposal)
    theirs.send_decision(proposal)
    agreement = asked(agree(board.others[0], proposal))
    assert "100.01" in agreement["statement"] and board.spent() == 0

    assert theirs.decide(agreement)["state"] == "accepted"
    assert (board.owner.get(f"/v1/approvals/{proposal['id']}")["state"], board.spent()) == ("accepted", ABOVE + 1)


def test_a_waiting_payout_keeps_the_account_that_it_showed(board):
    proposal = asked(board.pay_out())
    account = {"organisation": board.id, "account": "DE02500105170137075030", "holder": "Other"}
    change = asked(board.owner.send("PUT", "/v1/me/bank-account", json=account))
    assert success(agree(board.others[0], change))["state"] == "accepted"

    agree(board.others[0], proposal)

    assert "DE02500105170137075030" not in str(board.owner.items("/v1/payouts", organisation=board.id)).replace(" ", "")
