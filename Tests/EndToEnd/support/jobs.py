"""A server's background jobs, as its database shows them."""

import time

from support.data import Data
from support.waiting import wait_for

# A job that is being worked on is set this far ahead, in case its process dies.
LEASE_SECONDS = 30


def is_near() -> str:
    """The condition for a job that is due or running, by the installation's clock, which a sandbox may have moved."""
    soon = int((time.time() + LEASE_SECONDS + 1) * 1000)
    return f"run_at <= {soon} + 1000 * (SELECT clock_offset_seconds FROM installation)"


def wait_for_polls(data: Data) -> None:
    """Until no provider's poll is due or running."""
    wait_for(
        "the poll to end", lambda: not data.sql(f"SELECT 1 FROM jobs WHERE kind = 'poll-provider' AND {is_near()}")
    )
