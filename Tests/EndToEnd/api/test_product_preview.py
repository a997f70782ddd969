import json
from dataclasses import dataclass, replace

import pytest

from support.binary import colletta
from support.samples import SAMPLES, each_sample

KETTLE = {"title": "Kettle", "price": "26.00", "currency": "EUR", "image": "/k.jpg"}
OFFER = {"price": "26", "priceCurrency": "EUR"}


def product(**fields) -> str:
    return json.dumps({"@type": "Product", "name": "Kettle", "image": "/k.jpg", "offers": OFFER} | fields)


def script(text: str) -> str:
    return f'<script type="application/ld+json">{text}</script>'


def preview(file) -> dict:
    result = colletta("product", "preview", file, "--json")
    assert result.returncode == 0, result.stderr
    found = json.loads(result.stdout)
    return {name: found[name] for name in ("title", "price", "currency")} | {"image": found["images"][0]}


MICRODATA = """<meta property="og:title" content="The Shop"><meta property="og:image" content="/k.jpg">
<div itemscope itemtype="https://schema.org/Product">
<div itemprop="brand" itemscope itemtype="https://schema.org/Brand"><b itemprop="name">Acme</b></div>
<div itemprop="isRelatedTo" itemscope itemtype="https://schema.org/Product">
<b itemprop="name">Mug</b><b itemprop="price">3,00 €</b></div><h1 itemprop="name">Kettle</h1>
<div itemprop="offers" itemscope itemtype="https://schema.org/Offer"><b itemprop="price">26,00 €</b></div></div>"""
SALE = """<meta property="og:title" content="Kettle"><meta property="og:image" content="/k.jpg">
<meta property="product:price:amount" content="40"><meta property="product:sale_price:amount" content="26">
<meta property="product:price:currency" content="eur">"""
PITFALLS = {
    "control characters": (script(product(description="a\n\tb").replace("\\n\\t", "\n\t")), {}),
    "trailing semicolon": (script(product() + ";"), {}),
    "CDATA": (script(f"//<![CDATA[\n{product()}\n//]]>"), {}),
    "escaped quotes": (script(product().replace('"', "&quot;")), {}),
    "a bad block first": (script('{"name": ') + script(product()), {}),
    "price as number": (script(product(offers=OFFER | {"price": 13.4})), {"price": "13.40"}),
    "price as text": (script(product(offers={"price": "1.026,00 €"})), {"price": "1026.00"}),
    "low price only": (script(product(offers={"lowPrice": 26, "priceCurrency": "EUR"})), {}),
    "no price": (script(product(offers=None)), {"price": None, "currency": None}),
    "sale price and lower-case currency": (SALE, {}),
    "nested scopes and a picture from OpenGraph": (MICRODATA, {}),
    "entities": (script(product(name="Black &amp; Silver")), {"title": "Black & Silver"}),
    "nulls among pictures": (script(product(image=[None, "/k.jpg"])), {}),
    "no charset": (MICRODATA.replace("Kettle", "Černá konvice"), {"title": "Černá konvice"}),
}


@each_sample(SAMPLES / "products")
def test_a_real_page_gives_its_product(file, expected):
    assert preview(file) == expected


@pytest.mark.parametrize(("page", "differences"), PITFALLS.values(), ids=PITFALLS)
def test_a_page_as_shops_write_it_gives_its_product(tmp_path, page, differences):
    (tmp_path / "page.html").write_bytes(page.encode())

    assert preview(tmp_path / "page.html") == KETTLE | differences


@dataclass(frozen=True)
class Article:
    name: str
    price: str
    slug: str
    is_own: bool = False
    names_address: bool = True

    @property
    def address(self) -> str:
        return f"https://shop.example.org/goods/{self.slug}"

    @property
    def linked(self) -> dict:
        offer = {"@type": "Offer", "price": self.price, "priceCurrency": "EUR"}
        fields = {"@type": "Product", "name": self.name, "image": f"/{self.slug}.jpg", "offers": offer}
        return fields | ({"url": self.address} if self.names_address else {})

    @property
    def properties(self) -> str:
        tag = "h1" if self.is_own else "h3"
        address = f'<link itemprop="url" href="/goods/{self.slug}">' if self.names_address else ""
        return f"""<img itemprop="image" src="/{self.slug}.jpg">{address}<{tag} itemprop="name">{self.name}</{tag}>
        <p itemprop="offers" itemscope itemtype="http://schema.org/Offer"><meta itemprop="priceCurrency" content="EUR">
        <b itemprop="price" content="{self.price}">{self.price} €</b></p>"""

    def marked(self, before: str = "", after: str = "", role: str = "", scope: str = "itemscope") -> str:
        role = role and f'itemprop="{role}"'
        return f'<div {role} {scope} itemtype="http://schema.org/Product">{before}{self.properties}{after}</div>'


OWN = Article("Nordvik Steel Kettle 1.7 l", "26.00", "kettle", is_own=True)
NEIGHBOURS = {
    "other goods": [Article("Oak Tea Tray", "12.00", "tray"), Article("Linen Towel", "7.50", "towel")],
    "similar names": [
        Article("Nordvik Steel Kettle 1.7 l Pro", "39.00", "kettle-pro"),
        Article("Filter for Nordvik Steel Kettle 1.7 l", "4.00", "filter"),
        Article("Nordvik Steel Kettle 1.2 l", "21.00", "kettle-small"),
    ],
    "similar names without addresses": [
        Article("Nordvik Steel Kettle 1.7 l Pro", "39.00", "kettle-pro", names_address=False),
        Article("Nordvik Steel Kettle", "21.00", "kettle-small", names_address=False),
    ],
    "the same name": [Article(OWN.name, "31.00", "kettle-black")],
}
HEAD = f"""<!doctype html><title>{OWN.name} | The Shop</title><link rel="canonical" href="{OWN.address}">
<meta property="og:title" content="{OWN.name} | The Shop"><meta property="og:image" content="/kettle.jpg">"""
OPEN_GRAPH = f"""<meta property="og:type" content="product"><meta property="product:price:amount" content="26.00">
<meta property="product:price:currency" content="EUR"><h1>{OWN.name}</h1>"""
HEADLINE = f"<h1>{OWN.name}</h1>"


def tiles(others: list[Article], **marking) -> str:
    return "".join(other.marked(**marking) for other in others)


def blocks(*things) -> str:
    return "".join(script(json.dumps(thing)) for thing in things)


def linked(others: list[Article]) -> list[dict]:
    return [other.linked for other in others]


def linked_list(others: list[Article]) -> dict:
    return {"@type": "ItemList", "itemListElement": [{"@type": "ListItem", "item": each} for each in linked(others)]}


def marked_list(others: list[Article]) -> str:
    item = '<li itemprop="itemListElement" itemscope itemtype="http://schema.org/ListItem">'
    items = "".join(item + other.marked(role="item") for other in others)
    return f'<ul itemscope itemtype="http://schema.org/ItemList">{items}</ul>'


def bare(others: list[Article]) -> str:
    return "".join(f'<div class="tile">{other.properties}</div>' for other in others)


def names(others: list[Article]) -> str:
    return "".join(f'<a href="/goods/{other.slug}"><span itemprop="name">{other.name}</span></a>' for other in others)


LAYOUTS = {
    "microdata, before": lambda others: tiles(others) + OWN.marked(),
    "microdata, all around": lambda others: tiles(others) + OWN.marked() + tiles(others),
    "microdata, inside": lambda others: OWN.marked(before=tiles(others)),
    "microdata, inside as related": lambda others: OWN.marked(before=tiles(others, role="isRelatedTo")),
    "microdata, inside as a list": lambda others: OWN.marked(before=marked_list(others)),
    "microdata, inside without itemscope": lambda others: OWN.marked(before=tiles(others, scope="")),
    "microdata, inside with no scope at all": lambda others: OWN.marked(before=bare(others)),
    "microdata, only names inside": lambda others: OWN.marked(before=names(others)),
    "microdata, before with no scope at all": lambda others: bare(others) + OWN.marked(),
    "microdata, no itemscope anywhere": lambda others: tiles(others, scope="") + OWN.marked(scope=""),
    "microdata, a tile left unclosed": lambda others: tiles(others).removesuffix("</div>") + OWN.marked(),
    "microdata, the body as the scope": lambda others: (
        f'<body itemscope itemtype="http://schema.org/Product">{tiles(others)}{OWN.properties}'
    ),
    "microdata, the headline outside": lambda others: HEADLINE + tiles(others) + replace(OWN, is_own=False).marked(),
    "microdata, its own without an address": lambda others: tiles(others) + replace(OWN, names_address=False).marked(),
    "microdata, its own tile first, with no price": lambda others: (
        tiles([replace(OWN, is_own=False, price=""), *others]) + OWN.marked()
    ),
    "microdata, after 300 tiles": lambda others: tiles((others * 300)[:300]) + OWN.marked(),
    "JSON-LD, a block each": lambda others: blocks(*linked(others), OWN.linked),
    "JSON-LD, one array": lambda others: blocks([*linked(others), OWN.linked, *linked(others)]),
    "JSON-LD, a graph": lambda others: blocks({"@graph": [linked_list(others), *linked(others), OWN.linked]}),
    "JSON-LD, inside as similar": lambda others: blocks({"isSimilarTo": linked(others)} | OWN.linked),
    "JSON-LD, the main entity": lambda others: blocks(*linked(others), {"@type": "ItemPage", "mainEntity": OWN.linked}),
    "JSON-LD, its own without an address": lambda others: blocks(
        *linked(others), replace(OWN, names_address=False).linked
    ),
    "its own in JSON-LD, others in microdata": lambda others: tiles(others) + HEADLINE + blocks(OWN.linked),
    "its own in microdata, others in JSON-LD": lambda others: blocks(*linked(others)) + OWN.marked(),
    "its own in microdata, others in a JSON-LD list": lambda others: blocks(linked_list(others)) + OWN.marked(),
    "its own in OpenGraph, others in microdata": lambda others: OPEN_GRAPH + tiles(others),
    "its own in OpenGraph, others in a marked list": lambda others: OPEN_GRAPH + marked_list(others),
    "its own in OpenGraph, others in JSON-LD": lambda others: OPEN_GRAPH + blocks(*linked(others)),
    "its own in OpenGraph, others with no scope": lambda others: OPEN_GRAPH + bare(others),
}
OWN_PREVIEW = {"title": OWN.name, "price": OWN.price, "currency": "EUR", "image": "/kettle.jpg"}


def own_preview(file, page: str) -> dict:
    """The picture may be resolved against the canonical address, and OpenGraph's title may keep the shop's name."""
    file.write_text(page)
    found = preview(file)
    return found | {
        "title": found["title"].removesuffix(" | The Shop"),
        "image": found["image"].removeprefix("https://shop.example.org"),
    }


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_a_page_gives_its_own_product_however_others_are_marked(tmp_path, layout):
    found = {kind: own_preview(tmp_path / "page.html", HEAD + layout(others)) for kind, others in NEIGHBOURS.items()}

    assert {kind: each for kind, each in found.items() if each != OWN_PREVIEW} == {}


@pytest.mark.parametrize("quote", ['"', "'", ""], ids=["in double quotes", "in single quotes", "in none"])
def test_megabytes_of_unescaped_json_in_an_attribute_do_not_hide_the_product(tmp_path, quote):
    state = json.dumps([{f"sku{n}": f"Part {n} of the set", f"stock{n}": n} for n in range(30_000)])
    assert len(state) > 1_700_000

    page = f"{HEAD}<div data-state={quote}{state}{quote}>{tiles(NEIGHBOURS['other goods'])}</div>{OWN.marked()}"

    assert own_preview(tmp_path / "page.html", page) == OWN_PREVIEW
