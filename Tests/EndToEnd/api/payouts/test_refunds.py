from urllib.parse import parse_qs, urlsplit

import pytest

from api.payouts.fund import BATCHES, GIVER, PAYEE, texts
from support.camt import Line
from support.client import money, refusal, success
from support.waiting import wait_for


def test_a_guests_refund_goes_to_the_account_that_they_paid_from(fund):
    gift = fund.refunded_guest_gift(GIVER)
    assert not fund.read(gift).get("claimLink")

    file = fund.file_of(fund.operator.post(BATCHES))
    [refund] = fund.operator.items("/v1/office/payouts")
    refusal(fund.operator.send("POST", BATCHES, json={}), 409, "wrong_state")
    fund.book(Line(-2500, refund["reference"], account=GIVER))

    assert [texts(file, path) for path in ("CdtrAcct/Id/IBAN", "Cdtr/Nm")] == [[GIVER], ["Gus Guest"]]
    assert (fund.state_of(refund), fund.books("refundsOwed"), fund.books("unmatched")) == ("paid", 0, 0)
    assert not fund.read(gift).get("refundOwed")


def test_a_refund_with_no_known_account_waits_behind_its_claim_link(fund):
    link = urlsplit(fund.read(fund.refunded_guest_gift(account=""))["claimLink"])
    [refund], [key] = fund.operator.items("/v1/office/refunds"), parse_qs(link.query)["key"]
    path, claim, guest = f"/v1/refunds/{refund['id']}/claim", {"key": key, "holder": "Gus"}, fund.server.guest
    refusal(fund.operator.send("POST", BATCHES, json={}), 409, "wrong_state")
    refusal(guest.send("POST", path, json=claim | {"account": PAYEE, "key": key[::-1]}), 404, "not_found")
    assert guest.send("POST", path, json=claim | {"account": GIVER[:-1] + "1"}).is_client_error

    assert guest.post(path, account=GIVER, **claim)["state"] == "claimed"
    refusal(guest.send("POST", path, json=claim | {"account": PAYEE}), 409, "wrong_state")
    file = fund.file_of(fund.operator.post(BATCHES))
    fund.book(Line(-2500, *texts(file, "EndToEndId")))

    assert texts(file, "CdtrAcct/Id/IBAN") == [GIVER]
    assert (guest.get(path, key=key)["state"], fund.books("refundsOwed")) == ("settled", 0)


@pytest.mark.parametrize("fate", ["rejected", "returned"])
def test_a_refund_that_fails_stays_owed_and_asks_for_another_account(fund, fate):
    gift = fund.refunded_guest_gift(GIVER)
    fund.operator.post(BATCHES)
    [payout] = fund.operator.items("/v1/office/payouts")

    if fate == "rejected":
        fund.operator.post(f"/v1/office/payouts/{payout['id']}/rejection")
    else:
        fund.book(Line(-2500, payout["reference"]), Line(2500, f"Return {payout['reference']}"))

    assert (fund.state_of(payout), fund.books("refundsOwed"), fund.books("payoutsWaiting")) == (fate, 2500, 0)
    assert fund.read(gift)["claimLink"]


def test_a_refund_that_is_rejected_with_its_account_kept_goes_into_the_next_batch(fund):
    gift = fund.refunded_guest_gift(GIVER)
    fund.operator.post(BATCHES)
    [payout] = fund.operator.items("/v1/office/payouts")

    fund.operator.post(f"/v1/office/payouts/{payout['id']}/rejection", keepsAccount=True)

    assert not fund.read(gift).get("claimLink")
    assert texts(fund.file_of(fund.operator.post(BATCHES)), "CdtrAcct/Id/IBAN") == [GIVER]


@pytest.mark.parametrize("quotes_reference", [True, False])
def test_a_refund_that_was_paid_by_hand_goes_into_no_batch(fund, quotes_reference):
    fund.refunded_guest_gift(GIVER)
    [refund] = fund.next_batch()["refunds"]

    fund.book(Line(-2500, refund["reference"] if quotes_reference else "With thanks", account=GIVER))

    fund.refuses_a_batch()
    if not quotes_reference:
        assert [each["refund"]["id"] for each in fund.next_batch()["withheld"]] == [refund["id"]]
        success(fund.assign("refund", refund))
    assert (fund.books("refundsOwed"), fund.books("unmatched")) == (0, 0)


@pytest.mark.parametrize(("name", "account"), [("", GIVER), ("Ayla Usta", "TR330006100519786457841326")])
def test_a_refund_that_no_file_could_carry_asks_its_giver(fund, name, account):
    gift = fund.refunded_guest_gift(account, name)

    assert fund.read(gift)["claimLink"]
    fund.refuses_a_batch()


def test_a_payable_refund_is_listed_behind_any_number_of_unclaimed_ones(fund):
    fund.refunded_guest_gift(GIVER)
    pot = fund.operator.start_campaign(allOrNothing=True)
    reference = fund.server.guest.get(f"/v1/pots/{pot['id']}/bank-transfer")["reference"]
    fund.book(*(Line(100 + number, reference, account="") for number in range(101)))
    fund.operator.post(f"/v1/pots/{pot['id']}/closure")
    wait_for("the refunds", lambda: len(fund.operator.items("/v1/office/refunds")) == 102)

    listed = fund.next_batch()

    assert [refund["account"] for refund in listed["refunds"]] == [GIVER]
    assert fund.operator.post(BATCHES)["total"] == listed["total"] == money(2500)
