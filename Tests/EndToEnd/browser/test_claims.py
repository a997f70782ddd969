"""A coach gets back what they paid themselves."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from api.claims.team import ACCOUNT, PDF, PHOTO, Team, save_account, upload
from browser import steps
from browser.approving import approve_by_mail
from browser.claiming import FILES, INVOICE, OPENING, SNAPSHOT, LiveClub, choose_files, photograph, receipts_shown
from browser.club import choose
from browser.test_payouts import download_batch, press_twice
from browser.thumb import Thumb, assert_in_view
from browser.visitor import PHONE, Visitor
from support.camt import Line, camt053
from support.client import money
from support.days import today


@pytest.fixture
def club(start_server) -> LiveClub:
    return LiveClub(start_server(sandbox=False))


def claim_fuel(coach: Visitor) -> int:
    """From the home page. Returns the number of taps."""
    thumb = Thumb(coach.go("/"))
    thumb.go_on(coach.page.get_by_role("navigation", name="Main").get_by_role("link", name="Create"))
    thumb.go_on(coach.main.get_by_role("link", name="An expense claim"))
    photograph(thumb)
    thumb.type(coach.field("What was it for?"), "Fuel to the regatta")
    thumb.type(coach.field("Amount"), "42.50")
    thumb.go_on(coach.main.get_by_role("button", name="Send the claim"))
    coach.sees_heading("Fuel to the regatta")
    return thumb.taps


def test_a_coach_claims_in_six_taps_and_is_paid_and_the_report_has_it(club, visit):
    coach, owner, treasurer = visit(club.coach, **PHONE), visit(club.operator, **PHONE), visit(club.operator)

    assert claim_fuel(coach) <= 6
    claim = coach.path
    coach.follow("Add a bank account")
    coach.submit("Save", {"IBAN": ACCOUNT})
    coach.sees("The owners are told.")

    treasurer.go("/office").sees("1 expense claim waits for your answer")
    owner.go("/notifications").press(re.compile("Test coach claims €42.50"))
    steps.expect_loaded(receipts_shown(owner))
    assert_in_view(owner.field("Category"))
    choose(owner, {"Category": "Events and travel"})
    Thumb(owner).go_on(owner.main.get_by_role("button", name="Accept and pay €42.50"))
    coach.go(claim).sees("so it waits until")

    [payout] = club.operator.items("/v1/office/payouts")
    club.server.release(payout)
    assert ACCOUNT.encode() in download_batch(treasurer, "€42.50")
    steps.upload_statement(treasurer, camt053([Line(-4250, payout["reference"])], opening=OPENING))
    treasurer.press("Confirm and book")
    treasurer.sees("The statement is booked.")

    coach.go("/notifications").press(re.compile("Your claim of €42.50 is paid"))
    coach.sees("The money has been sent to your bank account.")
    expect(coach.go("/claims").item("Fuel to the regatta")).to_contain_text("Paid")
    expect(treasurer.go(f"/office/report?year={today().year}").row("Events and travel")).to_contain_text("42.50")
    for link in ("Events and travel", "Fuel to the regatta", "Its claim and receipts"):
        treasurer.follow(link)
    assert treasurer.download("Download") == PHOTO
    club.server.verify_books()


def test_six_taps_also_do_for_a_coach_who_could_claim_from_several(sandbox, visit):
    sandbox.operator.start_campaign(organisation="club")
    team = Team(sandbox)

    assert claim_fuel(visit(team.coach, **PHONE)) <= 6

    [claim] = team.owner.items("/v1/claims", toAnswer=True)
    assert (claim["amount"], len(claim["receipts"])) == (money(4250), 1)


def test_a_refused_claim_keeps_its_files_and_lines_and_points_at_the_faulty_one(sandbox, visit, tmp_path):
    source, heic = tmp_path / "photo.jpg", tmp_path / "photo.heic"
    source.write_bytes(PHOTO)
    subprocess.run(["vips", "heifsave", source, heic, "--compression=hevc"], check=True)
    team = Team(sandbox)
    team.owner.put(f"{team.path}/mileage-rate", rate=money(25))
    coach = visit(team.coach, **PHONE).go("/claims/new")
    choose_files(coach, SNAPSHOT, INVOICE)
    choose_files(coach, {"name": heic.name, "mimeType": "image/heic", "buffer": heic.read_bytes()})
    coach.main.get_by_role("checkbox", name=SNAPSHOT["name"]).uncheck()
    coach.fill({"What was it for?": "Regatta", "Amount": "10"})
    coach.unfold("Add further expenses")
    coach.fill({"Its amount": "3", "Expense": "Parking"})
    coach.unfold("Add mileage")
    coach.fill({"Kilometres": "84", "For each kilometre": "0.40"})

    coach.press("Send the claim")

    coach.sees_fault_in("For each kilometre")
    coach.submit("Send the claim", {"For each kilometre": "0.25"})
    coach.sees("€34.00")
    expect(coach.item("84 km at €0.25")).to_contain_text("€21.00")
    [claim] = team.coach.items("/v1/claims")
    assert {team.owner.download(f"/v1/receipts/{each}") for each in claim["receipts"]} == {PDF, heic.read_bytes()}
    expect(receipts_shown(coach)).to_have_count(2)
    for picture in receipts_shown(coach).all():
        steps.expect_loaded(picture)


def test_a_question_is_answered_and_the_claim_keeps_its_sums(sandbox, visit):
    team = Team(sandbox)
    lines = [{"text": "Fuel", "amount": money(4000)}, {"text": "To the lake", "kilometres": 10, "rate": money(25)}]
    claim = team.claim(lines=lines, receipts=[upload(team.coach)])
    path = f"/claims/{claim['id']}"
    owner, coach = visit(team.owner, **PHONE).go(path), visit(team.coach, **PHONE)

    owner.submit("Send it back", {"Your question": "Which regatta?"}, owner.unfold("Ask back"))
    Thumb(coach.go(path)).go_on(coach.main.get_by_role("link", name="Answer and send it again"))
    coach.sees("asked: “Which regatta?”")
    expect(coach.field("Amount")).to_have_value("40")
    coach.submit("Send it again", {"Your answer": "The one in spring"})

    owner.go(path).sees("The answer: “The one in spring”")
    again = team.read(claim)
    assert (again["lines"], again["receipts"]) == (claim["lines"], claim["receipts"])


def test_an_owner_does_not_accept_a_claim_that_changed_while_they_read_it(sandbox, visit):
    team = Team(sandbox)
    claim = team.claim()
    owner = visit(team.owner).go(f"/claims/{claim['id']}")
    team.coach.put(f"/v1/claims/{claim['id']}", purpose="Fuel", amount=money(9000))

    owner.press("Accept and pay €42.50")

    owner.sees("This claim was changed meanwhile.")
    assert team.spent() == 0
    owner.press("Accept and pay €90")
    assert team.spent() == 9000


def test_an_owner_who_must_approve_sees_the_payee_and_comes_back_to_the_claim(start_server, visit):
    team = Team(start_server())
    team.server.operator.put("/v1/office/approval-policy", asksEveryone=True)
    path = f"/claims/{team.claim()['id']}"
    owner = visit(team.owner, **PHONE).go(path)

    owner.press("Accept and pay €42.50")
    owner.sees("Cora Coach")
    approve_by_mail(owner)

    owner.sees("On its way")
    assert (owner.path, team.spent()) == (path, 4250)


def test_a_claim_is_made_and_accepted_once_without_scripts(sandbox, visit):
    team = Team(sandbox)
    coach, owner = (visit(member, java_script_enabled=False, **PHONE) for member in (team.coach, team.owner))

    coach.go("/claims/new").field(FILES).set_input_files(SNAPSHOT)
    coach.submit("Send the claim", {"What was it for?": "Fuel", "Amount": "42.50"})
    owner.go(coach.path)
    steps.expect_loaded(receipts_shown(owner))
    press_twice(owner, "Accept and pay €42.50")

    owner.sees("On its way")
    assert team.spent() == 4250


def test_a_helper_claims_on_a_campaigns_page(sandbox, visit):
    founder, helper = sandbox.sign_up(), sandbox.sign_up()
    pot = founder.start_campaign()
    save_account(helper)
    visitor = visit(helper, **PHONE).go(f"/p/{pot['id']}")

    visitor.follow("Claim an expense")
    visitor.sees("Everyone who sees the campaign will see this.")
    visitor.submit("Send the claim", {"What was it for?": "Nails", "Amount": "4"})

    expect(visit(founder).go("/claims").item("Nails")).to_contain_text("A new roof")


def test_markup_in_a_claim_or_a_files_name_stays_text(sandbox, visit):
    team, markup = Team(sandbox), '"><img src=x onerror="window.ran=1">'
    claim = team.claim(purpose=markup, lines=[{"text": markup, "amount": money(4250)}])
    path = f"/claims/{claim['id']}"
    team.owner.post(f"/v1{path}/question", note=markup)
    # The content security policy would hide a fault in the markup.
    coach, owner = (visit(member, bypass_csp=True) for member in (team.coach, team.owner))

    choose_files(coach.go(f"{path}/edit"), INVOICE | {"name": markup})
    assert_only_text(coach, markup)
    coach.submit("Send it again", {"Your answer": markup})

    for address in (path, "/claims"):
        assert_only_text(owner.go(address), markup)


def assert_only_text(reader: Visitor, markup: str) -> None:
    reader.sees(markup)
    assert (reader.page.locator("[onerror]").count(), reader.page.evaluate("window.ran")) == (0, None)
