"""An expense claim in each of its states, and a card payment with and without its receipt."""

from api.claims.team import DAY_SECONDS, Team, act, save_account
from browser.claiming import INVOICE, SNAPSHOT, choose_files, send_file
from support.cards import ISSUER_OPTIONS
from support.server import Server


def tour(folder, visit, look):
    with Server(folder, *ISSUER_OPTIONS) as server:
        look(visit(server.sign_up()).go("/claims/new"))
        server.operator.start_campaign(organisation="club")
        team = Team(server)
        claiming(team, visit, look)
        paying_by_card(team, visit, look)


def claiming(team, visit, look):
    newcomer = team.admit()
    claimant, owner = visit(newcomer), visit(team.owner)
    look(claimant.go("/claims"))
    choose_files(claimant.go("/claims/new"), SNAPSHOT, INVOICE)
    look(claimant)
    claimant.unfold("Add mileage")
    claimant.fill({"What was it for?": "Donaudampfschifffahrtsgesellschaftskapitänsmütze", "Amount": "10"})
    claimant.submit("Send the claim", {"Kilometres": "many"})
    look(claimant, 422)
    claimant.submit("Send the claim", {"Kilometres": "84"})
    look(claimant)

    save_account(newcomer)
    [claim] = newcomer.items("/v1/claims")
    page = f"/claims/{claim['id']}"
    act(team.owner, claim, "question", note="Which regatta?")
    look(claimant.go(page))
    look(claimant.go(f"{page}/edit"))
    claimant.submit("Send it again", {"Your answer": "The one in spring"})
    look(owner.go(f"/claims?organisation={team.id}"))
    look(owner.go(page))
    payout = team.accept(claim)["payout"]
    look(owner.go(page))
    team.owner.post(f"/v1/payouts/{payout}/cancellation")
    look(claimant.go(page))


def paying_by_card(team, visit, look):
    card, holder = team.card(team.coach), visit(team.coach)
    card.control(receiptDueDays=1)
    card.pay(4250)
    team.owner.advance_clock(DAY_SECONDS)
    card.pay()
    look(holder.go("/missing-receipts"))
    look(holder.go(f"/card-payments/{card.payments()[0]['id']}"))
    holder.follow("Add the overdue receipt")
    look(holder)
    send_file(holder, SNAPSHOT)
    send_file(holder, INVOICE)
    look(holder)
