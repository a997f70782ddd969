"""An app that speaks the JSON envelope by hand, with no SDK."""

from typing import Self

import httpx

from support.client import Client, success
from support.device import last_code
from support.server import Server

PIN = "48213957"


def header_of(response: httpx.Response) -> dict:
    assert response.headers["content-type"].startswith("application/json")
    return success(response)["res"]["header"]


def call(server: Server, service: str, name: str, header: object = None, **beside) -> dict:
    request = {"dom": "default", "app": "colletta", "srv": service, "op": name, "header": header} | beside
    return header_of(server.guest.send("POST", "/json", json={"req": request}))


def done(header: dict) -> dict:
    assert "err" not in header, header
    return header


class App:
    """Its methods return the reply's header, and keep the instance and the sid of one that succeeded."""

    def __init__(self, member: Client):
        self.member, self.server, self.user = member, member.server, member.user["email"]
        self.instance = self.sid = None

    @classmethod
    def of(cls, member: Client, **fields) -> Self:
        """Activated and signed in."""
        app = cls(member)
        done(app.activate(app.new_code(), **fields))
        done(app.login())
        return app

    def call(self, service: str, name: str, header: dict | None = None, **beside) -> dict:
        return call(self.server, service, name, header or {}, **{"sid": self.sid} | beside)

    def new_code(self) -> str:
        done(self.call("register", "registerUser", {"user": self.user, "maskedPhone": "+420 *** *** 567"}))
        return last_code(self.member)

    def activate(self, code: str, pin: str = PIN, again: str | None = None, rid: str | None = None, **fields) -> dict:
        header = {"user": self.user, "email": self.user, "otp": code, "private:pwd": pin, "private:vpwd": again or pin}
        reply = self.call("register", "activateUser", header | fields, rid=rid)
        self.instance = reply.get("instance", self.instance)
        return reply

    def login(self, pin: str = PIN, rid: str | None = None, **fields) -> dict:
        return self._sign_in("login", {"private:pwd": pin} | fields, rid)

    def enable_fingerprint(self) -> str:
        return done(self.call("register", "enableFingerprint", {"user": self.user}))["token"]

    def login_by_fingerprint(self, token: str, **fields) -> dict:
        return self._sign_in("loginFingerprint", {"private:token": token} | fields)

    def change_pin(self, old: str, new: str, again: str | None = None, service: str = "COMMON") -> dict:
        return self.call(service, "changePwd", {"private:pwd": old, "private:npwd": new, "private:vpwd": again or new})

    def check_session(self) -> dict:
        return self.call("COMMON", "checkSession")

    def _sign_in(self, name: str, fields: dict, rid: str | None = None) -> dict:
        reply = self.call("register", name, {"user": self.user, "instance": self.instance} | fields, rid=rid)
        self.sid = reply.get("sid", self.sid)
        return reply
