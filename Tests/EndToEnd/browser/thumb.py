"""Uses a phone without ever scrolling, and counts the taps."""

from playwright.sync_api import Locator, expect

from browser.visitor import Visitor

# The corners are rounded, so it tries the middle of each edge.
OBSTACLE = """control => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return `off screen, at ${top} to ${bottom}`;
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [[x, y], [left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
    const cover = points.map((point) => document.elementFromPoint(...point)).find((hit) => !control.contains(hit));
    return cover === undefined ? null : `covered by ${cover?.outerHTML.slice(0, 200)}`;
}"""
SHARE_SHEET = "navigator.share = async (shared) => { window.shared = shared }"


def assert_in_view(control: Locator) -> None:
    expect(control).to_be_visible()
    obstacle = control.evaluate(OBSTACLE)
    assert obstacle is None, f"{control} is {obstacle}"


class Thumb:
    def __init__(self, visitor: Visitor):
        self.visitor, self.page, self.taps = visitor, visitor.page, 0
        self.page.add_init_script(SHARE_SHEET)

    def open(self, link: str) -> None:
        """From a chat."""
        self.taps += 1
        self.visitor.go(link)

    def tap(self, control: Locator) -> None:
        assert_in_view(control)
        box = control.bounding_box()
        self.taps += 1
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def go_on(self, control: Locator) -> None:
        with self.page.expect_event("load"):
            self.tap(control)

    def type(self, field: Locator, text: str) -> None:
        """Taps even a field that has the focus, since an iPhone shows no keyboard until then."""
        self.tap(field)
        expect(field).to_be_focused()
        self.page.keyboard.insert_text(text)

    def share(self, button: Locator) -> dict:
        """Returns what the phone's share sheet was given."""
        self.page.evaluate("delete window.shared")
        self.tap(button)
        for _ in range(100):
            if shared := self.page.evaluate("window.shared"):
                return shared
            self.page.wait_for_timeout(50)
        raise AssertionError("Nothing was shared.")
