"""Newcomers, long lists of friends, stories, totals and the site's switches, in a sandbox, which anyone may join."""

import io
from collections.abc import Iterator

import pytest
from lxml import html
from PIL import Image
from playwright.sync_api import expect

from browser import steps
from browser.visitor import PHONE
from support.client import PASSWORD, Client
from support.pictures import encoded
from support.server import Server
from support.stripe_stand_in import StripeStandIn, options_for
from support.walk import fetch


@pytest.fixture(scope="module")
def server(tmp_path_factory, shop) -> Iterator[Server]:
    with Server(tmp_path_factory.mktemp("sandbox"), *shop.options) as server:
        yield server


def test_a_shops_link_among_typed_lines_becomes_a_wish_with_its_price_and_picture(server, shop, visit):
    owner = visit(server.sign_up(), **PHONE).go("/lists/new")

    owner.submit("Make the list", {"Wishes": f"A kite, €20\n{shop.url}/telescope"})

    expect(owner.item("A kite")).to_contain_text("€20 to go")
    expect(owner.item("A small telescope")).to_contain_text("€79.90 to go")
    guest = visit(server, **PHONE).go(steps.shown_link(owner))
    steps.expect_loaded(guest.item("A small telescope").locator("img"))


def test_a_friend_link_leads_past_a_taken_username_to_the_wish_with_the_gift_made_as_a_guest(server, visit):
    owner = server.sign_up()
    wish = steps.make_wish(owner, "A red kite")
    newcomer = visit(server, java_script_enabled=False, **PHONE).go(wish["shareLink"])
    newcomer.follow("Give")
    newcomer.submit("Give by transfer", {"Amount": "10"})

    newcomer.go(owner.post("/v1/friend-links")["link"]).follow("Create an account")
    newcomer.submit("Create my account", steps.account_fields() | {"Username": owner.user["username"]})
    newcomer.sees_fault_in("Username")
    expect(newcomer.field("Password")).to_have_value(PASSWORD)
    newcomer.submit("Create my account", {"Username": "newcomer"})

    newcomer.sees_heading("A red kite")
    newcomer.sees("You are friends now.")
    expect(newcomer.go("/gifts").item("A red kite")).to_contain_text("€10")


def test_the_button_names_the_total_that_is_charged_with_and_without_the_card_fee(start_server, visit):
    with StripeStandIn() as stripe:
        server = start_server(*options_for(stripe.url), sandbox=False)
        guest = visit(server, **PHONE).go(f"/p/{server.operator.start_campaign()['id']}/give?amount=20")
        give = guest.main.get_by_role("button", name="Give")
        fee = guest.main.get_by_role("checkbox", name="Add the card fee")
        expect(give).to_have_accessible_name("Give €20 by transfer")

        guest.main.get_by_role("radio", name="Card").check()
        expect(give).to_have_accessible_name("Give €20 by card")
        guest.sees("That is €0.56.")
        fee.check()
        expect(give).to_have_accessible_name("Give €20.56 by card")
        guest.main.get_by_role("radio", name="Bank transfer").check()
        expect(give).to_have_accessible_name("Give €20 by transfer")
        guest.main.get_by_role("radio", name="Card").check()
        guest.fill({"Amount": "100"})
        expect(give).to_have_accessible_name("Give €101.78 by card")

        hosted = "https://checkout.example.org/*"
        guest.page.route(hosted, lambda route: route.fulfill(content_type="text/html", body="<h1>Checkout</h1>"))
        give.click()
        guest.page.wait_for_url(hosted)
        assert stripe.session_of({"card": {"checkoutLink": guest.page.url}})["amount_total"] == 10_178


def make_friends(member: Client, count: int) -> list[str]:
    """Behind the server's back, which saves hashing their passwords. Returns their usernames."""
    sql, own = member.server.data.sql, member.user["id"]
    sql(f"""
        WITH RECURSIVE numbers (n) AS (SELECT 100 UNION ALL SELECT n + 1 FROM numbers WHERE n < {99 + count})
        INSERT INTO members (id, username, username_key, name, email, search_text, role, language, is_suspended,
            is_email_verified, was_invited, created_at, bio)
        SELECT substr(id, 1, 20) || '000' || n, 'pal' || n, 'pal' || n, 'Pal ' || n, n || '@example.org', ' pal ' || n,
            role, language, 0, 0, 0, created_at, ''
        FROM members, numbers WHERE id = '{own}'""")
    for pair in (f"'{own}', id", f"id, '{own}'"):
        sql(f"""INSERT INTO relations (member_id, other_id, relation, is_hidden)
            SELECT {pair}, 'friend', 0 FROM members WHERE username LIKE 'pal%'""")
    return [f"pal{100 + number}" for number in range(count)]


def test_a_wish_is_for_120_chosen_of_150_friends(server, visit):
    member = server.sign_up()
    friends = make_friends(member, 150)
    owner = visit(member, **PHONE).go("/wishes/new")

    owner.unfold("More options")
    owner.field("Who can see it").select_option(label="Friends that I choose")
    boxes = owner.main.get_by_role("group", name="Choose friends").get_by_role("checkbox")
    expect(boxes).to_have_count(150)
    boxes.evaluate_all("boxes => boxes.slice(30, 149).forEach((box) => box.click())")
    owner.main.get_by_role("searchbox", name="Search by name").fill("pal 249")
    boxes.check()
    owner.submit("Make the wish", {"Title": "A long table", "Amount needed": "300"})

    owner.sees("120 chosen friends can see this")
    wish = member.get(owner.path.replace("/p/", "/v1/pots/"))
    assert sorted(friend["username"] for friend in wish["chosenFriends"]) == friends[30:]


def test_two_pictures_chosen_at_once_both_show_with_the_story_in_their_order(server, visit):
    owner = visit(server.sign_up(), **PHONE).go("/new")
    colors = {"red": (255, 0, 0), "blue": (0, 0, 255)}

    owner.field("Pictures").set_input_files(
        [
            {"name": f"{name}.png", "mimeType": "image/png", "buffer": encoded(Image.new("RGB", (80, 60), name), "PNG")}
            for name in colors
        ]
    )
    owner.submit("Start the campaign", {"Title": "A new boat", "Story": "The old one **leaks**.", "Goal": "500"})

    expect(owner.main.get_by_role("strong").filter(has_text="leaks")).to_be_visible()
    pictures = owner.main.get_by_role("group", name="Pictures").locator("img").all()
    for picture, color in zip(pictures, colors.values(), strict=True):
        shown = Image.open(io.BytesIO(server.guest.download(picture.get_attribute("src"))))
        assert shown.getpixel((10, 10)) == pytest.approx(color, abs=8)


def test_each_turn_of_a_switch_is_saved_and_takes_its_feature_from_members(start_server, visit):
    server = start_server()
    operator, member = visit(server.operator).go("/office/site"), server.sign_up()
    switches = {"wishes": "Wishes", "karma": "Karma", "cards": "Cards for spending"}

    def offered() -> set[str]:
        pages = [html.fromstring(fetch(member, path).text).body for path in ("/", "/profile", "/wallet")]
        text = " ".join(page.text_content() for page in pages).lower()
        return {feature for feature in switches if feature in text}

    assert offered() == set(switches)
    turned_off = set()
    for feature, label in switches.items():
        for is_on in (False, True, False, True, False):
            with operator.page.expect_response(lambda response: "done=saved" in response.url):
                operator.main.get_by_label(label).set_checked(is_on)
            operator.sees("Your changes are saved.")
            turned_off ^= {feature}
            assert set(server.guest.get("/v1/site").get("turnedOff") or []) == turned_off
        assert offered() == set(switches) - turned_off

    operator.page.reload()
    for label in switches.values():
        expect(operator.main.get_by_label(label)).not_to_be_checked()
