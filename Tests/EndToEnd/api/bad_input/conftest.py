import pytest

from support.server import Server


@pytest.fixture(scope="module")
def operator(sandbox_on_each_database):
    """Has the rights and the money for every request here, so only the input can be at fault."""
    sandbox_on_each_database.operator.top_up(100_000)
    return sandbox_on_each_database.operator


@pytest.fixture(scope="module")
def pot(operator):
    return operator.start_campaign()


@pytest.fixture(autouse=True)
def nothing_changes(operator, pot):
    before = everything_kept_by(operator.server)
    yield
    assert operator.get("/health") == {"status": "ok"}
    assert everything_kept_by(operator.server) == before
    assert [record for record in operator.server.log if record["level"] in ("warning", "error")] == []


def everything_kept_by(server: Server) -> dict:
    paths = ["/v1/office/books", "/v1/office/audit", "/v1/office/statements", "/v1/pots", "/v1/me"]
    pictures = sorted(server.data.folder.glob("pictures/*"))
    return {path: server.operator.get(path) for path in paths} | {"pictures": pictures}
