import json

import pytest

from support.binary import REPOSITORY, colletta

SAMPLES = REPOSITORY.parent / "shared/samples/products"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text()) if (SAMPLES / "expected.json").exists() else {}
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


@pytest.mark.skipif(not EXPECTED, reason="The shops' pages are not in ../shared/samples/products.")
@pytest.mark.parametrize("name", EXPECTED or ["absent"])
def test_a_real_page_gives_its_product(name):
    assert preview(SAMPLES / name) == EXPECTED[name]


@pytest.mark.parametrize(("page", "differences"), PITFALLS.values(), ids=PITFALLS)
def test_a_page_as_shops_write_it_gives_its_product(tmp_path, page, differences):
    (tmp_path / "page.html").write_bytes(page.encode())

    assert preview(tmp_path / "page.html") == KETTLE | differences
