"""Who the other party is, and what they wrote."""

import pytest

from api.statements.previewer import lines


def test_the_other_party_is_the_payer_of_money_in_and_the_payee_of_money_out(previewer):
    header = "Date;Payer;Payee;Purpose;Amount"
    file = lines(header, "14.03.2025;Ada Quill;The Club;Roof;25,00", "17.03.2025;The Club;Post Office;Stamps;-4,00")

    assert previewer.read(file).each("name") == ["Ada Quill", "Post Office"]


def test_the_holders_own_name_and_account_are_not_taken_for_the_other_partys(previewer):
    own = "DE89370400440532013000;The Club"
    header = "Account;Name;Date;Counterparty name;Amount"

    preview = previewer.read(lines(header, f"{own};14.03.2025;Ada Quill;25,00", f"{own};17.03.2025;Post Office;-4,00"))

    assert (preview.each("name"), preview.each("account")) == (["Ada Quill", "Post Office"], [None, None])


def test_a_reference_is_kept_although_its_column_has_an_unknown_title(previewer):
    file = lines(
        "Date;Text;Amount;Field 7", "14.03.2025;Transfer;25,00;RF18 5390 0754 7034", "17.03.2025;Stamps;-4,00;"
    )

    assert "RF18 5390 0754 7034" in previewer.read(file).movements[0]["text"]


def test_a_czech_row_gives_its_variable_symbol_and_an_iban(previewer):
    header = "Datum;Objem;Protiúčet;Kód banky;VS;Zpráva pro příjemce"

    [gift] = previewer.read(lines(header, "14.03.2025;250,00;19-2000145399;0800;0042;Střecha")).movements

    assert (gift["text"], gift["account"]) == ("VS 0042 Střecha", "CZ6508000000192000145399")


@pytest.mark.parametrize(
    ("encoding", "header", "name"),
    [
        ("utf-8-sig", "Date;Name;Amount", "Zoë Brontë"),
        ("utf-16", "Date;Name;Amount", "Zoë Brontë"),
        ("utf-16-be", "Date;Name;Amount", "Zoë Brontë"),
        ("cp1252", "Buchungstag;Empfänger;Betrag", "Jörg Weiß"),
        ("cp1252", "Date;Nom;Montant", "Hélène Lefèvre"),
        ("cp1252", "Dato;Navn;Beløb", "Søren Kjærgård"),
        ("cp1250", "Datum;Název protiúčtu;Částka", "Jiří Křížek"),
        ("cp1250", "Data;Nazwa;Kwota", "Łucja Wałęsa"),
        ("cp1251", "Дата;Name;Сумма", "Ирина Белова"),
    ],
)
def test_a_name_keeps_its_letters_in_any_encoding(previewer, encoding, header, name):
    file = lines(header, f"14.03.2025;{name};-4,00").encode(encoding)

    assert previewer.read(file).each("name") == [name]
