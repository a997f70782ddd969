"""Whoever must not know of something reads all that they can, with it and without it, and finds no difference."""

import io
import re
import secrets
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

import pytest
from lxml import html
from openpyxl import load_workbook
from pypdf import PdfReader

from support.client import Client, money, refusal, success, token_in
from support.data import available
from support.pictures import encoded, quadrants
from support.server import Server
from support.walk import Clues, Walk, assert_same, changed, fetch, walk

TITLE, GOAL = "Brass telescope", 9000
WORDS = ["tel", "brass telescope"]
USERNAMES = ["reader", "maker", "anna", "boris"]
NO_KEYS = {"KEY": "NoSuchShareLink1", "LIST_KEY": "NoSuchShareLink2"}


@pytest.fixture
def database() -> str:
    """A walk is slow, and the queries are the same on both. One test makes sure that PostgreSQL answers them all."""
    return "sqlite"


@dataclass
class Circle:
    """Four members. Anna and Boris are friends of the other two, and the reader's lists are not empty."""

    reader: Client
    maker: Client
    anna: Client
    boris: Client
    own_wish: dict
    campaign: dict

    def clues(self, **ids: str) -> Clues:
        """An id that is not given is one of the same form that does not exist."""
        absent = {role: self.campaign["id"][:-6] + f"00000{n}" for n, role in enumerate(["POT", "PICTURE", "GIFT"])}
        return Clues(absent | ids | {"CAMPAIGN": self.campaign["id"]}, WORDS, USERNAMES)

    def with_links(self, clues: Clues, pot: dict | None = None, wishes: dict | None = None) -> Clues:
        """Adds a list and the keys of both share links, or else ones of the same form that do not exist."""
        listed = wishes["id"] if wishes else self.campaign["id"][:-6] + "000009"
        keys = {role: token_in(each["shareLink"]) for role, each in {"KEY": pot, "LIST_KEY": wishes}.items() if each}
        return replace(clues, ids=clues.ids | {"LIST": listed}, keys=NO_KEYS | keys)


@pytest.fixture
def circle(start_server, database) -> Circle:
    server = start_server(database=available(database))
    reader, maker, anna, boris = map(server.sign_up, USERNAMES)
    # Pages show dates, so no test may run across midnight.
    reader.advance_clock((34 - datetime.fromisoformat(reader.get("/v1/installation")["now"]).hour) * 3600)
    for giver in (anna, boris):
        befriend(giver, reader)
        befriend(giver, maker)
        giver.top_up(50_000)
    campaign = maker.start_campaign("Telephones for the shelter")
    anna.give(campaign, 500, "wallet")
    anna.post("/v1/pots", kind="wish", title="Television", goal=money(GOAL), visibility="public")
    own_wish = reader.post("/v1/pots", kind="wish", title="A kite", goal=money(GOAL))
    boris.give(own_wish, 300, "wallet")
    return Circle(reader, maker, anna, boris, own_wish, campaign)


def befriend(one: Client, other: Client) -> None:
    one.post("/v1/friends", username=other.user["username"])
    other.post("/v1/friends", username=one.user["username"])


def read_all(reader: Client, clues: Clues) -> Walk:
    # Runs the jobs that are due, so that what they send has arrived.
    reader.advance_clock(1)
    return walk(reader, clues)


def make_wish(circle: Circle, **fields) -> tuple[dict, Clues]:
    """With a picture, a comment, an update and a first gift."""
    picture = circle.maker.upload("/v1/pictures", encoded(quadrants(80, 60), "PNG"))["id"]
    details = {"description": "For the stars", "pictures": [picture], "shopLink": "https://shop.example.org/telescope"}
    pot = circle.maker.post("/v1/pots", kind="wish", title=TITLE, goal=money(GOAL), **details, **fields)
    gift = circle.anna.give(pot, 2000, "wallet", message="Clear skies")
    circle.anna.post(f"/v1/pots/{pot['id']}/comments", text="What a fine idea")
    circle.maker.post(f"/v1/pots/{pot['id']}/updates", text="The shop has one left.")
    return pot, circle.clues(POT=pot["id"], PICTURE=picture, GIFT=gift["id"])


def fulfil(circle: Circle, pot: dict) -> None:
    circle.boris.give(pot, GOAL - 2000, "wallet")
    assert circle.maker.get(f"/v1/pots/{pot['id']}")["state"] == "fulfilled"


def send_with(caller: Client, key: str, path: str, **fields):
    return caller.send("POST", path, json=fields, headers={"Share-Key": key})


def pledge(giver: Client, pot: dict, key: str) -> dict:
    fields = {"amount": money(1500), "method": "bank", "name": "Aunt Vera", "message": "On its way"}
    return success(send_with(giver, key, f"/v1/pots/{pot['id']}/gifts", **fields))


def test_a_surprise_changes_nothing_for_its_target_until_it_is_revealed(circle):
    target = circle.reader
    befriend(circle.maker, target)
    before = read_all(target, circle.with_links(circle.clues()))

    pot, clues = make_wish(circle, visibility="public", surpriseFor="reader")
    wishes = circle.maker.post("/v1/wish-lists", title="For the stargazer", wishes=[pot["id"]])
    clues = circle.with_links(clues, pot, wishes)
    pledge(target.server.guest, pot, clues.keys["KEY"])
    pledge(circle.boris, pot, clues.keys["LIST_KEY"])
    assert_same(before, read_all(target, clues))
    fulfil(circle, pot)
    assert_same(before, read_all(target, clues))

    picture = clues.ids["PICTURE"]
    for address in f"/v1/pots/{pot['id']}", f"/p/{pot['id']}", f"/v1/pictures/{picture}", f"/pictures/{picture}/large":
        assert fetch(circle.anna, address).status_code == 200
        reply = fetch(target.server.guest, address)
        assert not reply.is_success and TITLE not in reply.text, address

    circle.maker.post(f"/v1/pots/{pot['id']}/reveal")
    assert changed(before, read_all(target, clues)) >= {
        *("/v1/pots/POT", "/p/POT", "/v1/pots/POT/comments", "/v1/pictures/PICTURE", "/pictures/PICTURE/small"),
        *("/v1/me", "/wallet", "/v1/me/export", "/v1/notifications", "/v1/users/anna", "/v1/pots?q=tel"),
        *("/wallet/statement.csv", "/v1/me/wallet/entries/export", "/v1/pots/POT/spending"),
        *("/s with KEY", "/s with LIST_KEY", "/v1/share-links?key=KEY", "/lists/LIST with LIST_KEY"),
    }
    assert target.balance() == GOAL


def test_a_surprise_for_two_on_a_list_that_its_second_target_has_open_changes_nothing_for_them(circle):
    target, maker = circle.reader, circle.maker
    first = target.server.sign_up("first")
    for each in (target, circle.anna):
        befriend(each, first)
    for each in (target, first):
        befriend(each, maker)
    wishes = maker.post("/v1/wish-lists", title="The party", newWishes=[{"title": "Lanterns", "goal": money(GOAL)}])
    target.get("/v1/share-links", key=token_in(wishes["shareLink"]))
    before = read_all(target, circle.with_links(circle.clues(), wishes=wishes))
    assert "Lanterns" in before["/s with LIST_KEY"]

    pot, clues = make_wish(circle, surpriseFor="first", surprisePartner="reader")
    maker.post(f"/v1/wish-lists/{wishes['id']}/wishes", wishes=[pot["id"]])
    clues = circle.with_links(clues, pot, wishes)
    pledge(target.server.guest, pot, clues.keys["LIST_KEY"])

    assert_same(before, read_all(target, clues))
    assert TITLE in fetch(circle.boris, "/s", clues.keys["LIST_KEY"]).text
    for key in clues.keys.values():
        assert_opens_no_operation(target, pot, key)


def assert_opens_no_operation(caller: Client, pot: dict, key: str) -> None:
    path = f"/v1/pots/{pot['id']}"
    calls = {
        f"{path}/gifts": {"amount": money(100), "method": "bank"},
        f"{path}/reports": {"reason": "Only a test"},
        "/v1/reservations": {"wish": pot["id"]},
    }
    if caller.token:
        calls |= {f"{path}/comments": {"text": "Hello"}, f"{path}/copies": {}}
    for address, fields in calls.items():
        refusal(send_with(caller, key, address, **fields), 404, "not_found")


def test_the_preview_of_a_surprise_names_neither_it_nor_its_target(circle):
    befriend(circle.maker, circle.reader)
    pot, clues = make_wish(circle, surpriseFor="reader")
    wishes = circle.maker.post("/v1/wish-lists", title="For the stargazer", wishes=[pot["id"]])
    key, list_key = (token_in(each["shareLink"]) for each in (pot, wishes))
    secret = re.compile(f"{TITLE}|reader|stargazer|For the stars|{clues.ids['PICTURE']}", re.IGNORECASE)
    pages = [("/s", key), ("/s", list_key), (f"/p/{pot['id']}", key), (f"/lists/{wishes['id']}", list_key)]

    for address, each in [*pages, (f"/p/{pot['id']}/give", key)]:
        page = html.fromstring(fetch(circle.maker.server.guest, address, each).text)

        assert TITLE in page.body.text_content()
        assert not secret.search(html.tostring(page.head, encoding="unicode")), address
        if (address, each) in pages:
            assert page.xpath("//meta[@property='og:title']/@content") == ["A surprise"]


def test_an_owner_reads_the_same_when_others_say_that_they_bring_a_wish(circle):
    owner, kite = circle.reader, circle.own_wish
    bare = owner.post("/v1/pots", kind="wish", title="A teapot", goal=money(GOAL))
    new = [{"title": "Binoculars", "goal": money(GOAL)}]
    wishes = owner.post("/v1/wish-lists", title="My birthday", wishes=[kite["id"], bare["id"]], newWishes=new)
    other = wishes["wishes"][-1]
    clues = circle.with_links(circle.clues(POT=bare["id"], GIFT=other["id"]), bare, wishes)
    key = clues.keys["LIST_KEY"]
    before = read_all(owner, clues)

    success(send_with(owner.server.guest, key, "/v1/reservations", wish=bare["id"], name="Aunt Vera"))
    circle.anna.post("/v1/reservations", wish=other["id"])

    assert_same(before, read_all(owner, clues))
    seen = fetch(circle.boris, "/s", key).text
    assert "Aunt Vera is bringing this" in seen and "Test anna is bringing this" in seen


@pytest.mark.parametrize("is_member", [False, True], ids=["guest", "member"])
def test_a_voided_link_opens_no_more_than_one_that_never_was(circle, is_member):
    maker = circle.maker
    holder = circle.reader if is_member else maker.server.guest
    pot, clues = make_wish(circle)
    wishes = maker.post("/v1/wish-lists", title="My birthday", wishes=[pot["id"]])
    clues = circle.with_links(clues, pot, wishes)
    maker.advance_clock(1)
    never = walk(holder, circle.with_links(circle.clues()), is_short=True)
    assert changed(never, walk(holder, clues, is_short=True)) >= {
        *("/s with KEY", "/p/POT/give with KEY", "/v1/pots/POT with LIST_KEY", "/pictures/PICTURE/large with KEY"),
        *("/lists/LIST with LIST_KEY", "/v1/share-links?key=KEY", "/live?pot=POT with KEY"),
    }
    gift = pledge(maker.server.guest, pot, clues.keys["KEY"])

    renewed = [
        maker.delete(f"/v1/pots/{pot['id']}/share-link"),
        maker.delete(f"/v1/wish-lists/{wishes['id']}/share-link"),
    ]

    assert_same(never, walk(holder, clues, is_short=True))
    for key in clues.keys.values():
        assert_opens_no_operation(holder, pot, key)
    # Whoever gave keeps their gift, which must not hand them the new link.
    kept = [fetch(holder, f"{prefix}/gifts/{gift['id']}?key={gift['key']}") for prefix in ("", "/v1")]
    for key in (token_in(each["shareLink"]) for each in renewed):
        assert all(reply.status_code == 200 and key not in reply.text for reply in kept)
        assert TITLE in fetch(holder, "/s", key).text


def test_no_share_links_key_is_in_the_log_the_metrics_or_the_audit_log(start_server):
    token = secrets.token_urlsafe(32)
    server = start_server("--log-level", "debug", "--metrics-token", token, sandbox=False)
    owner, friend, guest = server.sign_up(), server.sign_up(), server.guest
    wishes = owner.post("/v1/wish-lists", title="My birthday", newWishes=[{"title": TITLE, "goal": money(GOAL)}])
    pot = owner.get(f"/v1/pots/{wishes['wishes'][0]['id']}")
    keys = [token_in(each["shareLink"]) for each in (pot, wishes)]

    def use(key: str) -> None:
        for caller in (guest, friend):
            for address in ("/s", f"/p/{pot['id']}/give", f"/v1/share-links?key={key}", f"/s/{key}", "/wallet"):
                fetch(caller, address, key)
            send_with(caller, key, "/v1/reservations", wish=pot["id"])
            for minor in (100, -1):
                send_with(caller, key, f"/v1/pots/{pot['id']}/gifts", amount=money(minor), method="bank")
            caller.send("POST", f"/p/{pot['id']}/give?k={key}", headers={"Referer": f"{server.url}/s?k={key}"})
        form = {"_token": "same", "_page": f"/s?k={key}", "amount": "5", "method": "bank"}
        guest.send("POST", f"/p/{pot['id']}/give?k={key}", data=form, headers={"Cookie": "colletta-form=same"})

    for key in keys:
        use(key)
    assert owner.get(f"/v1/pots/{pot['id']}")["pledged"] == money(2 * (100 + 100 + 500))
    renewed = [
        owner.delete(f"/v1/pots/{pot['id']}/share-link"),
        owner.delete(f"/v1/wish-lists/{wishes['id']}/share-link"),
    ]
    for key in keys:
        use(key)
    keys += [token_in(each["shareLink"]) for each in renewed]
    metrics = guest.send("GET", "/metrics", headers={"Authorization": f"Bearer {token}"}).text
    audit = str(server.operator.items("/v1/office/audit")) + str(server.data.sql("SELECT * FROM audit"))
    server.stop()

    assert any(record.get("route") == "/s" for record in server.log)
    assert "colletta_" in metrics and "VoidShareLink" in audit
    assert [key for key in keys if key in server.log_text + server.output + metrics + audit] == []


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_the_books_show_a_surprises_money_to_its_target_on_the_staff_but_never_its_title(circle):
    target = circle.reader
    target.server.operator.put("/v1/office/members/reader", role="auditor")
    befriend(circle.maker, target)

    _, clues = make_wish(circle, visibility="public", surpriseFor="reader")
    replies = read_all(target, clues)

    pots = [reply for address, reply in replies.items() if re.search(r"books/(pots|report\.csv)", address)]
    journals = [reply for address, reply in replies.items() if "books/journal" in address]
    assert len(pots) >= 3 and all("POT" in reply for reply in pots)
    assert len(journals) >= 4 and all(re.search(r"campaigns:Private or deleted.*20\.00", reply) for reply in journals)
    assert [address for address, reply in replies.items() if TITLE in reply] == []
    # The walk keeps only a digest of these two.
    report = "/v1/office/books/report/file?from=2020-01-01&through=2099-12-31&format="
    pdf, workbook = (io.BytesIO(target.download(report + format)) for format in ("pdf", "xlsx"))
    assert TITLE not in "".join(page.extract_text() for page in PdfReader(pdf).pages)
    assert TITLE not in str([list(sheet.values) for sheet in load_workbook(workbook)])


def test_a_wish_for_friends_changes_nothing_for_a_stranger(circle):
    stranger = circle.reader
    before = read_all(stranger, circle.clues())

    pot, clues = make_wish(circle, visibility="friends")
    assert_same(before, read_all(stranger, clues))
    fulfil(circle, pot)
    assert_same(before, read_all(stranger, clues))

    befriend(circle.maker, stranger)
    assert changed(before, read_all(stranger, clues)) >= {
        *("/v1/pots/POT", "/p/POT", "/v1/pictures/PICTURE", "/v1/feed", "/v1/users/anna")
    }


def copy_of(stopped: Server, folder: Path) -> Server:
    """Has the same data, and writes the same links."""
    return Server(folder, "--url", stopped.url, data=stopped.data.copy(folder / "data"))


def test_the_owner_reads_the_same_whoever_gave_anonymously(circle, tmp_path_factory):
    original = circle.reader.server
    circle.reader.advance_clock(1)
    karma = {name: circle.reader.get(f"/v1/users/{name}")["karma"] for name in ("anna", "boris")}
    original.stop()

    def after_a_gift(member: Client, anonymous: bool) -> Walk:
        with copy_of(original, tmp_path_factory.mktemp("copy")) as server:
            owner, giver = (Client(server, vars(each)) for each in (circle.reader, member))
            known = {notice["id"] for notice in owner.items("/v1/notifications")}
            gift = giver.give(circle.own_wish, GOAL, "wallet", anonymous=anonymous, message="Fly it high")
            owner.advance_clock(1)
            if anonymous:
                assert {name: owner.get(f"/v1/users/{name}")["karma"] for name in karma} == karma
            clues = circle.clues(POT=circle.own_wish["id"], GIFT=gift["id"])
            new = [notice["id"] for notice in owner.items("/v1/notifications") if notice["id"] not in known]
            assert new
            replies = walk(owner, replace(clues, ids=clues.ids | {f"NOTICE{n}": each for n, each in enumerate(new)}))
        # The two gifts are made moments apart.
        time_of_day = re.compile(r"\d\d?:\d\d(:\d\d(\.\d+)?Z)?")
        return {
            address.replace(f"%3A{server.port}%2F", "%2F"): time_of_day.sub("CLOCK", reply)
            for address, reply in replies.items()
        }

    from_anna = after_a_gift(circle.anna, anonymous=True)

    assert_same(from_anna, after_a_gift(circle.boris, anonymous=True))
    assert changed(from_anna, after_a_gift(circle.anna, anonymous=False)) >= {
        *("/v1/pots/POT/gifts", "/p/POT", "/v1/notifications", "/v1/users/anna", "/v1/me/export"),
        *("/v1/pots/POT/entries", "/v1/pots/POT/entries/export", "/p/POT/money", "/p/POT/statement.csv"),
    }
