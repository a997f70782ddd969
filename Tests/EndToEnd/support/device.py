"""An approval app: a P-256 key that follows the published signature rule."""

import base64
import re
from typing import Self

import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from support.client import Client, success


def base64url(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def asked(response: httpx.Response) -> dict:
    """Checks that the operation was held back, and returns its approval."""
    assert response.status_code == 202, f"{response.request.method} {response.url.path}: {response.text[:500]}"
    return response.json()["approval"]


def code_in(text: str) -> str | None:
    found = re.search(r"\b(\d{6}) is your code", text)
    return found[1] if found else None


def last_code(member: Client) -> str:
    """The newest one-time code in a sandbox's outbox."""
    return next(filter(None, (code_in(message["text"]) for message in member.get("/v1/sandbox/outbox")["items"])))


def other_than(code: str) -> str:
    return code[:-1] + str((int(code[-1]) + 1) % 10)


def validated_pairing(member: Client, approver: "Device | None" = None) -> dict:
    """Takes a sandbox's member as far as the token. One who has a device already needs it as the approver."""
    started = member.send("POST", "/v1/pairings", json={"termsAccepted": True})
    pairing = approver.approve(started) if approver else success(started)
    return member.post(f"/v1/pairings/{pairing['id']}/validation", code=last_code(member))


class Device:
    """`app` calls the API with the device's own token, once it is paired."""

    def __init__(self, member: Client, name: str = "Test phone"):
        self.member, self.name = member, name
        self.key = ec.generate_private_key(ec.SECP256R1())
        self.id = ""
        self.app = member.server.guest

    @classmethod
    def of(cls, member: Client, approver: "Device | None" = None, name: str = "Test phone") -> Self:
        """Pairs a new device with a sandbox's member."""
        return cls(member, name).pair(validated_pairing(member, approver)["token"])

    @property
    def public_key(self) -> str:
        return base64url(self.key.public_key().public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo))

    def present(self, token: str) -> httpx.Response:
        fields = {"token": token, "name": self.name, "publicKey": self.public_key}
        return self.member.server.guest.send("POST", "/v1/devices", json=fields)

    def pair(self, token: str) -> Self:
        paired = success(self.present(token))
        self.id, self.app.token = paired["id"], paired["token"]
        return self

    def sign(self, statement: str, decision: str = "accept") -> str:
        return base64url(self.key.sign(f"{statement}\n{decision}".encode(), ec.ECDSA(SHA256())))

    def send_decision(self, approval: dict, decision: str = "accept", signature: str | None = None) -> httpx.Response:
        """It sends no token, so the signature is all that counts."""
        signature = signature or self.sign(approval["statement"], decision)
        fields = {"device": self.id, "decision": decision, "signature": signature}
        return self.member.server.guest.send("POST", f"/v1/approvals/{approval['id']}/decision", json=fields)

    def decide(self, approval: dict, decision: str = "accept") -> dict:
        return success(self.send_decision(approval, decision))

    def approve(self, response: httpx.Response) -> dict:
        """Accepts what a request of the member's was held back for, and returns the operation's output."""
        approval = asked(response)
        outcome = self.decide(approval)
        assert outcome["state"] == "accepted", outcome
        # A result that holds a secret is read only with the approval's key.
        key = {"key": approval["key"]} if "key" in approval else {}
        return self.member.get(f"/v1/approvals/{approval['id']}", **key)["result"]
