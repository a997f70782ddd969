"""Data that is made once in a test run, and copied for each test that needs it."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from support.binary import colletta
from support.data import Data
from support.ports import reserved_port


@cache
def migrated(database: str) -> Data:
    """What a first start leaves that is refused just after its migrations: every table, and no installation or key."""
    folder = Path(tempfile.mkdtemp(prefix="colletta-template."))
    atexit.register(shutil.rmtree, folder)
    data = Data(folder / "data", database)
    live_key = ["--stripe-key", "sk_live_example", "--stripe-url", f"http://127.0.0.1:{reserved_port()}"]
    refusal = colletta("serve", "--sandbox", "--port", "0", *live_key, *data.options).stderr
    assert "only a test key" in refusal and data.sql("SELECT 1 FROM migrations"), refusal
    return data
