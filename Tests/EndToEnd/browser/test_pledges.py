import pytest
from playwright.sync_api import expect

from browser import steps
from support.camt import Line
from support.client import IBAN


@pytest.fixture
def guest(sandbox, visit):
    """Has just pledged. The clock is the test's to move."""
    guest = visit(sandbox, permissions=["clipboard-read", "clipboard-write"])
    guest.page.clock.install()
    guest.go(f"/p/{sandbox.sign_up().start_campaign()['id']}/give").submit(steps.GIVE, {"Amount": "25"})
    return guest


def test_the_details_are_copied_without_their_spaces(guest):
    for name, value in {"IBAN": IBAN, "Reference": steps.shown_reference(guest)}.items():
        guest.main.get_by_role("button", name=name).click()
        expect(guest.main.get_by_role("button", name=name)).to_have_count(0)
        assert guest.page.evaluate("navigator.clipboard.readText()") == value


def test_the_waiting_page_turns_into_the_thank_you_by_itself(sandbox, guest):
    steps.book(sandbox, Line(2500, steps.shown_reference(guest)))

    guest.page.clock.fast_forward(15_000)

    guest.sees_heading("Thank you")
    guest.follow("Receipt")
    guest.sees("€25.00")


def test_a_pledge_is_cancelled_only_with_its_private_link(sandbox, guest, visit):
    stranger = visit(sandbox.sign_up()).go(guest.path)
    stranger.sees_heading("Page not found")

    guest.press("Cancel the pledge", guest.unfold("Changed your mind?"))

    guest.sees_heading("This gift was cancelled")
