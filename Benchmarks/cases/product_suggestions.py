"""Suggestions for the first 1 to 12 letters of a title, typed from its first, second or third word."""

import random
from urllib.parse import urlencode

from harness.bench import Bench
from harness.comparison import Comparison
from harness.load import Request
from harness.process import require
from harness.yardstick import beside_campaign_list

QUERY_COUNT = 1200
LONGEST = 12


def compare(bench: Bench) -> Comparison:
    colletta, titles = bench.shop.colletta, bench.shop.titles
    token, generator = colletta.members[0], random.Random(1)
    typed = [generator.choice(titles).split(" ", generator.randrange(3))[-1] for _ in range(QUERY_COUNT)]
    queries = [urlencode({"q": text[: 1 + number % LONGEST]}) for number, text in enumerate(typed)]
    for query in queries[: 5 * LONGEST]:
        require(bool(colletta.server.get(f"/v1/products?{query}", token)["items"]), f"{query} suggests nothing")

    request = Request("/v1/products", tokens=[token], queries=queries)
    return beside_campaign_list(f"Suggestions among {len(titles):,} products", request, colletta, bench.load)
