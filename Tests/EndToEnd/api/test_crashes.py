from support.camt import Line, camt053
from support.client import success
from support.load import GiftStream
from support.waiting import wait_for


def test_every_acknowledged_gift_survives_a_kill_and_a_retry_of_the_others_books_each_once(start_server, database):
    server = start_server(database=database)
    giver = server.sign_up()
    giver.top_up(10_000_000)
    stream = GiftStream(giver, giver.start_campaign())

    with stream.flowing():
        server.kill()
    server.verify_books()
    server.start()

    assert set(stream.booked()) >= set(stream.acknowledged)
    gifts = stream.acknowledged + [success(stream.give(key))["id"] for key in stream.unanswered_keys]
    assert stream.booked() == sorted(gifts)
    assert giver.raised(stream.pot) == 10_000_000 - giver.balance() == len(gifts) * stream.MINOR
    server.verify_books()


def test_an_import_that_is_killed_part_way_goes_on_and_books_each_line_once(start_server, database):
    server = start_server(database=database)
    operator = server.operator
    pot = operator.start_campaign()
    reference = operator.get(f"/v1/pots/{pot['id']}/bank-transfer")["reference"]
    # Half of the lines have no id of the bank's, which leaves only the saved position to keep them from repeating.
    lines = [Line(100 + n, reference) if n % 2 else Line(100 + n, reference, bank_id=None) for n in range(2000)]
    path = f"/v1/office/statements/{operator.upload('/v1/office/statements', camt053(lines))['id']}"

    operator.post(f"{path}/confirmation")
    wait_for("the first lines", lambda: server.data.sql("SELECT 1 FROM bank_lines LIMIT 1"))
    server.kill()
    [booked] = server.data.sql("SELECT COUNT(*) FROM bank_lines")
    assert 0 < int(booked) < len(lines), "The kill missed the import, so the statement must be longer."
    server.verify_books()
    server.start()
    # The dead process's claim on the job lasts 30 seconds.
    operator.advance_clock(31)
    wait_for("the import to end", lambda: operator.get(path)["state"] == "booked")

    amounts = [line.minor for line in lines]
    assert sorted(line["amount"]["minor"] for line in operator.items("/v1/office/bank-lines")) == amounts
    assert [(tally["verdict"], tally["count"]) for tally in operator.get(path)["tallies"]] == [("gift", len(lines))]
    assert operator.raised(pot) == operator.get("/v1/office/books")["bank"]["minor"] == sum(amounts)
    server.verify_books()
