"""Lets everyone who asks for the same Lab run share it. Only what the server played itself is handed on."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from cardsim.web.memory import Once

_RUNS_KEPT = 64


class Slice(NamedTuple):
    """A run as far as it has got. `progress` is JSON, as the page would send it back."""

    done: bool
    games: int
    progress: bytes
    packed_answer: bytes


_NOT_BEGUN = Slice(False, 0, b"[]", b"")


class SharedRun:
    def __init__(self) -> None:
        self.latest = _NOT_BEGUN
        self._slices = Once()

    def past(self, games: int, play_on: Callable[[bytes], Slice]) -> Slice:
        """The run as it stands, if that is news to someone who has that many games; else after one more slice."""
        if self.latest.done or self.latest.games > games:
            return self.latest
        return self._slices.run(None, lambda: self._go_on(play_on))

    def _go_on(self, play_on: Callable[[bytes], Slice]) -> Slice:
        self.latest = play_on(self.latest.progress)
        return self.latest


_lock = Lock()


def shared_run(plan: Hashable) -> SharedRun:
    # Without the lock, two who come at once could each start one.
    with _lock:
        return _run_of(plan)


@lru_cache(maxsize=_RUNS_KEPT)
def _run_of(plan: Hashable) -> SharedRun:
    return SharedRun()
