"""Spells a known statement as CSV, in one of the many ways that banks and spreadsheets do."""

import csv
import io
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate
from random import Random
from typing import Self

DECIMALS = {"EUR": 2, "CZK": 2, "JPY": 0, "KWD": 3}
OPENING_BALANCE = 5_000_000


@dataclass(frozen=True)
class Language:
    """The titles of columns and of the footer, then what the cells say."""

    day: str
    text: str
    amount: str
    credit: str
    debit: str
    direction: str
    balance: str
    currency: str
    total: str
    money_in: str
    money_out: str
    name: str
    code_page: str


LANGUAGES = [
    Language(*fields.split("|"))
    for fields in [
        "Date|Description|Amount|Paid in|Paid out|Type|Balance|Currency|Total|CR|DR|Zoë|cp1252",
        "Buchungstag|Text|Betrag|Haben|Soll|S/H|Saldo|Währung|Summe|H|S|Jörg Weiß|cp1252",
        "Date|Libellé|Montant|Crédit|Débit|Sens|Solde|Devise|Total|C|D|Hélène|cp1252",
        "Datum|Omschrijving|Bedrag|Bij|Af|Af Bij|Saldo|Munt|Totaal|Bij|Af|Daniël|cp1252",
        "Datum|Zpráva|Částka|Příjem|Výdaj|Typ|Zůstatek|Měna|Celkem|Kredit|Debet|Jiří|cp1250",
    ]
]
DATE_FORMS = ["%Y-%m-%d", "%Y%m%d", "%d.%m.%Y", "%d.%m.%y", "%d/%m/%Y", "%m/%d/%Y", "%d %b %Y", "%Y/%m/%d %H:%M"]
# The marks for thousands and for decimals.
MARKS = [("", "."), ("", ","), (",", "."), (".", ","), (" ", ","), ("\u00a0", ","), ("'", ".")]


@dataclass(frozen=True, order=True)
class Payment:
    day: date
    minor: int
    text: str


@dataclass(frozen=True)
class Spelling:
    language: Language
    currency: str
    encoding: str
    delimiter: str
    line_end: str
    quoting: int
    date_form: str
    marks: tuple[str, str]
    negative_form: str
    drops_zeros: bool
    direction: str
    currency_place: str
    has_balance: bool
    has_preamble: bool
    has_footer: bool
    is_newest_first: bool
    column_seed: int

    @classmethod
    def chosen_by(cls, random: Random) -> Self:
        language = random.choice(LANGUAGES)
        return cls(
            language=language,
            currency=random.choice(list(DECIMALS)),
            encoding=random.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", language.code_page]),
            delimiter=random.choice(",;\t|"),
            line_end=random.choice(["\n", "\r\n", "\r"]),
            quoting=random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
            date_form=random.choice(DATE_FORMS),
            marks=random.choice(MARKS),
            negative_form=random.choice(["-{}", "-{}", "{}-", "({})"]),
            drops_zeros=random.random() < 0.3,
            direction=random.choice(["sign", "word", "two columns", "two signed columns"]),
            currency_place=random.choice(["title", "column", "cell"]),
            has_balance=random.random() < 0.5,
            has_preamble=random.random() < 0.5,
            has_footer=random.random() < 0.5,
            is_newest_first=random.random() < 0.5,
            column_seed=random.randrange(1000),
        )

    def file(self, payments: list[Payment]) -> bytes:
        columns = self._columns(payments)
        Random(self.column_seed).shuffle(columns)
        header, *rows = zip(*columns, strict=True)
        total = self._number(sum(payment.minor for payment in payments))
        opening = [self.language.balance, payments[0].day.strftime(self.date_form), self._number(OPENING_BALANCE)]
        preamble = [["Example Bank"], opening, []]
        footer = [[], [self.language.total, total], ["Example Bank, 1 Sample Street"]]

        text = io.StringIO()
        writer = csv.writer(text, delimiter=self.delimiter, lineterminator=self.line_end, quoting=self.quoting)
        writer.writerows(preamble if self.has_preamble else [])
        writer.writerows([header, *(reversed(rows) if self.is_newest_first else rows)])
        writer.writerows(footer if self.has_footer else [])
        return text.getvalue().encode(self.encoding)

    def _columns(self, payments: list[Payment]) -> list[list[str]]:
        words = self.language
        amounts = [payment.minor for payment in payments]
        columns = [
            [words.day, *(payment.day.strftime(self.date_form) for payment in payments)],
            [words.text, *(payment.text for payment in payments)],
        ]
        if self.direction == "sign":
            columns.append(self._money(words.amount, amounts))
        elif self.direction == "word":
            columns.append(self._money(words.amount, [abs(minor) for minor in amounts]))
            columns.append([words.direction, *(words.money_out if minor < 0 else words.money_in for minor in amounts)])
        else:
            sign = -1 if self.direction == "two columns" else 1
            columns.append(self._money(words.credit, [max(minor, 0) for minor in amounts]))
            columns.append(self._money(words.debit, [sign * min(minor, 0) for minor in amounts]))
        if self.has_balance:
            columns.append(self._money(words.balance, [OPENING_BALANCE + moved for moved in accumulate(amounts)]))
        if self.currency_place == "column":
            columns.append([words.currency, *[self.currency] * len(payments)])
        return columns

    def _money(self, title: str, amounts: list[int]) -> list[str]:
        suffix = f" {self.currency}" if self.currency_place == "cell" else ""
        cells = [self._number(minor) + suffix if minor else "" for minor in amounts]
        return [f"{title} ({self.currency})" if self.currency_place == "title" else title, *cells]

    def _number(self, minor: int) -> str:
        decimals, (thousands, point) = DECIMALS[self.currency], self.marks
        whole, part = divmod(abs(minor), 10**decimals)
        fraction = f"{part:0{decimals}}" if decimals else ""
        fraction = fraction.rstrip("0") if self.drops_zeros else fraction
        size = f"{whole:,}".replace(",", thousands) + (point + fraction if fraction else "")
        return self.negative_form.format(size) if minor < 0 else size


def some_payments(random: Random, name: str) -> list[Payment]:
    """Oldest first, with money both in and out."""
    texts = [f"Gift from {name}", 'The "Old Mill", room 2; rent', "Invoice 2025-17 of 1.250,00", "Tiles | nails"]
    day, payments = date(2025, 1, 1) + timedelta(random.randrange(365)), []
    for sign in [1, -1, *random.choices([1, -1], k=random.randrange(7))]:
        day += timedelta(random.randrange(9))
        size = random.choice([random.randrange(1, 5000), random.randrange(1, 3_000_000), 100_000])
        payments.append(Payment(day, sign * size, random.choice(texts)))
    return payments
