"""The longest even deal with the same ending as a given one, and the deals that lead into a loop."""

from dataclasses import replace
from typing import Any, NamedTuple

from cardsim.core.backwards import Ancestor, Ancestry
from cardsim.core.cards import Deal
from cardsim.core.errors import BadInput
from cardsim.core.game import Game
from cardsim.core.result import Result
from cardsim.core.trace import Budget, play_out, positions
from cardsim.core.wording import counted, listed
from cardsim.games import GAMES
from cardsim.notation.reading import Reading


class Lengthening(NamedTuple):
    original: Result
    best: Result
    found: Ancestry

    @property
    def entering_deals(self) -> list[str]:
        return [str(ancestor.deal) for ancestor in self.found.even_deals] if self.original.loop else []

    @property
    def message(self) -> str:
        return _in_words(self.original, self.best, self.found)

    def as_dict(self) -> dict[str, Any]:
        original = self.original
        return self.best.as_dict() | {
            "lengthened": self.best.rounds > original.rounds,
            "original": {"deal": original.deal, "rounds": original.rounds, "cards": original.cards},
            "positions": self.found.positions,
            "complete": self.found.is_complete,
            "message": self.message,
            **({"entering_deals": self.entering_deals} if original.loop else {}),
        }


class LoopMap(NamedTuple):
    """A loop's game, how many positions its ring has, and the deals known to run into it."""

    result: Result
    ring: int
    entering: list[Ancestor]
    is_complete: bool


def can_lengthen(game: Game, deal: Deal) -> bool:
    return game.backwards is not None and len(deal) == 2


def lengthen(reading: Reading, max_positions: int, budget: Budget | None = None) -> Lengthening:
    game, rules = reading.game, reading.rules
    if not can_lengthen(game, reading.deal):
        titles = listed((each.title for each in GAMES.values() if each.backwards), "and")
        raise BadInput(f"Only {titles} for two players can be played backwards.")
    original = play_out(game, reading.deal, rules, budget)
    if original.outcome == "unfinished":
        rounds = counted(original.rounds, game.round_name)
        raise BadInput(f"This game is not finished after {rounds}, so it has no ending to keep.")
    found = _ancestry(original, max_positions)
    deepest = max(found.even_deals, key=lambda ancestor: (ancestor.rounds, ancestor.deal), default=None)
    best = play_out(game, deepest.deal, rules) if deepest else original
    is_even = len(set(reading.deal.sizes)) == 1
    best = original if is_even and best.rounds <= original.rounds else best
    return Lengthening(original, replace(best, notes=reading.notes, ignored=reading.ignored), found)


def _ancestry(result: Result, max_positions: int) -> Ancestry:
    """Its deals have their hands in seat order."""
    game = GAMES[result.game]
    assert game.backwards, "the caller has asked `can_lengthen`"
    found = game.backwards.ancestry(_roots(result), result.rules, max_positions)
    if not game.first_seat(result.rules):
        return found
    return found._replace(even_deals=[each._replace(deal=Deal(*each.deal[::-1])) for each in found.even_deals])


def _roots(result: Result) -> list[Deal]:
    """The position before the last trick that both players have cards for; or those of the loop."""
    played = positions(GAMES[result.game], Deal.of(result.deal), result.rules, result.rounds)
    if result.loop:
        # Half way round, some loops repeat themselves with the seats swapped.
        return list(dict.fromkeys(played[result.loop.start :]))
    return [position for position in played[-2:] if position[1]][-1:]


def _in_words(original: Result, best: Result, found: Ancestry) -> str:
    if original.loop:
        words = f"This loop is entered by {counted(len(found.even_deals), 'even deal')}."
    elif best.rounds > original.rounds:
        words = f"Lengthened from {original.rounds:,} to {counted(best.rounds, 'trick')}, with the same ending."
    elif not found.is_complete:
        words = "No longer even deal was found."
    elif not found.even_deals:
        words = "No even deal leads to this ending."
    elif best.deal == original.deal:
        words = "This already is the longest even deal with this ending."
    else:
        words = f"The longest even deal with this ending has {counted(best.rounds, 'trick')}."
    past_budget = f" The search stopped at its budget of {counted(found.positions, 'position')}, so there may be more."
    return words if found.is_complete else words + past_budget


def loop_map(result: Result, max_positions: int) -> LoopMap:
    """In a game that cannot be played backwards, the only deal known to enter is the one given."""
    if result.loop is None:
        raise BadInput("This deal does not run into a loop.")
    given = LoopMap(result, result.loop.length, [Ancestor(Deal.of(result.deal), 0, result.loop.start)], False)
    if not can_lengthen(GAMES[result.game], Deal.of(result.deal)):
        return given
    found = _ancestry(result, max_positions)
    return given._replace(entering=found.even_deals, is_complete=found.is_complete)
