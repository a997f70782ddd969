"""Who gets to see a card's number, and where it must never be."""

import re
from collections.abc import Iterator

import httpx
import pytest

from api.approvals.payer import cells, confirm
from support.cards import Card, Club, new_name, username
from support.client import Client, money, refusal, success, token_in
from support.device import Device, asked, code_in, other_than
from support.made_card import MadeCard, give_details, making_fund
from support.mail import MailServer, link_in
from support.waiting import wait_for

TWO_DAYS_MILLISECONDS = 2 * 86_400_000


def ask_for_number(member: Client, card: Card) -> httpx.Response:
    return member.send("POST", f"{card.path}/number", json={})


def ask_for_key(member: Client, card: MadeCard, given_pass: str, nonce: str | None = None, **options) -> httpx.Response:
    nonce = nonce or card.fund.stripe.new_nonce(card.at_stripe["id"])
    return member.send("POST", f"{card.path}/key", json={"pass": given_pass, "nonce": nonce}, **options)


def number_seen_with(access: dict, member: Client, card: MadeCard) -> str | None:
    """Does what the page and Stripe's frames do."""
    nonce = card.fund.stripe.new_nonce(access["issuingCard"])
    secret = success(ask_for_key(member, card, access["pass"], nonce, key=nonce))["secret"]
    return card.fund.stripe.reveal(access["issuingCard"], nonce, secret)


def age(member: Client, table: str, column: str, condition: str) -> None:
    """A live installation's clock cannot be moved."""
    member.server.data.sql(f"UPDATE {table} SET {column} = {column} - {TWO_DAYS_MILLISECONDS} WHERE {condition}")


def test_the_holder_gets_the_number_only_after_approving(play):
    member = play.holder()
    card = MadeCard(play, member).make()
    device = Device.of(member)

    response = ask_for_number(member, card)
    assert "pass" not in response.json() and "result" not in asked(response)
    refusal(ask_for_key(member, card, asked(response)["key"]), 403, "forbidden")
    access = device.approve(response)

    assert access["publishableKey"] == "pk_test_example"
    assert number_seen_with(access, member, card) == play.stripe.numbers[card.at_stripe["id"]]
    # Whoever has only the member's cookie cannot read the pass from the approval.
    assert "result" not in member.get(f"/v1/approvals/{asked(response)['id']}")


def test_nobody_but_the_holder_gets_it_even_with_the_holders_pass(play):
    club = Club(play.server)
    holder, admin = club.admit(), club.admit()
    give_details(holder)
    card = MadeCard(play, club.owner, organisation=club.id, holder=username(holder), group=club.group(admin)).make()
    access = success(ask_for_number(holder, card))
    assert (holder.get(card.path)["mayShowNumber"], card.read().get("mayShowNumber")) == (True, None)

    def expect_refused(member: Client, *problem) -> None:
        refusal(ask_for_number(member, card), *problem)
        refusal(ask_for_key(member, card, access["pass"]), *problem)

    expect_refused(club.owner, 403, "forbidden")
    expect_refused(admin, 403, "forbidden")
    expect_refused(play.operator, 404, "not_found")
    expect_refused(play.server.guest, 401, "not_signed_in")
    holder.delete(club.place_of(holder))
    expect_refused(holder, 404, "not_found")


def test_a_pass_is_for_one_card_and_ends(play):
    member = play.holder()
    card, other = MadeCard(play, member).make(), MadeCard(play, member).make()
    earlier, latest = (success(ask_for_number(member, card))["pass"] for _ in range(2))
    success(ask_for_key(member, card, latest))

    refusal(ask_for_key(member, other, latest), 403, "forbidden")
    refusal(ask_for_key(member, card, earlier), 403, "forbidden")
    age(member, "made_cards", "pass_until", f"card_id = '{card.id}'")
    refusal(ask_for_key(member, card, latest), 403, "forbidden")


def test_a_nonce_works_once_and_an_outage_is_told_apart(play):
    member = play.holder()
    card = MadeCard(play, member).make()
    given, nonce = success(ask_for_number(member, card))["pass"], play.stripe.new_nonce(card.at_stripe["id"])

    play.stripe.is_down = True
    assert ask_for_key(member, card, given, nonce).json()["code"] == "unreachable"
    play.stripe.behave()

    assert ask_for_key(member, card, given, nonce).raise_for_status().headers["cache-control"] == "no-store"
    refusal(ask_for_key(member, card, given, nonce), 403, "forbidden")


def test_a_card_that_is_not_made_yet_removed_or_from_elsewhere_has_no_number(play):
    member = play.holder()
    removed = MadeCard(play, member).make()
    given = success(ask_for_number(member, removed))["pass"]
    member.delete(removed.path)

    for card in (removed, MadeCard(play, play.server.sign_up()), Card(member, issuer="stripe")):
        refusal(ask_for_number(card.manager, card), 409, "wrong_state")
    refusal(ask_for_key(member, removed, given), 409, "wrong_state")


@pytest.fixture
def guarded(tmp_path, mail_server) -> Iterator[MadeCard]:
    """A card that an operator has just had made, on a live installation that has mail and asks everyone."""
    mail_server.start()
    with making_fund(tmp_path, sandbox=False, environment=mail_server.settings) as fund:
        member = fund.holder()
        link = link_in(mail_server.mail_to(member.user["email"], "Confirm your e-mail address"))
        member.post("/v1/email-verifications/completion", token=token_in(link))
        card = MadeCard(fund, member).make()
        fund.operator.put("/v1/office/approval-policy", asksEveryone=True)
        yield card


def mailed_code(mail_server: MailServer) -> str:
    """The one that is on its way."""

    def take() -> str | None:
        while mail_server.received:
            if code := code_in(mail_server.received.pop()[1].get_content()):
                return code
        return None

    return wait_for("a code", take)


def result_of(member: Client, response: httpx.Response, method: str, code: str) -> dict:
    approval = asked(response)
    assert success(confirm(member, approval, method, code))["state"] == "accepted"
    return member.get(f"/v1/approvals/{approval['id']}", key=approval["key"])["result"]


def expect_a_factor_to_be_missed(card: MadeCard) -> None:
    assert "two days" in refusal(ask_for_number(card.manager, card), 403, "forbidden")["detail"]


def test_a_mailbox_is_enough_only_for_two_days_after_an_operator_had_the_card_made(guarded, mail_server):
    card, member = guarded, guarded.manager

    access = result_of(member, ask_for_number(member, card), "email", mailed_code(mail_server))
    assert number_seen_with(access, member, card)

    age(member, "made_cards", "vouched_at", f"card_id = '{card.id}'")
    expect_a_factor_to_be_missed(card)


def test_a_grid_card_counts_only_once_it_is_two_days_old(guarded, mail_server):
    card, member = guarded, guarded.manager
    age(member, "made_cards", "vouched_at", f"card_id = '{card.id}'")

    grid = result_of(member, member.send("POST", "/v1/me/grid-card", json={}), "email", mailed_code(mail_server))
    expect_a_factor_to_be_missed(card)

    age(member, "protections", "grid_printed_at", f"member_id = '{member.user['id']}'")
    response = ask_for_number(member, card)
    assert asked(response)["methods"] == ["grid"]
    assert number_seen_with(result_of(member, response, "grid", cells(grid, asked(response))), member, card)


def test_on_an_operators_password_alone_the_number_of_a_card_for_another_waits_two_days_with_a_warning(tmp_path):
    with making_fund(tmp_path, sandbox=False) as fund:
        operator, accomplice = fund.operator, fund.server.sign_up()
        operator.post("/v1/organisations/club/members", username=username(accomplice))
        accomplice.post("/v1/organisations/club/acceptance")
        give_details(accomplice)
        card = MadeCard(fund, operator, organisation="club", holder=username(accomplice)).make()

        assert "waits until" in refusal(ask_for_number(accomplice, card), 403, "forbidden")["detail"]
        wait_for("a warning", lambda: "cardWaits" in [each["kind"] for each in operator.items("/v1/notifications")])
        age(operator, "made_cards", "vouched_at", f"card_id = '{card.id}'")
        assert number_seen_with(success(ask_for_number(accomplice, card)), accomplice, card)


def test_an_operator_does_not_vouch_for_their_own_card_and_needs_a_device_that_is_not_new(tmp_path):
    with making_fund(tmp_path, sandbox=False) as fund:
        operator = fund.operator
        give_details(operator)
        card = MadeCard(fund, operator).make()
        for _ in ("the wait", "the two days after it"):
            age(operator, "made_cards", "vouched_at", f"card_id = '{card.id}'")
        expect_a_factor_to_be_missed(card)

        pairing = operator.post("/v1/pairings", termsAccepted=True)
        [code] = re.findall(r"\b\d{6}\b", fund.server.run("member", "pairing-code", "operator").stdout)
        settled = Device(operator).pair(operator.post(f"/v1/pairings/{pairing['id']}/validation", code=code)["token"])
        expect_a_factor_to_be_missed(card)
        age(operator, "devices", "created_at", f"id = '{settled.id}'")
        second_pairing = settled.approve(operator.send("POST", "/v1/pairings", json={"termsAccepted": True}))
        new = Device(operator).pair(second_pairing["token"])

        assert new.decide(asked(ask_for_number(operator, card)))["state"] == "error"
        assert number_seen_with(settled.approve(ask_for_number(operator, card)), operator, card)


def test_neither_the_number_nor_what_opens_it_is_logged_stored_or_backed_up(tmp_path, database):
    with making_fund(tmp_path, database=database) as fund:
        member = fund.holder()
        card = MadeCard(fund, member).make()
        unasked = success(member.send("POST", f"{card.path}/number", json={}, key="repeatable"))
        number = number_seen_with(unasked, member, card)
        approved = Device.of(member).approve(ask_for_number(member, card))
        assert number_seen_with(approved, member, card) == number
        refusal(ask_for_key(member, card, approved["pass"], "ephkn_priv_unknown"), 403, "forbidden")
        assert fund.server.run("backup", tmp_path / "backup").returncode == 0

        files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
        kept = b"".join(files.values()) + str([fund.server.data.rows(), member.get("/v1/me/export")]).encode()

    assert {"log.jsonl", "backup"} <= {path.relative_to(tmp_path).parts[0] for path in files}
    assert card.at_stripe["id"].encode() in kept and len(fund.stripe.grants) == 2
    for secret in (number, *fund.stripe.grants, unasked["pass"], approved["pass"]):
        assert secret.encode() not in kept and secret.encode().hex().encode() not in kept


def test_a_sandboxs_terminal_takes_a_play_number_from_anyone(server):
    holder, shopkeeper = server.sign_up(), server.sign_up()
    holder.top_up(1000)
    card = Card(holder, token=None)
    shown = success(ask_for_number(holder, card))
    number = shown["playNumber"]

    def charge(named: str) -> httpx.Response:
        payment = {"id": new_name(), "card": named, "amount": money(100)}
        return shopkeeper.send("POST", "/v1/sandbox/card-authorizations", json=payment)

    assert re.fullmatch(rf"0000\d{{8}}{card.read()['last4']}", number)
    assert re.fullmatch(r"\d\d/\d\d \d{3}", f"{shown['playExpiry']} {shown['playCode']}")
    assert success(ask_for_number(holder, card)) == shown
    for spelling in (number, " ".join(re.findall("....", number))):
        assert success(charge(spelling))["approved"]
    refusal(charge(number[:4] + other_than(number[4:12]) + number[12:]), 422, "invalid_input")
    refusal(charge(card.id), 404, "not_found")
    card.control(isFrozen=True)
    assert success(charge(number))["reason"] == "frozen"
    assert [payment["held"]["minor"] for payment in card.payments()] == [0, 100, 100]
    assert number not in str(server.data.rows()) + server.log_text
