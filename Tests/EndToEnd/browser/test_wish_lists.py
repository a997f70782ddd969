"""From a wish list to the thanks for it, on phones, at a live installation with no setting changed."""

from collections.abc import Iterator

import pytest
from playwright.sync_api import Locator, expect

from browser import steps
from browser.thumb import Thumb, assert_in_view
from browser.visitor import PHONE, Visitor
from support.camt import Line
from support.client import IBAN, PASSWORD, Client, money
from support.scanning import scanned
from support.server import Server
from support.walk import fetch

PRICES = {"A red kite": 40, "A teapot": 25, "Binoculars": 120}


@pytest.fixture(scope="module")
def live(tmp_path_factory) -> Iterator[Server]:
    with Server(tmp_path_factory.mktemp("live"), sandbox=False) as server:
        server.set_up(asks_everyone=True)
        yield server


def button(visitor: Visitor, name: str) -> Locator:
    return visitor.main.get_by_role("button", name=name, exact=True)


def link(visitor: Visitor, name: str) -> Locator:
    return visitor.main.get_by_role("link", name=name, exact=True)


def make_list(owner: Client) -> dict:
    wishes = [{"title": title, "goal": money(100 * price)} for title, price in PRICES.items()]
    return owner.post("/v1/wish-lists", title="My birthday", newWishes=wishes)


def start_list(thumb: Thumb, lines: list[str]) -> None:
    owner = thumb.visitor.go("/")
    thumb.go_on(link(owner, "Make a wish list"))
    assert_in_view(button(owner, "Make the list"))
    thumb.type(owner.field("Occasion"), "My birthday")
    thumb.type(owner.field("Wishes"), "\n".join(lines))
    thumb.go_on(button(owner, "Make the list"))


def share_list(thumb: Thumb) -> str:
    owner = thumb.visitor
    owner.sees_heading("My birthday")
    for title, price in PRICES.items():
        expect(owner.item(title)).to_contain_text(f"€{price} to go")
    return thumb.share(button(owner, "Share"))["url"]


def test_a_list_is_made_shared_paid_for_and_thanked_for_in_a_few_taps(live, visit):
    member = live.sign_up("anna")
    owner, guest = visit(member, **PHONE), visit(live, **PHONE)
    owners_thumb, guests_thumb = Thumb(owner), Thumb(guest)

    start_list(owners_thumb, [f"{title}, €{price}" for title, price in PRICES.items()])
    address = share_list(owners_thumb)
    assert owners_thumb.taps == 5

    guests_thumb.open(address)
    guests_thumb.go_on(guest.item("A red kite").get_by_role("link", name="Chip in"))
    guests_thumb.tap(button(guest, "All €40"))
    guests_thumb.go_on(button(guest, "Give €40 by transfer"))
    guest.sees_heading("Thank you. Now send €40")
    assert guests_thumb.taps == 4
    reference = take_the_details_along(guests_thumb)

    # The owner has not touched the page since sharing it.
    expect(owner.item("A red kite")).to_contain_text("€40 to go · €40 pledged")
    list_path = owner.path
    owner.follow("A red kite")
    owner.sees("€40 pledged by bank transfer")
    for stranger in (live.guest, live.sign_up()):
        for path in (list_path, owner.path, f"{owner.path}/give"):
            reply = fetch(stranger, path)
            assert reply.status_code == 404
            assert not [word for word in ("kite", "birthday", "anna") if word in reply.text]

    steps.book(live, Line(4000, reference))
    owner.sees("Congratulations! Your wish came true")
    assert member.balance() == 4000
    owners_thumb.go_on(link(owner, "Say thanks"))
    owner.fill({"Your words": "It flies beautifully!"})
    owners_thumb.go_on(button(owner, "Send my thanks"))
    owner.sees("Your thanks are on the page")

    guest.page.reload()
    guest.sees("“A red kite” reached its goal, and your €40 went to Test anna.")
    expect(guest.item("Thanks from Test anna")).to_contain_text("It flies beautifully!")
    guest.follow("Back to the wish")
    guest.sees("This wish came true")
    live.verify_books()


def take_the_details_along(thumb: Thumb) -> str:
    """In each way that a phone has, and returns the reference."""
    guest = thumb.visitor
    reference = steps.shown_reference(guest)
    copy, save = guest.main.get_by_role("button", name="Payment details"), link(guest, "Save")
    share, code = button(guest, "Share").first, guest.main.get_by_role("img", name="Payment QR code")
    for control in (copy, save, share):
        box = control.bounding_box()
        assert box["y"] + box["height"] <= code.bounding_box()["y"]

    text = thumb.share(share)["text"]
    assert all(part in text for part in ("Example Fund", IBAN, "40", reference))
    with guest.page.expect_download() as started:
        thumb.tap(save)
    guest.context.grant_permissions(["clipboard-read", "clipboard-write"])
    thumb.tap(copy)
    guest.sees("Copied")
    assert guest.page.evaluate("navigator.clipboard.readText()") == text

    assert started.value.suggested_filename.endswith(".png")
    assert scanned(started.value.path().read_bytes()) == steps.scanned_code(guest)
    payment = {"holder": "Example Fund", "iban": IBAN, "amount": "EUR40.00", "reference": reference}
    assert steps.scanned_payment(guest) == payment
    return reference


def test_three_titles_without_prices_still_take_at_most_ten_taps(live, visit):
    owner = visit(live.sign_up(), **PHONE)
    thumb = Thumb(owner)

    start_list(thumb, list(PRICES))
    for field, price in zip(owner.field("Price").all(), PRICES.values(), strict=True):
        thumb.type(field, str(price))
    thumb.go_on(button(owner, "Make the list"))

    assert "/s?k=" in share_list(thumb)
    assert thumb.taps == 9


def test_a_guest_gives_and_brings_a_wish_through_a_share_link_without_scripts(live, visit):
    owner = live.sign_up()
    wishes = make_list(owner)
    guest = visit(live, java_script_enabled=False, **PHONE).go(wishes["shareLink"])

    form = guest.unfold("I'll bring this myself", guest.item("A teapot"))
    guest.submit("Yes, I'll bring it", {"Your name": "Aunt Vera"}, form)
    expect(guest.item("A teapot")).to_contain_text("You are bringing this.")
    guest.follow("A red kite")
    guest.follow("Give")
    guest.press("€25")
    guest.submit("Give €25 by transfer", {"Your name": "Aunt Vera"})

    payment = steps.scanned_payment(guest)
    assert payment["amount"] == "EUR25.00"
    assert payment["reference"] in scanned(guest.download("Save"))
    steps.book(live, Line(2500, payment["reference"]))
    guest.page.reload()
    guest.sees("Your €25 is kept for “A red kite”.")
    guest.follow("Back to the wish")
    guest.sees("€15 to go")
    guest.follow("My birthday")
    expect(guest.item("A teapot")).to_contain_text("You are bringing this.")


def test_a_friend_link_asks_the_operator_and_leads_on_to_the_wish_with_the_gift_made_as_a_guest(live, visit):
    owner = live.sign_up()
    wish = steps.make_wish(owner, "A red kite")
    newcomer, operator = visit(live, **PHONE), visit(live.operator, **PHONE)
    newcomer.go(wish["shareLink"]).follow("Give")
    newcomer.submit("Give €10 by transfer", {"Amount": "10"})

    newcomer.go(owner.post("/v1/friend-links")["link"]).follow("Create an account")
    newcomer.submit("Ask to join", steps.account_fields("newcomer"))
    newcomer.sees_heading("Your request is sent")
    request = operator.go("/office").item("Test newcomer")
    expect(request).to_contain_text(f"A friend of {owner.user['name']}")
    Thumb(operator).go_on(request.get_by_role("button", name="Accept"))
    expect(request).to_have_count(0)

    newcomer.page.reload()
    newcomer.sees_heading("You are in")
    newcomer.submit("Sign in", {"Password": PASSWORD})
    newcomer.sees_heading("A red kite")
    assert newcomer.path == f"/p/{wish['id']}" and "k=" not in newcomer.page.url
    expect(newcomer.go("/gifts").item("A red kite")).to_contain_text("€10")
