"""Debian's spam filter, with its rules for a mail's form and content, and none that looks anything up."""

import os
import signal
import subprocess
from pathlib import Path
from typing import Self

import httpx

from support.binary import REPOSITORY
from support.waiting import PATIENCE_SECONDS, wait_for

ROOT = REPOSITORY / ".tools/rspamd"
PROGRAM = ROOT / "usr/bin/rspamd"
# A network namespace of its own, in which it can reach nothing. The tests ask through a socket file.
OFFLINE = ["unshare", "--map-root-user", "--net"]
# No plugin is loaded: those are what asks DNS, blocklists and rspamd's makers.
SETTINGS = """
lua = "$RULESDIR/rspamd.lua"
.include "$CONFDIR/metrics.conf"
.include "$CONFDIR/actions.conf"
.include "$CONFDIR/groups.conf"
.include "$CONFDIR/composites.conf"
.include "$CONFDIR/modules.d/chartable.conf"
.include "$CONFDIR/modules.d/regexp.conf"
options {
    filters = "chartable,regexp";
    url_tld = "$DBDIR/domains.txt";
    disable_hyperscan = true;
    hs_cache_dir = "$DBDIR";
    tempdir = "$DBDIR";
    disable_monitoring = true;
    dns { nameserver = "127.0.0.1"; }
}
lang_detection { languages = "$SHAREDIR/languages"; }
logging { type = "console"; level = "warning"; }
worker "normal" { bind_socket = "$RUNDIR/socket"; count = 1; }
"""


class Rspamd:
    """As a context manager it starts, and is killed at the end."""

    def __init__(self, folder: Path):
        self.folder = folder
        transport = httpx.HTTPTransport(uds=str(folder / "socket"))
        self._http = httpx.Client(transport=transport, timeout=PATIENCE_SECONDS, trust_env=False)

    def __enter__(self) -> Self:
        (self.folder / "rspamd.conf").write_text(SETTINGS)
        # It finds links by their top-level domains, and the whole list of those takes 13 seconds to compile.
        (self.folder / "domains.txt").write_text("org\n")
        shared = ROOT / "usr/share/rspamd"
        folders = {
            "CONFDIR": ROOT / "etc/rspamd",
            "SHAREDIR": shared,
            "RULESDIR": shared / "rules",
            "LUALIBDIR": shared / "lualib",
            "PLUGINSDIR": shared / "plugins",
            "LOCAL_CONFDIR": self.folder,
            "RUNDIR": self.folder,
            "DBDIR": self.folder,
        }
        variables = [f"--var={name}={path}" for name, path in folders.items()]
        libraries = ":".join(str(path) for path in (ROOT / "usr/lib").iterdir())
        with (self.folder / "log.txt").open("w") as log:
            self.process = subprocess.Popen(
                [*OFFLINE, PROGRAM, "--no-fork", "--insecure", "--config", self.folder / "rspamd.conf", *variables],
                env={"PATH": os.environ["PATH"], "LD_LIBRARY_PATH": libraries},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            wait_for("the filter to answer", self._answers)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_) -> None:
        self._http.close()
        if self.process.poll() is None:
            # Its workers are in its group.
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def penalties(self, mail: bytes) -> dict[str, float]:
        """The rules that count against a mail, with their points."""
        reply = self._http.post("http://rspamd/checkv2", content=mail).raise_for_status().json()
        return {name: rule["score"] for name, rule in reply["symbols"].items() if rule["score"] > 0}

    def _answers(self) -> bool:
        assert self.process.poll() is None, (self.folder / "log.txt").read_text()[-2000:]
        try:
            return self._http.get("http://rspamd/ping").is_success
        except httpx.TransportError:
            return False
