"""One computer with the server and its database on it, whose power can be cut."""

import shutil
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from services.postgres import Postgres
from support.binary import colletta
from support.data import Data
from support.server import Server
from torture.disk import Disk
from torture.power import Power


class Machine(ExitStack):
    def __init__(self, database: str, seed: int = 1):
        super().__init__()
        self.database, self._seed = database, seed
        self.postgres: Postgres | None = None

    def __enter__(self) -> Self:
        self.disk = self.enter_context(Disk())
        if self.database == "postgres":
            # It is for the server to ask that its commits wait for the disk.
            self.postgres = self.enter_context(Postgres("synchronous_commit=off", within=self.disk.folder))
            self.postgres.crash()
        # PostgreSQL counts on a file's sync to keep its name too, as Linux's file systems do.
        lenient = self.postgres and self.postgres.folder
        self.power = self.enter_context(Power(self.disk.folder, self._seed, lenient=lenient))
        self.environment = self.power.environment()
        if self.postgres:
            # Its recovery syncs a thousand files, one after another.
            self.postgres.environment = self.power.environment(sync_microseconds=0)
            self.postgres.start()
            self.callback(self.postgres.crash)
            self.callback(self.power.resume)
        return self

    def new_data(self, name: str) -> Data:
        return Data(self.disk.folder / name, self.database, postgres=self.postgres and self.postgres.url)

    def discard(self, data: Data) -> None:
        shutil.rmtree(data.folder)
        data.drop_database()

    def run(self, data: Data, *command: str | Path) -> None:
        """Runs `backup` or `restore`, which must have nothing to complain of."""
        result = colletta(*command, *data.options, environment=self.environment)
        assert (result.returncode, result.stderr) == (0, ""), result.stderr
        assert "The books hold" in result.stdout

    def cut_power(self, server: Server, *, spared: float = 0) -> None:
        """PostgreSQL comes back with the power. The server waits to be started."""
        server.kill()
        if self.postgres:
            self.postgres.kill()
        self.power.cut(spared=spared)
        if self.postgres:
            self.postgres.start()
