"""A back office with work waiting in it."""

from browser import steps
from support.camt import Line, camt053
from support.waiting import wait_for


def tour(server, visit, look):
    pot = server.sign_up().start_campaign("A trailer for the boats")
    pledge = server.guest.give(pot, 2500, "bank")
    server.guest.post(f"/v1/pots/{pot['id']}/reports", reason="The club has no boats.")
    server.operator.post("/v1/office/invitations", email="a.newcomer.with.a.long.address@example.org")
    lines = [
        Line(2500, pledge["bank"]["reference"]),
        Line(123_456_789, "For the trailer", name="Test Neighbour"),
        Line(-300, "Account fee", name="Test Bank", bank_id=None),
    ]
    operator = visit(server.operator)

    steps.upload_statement(operator, b"Not a statement")
    look(operator, 422)
    steps.upload_statement(operator, camt053(lines, opening=server.operator.bank_balance()))
    look(operator)
    operator.press("Confirm and book")
    operator.sees("The statement is booked.")
    look(operator)

    operator.follow("See the waiting lines")
    look(operator)
    operator.follow("Test Neighbour")
    operator.submit("Assign", {"Amount": "10"}, operator.unfold("Return to the sender"))
    look(operator)
    operator.press("Assign", operator.unfold("Top-up of a wallet"))
    look(operator, 422)

    for section in ("statements", "lines?show=all", "refunds", "members", "invitations", "reports", "settings", "jobs"):
        look(operator.go(f"/office/{section}"))
    for path in ("/office/audit", f"/p/{pot['id']}", f"/office/pots/{pot['id']}/gift"):
        look(operator.go(path))
    operator.submit("Record the gift", {"Amount": "20"})
    operator.follow("All gifts")
    look(operator)
    operator.go("/office").press("Verify the books")
    look(operator)
    doubtful_line(server, operator, look)
    long_booking(server, operator, look)


def doubtful_line(server, operator, look):
    """An export without balances cannot show whether its line is the booked one under another name."""
    day = steps.book(server, Line(-777, "Raffle", name="Test Printer"))["lines"][0]["day"]
    server.operator.book(f"Date;Name;Text;Amount\n{day};Ada Quill;Tickets;-7.77\n".encode())
    operator.go("/office/lines")
    operator.follow("Ada Quill", operator.row("Perhaps a repeat"))
    operator.sees("It resembles this booked line")
    look(operator)


def long_booking(server, operator, look):
    """A real one ends too soon to be inspected, so the database is made to say that one is under way."""
    # Each earlier confirmation left a job in case of a crash, and that would finish this booking too.
    wait_for("the jobs to end", lambda: not server.data.sql("SELECT 1 FROM jobs WHERE kind = 'book-statements'"))
    statement = server.operator.upload("/v1/office/statements", camt053([Line(100), Line(200)]))["id"]
    server.data.sql(f"UPDATE statements SET state = 'booking', lines_done = 1 WHERE id = '{statement}'")
    operator.go(f"/office/statements/{statement}").sees("1 of 2 lines. You can leave this page.")
    look(operator)

    server.data.sql(f"UPDATE statements SET state = 'booked', lines_done = 2 WHERE id = '{statement}'")
    operator.sees("The statement is booked.")
