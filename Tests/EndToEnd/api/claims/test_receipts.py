"""Who opens a receipt, and how long it is kept."""

import io

from PIL import Image

from api.claims.team import DAY_SECONDS, PDF, PHOTO, act, change, delete_account, opens, upload
from browser.steps import auditor_of
from support.cards import Card, Club
from support.client import refusal, success
from support.pictures import UPRIGHT, encoded, quadrant_colors, quadrants


def test_a_claims_receipt_opens_only_for_its_claimant_the_owners_and_the_staff(team):
    admin, second = team.admit(), team.admit(as_owner=True)
    team.group(admin)
    readers = [team.owner, second, team.server.operator, auditor_of(team.server)]
    others = [admin, team.admit(), team.invite(), Club(team.server).owner]
    receipt = upload(team.coach)
    assert not any(opens(member, receipt) for member in readers)

    team.accept(team.claim(receipts=[receipt]))

    assert all(opens(member, receipt) for member in [team.coach, *readers])
    assert not any(opens(member, receipt) for member in others)
    assert team.server.guest.send("GET", f"/v1/receipts/{receipt}").status_code == 401
    team.owner.put(team.place_of(second), isOwner=False)
    assert not opens(second, receipt)


def test_the_receipt_of_an_organisations_card_opens_for_its_holder_the_owners_and_the_staff(team):
    admin = team.admit()
    card = team.card(team.coach, team.group(admin))
    card.pay()
    path, receipt = f"/v1/card-payments/{card.payments()[0]['id']}", upload(team.owner)

    team.owner.post(f"{path}/receipts", receipt=receipt)

    assert all(opens(member, receipt) for member in (team.coach, team.owner, team.server.operator))
    assert not any(opens(member, receipt) for member in (admin, team.admit()))
    assert (admin.get(path)["receipts"], admin.get(path)["payment"]["receipt"]) == ([], "added")
    refusal(admin.send("DELETE", f"{path}/receipts/{receipt}"), 403, "forbidden")


def test_the_receipt_of_a_personal_card_opens_for_nobody_but_its_holder_and_goes_with_them(team):
    holder = team.admit()
    card = Card(holder, "linked")
    card.pay()
    path, receipt = f"/v1/card-payments/{card.payments()[0]['id']}", upload(holder)

    holder.post(f"{path}/receipts", receipt=receipt)

    assert opens(holder, receipt)
    for other in (team.owner, team.coach, team.server.operator, auditor_of(team.server)):
        assert not opens(other, receipt)
        refusal(other.send("GET", path), 404, "not_found")
    success(delete_account(holder))
    assert team.server.data.sql(f"SELECT id FROM receipts WHERE id = '{receipt}'") == []


def test_one_upload_backs_one_sum(team):
    receipt, card = upload(team.coach), team.card(team.coach)
    card.pay()
    team.claim(receipts=[receipt, receipt])
    adding = f"/v1/card-payments/{card.payments()[0]['id']}/receipts"

    for taken in (receipt, upload(team.owner), "0" * 26):
        assert team.send_claim(receipts=[taken]).json()["field"] == "receipts"
        assert team.coach.send("POST", adding, json={"receipt": taken}).json()["field"] == "receipt"
    assert len(team.coach.items("/v1/claims")) == 1


def test_a_receipt_is_kept_while_its_claim_has_it(team):
    kept, dropped, unused = (upload(team.coach) for _ in range(3))
    claim = team.claim(receipts=[kept, dropped])

    assert success(change(team.coach, claim, receipts=[kept]))["receipts"] == [kept]
    team.coach.advance_clock(3 * DAY_SECONDS)

    assert [opens(team.coach, receipt) for receipt in (kept, dropped, unused)] == [True, False, False]


def test_a_sideways_photo_is_shown_upright_and_kept_as_it_came(team):
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = encoded(quadrants(300, 500).rotate(90, expand=True), "JPEG", exif=exif)
    receipt = upload(team.coach, photo)

    picture = Image.open(io.BytesIO(team.coach.download(f"/v1/receipts/{receipt}/picture")))

    assert (picture.size, quadrant_colors(picture), dict(picture.getexif())) == ((300, 500), UPRIGHT, {})
    assert team.coach.download(f"/v1/receipts/{receipt}") == photo


def test_a_pdf_and_a_broken_photo_have_no_picture_but_still_download(team):
    for content in (PDF, PHOTO[:40]):
        receipt = upload(team.coach, content)

        refusal(team.coach.send("GET", f"/v1/receipts/{receipt}/picture"), 422, "unreadable_file")
        assert team.coach.download(f"/v1/receipts/{receipt}") == content


def test_a_deleted_account_takes_its_unaccepted_claims_and_leaves_the_accepted_ones(team):
    accepted, waiting, declined = (team.claim(receipts=[upload(team.coach)]) for _ in range(3))
    team.accept(accepted)
    success(act(team.owner, declined, "refusal"))

    success(delete_account(team.coach))

    [left] = team.owner.items("/v1/claims", organisation=team.id)
    assert (left["id"], left["state"], left.get("claimant")) == (accepted["id"], "accepted", None)
    assert [opens(team.owner, claim["receipts"][0]) for claim in (accepted, waiting, declined)] == [True, False, False]
    team.owner.post(f"/v1/payouts/{left['payout']}/cancellation")
    assert (team.read(accepted)["state"], team.spent()) == ("failed", 0)
