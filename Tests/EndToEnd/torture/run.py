"""Runs the steps on several threads, and does harm meanwhile."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from services.postgres import Postgres
from support.waiting import wait_for
from torture.community import Community
from torture.machine import Machine
from torture.record import wallet
from torture.restoring import lose_and_restore
from torture.retrying import Abandoned, Unanswered
from torture.steps import STEPS, Turn
from torture.witness import Witness

WORKERS = 8
# Each harm lets this many more steps begin, so a slow machine does not make the run larger.
STEPS_PER_HARM = 7
# The chance that a power cut spares something that was not synced. Each cut draws one.
SPARED = (0, 0, 0, 0.5, 0.9, 0.99)
LONGEST_STALL_SECONDS = 0.1


class Run:
    def __init__(self, community: Community, machine: Machine, seed: int):
        self.community, self.server, self.machine = community, community.server, machine
        pots = [community.account_of(campaign) for _, campaign in community.campaigns]
        self.witness = Witness([*map(wallet, community.members), *pots])
        self.counts: Counter[str] = Counter()
        self._dealer, self._harm = Random(seed), Random(seed)
        self._deck: list[tuple[Callable[[Turn], None], float]] = []
        self._dealing, self._is_ending, self._has_ended = threading.Lock(), threading.Event(), threading.Event()
        self._is_stalled = threading.Event()
        self._allowed, self._begun, self._finished = 0, 0, []
        # One for each thread that calls the server between steps.
        self._ticking, self._retrying = threading.Lock(), threading.Lock()
        self._threads: list[Future] = []

    @contextmanager
    def working(self) -> Iterator[None]:
        """After the block, the round of steps that has begun is finished. So each kind runs equally often."""
        with ThreadPoolExecutor(WORKERS + 3) as pool:
            workers = [pool.submit(self._or_abandon, self._work) for _ in range(WORKERS)]
            self._threads = workers + [
                pool.submit(self._or_abandon, each) for each in (self._keep_time, self._retry_jobs, self._watch)
            ]
            try:
                yield
                self._is_ending.set()
                wait(workers)
            except Abandoned:
                # A thread has failed, and its error is raised below.
                pass
            except BaseException:
                self.server.is_abandoned = True
                raise
            finally:
                self._has_ended.set()
        self._check_threads()

    def kill(self) -> None:
        """Lets some work through first, however slow the machine is, and strikes while some is left."""
        self._allowed = STEPS_PER_HARM
        self._await_steps(self._harm.randrange(1, STEPS_PER_HARM - 1))
        self.witness.glance()
        self.machine.power.stall()
        self._is_stalled.set()
        time.sleep(self._harm.random() * LONGEST_STALL_SECONDS)
        self._is_stalled.clear()
        self._kill()
        self._cut_power()
        self.server.start()

    def fill(self, *, kills: bool) -> None:
        """Keeps the disk full until the database has used up the room in its own files, and a little longer."""
        self._allowed = STEPS_PER_HARM
        disk, postgres = self.machine.disk, self.machine.postgres
        owner, campaign = self.community.campaigns[0]

        def is_felt() -> bool:
            self._check_threads()
            disk.fill()
            try:
                with self.server.without_retries():
                    for _ in range(10):
                        owner.put(f"/v1/pots/{campaign['id']}", description=self._harm.choice("🌧🌩") * 10_000)
            except Unanswered as trouble:
                return str(trouble) == "status 503"
            return False

        try:
            wait_for("the database to find the disk full", is_felt)
            time.sleep(0.5)
            if kills:
                self._kill()
        finally:
            disk.free()
        self.counts["full disks"] += 1
        if kills:
            self._cut_power()
            self.server.start()
        elif postgres:
            wait_for("PostgreSQL to recover", lambda: _revive(postgres))

    def restore(self, backup: Path) -> None:
        """The steps under way end first, so that the record knows what the backup holds. Jobs and the clock go on."""
        wait_for("a pause", lambda: self._check_threads() or (not self._allowed and len(self._finished) == self._begun))
        lose_and_restore(self.community, self.machine, self._harm, backup, self._alone())
        self.counts["restores"] += 1

    def silence_providers(self, seconds: int) -> None:
        trouble = self.community.providers.trouble
        trouble.silence(seconds)
        self._allowed = len(STEPS)
        time.sleep(seconds)
        trouble.now_and_then()

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with self._ticking, self._retrying:
            yield

    def _kill(self) -> None:
        assert self.server.process.poll() is None, f"The server ended by itself, with {self.server.process.returncode}."
        self.server.kill()
        self.counts["kills"] += 1

    def _cut_power(self) -> None:
        self.machine.cut_power(self.server, spared=self._harm.choice(SPARED))

    def _await_steps(self, count: int) -> None:
        goal = len(self._finished) + count

        def have_finished() -> bool:
            self._check_threads()
            return len(self._finished) >= goal

        wait_for("the work to go on", have_finished)

    def _check_threads(self) -> None:
        for thread in self._threads:
            if thread.done():
                thread.result()

    def _or_abandon(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Abandoned:
            pass
        except BaseException:
            self.server.is_abandoned = True
            raise

    def _work(self) -> None:
        while card := self._draw():
            step, seed = card
            step(Turn(self.community, seed))
            self._finished.append(step)

    def _draw(self) -> tuple[Callable[[Turn], None], float] | None:
        with self._dealing:
            while not (self._allowed or self.server.is_abandoned or self._is_ending.wait(0.01)):
                pass
            self._begun += 1
            self._allowed = max(self._allowed - 1, 0)
            if not self._deck and not self._is_ending.is_set():
                self._deck = [(step, self._dealer.random()) for step in STEPS]
                self._dealer.shuffle(self._deck)
                self.counts["steps"] += len(self._deck)
            return self._deck.pop() if self._deck else None

    def _keep_time(self) -> None:
        while not self._has_ended.wait(0.15):
            with self._ticking:
                self.community.clock.tick()

    def _watch(self) -> None:
        while not self._has_ended.is_set():
            if self._is_stalled.wait(0.1):
                with suppress(Unanswered), self.server.without_retries():
                    self.witness.glance()

    def _retry_jobs(self) -> None:
        """The pause between a job's attempts doubles, so the operator cuts the long ones short."""
        operator = self.community.operator
        while not self._has_ended.wait(0.5):
            with self._retrying:
                for job in operator.get("/v1/office/jobs")["items"]:
                    if job["attempts"] >= 2:
                        operator.send("POST", f"/v1/office/jobs/{job['id']}/retry", json={})


def _revive(postgres: Postgres) -> bool:
    """It ends when it has room neither for its log nor then for its recovery. Its supervisor would start it again."""
    if postgres.process.poll() is not None:
        postgres.start()
    return postgres.is_ready()
