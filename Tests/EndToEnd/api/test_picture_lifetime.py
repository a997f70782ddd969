import pytest

from support.pictures import encoded, quadrants
from support.waiting import wait_for


@pytest.fixture(scope="module")
def owner(sandbox):
    return sandbox.sign_up()


@pytest.fixture(scope="module")
def viewers(sandbox, owner):
    return {"owner": owner, "operator": sandbox.operator, "stranger": sandbox.sign_up(), "guest": sandbox.guest}


@pytest.fixture
def picture(owner):
    return owner.upload("/v1/pictures", encoded(quadrants(80, 60), "JPEG"))["id"]


def who_sees(picture, viewers) -> set[str]:
    statuses = {name: viewer.send("GET", f"/v1/pictures/{picture}").status_code for name, viewer in viewers.items()}
    assert set(statuses.values()) <= {200, 404}
    return {name for name, status in statuses.items() if status == 200}


def files_of(picture, server) -> list:
    return list(server.data.folder.rglob(f"{picture}*"))


def test_a_picture_is_private_until_a_pot_shows_it_and_is_hidden_with_the_pot(sandbox, owner, viewers, picture):
    assert who_sees(picture, viewers) == {"owner"}

    pot = owner.start_campaign(pictures=[picture])
    assert who_sees(picture, viewers) == set(viewers)

    sandbox.operator.post(f"/v1/office/pots/{pot['id']}/takedown")
    assert who_sees(picture, viewers) == {"owner", "operator"}


def test_deleting_a_pot_deletes_its_pictures_files(sandbox, owner, viewers, picture):
    pot = owner.start_campaign(pictures=[picture])
    assert len(files_of(picture, sandbox)) == 2

    owner.delete(f"/v1/pots/{pot['id']}")

    assert who_sees(picture, viewers) == set()
    wait_for("the files to go", lambda: not files_of(picture, sandbox))


def test_a_picture_that_nothing_uses_is_deleted_after_a_day(sandbox, owner, picture):
    used = owner.upload("/v1/pictures", encoded(quadrants(80, 60), "PNG"))["id"]
    owner.start_campaign(pictures=[used])

    owner.advance_clock(25 * 3600)

    wait_for("the files to go", lambda: not files_of(picture, sandbox))
    assert len(files_of(used, sandbox)) == 2
