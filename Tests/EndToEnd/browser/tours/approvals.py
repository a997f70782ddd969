"""Pairing a phone, and approving with it, with a grid card and with a code."""

from browser import approving
from browser.visitor import PHONE
from support.server import Server


def tour(folder, visit, look):
    with Server(folder) as server:
        member = server.sign_up()
        server.sign_up("coach", name="Test Coach With-A-Remarkably-Long-Surname")
        member.top_up(100_000)
        apps = visit(member).go("/profile/apps")
        look(apps)
        apps.press("Show an activation code")
        look(apps)
        look(visit(server.operator).go("/office/approval"))
        server.operator.put("/v1/office/approval-policy", asksEveryone=True, hasExemptions=True)
        computer, phone = visit(member), visit(server, **PHONE)

        look(computer.go("/profile/protection"))
        approving.ask_to_send(computer, "coach", 40)
        look(computer)
        computer.press("Cancel it")
        look(computer)
        pairing(computer, phone, look)

        approving.ask_to_send(computer, "coach", 500, "Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen")
        look(computer)
        phone.sees("500.00")
        look(phone.go("/approvals"))
        approving.open_request(phone, "500.00")
        look(phone)
        member.advance_clock(301)
        computer.sees_heading("It has expired")
        phone.sees_heading("It has expired")
        look(computer)

        computer.go("/profile/protection").press("Make a grid card")
        approving.open_request(phone.go("/approvals"), "grid card")
        phone.press("Approve")
        look(phone)
        computer.sees_heading("Your grid card")
        look(computer)
        look(computer.go("/profile/protection"))
        approving.start_pairing(computer)
        look(computer)


def pairing(computer, phone, look):
    look(computer.go("/pair"))
    computer.main.get_by_role("checkbox").check()
    computer.press("Continue")
    look(computer)
    computer.press("Continue")
    look(computer)
    approving.enter_pairing_code(computer)
    look(computer)
    look(phone.go(computer.main.get_by_role("code").inner_text()))
    phone.press(approving.BROWSER_KEY)
    look(phone)
    computer.sees_heading("Paired")
    look(computer)
