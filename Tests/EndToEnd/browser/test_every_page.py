"""One walk through every page in German, in the states that `tours` lists, and what must hold all along it."""

import re

import pytest

from browser.german import GermanVisitor
from browser.inspector import Inspector
from browser.tours import (
    approvals,
    backups,
    bank,
    books,
    cards,
    claims,
    connections,
    integrations,
    invitations,
    issuing,
    money,
    office,
    people,
    reference,
    start,
    wishes,
)
from browser.visitor import Visitor, visitors
from support.binary import REPOSITORY

FILES = {"/manifest.webmanifest", "/pictures/{id}/{size}", "/office/play-statement", "/profile/export"}
FILES |= {"/payouts/{id}/receipt", "/office/payouts/{id}/file", "/wallet/statement.csv", "/p/{id}/statement.csv"}
FILES |= {
    "/office/books/report.csv",
    "/office/books/journal.csv",
    "/office/books/journal.hledger",
    "/card-payments.csv",
}
FILES |= {"/proposals/{id}/receipt", "/logo.png", "/app-icon.png", "/office/backups/file"}
FILES |= {"/office/bank-lines.csv", "/office/lines/{id}/invoice", "/office/statements/{id}/file", "/office/people.csv"}
FILES |= {"/office/report.pdf", "/office/report.xlsx", "/office/dues/{id}/letters.pdf", "/office/receipts/letters.pdf"}
FILES |= {"/donation-receipts/{id}", "/till-receipts/{id}", "/till-receipts/{id}/file", "/till-receipts/{id}/preview"}
FRAGMENTS = {"/live", "/wishes/suggestions", "/approvals/next", "/approvals/{id}/state", "/pairings/{id}/state"}
FRAGMENTS |= {"/people", "/gift-total"}
# The first redirects, or else shows the sign-in page with a refusal.
REDIRECTS = {"/sign-in/return", "/u/{username}/wish", "/office/next-line"}
NOT_PAGES = FILES | FRAGMENTS | REDIRECTS

ON_THEIR_OWN_SERVER = [start, wishes, money, bank, books, approvals, cards]
ON_THEIR_OWN_SERVER += [invitations, issuing, claims, integrations, connections, backups]


@pytest.fixture(scope="module")
def inspector(chromium, sandbox, tmp_path_factory) -> Inspector:
    inspector = Inspector()
    for subject in ON_THEIR_OWN_SERVER:
        with visitors(chromium, GermanVisitor) as visit:
            subject.tour(tmp_path_factory.mktemp("tour"), visit, inspector.look)
    for subject in (people, office, reference):
        with visitors(chromium, GermanVisitor) as visit:
            subject.tour(sandbox, visit, inspector.look)
    with visitors(chromium, GermanVisitor) as visit:
        look_at_the_rest(inspector, visit(sandbox.operator))
    return inspector


def look_at_the_rest(inspector: Inspector, operator: Visitor) -> None:
    """A page needs a tour only if its path has a parameter, or an operator cannot simply open it."""
    for route in sorted(routes_in_the_source() - inspector.shown_paths - NOT_PAGES):
        if "{" not in route and operator.go(route).status == 200:
            inspector.look(operator)


def routes_in_the_source() -> set[str]:
    """Those that answer GET. A route that is declared in a new way fails here rather than being missed."""
    folders = [REPOSITORY / "Sources/2-Base/Addresses", REPOSITORY / "Sources/4-Edge/Web"]
    source = "".join(file.read_text() for folder in folders for file in folder.rglob("*.swift"))
    # A list and its items may share a name, so a function's name keeps its bracket.
    declared = re.findall(r'static (?:let|func) (\w+\(?)[^={]*[={]\s*Link\(\s*(?:path|trusted): "([^"]+)"', source)
    paths = {name: re.sub(r"\\\((\w+)\)", r"{\1}", path) for name, path in declared}
    return {paths[name] for name in re.findall(r"routes\.(?:page|form|file)\(\s*\.?([^,()]+\(?)", source)}


def test_the_walk_reaches_every_route(inspector):
    def was_shown(route: str) -> bool:
        return any(re.fullmatch(re.sub(r"{\w+}", "[^/]+", route), path) for path in inspector.shown_paths)

    assert {route for route in routes_in_the_source() if not was_shown(route)} == NOT_PAGES


def test_axe_finds_nothing_serious(inspector):
    assert not inspector.violations, "\n".join(inspector.violations)


def test_nothing_sticks_out_or_is_cut_off_and_no_word_breaks(inspector):
    assert not inspector.overflows, "\n".join(inspector.overflows)


def test_the_inspector_notices_faults_even_in_a_folded_disclosure(sandbox, visit):
    guest, inspector = visit(sandbox, locale="de").go("/"), Inspector()
    faulty = f"<details><summary>More</summary><input><button><pre>{'wide ' * 100}</pre></button><p>Beitragsart"
    guest.main.evaluate("(main, html) => main.insertAdjacentHTML('beforeend', html)", faulty)
    guest.main.get_by_text("Beitragsart").evaluate("word => { word.style.width = '2rem' }")

    inspector.look(guest)

    assert "label: <input>" in inspector.violations[0]
    on_the_phone = " ".join(fault for fault in inspector.overflows if "320 px" in fault)
    assert all(fault in on_the_phone for fault in ("cuts off wide", "is too wide", "breaks Beitragsart"))
