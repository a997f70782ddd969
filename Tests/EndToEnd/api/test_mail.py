import pytest

from support.client import PASSWORD, Client, money, refusal, token_in
from support.mail import SENDER, link_in


@pytest.fixture
def server(start_server, mail_server):
    mail_server.start()
    return start_server(sandbox=False, environment=mail_server.settings)


def test_a_mailed_link_confirms_the_address(server, mail_server):
    operator = server.operator
    assert not operator.get("/v1/me")["isEmailVerified"]

    mail = mail_server.mail_to("operator@example.org", "Confirm your e-mail address")
    server.guest.post("/v1/email-verifications/completion", token=token_in(link_in(mail)))

    assert operator.get("/v1/me")["isEmailVerified"]
    assert link_in(mail).startswith(f"{server.url}/verify-email?")
    assert (mail["From"], mail["To"]) == (f"Example Fund <{SENDER}>", "operator@example.org")
    assert mail["Date"].datetime and mail["Message-ID"]
    assert [defect for part in (mail, *mail.values()) for defect in part.defects] == []


def test_a_mailed_link_sets_a_new_password_once(server, mail_server):
    address = server.operator.user["email"]
    server.guest.post("/v1/password-resets", email=address)
    link = link_in(mail_server.mail_to(address, "Choose a new password"))
    reset = {"token": token_in(link), "password": "nine loud trombones"}

    server.guest.post("/v1/password-resets/completion", **reset)

    assert Client(server, server.guest.post("/v1/sessions", email=address, password=reset["password"])).get("/v1/me")
    old = {"email": address, "password": PASSWORD}
    refusal(server.guest.send("POST", "/v1/sessions", json=old), 401, "wrong_credentials")
    refusal(server.guest.send("POST", "/v1/password-resets/completion", json=reset), 422, "invalid_link")


def test_a_mailed_invitation_lets_its_reader_in_with_a_confirmed_address(server, mail_server):
    server.operator.post("/v1/office/invitations", email="invited@example.org")

    link = link_in(mail_server.mail_to("invited@example.org", "You are invited to Example Fund"))

    assert server.sign_up("invited", invitation=token_in(link)).user["isEmailVerified"]


def test_a_long_subject_outside_ascii_arrives_as_it_was_written(server, mail_server):
    title = "Příliš žluťoučký kůň úpěl ďábelské ódy 🎁 寄付のお願い"
    pot = server.operator.start_campaign(title)

    pledge = server.guest.give(pot, 2500, "bank", email="guest@example.org")

    mail = mail_server.mail_to("guest@example.org", "Your gift")
    assert mail["Subject"] == f"Your gift to “{title}”"
    assert link_in(mail) == pledge["link"]
    assert all(value.isascii() for _, value in mail.raw_items())


def test_a_line_break_in_a_title_name_or_address_starts_no_header(server, mail_server):
    server.operator.put("/v1/office/settings", name="Fund\r\nX-Injected: name")
    pot = server.operator.start_campaign("Roof\r\nBcc: other@example.org\r\nX-Injected: title\r\n\r\n.\r\n")
    pledge = {"amount": money(100), "method": "bank", "email": "guest@example.org>\r\nRCPT TO:<other@example.org"}

    refusal(server.guest.send("POST", f"/v1/pots/{pot['id']}/gifts", json=pledge), 422, "invalid_input")
    server.guest.give(pot, 100, "bank", email="guest@example.org")

    mail = mail_server.mail_to("guest@example.org", "Your gift")
    assert not {"Bcc", "X-Injected"} & set(mail)
    assert "X-Injected: title" in mail["Subject"]
    assert [address.addr_spec for address in mail["From"].addresses] == [SENDER]
