"""A statement is booked only if it is of the installation's own account, however the bank spells that."""

import pytest

from api.statements.previewer import lines
from support.client import IBAN, refusal

OTHER_IBAN = "DE02120300000000202051"


def mt940_of(account: str) -> str:
    return lines(":20:EXAMPLE", f":25:{account}", ":60F:C250313EUR0,", ":61:250314C25,NTRFNONREF", ":62F:C250314EUR25,")


def csv_of(*accounts: str) -> str:
    return lines(
        "Auftragskonto;Buchungstag;Text;Betrag", *(f"{account};14.03.2025;Porto;-4,00" for account in accounts)
    )


@pytest.mark.parametrize(
    "account", [IBAN, f"/{IBAN}", f"{IBAN} EUR", f"COBADEFF/{IBAN}", "37040044/532013000", "37040044/0532013000EUR"]
)
def test_the_own_account_is_known_in_any_spelling(sandbox, account):
    statement = sandbox.operator.upload("/v1/office/statements", mt940_of(account).encode())

    assert statement["lineCount"] == 1


@pytest.mark.parametrize(
    ("file", "name"),
    [
        (mt940_of("12030000/202051"), "12030000/202051"),
        (csv_of(OTHER_IBAN), OTHER_IBAN),
        (lines(f"IBAN;{OTHER_IBAN}", "Date;Text;Amount", "14.03.2025;Stamps;-4,00"), OTHER_IBAN),
        (lines("Date;Text;Amount", "14.03.2025;Stamps;-4,00 Kč"), "CZK"),
        (lines("Date;Text;Amount", "14.03.2025;Stamps;-$4.00"), "$"),
    ],
    ids=["MT940", "column", "above the table", "currency", "dollar sign"],
)
def test_another_accounts_or_currencys_statement_is_refused_by_name(sandbox, file, name):
    response = sandbox.operator.send("POST", "/v1/office/statements", content=file)

    assert name in refusal(response, 422, "foreign_statement")["detail"]


def test_an_export_of_two_accounts_gives_only_the_own_rows_and_a_warning(sandbox):
    statement = sandbox.operator.upload("/v1/office/statements", csv_of(IBAN, OTHER_IBAN).encode())

    assert statement["lineCount"] == 1
    assert "another account" in " ".join(statement["warnings"])
