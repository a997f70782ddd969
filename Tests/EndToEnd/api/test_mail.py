from email import message_from_bytes
from email.header import decode_header, make_header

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


def test_any_name_and_title_arrive_as_they_were_written(server, mail_server):
    texts = [
        'Smith, Jones & Co. "Ltd" \\ <other@example.org>',
        "=?utf-8?B?QmFuaw==?=",
        ". (a comment); group: a=3Db",
        "Förderverein der Grundschule Großmühlingen für Jüngere",
        "The friends of the old sailing club on the lake, of Example",
    ]
    for number, text in enumerate(texts):
        server.operator.put("/v1/office/settings", name=text)
        server.guest.give(server.operator.start_campaign(text), 100, "bank", email=f"guest{number}@example.org")

        mail = mail_server.mail_to(f"guest{number}@example.org", "Your gift")
        source = mail_server.sources[mail["Message-ID"]]
        [sender] = mail["From"].addresses
        assert sender.addr_spec == SENDER
        if text.isascii():
            assert sender.display_name == text
        else:
            # Python's newer parser wrongly puts a space between two encoded words of a name.
            assert make_header(decode_header(message_from_bytes(source)["From"])) == f"{text} <{SENDER}>"
        assert mail["Subject"] == f"Your gift to “{text}”"
        assert text in mail.get_content().splitlines()
        assert source.isascii()


@pytest.mark.parametrize(
    ("site", "path", "greeting"),
    [
        ("https://give.example.org:8443", "", "give.example.org"),
        ("http://localhost:8080", "/", "example.org"),
        ("https://give.example.org", "/out.example.org", "out.example.org"),
    ],
)
def test_the_mail_server_is_greeted_with_a_full_host_name(start_server, mail_server, site, path, greeting):
    mail_server.start()
    settings = mail_server.settings
    settings["COLLETTA_SMTP_URL"] += path

    start_server("--url", site, sandbox=False, environment=settings).set_up()

    mail_server.mail_to("operator@example.org", "Confirm")
    assert mail_server.greetings == {greeting}
