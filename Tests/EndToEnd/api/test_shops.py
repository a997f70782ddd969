"""Pages, pictures and feeds, fetched from a shop on loopback."""

import asyncio
import io
import time

import pytest
from PIL import Image

from api.stand_in import StandIn
from support.client import money, refusal
from support.pictures import UPRIGHT, encoded, quadrant_colors, quadrants
from support.server import Server
from support.waiting import wait_for

PAGE = """<script type="application/ld+json">{"@type": "Product", "name": "Kettle", "image": ["k.png", "//PLACE/l.png"],
"offers": {"price": "26.00", "priceCurrency": "EUR"}}</script>"""
CAPTCHA = '<meta property="og:title" content="Robot Check"><meta property="og:image" content="/logo.png">'
TITLE = 'Čajník "Max"; 2 l'
GOOGLE = 'xmlns:g="http://base.google.com/ns/1.0"'
DETAILS = "<g:price>1299.50 EUR</g:price><g:image_link>SHOP/k.png</g:image_link>"
TABLE = 'title;link;price;image_link\r\n"Čajník ""Max""; 2 l";SHOP/k;1 299,50;SHOP/k.png\r\n'
FEEDS = {
    "RSS": f"<rss {GOOGLE}><channel><item><title>{TITLE}</title><link>SHOP/k</link>{DETAILS}</item></channel></rss>",
    "Atom": f'<feed xmlns="http://www.w3.org/2005/Atom" {GOOGLE}><title>Shop</title>'
    f'<entry><title>{TITLE}</title><link href="SHOP/k"/>{DETAILS}</entry></feed>',
    "Heureka": f"<SHOP><SHOPITEM><PRODUCTNAME><![CDATA[{TITLE}]]></PRODUCTNAME><URL>SHOP/k</URL>"
    "<PRICE_VAT>1299,50</PRICE_VAT><IMGURL>SHOP/k.png</IMGURL></SHOPITEM></SHOP>",
    "CSV": TABLE,
}


@pytest.fixture(scope="module")
def shop():
    with StandIn() as shop:
        yield shop


@pytest.fixture(scope="module")
def server(tmp_path_factory, shop):
    with Server(tmp_path_factory.mktemp("server"), "--fetch-exceptions", shop.place) as server:
        yield server


@pytest.fixture(scope="module")
def feed_operator(tmp_path_factory, shop, database):
    with Server(tmp_path_factory.mktemp("server"), "--fetch-exceptions", shop.place, database=database) as server:
        yield server.operator


@pytest.fixture
def operator(feed_operator):
    """Starts with no feed."""
    for feed in feed_operator.items("/v1/office/feeds"):
        feed_operator.delete(f"/v1/office/feeds/{feed['id']}")
    return feed_operator


def refused(server: Server, link: str, code: str = "unreachable") -> str:
    return refusal(server.operator.send("GET", "/v1/shop-page", params={"link": link}), 422, code)["detail"]


def feed_once(operator, is_ready=lambda feed: not feed["isRefreshing"]) -> dict:
    return wait_for("the feed", lambda: [feed for feed in operator.items("/v1/office/feeds") if is_ready(feed)])[0]


def suggested(operator, start: str) -> dict[str, int]:
    return {item["title"]: item["price"]["minor"] for item in operator.get("/v1/products", q=start)["items"]}


def test_shared_text_with_a_short_link_gives_the_product_behind_it(server, shop):
    shop.offer("/goods/kettle", PAGE.replace("PLACE", shop.place))
    link = shop.offer("/short", status=302, headers={"location": "/goods/kettle"})

    product = server.operator.get("/v1/shop-page", link=f"Look at this!\n{link} Nice, no?")

    assert (product["title"], product["price"], product["shopLink"]) == ("Kettle", money(2600), link)
    assert product["pictureLinks"] == [f"{shop.url}/goods/k.png", f"{shop.url}/l.png"]


def test_a_price_in_another_currency_is_told_and_left_empty(server, shop):
    product = server.operator.get("/v1/shop-page", link=shop.offer("/pl", PAGE.replace("EUR", "PLN")))

    assert product["title"] == "Kettle" and not product.get("price")
    assert "26.00 PLN" in product["note"]


def test_a_captcha_or_a_refusal_is_no_product(server, shop):
    assert "by hand" in refused(server, shop.offer("/captcha", CAPTCHA), "unreadable_file")
    assert "by hand" in refused(server, shop.offer("/forbidden", PAGE, 403))


@pytest.mark.parametrize(("size", "pause", "words"), [(1, 0.2, "longer than"), (1 << 18, 0.01, "5")])
def test_a_slow_or_endless_reply_is_given_up(server, shop, size, pause, words):
    async def pieces():
        while True:
            yield b" " * size
            await asyncio.sleep(pause)

    start = time.monotonic()

    assert words in refused(server, shop.offer("/endless", pieces))
    assert time.monotonic() - start < 20


def test_a_loopback_server_that_is_no_exception_is_never_asked(server, shop):
    with StandIn() as private:
        direct = private.offer("/kettle", PAGE)

        for link in (direct, shop.offer("/detour", status=302, headers={"location": direct})):
            assert "not on the public internet" in refused(server, link)
            refusal(server.operator.send("POST", "/v1/picture-imports", json={"link": link}), 422, "unreachable")

        assert private.requests == []


def test_a_picture_is_imported_and_a_page_is_not(server, shop):
    link = shop.offer("/k.png", encoded(quadrants(80, 60), "PNG"))

    picture = server.operator.post("/v1/picture-imports", link=link)

    content = server.operator.send("GET", f"/v1/pictures/{picture['id']}").content
    assert quadrant_colors(Image.open(io.BytesIO(content))) == UPRIGHT
    page = {"link": shop.offer("/page.png", PAGE)}
    refusal(server.operator.send("POST", "/v1/picture-imports", json=page), 422, "unreadable_file")


@pytest.mark.parametrize(("kind", "encoding"), [*((kind, "utf-8") for kind in FEEDS), ("CSV", "utf-16")])
def test_a_feed_gives_suggestions(operator, shop, kind, encoding):
    content = FEEDS[kind].replace("SHOP/", f"{shop.url}/").encode(encoding)

    operator.post("/v1/office/feeds", link=shop.offer("/feed", content))

    feed = feed_once(operator)
    assert (feed["products"], feed.get("error")) == (1, None)
    [product] = operator.get("/v1/products", q="cajn")["items"]
    assert (product["title"], product["price"]) == (TITLE, money(129_950))
    assert (product["shopLink"], product["pictureLinks"]) == (f"{shop.url}/k", [f"{shop.url}/k.png"])
    assert operator.get(f"/v1/products/{product['id']}") == product


def test_each_day_a_feed_is_refreshed_and_a_failure_keeps_its_products(operator, shop):
    def offer_lamps(**prices: int) -> str:
        rows = [f"Lamp {name},{shop.url}/{name},{price}" for name, price in prices.items()]
        return shop.offer("/lamps", "\n".join(["title,link,price", *rows]))

    operator.post("/v1/office/feeds", link=offer_lamps(red=10, blue=20))
    first = feed_once(operator)
    assert suggested(operator, "lam") == {"Lamp red": 1000, "Lamp blue": 2000}

    offer_lamps(blue=25, green=30)
    operator.advance_clock(86_460)
    feed_once(operator, lambda feed: feed["refreshedAt"] != first["refreshedAt"])
    assert suggested(operator, "lam") == {"Lamp blue": 2500, "Lamp green": 3000}

    for status in (503, 200):
        shop.offer("/lamps", "<html><body>Back soon</body></html>", status)
        operator.post(f"/v1/office/feeds/{first['id']}/refresh")
        assert feed_once(operator)["error"]
        assert suggested(operator, "lam") == {"Lamp blue": 2500, "Lamp green": 3000}


def test_a_czech_table_in_windows_1250_keeps_its_letters(operator, shop):
    table = f"Název;URL;Cena\r\nŽlutý čajník s příslušenstvím;{shop.url}/k;26,00\r\n"

    operator.post("/v1/office/feeds", link=shop.offer("/feed", table.encode("cp1250")))

    feed_once(operator)
    assert suggested(operator, "zlut") == {"Žlutý čajník s příslušenstvím": 2600}


def test_a_feed_that_is_cut_short_removes_nothing(operator, shop):
    items = [f"<item><title>Lamp {n}</title><link>{shop.url}/{n}</link><price>{n}</price></item>" for n in (1, 2)]
    feed = operator.post("/v1/office/feeds", link=shop.offer("/feed", f"<rss>{''.join(items)}</rss>"))
    feed_once(operator)

    shop.offer("/feed", f"<rss>{items[0]}")
    operator.post(f"/v1/office/feeds/{feed['id']}/refresh")

    assert feed_once(operator)["error"]
    assert suggested(operator, "lam") == {"Lamp 1": 100, "Lamp 2": 200}
