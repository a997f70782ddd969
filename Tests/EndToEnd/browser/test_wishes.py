import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from browser import steps
from browser.visitor import PHONE, Visitor
from support.days import today
from support.waiting import wait_for

DAY_SECONDS = 86_400


@pytest.fixture
def friends(sandbox):
    anna, ben = sandbox.sign_up(), sandbox.sign_up()
    steps.befriend(anna, ben)
    return anna, ben


def give(giver: Visitor, wish: str, amount: str) -> None:
    giver.go(wish).follow("Give")
    giver.submit(steps.GIVE, {"Amount": amount})
    giver.sees_heading("Thank you")


def test_a_friend_makes_a_wish_from_a_shop_come_true(start_server, shop, visit):
    server = start_server(*shop.options)
    anna, ben = server.sign_up("anna"), server.sign_up("ben")
    ben.top_up(10_000)
    owner, friend = visit(anna), visit(ben, **PHONE)

    owner.go("/friends").press("Make a friend link")
    friend.go(steps.shown_link(owner)).press("Become friends")
    expect(friend.go("/friends").item("Test anna")).to_contain_text("Remove friend")

    owner.go("/wishes").follow(re.compile("Make a wish$"))
    owner.submit("Fill in the wish", {"Paste a link from any shop": f"{shop.url}/telescope"})
    expect(owner.field("Title")).to_have_value("A small telescope")
    expect(owner.field("Amount needed")).to_have_value("79.90")
    expect(owner.field("Description")).to_have_value("It shows the rings of Saturn.")
    expect(owner.main.get_by_role("checkbox", name="Keep picture")).to_have_count(2)
    owner.press("Make the wish")
    wish = owner.path
    expect(owner.main.get_by_role("link", name="See it in the shop")).to_have_attribute("href", f"{shop.url}/telescope")
    steps.expect_loaded(owner.main.get_by_role("group", name="Pictures").locator("img").first)

    bar, bell = owner.main.get_by_role("progressbar"), owner.page.get_by_role("link", name="Notifications:")
    unread = anna.get("/v1/notifications/unread")["unread"]
    owner.page.evaluate("window.neverReloaded = true")
    bell.focus()
    friend.go("/wishes").follow("A small telescope")
    friend.submit("Post the comment", {"Your comment": "Clear skies!"})
    expect(friend.item("Clear skies!")).to_contain_text("Test ben")
    give(friend, wish, "30")
    owner.sees("€30 of €79.90")
    assert bar.evaluate("bar => bar.position") == pytest.approx(30 / 79.9, abs=0.01)
    expect(bell).to_have_text(str(unread + 2))
    expect(bell).to_be_focused()
    assert owner.page.evaluate("window.neverReloaded")

    give(friend, wish, "49.90")
    owner.sees("Congratulations! Your wish came true")
    owner.go("/notifications").item("came true, and €79.90 is in your wallet").get_by_role("button").first.click()
    owner.sees_heading("A small telescope")
    wait_for("the giver's notice", lambda: friend.go("/notifications").item("reached its goal, with your help").count())
    owner.go("/wallet").sees("€79.90")
    assert (anna.balance(), ben.balance()) == (7990, 2010)
    server.verify_books()


def test_a_wish_that_runs_out_of_time_gives_back_money_and_karma(start_server, visit):
    server = start_server()
    anna, givers = server.sign_up(), {"12.34": server.sign_up(), "5.67": server.sign_up()}
    owner = visit(anna).go("/wishes/new")
    owner.unfold("More options")
    last_day = today() + timedelta(2)
    owner.submit("Make the wish", {"Title": "A tent", "Amount needed": "200", "Last day": last_day.isoformat()})

    def standings() -> list[tuple]:
        return [(member.balance(), member.get("/v1/me")["karma"]) for member in (anna, *givers.values())]

    for giver in givers.values():
        steps.befriend(anna, giver)
        giver.top_up(5000)
    before = standings()
    for amount, giver in givers.items():
        friend = visit(giver)
        give(friend, owner.path, amount)
    assert all(now[1] != then[1] for now, then in zip(standings()[1:], before[1:], strict=True))

    server.operator.advance_clock(4 * DAY_SECONDS)

    wait_for("the refunds", lambda: standings() == before)
    friend.go("/wallet").sees("€50.00")
    friend.go("/gifts").sees("Refunded")
    owner.go("/notifications").sees("“A tent” ran out of time.")
    server.verify_books()


def test_an_open_page_does_not_reload_away_what_is_being_typed(friends, visit):
    anna, ben = friends
    wish = steps.make_wish(anna, "A lamp")
    owner = visit(anna).go(f"/p/{wish['id']}")
    owner.fill({"Your comment": "Half a thou"})

    ben.top_up(5000)
    ben.give(wish, 5000, "wallet")

    owner.sees("€50 of €50")
    owner.page.wait_for_load_state("networkidle")
    expect(owner.field("Your comment")).to_have_value("Half a thou")


def test_each_letter_narrows_the_suggestions_and_choosing_one_fills_in_the_wish(start_server, shop, visit):
    server = start_server(*shop.options)
    shop.add_feed(server.operator)
    owner = visit(server.sign_up()).go("/wishes/new")
    title, suggestions = owner.field("Title"), owner.main.get_by_role("listitem").get_by_role("button")

    for letters, count in (("K", 3), ("a", 2), ("yak p", 1)):
        title.press_sequentially(letters)
        expect(suggestions).to_have_count(count)
    title.press("ArrowDown")
    expect(suggestions).to_be_focused()
    owner.page.keyboard.press("Enter")

    expect(title).to_have_value("Kayak paddle")
    expect(owner.field("Amount needed")).to_have_value("59")
    steps.expect_loaded(owner.main.locator("img"))

    title.fill("Kit")
    expect(suggestions).to_have_count(1)
    title.press("Enter")
    owner.sees_heading("Kit")


def test_wishes_are_hidden_shown_again_and_copied(friends, visit):
    anna, ben = friends
    for title in ("A drum kit", "A bicycle"):
        steps.make_wish(anna, title)
    reader = visit(ben, **PHONE)

    def choose(action: str, title: str) -> None:
        reader.go("/wishes").press(action, reader.unfold("More", reader.item(title)))

    choose("Hide this wish", "A drum kit")
    expect(reader.main.get_by_role("heading", level=3)).to_have_text(["A bicycle"])
    choose(f"Hide all from {anna.user['name']}", "A bicycle")
    reader.sees("No wishes from friends yet")

    reader.follow("Hidden")
    for hidden in (anna.user["name"], "A drum kit"):
        reader.press("Show again", reader.item(hidden))
    reader.sees("Nothing is hidden")

    choose("Copy as my wish", "A drum kit")
    reader.submit("Save", {"Title": "A quiet drum kit"})
    visit(anna).go("/wishes").sees("A quiet drum kit")


def test_friends_are_ticked_only_for_a_wish_that_is_for_chosen_friends(sandbox, friends, visit):
    (anna, ben), left_out = friends, sandbox.sign_up()
    steps.befriend(anna, left_out)
    owner = visit(anna).go("/wishes/new")
    owner.unfold("More options")
    expect(owner.main.get_by_text("Choose friends")).to_be_hidden()

    owner.field("Who can see it").select_option(label="Friends that I choose")
    owner.main.get_by_role("group", name="Choose friends").get_by_role("checkbox", name=ben.user["name"]).check()
    owner.submit("Make the wish", {"Title": "A diary", "Amount needed": "15"})

    assert [len(member.items("/v1/feed")) for member in (ben, left_out)] == [1, 0]
