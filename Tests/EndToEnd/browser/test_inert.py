"""What people write or upload runs nothing, and what other sites can frame or learn."""

import io
import re
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image
from playwright.sync_api import expect

from browser import steps
from browser.test_every_page import routes_in_the_source
from browser.visitor import Visitor
from support.client import success
from support.pictures import encoded
from support.walk import LONG_POLLS, fetch

RED = encoded(Image.new("RGB", (40, 40), "red"), "PNG")
RUN = "window.ran=1"


class OtherSite(ThreadingHTTPServer):
    """Serves `page` at any address, and notes the headers of each request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.page = "<h1>Another site</h1>"
        self.requests: dict[str, dict[str, str]] = {}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.server.requests[self.path] = {name.lower(): value for name, value in self.headers.items()}
        kind, content = ("image/png", RED) if self.path.endswith(".png") else ("text/html", self.server.page.encode())
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_) -> None:
        pass


@pytest.fixture
def other() -> Iterator[OtherSite]:
    with OtherSite() as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        yield site
        site.shutdown()


def markup(other: OtherSite) -> str:
    return f"""**Bold words** and [a fair link]({other.url}/fair).

<script>{RUN}</script>

<img src="{other.url}/html.png" onerror="{RUN}"> <svg onload="{RUN}"></svg> <a href="javascript:{RUN}">raw</a>

<iframe src="{other.url}/frame"></iframe><style>main {{ display: none }}</style>

<meta http-equiv="refresh" content="0;url={other.url}/away"><form action="{other.url}"><input autofocus></form>

"></div></main><base href="{other.url}"> `</code><script>{RUN}</script>`

[plain](javascript:{RUN}) [mixed](JaVaScRiPt:{RUN}) [entity](&#106;avascript:{RUN}) [tab](<java&#9;script:{RUN}>)
[data](data:text/html,x) [basic](vbscript:x) <javascript:{RUN}> [named][name] javascript:{RUN}
![picture](javascript:{RUN}) ![inline](data:image/svg+xml,x) ![remote]({other.url}/markdown.png)
[quote](<{other.url}/"onfocus="{RUN}>) [title]({other.url}/fair '" onclick="{RUN}') {other.url}/"><b>bare</b>

```"><script>{RUN}</script>
</p><script>{RUN}</script>
```

[name]: javascript:{RUN}
"""


def assert_inert(reader: Visitor, other: OtherSite, stories: int) -> None:
    story = reader.main.locator(".story")
    expect(story.get_by_role("strong")).to_have_text(["Bold words"] * stories)
    expect(story.first).to_contain_text(f"<script>{RUN}</script>")
    parts = story.locator("*").evaluate_all("all => all.map((part) => [part.localName, part.getAttributeNames()])")
    assert {name for name, _ in parts} <= {"p", "br", "strong", "code", "a"}
    assert {attribute for _, attributes in parts for attribute in attributes} <= {"class", "href", "rel"}
    assert set(story.locator("a").evaluate_all("links => links.map((link) => link.origin)")) == {other.url}
    # The text is also in the head, for previews.
    assert reader.page.locator("script:not([src]), style, base, iframe, [http-equiv]").count() == 0
    assert reader.page.evaluate("window.ran") is None
    assert other.requests == {}


def test_markup_in_a_story_an_update_and_the_sites_texts_stays_text(sandbox, other, visit):
    owner, text = sandbox.sign_up(), markup(other)
    pot = owner.start_campaign(description=text)
    owner.post(f"/v1/pots/{pot['id']}/updates", text=text)
    sandbox.operator.put("/v1/office/site", homeText=text, legalNotice=text, privacyText=text)
    # The content security policy would hide a fault in the markup.
    reader = visit(sandbox, bypass_csp=True)

    assert_inert(reader.go(f"/p/{pot['id']}"), other, stories=2)
    for path in (f"/p/{pot['id']}/updates", "/", "/legal", "/privacy"):
        assert_inert(reader.go(path), other, stories=1)


def svg(content: str, prologue: str = "", attributes: str = "") -> bytes:
    """A blue square, with the content on top."""
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    spaces += ' xmlns:xi="http://www.w3.org/2001/XInclude"'
    square = '<rect width="40" height="40" fill="blue"/>'
    return f'{prologue}<svg {spaces} width="40" height="40" {attributes}>{square}{content}</svg>'.encode()


def colors_in(png: bytes) -> set[tuple]:
    return {color for _, color in Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGB").getcolors(1 << 20)}


def test_a_script_in_an_svg_logo_reaches_no_browser(sandbox, visit):
    operator = visit(sandbox.operator, bypass_csp=True).go("/office/site")

    operator.attach("Logo", "logo.svg", svg(f"<script>{RUN}</script>", attributes=f'onload="{RUN}"'))
    operator.press("Save")

    logo = operator.page.get_by_role("banner").locator("img")
    steps.expect_loaded(logo)
    assert operator.page.evaluate("window.ran") is None
    for address in (logo.get_attribute("src"), "/v1/site/logo"):
        reply = sandbox.guest.send("GET", address)
        assert (reply.headers["content-type"], reply.headers["x-content-type-options"]) == ("image/png", "nosniff")
        assert colors_in(reply.content) == {(0, 0, 255)} and RUN.encode() not in reply.content


def test_an_svg_logo_pulls_in_no_file_and_no_address(sandbox, other, tmp_path):
    picture, shape, style = tmp_path / "red.png", tmp_path / "red.svg", tmp_path / "red.css"
    picture.write_bytes(RED)
    shape.write_text('<rect xmlns="http://www.w3.org/2000/svg" id="red" width="40" height="40" fill="red"/>')
    style.write_text("rect { fill: red }")

    def names_of(file) -> list[str]:
        return [str(file), file.as_uri(), f"../../../..{file}", f"{other.url}/{file.name}"]

    def drawn(logo: bytes) -> set[tuple] | None:
        reply = sandbox.operator.send("PUT", "/v1/office/site/logo", content=logo)
        if reply.status_code == 422:
            return None
        success(reply)
        return colors_in(sandbox.guest.download("/v1/site/logo"))

    assert drawn(svg(shape.read_text())) == {(255, 0, 0)}
    images = [f'<image width="40" height="40" xlink:href="{name}"/>' for name in names_of(picture)]
    uses = [f'<use xlink:href="{name}#red"/>' for name in names_of(shape)]
    imports = [f'<style>@import url("{name}");</style>' for name in names_of(style)]
    assert drawn(svg("".join(images + uses + imports))) == {(0, 0, 255)}
    # These may be refused, so each is tried alone.
    for name in names_of(shape)[1::2]:
        assert drawn(svg(f'<xi:include href="{name}"/>')) in (None, {(0, 0, 255)})
        assert drawn(svg("&red;", f'<!DOCTYPE svg [<!ENTITY red SYSTEM "{name}">]>')) in (None, {(0, 0, 255)})
    assert other.requests == {}


def test_a_campaigns_box_works_in_another_site_and_its_button_opens_the_form_with_the_amount(sandbox, other, visit):
    member = sandbox.sign_up()
    pot, owner, reader = member.start_campaign(), visit(member), visit(sandbox)
    code = owner.go(f"/p/{pot['id']}/share").main.get_by_role("code").filter(has_text="<iframe").inner_text()
    other.page = code.replace("/embed", "/embed?amount=50")

    box = reader.go(other.url).page.frame_locator("iframe")
    expect(box.get_by_role("main")).to_contain_text(re.compile("A new roof.*€5,000 to go"))
    give = box.get_by_role("link", name="Give")
    expect(give).to_be_in_viewport(ratio=1)
    with reader.context.expect_page() as opened:
        give.click()

    form = opened.value.get_by_role("main")
    expect(form.get_by_label("Amount")).to_have_value("50")
    form.get_by_role("button", name="Give €50 by transfer").click()
    expect(form.get_by_role("heading", level=1)).to_have_text("Thank you. Now send €50")


def test_no_other_page_may_be_framed(sandbox):
    operator = sandbox.operator
    campaign, wish = operator.start_campaign(), steps.make_wish(operator, "A kite", visibility="public")
    fields = {"size": "small", "username": "operator", "year": "2026", "name": "GetPot"}
    routes = routes_in_the_source() - LONG_POLLS
    addresses = {route.format(id=pot["id"], **fields) for route in routes for pot in (campaign, wish)}
    addresses |= {wish["shareLink"].removeprefix(sandbox.url), "/no-such-page"}

    for reader in (sandbox.guest, operator):
        policies = {address: fetch(reader, address).headers.get("content-security-policy", "") for address in addresses}
        framable = {address for address, policy in policies.items() if "frame-ancestors 'none'" not in policy}
        assert framable == {f"/p/{campaign['id']}/embed"}


def test_chromium_refuses_to_frame_the_form(sandbox, other, chromium):
    other.page = f'<iframe src="{sandbox.url}/p/{sandbox.sign_up().start_campaign()["id"]}/give"></iframe>'

    # Not a visitor, who fails the test on any error in the console.
    with chromium.new_page() as page, page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        page.goto(other.url)
        assert page.frame_locator("iframe").get_by_label("Amount").count() == 0


def test_a_link_out_of_a_shared_page_does_not_tell_where_it_was(sandbox, other, visit):
    story = f"See [the review]({other.url}/review), or {other.url}/bare"
    wish = steps.make_wish(sandbox.sign_up(), "A kite", description=story, shopLink=f"{other.url}/shop")
    guest = visit(sandbox)

    for name, path in {"See it in the shop": "/shop", "the review": "/review", "/bare": "/bare"}.items():
        guest.go(wish["shareLink"]).follow(name)

        assert "referer" not in other.requests[path]
        assert guest.page.evaluate("document.referrer") == ""
