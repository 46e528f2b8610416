"""Cardsim: card games in which the deal decides everything. The names in `__all__` are the public ones."""

from typing import TYPE_CHECKING, Any

from cardsim.core.errors import BadDeal, BadInput, BadRule, OverLimit
from cardsim.core.result import Loop, Result
from cardsim.notation.options import rules_and_options as _rules_and_options
from cardsim.notation.reader import read as _read
from cardsim.report import played as _played

if TYPE_CHECKING:
    from cardsim.lab.many import Results

__all__ = ["BadDeal", "BadInput", "BadRule", "Loop", "OverLimit", "Result", "play", "play_many"]


def play(text: str | bytes, game: str | None = None, **rules: Any) -> Result:
    """The result of the first deal in `text`. Raises `BadInput` for a paste or a rule that cannot be used.

    `rules` takes the options of reading too: `top`, `dealt`, `ones` and `hands`.
    """
    return _played(_read(text, game, *_rules_and_options(rules))[0])


def play_many(deals: Any, game: str | None = None, **rules: Any) -> "Results":
    """Plays a list of deals, a paste, or an array with a row of card values for each deal, with NumPy."""
    from cardsim.lab import many

    return many.play_many(deals, game, rules)
