"""The API's reference: a group, and an operation and a type with each kind of part."""


def tour(server, visit, look):
    guest = visit(server).go("/")
    guest.page.get_by_role("contentinfo").get_by_role("link", name="API").click()
    guest.sees_heading("API reference")
    look(guest.go("/docs/api/cards"))
    for operation in ("SetCardControls", "SignInWithPIN", "UploadStatement"):
        look(guest.go(f"/docs/api/operations/{operation}"))
    look(guest.go("/docs/api/types/Problem"))
