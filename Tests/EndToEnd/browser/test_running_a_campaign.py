import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from browser import steps
from support.camt import Line
from support.client import IBAN
from support.pictures import encoded
from support.waiting import wait_for


@pytest.fixture
def member(sandbox):
    return sandbox.sign_up()


@pytest.fixture
def giver(sandbox):
    giver = sandbox.sign_up()
    giver.top_up(10_000)
    return giver


@pytest.fixture
def pot(member, giver):
    pot = member.start_campaign("A new roof", description="It drips on the boats.")
    giver.give(pot, 4000, "wallet")
    return pot


@pytest.fixture
def owner(visit, member, pot):
    return visit(member).go(f"/p/{pot['id']}")


def test_the_owner_edits_the_text_and_adds_and_removes_a_picture(owner):
    owner.manage("Edit")
    expect(owner.field("Story")).to_have_value("It drips on the boats.")
    owner.attach("Pictures", "roof.jpg", steps.PHOTO)
    owner.submit("Save", {"Title": "A slate roof"})
    owner.sees_heading("A slate roof")
    steps.expect_loaded(owner.main.locator("img"))

    owner.manage("Edit")
    owner.main.get_by_role("checkbox", name="Keep picture 1").uncheck()
    owner.press("Save")
    expect(owner.main.locator("img")).to_have_count(0)


def test_a_photo_keeps_its_colours(owner, pot):
    blue = (30, 80, 200)
    owner.manage("Edit")
    owner.attach("Pictures", "sky.png", encoded(Image.new("RGB", (800, 500), blue), "PNG"))
    owner.press("Save")

    for path in (f"/p/{pot['id']}", "/profile/campaigns"):
        cover = owner.go(path).main.locator("img")
        steps.expect_loaded(cover)
        assert Image.open(io.BytesIO(cover.screenshot())).getpixel((100, 50))[:3] == pytest.approx(blue, abs=4)


def test_a_confirmation_is_shown_once_and_is_not_in_the_address(owner, pot):
    owner.manage("Edit")
    owner.press("Save")
    owner.sees("Your changes are saved.")
    expect(owner.page).to_have_url(f"/p/{pot['id']}")

    owner.submit("Post the comment", {"Your comment": "The slates are ordered."})

    assert owner.path == f"/p/{pot['id']}"
    owner.sees_no("Your changes are saved.")


def test_a_closed_campaign_keeps_its_money_and_takes_no_more(owner, pot):
    owner.manage("Edit")
    owner.press("Close it", owner.unfold("Close this campaign"))

    owner.sees("Closed")
    owner.sees("€40 of")
    expect(owner.main.get_by_role("link", name="Give", exact=True)).to_have_count(0)
    owner.go(f"/p/{pot['id']}/give").sees("This has ended, and takes no more gifts.")


def test_deleting_a_campaign_refunds_its_givers(owner, pot, giver, visit):
    owner.manage("Edit")
    owner.press("Delete and refund", owner.unfold("Delete this campaign"))

    owner.sees("It is deleted")
    owner.go(f"/p/{pot['id']}").sees_heading("Page not found")
    wait_for("the refund", lambda: giver.balance() == 10_000)
    refunded = visit(giver).go("/notifications")
    refunded.sees("was refunded.")
    refunded.main.get_by_text("of your gift to").click()
    refunded.sees_heading("My gifts")
    refunded.sees("Refunded")


def test_an_update_reaches_the_givers_page_until_it_is_deleted(owner, giver, visit):
    owner.manage("Post an update")
    owner.submit("Post the update", {"What is new?": "The slates have come."})
    owner.sees("The slates have come.")
    reader = visit(giver).go("/gifts")
    reader.follow("A new roof")
    reader.sees("The slates have come.")

    owner.manage("Post an update")
    owner.press("Delete it", owner.unfold("Delete"))
    owner.sees("No updates yet.")


def test_the_owner_refunds_part_of_a_gift_but_never_more_than_it(owner, pot, giver):
    owner.follow("All gifts")
    owner.unfold("Refund")
    owner.submit("Refund this gift", {"Amount to refund": "41"})
    owner.sees_fault_in("Amount to refund")

    owner.submit("Refund this gift", {"Amount to refund": "15"})

    owner.sees("€15 refunded")
    steps.expect_raised(owner, pot, "€25")
    assert giver.balance() == 7500


@pytest.mark.parametrize("media", ["screen", "print"])
def test_money_sent_with_the_posters_code_reaches_the_campaign(sandbox, owner, pot, media):
    owner.manage("Poster")
    owner.page.emulate_media(media=media, color_scheme="dark")

    payment = steps.scanned_payment(owner)

    assert (payment["iban"], payment["amount"]) == (IBAN, "")
    assert payment["reference"] == steps.shown_reference(owner)
    steps.book(sandbox, Line(1000, payment["reference"]))
    steps.expect_raised(owner, pot, "€50")


@pytest.mark.parametrize("has_picture", [True, False], ids=["photo", "no photo"])
def test_a_campaigns_link_previews_in_chat_apps(sandbox, member, visit, has_picture):
    pictures = [member.upload("/v1/pictures", steps.PHOTO)["id"]] if has_picture else []
    pot = member.start_campaign("Oars & sails", description="For the juniors.", pictures=pictures)
    page = visit(sandbox, java_script_enabled=False).go(f"/p/{pot['id']}").page

    def tag(name: str) -> str:
        return page.locator(f'meta[property="og:{name}"]').get_attribute("content")

    assert (tag("title"), tag("url")) == ("Oars & sails", page.url)
    assert tag("description") == "€0 of €5,000 · For the juniors."
    assert tag("image").startswith(sandbox.url)
    assert sandbox.http.get(tag("image")).headers["content-type"] == ("image/jpeg" if has_picture else "image/png")
