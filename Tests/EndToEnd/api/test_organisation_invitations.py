import pytest

from support.client import details_of, refusal, token_in
from support.load import at_once
from support.mail import link_in

ACCEPTANCE, OFFER = "/v1/organisation-invitations/acceptance", "/v1/organisation-invitations/offer"
CLUB = "/v1/organisations/club"


def test_a_mailed_invitation_brings_a_coach_into_the_club_with_a_confirmed_address(start_server, mail_server):
    mail_server.start()
    server = start_server(sandbox=False, environment=mail_server.settings)

    invitation = server.operator.post(f"{CLUB}/invitations", email="coach@example.org")
    mail = mail_server.mail_to("coach@example.org", "You are invited to Example Fund")
    token = token_in(link_in(mail))

    assert not invitation.get("link")
    assert "Test operator invites you to “Example Fund”." in mail.get_content()
    assert server.guest.get(OFFER, token=token)["email"] == "coach@example.org"
    assert token not in str(server.data.rows()) + server.log_text

    coach = server.sign_up("coach", invitation=token)

    assert (coach.user["role"], coach.user["isEmailVerified"]) == ("member", True)
    assert [member["isOwner"] for member in coach.get(CLUB)["members"]] == [True, False]
    refusal(coach.send("GET", "/v1/me/wallet", params={"organisation": "club"}), 403, "forbidden")
    refusal(server.guest.send("GET", OFFER, params={"token": token}), 422, "invalid_link")


def test_a_link_for_three_takes_three_of_a_crowd(sandbox_on_each_database):
    server = sandbox_on_each_database
    token = token_in(server.operator.post(f"{CLUB}/invitations", uses=3)["link"])
    members = [server.sign_up() for _ in range(6)]

    def join(number: int):
        if number < len(members):
            return members[number].send("POST", ACCEPTANCE, json={"token": token})
        return server.guest.send("POST", "/v1/users", json=details_of() | {"invitation": token})

    statuses = sorted(response.status_code for response in at_once(12, join))

    assert statuses == [200] * 3 + [422] * 9
    assert len(server.operator.get(CLUB)["members"]) == 4


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"email": "coach"}, "email"),
        ({"email": "coach@example.org\r\nBcc: all@example.org"}, "email"),
        ({"email": "coach@example.org", "uses": 2}, "uses"),
        ({"uses": 0}, "uses"),
        ({"uses": 1001}, "uses"),
    ],
)
def test_a_faulty_invitation_names_its_field(sandbox, fields, field):
    response = sandbox.operator.send("POST", f"{CLUB}/invitations", json=fields)

    assert refusal(response, 422, "invalid_input")["field"] == field
    assert sandbox.operator.items(f"{CLUB}/invitations") == []


def test_a_deleted_organisation_keeps_no_invitation(sandbox):
    owner = sandbox.sign_up()
    path = f"/v1/organisations/{owner.post('/v1/organisations', name='Short-lived')['id']}"
    token = token_in(owner.post(f"{path}/invitations", email="cox@example.org")["link"])

    owner.delete(path)

    refusal(sandbox.guest.send("GET", OFFER, params={"token": token}), 422, "invalid_link")
    assert sandbox.data.sql("SELECT email FROM organisation_invitations") == []
