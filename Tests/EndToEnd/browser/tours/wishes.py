"""Wishes among friends, on a site that has a shop's feed and sends pushes."""

from playwright.sync_api import expect

from browser import steps
from browser.shop import open_shop
from browser.tours.people import LONG_TITLE
from support.server import Server

PUSH = ["--push-contact", "mailto:office@example.org"]


def tour(folder, visit, look):
    with open_shop() as shop, Server(folder, *shop.options, *PUSH) as server:
        shop.add_feed(server.operator)
        anna, ben = server.sign_up("anna", name="Test Anna With-A-Remarkably-Long-Surname"), server.sign_up("ben")
        owner, friend = visit(anna), visit(ben)
        making_friends(server, anna, owner, friend, look)
        wish = making_a_wish(shop, owner, look)
        giving_and_hiding(anna, ben, friend, wish, look)

        for path in ("/notifications", "/notifications/settings", "/profile/sign-in", "/profile/data"):
            look(owner.go(path))
        surprise = steps.make_wish(anna, "A birthday cake", surpriseFor="ben")
        look(owner.go(f"/p/{surprise['id']}"))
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
    look(owner.go("/friends"))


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
    ben.top_up(5000)
    ben.give(pot, 2000, "wallet")
    ben.post(f"/v1/pots/{pot['id']}/comments", text="Clear skies!")
    anna.post(f"/v1/pots/{pot['id']}/comments", text="Thank you.")
    steps.make_wish(anna, LONG_TITLE)
    ben.put(f"/v1/feed/wishes/{steps.make_wish(anna, 'A drum kit')['id']}", isHidden=True)
    for path in ("/wishes", "/wishes/hidden", "/u/anna", "/u/anna/wishes", wish, f"{wish}/comments"):
        look(friend.go(path))
