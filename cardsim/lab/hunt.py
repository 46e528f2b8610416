"""A search for long games. Its state is small, and the same however its games were cut into chunks."""

import threading
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

import msgspec
import numpy as np

from cardsim.beggar.backwards_kernel import lengthen_promising
from cardsim.core import arrays
from cardsim.core.cards import Deal
from cardsim.core.limits import MAX_GAMES_HUNTED
from cardsim.core.result import Result
from cardsim.core.trace import Budget, play_out
from cardsim.lab.chunks import CHUNK_GAMES, chunks_of, play_chunk
from cardsim.lab.runner import Workers
from cardsim.lab.setup import Setup
from cardsim.lab.tally import Count

TOP = 20
LOOPS_KEPT = 5
_MOST_BREAKERS = 200


class Find(msgspec.Struct, frozen=True):
    """`number` is the random game that it came from, and `seed` that game's own."""

    number: Count
    deal: Annotated[str, msgspec.Meta(pattern=r"\A[-2-9TJQKA]{26}/[-2-9TJQKA]{26}\Z")]
    rounds: Count
    seed: Count


class Hunt(msgspec.Struct, frozen=True):
    """`breakers` are the finds that were the longest so far in their time. Loops are never among the top."""

    games: Annotated[int, msgspec.Meta(ge=0, le=MAX_GAMES_HUNTED)] = 0
    top: Annotated[list[Find], msgspec.Meta(max_length=TOP)] = []
    breakers: Annotated[list[Find], msgspec.Meta(max_length=_MOST_BREAKERS)] = []
    loop_count: Count = 0
    loops: Annotated[list[Find], msgspec.Meta(max_length=LOOPS_KEPT)] = []

    def __add__(self, later: "Hunt") -> "Hunt":
        distinct = {find.deal: find for find in reversed(self.top + later.top)}
        best = self.breakers[-1].rounds if self.breakers else 0
        return Hunt(
            self.games + later.games,
            sorted(distinct.values(), key=lambda find: (-find.rounds, find.number))[:TOP],
            self.breakers + [find for find in later.breakers if find.rounds > best],
            self.loop_count + later.loop_count,
            (self.loops + later.loops)[:LOOPS_KEPT],
        )

    @property
    def finds(self) -> set[Find]:
        return {*self.top, *self.breakers, *self.loops}


def hunt_chunk(setup: Setup, games: range, *, lengthen: bool = True) -> Hunt:
    deals, outcomes = play_chunk(setup, games)
    if lengthen and setup.game.can_lengthen:
        lengthen_promising(deals, outcomes)
    rounds = np.where(outcomes[:, arrays.OUTCOME] <= arrays.DRAW, outcomes[:, arrays.ROUNDS], 0)
    loops = np.flatnonzero(outcomes[:, arrays.OUTCOME] == arrays.LOOP)

    def finds(rows: Any) -> list[Find]:
        return [
            Find(games[row], str(deals.deal(row)), int(outcomes[row, arrays.ROUNDS]), int(deals.seeds[row]))
            for row in rows.tolist()
        ]

    # Sorting them all would cost as much as playing them, so only those past a cheap bound are sorted.
    bound = min(part.max(initial=0) for part in np.array_split(rounds, TOP))
    long = np.flatnonzero(rounds >= max(1, bound))
    longest = long[np.argsort(-rounds[long], kind="stable")[:TOP]]
    breakers = np.flatnonzero(np.diff(np.maximum.accumulate(rounds), prepend=np.int32(0)))
    return Hunt(len(games), finds(longest), finds(breakers), len(loops), finds(loops[:LOOPS_KEPT]))


def hunting(setup: Setup, hunt: Hunt, games: int, team: Workers, stop: threading.Event) -> Iterator[Hunt]:
    """The hunt after each further chunk, up to `games` in all."""
    # Games with wars are longer, and their loops far longer, so their chunks are smaller.
    size = CHUNK_GAMES // 16 if setup.game.has_wars else CHUNK_GAMES
    for chunk in team.results(partial(hunt_chunk, setup), chunks_of(range(hunt.games, games), size), stop):
        hunt = checked_sum(setup, hunt, chunk)
        yield hunt


def checked_sum(setup: Setup, hunt: Hunt, later: Hunt) -> Hunt:
    """No find is taken on the kernel's word: the tracer plays each new one."""
    total = hunt + later
    for find in total.finds - hunt.finds:
        if replayed(setup, find).rounds != find.rounds:
            raise RuntimeError(f"The kernel and the tracer disagree on {find.deal}. Please report this.")
    return total


def replayed(setup: Setup, find: Find, budget: Budget | None = None) -> Result:
    return play_out(setup.game, Deal.of(find.deal), setup.game.rules({**setup.rules, "seed": find.seed}), budget)
