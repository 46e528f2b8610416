"""Lets everyone who asks for the same Lab run share it. Only what the server played itself is handed on."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock

import msgspec

from cardsim.lab.progress import Progress
from cardsim.web.answers import LabRun
from cardsim.web.memory import Once

_RUNS_KEPT = 64


@dataclass
class SharedRun:
    latest: LabRun | None = None
    _slices: Once = field(default_factory=Once)

    @property
    def games(self) -> int:
        return sum(each["tally"]["games"] for each in self.latest.progress) if self.latest else 0

    def past(self, games: int, play_on: Callable[[list[Progress]], LabRun]) -> LabRun:
        """The run as it stands, if that is news to someone who has that many games; else after one more slice."""
        if self.latest and (self.latest.done or self.games > games):
            return self.latest
        return self._slices.run(None, lambda: self._go_on(play_on))

    def _go_on(self, play_on: Callable[[list[Progress]], LabRun]) -> LabRun:
        progress = self.latest.progress if self.latest else []
        self.latest = play_on(msgspec.convert(progress, list[Progress], str_keys=True))
        return self.latest


_lock = Lock()


def shared_run(plan: Hashable) -> SharedRun:
    # Without the lock, two who come at once could each start one.
    with _lock:
        return _run_of(plan)


@lru_cache(maxsize=_RUNS_KEPT)
def _run_of(plan: Hashable) -> SharedRun:
    return SharedRun()
