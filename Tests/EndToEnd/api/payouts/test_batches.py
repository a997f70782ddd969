import contextlib
import secrets
from concurrent.futures import ThreadPoolExecutor

import httpx

from api.payouts.fund import BATCHES, FUNDS, GIVER, PAYEE, texts
from support.camt import Line
from support.client import money, refusal, success
from support.load import at_once
from support.waiting import wait_for


def test_twenty_requests_at_once_put_each_payout_in_one_batch(fund):
    payouts = [fund.request(100 + number) for number in range(10)]

    responses = at_once(20, lambda _: fund.operator.send("POST", BATCHES, json={}))

    [batch] = [response.json() for response in responses if response.is_success]
    assert {response.json()["code"] for response in responses if not response.is_success} == {"wrong_state"}
    assert texts(fund.file_of(batch), "EndToEndId") == [payout["reference"] for payout in payouts]


def test_a_retried_request_gets_the_same_batch_and_leaves_later_payouts_alone(fund):
    fund.request(100)
    batch = success(fund.operator.send("POST", BATCHES, json={}, key="once"))
    later = fund.request(200)

    retries = at_once(20, lambda _: fund.operator.send("POST", BATCHES, json={}, key="once"))

    assert {success(retry)["id"] for retry in retries} == {batch["id"]}
    assert fund.state_of(later) == "requested"


def test_a_kill_among_requests_and_batches_leaves_each_payout_in_one_batch(fund):
    answered = []
    # The second operator joins with the first release, which the threads must not race for.
    fund.request(100)

    def keep_batching():
        with contextlib.suppress(httpx.TransportError):
            while True:
                fund.request(100)
                answered.append(fund.operator.send("POST", BATCHES, json={}, key=secrets.token_hex(8)))

    with ThreadPoolExecutor(6) as threads:
        runs = [threads.submit(keep_batching) for _ in range(6)]
        wait_for("some batches", lambda: len(answered) >= 30 or any(run.done() for run in runs))
        fund.server.kill()
    for run in runs:
        run.result()
    fund.server.start()
    fund.server.release_payouts()
    fund.operator.send("POST", BATCHES, json={})

    batches, payouts = fund.operator.items(BATCHES), fund.operator.items("/v1/office/payouts")
    assert {batch["id"] for batch in batches} >= {answer.json()["id"] for answer in answered if answer.is_success}
    filed = [reference for batch in batches for reference in texts(fund.file_of(batch), "EndToEndId")]
    assert sorted(filed) == sorted(payout["reference"] for payout in payouts)
    assert fund.books("payoutsUnderWay") == 100 * len(payouts)


def test_a_cancellation_that_races_the_batch_either_wins_or_is_refused(fund):
    payouts = [fund.request(100) for _ in range(10)]
    fund.request(1)
    calls = [(fund.member, f"/v1/payouts/{payout['id']}/cancellation") for payout in payouts]
    calls.insert(5, (fund.operator, BATCHES))

    responses = at_once(len(calls), lambda number: calls[number][0].send("POST", calls[number][1], json={}))

    filed = texts(fund.file_of(success(responses.pop(5))), "EndToEndId")
    assert [payout["reference"] not in filed for payout in payouts] == [each.is_success for each in responses]


def test_requests_at_once_never_hold_more_than_the_wallet_has(fund):
    payout = {"amount": money(FUNDS // 4), "purpose": "Rent"}

    responses = at_once(10, lambda _: fund.member.send("POST", "/v1/payouts", json=payout))

    assert sum(response.is_success for response in responses) == 4
    fund.server.release_payouts()
    assert fund.books("payoutsWaiting") == FUNDS


def test_the_next_batch_lists_exactly_what_a_batch_then_takes(fund):
    # A member may ask for 50 a day.
    members = [fund.server.sign_up() for _ in range(5)]
    fund.book(*(Line(FUNDS, member.get("/v1/me/wallet")["topUp"]["reference"]) for member in members))
    payout = {"purpose": "Rent", "supplier": {"name": "Test Painters", "account": PAYEE}}
    ids = [members[number % 5].post("/v1/payouts", amount=money(number), **payout)["id"] for number in range(1, 204)]
    fund.server.release_payouts()
    fund.refunded_guest_gift(GIVER)

    listed = fund.next_batch()
    batch = fund.operator.post(BATCHES, selection=listed["selection"])

    assert [each["id"] for each in listed["payouts"]] == ids[:200]
    assert sorted(each["id"] for each in fund.operator.items("/v1/office/payouts", batch=batch["id"])) == ids[:200]
    assert (listed["total"], listed["refunds"], listed["laterCount"]) == (batch["total"], [], 4)
    rest = fund.next_batch()
    assert ([each["id"] for each in rest["payouts"]], len(rest["refunds"])) == (ids[200:], 1)


def test_a_batch_is_refused_if_it_would_take_other_payouts_than_were_seen(fund):
    payout, seen = fund.request(700), fund.next_batch()
    success(fund.cancel(payout))
    fund.request(700, supplier={"name": "Someone Else", "account": GIVER})

    refusal(fund.operator.send("POST", BATCHES, json={"selection": seen["selection"]}), 409, "wrong_state")
