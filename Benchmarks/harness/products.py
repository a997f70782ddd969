"""Fictional products, the same on every run."""

import random
from pathlib import Path

SYLLABLES = ["al", "bor", "ca", "dun", "el", "fi", "gra", "hol", "is", "ju", "kor", "lu", "mar", "no", "pel", "sta"]
QUALITIES = [
    "Folding",
    "Wireless",
    "Oak",
    "Compact",
    "Waterproof",
    "Steel",
    "Électrique",
    "Woollen",
    "Dětský",
    "Travel",
]
GOODS = ["kettle", "telescope", "backpack", "lamp", "bicycle", "headphones", "tent", "camera", "teapot", "skateboard"]
COLOURS = ["black", "white", "red", "sand", "olive", "navy", "copper"]
DESCRIPTION = (
    "Made to last, easy to clean and simple to repair. It comes in a recycled box with a printed guide,"
    " spare parts for the first year and a warranty for three, valid in all our shops."
)


def fictional_titles(count: int) -> list[str]:
    """Brands and model numbers are rare words, and the rest are each in a tenth of all titles or more."""
    generator = random.Random(1)
    return [
        f"{''.join(generator.choices(SYLLABLES, k=3)).title()} {generator.choice(QUALITIES)} {generator.choice(GOODS)}"
        f" {generator.choice('KMRTX')}{generator.randint(10, 9999)}, {generator.choice(COLOURS)}"
        for _ in range(count)
    ]


def write_feed(file: Path, titles: list[str]) -> None:
    """As Google Merchant XML, at a little over 500 bytes a product."""
    with file.open("w", encoding="utf-8") as feed:
        feed.write('<?xml version="1.0"?>\n<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>\n')
        feed.writelines(
            f"<item><g:id>{number}</g:id><title>{title}</title><description>{DESCRIPTION}</description>"
            f"<link>https://shop.example.org/products/{number}</link><g:price>{5 + number % 400}.99 EUR</g:price>"
            f"<g:image_link>https://shop.example.org/pictures/{number}.jpg</g:image_link>"
            "<g:availability>in_stock</g:availability><g:condition>new</g:condition></item>\n"
            for number, title in enumerate(titles)
        )
        feed.write("</channel></rss>\n")
