import re
from datetime import datetime, timedelta
from decimal import Decimal

import pytest
from fiobank import FioBank
from lxml import etree

from api.backups.belongings import copies, signed_in_again
from api.payouts.fund import payment_file, texts
from support.camt import Line, camt053
from support.cards import move_clock
from support.client import money, refusal, success
from support.data import Data
from support.fio import HANG_UP, IBAN, PRAGUE, SILENCE, SLOVAK_IBAN, Answer, Fio, Movement, import_answer
from support.fio_orders import Refused, orders_in
from support.jobs import wait_for_polls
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
        account = {"iban": fio.iban, "holder": "Example Fund", "startDate": "2020-01-01", "openingBalance": money(0)}
        server.operator.put("/v1/office/settings", bankAccount=account)
        assert poll(server) is None
        return server

    yield start
    for server in servers:
        server.verify_books()
        assert fio.token not in server.log_text


def start_live(start_server, fio, currency: str, **settings):
    """Lets the poll at the server's start pass first. After the set-up it would take Fio's turn for 30 seconds."""
    server = start_server(*fio.options, sandbox=False, **settings)
    wait_for_polls(server.data)
    server.set_up(currency, iban=IBAN)
    return server


def poll(server) -> str | None:
    """Returns the error, if there was one. A poll that the clock has made due may take Fio's turn first."""

    def ask() -> dict | None:
        server.operator.advance_clock(31)
        response = server.operator.send("POST", CHECK, json={})
        return None if response.status_code == 409 else success(response)

    return wait_for("a turn at Fio", ask).get("error")


def shown_error(server) -> str | None:
    return next(each for each in server.operator.items("/v1/office/providers") if each["name"] == "fio").get("error")


def books(server) -> dict:
    return server.operator.get("/v1/office/books")


def camt054(lines: list[Line]) -> bytes:
    statement = re.sub(r"<Bal>.*</Bal>", "", camt053(lines, iban=IBAN).decode()).replace("camt.053", "camt.054")
    return statement.replace("BkToCstmrStmt", "BkToCstmrDbtCdtNtfctn").replace("Stmt>", "Ntfctn>").encode()


def request(server, purpose: str = "Tiles", **supplier) -> dict:
    server.operator.top_up(2550)
    supplier = {"name": "A & B", "account": PAYEE} | supplier
    return server.operator.post("/v1/payouts", amount=money(2550), purpose=purpose, supplier=supplier)


def send_batch(server, purpose: str = "Tiles", **supplier) -> str:
    """Returns the path of a batch with a new payout, which goes to Fio at once."""
    request(server, purpose, **supplier)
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


def test_the_stand_in_refuses_orders_that_the_manual_forbids():
    order = (
        "<Import><Orders><T2Transaction><accountFrom>1234567899</accountFrom><currency>EUR</currency>"
        f"<amount>1.00</amount><accountTo>{PAYEE}</accountTo><date>2027-01-05</date><benefName>Jan</benefName>"
        "<remittanceInfo1>Tiles</remittanceInfo1></T2Transaction></Orders></Import>"
    )
    mistakes = [("Jan", "Ján"), ("Tiles", "Tašky"), ("Jan", "J" * 36), ("<benefName>Jan</benefName>", "")]
    mistakes += [("</date>", "</date><vs>1</vs>"), ("DE02", "DE03"), ("7899", "7800"), ("EUR", "CZK")]

    assert orders_in(order.encode(), IBAN, "EUR")[0]["benefName"] == "Jan"
    for right, wrong in mistakes:
        with pytest.raises(Refused):
            orders_in(order.replace(right, wrong).encode(), IBAN, "EUR")


def test_days_in_milliseconds_are_read_as_days_in_prague(start_server, database):
    with Fio("EUR") as fio:
        fio.writes_epoch_days = True
        operator = start_live(start_server, fio, "EUR", database=database).operator
        fio.movements += [Movement(500, day=Movement(0).day - timedelta(days=1)), Movement(700)]

        assert operator.post(CHECK).get("error") is None

        lines = operator.items("/v1/office/bank-lines")
        assert [line["day"] for line in reversed(lines)] == [str(movement.day) for movement in fio.movements]
        assert operator.bank_balance() == 1200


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
    [order] = fio.orders
    expected = {"accountFrom": "1234567899", "amount": "25.50", "accountTo": PAYEE, "benefName": "A + B"}
    assert order.items() >= expected.items()
    assert books(server)["payoutsUnderWay"] == money(2550)

    fio.movements.append(Movement(-2550, variable_symbol=order["vs"], name="A & B", account=PAYEE))
    assert poll(server) is None
    let_a_day_pass(server)

    assert [payout["state"] for payout in server.operator.items("/v1/payouts")] == ["paid"]
    assert len(fio.imports) == 1


@pytest.mark.parametrize("iban", [IBAN, SLOVAK_IBAN])
def test_euro_orders_from_a_czech_or_slovak_account_lose_their_accents(start, fio, database, iban):
    fio.iban = iban
    server = start(database=database)
    account = server.operator.get("/v1/office/settings")["bankAccount"]
    address = {"street": "Příčná 3", "postalCode": "8000", "town": "Zürich"}
    server.operator.put("/v1/office/settings", bankAccount=account | {"address": address})
    request(server, "🎁", name="Ромашка " * 8, account="CH9300762011623852957", address=address)

    batch = send_batch(server, "Tašky na střechu & žlaby", name="Ľubomír Šťastný", account="SK3112000000198742637541")

    assert outcome(server, batch)["state"] == "sent"
    swiss, slovak = fio.orders
    assert (slovak["benefName"], slovak["remittanceInfo1"]) == ("Lubomir Stastny", "Tasky na strechu + zlaby")
    assert [swiss[name] for name in ("benefStreet", "benefCity", "benefCountry")] == ["Pricna 3", "Zurich", "CH"]


def test_the_files_for_an_account_at_fio_are_those_that_it_takes(start, fio, database):
    server = start(database=database)
    payout, operator = request(server, name="Střechy"), server.operator
    batch = operator.post(BATCHES)
    path = f"{BATCHES}/{batch['id']}"

    [order] = orders_in(operator.download(f"{path}/file"), IBAN, "EUR")
    operator.post(f"{path}/copies")
    file = payment_file(operator.send("GET", f"{path}/file?format=pain.001.001.03"), "pain.001.001.03")

    assert batch["formats"] == ["fio", "pain.001.001.03"]
    assert [order["remittanceInfo2"]] == texts(file, "EndToEndId") == [payout["reference"]]


def test_polls_free_a_stopped_payout_only_once_the_next_banking_day_is_over(start, fio, database):
    server = start(database=database)
    outcome(server, send_batch(server))
    [payout] = server.operator.items("/v1/payouts")
    stop = server.operator.post(f"/v1/office/payouts/{payout['id']}/rejection")["stoppedOn"]

    for days, state in [(0, "batched"), (1, "batched"), (6, "rejected")]:
        if days:
            move_clock(server.operator, datetime.fromisoformat(stop).replace(hour=12, tzinfo=PRAGUE) + timedelta(days))
        assert poll(server) is None
        assert server.operator.get(f"/v1/payouts/{payout['id']}")["state"] == state, days


def test_crowns_arrive_by_variable_symbol_and_leave_as_a_domestic_order(start_server):
    with Fio("CZK") as fio:
        server = start_live(start_server, fio, "CZK")
        operator = server.operator
        fio.movements.append(Movement(50_000, variable_symbol=operator.get("/v1/me/wallet")["topUp"]["variableSymbol"]))
        assert operator.post(CHECK).get("error") is None
        # A live installation's clock cannot be moved on.
        server.data.sql("UPDATE provider_polls SET asked_at = 0")
        supplier = {"name": "Střechy", "account": GIVER}
        operator.post(
            "/v1/payouts", amount=money(25_000, "CZK"), purpose="Tašky", supplier=supplier, invoiceReference="42"
        )
        server.release_payouts()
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
    request(server)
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
    operator = signed_in_again(server.operator, start_server(*fio.options, data=restored))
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
