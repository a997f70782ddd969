import io

from PIL import Image

from support.client import success
from support.pictures import encoded


def test_the_manifest_names_the_site_and_has_icons_of_the_stated_sizes(sandbox, visit):
    guest = visit(sandbox).go("/")

    found = guest.context.new_cdp_session(guest.page).send("Page.getAppManifest")

    assert found["errors"] == []
    manifest = guest.page.request.get(found["url"]).json()
    assert (manifest["name"], manifest["display"]) == (guest.page.title(), "standalone")
    sizes = {
        icon["sizes"]: Image.open(io.BytesIO(guest.page.request.get(icon["src"]).body())).size
        for icon in manifest["icons"]
    }
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}


def test_the_app_wears_the_logo_whole_on_a_white_square(start_server, visit):
    server = start_server()
    guest = visit(server)

    def icon(address: str) -> Image.Image:
        return Image.open(io.BytesIO(guest.page.request.get(address).body())).convert("RGBA")

    plain = icon("/app-icon.png")
    wide = Image.new("RGBA", (1000, 200), "red")
    wide.paste((0, 0, 0, 0), (400, 0, 600, 200))
    success(server.operator.send("PUT", "/v1/office/site/logo", content=encoded(wide, "PNG")))

    (listed,) = guest.page.request.get("/manifest.webmanifest").json()["icons"]
    for_iphones = guest.go("/").page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    red, white = (255, 0, 0, 255), (255, 255, 255, 255)
    for drawn in map(icon, (listed["src"], for_iphones, "/app-icon.png")):
        assert (drawn.size, listed["sizes"]) == ((512, 512), "512x512")
        assert [drawn.getpixel((x, 256)) for x in (105, 115, 256, 396, 406)] == [white, red, white, red, white]
        assert drawn.getpixel((115, 220)) == white

    server.operator.delete("/v1/office/site/logo")
    assert icon("/app-icon.png") == plain


def test_with_the_server_gone_a_styled_offline_page_stands_in_and_names_nobody(start_server, visit):
    server = start_server()
    member = server.sign_up()
    reader = visit(member).go("/wallet")
    reader.page.evaluate("navigator.serviceWorker.ready")
    reader.page.goto("/wallet", wait_until="networkidle")
    server.kill()

    reader.go("/wallet")

    reader.sees_heading("You are offline")
    assert reader.page.evaluate("document.styleSheets[0].cssRules.length") > 0
    assert member.user["name"] not in reader.page.content()
