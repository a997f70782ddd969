"""A real server whose system clock is wrong."""

import subprocess
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from support.server import Server
from support.waiting import wait_for


class Clock:
    """The system's clock as a server with this `environment` sees it."""

    def __init__(self, folder: Path):
        self._file, library = folder / "days", folder / "wrong_clock.so"
        self.set_days_ahead(0)
        source = Path(__file__).with_name("wrong_clock.c")
        subprocess.run(["gcc", "-shared", "-fPIC", "-Wall", "-Werror", "-o", library, source], check=True)
        self.environment = {"LD_PRELOAD": str(library), "CLOCK_DAYS": str(self._file)}

    def set_days_ahead(self, days: int) -> None:
        draft = self._file.with_suffix(".draft")
        draft.write_text(str(days))
        draft.replace(self._file)


def start_month_long_campaign(server: Server) -> str:
    deadline = (datetime.now(UTC) + timedelta(days=30)).strftime("%Y-%m-%dT%H:%M:%SZ")
    return f"/v1/pots/{server.operator.start_campaign(deadline=deadline)['id']}"


def wait_for_log(server: Server, event: str, times: int = 1) -> None:
    wait_for(f"the log to say “{event}”", lambda: [record["event"] for record in server.log].count(event) >= times)


def minutes_until_housekeeping(server: Server) -> float:
    [milliseconds] = server.data.sql("SELECT run_at FROM jobs WHERE kind = 'housekeeping'")
    return (int(milliseconds) / 1000 - time.time()) / 60


def test_a_clock_that_is_a_year_ahead_for_a_moment_changes_nothing(start_server, tmp_path):
    clock = Clock(tmp_path)
    server = start_server(environment=clock.environment)
    campaign = start_month_long_campaign(server)

    clock.set_days_ahead(365)
    wait_for_log(server, "the system's clock jumped")
    made_meanwhile = server.operator.start_campaign()
    clock.set_days_ahead(0)

    assert datetime.fromisoformat(made_meanwhile["createdAt"]) <= datetime.now(UTC)
    assert server.operator.get(campaign)["state"] == "open"
    assert minutes_until_housekeeping(server) <= 5


def test_starts_with_the_clock_a_year_ahead_end_nothing_and_work_resumes(start_server, tmp_path):
    clock = Clock(tmp_path)
    server = start_server(environment=clock.environment)
    campaign = start_month_long_campaign(server)
    server.stop()

    clock.set_days_ahead(365)
    server.start()
    wait_for_log(server, "deadlines wait ten minutes after a long stop")
    server.restart()
    wait_for_log(server, "deadlines wait ten minutes after a long stop", times=2)
    clock.set_days_ahead(0)

    wait_for("housekeeping to be due again", lambda: minutes_until_housekeeping(server) <= 10)
    assert server.operator.get(campaign)["state"] == "open"
