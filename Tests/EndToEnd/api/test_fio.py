import re
from datetime import timedelta
from decimal import Decimal

import pytest
from fiobank import FioBank
from lxml import etree

from api.backups.belongings import copies
from support.camt import Line, camt053
from support.client import money, refusal
from support.data import Data
from support.fio import HANG_UP, IBAN, SILENCE, Answer, Fio, Movement, import_answer
from support.waiting import wait_for

BATCHES = "/v1/office/payout-batches"
CHECK = "/v1/office/providers/fio/check"
# The IBAN of a `Movement`'s account.
GIVER = "CZ6508000000192000145399"
PAYEE = "DE02120300000000202051"


@pytest.fixture
def fio():
    with Fio("EUR") as fio:
        yield fio


@pytest.fixture
def start(start_server, fio):
    """Starts a sandbox, for its clock. Afterwards its books must hold, and its log must not have the token."""
    servers = []

    def start(**settings):
        servers.append(server := start_server(*fio.options, "--log-level", "debug", **settings))
        wait_for("the first poll, for the sandbox's own account", lambda: shown_error(server))
        account = {"iban": IBAN, "holder": "Example Fund", "startDate": "2020-01-01", "openingBalance": money(0)}
        server.operator.put("/v1/office/settings", bankAccount=account)
        assert poll(server) is None
        return server

    yield start
    for server in servers:
        server.verify_books()
        assert fio.token not in server.log_text


def poll(server) -> str | None:
    """Returns the error, if there was one."""
    server.operator.advance_clock(31)
    return server.operator.post(CHECK).get("error")


def shown_error(server) -> str | None:
    return next(each for each in server.operator.items("/v1/office/providers") if each["name"] == "fio").get("error")


def books(server) -> dict:
    return server.operator.get("/v1/office/books")


def camt054(lines: list[Line]) -> bytes:
    statement = re.sub(r"<Bal>.*</Bal>", "", camt053(lines, iban=IBAN).decode()).replace("camt.053", "camt.054")
    return statement.replace("BkToCstmrStmt", "BkToCstmrDbtCdtNtfctn").replace("Stmt>", "Ntfctn>").encode()


def send_batch(server) -> str:
    """Returns the path of a batch with one payout, which goes to Fio at once."""
    server.operator.top_up(10_000)
    server.operator.post(
        "/v1/payouts", amount=money(2550), purpose="Tiles", supplier={"name": "A & B", "account": PAYEE}
    )
    server.operator.advance_clock(31)
    return f"{BATCHES}/{server.operator.post(BATCHES, sendToFio=True)['id']}"


def outcome(server, batch: str) -> dict:
    wait_for("the batch's outcome", lambda: server.operator.get(batch)["state"] != "sending")
    return server.operator.get(batch)


def let_a_day_pass(server) -> None:
    for seconds in (31, 31, 600, 86_400):
        server.operator.advance_clock(seconds)


def test_an_independent_client_reads_the_stand_in():
    with Fio("CZK") as fio:
        fio.movements += [gift := Movement(50_010, "Na střechu", "0042"), Movement(-7)]
        client = FioBank(fio.token, decimal=True, base_url=fio.url)
        info, (first, second) = client.transactions(gift.day, gift.day)
        yesterday = gift.day - timedelta(days=1)
        assert list(client.period(yesterday, yesterday)) == []

    assert (info["iban"], info["balance"], second["amount"]) == (IBAN, Decimal("500.03"), Decimal("-0.07"))
    expected = {"transaction_id": str(gift.id), "date": gift.day, "amount": Decimal("500.10"), "currency": "CZK"}
    expected |= {"variable_symbol": "0042", "recipient_message": "Na střechu", "account_number_full": gift.account}
    assert first.items() >= expected.items()


def test_transfers_arrive_by_themselves_and_count_once(start, fio, database):
    server = start(database=database)
    pot = server.operator.start_campaign()
    pledge = server.guest.give(pot, 2510, "bank")
    fio.movements += [Movement(2510, variable_symbol=pledge["bank"]["variableSymbol"]), Movement(999, "No reference")]

    server.operator.advance_clock(600)
    wait_for("the transfer", lambda: server.guest.raised(pot))
    assert poll(server) is None

    assert server.guest.get(f"/v1/gifts/{pledge['id']}", key=pledge["key"])["state"] == "paid"
    assert (server.guest.raised(pot), books(server)["unmatched"]) == (2510, money(999))


@pytest.mark.parametrize("order", ["054 053 poll", "poll 054 053", "053 poll 054"])
def test_two_equal_gifts_that_are_reported_in_three_ways_count_twice(start, fio, order):
    server = start()
    pot = server.operator.start_campaign()
    reference = server.guest.get(f"/v1/pots/{pot['id']}/bank-transfer")["reference"]

    for report in order.split():
        lines = [Line(2500, reference, "Jiřina Dárcová", GIVER) for _ in range(2)]
        if report == "poll":
            fio.movements += [Movement(2500, reference) for _ in lines]
            assert poll(server) is None
        else:
            server.operator.book(camt054(lines) if report == "054" else camt053(lines, iban=IBAN))
        assert (server.guest.raised(pot), books(server)["waitingLines"]) == (5000, 0), report

    fio.movements.append(Movement(2500, reference))
    assert poll(server) is None
    assert (server.guest.raised(pot), books(server)["bank"]) == (7500, money(7500))


def test_the_bank_is_asked_no_sooner_than_it_allows_even_after_a_restart(start, fio):
    server = start()
    requests = len(fio.paths)

    server.restart()

    refusal(server.operator.send("POST", CHECK, json={}), 409, "wrong_state")
    assert len(fio.paths) == requests


def test_each_failure_is_shown_without_the_token_and_loses_nothing(start, fio):
    server = start()
    fio.movements.append(Movement(999))
    failures = [
        (Answer(status=409), "30 seconds"),
        (Answer(f"Data starší 90 dnů nelze poskytnout: {fio.token}", 422), "90 days"),
        (Answer(f"Chyba v /v1/rest/periods/{fio.token}/", 500), "token"),
        (Answer(f"<response><message>{fio.token}</message></response>", content_type="text/xml"), "could not be read"),
        (Answer(f'{{"accountStatement": {fio.token}', content_type="application/json"), ""),
        (Answer(status=302, location=f"{fio.url}elsewhere/{fio.token}"), "302"),
        (HANG_UP, ""),
    ]

    for fio.statement_answer, hint in failures:
        error = poll(server)
        assert error and hint in error and fio.token not in error
        assert (shown_error(server), books(server)["bank"]) == (error, money(0))
    fio.statement_answer = None

    assert (poll(server), books(server)["bank"]) == (None, money(999))
    assert not any("elsewhere" in path for path in fio.paths)


def test_a_batch_is_sent_once_and_is_paid_when_the_poll_shows_it(start, fio, database):
    server = start(database=database)
    batch = send_batch(server)
    assert outcome(server, batch)["state"] == "sent"
    refusal(server.operator.send("GET", f"{batch}/file"), 409, "wrong_state")
    refusal(server.operator.send("PUT", batch, json={"state": "sending"}), 409, "wrong_state")
    [order] = etree.fromstring(fio.imports[0]).iterfind("Orders/T2Transaction")
    expected = {"accountFrom": "1234567899", "amount": "25.50", "accountTo": PAYEE, "benefName": "A & B"}
    assert {field.tag: field.text for field in order}.items() >= expected.items()
    assert books(server)["payoutsUnderWay"] == money(2550)

    fio.movements.append(Movement(-2550, variable_symbol=order.findtext("vs"), name="A & B", account=PAYEE))
    assert poll(server) is None
    let_a_day_pass(server)

    assert [payout["state"] for payout in server.operator.items("/v1/payouts")] == ["paid"]
    assert len(fio.imports) == 1


def test_crowns_arrive_by_variable_symbol_and_leave_as_a_domestic_order(start_server):
    with Fio("CZK") as fio:
        server = start_server(*fio.options, sandbox=False)
        operator = server.set_up("CZK", iban=IBAN)
        fio.movements.append(Movement(50_000, variable_symbol=operator.get("/v1/me/wallet")["topUp"]["variableSymbol"]))
        assert operator.post(CHECK).get("error") is None
        # A live installation's clock cannot be moved on.
        server.data.sql("UPDATE provider_polls SET asked_at = 0")
        supplier = {"name": "Střechy", "account": GIVER}
        operator.post(
            "/v1/payouts", amount=money(25_000, "CZK"), purpose="Tašky", supplier=supplier, invoiceReference="42"
        )
        assert outcome(server, f"{BATCHES}/{operator.post(BATCHES, sendToFio=True)['id']}")["state"] == "sent"

    [order] = etree.fromstring(*fio.imports).iterfind("Orders/DomesticTransaction")
    assert [(field.tag, field.text) for field in order][:6] == [
        ("accountFrom", "1234567899"),
        ("currency", "CZK"),
        ("amount", "250.00"),
        ("accountTo", "19-2000145399"),
        ("bankCode", "0800"),
        ("vs", "42"),
    ]
    assert "Tašky" in order.findtext("messageForRecipient")


@pytest.mark.parametrize("fault", ["hang-up", "time-out", "kill", "500", "garbage"])
def test_a_batch_whose_answer_is_lost_is_unknown_and_never_sent_again_by_itself(start, fio, fault):
    server = start()
    answers = {"hang-up": HANG_UP, "500": Answer(fio.token, 500), "garbage": Answer("<html>Údržba")}
    fio.import_answer = answers.get(fault, SILENCE)

    batch = send_batch(server)
    wait_for("the orders", lambda: fio.imports)
    fio.import_answer = import_answer()
    if fault == "kill":
        server.kill()
        server.start()
        server.operator.advance_clock(31)
    lost = outcome(server, batch)
    server.restart()
    let_a_day_pass(server)

    assert lost["state"] == server.operator.get(batch)["state"] == "unknown"
    assert fio.token not in str(lost)
    assert (len(fio.imports), books(server)["stuckBatches"]) == (1, 1)
    refusal(server.operator.send("PUT", batch, json={"state": "sending"}), 409, "wrong_state")
    refusal(server.operator.send("GET", f"{batch}/file"), 409, "wrong_state")


def test_a_refused_batch_says_why_and_is_sent_again_only_by_the_operator(start, fio):
    server = start()
    fio.import_answer = import_answer(1, "error", f"Neplatný účet {fio.token}")
    batch = send_batch(server)
    refused = outcome(server, batch)
    fio.import_answer = import_answer()
    let_a_day_pass(server)
    assert (refused["state"], len(fio.imports)) == ("refused", 1)
    assert "Neplatný účet" in refused["note"] and fio.token not in refused["note"]

    server.operator.put(batch, state="sending")
    let_a_day_pass(server)

    assert (outcome(server, batch)["state"], len(fio.imports)) == ("sent", 2)


def test_a_batch_that_came_too_soon_goes_again_by_itself(start, fio):
    server = start()
    fio.import_answer = Answer(status=409)
    batch = send_batch(server)
    wait_for("the orders", lambda: fio.imports)
    fio.import_answer = import_answer()

    wait_for("the second try", lambda: server.operator.advance_clock(5) or len(fio.imports) == 2)

    assert outcome(server, batch)["state"] == "sent"


def waiting_batch(server) -> str:
    """Like `send_batch`, but Fio was asked too recently."""
    server.operator.top_up(2550)
    server.operator.post("/v1/payouts", amount=money(2550), purpose="Tiles", supplier={"name": "A", "account": PAYEE})
    assert poll(server) is None
    batch = f"{BATCHES}/{server.operator.post(BATCHES, sendToFio=True)['id']}"
    assert server.operator.get(batch)["state"] == "sending"
    return batch


def test_a_backup_does_not_send_a_batch_that_waited_in_it(start, start_server, fio, tmp_path):
    server, restored = start(), Data(tmp_path / "restored")
    batch = waiting_batch(server)
    copies(server.data, "backup", tmp_path / "backup")
    let_a_day_pass(server)
    assert outcome(server, batch)["state"] == "sent"
    server.stop()

    copies(restored, "restore", tmp_path / "backup")
    operator = server.operator.at(start_server(*fio.options, data=restored))
    wait_for("its turn", lambda: operator.advance_clock(31) or operator.get(batch)["state"] != "sending")

    assert (operator.get(batch)["state"], len(fio.imports)) == ("unknown", 1)


def test_a_batch_that_waits_for_its_turn_is_refused_once_fio_is_removed(start, fio):
    server = start()
    batch = waiting_batch(server)

    server.options = ["--sandbox"]
    server.restart()
    let_a_day_pass(server)

    assert (outcome(server, batch)["state"], fio.imports) == ("refused", [])
    server.operator.put(batch, state="file")
    assert server.operator.send("GET", f"{batch}/file").is_success
