from support.client import money, refusal
from support.connections import CONNECTIONS, FIO, states
from support.device import Device, asked
from support.fio import Answer, Movement
from support.waiting import wait_for


def test_a_token_is_tried_once_and_its_poll_starts_after_fios_rest(start_server, options, fio):
    server = start_server(*options)
    operator = server.operator

    def reason(token: str, status: int = 422, code: str = "invalid_input") -> str:
        return refusal(operator.send("PUT", FIO, json={"token": token}), status, code)["detail"]

    assert "does not know this token" in reason("0" * 64)
    fio.statement_answer = Answer(status=409)
    assert "30 seconds" in reason(fio.token, 409, "wrong_state")
    fio.statement_answer = None
    assert f"{fio.iban} (EUR), which is not one of the club's accounts" in reason(fio.token)

    account = {"iban": fio.iban, "holder": "Example Fund", "startDate": "2020-01-01", "openingBalance": money(0)}
    operator.put("/v1/office/settings", bankAccount=account)
    device = Device.of(operator)
    approval = asked(operator.send("PUT", FIO, json={"token": fio.token}))
    assert fio.iban in approval["statement"]
    device.decide(approval)
    assert states(operator)["fio"] == "connected"
    assert len(fio.paths) == 3

    fio.movements.append(Movement(2500))
    operator.advance_clock(32)
    wait_for("the poll", lambda: operator.bank_balance() == 2500)
    assert len(fio.paths) == 4

    device.decide(asked(operator.send("DELETE", f"{CONNECTIONS}/fio")))
    refusal(operator.send("POST", "/v1/office/providers/fio/check", json={}), 409, "wrong_state")
