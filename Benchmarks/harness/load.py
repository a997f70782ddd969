"""The load generators, wrk and pgbench."""

import json
import math
import re
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from harness.process import BenchmarkError, output_of, require
from harness.server import HOST, Server

WRK_SCRIPT = Path(__file__).with_name("request.lua")
DECISIONS_SCRIPT = Path(__file__).with_name("decisions.lua")


@dataclass(frozen=True)
class Request:
    """A POST if it has a body, otherwise a GET. Its tokens take turns, and so do its query strings or paths."""

    path: str
    body: object = None
    tokens: Sequence[str] = ()
    queries: Sequence[str] = ()
    paths: Sequence[str] = ()


@dataclass(frozen=True)
class Round:
    completed: int
    per_second: float
    p99_milliseconds: float
    peak_memory_bytes: int | None = None

    def with_its_notifications(self, server: Server, token: str) -> "Round":
        """Adds the time that the server needs to catch up with what follows the writes, which an inbox waits for."""
        start = time.monotonic()
        server.get("/v1/notifications?limit=1", token)
        seconds = self.completed / self.per_second + time.monotonic() - start
        return replace(self, per_second=self.completed / seconds)


@dataclass(frozen=True)
class Load:
    seconds: int
    connections: int = 32

    @property
    def wrk_options(self) -> list[str]:
        return ["-t1", f"-c{self.connections}", f"-d{self.seconds}s"]

    def wrk(self, server: Server, request: Request) -> Round:
        body = "" if request.body is None else json.dumps(request.body)
        turns = [*request.tokens, *request.paths, *(f"{request.path}?{query}" for query in request.queries)]
        return self._wrk(server, request.path, WRK_SCRIPT, body, *turns)

    def wrk_decisions(self, server: Server, path: str, messages_file: str) -> Round:
        return self._wrk(server, path, DECISIONS_SCRIPT, messages_file)

    def _wrk(self, server: Server, path: str, script: Path, *arguments: str) -> Round:
        url = f"http://{HOST}:{server.port}{path}"
        output = self._run("wrk", *self.wrk_options, "--script", script, url, "--", *arguments)
        summary = json.loads(output.splitlines()[-1])
        require(summary["refused"] == 0, f"some requests were refused:\n{output}")
        require(summary["socketErrors"] == 0, f"there were socket errors:\n{output}")
        require(summary["completed"] > 0, f"no request was answered:\n{output}")
        return Round(
            completed=summary["completed"],
            per_second=summary["completed"] / summary["durationMicroseconds"] * 1e6,
            p99_milliseconds=summary["p99Microseconds"] / 1000,
            peak_memory_bytes=server.peak_memory_bytes(),
        )

    def pgbench(self, database: str) -> Round:
        options = ["--builtin=tpcb-like", f"--client={self.connections}", "--jobs=1", f"--time={self.seconds}"]
        with tempfile.TemporaryDirectory() as folder:
            output = self._run("pgbench", *options, "--log", f"--log-prefix={folder}/transactions", database)
            lines = [line for log in Path(folder).iterdir() for line in log.read_text().splitlines()]
        # A line is the client, the transaction's number, its latency, and more; a failed one has a word for a latency.
        latencies = [line.split()[2] for line in lines]
        rate = re.search(r"^tps = ([\d.]+)", output, re.MULTILINE)
        if rate is None or not latencies or not all(map(str.isdigit, latencies)):
            raise BenchmarkError(f"pgbench's transactions failed:\n{output}")
        microseconds = sorted(map(int, latencies))
        return Round(
            completed=len(microseconds),
            per_second=float(rate[1]),
            p99_milliseconds=microseconds[math.ceil(len(microseconds) * 0.99) - 1] / 1000,
        )

    def _run(self, *command: str | Path) -> str:
        return output_of(*command, timeout_seconds=self.seconds + 60)
