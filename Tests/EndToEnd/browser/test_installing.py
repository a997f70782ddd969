import io

from PIL import Image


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
