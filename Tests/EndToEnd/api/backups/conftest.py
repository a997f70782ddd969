from pathlib import Path

import pytest

from api.backups.belongings import backed_up_rows, copies
from support.data import Data
from support.server import Server


@pytest.fixture(scope="session")
def demo_backup(tmp_path_factory) -> Path:
    """The demo has rows in most tables."""
    folder = tmp_path_factory.mktemp("demo")
    with Server(folder, "--demo") as server:
        server.stop()
    copies(server.data, "backup", folder / "backup")
    assert backed_up_rows(folder / "backup") == server.data.rows()
    return folder / "backup"


@pytest.fixture
def demo(demo_backup, tmp_path, database) -> Data:
    data = Data(tmp_path / "demo", database)
    copies(data, "restore", demo_backup)
    return data
