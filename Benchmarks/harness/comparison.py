"""Colletta and a peer, measured in turns so that a change in the machine's speed hits both."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from harness.load import Round


@dataclass(frozen=True)
class Figures:
    title: str
    per_second: float
    p99_milliseconds: float
    peak_memory_bytes: int | None


@dataclass(frozen=True)
class Result:
    colletta: Figures
    peer: Figures
    target_ratio: float | None

    @property
    def ratio(self) -> float:
        return self.colletta.per_second / self.peer.per_second


@dataclass(frozen=True)
class Comparison:
    title: str
    run: Callable[[], Round]
    peer_title: str
    run_peer: Callable[[], Round]
    target_ratio: float | None = None

    def measure(self, round_count: int) -> Result:
        rounds, peer_rounds = [], []
        for _ in range(round_count):
            rounds.append(self.run())
            peer_rounds.append(self.run_peer())
        return Result(_summarise(self.title, rounds), _summarise(self.peer_title, peer_rounds), self.target_ratio)


def _summarise(title: str, rounds: list[Round]) -> Figures:
    return Figures(
        title=title,
        per_second=median(each.per_second for each in rounds),
        p99_milliseconds=median(each.p99_milliseconds for each in rounds),
        peak_memory_bytes=rounds[-1].peak_memory_bytes,
    )
