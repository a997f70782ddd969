from collections.abc import Iterator

import pytest

pytest.register_assert_rewrite("api.claims.team")

from api.claims.team import Team  # noqa: E402
from support.cards import ISSUER_OPTIONS  # noqa: E402
from support.server import Server  # noqa: E402


@pytest.fixture(scope="module")
def server(tmp_path_factory, database) -> Iterator[Server]:
    """A sandbox that takes the signed webhook."""
    with Server(tmp_path_factory.mktemp("claims"), *ISSUER_OPTIONS, database=database) as server:
        yield server


@pytest.fixture
def team(server) -> Iterator[Team]:
    yield Team(server)
    server.verify_books()
