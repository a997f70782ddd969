import json

import pytest
from playwright.sync_api import expect

from browser import approving
from support.chromium import launch
from support.waiting import wait_for

SHOWN = """async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ tag, title, body, data }) => ({ id: tag, title, body, path: data.path }));
}"""

# A real subscription would need the push service of the browser's maker.
SUBSCRIBE_AT = """endpoint => {
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        const curve = { name: "ECDH", namedCurve: "P-256" };
        await crypto.subtle.importKey("raw", applicationServerKey, curve, false, []);
        const { publicKey } = await crypto.subtle.generateKey(curve, true, ["deriveBits"]);
        const auth = crypto.getRandomValues(new Uint8Array(16)).buffer;
        const keys = { p256dh: await crypto.subtle.exportKey("raw", publicKey), auth };
        return { endpoint, getKey: name => keys[name] };
    };
}"""


@pytest.fixture(scope="module")
def chromium(chromium):
    """Only the whole browser shows notifications."""
    with launch(chromium.browser_type, "/usr/bin/chromium") as browser:
        yield browser


def test_a_browser_is_added_as_a_device_and_removed(start_server, shop, visit):
    server = start_server(*shop.options, "--push-contact", "mailto:office@example.org")
    owner = visit(server.sign_up(), permissions=["notifications"]).go("/notifications/settings")
    owner.page.evaluate(SUBSCRIBE_AT, f"https://127.0.0.1:{shop.server_port}/push")

    owner.press("Get pushes in this browser")
    owner.press("Remove", owner.item("Browser"))

    expect(owner.item("Browser")).to_have_count(0)


def test_a_pushed_message_is_shown_with_its_path(sandbox, visit):
    reader = visit(sandbox.sign_up(), permissions=["notifications"]).go("/")
    reader.page.evaluate("navigator.serviceWorker.ready")
    devtools, registrations = reader.context.new_cdp_session(reader.page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    # Playwright hands over events only while it is asked something.
    registration = wait_for("the service worker", lambda: reader.page.title() and registrations)[0]["registrationId"]
    message = {"id": "first", "title": "Example Club", "body": "Your wish is fulfilled.", "path": "/wallet"}

    def deliver_and_look() -> list[dict]:
        """Repeated deliveries share a tag, and so must be shown as one."""
        push = {"origin": sandbox.url, "registrationId": registration, "data": json.dumps(message)}
        devtools.send("ServiceWorker.deliverPushMessage", push)
        reader.page.wait_for_timeout(300)
        return reader.page.evaluate(SHOWN)

    assert wait_for("the notification", deliver_and_look) == [message]


def test_a_paired_phone_subscribes_without_signing_in(start_server, shop, visit):
    server = start_server(*shop.options, "--push-contact", "mailto:office@example.org")
    computer, phone = visit(server.sign_up()), visit(server, permissions=["notifications"])
    approving.pair(computer, phone)
    phone.page.evaluate(SUBSCRIBE_AT, f"https://127.0.0.1:{shop.server_port}/push")

    phone.press("Get pushes in this browser")

    phone.sees("Your changes are saved.")
    assert server.data.sql("SELECT COUNT(*) FROM push_devices") == ["1"]
