"""Real things of one member's, for generated requests to name."""

from api.approvals.payer import ACCOUNT
from support.camt import Line, camt053
from support.cards import Card, new_name, username
from support.client import Client, money, token_in
from support.days import today
from support.device import Device, asked
from support.pictures import encoded, quadrants
from support.waiting import wait_for

Things = dict[str, list[str]]
"""By the path segment that stands before such an id, or by the name of the field that takes it."""


def make_things(member: Client, feed_link: str) -> Things:
    friend = member.server.sign_up()
    member.top_up(10**9)
    member.put("/v1/me/bank-account", **ACCOUNT)
    member.post("/v1/friends", username=username(friend))
    friend.post("/v1/friends", username=username(member))
    things = _pots(member, friend)
    pot = {"id": things["pots"][0], "goal": money(0)}
    things |= _money(member, friend, pot) | _club(member, friend) | _approvals(member) | _office(member, pot, feed_link)
    things |= _books(member.server.operator)
    member.post(f"/v1/pots/{pot['id']}/hand-over", username=username(friend))
    for segment in ("users", "friends", "blocks", "members", "username", "to", "holder", "admin", "surpriseFor"):
        things[segment] = [username(friend)]
    things["partner"] = things["surprisePartner"] = [username(friend)]
    for segment in ("pot", "organisation", "group", "card", "receipt"):
        things[segment] = things[f"{segment}s"]
    return things | {
        "wishes": things["pots"],
        "wish": things["pots"],
        "bookmarks": things["pots"],
        "verdicts": things["pots"],
        "donation-pots": things["pots"],
        "photo": things["pictures"],
    }


def _ids(items: list[dict]) -> list[str]:
    return [item["id"] for item in items]


def _pots(member: Client, friend: Client) -> Things:
    picture = member.upload("/v1/pictures", encoded(quadrants(80, 60), "PNG"))
    campaign, wish = member.start_campaign(), {"kind": "wish", "visibility": "friends"}
    others = [member.start_campaign(**wish, surpriseFor=username(friend)), friend.start_campaign(**wish)]
    path = f"/v1/pots/{campaign['id']}"
    friend.post(f"{path}/reports", reason="Only a test")
    wishes = member.post("/v1/wish-lists", title="A birthday", wishes=[others[0]["id"]])
    return {
        "pots": _ids([campaign, campaign, *others]),
        "wish-lists": [wishes["id"]],
        "pictures": [picture["id"]],
        "comments": [friend.post(f"{path}/comments", text="Good luck")["id"]],
        "updates": [member.post(f"{path}/updates", text="Work has begun.")["id"]],
        "notifications": _ids(member.items("/v1/notifications")),
        "token": [token_in(friend.post("/v1/friend-links")["link"])],
    }


def _money(member: Client, friend: Client, pot: dict) -> Things:
    gifts = [member.give(pot, 100_000, method) for method in ("wallet", "bank", "bitcoin")]
    monthly = member.give(pot, 1000, "card", monthly=True)
    member.post(f"/v1/sandbox/checkouts/{monthly['id']}")
    cash = member.server.operator.post(f"/v1/office/pots/{pot['id']}/gifts", amount=money(500), method="cash")
    batched = member.post("/v1/payouts", amount=money(500), purpose="Paint")
    batch = member.server.operator.post("/v1/office/payout-batches")
    return {
        "gifts": _ids([*gifts, monthly, cash]),
        "checkouts": [gifts[-1]["id"]],
        "transfers": [member.post("/v1/transfers", to=username(friend), amount=money(100))["id"]],
        "payouts": _ids([batched, member.post("/v1/payouts", amount=money(600), purpose="Nails")]),
        "payout-batches": [batch["id"]],
        "receipts": [member.upload("/v1/receipts", encoded(quadrants(80, 60), "PNG"))["id"]],
        "trusted-payees": [member.post("/v1/me/trusted-payees", username=username(friend))["id"]],
    }


def _club(member: Client, friend: Client) -> Things:
    """One organisation in which the member acts alone, and one whose other owner waits for their agreement."""
    own, shared = (owner.post("/v1/organisations", name="Rowing Club")["id"] for owner in (member, friend))
    for organisation, owner, guest in [(own, member, friend), (shared, friend, member)]:
        owner.post(f"/v1/organisations/{organisation}/members", username=username(guest))
        guest.post(f"/v1/organisations/{organisation}/acceptance")
        owner.post("/v1/sandbox/top-ups", amount=money(10**6), organisation=organisation)
    friend.put(f"/v1/organisations/{shared}/members/{username(member)}", isOwner=True)
    friend.put(f"/v1/organisations/{shared}/joint-rule", rule={"above": money(100), "otherOwners": 1})
    proposal = asked(friend.send("PUT", "/v1/me/bank-account", json=ACCOUNT | {"organisation": shared}))
    cards = [Card(member), Card(member, organisation=own)]
    for card in cards:
        card.pay()
    return {
        "organisations": [own, own, shared],
        "groups": [member.post(f"/v1/organisations/{own}/groups", name="Juniors")["id"]],
        "proposals": [proposal["id"]],
        "cards": [card.id for card in cards],
    }


def _approvals(member: Client) -> Things:
    """The member's own approvals and pairings. Their device is revoked again, or most steps would only ask."""
    device = Device.of(member)
    transfer = {"to": username(member.server.sign_up()), "amount": money(100)}
    approvals = [asked(member.send("POST", "/v1/transfers", json=transfer)) for _ in range(2)]
    device.decide(approvals[0])
    device.decide(asked(member.send("DELETE", f"/v1/devices/{device.id}")))
    pairing = member.post("/v1/pairings", termsAccepted=True)
    return {"approvals": _ids(approvals), "pairings": [pairing["id"]], "devices": [device.id]}


def _office(member: Client, pot: dict, feed_link: str) -> Things:
    operator, pledge = member.server.operator, member.server.guest.give(pot, 2500, "bank")
    movements = [Line(2500, pledge["bank"]["reference"], account=""), Line(700), Line(-300)]
    booked = operator.book(camt053(movements, opening=operator.bank_balance()))
    member.post(f"/v1/gifts/{pledge['id']}/refunds", amount=money(100))
    refund = operator.items("/v1/office/refunds")[0]["id"]
    table = operator.upload("/v1/office/statements", b"When,What,Sum\n01/02/2024,Tiles,12.500\n")
    preview, questioned = (
        operator.upload("/v1/office/statements", camt053([Line(900)], opening=opening))
        for opening in (operator.bank_balance(), 1)
    )
    lines = operator.items("/v1/office/bank-lines")[:3]
    feed = operator.post("/v1/office/feeds", link=f"{feed_link}?{new_name()}")
    return {
        "statements": _ids([booked, table, preview, questioned]),
        "bank-lines": _ids(lines),
        "assignments": [assignment["id"] for line in lines for assignment in line["assignments"]],
        "refunds": [refund],
        "key": [token_in(operator.post(f"/v1/office/refunds/{refund}/claim-link")["link"])],
        "reports": _ids(operator.items("/v1/office/reports")[:1]),
        "invitations": [operator.post("/v1/office/invitations")["id"]],
        "feeds": [feed["id"]],
        "products": _ids(wait_for("the feed's import", lambda: operator.get("/v1/products", q="kite")["items"])),
    }


def _books(operator: Client) -> Things:
    """A giver who owes dues, and has one gift on a receipt and one on none."""
    day, name = str(today()), new_name()
    category = operator.post("/v1/office/categories", name=name, kind="income", isDonation=True)["id"]
    giver, other = (
        operator.post("/v1/office/people", details={"name": f"{first} {name}", "isMember": True})["id"]
        for first in ("Ada", "Ben")
    )
    dues = operator.post(
        "/v1/office/dues", title=name, amount=money(6000), dueOn=day, category=category, people=[giver]
    )
    operator.book(camt053([Line(1100, name), Line(1200, name)], opening=operator.bank_balance()))
    filed = {"kind": "category", "id": category}
    for line in operator.items("/v1/office/bank-lines", q=name):
        operator.post(f"/v1/office/bank-lines/{line['id']}/assignments", destination=filed, person=giver)
    receipted, donation = _ids(operator.get(f"/v1/office/people/{giver}/donations")["items"])
    account = operator.post("/v1/office/bank-accounts", name=name, startDate=day, openingBalance=money(0))
    return {
        "categories": [category],
        "category": [category],
        "people": [giver],
        "person": [giver],
        "other": [other],
        "people-imports": [operator.upload("/v1/office/people-imports", f"Name\nCleo {name}\n".encode())["id"]],
        "dues": [dues["id"]],
        "donation": [donation],
        "donation-receipts": [operator.post(f"/v1/office/people/{giver}/receipts", donation=receipted)["id"]],
        "rules": [operator.post("/v1/office/rules", match={"text": name}, destination=filed)["id"]],
        "bank-accounts": [account["id"]],
    }
