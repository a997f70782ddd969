"""A PostgreSQL that one test may crash."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Self

from support.ports import reserved_port
from support.waiting import PATIENCE_SECONDS, wait_for

# PostgreSQL refuses to run as root.
AS_OWNER = {"user": "postgres", "group": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}


class Postgres:
    """As a context manager it starts, and is removed at the end. It keeps its port across restarts."""

    def __init__(self, within: Path | None = None):
        self._within = within

    def __enter__(self) -> Self:
        # Its user may not enter pytest's folders.
        self._folder = tempfile.mkdtemp(prefix="colletta-postgres.", dir=self._within)
        if AS_OWNER:
            shutil.chown(self._folder, "postgres", "postgres")
        self._port = reserved_port()
        self.url = f"postgres://colletta@127.0.0.1:{self._port}/postgres"
        initdb = "initdb --pgdata . --username colletta --auth trust --encoding UTF8 --locale C.UTF-8 --no-sync"
        subprocess.run(initdb.split(), cwd=self._folder, check=True, stdout=subprocess.DEVNULL, **AS_OWNER)
        self.start()
        return self

    def __exit__(self, *_) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        command = ["postgres", "-D", ".", "-h", "127.0.0.1", "-p", str(self._port), "-k", ""]
        self.process = subprocess.Popen(command, cwd=self._folder, stdin=subprocess.DEVNULL, **AS_OWNER)
        wait_for("PostgreSQL to answer", self._answers)

    def crash(self) -> None:
        """It writes nothing more, and recovers from its log at the next start."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(PATIENCE_SECONDS)

    def is_ready(self) -> bool:
        return subprocess.run(["pg_isready", "--quiet", "--dbname", self.url]).returncode == 0

    def _answers(self) -> bool:
        assert self.process.poll() is None, f"PostgreSQL ended with {self.process.returncode}."
        return self.is_ready()
