"""The first page of one member's feed. Friends made half of all wishes, and not all of those are for this member."""

from concurrent.futures import ThreadPoolExecutor

from harness.bench import Bench
from harness.colletta import MEMBER_COUNT, Colletta, euros, running_colletta, sign_up
from harness.comparison import Comparison
from harness.load import Request
from harness.process import progress, require
from harness.products import DESCRIPTION, fictional_titles
from harness.yardstick import PAGE_SIZE, beside_campaign_list

WISHES_PER_FRIEND = 100
VISIBILITIES = ["friends"] * 7 + ["public"] * 2 + ["link"]


def compare(bench: Bench) -> Comparison:
    folder = bench.folder / "colletta-with-wishes"
    colletta = bench.servers.enter_context(running_colletta(bench.binary, folder, bench.few_campaigns))
    wish_count = bench.campaign_count
    friend_count = max(1, wish_count // 2 // WISHES_PER_FRIEND)
    progress(f"Adding {friend_count:,} friends and {wish_count:,} wishes")
    reader = sign_up(colletta.server, "reader")
    _fill(colletta, reader, friend_count, wish_count)

    page = f"/v1/feed?limit={PAGE_SIZE}"
    count = len(colletta.server.get(page, reader)["items"])
    require(count == PAGE_SIZE, f"the feed's page holds {count} wishes instead of {PAGE_SIZE}")
    title = f"Feed of {friend_count:,} friends among {wish_count:,} wishes"
    return beside_campaign_list(title, Request(page, tokens=[reader]), colletta, bench.load)


def _fill(colletta: Colletta, reader: str, friend_count: int, wish_count: int) -> None:
    server, titles = colletta.server, fictional_titles(wish_count)

    def befriend(number: int) -> str:
        friend = sign_up(server, f"friend{number}")
        server.post("/v1/friends", {"username": "reader"}, friend)
        server.post("/v1/friends", {"username": f"friend{number}"}, reader)
        return friend

    def wish(number: int) -> dict[str, object]:
        return {
            "kind": "wish",
            "title": titles[number],
            "description": DESCRIPTION,
            "goal": euros(1000 + number % 400 * 100),
            "visibility": VISIBILITIES[number % len(VISIBILITIES)],
        }

    def make_share(turn: int, owner: str) -> None:
        share = range(turn * wish_count // len(owners), (turn + 1) * wish_count // len(owners))
        server.post_each("/v1/pots", map(wish, share), owner)

    with ThreadPoolExecutor(4) as pool:
        friends = list(pool.map(befriend, range(friend_count)))
    owners = [owner for n, friend in enumerate(friends) for owner in (friend, colletta.members[n % MEMBER_COUNT])]
    with ThreadPoolExecutor(MEMBER_COUNT) as pool:
        list(pool.map(make_share, range(len(owners)), owners))
