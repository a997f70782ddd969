"""Calls each operation of invitations into an organisation, for `test_openapi.py` to hold against the document."""

from support.client import details_of, token_in
from support.server import Server


def invite_into_an_organisation(server: Server) -> None:
    owner, coach = server.sign_up(), server.sign_up()
    path = f"/v1/organisations/{owner.post('/v1/organisations', name='Test Rowing Club')['id']}/invitations"
    mailed = owner.post(path, email="cox@example.org")
    token = token_in(owner.post(path, uses=3)["link"])
    owner.get(path)
    owner.delete(f"{path}/{mailed['id']}")
    server.guest.get("/v1/organisation-invitations/offer", token=token)
    server.guest.post("/v1/join-requests", token=token, **details_of())
    coach.post("/v1/organisation-invitations/acceptance", token=token)
