from collections.abc import Iterator
from contextlib import closing

import pytest

from support.mail import MailServer


@pytest.fixture
def mail_server(tmp_path) -> Iterator[MailServer]:
    """Not started yet."""
    with closing(MailServer(tmp_path)) as server:
        yield server
