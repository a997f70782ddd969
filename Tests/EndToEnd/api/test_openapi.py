import json
import re
import threading
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from api.openapi_backups import take_a_backup_away
from api.openapi_bitcoin import mind_the_keys
from api.openapi_claims import account_for_spending
from api.openapi_club import keep_the_books
from api.openapi_connections import connect_the_services
from api.openapi_integrations import connect_a_website
from api.openapi_invitations import invite_into_an_organisation
from api.openapi_issuing import have_a_card_made
from browser.bitcoin_node import bitcoin_node
from support.camt import Line, camt053
from support.cards import Club, limit, username
from support.client import PASSWORD, details_of, money, success, token_in
from support.device import Device, asked, last_code, validated_pairing
from support.made_card import making_fund
from support.pictures import encoded, quadrants
from support.waiting import wait_for


@pytest.fixture(scope="module")
def document(sandbox):
    return sandbox.guest.get("/v1/openapi.json")


def test_the_document_is_valid_openapi(document):
    OpenAPIV31SpecValidator(document).validate()


@pytest.fixture
def shop(tmp_path) -> Iterator[str]:
    """The host and port of a shop with one product."""
    product = {"@type": "Product", "name": "A kite", "offers": {"price": "19.99", "priceCurrency": "EUR"}}
    (tmp_path / "kite.html").write_text(f'<script type="application/ld+json">{json.dumps(product)}</script>')
    (tmp_path / "feed.csv").write_text("title,link,price\nA kite,https://shop.example.org/kite,19.99 EUR\n")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


def test_real_requests_and_replies_match_the_document(start_server, document, shop, tmp_path):
    server, club, responses = start_server("--fetch-exceptions", shop), start_server(), []
    for each in (server, club):
        each.http.event_hooks["response"].append(responses.append)

    use_an_account(server)
    run_a_campaign(server)
    wish_among_friends(server)
    find_a_product(server, shop)
    move_money(server)
    correct_the_books(server)
    pay_by_card(server)
    wait_for_a_verdict(server)
    share_a_list(server)
    run_the_site(server)
    invite_into_an_organisation(server)
    connect_a_website(server, shop)
    take_a_backup_away(server, shop)
    account_for_spending(server)
    approve(server)
    keep_the_books(club)
    with bitcoin_node(pruned_before=700) as options:
        with_node = start_server(*options)
        with_node.http.event_hooks["response"].append(responses.append)
        mind_the_keys(with_node)
    with making_fund(tmp_path, sandbox=False) as fund:
        fund.server.http.event_hooks["response"].append(responses.append)
        have_a_card_made(fund)
    connect_the_services(start_server, responses, tmp_path)

    seen = {check(response, document) for response in responses}
    assert len(seen) >= 287
    readers = {methods["get"]["operationId"] for methods in document["paths"].values() if "get" in methods}
    assert readers - seen == set()


def check(response, document) -> str:
    """Returns the id of the operation that answered."""
    request = response.request
    method = request.method.lower()
    # A literal segment wins over a parameter.
    operation = next(
        methods[method]
        for template, methods in sorted(document["paths"].items(), key=lambda item: item[0].count("{"))
        if method in methods and re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), request.url.path)
    )
    described = operation["responses"][str(response.status_code)]
    if "*/*" not in described["content"]:
        validate(response.json(), described["content"][response.headers["content-type"]]["schema"], document)
    if not response.is_success:
        assert response.json()["code"] in described["description"]
    elif takes := operation.get("requestBody", {}).get("content", {}).get("application/json"):
        validate(json.loads(request.content), takes["schema"], document)
    return operation["operationId"]


def validate(value, schema, document):
    """Stricter than the document: a field that it does not describe is a fault too."""
    whole = closed(schema | {"components": document["components"]})
    Draft202012Validator(whole, format_checker=Draft202012Validator.FORMAT_CHECKER).validate(value)


def closed(schema):
    if not isinstance(schema, dict):
        return schema
    strictness = {"additionalProperties": False} if "properties" in schema else {}
    return strictness | {name: closed(part) for name, part in schema.items()}


def use_an_account(server):
    member, guest = server.sign_up("member"), server.guest
    photo = member.upload("/v1/pictures", encoded(quadrants(80, 60), "PNG"))["id"]
    member.send("GET", f"/v1/pictures/{photo}")
    member.put("/v1/me", bio="Hello", birthday="1990-02-28", photo=photo)
    member.put("/v1/me/phone", phone="+420 601 234 567")
    member.put("/v1/me/email", email="new@example.org", currentPassword=PASSWORD)
    guest.post("/v1/sessions", email="new@example.org", password=PASSWORD)
    guest.post("/v1/password-resets", email="new@example.org")
    for path in ("/v1/installation", "/v1/me", "/v1/sessions", "/v1/users/member", "/v1/sandbox/outbox"):
        member.get(path)
    member.get("/v1/users", q="mem")
    member.get("/v1/app-instances")
    member.advance_clock(1)
    member.delete("/v1/sessions")
    invitation = server.operator.post("/v1/office/invitations", email="invited@example.org")
    guest.get("/v1/links", token=invitation["link"].split("=")[-1])
    server.operator.post("/v1/office/members/member/links", purpose="passwordReset")
    server.operator.put("/v1/office/members/member", role="member")
    server.operator.put("/v1/office/settings", name="Example Fund")
    member.send("GET", "/v1/office/books")
    member.send("PUT", "/v1/me", json={"username": "operator"})
    member.send("PUT", "/v1/me", json={"username": 7})
    guest.send("GET", "/v1/me")
    guest.send("GET", "/v1/users/nobody")
    guest.send("POST", "/v1/sessions", json={"email": "new@example.org", "password": "not the password"})
    member.delete("/v1/sessions/current")


def run_a_campaign(server):
    operator, giver, guest = server.operator, server.sign_up("giver"), server.guest
    year = int(guest.get("/v1/installation")["now"][:4])
    pot = operator.start_campaign(description="Before winter", deadline=f"{year + 2}-01-01T00:00:00Z")
    path = f"/v1/pots/{pot['id']}"
    operator.put(path, title="A newer roof")
    giver.top_up(5000)
    giver.give(pot, 1000, "wallet", message="Good luck")
    giver.send("POST", f"{path}/gifts", json={"amount": money(9000), "method": "wallet"})
    giver.post(f"/v1/gifts/{giver.give(pot, 100, 'bank')['id']}/cancellation")
    giver.put(f"/v1/bookmarks/{pot['id']}")
    giver.post(f"{path}/reports", reason="Only a test")
    operator.post(f"{path}/updates", text="Work has begun.")
    operator.post(f"/v1/office/pots/{pot['id']}/gifts", amount=money(500), method="cash", name="A neighbour")
    pledge = guest.give(pot, 2500, "bank", name="A guest")
    operator.send("GET", "/v1/sandbox/statement")
    operator.book(camt053([Line(2500, pledge["bank"]["reference"]), Line(700, "For a newer roof")]))
    [line] = operator.items("/v1/office/bank-lines", waiting=True)
    operator.get(f"/v1/office/bank-lines/{line['id']}")
    operator.post(f"/v1/office/bank-lines/{line['id']}/assignments", destination={"kind": "pot", "id": pot["id"]})
    operator.post(f"/v1/gifts/{pledge['id']}/refunds", amount=money(100))
    guest.get(f"/v1/gifts/{pledge['id']}", key=pledge["key"])
    for part in ("", "/gifts", "/statistics", "/updates", "/bank-transfer"):
        operator.get(path + part)
    for part in (
        "pots",
        "bookmarks",
        "users/giver",
        "me/gifts",
        "me/wallet",
        "me/wallet/entries",
        f"me/receipts/{year}",
    ):
        giver.get(f"/v1/{part}")
    for part in ("books", "books/verification", "statements", "refunds", "reports", "invitations", "settings", "jobs"):
        operator.get(f"/v1/office/{part}")
    operator.get("/v1/office/members")
    operator.get("/v1/office/audit", limit=20)
    operator.post(f"{path}/closure")
    operator.delete(path)
    giver.get("/v1/me/gifts")


def wish_among_friends(server):
    owner, friend, target = map(server.sign_up, ["owner", "friend", "target"])
    token = token_in(owner.post("/v1/friend-links")["link"])
    server.guest.get("/v1/friend-links", token=token)
    friend.post("/v1/friend-links/acceptance", token=token)
    owner.post("/v1/friends", username="target")
    target.post("/v1/friends", username="owner")
    wish = {"kind": "wish", "title": "A telescope", "goal": money(1000), "shopLink": "https://shop.example.org/1"}
    pot = owner.post("/v1/pots", **wish, visibility="chosen", chosenFriends=["friend"])
    path = f"/v1/pots/{pot['id']}"
    comment = friend.post(f"{path}/comments", text="What a fine idea")
    friend.get(f"{path}/comments")
    friend.get("/v1/feed")
    friend.put(f"/v1/feed/wishes/{pot['id']}", isHidden=True)
    friend.put("/v1/feed/friends/owner", isHidden=True)
    friend.get("/v1/feed/hidden")
    friend.post(f"{path}/copies")
    friend.top_up(1000)
    friend.give(pot, 1000, "wallet")
    owner.post(f"/v1/pots/{owner.post('/v1/pots', **wish, surpriseFor='target')['id']}/reveal")
    notice = owner.items("/v1/notifications")[0]
    owner.post(f"/v1/notifications/{notice['id']}/reading")
    for part in ("friends", "notifications/unread", "me/delivery", "me/identities", "me/export", "me/wallet/entries"):
        owner.get(f"/v1/{part}")
    owner.delete(f"/v1/notifications/{notice['id']}")
    owner.delete("/v1/notifications/unread")
    owner.delete(f"{path}/comments/{comment['id']}")
    owner.delete("/v1/friends/friend")
    owner.put("/v1/blocks/friend")
    owner.delete("/v1/blocks/friend")
    target.post("/v1/me/deletion", currentPassword=PASSWORD)


def share_a_list(server):
    owner, partner, guest = server.sign_up("host"), server.sign_up("partner"), server.guest
    partner.post("/v1/friend-links/acceptance", token=token_in(owner.post("/v1/friend-links")["link"]))
    today = owner.get("/v1/installation")["now"][:10]
    day = date.fromisoformat(today) + timedelta(days=7)
    partner.put("/v1/me", birthday=f"1992-{day:%m-%d}")
    assert owner.get("/v1/birthdays")["items"]
    new = {"title": "A kite", "goal": money(4000)}
    wishes = owner.post("/v1/wish-lists", title="Our wedding", newWishes=[new], day=str(day), partner="partner")
    path, key, wish = f"/v1/wish-lists/{wishes['id']}", token_in(wishes["shareLink"]), wishes["wishes"][0]["id"]
    owner.put(path, title="Our big day", remove=["day"])
    other = partner.post(f"{path}/wishes", newWishes=[new])["wishes"][-1]["id"]

    def as_holder(address: str, **fields) -> dict:
        return success(guest.send("POST", address, json=fields, headers={"Share-Key": key}))

    reservation = as_holder("/v1/reservations", wish=other, name="A guest")
    guest.get("/v1/share-links", key=key)
    as_holder("/v1/reservations/cancellation", wish=other, key=reservation["key"])
    gift = as_holder(f"/v1/pots/{wish}/gifts", amount=money(500), method="bank", email="guest@example.org")
    guest.put(f"/v1/gifts/{gift['id']}/updates", key=gift["key"], isOn=True)
    for part in ("updates", "payments"):
        guest.get(f"/v1/gifts/{gift['id']}/{part}", key=gift["key"])
    guest.get("/v1/card-fee", minor=500)
    for read in (path, "/v1/wish-lists", f"/v1/pots/{wish}/pledges"):
        owner.get(read)
    server.sign_up("guest").post("/v1/me/adopted-gifts", gift=gift["id"], key=gift["key"])
    owner.delete(f"/v1/pots/{wish}/pledges/{gift['id']}")
    owner.delete(f"/v1/pots/{wish}/reservation")
    owner.post(f"/v1/pots/{wish}/thanks", text="Thank you!")
    for part in (f"/v1/pots/{wish}/share-link", f"{path}/share-link", f"{path}/wishes/{wish}", path):
        owner.delete(part)


def run_the_site(server):
    operator, guest = server.operator, server.guest
    operator.put("/v1/office/site", homeText="Welcome", accent="#224488", turnedOff=["karma"])
    success(operator.send("PUT", "/v1/office/site/logo", content=encoded(quadrants(80, 60), "PNG")))
    guest.get("/v1/site")
    download(guest, "/v1/site/logo")
    download(guest, "/v1/site/app-icon")
    operator.delete("/v1/office/site/logo")
    operator.get("/v1/office/organisations")
    operator.put("/v1/office/settings", signUp="invitation")
    token = token_in(operator.post("/v1/friend-links")["link"])
    request = guest.post("/v1/join-requests", token=token, **details_of("newcomer"))
    operator.get("/v1/office/join-requests")
    operator.put(f"/v1/office/join-requests/{request['id']}", isAccepted=True)
    guest.get(f"/v1/join-requests/{request['id']}", key=request["key"])
    operator.put("/v1/office/settings", signUp="open")


def find_a_product(server, shop):
    operator = server.operator
    feed = operator.post("/v1/office/feeds", link=f"http://{shop}/feed.csv")
    wait_for("the feed's import", lambda: not operator.items("/v1/office/feeds")[0]["isRefreshing"])
    [product] = operator.get("/v1/products", q="kit")["items"]
    operator.get(f"/v1/products/{product['id']}")
    operator.get("/v1/shop-page", link=f"http://{shop}/kite.html")
    operator.post(f"/v1/office/feeds/{feed['id']}/refresh")
    operator.delete(f"/v1/office/feeds/{feed['id']}")


def move_money(server):
    operator, member, guest = server.operator, server.sign_up("spender"), server.guest
    pot, account = member.start_campaign(), {"account": "DE02120300000000202051", "holder": "Test Holder"}
    for gift in (member.give(pot, 900, "bitcoin"), member.give(pot, 5000, "card", monthly=True)):
        member.post(f"/v1/sandbox/checkouts/{gift['id']}")
    member.delete(f"/v1/gifts/{gift['id']}/monthly")
    member.top_up(1000)
    member.post("/v1/transfers/overview", to="operator", amount=money(100))
    transfer = member.post("/v1/transfers", to="operator", amount=money(100), description="Lunch")

    pledge = guest.give(pot, 2500, "bank")
    operator.book(camt053([Line(2500, pledge["bank"]["reference"], account="")], opening=operator.bank_balance()))
    member.post(f"/v1/gifts/{pledge['id']}/refunds")
    [refund] = [
        each["id"]
        for each in operator.items("/v1/office/refunds")
        if each["amount"] == money(2500) and not each["isPayable"]
    ]
    key = token_in(operator.post(f"/v1/office/refunds/{refund}/claim-link")["link"])
    guest.get(f"/v1/refunds/{refund}/claim", key=key)
    guest.post(f"/v1/refunds/{refund}/claim", key=key, **account)

    member.put("/v1/me/bank-account", **account)
    receipt = member.upload("/v1/receipts", encoded(quadrants(80, 60), "PNG"))["id"]
    request = {"amount": money(500), "purpose": "Paint", "pot": pot["id"]}
    cancelled, rejected = (member.post("/v1/payouts", **request)["id"] for _ in range(2))
    supplier = {"name": "Test Painters", "account": account["account"], "isPublic": True}
    paid = member.post("/v1/payouts", **request, supplier=supplier, receipt=receipt, invoiceReference="2041")["id"]
    member.post(f"/v1/payouts/{cancelled}/cancellation")
    operator.post(f"/v1/office/payouts/{rejected}/rejection", note="Asked for twice")
    selection = operator.get("/v1/office/next-payout-batch")["selection"]
    batch = f"payout-batches/{operator.post('/v1/office/payout-batches', selection=selection)['id']}"
    download(operator, f"/v1/office/{batch}/file")
    operator.send("GET", f"/v1/office/{batch}/file")
    operator.post(f"/v1/office/{batch}/copies")
    operator.book(download(operator, "/v1/sandbox/statement"))

    path, period = f"pots/{pot['id']}", {"from": "2020-01-01", "through": "2099-12-31"}
    for part in ("payouts", f"payouts/{paid}", f"transfers/{transfer['id']}", f"{path}/spending", f"{path}/entries"):
        member.get(f"/v1/{part}")
    for part in (f"receipts/{receipt}", f"{path}/entries/export", "me/wallet/entries/export"):
        download(member, f"/v1/{part}")
    member.get("/v1/me/bank-account")
    member.delete("/v1/me/bank-account")
    for part in ("payouts", "payout-batches", batch, "providers"):
        operator.get(f"/v1/office/{part}")
    operator.get("/v1/office/books/pots", **period)
    download(operator, "/v1/office/books/pots/export", **period)
    download(operator, "/v1/office/books/journal", format="hledger")


def correct_the_books(server):
    operator = server.operator
    table = operator.upload("/v1/office/statements", b"Date,Text,Amount,Balance\n03/04/2025,Fee,-1.00,99.00\n")
    path = f"/v1/office/statements/{table['id']}"
    operator.put(f"{path}/layout", layout={"dateOrder": "dayFirst"})
    operator.send("POST", f"{path}/confirmation", json={})
    operator.post(f"{path}/confirmation", anyway=True)
    quiet_days = {"from": "2025-05-01", "through": "2025-05-31"}
    operator.send("POST", "/v1/office/bank-coverage/quiet-days", json=quiet_days)
    operator.get("/v1/office/bank-coverage")
    operator.post(f"{path}/reversal")
    operator.send("POST", f"{path}/reversal", json={})
    operator.post("/v1/office/bank-coverage/quiet-days", **quiet_days)
    operator.get("/v1/office/staff")
    operator.send("POST", "/v1/office/staff/confirmation", json={})


def wait_for_a_verdict(server):
    operator = server.operator
    deadline = datetime.fromisoformat(operator.get("/v1/installation")["now"]) + timedelta(hours=2)
    pot = operator.start_campaign(deadline=f"{deadline:%FT%TZ}", allOrNothing=True)
    server.guest.give(pot, 2500, "bank")
    operator.advance_clock(2 * 3600)
    wait_for("the deadline", lambda: operator.items("/v1/office/verdicts"))
    operator.get(f"/v1/pots/{pot['id']}")
    operator.post(f"/v1/office/verdicts/{pot['id']}")


def pay_by_card(server):
    club = Club(server)
    owner, second, holder = club.owner, club.admit(as_owner=True), club.admit()
    group, ours = club.group(second), {"organisation": club.id}
    expiry = f"{int(owner.get('/v1/installation')['now'][:4]) + 2}-01-01T00:00:00Z"
    virtual = {"cap": money(5000), "expiresAt": expiry, "use": "oneMerchant"}
    card = owner.post("/v1/cards", label="Kit", funding={"kind": "wallet"}, virtual=virtual, **ours)["id"]
    path, controls = f"/v1/cards/{card}", {"blocked": ["atm"], "limits": [limit("day", 900, 3)]}
    owner.put(f"{path}/assignment", holder=username(holder), group=group)
    owner.put(f"{path}/state", isActive=True)
    owner.put(f"{club.path}/controls", controls=controls)
    holder.put(f"{path}/controls", blockedCategories=["gambling"], hours={"from": "00:01", "until": "00:00"})
    owner.put("/v1/card-alerts", alerts={"declines": True, "above": money(1)}, **ours)
    for channel in ("online", "atm"):
        payment = {"card": card, "amount": money(500), "mcc": "5411", "merchant": "Example Shop"}
        holder.post("/v1/sandbox/card-authorizations", id=channel, channel=channel, **payment)
    owner.post("/v1/card-controls/trial", controls={"isFrozen": True}, **ours)
    for part in ("cards", "card-alerts", "card-authorizations", "card-authorizations/statistics"):
        owner.get(f"/v1/{part}", **ours)
    download(owner, "/v1/card-authorizations/export", **ours)
    owner.post("/v1/cards", label="Bank card", funding={"kind": "linked"}, issuer="webhook")
    server.operator.delete(f"/v1/office/cards/{server.operator.items('/v1/office/cards')[0]['id']}")

    owner.put(f"{club.path}/joint-rule", rule={"above": money(100), "otherOwners": 1})
    loosening = asked(owner.send("PUT", f"{club.path}/controls", json={"controls": {}}))
    proposal = f"/v1/proposals/{loosening['id']}"
    for read in (path, proposal, "/v1/organisations", club.path, f"{club.path}/controls", f"{club.path}/proposals"):
        second.get(read)
    second.post(f"{proposal}/agreement")
    owner.delete(path)
    owner.delete(club.place_of(holder))


def approve(server):
    operator, member = server.operator, server.sign_up("approver")
    member.top_up(1000)
    operator.get("/v1/office/approval-policy")
    operator.put("/v1/office/approval-policy", asksEveryone=True)

    def transfer():
        return asked(member.send("POST", "/v1/transfers", json={"to": "operator", "amount": money(100)}))

    path = f"/v1/approvals/{transfer()['id']}"
    member.post(f"{path}/reminders")
    member.post(f"{path}/confirmation", method="email", code=last_code(member))

    validated = validated_pairing(member)
    pairing = f"/v1/pairings/{validated['id']}"
    token = member.post(f"{pairing}/renewal", key=validated["key"])["token"]
    server.guest.get("/v1/pairing-offers", token=token)
    device = Device(member).pair(token)
    device.approve(member.send("POST", "/v1/me/grid-card", json={}))
    device.approve(member.send("POST", "/v1/me/trusted-payees", json={"username": "operator"}))
    expired = transfer()
    member.advance_clock(300)
    renewal = member.post(f"/v1/approvals/{expired['id']}/renewal")
    for read in (pairing, f"{path}/evidence", "/v1/approvals", "/v1/devices", "/v1/me/protection"):
        member.get(read)
    member.delete(f"/v1/approvals/{renewal['id']}")
    device.send_decision(renewal)


def download(client, path, **query) -> bytes:
    return client.send("GET", path, params=query).raise_for_status().content
