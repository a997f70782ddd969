"""Where the books wait for the bank: questions, gaps, a verdict, payouts in doubt, and a restore."""

from datetime import UTC, datetime, timedelta

from browser import steps
from support.camt import Line, camt053
from support.client import PASSWORD, Client, money
from support.data import Data
from support.payments import DAY
from support.server import Server
from support.waiting import wait_for

SUPPLIER = "DE02100500000054540402"


def tour(folder, visit, look):
    with Server(folder, sandbox=False) as server:
        server.set_up(startDate=str(DAY))
        operator = visit(server.operator)
        server.operator.book(camt053([Line(2000)], day=DAY))
        questions(operator, look)
        wrong_file(operator, look)
        verdict(server, operator, look)
        payouts(server, operator, visit(server.second_operator), look)
        server.run("backup", folder / "backup").check_returncode()
    restore(folder, visit, look)


def questions(operator, look):
    steps.upload_statement(operator, b"%PDF-1.4\n", "march.pdf")
    look(operator, 422)
    steps.upload_statement(operator, "Date;Name;Amount\n03/04/2025;Zoë Voß;-4.00\n".encode("cp1252"), "april.csv")
    operator.sees("Day first")
    look(operator)
    operator.press("Discard")


def wrong_file(operator, look):
    steps.upload_statement(operator, steps.foreign_statement(DAY + timedelta(1)), "savings.csv")
    look(operator)
    operator.press("Book it all the same")
    look(operator)
    statement = operator.path
    look(operator.go("/office/statements"))
    operator.go(statement).press("Undo it", operator.unfold("Undo this statement"))
    look(operator)


def verdict(server, operator, look):
    look(operator.go("/office/verdicts"))
    deadline = datetime.now(UTC) + timedelta(seconds=3)
    pot = server.operator.start_campaign("A trailer for the boats", allOrNothing=True, deadline=deadline.isoformat())
    server.guest.give(pot, 2500, "bank")
    wait_for("the deadline", lambda: server.operator.items("/v1/office/verdicts"))
    look(operator.go("/office/verdicts"))
    look(operator.go(f"/p/{pot['id']}"))


def payouts(server, operator, second, look):
    """One is paid twice, one is stopped after its file went out, and one may have been paid by hand."""
    pot = server.operator.start_campaign()
    gift = Line(50_000, server.guest.give(pot, 50_000, "bank")["bank"]["reference"])
    server.operator.book(camt053([gift], opening=2000))

    def ask(minor: int, purpose: str) -> dict:
        supplier = {"name": "Test Roofers", "account": SUPPLIER}
        return server.operator.post(
            "/v1/payouts", pot=pot["id"], amount=money(minor), purpose=purpose, supplier=supplier
        )

    tiles, nails = ask(12_000, "Tiles"), server.release(ask(900, "Nails"))
    look(operator.go("/office/payouts"))
    look(second.go("/notifications"))
    look(second.go(f"/payouts/{tiles['id']}"))
    second.press("They did, so release it", second.unfold("Release it now"))
    operator.go("/office/payouts").press("Make a batch of €129")
    operator.download("Download the file")
    operator.sees("The file was downloaded")
    look(operator)
    operator.go(f"/payouts/{nails['id']}").submit("Reject", {"Reason": "Too many"}, operator.unfold("Reject this"))
    look(operator)

    ladder = server.release(ask(5500, "A ladder"))
    operator.go(f"/payouts/{ladder['id']}").press("I am sending it", operator.unfold("Pay it by hand"))
    operator.sees("It is being paid by hand")

    server.release(ask(7000, "Gutters"))
    debits = [(12_000, tiles["reference"]), (12_000, tiles["reference"]), (7000, "As agreed")]
    lines = [Line(-minor, text, "Test Roofers", SUPPLIER) for minor, text in debits]
    steps.upload_statement(operator, camt053([gift, *lines], opening=2000))
    operator.press("Confirm and book")
    look(operator)
    look(operator.go("/office/payouts"))
    operator.go("/office/lines").follow("Test Roofers", operator.row("Paid twice?"))
    look(operator)


def restore(folder, visit, look):
    server = Server(folder, sandbox=False, data=Data(folder / "restored"))
    server.run("restore", folder / "backup").check_returncode()
    with server:
        signed_in = server.guest.post("/v1/sessions", email="operator@example.org", password=PASSWORD)
        operator = visit(Client(server, signed_in))
        look(operator.go("/office"))
        operator.follow("The data was restored from a backup")
        look(operator)
        operator.press("This list is right")
        operator.sees_no("has their rights again")
        operator.sees("Payouts and refunds wait for the statements")
