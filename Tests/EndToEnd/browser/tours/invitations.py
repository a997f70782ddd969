"""Inviting into an organisation, and each way to take the invitation up."""

from browser import steps
from support.server import Server


def tour(folder, visit, look):
    with Server(folder, sandbox=False) as server:
        chair = server.sign_up("chair", name="Test With-A-Remarkably-Long-Surname")
        home = f"/organisations/{chair.post('/v1/organisations', name='Test Rowing Club')['id']}"
        owner = visit(chair)
        look(owner.go(f"{home}/invite"))
        owner.submit("Create the invitation", {"E-mail": "a.coach.with.a.remarkably.long.address@rowing.example.org"})
        look(owner)
        owner.go(f"{home}/invite").submit("Make a link", {"Or a link for this many people": "5"})
        look(owner)
        address = steps.shown_link(owner)
        look(owner.go(f"{home}/members"))
        look(owner.go(address))
        look(visit(server.sign_up()).go(address))

        guest = visit(server)
        look(guest.go(address))
        guest.follow("I have an account")
        look(guest)
        guest.go(address).submit("Ask to join", steps.account_fields())
        look(guest.go(address))
        look(visit(server.operator).go("/office/invitations"))
        look(guest.go("/join?invitation=ended"), 422)
