"""A shop on loopback, with a product's page, its pictures and a feed."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from browser.steps import PHOTO
from support.client import Client
from support.waiting import wait_for

FEED_PRICES = {"Kayak paddle": "59.00", "Kayak helmet": "35.50", "Kite": "20.00"}


class Shop(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Counter)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.options = ["--fetch-exceptions", f"127.0.0.1:{self.server_port}"]
        self.files = {
            "/telescope": ("text/html", self._page().encode()),
            "/feed.xml": ("application/xml", self._feed().encode()),
            "/front.jpg": ("image/jpeg", PHOTO),
            "/side.jpg": ("image/jpeg", PHOTO),
        }

    def add_feed(self, operator: Client) -> None:
        operator.post("/v1/office/feeds", link=f"{self.url}/feed.xml")
        wait_for("the feed to be read", lambda: operator.items("/v1/office/feeds")[0].get("refreshedAt"))

    def _page(self) -> str:
        product = {
            "@context": "https://schema.org",
            "@type": "Product",
            "name": "A small telescope",
            "description": "It shows the rings of Saturn.",
            "image": [f"{self.url}/front.jpg", f"{self.url}/side.jpg"],
            "offers": {"@type": "Offer", "price": "79.90", "priceCurrency": "EUR"},
        }
        return (
            f'<!doctype html><title>Test Shop</title><script type="application/ld+json">{json.dumps(product)}</script>'
        )

    def _feed(self) -> str:
        items = "".join(
            f"<item><g:id>{number}</g:id><title>{title}</title><link>{self.url}/{number}</link>"
            f"<g:price>{price} EUR</g:price><g:image_link>{self.url}/front.jpg</g:image_link></item>"
            for number, (title, price) in enumerate(FEED_PRICES.items())
        )
        return f'<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>{items}</channel></rss>'


class _Counter(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        if self.path not in self.server.files:
            return self.send_error(404)
        kind, content = self.server.files[self.path]
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_) -> None:
        pass


@contextmanager
def open_shop() -> Iterator[Shop]:
    with Shop() as shop:
        threading.Thread(target=shop.serve_forever, daemon=True).start()
        try:
            yield shop
        finally:
            shop.shutdown()
