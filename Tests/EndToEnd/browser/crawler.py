"""Follows links over HTTP, and reads each page as a person sees it."""

import re
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urljoin, urlsplit

from lxml import html

from support.client import Client
from support.walk import fetch

PAGES_OF_A_SHAPE = 3
ID = re.compile(r"\b(?=[a-z]*\d)[0-9a-z]{26}\b")
CAMEL_CASE = re.compile(r"(?<![\w@/.-])[a-z]{2,}(?:[A-Z][a-z]+)+\b")
OUR_WORDS = re.compile(r"(?i:\b(?:pots?|allot\w*|own money|draws? on|issuer['’]s token)\b)|\bReports\b")
WANTS_A_NAME = re.compile(r"\b(ids?|identifier|user ?names?)\b", re.IGNORECASE)
# It must use the API's own words, and `test_reference.py` follows its links.
FOR_DEVELOPERS = "/docs/api"
OWN_USERNAME_PAGES = {"/sign-up", "/profile/edit", "/office/mail"}
TEXT_FIELDS = "//textarea | //input[not(@type) or @type='text' or @type='search']"
# Links and codes are shown to be copied, and the signed statement is shown as it is signed.
UNREAD = (
    "//head | //script | //code | //*[@id='statement'] | //*[@hidden] | //details[not(@open)]/*[not(self::summary)]"
)


def faults_in(page: html.HtmlElement, address: str) -> Iterator[str]:
    """Takes the page apart."""
    path = urlsplit(address).path
    for control in page.xpath(TEXT_FIELDS):
        labels = [label.text_content() for label in page.xpath("//label[@for=$id]", id=control.get("id", ""))]
        hints = [page.get_element_by_id(name).text_content() for name in control.get("aria-describedby", "").split()]
        words = " ".join(
            [*labels, *hints, *(control.get(name, "") for name in ("name", "aria-label", "placeholder"))]
        ).strip()
        is_own = path in OWN_USERNAME_PAGES and control.get("name") == "username"
        finds_by_name = control.get("type") == "search" and re.search(r"\bname\b", words, re.IGNORECASE)
        if (WANTS_A_NAME.search(words) and not is_own and not finds_by_name) or ID.search(control.get("value", "")):
            yield f"a field wants an id or username: {words}"

    for unread in page.xpath(UNREAD):
        unread.drop_tree()
    onward = [link for link in page.xpath("//main//a/@href") if urljoin(address, link.partition("#")[0]) != address]
    if not onward and not page.xpath("//main//form//button | //main//summary"):
        yield "a dead end"

    text = " ".join(" ".join(page.xpath("//text()[not(ancestor::textarea)] | //@placeholder | //@aria-label")).split())
    text = re.sub(r"https?://\S+", "LINK", text)
    for kind, pattern in {"an id": ID, "a name from the code": CAMEL_CASE, "our word": OUR_WORDS}.items():
        for found in pattern.finditer(text):
            yield f"{kind}, “{found[0]}”, in “{text[max(found.start() - 30, 0) : found.end() + 30]}”"


def shape_of(address: str) -> str:
    parts = urlsplit(address)
    path = re.sub(r"(?<=^/u/)[^/]+|\b\d+\b", "*", ID.sub("*", parts.path))
    return path + "?" + "&".join(sorted(name for name, _ in parse_qsl(parts.query)))


@dataclass
class Crawl:
    pages: set[str] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)


def crawl(reader: Client, *starts: str) -> Crawl:
    """From the home page and any links that the reader was sent, a few pages of each shape."""
    origin, result = reader.server.url, Crawl()
    queue = deque((urljoin(origin, start), "the start") for start in ("/", *starts))
    seen, shapes = set(), Counter()
    while queue:
        url, source = queue.popleft()
        address = url.partition("#")[0].removeprefix(origin)
        shape = shape_of(address)
        if not address.startswith("/") or address in seen or shapes[shape] >= PAGES_OF_A_SHAPE:
            continue
        if address.startswith(FOR_DEVELOPERS):
            continue
        seen.add(address)
        shapes[shape] += 1
        reply = fetch(reader, address)
        if reply.is_redirect:
            queue.appendleft((urljoin(url, reply.headers["location"]), source))
        elif reply.status_code != 200:
            result.faults.append(f"{address}: answers {reply.status_code}, linked from {source}")
        elif reply.headers["content-type"].startswith("text/html"):
            page = html.document_fromstring(reply.text)
            result.pages.add(shape.partition("?")[0])
            queue += [(urljoin(url, link), address) for link in page.xpath("//a/@href | //img/@src")]
            result.faults += [f"{address}: {fault}" for fault in faults_in(page, address)]
    return result
