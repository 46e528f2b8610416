"""How rare a game of some length is, among random even deals of a standard deck."""

import math
from bisect import bisect_right
from itertools import product
from typing import Any

from cardsim.core.cards import Deal, hand_sizes
from cardsim.core.game import Game
from cardsim.core.result import Result
from cardsim.core.rules import Rules
from cardsim.games import GAMES
from cardsim.lab.setup import setup_from
from cardsim.lab.statistics import Lengths
from cardsim.lab.tally import Tally
from cardsim.records import store

_GAMES_BY_DEFAULT_RULES = {"beggar": 500_000_000, "war": 10_000_000}
_GAMES_BY_OTHER_RULES = {"beggar": 100_000_000, "war": 50_000}
_GAMES_TRIED = 20
_SEED = 1
# A length is kept once the rarer side of it has changed by this factor. Between them we interpolate.
_STEP = 1.2


def compute() -> dict[str, Any]:
    from cardsim.lab.runner import tally_of

    tables = {}
    for game in map(GAMES.__getitem__, _GAMES_BY_DEFAULT_RULES):
        options = [option for option in game.options if not option.is_rare]
        for values in product(*(option.choices for option in options)):
            chosen = {option.name: value for option, value in zip(options, values, strict=True)}
            setup = setup_from({"game": game.name, "seed": _SEED}, chosen)
            games = (_GAMES_BY_OTHER_RULES if game.changed_rules(chosen) else _GAMES_BY_DEFAULT_RULES)[game.name]
            # Where many games run out of their budget, a table would say little and take hours.
            if tally_of(setup, _GAMES_TRIED).unfinished:
                continue
            tables[_name(game, chosen)] = _table(tally_of(setup, games))
    return tables


def _table(tally: Tally) -> dict[str, Any]:
    kept: dict[int, int] = {}
    last = 0.0
    for length, games in Lengths(tally).at_least().items():
        rarer_side = min(games, tally.ended - games) + 1
        if not last / _STEP < rarer_side < last * _STEP:
            kept[length], last = games, rarer_side
    kept |= {max(tally.lengths): tally.lengths[max(tally.lengths)]}
    return {"games": tally.games, "loops": tally.loops, "lengths": list(kept), "at_least": list(kept.values())}


def _name(game: Game, rules: Rules) -> str:
    return " ".join(
        [game.name, *(f"{option.name}={rules[option.name]}" for option in game.options if option.name in rules)]
    )


def rarity(result: Result) -> str | None:
    """A sentence, or nothing for a deal that the table does not speak of."""
    game, deal = GAMES[result.game], Deal.of(result.deal)
    is_standard = sorted(deal.cards) == sorted(game.standard_deck) and deal.sizes == hand_sizes(len(deal.cards), 2)
    if not is_standard or result.outcome == "unfinished":
        return None
    table = store.load("rarity").get(_name(game, result.rules))
    if table is None:
        return None
    deals, ended = f"{table['games']:,} random deals", table["at_least"][0]
    if result.loop:
        return (
            f"{_share(table['loops'], table['games'])} will never end."
            if table["loops"]
            else f"None of {deals} looped."
        )
    longer, shorter = _at_least(table, result.rounds), ended - _at_least(table, result.rounds + 1)
    if not (longer and shorter):
        return f"{'Shorter' if longer else 'Longer'} than any game that ended among {deals}."
    if longer <= shorter:
        return f"{_share(longer, table['games'])} will last this long{' and still end' if table['loops'] else ''}."
    return f"{_share(shorter, table['games'])} will end this soon."


def _at_least(table: dict[str, Any], rounds: int) -> float:
    lengths, counts = table["lengths"], table["at_least"]
    place = bisect_right(lengths, rounds) - 1
    if rounds > lengths[-1]:
        return 0
    if place < 0 or lengths[place] == rounds:
        return float(counts[max(0, place)])
    share = (rounds - lengths[place]) / (lengths[place + 1] - lengths[place])
    return math.exp((1 - share) * math.log(counts[place]) + share * math.log(counts[place + 1]))


def _share(count: float, games: int) -> str:
    """Two digits, or one where it rests on few games."""
    if count > games / 10:
        return f"About {min(99, round(100 * count / games))} in 100 random deals"
    return f"About 1 in {float(f'{games / count:.{2 if count >= 100 else 1}g}'):,.0f} random deals"
