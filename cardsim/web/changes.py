"""What the playback page can find out around its deal: longer deals, every swap, and the way into a loop."""

from functools import lru_cache

from flask import Blueprint, Response, request

from cardsim.charts import records as charts
from cardsim.core.result import Result
from cardsim.core.trace import play_out
from cardsim.core.wording import counted
from cardsim.lab.lengthen import lengthen, loop_map
from cardsim.lab.swaps import swap_outcomes
from cardsim.notation.reading import Reading
from cardsim.web import compiler
from cardsim.web.answers import Lengthened, Picture, as_json, picture_of
from cardsim.web.capacity import heavy
from cardsim.web.links import GameLink
from cardsim.web.memory import remembered
from cardsim.web.requests import WATCH_BUDGET, deadline, game_link

blueprint = Blueprint("changes", __name__)

# Six times the tree of the world record: about a second's work.
_MAX_POSITIONS = 300_000


def _max_positions(reading: Reading) -> int:
    """Larger positions take more memory, so fewer of them are allowed."""
    return _MAX_POSITIONS * 52 // max(52, len(reading.deal.cards))


@blueprint.get("/ui/lengthen/<name>")
@remembered
def longer(name: str) -> Response:
    compiler.wait_for("complete")
    return as_json(heavy(_longer, game_link(name)))


def _longer(link: GameLink) -> Lengthened:
    reading = link.reading()
    found = lengthen(reading, _max_positions(reading), WATCH_BUDGET)
    before, after = found.original, found.best
    advice = "" if found.found.is_complete else " The command cardsim lengthen searches further."
    briefly = "The deal is as it was." if after.deal == before.deal else "The table has another deal now."
    return Lengthened(after.deal, found.message + _what_changed(before, after) + advice, briefly)


def _what_changed(before: Result, after: Result) -> str:
    if after.deal == before.deal:
        return ""
    if after.loop:
        return f" The table now has the one that takes longest to get there: {counted(after.loop.start, 'trick')}."
    if after.winner != before.winner:
        return f" It reaches that ending with the seats swapped, so player {after.winner} now wins."
    return " It is now on the table."


@blueprint.get("/ui/swaps/<name>")
def swaps(name: str) -> Response:
    compiler.wait_for("games")
    return as_json(heavy(swaps_of, game_link(name)))


def swaps_of(link: GameLink) -> Picture:
    reading = link.reading()
    game, deal = reading.game, reading.game.canonical(reading.deal)
    outcomes = swap_outcomes(game, deal, reading.rules, deadline())
    return picture_of(charts.swap_map(game, deal, play_out(game, deal, reading.rules, WATCH_BUDGET), outcomes))


@blueprint.get("/ui/loop/<name>")
@remembered
def loop(name: str) -> Response:
    compiler.wait_for("complete")
    return as_json(loop_of(name, tuple(request.args.items())))


@lru_cache(maxsize=4)
def loop_of(game: str, parameters: tuple[tuple[str, str], ...]) -> Picture:
    return heavy(_loop, GameLink(game, dict(parameters)))


def _loop(link: GameLink) -> Picture:
    reading = link.reading()
    result = play_out(reading.game, reading.deal, reading.rules, WATCH_BUDGET)
    return picture_of(charts.loop_picture(loop_map(result, _max_positions(reading))))
