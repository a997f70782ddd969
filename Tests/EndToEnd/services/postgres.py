"""A PostgreSQL that one test may crash."""

import os
import select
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

    def __init__(self, *settings: str, within: Path | None = None):
        self._settings, self._within = settings, within
        self.environment: dict[str, str] = {}

    def __enter__(self) -> Self:
        # Its user may not enter pytest's folders.
        self.folder = Path(tempfile.mkdtemp(prefix="colletta-postgres.", dir=self._within))
        if AS_OWNER:
            shutil.chown(self.folder, "postgres", "postgres")
        self._port = reserved_port()
        self.url = f"postgres://colletta@127.0.0.1:{self._port}/postgres"
        initdb = "initdb --pgdata . --username colletta --auth trust --encoding UTF8 --locale C.UTF-8 --no-sync"
        subprocess.run(initdb.split(), cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **AS_OWNER)
        self.start()
        return self

    def __exit__(self, *_) -> None:
        self.crash()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        command = ["postgres", "-D", ".", "-h", "127.0.0.1", "-p", str(self._port), "-k", ""]
        command += [f"--{setting}" for setting in self._settings]
        # A kill leaves this file, and by now another process may have the number in it.
        (self.folder / "postmaster.pid").unlink(missing_ok=True)
        self.process = subprocess.Popen(
            command, cwd=self.folder, env=os.environ | self.environment, stdin=subprocess.DEVNULL, **AS_OWNER
        )
        wait_for("PostgreSQL to answer", self._answers)

    def crash(self) -> None:
        """It writes nothing more, and recovers from its log at the next start."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(PATIENCE_SECONDS)

    def kill(self) -> None:
        """Ends each of its processes without a word. They are in sessions of their own, so no one signal does."""
        self.process.send_signal(signal.SIGSTOP)
        if self.process.returncode is not None:
            return
        pid = self.process.pid
        os.waitid(os.P_PID, pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        children = [os.pidfd_open(int(child)) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
        for child in children:
            signal.pidfd_send_signal(child, signal.SIGKILL)
        for child in children:
            select.select([child], [], [])
            os.close(child)
        self.process.kill()
        self.process.wait()

    def is_ready(self) -> bool:
        return subprocess.run(["pg_isready", "--quiet", "--dbname", self.url]).returncode == 0

    def _answers(self) -> bool:
        assert self.process.poll() is None, f"PostgreSQL ended with {self.process.returncode}."
        return self.is_ready()
