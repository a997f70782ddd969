"""Debian's test authority for ACME, on a machine's loopback."""

import json

from package.machine import Machine
from support.waiting import wait_for

CERTIFICATE, KEY = "/srv/pebble.pem", "/srv/pebble.key"
AUTHORITY = "https://localhost:14000/dir"
# It calls back on ports where nothing listens, so it meets what a firewall leaves of a server.
WALLED_OFF_AUTHORITY = "https://localhost:14001/dir"


def start_authorities(machine: Machine) -> str:
    """The machine then trusts what `AUTHORITY` issues. Returns that authority's root certificate."""
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost"
    files = ["-out", CERTIFICATE, "-keyout", KEY]
    machine.run("openssl", *request.split(), "-addext", "subjectAltName=DNS:localhost", *files)
    machine.trust(machine.path(CERTIFICATE).read_text(), "pebble-api")
    _start(machine, 14001, http_port=5002, tls_port=5001)
    root = _start(machine, 14000, http_port=80, tls_port=443)
    machine.trust(root, "pebble-root")
    return root


def _start(machine: Machine, port: int, *, http_port: int, tls_port: int) -> str:
    settings = {
        "listenAddress": f"127.0.0.1:{port}",
        "managementListenAddress": f"127.0.0.1:{port + 1000}",
        "certificate": CERTIFICATE,
        "privateKey": KEY,
        "httpPort": http_port,
        "tlsPort": tls_port,
    }
    file = f"/srv/pebble-{port}.json"
    machine.path(file).write_text(json.dumps({"pebble": settings}))
    steady = ["--setenv=PEBBLE_VA_NOSLEEP=1", "--setenv=PEBBLE_WFE_NONCEREJECT=0"]
    machine.run("systemd-run", f"--unit=pebble-{port}", *steady, "pebble", "-config", file)
    root_address = f"https://localhost:{port + 1000}/roots/0"
    return wait_for("Pebble to start", lambda: machine.attempt("curl", "--fail", root_address).stdout)
