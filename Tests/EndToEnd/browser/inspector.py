"""Checks whatever page a visitor has before them."""

import re
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Page

from browser.german import WORDS
from browser.visitor import Visitor

SMALLEST_PHONE = {"width": 320, "height": 640}
WIDE = {"width": 1280, "height": 800}
MEASURE = Path(__file__).with_suffix(".js").read_text()
# A lazy one would be measured empty, and might be asked for when its server has gone.
LOAD_PICTURES = """() => Promise.allSettled([...document.images].map((image) => {
    image.loading = "eager";
    return image.decode();
}))"""

# The size of targets is new in WCAG 2.2, and axe leaves it out unless asked.
# A rule's impact is fixed, so the milder ones need not run. They would take a quarter of the time.
SERIOUS_VIOLATIONS = """async () => {
    const rules = { "target-size": { enabled: true } };
    for (const { id, impact } of axe._audit.rules) {
        if (impact === "minor" || impact === "moderate") rules[id] = { enabled: false };
    }
    const { violations } = await axe.run({ resultTypes: ["violations"], rules });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""


class Inspector:
    """Measures every page twice. Axe is slow, so it sees only what it has not seen before."""

    def __init__(self):
        self.shown_paths: set[str] = set()
        self.violations: list[str] = []
        self.overflows: list[str] = []
        self._parts_by_route: dict[str, set[str]] = {}
        self._parts_in_the_dark: set[str] = set()

    def look(self, visitor: Visitor, status: int = 200) -> None:
        """Looks with every disclosure open, and leaves them as they were."""
        page = visitor.page
        assert visitor.status == status, f"{page.url}: {visitor.main.inner_text()}"
        assert page.evaluate("document.documentElement.lang").startswith("de"), page.url
        if status == 200:
            self.shown_paths.add(visitor.path)
        route = re.sub(r"\w{26}", "{id}", visitor.path)
        folded = page.evaluate_handle("[...document.querySelectorAll('details:not([open])')]")
        folded.evaluate("all => all.forEach(details => { details.open = true })")
        page.evaluate(LOAD_PICTURES)
        place = f"{visitor.path} ({status})"
        self._look_at(page, place, SMALLEST_PHONE, "light", self._parts_by_route.setdefault(route, set()))
        self._look_at(page, place, WIDE, "dark", self._parts_in_the_dark)
        folded.evaluate("all => all.forEach(details => { details.open = false })")

    def _look_at(self, page: Page, place: str, size: dict[str, int], scheme: str, seen_parts: set[str]) -> None:
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        place = f"{place} at {size['width']} px, {scheme}:"
        found = page.evaluate(MEASURE, size["width"])
        # A name or a title may be of any length, and breaks where it must.
        broken = [f"breaks {word}" for word in found["brokenWords"] if word in WORDS]
        self.overflows += [f"{place} {fault}" for fault in found["overflows"] + broken]
        if not seen_parts.issuperset(found["parts"]):
            seen_parts.update(found["parts"])
            if not page.evaluate("'axe' in window"):
                page.evaluate(AXE_SCRIPT)
            self.violations += [f"{place} {violation}" for violation in page.evaluate(SERIOUS_VIOLATIONS)]
