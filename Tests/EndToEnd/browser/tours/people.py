"""What guests and members see."""

from browser import steps
from support.client import money
from support.days import today

LONG_TITLE = "Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen for every junior who rowed the whole season"
STORY = "# Why\n\nThe **old** ones sank.\n\n- Read [the report](https://example.org/report).\n\n> Never again."


def tour(server, visit, look):
    member, giver = server.sign_up("coach", name="Test Coach With-A-Remarkably-Long-Surname"), server.sign_up()
    picture = member.upload("/v1/pictures", steps.PHOTO)["id"]
    pot = member.start_campaign(LONG_TITLE, description=STORY, pictures=[picture], goal=money(10**9))
    giver.top_up(100_000)
    gift = giver.give(pot, 12_345, "wallet", message="Row well!")
    giver.give(pot, 500, "wallet", anonymous=True)
    giver.put(f"/v1/bookmarks/{pot['id']}")
    proof = member.upload("/v1/pictures", steps.PHOTO)["id"]
    member.post(f"/v1/pots/{pot['id']}/updates", text="The first ten are ordered.", pictures=[proof])
    closed = member.start_campaign("Last year's regatta")
    member.post(f"/v1/pots/{closed['id']}/closure")
    campaign = f"/p/{pot['id']}"

    guest = visit(server)
    for path in ("/", "/search", "/search?q=nothing", campaign, f"/p/{closed['id']}", f"{campaign}/poster", "/offline"):
        look(guest.go(path))
    look(guest.go(f"{campaign}/embed"))
    look(guest.go("/no-such-page"), 404)
    pledging(guest, campaign, look)
    signing_in(server, guest, member, look)

    reader = visit(giver)
    own_gift = f"/gifts/{gift['id']}"
    for path in ("/search?q=coach", "/saved", "/wallet", "/wallet/top-up", "/u/coach", f"{campaign}/give", "/gifts"):
        look(reader.go(path))
    for path in (own_gift, f"{own_gift}/receipt", f"/receipts/{today().year}"):
        look(reader.go(path))

    owner = visit(member)
    for path in ("/profile", "/profile/edit", "/profile/campaigns", "/new"):
        look(owner.go(path))
    owner.attach("Pictures", "boat.jpg", steps.PHOTO)
    owner.submit("Start the campaign", {"Title": "A boat", "Goal": "plenty"})
    look(owner, 422)
    for page in ("", "/edit", "/updates", "/gifts"):
        look(owner.go(campaign + page))
    look(owner.go(f"{campaign}/share"))
    steps.sign_in(guest, member)
    owner.go("/profile/security").unfold("Change phone number")
    owner.submit("Save", {"Phone": "ask me"})
    look(owner, 422)


def pledging(guest, campaign, look):
    look(guest.go(f"{campaign}/give"))
    guest.submit(steps.GIVE, {"Amount": "1.000"})
    look(guest, 422)
    guest.submit(steps.GIVE, {"Amount": "1000"})
    look(guest)
    guest.press("Cancel the pledge", guest.unfold("Changed your mind?"))
    look(guest)


def signing_in(server, guest, member, look):
    look(guest.go("/sign-up"))
    look(guest.go("/sign-in"))
    steps.sign_in(guest, member, "not the password")
    look(guest, 401)
    look(guest.go("/forgot-password"))
    for purpose in ("passwordReset", "emailVerification"):
        look(guest.go(server.operator.post("/v1/office/members/coach/links", purpose=purpose)["link"]))
