"""A sandbox member's paired device. The `openssl` command makes its key and signs."""

import base64
import re
import subprocess
from pathlib import Path

from harness.process import BenchmarkError, require
from harness.server import Server


class Phone:
    def __init__(self, server: Server, member: str, key_file: Path) -> None:
        self._key_file = key_file
        _openssl("genpkey", "-algorithm", "EC", "-pkeyopt", "ec_paramgen_curve:P-256", "-out", key_file)
        public_key = _base64url(_openssl("pkey", "-in", key_file, "-pubout", "-outform", "DER"))

        path = f"/v1/pairings/{server.post('/v1/pairings', {'termsAccepted': True}, member)['id']}"
        code = re.search(r"\b\d{6}\b", server.get("/v1/sandbox/outbox", member)["items"][0]["text"])
        if code is None:
            raise BenchmarkError("no pairing code was mailed")
        token = server.post(f"{path}/validation", {"code": code[0]}, member)["token"]
        device = server.post("/v1/devices", {"token": token, "name": "Phone", "publicKey": public_key})
        self._id = str(device["id"])
        self.token = str(device["token"])

    def acceptance(self, statement: str) -> dict[str, str]:
        signature = _openssl("dgst", "-sha256", "-sign", self._key_file, given=f"{statement}\naccept".encode())
        return {"device": self._id, "decision": "accept", "signature": _base64url(signature)}


def _openssl(*arguments: str | Path, given: bytes = b"") -> bytes:
    result = subprocess.run(["openssl", *arguments], input=given, capture_output=True, timeout=30)
    require(result.returncode == 0, f"openssl exited with {result.returncode}: {result.stderr.decode()}")
    return result.stdout


def _base64url(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
