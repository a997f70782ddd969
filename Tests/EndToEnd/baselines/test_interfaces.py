import pytest

from baselines import FOLDER, RELEASES
from baselines.interfaces import INTERFACES


@pytest.mark.parametrize("name", INTERFACES)
def test_nothing_that_a_release_offered_is_broken(name):
    interface = INTERFACES[name]
    present = interface.contract(interface.describe())

    broken = [
        f"since {release}, {change}"
        for release in RELEASES
        for change in interface.contract((FOLDER / release / name).read_text()).broken_by(present)
    ]

    assert RELEASES
    assert not broken, "\n".join(broken[:50])
