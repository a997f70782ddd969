"""Reads Fio banka's XML for payment orders, and refuses what the bank's manual forbids."""

import re

from lxml import etree
from stdnum import iban
from stdnum.cz import bankaccount

INVALID, SYNTAX_ERROR, NO_ORDERS = 1, 11, 12

_PLAIN = r"[A-Za-z0-9/?:().,'+ -]{1,35}"
_START = {"accountFrom*": r"\d{1,16}", "currency*": "[A-Z]{3}", "amount*": r"\d{1,16}(\.\d\d?)?"}
_SYMBOLS = {"ks": r"\d{1,4}", "vs": r"\d{1,10}", "ss": r"\d{1,10}"}
_DATE = {"date*": r"\d{4}-\d\d-\d\d"}
_END = {"paymentReason": r"\d{3}", "paymentType": r"4310\d\d"}
# Each kind's elements in their order. Those with a star are required.
_FIELDS = {
    "DomesticTransaction": {
        **_START,
        **{"accountTo*": r"(\d{1,6}-)?\d{2,10}", "bankCode*": r"\d{4}", **_SYMBOLS, **_DATE},
        **{"messageForRecipient": ".{1,140}", "comment": ".{1,255}", **_END},
    },
    "T2Transaction": {
        **_START,
        **{"currency*": "EUR", "accountTo*": "[A-Z0-9]{15,34}", **_SYMBOLS, "bic": "[A-Z0-9]{11}", **_DATE},
        **{"comment": ".{1,140}", "benefName*": _PLAIN, "benefStreet": _PLAIN, "benefCity": _PLAIN},
        **{"benefCountry": "[A-Z]{2}", **{f"remittanceInfo{number}": _PLAIN for number in (1, 2, 3)}, **_END},
    },
}


class Refused(Exception):
    """One fault refuses the whole file."""

    def __init__(self, code: int, reason: str):
        super().__init__(reason)
        self.code = code


def orders_in(file: bytes, account: str, currency: str) -> list[dict[str, str]]:
    """The fields of each order, which must be from the account with this IBAN."""
    try:
        root = etree.fromstring(file)
    except etree.XMLSyntaxError as error:
        raise Refused(SYNTAX_ERROR, "Chyba syntaxe") from error
    elements = root.findall("Orders/*")
    if root.tag != "Import" or any(element.tag not in _FIELDS for element in elements):
        raise Refused(SYNTAX_ERROR, "Chyba syntaxe")
    if not elements:
        raise Refused(NO_ORDERS, "Soubor nemá žádné příkazy")
    orders = [_order(element) for element in elements]
    if any((int(order["accountFrom"]), order["currency"]) != (int(account[8:]), currency) for order in orders):
        raise Refused(INVALID, "Neplatný účet příkazce")
    return orders


def _order(element: etree._Element) -> dict[str, str]:
    fields, order = _FIELDS[element.tag], {child.tag: child.text or "" for child in element}
    expected = [name.rstrip("*") for name in fields if name.endswith("*") or name in order]
    if [child.tag for child in element] != expected:
        raise Refused(SYNTAX_ERROR, f"Očekává se {', '.join(expected)}")
    for name, value in order.items():
        if not re.fullmatch(fields.get(name) or fields[f"{name}*"], value):
            raise Refused(INVALID, f"Neplatná hodnota v poli {name}")
    payee = order["accountTo"]
    if not (bankaccount.is_valid(f"{payee}/{order['bankCode']}") if "bankCode" in order else iban.is_valid(payee)):
        raise Refused(INVALID, "Neplatný účet příjemce")
    return order
