import re

from playwright.sync_api import expect

from browser import steps
from support.client import money


def expect_language(visitor, code: str) -> None:
    expect(visitor.page.locator("html")).to_have_attribute("lang", code)


def switch(visitor, name: str) -> None:
    visitor.press(name, visitor.page.get_by_role("contentinfo"))


def test_the_switch_changes_money_and_dates_and_stays_on_the_page(sandbox, visit):
    pot = sandbox.sign_up().start_campaign(goal=money(123_450))
    guest = visit(sandbox).go(f"/p/{pot['id']}")
    expect_language(guest, "en-GB")
    guest.sees("€1,234.50")
    guest.sees(re.compile(r"\d{1,2} [A-Z][a-z]{2} 20\d\d"))

    switch(guest, "Čeština")

    expect_language(guest, "cs")
    guest.sees("1 234,50 €")
    guest.sees(re.compile(r"\d{1,2}\.\s[a-zá-ž]+\s20\d\d"))
    expect_language(guest.go("/search"), "cs")


def test_a_browser_gets_its_language_until_its_reader_says_otherwise_and_its_region_again(sandbox, visit):
    guest = visit(sandbox, locale="pt-PT").go("/")
    expect_language(guest, "pt-PT")

    switch(guest, "English")
    expect_language(guest, "en")

    switch(guest, "Português")
    expect_language(guest, "pt-PT")


def test_a_member_picks_a_regions_formats_and_a_filled_amount_reads_back(sandbox, visit):
    member = sandbox.sign_up(language="de")
    pot = member.start_campaign(goal=money(123_450))
    owner = visit(member).go("/profile/edit")
    owner.sees("* Von einem Sprachmodell übersetzt")
    expect(owner.field("Sprache").get_by_role("option", selected=True)).to_have_text("Deutsch*")
    expect(owner.go(f"/p/{pot['id']}/edit").field("Ziel")).to_have_value("1234,50")

    owner.go("/profile/edit").field("Datum und Beträge wie in").select_option(label="Schweiz")
    owner.press("Speichern")

    expect_language(owner, "de-CH")
    expect(owner.go(f"/p/{pot['id']}/edit").field("Ziel")).to_have_value("1234.50")
    owner.press("Speichern")
    owner.sees("1’234.50")


def test_a_members_language_follows_them_to_another_browser(sandbox, visit):
    member = sandbox.sign_up()
    switch(visit(member).go("/"), "Čeština")

    elsewhere = visit(sandbox)
    steps.sign_in(elsewhere, member)

    expect_language(elsewhere, "cs")


def test_the_language_can_be_chosen_before_set_up(start_server, visit):
    server = start_server(sandbox=False)
    operator = visit(server).go(server.link)

    switch(operator, "Čeština")

    expect_language(operator, "cs")
    expect(operator.page).to_have_url(server.link)
