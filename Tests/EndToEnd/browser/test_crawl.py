"""Wherever links lead from the home page, a page answers, goes on, and speaks the reader's language."""

from collections.abc import Iterator

import pytest
from lxml import html

from baselines.demo import MEMBER
from browser.crawler import crawl, faults_in
from browser.steps import auditor_of
from support.client import Client
from support.server import Server

AN_ID = "38pd9943r0tv2j0xtrrhhcs9fm"
FOR_ALL = {"/", "/contact", "/legal", "/privacy", "/search"}
FOR_MEMBERS = FOR_ALL | {"/wishes", "/lists/new", "/wishes/new", "/friends", "/wallet", "/profile/security"}
FOR_OPERATORS = FOR_MEMBERS | {"/office", "/office/site", "/office/audit", "/office/members", "/office/books"}
FOR_OPERATORS |= {"/office/lines", "/office/accounts", "/office/rules", "/office/rules/new", "/office/people"}
FOR_OPERATORS |= {"/office/dues", "/office/receipts", "/office/report", "/office/categories", "/organisations/club"}


@pytest.fixture(scope="module")
def demo(tmp_path_factory, demo_data) -> Iterator[Server]:
    folder = tmp_path_factory.mktemp("demo")
    with Server(folder, data=demo_data.copy(folder / "data")) as server:
        yield server


def signed_in(demo: Server, name: str) -> Client:
    return Client(demo, demo.guest.post("/v1/sessions", **MEMBER | {"email": f"{name}@example.org"}))


def assert_sound(reader: Client, reaching: set[str], *starts: str) -> None:
    result = crawl(reader, *starts)
    assert not result.faults, "\n".join(result.faults)
    assert result.pages >= reaching


def test_a_guest_finds_no_fault_in_the_demo(demo):
    host = signed_in(demo, "cox")
    link = host.get(f"/v1/wish-lists/{host.items('/v1/wish-lists')[0]['id']}")["shareLink"]

    assert_sound(demo.guest, FOR_ALL | {"/p/*", "/p/*/give", "/s", "/lists/*", "/sign-up"}, link)


@pytest.mark.parametrize(
    ("name", "reaching"),
    [
        ("parent", FOR_MEMBERS | {"/p/*/give", "/gifts/*", "/cards/*", "/u/*"}),
        ("treasurer", FOR_OPERATORS | {"/office/lines/*", "/office/statements/*", "/organisations/*/members"}),
    ],
    ids=["member", "operator"],
)
def test_a_member_finds_no_fault_in_the_demo(demo, name, reaching):
    assert_sound(signed_in(demo, name), reaching)


@pytest.fixture(scope="module")
def live(tmp_path_factory) -> Iterator[Server]:
    with Server(tmp_path_factory.mktemp("live"), sandbox=False) as server:
        server.set_up(asks_everyone=True)
        yield server


@pytest.mark.parametrize(
    ("role", "reaching"),
    [
        ("guest", FOR_ALL | {"/sign-in"}),
        ("member", FOR_MEMBERS),
        ("operator", FOR_OPERATORS),
        ("auditor", FOR_OPERATORS - {"/office/rules/new"}),
    ],
    ids=["guest", "member", "operator", "auditor"],
)
def test_nobody_finds_a_fault_in_a_fresh_live_site(live, role, reaching):
    reader = live.sign_up() if role == "member" else auditor_of(live) if role == "auditor" else getattr(live, role)

    assert_sound(reader, reaching)


def test_the_crawl_reports_a_broken_link_and_a_fault_behind_the_home_page(sandbox):
    sandbox.sign_up().start_campaign(description=f"See [the plan](/no-such-page) for {AN_ID}.")

    faults = "\n".join(crawl(sandbox.guest).faults)

    assert "/no-such-page: answers 404, linked from /p/" in faults
    assert f"an id, “{AN_ID}”" in faults


ON = '<a href="/">Home</a>'
PAGES = {
    "<h1>Sorry</h1>": "a dead end",
    '<a href="#main">Up</a><a href="/here">Again</a><a href="/" hidden>Home</a>': "a dead end",
    f"{ON}<p>Paid to<b>{AN_ID}</b></p>": "an id",
    f"{ON}<details open><summary>More</summary><p>{AN_ID}</p></details>": "an id",
    f"{ON}<select><option>ownMoney</option></select>": "a name from the code",
    f"{ON}<details><summary>This pot</summary></details>": "our word",
    f"{ON}<h2>Reports</h2>": "our word",
    f'{ON}<label for="to">Their username</label><input id="to" name="to">': "a field wants",
    f'{ON}<details><summary>More</summary><input type="text" aria-label="Campaign ID"></details>': "a field wants",
    f'{ON}<input type="search" aria-label="Search by username">': "a field wants",
    f'{ON}<input type="search" aria-label="Name, username or e-mail">': None,
    f"{ON}<code>{AN_ID}</code><details><summary>More</summary><p>{AN_ID}</p></details>A teapot, a report": None,
}


@pytest.mark.parametrize(("content", "fault"), PAGES.items(), ids=range(len(PAGES)))
def test_the_crawler_notices_each_kind_of_fault(content, fault):
    page = html.document_fromstring(f'<nav><a href="/">Home</a></nav><main>{content}</main>')

    assert [found[: len(fault or found)] for found in faults_in(page, "/here")] == ([fault] if fault else [])
