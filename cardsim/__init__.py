"""Cardsim: card games in which the deal decides everything. The names in `__all__` are the public ones."""

from typing import TYPE_CHECKING, Any

from cardsim.core.errors import BadDeal, BadInput, BadRule, OverLimit
from cardsim.core.result import Loop, Result
from cardsim.core.rounds import Round
from cardsim.notation.objects import Given as _Given
from cardsim.notebook.calls import first_reading as _first_reading
from cardsim.notebook.calls import lengthen, record_deals, simulate, tag_deal, trace
from cardsim.notebook.games import Lengthened, Record, Trace
from cardsim.notebook.progress import Interrupted
from cardsim.notebook.simulation import Simulation
from cardsim.notebook.tag import TagDeal
from cardsim.report import play_reading as _play_reading

if TYPE_CHECKING:
    from cardsim.lab.many import Results

__all__ = [
    "BadDeal",
    "BadInput",
    "BadRule",
    "Interrupted",
    "Lengthened",
    "Loop",
    "OverLimit",
    "Record",
    "Result",
    "Round",
    "Simulation",
    "TagDeal",
    "Trace",
    "lengthen",
    "play",
    "play_many",
    "record_deals",
    "simulate",
    "tag_deal",
    "trace",
]


def play(text: _Given, game: str | None = None, **rules: Any) -> Result:
    """The result of the first deal in `text`, which may be a list of hands too. Raises `BadInput` for a paste or a
    rule that cannot be used.

    `rules` takes the options of reading too: `top`, `dealt`, `players`, `ones` and `hands`.
    """
    return _play_reading(_first_reading(text, game, rules))


def play_many(deals: Any, game: str | None = None, **rules: Any) -> "Results":
    """Plays a list of deals, a paste, or an array with a row of card values for each deal, with NumPy."""
    from cardsim.lab import many

    return many.play_many(deals, game, rules)
