"""The page that a shared link opens, with ten gifts, five comments and an update, beside PocketBase's JSON list."""

from harness.bench import Bench
from harness.colletta import euros, new_pot, sign_up
from harness.comparison import Comparison
from harness.content import fictional_campaigns
from harness.load import Request
from harness.pocketbase import LIST, LIST_TITLE
from harness.process import require


def compare(bench: Bench) -> Comparison:
    server, givers, pocketbase = bench.colletta.server, bench.colletta.members[:10], bench.pocketbase
    owner = sign_up(server, "pageowner")
    pot = server.post("/v1/pots", new_pot(fictional_campaigns(1)[0]), owner)["id"]
    server.post(f"/v1/pots/{pot}/updates", {"text": "The builders can start in May."}, owner)
    for number, giver in enumerate(givers):
        server.post("/v1/sandbox/top-ups", {"amount": euros(1250)}, giver)
        server.post(f"/v1/pots/{pot}/gifts", {"amount": euros(1250), "method": "wallet", "message": "Good luck"}, giver)
        if number % 2:
            server.post(f"/v1/pots/{pot}/comments", {"text": "Can I help to carry things?"}, giver)
    page = server.get(f"/p/{pot}")
    require((page.count("Good luck"), page.count("Can I help")) == (10, 5), "the page lacks its gifts or comments")

    return Comparison(
        title="Rendered campaign page, as a guest",
        run=lambda: bench.load.wrk(server, Request(f"/p/{pot}")),
        peer_title=LIST_TITLE,
        run_peer=lambda: bench.load.wrk(pocketbase, LIST),
        target_ratio=3,
        target_p99_ratio=1,
    )
