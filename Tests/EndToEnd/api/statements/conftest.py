from collections.abc import Iterator

import pytest

pytest.register_assert_rewrite("api.statements.previewer", "api.statements.treasurer")

from api.statements.previewer import Previewer  # noqa: E402
from api.statements.treasurer import Treasurer  # noqa: E402
from support.server import Server  # noqa: E402


@pytest.fixture
def previewer(tmp_path) -> Previewer:
    """Its file has no extension, since the content alone must tell the format."""
    return Previewer(tmp_path / "download")


@pytest.fixture(scope="module")
def shared_treasurer(tmp_path_factory, database) -> Iterator[Treasurer]:
    with Server(tmp_path_factory.mktemp("live"), sandbox=False, database=database) as server:
        yield Treasurer(server)


@pytest.fixture
def treasurer(shared_treasurer) -> Iterator[Treasurer]:
    """A file's tests share a server, and each undoes its statements. Answers about a table's layout stay."""
    yield shared_treasurer
    shared_treasurer.undo_everything()


@pytest.fixture
def new_treasurer(start_server, database) -> Treasurer:
    """With a live server for this test alone."""
    return Treasurer(start_server(sandbox=False, database=database))
