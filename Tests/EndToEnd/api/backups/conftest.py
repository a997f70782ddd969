from pathlib import Path

import pytest

from api.backups.belongings import backed_up_rows, copies
from support.data import Data


@pytest.fixture(scope="session")
def demo_backup(tmp_path_factory, demo_data) -> Path:
    """The demo has rows in most tables."""
    folder = tmp_path_factory.mktemp("demo")
    data = demo_data.copy(folder / "data")
    copies(data, "backup", folder / "backup")
    assert backed_up_rows(folder / "backup") == data.rows()
    return folder / "backup"


@pytest.fixture
def demo(demo_backup, tmp_path, database) -> Data:
    data = Data(tmp_path / "demo", database)
    copies(data, "restore", demo_backup)
    return data
