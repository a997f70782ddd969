import pytest

pytest.register_assert_rewrite("api.statements.previewer")

from api.statements.previewer import Previewer  # noqa: E402


@pytest.fixture
def previewer(tmp_path) -> Previewer:
    """Its file has no extension, since the content alone must tell the format."""
    return Previewer(tmp_path / "download")
