"""One person's browser."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import Browser, ConsoleMessage, Locator, Response, expect

from support.client import Client
from support.server import Server

PATIENCE_MILLISECONDS = 30_000
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
POLLS = re.compile(r"/live|/approvals/next|/(approvals|pairings)/[^/]+/state")


class Visitor:
    """Finds things by role and label. Given a member's `Client` instead of a `Server`, it starts signed in."""

    def __init__(self, chromium: Browser, who: Server | Client, **options):
        self.server = who.server if isinstance(who, Client) else who
        defaults = DESKTOP | {"locale": "en-GB", "timezone_id": "Europe/Berlin", "reduced_motion": "reduce"}
        self.context = chromium.new_context(base_url=self.server.url, **defaults | options)
        self.context.set_default_timeout(PATIENCE_MILLISECONDS)
        if isinstance(who, Client):
            self.context.add_cookies([{"name": "colletta-session", "value": who.token, "url": self.server.url}])
        self.page = self.context.new_page()
        self.main = self.page.get_by_role("main")
        self.status = 0
        self._refused_pages: set[str] = set()
        self._console: list[ConsoleMessage] = []
        self._exceptions: list[str] = []
        self.page.on("response", self._note)
        self.page.on("console", lambda message: self._console.append(message))
        self.page.on("pageerror", lambda error: self._exceptions.append(str(error)))

    @property
    def path(self) -> str:
        return urlsplit(self.page.url).path

    @property
    def errors(self) -> list[str]:
        """Chromium logs breaches of the content security policy too. A page's own 4xx status is no error."""

        def is_refusal(message: ConsoleMessage) -> bool:
            return "status of 4" in message.text and message.location["url"] in self._refused_pages

        def is_late_poll(message: ConsoleMessage) -> bool:
            """An open page may outlive its pot or its server."""
            is_gone = "status of 404" in message.text or "net::ERR_" in message.text
            return is_gone and bool(POLLS.fullmatch(urlsplit(message.location["url"]).path))

        errors = [message for message in self._console if message.type == "error"]
        logged = [message for message in errors if not is_refusal(message) and not is_late_poll(message)]
        return self._exceptions + [f"{message.location['url']}: {message.text}" for message in logged]

    def t(self, english: str | re.Pattern, *, exact: bool = False) -> str | re.Pattern:
        """How this visitor's pages say it."""
        return english

    def label(self, english: str) -> re.Pattern:
        return re.compile(rf"^{re.escape(english)}( \(optional\))?$")

    def role(self, role: str, name: str | re.Pattern, within: Locator | None = None) -> Locator:
        return (within or self.main).get_by_role(role, name=self.t(name))

    def go(self, address: str) -> "Visitor":
        self.page.goto(address)
        return self

    def follow(self, name: str | re.Pattern, within: Locator | None = None) -> None:
        self._leave_by(self.role("link", name, within).first)

    def press(self, name: str | re.Pattern, within: Locator | None = None) -> None:
        """Sends a form, and waits for the next page."""
        self._leave_by((within or self.main).get_by_role("button", name=self.t(name, exact=True), exact=True))

    def field(self, label: str, within: Locator | None = None) -> Locator:
        return (within or self.main).get_by_label(self.label(label)).filter(visible=True)

    def fill(self, values: dict[str, str], within: Locator | None = None) -> None:
        for label, value in values.items():
            self.field(label, within).fill(value)

    def submit(self, button: str | re.Pattern, values: dict[str, str], within: Locator | None = None) -> None:
        self.fill(values, within)
        self.press(button, within)

    def pick(self, member: Client, within: Locator | None = None) -> None:
        """Finds a person by name in a picker. It takes scripts."""
        picker = within or self.main
        self.role("searchbox", "Search by name", picker).fill(member.user["name"])
        picker.get_by_role("radio", name=re.compile(f"@{member.user['username']}$")).check()

    def attach(self, label: str, name: str, content: bytes) -> None:
        self.field(label).set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})

    def download(self, name: str) -> bytes:
        with self.page.expect_download() as started:
            self.role("link", name).click()
        return started.value.path().read_bytes()

    def unfold(self, summary: str, within: Locator | None = None) -> Locator:
        """Opens a disclosure, and returns it."""
        line = self.page.locator("summary", has_text=self.t(summary))
        disclosure = (within or self.main).locator("details", has=line)
        disclosure.locator("summary").click()
        return disclosure

    def manage(self, tool: str) -> None:
        """Follows a link in the menu of a campaign or wish."""
        self.follow(tool, self.unfold("Manage"))

    def item(self, text: str) -> Locator:
        return self.main.get_by_role("listitem").filter(has_text=self.t(text))

    def row(self, text: str) -> Locator:
        return self.main.get_by_role("row").filter(has_text=self.t(text))

    def fact(self, term: str) -> Locator:
        """The value beside a term in a description list."""
        return self.main.get_by_role("term").filter(has_text=self.label(term)).locator("xpath=following-sibling::dd[1]")

    def sees(self, text: str | re.Pattern) -> None:
        expect(self.main).to_contain_text(self.t(text), use_inner_text=True)

    def sees_no(self, text: str) -> None:
        expect(self.main).not_to_contain_text(self.t(text))

    def sees_heading(self, text: str) -> None:
        expect(self.main.get_by_role("heading", level=1)).to_have_text(self.t(text, exact=True))

    def sees_fault_in(self, label: str) -> None:
        assert 400 <= self.status < 500
        expect(self.field(label)).to_have_attribute("aria-invalid", "true")
        expect(self.main.locator("[aria-invalid]")).to_have_count(1)
        expect(self.main.get_by_role("alert")).to_contain_text(self.t(label))

    def _leave_by(self, control: Locator) -> None:
        with self.page.expect_event("load"):
            control.click()

    def _note(self, response: Response) -> None:
        if response.request.is_navigation_request():
            self.status = response.status
            if 400 <= response.status < 500:
                self._refused_pages.add(response.url)


@contextmanager
def visitors(chromium: Browser, kind: type[Visitor] = Visitor) -> Iterator[Callable[..., Visitor]]:
    """Closes their browsers at the end, and fails if any logged an error."""
    arrived: list[Visitor] = []

    def arrive(who: Server | Client, **options) -> Visitor:
        arrived.append(kind(chromium, who, **options))
        return arrived[-1]

    try:
        yield arrive
    finally:
        for visitor in arrived:
            visitor.context.close()
    assert [error for visitor in arrived for error in visitor.errors] == []
