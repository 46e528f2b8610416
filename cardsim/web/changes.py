"""What the playback page can find out around its deal: longer deals, every swap, and the way into a loop."""

from typing import Any

from flask import Blueprint

from cardsim.charts import records as charts
from cardsim.core.trace import play_out
from cardsim.games import game_named
from cardsim.lab.lengthen import lengthen, loop_map
from cardsim.lab.swaps import swap_outcomes
from cardsim.notation.reading import Reading
from cardsim.web.capacity import heavy
from cardsim.web.memory import remembered
from cardsim.web.playback import reading_in_link
from cardsim.web.requests import WATCH_BUDGET, deadline

blueprint = Blueprint("changes", __name__)

# Six times the tree of the world record: about a second's work.
_MAX_POSITIONS = 300_000


def _max_positions(reading: Reading) -> int:
    """Larger positions take more memory, so fewer of them are allowed."""
    return _MAX_POSITIONS * 52 // max(52, len(reading.deal.cards))


@blueprint.get("/ui/lengthen/<name>")
@remembered
@heavy
def longer(name: str) -> dict[str, Any]:
    reading = reading_in_link(game_named(name))
    result = lengthen(reading, _max_positions(reading), WATCH_BUDGET)
    advice = "" if result.complete else " The command cardsim lengthen searches further."
    return {"deal": result.deal, "message": result.message + advice}


@blueprint.get("/ui/swaps/<name>")
@heavy
def swaps(name: str) -> dict[str, Any]:
    reading = reading_in_link(game_named(name))
    game, deal = reading.game, reading.game.canonical(reading.deal)
    outcomes = swap_outcomes(game, deal, reading.rules, deadline())
    return {"figure": charts.swap_map(game, deal, play_out(game, deal, reading.rules, WATCH_BUDGET), outcomes)}


@blueprint.get("/ui/loop/<name>")
@remembered
@heavy
def loop(name: str) -> dict[str, Any]:
    reading = reading_in_link(game_named(name))
    result = play_out(reading.game, reading.deal, reading.rules, WATCH_BUDGET)
    return {"figure": charts.loop_picture(loop_map(result, _max_positions(reading)))}
