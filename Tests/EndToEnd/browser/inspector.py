"""Checks whatever page a visitor has before them."""

from axe_playwright_python.base import AXE_SCRIPT

from browser.visitor import Visitor

SMALL_PHONE = {"width": 360, "height": 740}
WIDE = {"width": 1280, "height": 800}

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
    def __init__(self):
        self.shown_paths: set[str] = set()
        self.violations: list[str] = []
        self.overflows: list[str] = []

    def look(self, visitor: Visitor, status: int = 200) -> None:
        """Looks with every disclosure open, and leaves them as they were."""
        page = visitor.page
        assert visitor.status == status, f"{page.url}: {visitor.main.inner_text()}"
        if status == 200:
            self.shown_paths.add(visitor.path)
        page.evaluate(AXE_SCRIPT)
        folded = page.evaluate_handle("[...document.querySelectorAll('details:not([open])')]")
        folded.evaluate("all => all.forEach(details => { details.open = true })")
        for size, scheme in ((SMALL_PHONE, "light"), (WIDE, "dark")):
            page.set_viewport_size(size)
            page.emulate_media(color_scheme=scheme)
            place = f"{visitor.path} ({status}, {size['width']} px, {scheme})"
            self.violations += [f"{place} {violation}" for violation in page.evaluate(SERIOUS_VIOLATIONS)]
            if page.evaluate("document.documentElement.scrollWidth") > size["width"]:
                self.overflows.append(place)
        folded.evaluate("all => all.forEach(details => { details.open = false })")
