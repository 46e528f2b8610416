"""Cardsim: card games in which the deal decides everything. The names in `__all__` are the public ones."""

from typing import Any

from cardsim.core.errors import BadDeal, BadInput, BadRule, OverLimit
from cardsim.core.result import Loop, Result
from cardsim.notation.reader import read as _read
from cardsim.notation.report import played as _played

__all__ = ["BadDeal", "BadInput", "BadRule", "Loop", "OverLimit", "Result", "play"]


def play(text: str | bytes, game: str | None = None, **rules: Any) -> Result:
    """The result of the first deal in `text`. Raises `BadInput` for a paste or a rule that cannot be used."""
    return _played(_read(text, game, rules)[0])
