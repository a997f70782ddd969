import pytest

pytest.register_assert_rewrite("api.club.club", "api.club.mix")
