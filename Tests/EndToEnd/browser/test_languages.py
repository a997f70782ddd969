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
    expect_language(guest, "en")
    guest.sees("€1,234.50")
    guest.sees(re.compile(r"\d{1,2} [A-Z][a-z]{2} 20\d\d"))

    switch(guest, "Čeština")

    expect_language(guest, "cs")
    guest.sees("1 234,50 €")
    guest.sees(re.compile(r"\d{1,2}\.\s[a-zá-ž]+\s20\d\d"))
    expect_language(guest.go("/search"), "cs")


def test_a_czech_browser_gets_czech_until_its_reader_says_otherwise(sandbox, visit):
    guest = visit(sandbox, locale="cs-CZ").go("/")
    expect_language(guest, "cs")

    switch(guest, "English")

    expect_language(guest, "en")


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
