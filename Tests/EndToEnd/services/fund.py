"""An installation that takes bitcoin, with one campaign, as its operator and its givers see it."""

import subprocess

from api.stand_in import StandIn
from services import keys
from services.node import PASSWORD, USER
from support.server import Server

DEPTH = 2
RATE_SECONDS = 15 * 60
# 50 euros at the usual price of 50,000.
MINOR, SATOSHIS = 5000, 100_000


def bitcoin_options(node_url: str, prices: StandIn, key: str = keys.TPUB) -> list[str]:
    settings = {"node": node_url, "user": USER, "password": PASSWORD, "key": key, "chain": "regtest"}
    settings |= {"confirmations": str(DEPTH), "rate-url": prices.url}
    return [word for name, value in settings.items() for word in (f"--bitcoin-{name}", value)]


def set_price(prices: StandIn, amount: str, currency: str = "EUR") -> None:
    prices.offer(f"/v2/prices/BTC-{currency}/spot", {"data": {"amount": amount, "base": "BTC", "currency": currency}})


def address_of(gift: dict) -> str:
    return gift["bitcoin"]["address"]


class Fund:
    def __init__(self, server: Server, currency: str = "EUR"):
        self.server, self.operator = server, server.operator
        self.pot = self.operator.start_campaign(goal={"minor": 500_000, "currency": currency})

    def provider(self) -> dict:
        return next(each for each in self.operator.items("/v1/office/providers") if each["name"] == "bitcoin")

    def listed_keys(self) -> list[dict]:
        """The present one comes first."""
        return self.operator.items("/v1/office/bitcoin-keys")

    def change_key(self, key: str) -> None:
        options = self.server.options
        options[options.index("--bitcoin-key") + 1] = key
        self.server.restart()

    def doctor(self) -> subprocess.CompletedProcess[str]:
        return self.server.run("doctor", *self.server.options)

    def start_gift(self, minor: int = MINOR) -> dict:
        return self.server.guest.give(self.pot, minor, "bitcoin")

    def read(self, gift: dict) -> dict:
        return self.server.guest.get(f"/v1/gifts/{gift['id']}", key=gift["key"])

    def state_of(self, gift: dict) -> tuple[str, str]:
        """The gift's state, and its payment's."""
        gift = self.read(gift)
        return gift["state"], gift["bitcoin"]["state"]

    def poll(self) -> str | None:
        """Returns the error, if there was one."""
        return self.operator.post("/v1/office/providers/bitcoin/check").get("error")

    def check(self) -> None:
        assert self.poll() is None

    def let_rate_expire(self) -> None:
        self.operator.advance_clock(RATE_SECONDS + 60)

    def raised(self) -> int:
        return self.operator.raised(self.pot)

    def books(self) -> dict:
        return self.operator.get("/v1/office/books")

    def coins(self) -> tuple[int, int]:
        """The satoshis that the books hold, and their booked value."""
        books = self.books()
        return books["satoshis"], books["bitcoin"]["minor"]
