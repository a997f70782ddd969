"""Whoever must not know of something reads all that they can, with it and without it, and finds no difference."""

import re
import secrets
import shutil
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from support.client import Client, money
from support.pictures import encoded, quadrants
from support.server import Server
from support.walk import Clues, Walk, assert_same, changed, fetch, walk

TITLE, GOAL = "Brass telescope", 9000
WORDS = ["tel", "brass telescope"]
USERNAMES = ["reader", "maker", "anna", "boris"]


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


@pytest.fixture
def circle(start_server, database) -> Circle:
    server = start_server(database=database)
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


def test_a_surprise_changes_nothing_for_its_target_until_it_is_revealed(circle):
    target = circle.reader
    befriend(circle.maker, target)
    before = read_all(target, circle.clues())

    pot, clues = make_wish(circle, visibility="public", surpriseFor="reader")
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
    }
    assert target.balance() == GOAL


def test_the_books_show_a_surprises_money_to_its_target_on_the_staff_but_never_its_title(circle):
    target = circle.reader
    target.server.operator.put("/v1/office/members/reader", role="auditor")
    befriend(circle.maker, target)

    _, clues = make_wish(circle, visibility="public", surpriseFor="reader")
    replies = read_all(target, clues)

    books = [reply for address, reply in replies.items() if re.search(r"books/(journal|pots|report)", address)]
    assert len(books) >= 7 and all("POT" in reply for reply in books)
    assert [address for address, reply in replies.items() if TITLE in reply] == []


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
    copy = Server(folder, "--url", stopped.url, database="postgres" if stopped.data.postgres_url else "sqlite")
    shutil.copytree(stopped.data.folder, copy.data.folder)
    if url := stopped.data.postgres_url:
        name = f"colletta_{secrets.token_hex(6)}"
        copy.data.sql(f"CREATE DATABASE {name} TEMPLATE {urlsplit(url).path[1:]}")
        copy.data.postgres_url = urlsplit(url)._replace(path=f"/{name}").geturl()
    return copy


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
