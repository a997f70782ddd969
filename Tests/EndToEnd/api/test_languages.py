"""Each translation, with a region's formats: in a page, and in a mail and a PDF that a job makes later."""

import json
from collections.abc import Iterator
from contextlib import closing
from types import SimpleNamespace

import pytest

from api.club.club import Club, text_of
from support.binary import REPOSITORY
from support.camt import Line
from support.client import money
from support.mail import MailServer
from support.server import Server

# Each is a person in the register, known by their account.
READERS = [
    ("de-CH", "CH9300762011623852957", "EUR 12’345.50", "zwölftausenddreihundertfünfundvierzig"),
    ("es-MX", "ES9121000418450200051332", "€12,345.50", "doce mil trescientos cuarenta y cinco"),
    ("it", "IT60X0542811101000000123456", "12.345,50 €", "dodicimilatrecentoquarantacinque"),
    ("pt-BR", "NL91ABNA0417164300", "€ 12.345,50", "doze mil trezentos e quarenta e cinco"),
    ("pt-PT", "PT50000201231234567890154", "12 345,50 €", "doze mil trezentos e quarenta e cinco"),
]


@pytest.fixture(scope="module")
def site(tmp_path_factory) -> Iterator[SimpleNamespace]:
    folder = tmp_path_factory.mktemp("languages")
    with closing(MailServer(folder)) as mail, Server(folder, sandbox=False, environment=mail.settings) as server:
        mail.start()
        club = Club(server)
        pot = club.start_campaign(goal=money(1_234_550))
        donations = club.category("Test donations", isDonation=True)
        yield SimpleNamespace(server=server, mail=mail, club=club, pot=pot, donations=donations)


def with_plain_spaces(text: str) -> str:
    return " ".join(text.split())


@pytest.mark.parametrize(("tag", "account", "amount", "in_words"), READERS, ids=[reader[0] for reader in READERS])
def test_a_reader_gets_their_words_and_their_regions_formats(site, tag, account, amount, in_words):
    texts = json.loads((REPOSITORY / f"Sources/2-Base/Languages/Assets/{tag[:2]}.json").read_text())["texts"]
    header = {"Accept-Language": f"en;q=0.5, fr, {tag};q=0.8"}
    page = with_plain_spaces(site.server.guest.send("GET", f"/p/{site.pot['id']}", headers=header).text)
    assert f'<html lang="{tag}">' in page
    assert texts["Translated by a language model"] in page
    assert amount in page

    assert site.club.operator.put("/v1/me", language=tag.lower())["language"] == tag
    address = f"{tag.lower()}@example.org"
    giver = site.club.add_person(f"Test Giver {tag}", account, email=address)
    site.club.file(site.donations, Line(1_234_550, tag, name=giver["name"], account=account))
    site.club.issue_receipts()

    [receipt] = site.club.receipts(person=giver["id"])
    title = texts["Donation receipt {1}"].replace("{1}", receipt["number"])
    assert amount in with_plain_spaces(site.mail.mail_to(address, title).get_body(["plain"]).get_content())
    pdf = text_of(site.club.pdf_of(receipt))
    assert title in pdf
    assert f"{texts['Total']} {amount}" in pdf
    assert f"{in_words} EUR 50/100" in pdf
