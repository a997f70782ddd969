from playwright.sync_api import expect

from browser.visitor import PHONE, Visitor


def expect_step(visitor: Visitor, name: str) -> None:
    expect(visitor.main.locator("[aria-current=step]")).to_have_text(name)


def test_a_transfer_is_typed_checked_changed_and_sent(sandbox, visit):
    payer, payee = sandbox.sign_up(), sandbox.sign_up("payee")
    payer.top_up(5000)
    sender = visit(payer, **PHONE).go("/wallet")
    sender.follow("Send")
    expect_step(sender, "Details")

    sender.submit("Continue", {"Amount": "60", "Description": "Cinema"})
    assert sender.status == 422
    expect(sender.main.get_by_role("radiogroup", name="To")).to_have_attribute("aria-invalid", "true")
    expect(sender.main.get_by_role("alert")).to_contain_text("To: Choose a person.")
    sender.pick(payee)
    sender.press("Continue")
    sender.sees_fault_in("Amount")
    sender.submit("Continue", {"Amount": "20"})
    expect_step(sender, "Overview")
    expect(sender.fact("To")).to_have_text("Test payee (@payee)")
    expect(sender.fact("Left in your wallet")).to_have_text("€30.00")
    assert payer.balance() == 5000

    sender.press("Change it")
    expect(sender.field("Description")).to_have_value("Cinema")
    sender.submit("Continue", {"Amount": "12,50"})
    sender.press("Send €12.50")

    expect_step(sender, "Result")
    assert (payer.balance(), payee.balance()) == (3750, 1250)
    receiver = visit(payee).go("/notifications")
    receiver.sees(f"{payer.user['name']} sent you €12.50.")
    expect(receiver.go("/wallet").item("Cinema")).to_contain_text(payer.user["name"])


def test_money_that_is_spent_after_the_overview_is_not_sent(sandbox, visit):
    payer, payee = sandbox.sign_up(), sandbox.sign_up()
    payer.top_up(5000)
    sender = visit(payer).go("/transfers/new")
    sender.pick(payee)
    sender.submit("Continue", {"Amount": "40"})

    payer.give(payee.start_campaign(), 2000, "wallet")
    sender.press("Send €40")

    sender.sees_fault_in("Amount")
    assert (payer.balance(), payee.balance()) == (3000, 0)
