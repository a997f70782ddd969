import pytest

from api.approvals.payer import Payer


@pytest.fixture
def payer(sandbox_on_each_database) -> Payer:
    """With a device, on each database."""
    return Payer(sandbox_on_each_database)
