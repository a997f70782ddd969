"""Wishes among friends, on a site that has a shop's feed and sends pushes."""

from datetime import timedelta

from playwright.sync_api import expect

from browser import steps
from browser.shop import open_shop
from browser.tours.people import LONG_TITLE
from support.days import today
from support.server import Server

PUSH = ["--push-contact", "mailto:office@example.org"]


def tour(folder, visit, look):
    with open_shop() as shop, Server(folder, *shop.options, *PUSH) as server:
        shop.add_feed(server.operator)
        anna, ben = server.sign_up("anna", name="Test Anna With-A-Remarkably-Long-Surname"), server.sign_up("ben")
        anna.put("/v1/me", birthday=str((today() + timedelta(3)).replace(year=1988)))
        owner, friend = visit(anna), visit(ben)
        making_friends(server, anna, owner, friend, look)
        wish = making_a_wish(shop, owner, look)
        giving_and_hiding(anna, ben, friend, wish, look)
        coming_true(ben, owner, wish, look)
        wish_list(owner, visit(server), look)

        for path in ("/notifications", "/notifications/settings", "/profile/sign-in", "/profile/data"):
            look(owner.go(path))
        surprise(ben, owner, visit(server), look)
        look(visit(server.operator).go("/office/feeds"))
        look(visit(server).go("/sign-in/return"), 401)


def making_friends(server, anna, owner, friend, look):
    server.sign_up("asking").post("/v1/friends", username="anna")
    anna.post("/v1/friends", username=server.sign_up().user["username"])
    anna.put(f"/v1/blocks/{server.sign_up().user['username']}")
    owner.go("/friends").press("Make a friend link")
    look(owner)
    look(friend.go(steps.shown_link(owner)))
    friend.press("Become friends")
    look(owner.go("/friends?q=test"))


def making_a_wish(shop, owner, look):
    owner.go("/wishes/new").fill({"Title": "Kayak"})
    expect(owner.item("Kayak")).to_have_count(2)
    look(owner)
    owner.submit("Fill in the wish", {"Paste a link from any shop": f"{shop.url}/telescope"})
    look(owner)
    owner.press("Make the wish")
    wish = owner.path
    look(owner.go(f"{wish}/edit"))
    return wish


def giving_and_hiding(anna, ben, friend, wish, look):
    pot = ben.get(wish.replace("/p/", "/v1/pots/"))
    ben.top_up(10_000)
    ben.give(pot, 2000, "wallet", message="For the rings of Saturn")
    ben.post(f"/v1/pots/{pot['id']}/comments", text="Clear skies!")
    anna.post(f"/v1/pots/{pot['id']}/comments", text="Thank you.")
    steps.make_wish(anna, LONG_TITLE)
    ben.put(f"/v1/feed/wishes/{steps.make_wish(anna, 'A drum kit')['id']}", isHidden=True)
    for path in ("/", "/wishes", "/wishes/hidden", "/u/anna", "/u/anna/wishes", wish, f"{wish}/comments"):
        look(friend.go(path))


def coming_true(ben, owner, wish, look):
    pot = ben.get(wish.replace("/p/", "/v1/pots/"))
    ben.give(pot, pot["goal"]["minor"] - pot["raised"]["minor"], "wallet", anonymous=True)
    owner.go(wish).sees("Your wish came true")
    look(owner)
    owner.follow("Say thanks")
    look(owner)


def wish_list(host, guest, look):
    look(host.go("/lists/new"))
    wishes = f"A kite, €25\n{LONG_TITLE}, €40\nA teapot, €30\nA headlamp"
    host.submit("Make the list", {"Occasion": "My birthday", "Date": str(today() + timedelta(3)), "Wishes": wishes})
    host.sees("About how much does each cost?")
    look(host)
    host.field("Price").last.fill("35")
    host.press("Make the list")
    link = steps.shown_link(host)

    guest.go(link).follow("Chip in", guest.item("A kite"))
    guest.submit(steps.GIVE, {"Amount": "10", "Your name": "Test Aunt"})

    bring(guest.go(link), "A teapot")
    guest.context.clear_cookies()
    bring(guest.go(link), "A headlamp")
    expect(guest.item("A teapot")).to_contain_text(guest.t("Test Uncle is bringing this."))
    expect(guest.item("A headlamp")).to_contain_text(guest.t("You are bringing this."))
    look(guest)

    host.go(host.path).sees("€10 pledged")
    look(host)
    host.follow("Edit")
    look(host)
    host.follow("A kite")
    host.sees("Test Aunt")
    look(host)


def bring(guest, title):
    form = guest.unfold("I'll bring this myself", guest.item(title))
    guest.submit("Yes, I'll bring it", {"Your name": "Test Uncle"}, form)


def surprise(recipient, planner, guest, look):
    planner.go("/wishes/new?surprise=on").pick(recipient, planner.role("radiogroup", "Who is it for?"))
    look(planner)
    planner.submit("Start the surprise", {"Title": "A birthday cake", "Amount needed": "50"})
    look(planner)
    link = steps.shown_link(planner)
    look(guest.go(link))
    planner.press("Void it", planner.unfold("Void this link"))
    look(guest.go(link), 404)
