"""Calls each operation of claims and card payments, for `test_openapi.py` to hold against the document."""

from api.claims.team import PDF, Team, act, change, upload
from support.client import money
from support.server import Server


def account_for_spending(server: Server) -> None:
    team = Team(server)
    claim_expenses(team)
    describe_a_card_payment(team)


def claim_expenses(team: Team) -> None:
    owner, coach, receipt = team.owner, team.coach, upload(team.coach)
    owner.put(f"{team.path}/mileage-rate", rate=money(30))
    coach.get("/v1/claim-sources")
    lines = [{"text": "Parking", "amount": money(300)}, {"text": "To the lake", "kilometres": 84}]
    claim = coach.post("/v1/claims", organisation=team.id, purpose="Regatta", lines=lines, receipts=[receipt])
    owner.download(f"/v1/receipts/{receipt}/picture")
    coach.send("GET", f"/v1/receipts/{upload(coach, PDF)}/picture")
    act(owner, claim, "question", note="Which regatta?")
    change(coach, claim, purpose="Spring regatta")
    act(coach, claim, "acceptance")
    team.accept(claim)
    act(owner, claim, "acceptance")
    team.read(claim)
    act(owner, team.claim(), "refusal", note="A private trip")
    act(coach, team.claim(), "withdrawal")
    owner.get("/v1/claims", organisation=team.id)


def describe_a_card_payment(team: Team) -> None:
    coach, receipt = team.coach, upload(team.coach)
    holding = {"organisation": team.id, "holder": coach.user["username"]}
    card = team.owner.post("/v1/cards", label="Kit", funding={"kind": "wallet"}, **holding)
    coach.post("/v1/sandbox/card-authorizations", id="oars", card=card["id"], amount=money(700), channel="inStore")
    [payment] = coach.items("/v1/missing-receipts")
    path = f"/v1/card-payments/{payment['id']}"
    coach.post(f"{path}/receipts", receipt=receipt)
    coach.get(path)
    coach.delete(f"{path}/receipts/{receipt}")
    coach.put(path, note="Oars", isReceiptLost=True)
