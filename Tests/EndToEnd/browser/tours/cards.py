"""An organisation, its cards and their payments, a step that waits for another owner, and an absent owner."""

from browser.club import ask_to_pay_supplier, ask_to_replace, found_club, objection_link, pay, tick
from browser.controls import EVERYDAY, EXISTING, PURCHASE, add_limit
from support.client import money
from support.server import Server


def tour(folder, visit, look):
    with Server(folder) as server:
        operator = visit(server.operator)
        chair, coach = server.sign_up("chair"), server.sign_up("coach", name="Test With-A-Remarkably-Long-Surname")
        owner, holder = visit(chair), visit(coach)
        for path in ("/organisations", "/cards", "/card-payments"):
            look(owner.go(path))
        heir = server.sign_up()
        club = found_club(chair, coach, heir)
        group = chair.post(f"/v1/organisations/{club}/groups", name="Juniors", admin="coach")["id"]
        card = issuing(chair, club, group)
        look(owner.go(f"/cards/new?organisation={club}"))
        for choice in (EVERYDAY, PURCHASE, EXISTING):
            owner.go(f"/cards/new?organisation={club}").follow(choice)
            look(owner)
        look(owner.go(f"/card-controls?organisation={club}&group={group}"))
        look(owner.go(f"/cards?organisation={club}"))
        look(operator.go("/office/cards"))
        spending(holder, card, look)
        look(owner.go(f"/cards/{card}"))
        look(owner.go(f"/card-payments?organisation={club}"))
        look(owner.go(f"/card-alerts?organisation={club}"))

        chair.put(f"/v1/organisations/{club}/members/coach", isOwner=True)
        chair.put(f"/v1/organisations/{club}/joint-rule", rule={"above": money(30_000), "otherOwners": 1})
        ask_to_pay_supplier(owner, club, "900", "A trailer")
        look(owner)
        for part in ("/members", "/settings", ""):
            look(holder.go(f"/organisations/{club}{part}"))
        holder.follow("900.00")
        look(holder)

        ask_to_replace(owner, club, heir)
        look(owner)
        look(holder.go(objection_link(coach)))
        holder.press("Object")
        look(holder)


def issuing(chair, club, group):
    """Cards of every colour. Returns the id of the one on the wallet."""

    def issue(label, kind, pot=None, **fields):
        return chair.post("/v1/cards", label=label, funding={"kind": kind, "pot": pot}, organisation=club, **fields)

    issue("Oars", "pot", chair.start_campaign(organisation=club)["id"])
    issue("The club's bank card", "linked", brand="Play")
    issue("Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen", "wallet", issuer="webhook")
    limits = [{"period": "day", "amount": money(8000), "count": 5}]
    chair.put(f"/v1/organisations/{club}/controls", controls={"blocked": ["atm"], "limits": limits})
    budget = [{"period": "month", "amount": money(50_000), "scope": "together"}]
    chair.put(f"/v1/organisations/{club}/controls", group=group, controls={"limits": budget, "receiptDueDays": 7})
    return issue("Junior kit", "wallet", holder="coach", group=group)["id"]


def spending(holder, card, look):
    pay(holder, f"/cards/{card}", "30", "Fictional Sports", "Online")
    pay(holder, f"/cards/{card}", "20", "Fictional Bank", "Cash machine")
    look(holder)
    holder.go(f"/card-controls?card={card}")
    add_limit(holder, "200", "per day")
    holder.unfold("Try it on the last 90 days")
    tick(holder, "Online")
    holder.press("Try it")
    look(holder)
