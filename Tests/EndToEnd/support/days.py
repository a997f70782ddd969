from datetime import date, datetime
from zoneinfo import ZoneInfo

# The zone of a sandbox, and of the live installations that the tests set up.
BERLIN = ZoneInfo("Europe/Berlin")


def today() -> date:
    """The installation's day, which need not be this machine's."""
    return datetime.now(BERLIN).date()
