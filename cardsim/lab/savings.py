"""Each single change to a set-up, and the time that it saves."""

import math
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from cardsim.core.cards import RANKS
from cardsim.core.errors import BadInput
from cardsim.core.wording import counted
from cardsim.lab.chunks import tally_chunk
from cardsim.lab.decks import ITALIAN, deck_in_words
from cardsim.lab.runner import tally_within
from cardsim.lab.setup import Setup, parameter_for, setup_from
from cardsim.lab.statistics import Z_95
from cardsim.lab.tally import Tally
from cardsim.lab.timing import to_the_end

AS_IT_IS = "as it is"
_MOST_GAMES, _FEWEST_GAMES = 10_000, 200
# A game's length grows with the square of its deck. This is what `_MOST_GAMES` of a full deck cost.
_WORK = _MOST_GAMES * 54**2
# A median needs no more of a game than this, and some rules would run to millions of rounds.
_ROUNDS_FOR_A_SQUARE, _FEWEST_ROUNDS = 4, 4000
_PARTS = 10
_RANKS_TAKEN_OUT = 4


class Timed(NamedTuple):
    """The minutes within which half of a set-up's games end, with a 95% margin; none if half never do."""

    change: str
    setup: Setup
    median: float | None
    margin: float
    share_not_ending: float


class Savings(NamedTuple):
    now: Timed
    # The quickest first.
    changes: list[Timed]
    # The fewest that any of them got.
    games: int


def savings(setup: Setup, deadline: float) -> Savings:
    """Each change gets an even share of the time that is left, so a busy machine widens the margins and drops none."""
    games = max(_FEWEST_GAMES, min(_MOST_GAMES, _WORK // len(setup.deck) ** 2))
    setups = [(AS_IT_IS, setup), *single_changes(setup)]
    tallies = [
        _tally(_as_tried(each), games, (deadline - time.monotonic()) / (len(setups) - done))
        for done, (_, each) in enumerate(setups)
    ]
    now, *changes = (_timed(*each, tally) for each, tally in zip(setups, tallies, strict=True))
    ranked = sorted(changes, key=lambda each: each.median or math.inf)
    return Savings(now, ranked, min(tally.games for tally in tallies))


def _tally(setup: Setup, games: int, seconds: float) -> Tally:
    """A part is played however long it takes, since a handful of games would rank nothing."""
    sure = games // _PARTS
    return tally_chunk(setup, range(sure)) + tally_within(setup, range(sure, games), seconds)


def _as_tried(setup: Setup) -> Setup:
    limit = min(setup.round_limit, max(_FEWEST_ROUNDS, _ROUNDS_FOR_A_SQUARE * len(setup.deck) ** 2))
    return replace(setup, round_limit=limit, dealing="random" if setup.is_exact else setup.dealing)


def _timed(change: str, setup: Setup, tally: Tally) -> Timed:
    ends = to_the_end(tally)
    # The true median lies between the games that stand this far from the middle one.
    reach = Z_95 / 2 / math.sqrt(tally.games)
    low, median, high = (ends.minutes_for(0.5 + side * reach) for side in (-1, 0, 1))
    margin = ((high or median) - low) / 2 if median and low else 0
    return Timed(change, setup, median, margin, 1 - tally.ended / tally.games)


def single_changes(setup: Setup) -> Iterator[tuple[str, Setup]]:
    """Each in words, and the set-up that it gives."""
    at_random = {"dealing": "random"} if setup.is_exact else {}
    for words, change in _candidates(setup):
        try:
            changed = setup_from(setup.parameters() | at_random | change)
        except BadInput:
            continue
        if (changed.rules, changed.pack) != (setup.rules, setup.pack):
            yield words, changed


def _candidates(setup: Setup) -> Iterator[tuple[str, dict[str, Any]]]:
    deck, jokers, players = setup.pack
    if deck != ITALIAN:
        ranks, suits = map(int, deck.split("x"))
        fewer_ranks = ranks - _RANKS_TAKEN_OUT if ranks <= len(RANKS) else ranks * 2 // 3
        for shape in ((fewer_ranks, suits), (ranks, suits // 2)):
            if shape[0] > 1 and shape[1]:
                smaller = "{}x{}".format(*shape)
                yield "only " * (shape[1] < suits and ranks == len(RANKS)) + deck_in_words(smaller), {"deck": smaller}
    for others in (players - 1, players + 1):
        yield f"{others} players", {"players": others}
    yield ("no jokers", {"jokers": 0}) if jokers else (counted(2, "joker"), {"jokers": 2})
    for option in setup.game.options:
        for value in () if option.only_renames else option.choices:
            yield option.briefly.format(option.choices[value]), {parameter_for(option): value}
