"""A CSV file does not say what its encoding is."""

import pytest

from api.statements.previewer import lines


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
