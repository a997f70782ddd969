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
    target_p99_ratio: float | None

    @property
    def ratio(self) -> float:
        return self.colletta.per_second / self.peer.per_second

    @property
    def p99_ratio(self) -> float:
        return self.colletta.p99_milliseconds / self.peer.p99_milliseconds


@dataclass(frozen=True)
class Comparison:
    title: str
    run: Callable[[], Round]
    peer_title: str
    run_peer: Callable[[], Round]
    target_ratio: float | None = None
    """The least for the rate, as a multiple of the peer's."""
    target_p99_ratio: float | None = None
    """The most for the p99, as a multiple of the peer's."""

    def measure(self, round_count: int) -> Result:
        rounds, peer_rounds = [], []
        for _ in range(round_count):
            rounds.append(self.run())
            peer_rounds.append(self.run_peer())
        figures, peer_figures = _summarise(self.title, rounds), _summarise(self.peer_title, peer_rounds)
        return Result(figures, peer_figures, self.target_ratio, self.target_p99_ratio)


def _summarise(title: str, rounds: list[Round]) -> Figures:
    return Figures(
        title=title,
        per_second=median(each.per_second for each in rounds),
        p99_milliseconds=median(each.p99_milliseconds for each in rounds),
        peak_memory_bytes=rounds[-1].peak_memory_bytes,
    )
