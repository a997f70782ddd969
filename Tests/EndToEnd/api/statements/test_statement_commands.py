import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.binary import colletta
from support.camt import Line, camt053
from support.samples import SAMPLES, each_sample


def verdicts(result) -> dict[str, int]:
    assert result.returncode == 0, result.stderr
    return {tally["verdict"]: tally["count"] for tally in json.loads(result.stdout)["tallies"]}


@each_sample(SAMPLES / "statements")
def test_the_preview_of_a_real_banks_file_has_its_known_totals(file, expected):
    result = colletta("statement", "preview", file, "--json")

    assert result.returncode == 0, result.stderr
    preview = json.loads(result.stdout)
    assert {name: preview[name.replace("_total", "Total")] for name in expected} == expected
    assert len(preview["movements"]) == expected["credits"] + expected["debits"]


def test_a_file_in_no_encoding_is_refused_without_the_xml_librarys_own_words(previewer):
    reason = previewer.refusal(b"<Document>\x8d\x8d\x8d\x8d</Document>")

    assert len(reason.splitlines()) == 1
    assert "not a camt" in reason


def test_a_preview_needs_no_data_folder_and_makes_none(tmp_path):
    file = tmp_path / "statement.xml"
    file.write_bytes(camt053([Line(2000, "For the roof"), Line(3000), Line(-120, "Fee")]))

    preview = json.loads(colletta("statement", "preview", file, "--json", folder=tmp_path).stdout)
    text = colletta("statement", "preview", file, folder=tmp_path).stdout

    totals = {"format": "camt", "currency": "EUR", "credits": 2, "debits": 1, "creditTotal": 5000, "debitTotal": 120}
    assert preview.items() >= (totals | {"warnings": []}).items()
    assert "In: 2, 50.00 EUR" in text and "For the roof" in text
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(("content", "reason"), [(b"Dear customer", "camt"), (None, "statement.xml")])
def test_the_preview_of_an_unreadable_or_missing_file_fails_with_the_reason(tmp_path, content, reason):
    file = tmp_path / "statement.xml"
    if content:
        file.write_bytes(content)

    result = colletta("statement", "preview", file, "--json")

    assert (result.returncode, result.stdout) == (1, "")
    assert reason in result.stderr


def test_importing_twice_beside_the_running_server_books_once(sandbox_on_each_database, tmp_path):
    server, file = sandbox_on_each_database, tmp_path / "statement.xml"
    pot = server.operator.start_campaign()
    pledge = server.guest.give(pot, 2500, "bank")
    file.write_bytes(
        camt053(
            [Line(2500, pledge["bank"]["reference"]), Line(999, "No reference")], opening=server.operator.bank_balance()
        )
    )

    assert verdicts(server.run("statement", "import", file, "--json")) == {"gift": 1, "unmatched": 1}
    assert verdicts(server.run("statement", "import", file, "--json")) == {"alreadyBooked": 2}

    assert server.guest.get(f"/v1/gifts/{pledge['id']}", key=pledge["key"])["state"] == "paid"
    assert server.guest.raised(pot) == 2500
    server.verify_books()


def test_two_commands_and_the_server_that_import_one_file_at_once_book_it_once(sandbox_on_each_database, tmp_path):
    server, file = sandbox_on_each_database, tmp_path / "statement.xml"
    pot = server.operator.start_campaign()
    reference = server.guest.get(f"/v1/pots/{pot['id']}/bank-transfer")["reference"]
    file.write_bytes(camt053([Line(100, reference) for _ in range(200)], opening=server.operator.bank_balance()))

    with ThreadPoolExecutor() as threads:
        commands = [threads.submit(server.run, "statement", "import", file, "--json") for _ in range(2)]
        server.operator.book(file.read_bytes())

    assert [sum(verdicts(command.result()).values()) for command in commands] == [200, 200]
    assert server.guest.raised(pot) == 20_000
    server.verify_books()
