import json

import pytest


def fio(*rows: dict[int, object]) -> str:
    info = {"accountId": "2000000000", "bankId": "2010", "currency": "CZK"}
    usual = {0: "2025-03-14+0100", 1: 250.0, 2: None, 14: "CZK"}
    transactions = [
        {f"column{key}": None if value is None else {"value": value, "id": key} for key, value in (usual | row).items()}
        for row in rows
    ]
    statement = {"info": info, "transactionList": {"transaction": transactions}}
    return json.dumps({"accountStatement": statement}, ensure_ascii=False)


@pytest.mark.parametrize(("written", "minor"), [("0.29", 29), ("-1.1", -110), ("7", 700), ("1.2345678E7", 1234567800)])
def test_an_amount_is_exact_although_it_is_a_json_number(previewer, written, minor):
    assert previewer.read(fio({}).replace("250.0", written)).amounts == [minor]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_the_numbered_columns_give_the_payer_and_the_message(previewer, encoding):
    file = fio({22: 26000000001, 2: "19-2000145399", 3: "0800", 5: "0042", 10: "Jiří Křížek", 16: "Střecha"})

    [gift] = previewer.read(file.encode(encoding)).movements

    assert (gift["day"], gift["bankID"], gift["text"]) == ("2025-03-14", "26000000001", "VS 0042 Střecha")
    assert (gift["name"], gift["account"]) == ("Jiří Křížek", "CZ6508000000192000145399")


def test_a_period_with_no_payments_still_has_its_currency(previewer):
    preview = previewer.read(fio())

    assert (preview.format, preview.currency, preview.movements) == ("fio", "CZK", [])


def test_a_movement_with_no_amount_is_named(previewer):
    assert "26000000001" in previewer.refusal(fio({22: 26000000001, 1: None}))


def test_a_download_that_broke_off_is_refused(previewer):
    assert "JSON" in previewer.refusal(fio({}, {})[:-40])
