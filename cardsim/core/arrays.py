"""The arrays that the NumPy engines and the kernels take and give.

Each game has a module `batch` and a module `kernel`, and each of those a function `play(Deals, rules)` that
gives `Outcomes`. A deal that an engine leaves `UNPLAYED` goes to the tracer, so none is ever dropped.
"""

from importlib import import_module
from typing import Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from cardsim.core.cards import CARD_OF_VALUE, VALUE, Deal
from cardsim.core.game import Game
from cardsim.core.result import Outcome
from cardsim.core.rules import Rules
from cardsim.core.trace import DEFAULT_MAX_ROUNDS, Budget, play_out

# A row for each game, with these columns.
Outcomes = NDArray[np.int32]
OUTCOME, WINNER, ROUNDS, CARDS, LOOP_START, LOOP_LENGTH, WARS, DEFAULT = COLUMNS = range(8)

OUTCOME_NAMES: tuple[Outcome, ...] = ("win", "draw", "loop", "unfinished")
UNPLAYED, WIN, DRAW, LOOP, UNFINISHED = range(5)


class Deals(NamedTuple):
    """A row of card values for each deal: player 1's hand, player 2's, then zeros up to a multiple of 8."""

    cards: NDArray[np.uint8]
    first_hand: int
    deck: int
    # Each game's own seed, for rules that hold chance.
    seeds: NDArray[np.uint64]
    # A game still going after this many is unfinished. It is never less than a few thousand.
    max_rounds: int = DEFAULT_MAX_ROUNDS

    @classmethod
    def empty(cls, games: int, first_hand: int, deck: int) -> Self:
        return cls(np.zeros((games, -(-deck // 8) * 8), np.uint8), first_hand, deck, np.zeros(games, np.uint64))

    @property
    def sizes(self) -> tuple[int, int, int]:
        return self.first_hand, self.deck, self.max_rounds

    def deal(self, row: int) -> Deal:
        values = self.cards[row, : self.deck].tolist()
        return Deal.split("".join(CARD_OF_VALUE[value] for value in values), self.first_hand)

    def rules(self, row: int, rules: Rules) -> Rules:
        return {**rules, "seed": int(self.seeds[row])} if "seed" in rules else rules


_VALUE_OF_LETTER = bytes.maketrans("".join(VALUE).encode(), bytes(VALUE.values()))


def values_of(cards: str) -> NDArray[np.uint8]:
    return np.frombuffer(bytearray(cards.encode().translate(_VALUE_OF_LETTER)), np.uint8)


def unplayed(deals: Deals) -> Outcomes:
    return np.zeros((len(deals.cards), len(COLUMNS)), np.int32)


def play_all(game: Game, engine: Literal["batch", "kernel"], deals: Deals, rules: Rules) -> Outcomes:
    # Imported here, so that Numba loads only when a kernel is wanted.
    play = import_module(f"cardsim.{game.name}.{engine}").play
    outcomes: Outcomes = unplayed(deals) if rules.get("picks") else play(deals, rules)
    for row in np.flatnonzero(outcomes[:, OUTCOME] == UNPLAYED).tolist():
        result = play_out(game, deals.deal(row), deals.rules(row, rules), Budget(deals.max_rounds))
        loop = (result.loop.start, result.loop.length) if result.loop else (0, 0)
        outcome = WIN + OUTCOME_NAMES.index(result.outcome)
        wars = (result.details.get("wars", 0), result.details.get("default", 0))
        outcomes[row] = (outcome, result.winner or 0, result.rounds, result.cards, *loop, *wars)
    return outcomes
