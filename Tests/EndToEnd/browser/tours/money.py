"""Money on its way in by card and in bitcoin, between wallets, and out to the bank."""

from browser import steps
from browser.bitcoin_node import bitcoin_node
from support.camt import Line, camt053
from support.server import Server

ACCOUNT = "DE02120300000000202051"


def tour(folder, visit, look):
    with bitcoin_node() as options, Server(folder, *options) as server:
        operator, member = visit(server.operator), server.sign_up("coach")
        pot, owner, guest = member.start_campaign("A trailer for the boats"), visit(member), visit(server)
        member.top_up(5000)
        look(owner.go(f"/p/{pot['id']}/spending"))
        checkouts(pot, guest, look)
        transfer(owner, server.operator, look)
        claim(server, pot, operator, guest, look)
        payout(pot, owner, look)
        batch(server, operator, look)
        for path in ("/payouts", "/wallet", *(f"/p/{pot['id']}{part}" for part in ("", "/money", "/spending"))):
            look(owner.go(path))
        for section in ("payouts", "books", "providers"):
            look(operator.go(f"/office/{section}"))
        steps.upload_statement(operator, steps.unclear_statement("2025-03-14"), "march.csv")
        look(operator)


def checkouts(pot, guest, look):
    steps.start_gift(guest, pot, "50", "Bitcoin")
    look(guest)
    steps.start_gift(guest, pot, "lots", "Card", "Give this every month")
    look(guest, 422)
    guest.submit(steps.GIVE, {"Amount": "1250"})
    look(guest)
    guest.press("Pay with play money")
    look(guest)


def transfer(sender, payee, look):
    sender.go("/transfers/new").pick(payee)
    look(sender)
    sender.submit("Continue", {"Amount": "12", "Description": "Fuel for the regatta"})
    look(sender)
    sender.press("Send €12")
    look(sender)


def claim(server, pot, operator, guest, look):
    pledge = server.guest.give(pot, 20_000, "bank")
    server.operator.book(camt053([Line(20_000, pledge["bank"]["reference"], account="")]))
    server.operator.post(f"/v1/gifts/{pledge['id']}/refunds")
    operator.go("/office/refunds").press("Show the link")
    look(operator)
    look(guest.go(pledge["link"]))
    guest.follow("Name a bank account for it")
    look(guest)
    guest.submit("Send it to this account", {"IBAN": ACCOUNT, "Account holder": "Test Guest"})
    look(guest)


def payout(pot, owner, look):
    owner.go("/bank-account").submit("Save", {"IBAN": ACCOUNT, "Account holder": "Test Coach"})
    look(owner)
    look(owner.go(f"/payouts/new?pot={pot['id']}"))
    owner.follow("A supplier")
    look(owner)
    owner.attach("Invoice or receipt", "receipt.jpg", steps.PHOTO)
    supplier = {"Supplier's name": "Test Boatyard", "IBAN": ACCOUNT}
    owner.submit("Ask for the payout", supplier | {"Amount": "1100", "Purpose": "Deposit for the trailer"})
    look(owner)


def batch(server, operator, look):
    look(operator.go("/office/payouts"))
    operator.press("Make a batch of €1,300")
    look(operator)
    operator.follow("Deposit for the trailer")
    look(operator)
    server.operator.book(server.operator.send("GET", "/v1/sandbox/statement").content)
