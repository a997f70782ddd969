"""Writes OFX bank statements with ofxtools."""

from datetime import UTC, date, datetime, time
from decimal import Decimal

from ofxtools import models
from ofxtools.Client import OFXClient

from support.client import IBAN
from support.payments import Payment, closing_balance, period


def ofx(payments: list[Payment], opening: int = 0, *, version: int = 102, iban: str = IBAN) -> bytes:
    """Version 1 is SGML, whose values have no end tags, and version 2 is XML. OFX states only the closing balance."""
    first, last = map(_noon, period(payments))
    statement = models.STMTRS(
        curdef="EUR",
        bankacctfrom=_account(models.BANKACCTFROM, iban),
        banktranlist=models.BANKTRANLIST(*map(_transaction, payments, range(len(payments))), dtstart=first, dtend=last),
        ledgerbal=models.LEDGERBAL(balamt=Decimal(closing_balance(payments, opening)).scaleb(-2), dtasof=last),
    )
    status = models.STATUS(code=0, severity="INFO")
    document = models.OFX(
        signonmsgsrsv1=models.SIGNONMSGSRSV1(sonrs=models.SONRS(status=status, dtserver=last, language="ENG")),
        bankmsgsrsv1=models.BANKMSGSRSV1(models.STMTTRNRS(trnuid="1", status=status, stmtrs=statement)),
    )
    client = OFXClient("", version=version, prettyprint=True, close_elements=version >= 200)
    return client.serialize(document, newfileuid="NONE")


def _transaction(payment: Payment, number: int) -> models.STMTTRN:
    return models.STMTTRN(
        trntype="DEBIT" if payment.minor < 0 else "CREDIT",
        dtposted=_noon(payment.day),
        trnamt=payment.amount,
        fitid=f"{payment.day:%Y%m%d}{number:06}",
        name=payment.name or None,
        bankacctto=_account(models.BANKACCTTO, payment.account) if payment.account else None,
        memo=payment.text or None,
    )


def _account(kind: type, iban: str):
    return kind(bankid=iban[4:12], acctid=iban, accttype="CHECKING")


def _noon(day: date) -> datetime:
    return datetime.combine(day, time(12), UTC)
