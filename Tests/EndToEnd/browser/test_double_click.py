import pytest
from playwright.sync_api import Route

from browser import steps
from support.waiting import wait_for


@pytest.fixture
def server(sandbox_on_each_database):
    return sandbox_on_each_database


def gift_count(server) -> int:
    return int(server.data.sql("SELECT count(*) FROM gifts")[0])


@pytest.mark.parametrize("method", ["wallet", "bank"])
def test_a_give_form_that_reaches_the_server_twice_makes_one_gift(server, visit, method):
    pot, member = server.sign_up().start_campaign(), server.sign_up()
    member.top_up(10_000)
    before = gift_count(server)
    # With scripts on, the second click would not leave the browser.
    giver = visit(member if method == "wallet" else server, java_script_enabled=False)
    giver.go(f"/p/{pot['id']}/give").fill({"Amount": "25"})
    replies = []

    def withhold_the_first_reply(route: Route):
        reply = route.fetch(max_redirects=0)
        route.fulfill(response=reply) if replies else route.fulfill(status=204)
        replies.append((reply.status, reply.headers.get("location")))

    giver.page.route("**/give", withhold_the_first_reply)
    giver.main.get_by_role("button", name=steps.GIVE).click()
    wait_for("the first reply", lambda: giver.page.title() and replies)
    giver.press(steps.GIVE)

    assert replies == [(303, giver.page.url.removeprefix(server.url))] * 2
    giver.sees("€25")
    assert gift_count(server) == before + 1
    assert (member.balance(), member.raised(pot)) == ((7500, 2500) if method == "wallet" else (10_000, 0))


def test_a_double_click_with_scripts_gives_once_and_a_fresh_form_gives_again(server, visit):
    pot, member = server.sign_up().start_campaign(), server.sign_up()
    member.top_up(10_000)
    giver = visit(member)

    for raised in (2500, 5000):
        giver.go(f"/p/{pot['id']}/give").fill({"Amount": "25"})
        giver.main.get_by_role("button", name="Give €25 now").dblclick()
        giver.sees_heading("Thank you")
        assert member.raised(pot) == raised
