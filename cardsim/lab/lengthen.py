"""The longest even deal with the same ending as a given one, and the deals that lead into a loop."""

from typing import NamedTuple

from cardsim.beggar import BEGGAR
from cardsim.beggar.backwards import Ancestor, Ancestry, ancestry
from cardsim.core.cards import Deal
from cardsim.core.errors import BadInput
from cardsim.core.result import Result
from cardsim.core.trace import Budget, play_out, positions
from cardsim.core.wording import counted
from cardsim.games import GAMES
from cardsim.notation.reading import Reading


class LoopMap(NamedTuple):
    """A loop's game, how many positions its ring has, and the deals known to run into it."""

    result: Result
    ring: int
    entering: list[Ancestor]
    is_complete: bool


def lengthen(reading: Reading, max_positions: int, budget: Budget | None = None) -> Result:
    if not reading.game.can_lengthen:
        raise BadInput(f"Only {BEGGAR.title} can be played backwards.")
    original = play_out(BEGGAR, reading.deal, reading.rules, budget)
    if original.outcome == "unfinished":
        raise BadInput(
            f"This game is not finished after {counted(original.rounds, 'trick')}, so it has no ending to keep."
        )
    found = ancestry(_roots(original), max_positions)
    deepest = max(found.even_deals, key=lambda ancestor: (ancestor.tricks, ancestor.deal), default=None)
    best = play_out(BEGGAR, deepest.deal, reading.rules) if deepest else original
    is_even = len(reading.deal.first) == len(reading.deal.second)
    best = original if is_even and best.rounds <= original.rounds else best
    entering = {"entering_deals": [str(ancestor.deal) for ancestor in found.even_deals]} if original.loop else {}
    return best.with_details(
        lengthened=best.rounds > original.rounds,
        original={"deal": original.deal, "rounds": original.rounds, "cards": original.cards},
        positions=found.positions,
        complete=found.is_complete,
        message=_in_words(original, best, found),
        notes=reading.notes,
        ignored=reading.ignored,
        **entering,
    )


def _roots(result: Result) -> list[Deal]:
    """The position before the last trick that both players have cards for; or those of the loop."""
    played = positions(GAMES[result.game], Deal.of(result.deal), result.rules, result.rounds)
    if result.loop:
        # Half way round, some loops repeat themselves with the seats swapped.
        return list(dict.fromkeys(played[result.loop.start :]))
    return [position for position in played[-2:] if position.second][-1:]


def _in_words(original: Result, best: Result, found: Ancestry) -> str:
    if original.loop:
        words = f"This loop is entered by {counted(len(found.even_deals), 'even deal')}."
    elif best.rounds > original.rounds:
        words = f"Lengthened from {original.rounds:,} to {counted(best.rounds, 'trick')}, with the same ending."
    elif not found.is_complete:
        words = "No longer even deal was found."
    elif not found.even_deals:
        words = "No even deal leads to this ending."
    elif best is original:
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
    if not GAMES[result.game].can_lengthen:
        return given
    found = ancestry(_roots(result), max_positions)
    return given._replace(entering=found.even_deals, is_complete=found.is_complete)
