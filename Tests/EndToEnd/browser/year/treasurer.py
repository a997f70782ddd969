"""A browser that counts its clicks and approvals."""

import io
import os
import re
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator

from browser.visitor import Visitor
from support.mail import MailServer
from support.waiting import wait_for

# The page counts, so that no helper can click unseen. A key that acts clicks its control.
COUNTER = """{
  const count = () => localStorage.setItem("clicks", Number(localStorage.getItem("clicks")) + 1);
  addEventListener("click", count, true);
  addEventListener("change", ({ target }) => target.matches("select, [type=file]") && count(), true);
}"""


class Treasurer:
    def __init__(self, visitor: Visitor, mail: MailServer):
        self.browser, self.page, self.main = visitor, visitor.page, visitor.main
        self.approvals = 0
        self._mail = mail
        visitor.context.add_init_script(COUNTER)

    @property
    def clicks(self) -> int:
        return self.page.evaluate("Number(localStorage.getItem('clicks'))")

    def start_counting(self) -> None:
        self.page.evaluate("localStorage.removeItem('clicks')")
        self.approvals = 0

    def open(self, *names: str) -> None:
        """Follows links of the navigation."""
        for name in names:
            self.browser.follow(re.compile(f"^{name}$"), self.page.get_by_role("navigation"))

    def type(self, values: dict[str, str], within: Locator | None = None) -> None:
        """It takes a click to reach a form's first field, and the tab key leads to the others."""
        self._focus(self.browser.field(next(iter(values)), within))
        self.browser.fill(values, within)

    def search(self, words: str, within: Locator | None = None) -> None:
        box = (within or self.main).get_by_role("searchbox")
        self._focus(box)
        box.fill(words)
        self.browser.press("Search", within)

    def press(self, button: str, within: Locator | None = None) -> None:
        """Sends a form, and approves it with the mailed code if that is asked for."""
        known = len(self._codes())
        self.browser.press(button, within)
        if self.browser.path.startswith("/approvals/"):
            self.approvals += 1
            [code] = wait_for("the mailed code", lambda: self._codes()[known:])
            self.type({"The code from the e-mail": code})
            self.browser.press("Approve")
            self.page.wait_for_url(lambda address: "/approvals/" not in address)
        assert self.browser.status == 200, self.main.inner_text()

    def picture(self, name: str, height: int = 760) -> None:
        """For the treasurer's guide, if `COLLETTA_PICTURES` names a folder."""
        if folder := os.environ.get("COLLETTA_PICTURES"):
            size = self.page.viewport_size
            self.page.set_viewport_size(size | {"height": height})
            self.page.mouse.move(0, 0)
            self.page.evaluate("scrollTo(0, 0)")
            shot = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
            self.page.set_viewport_size(size)
            Path(folder).mkdir(parents=True, exist_ok=True)
            shot.quantize(256, dither=Image.Dither.NONE).save(Path(folder) / f"{name}.png", optimize=True)

    def _focus(self, field: Locator) -> None:
        if not field.evaluate("field => field === document.activeElement"):
            field.click()

    def _codes(self) -> list[str]:
        texts = (mail.get_body(("plain",)).get_content() for _, mail in self._mail.received)
        return [code for text in texts for code in re.findall(r"(\d{6}) is your code", text)]
