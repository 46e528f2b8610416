"""What a game offers if it can be played backwards.

A position here is a `Deal` of two hands with the leader's first, so it is also the deal that starts from there.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from cardsim.core.cards import Deal
from cardsim.core.rules import Rules

if TYPE_CHECKING:
    from cardsim.core.arrays import Engine


class Ancestor(NamedTuple):
    """An even deal that reaches the root numbered `root` after `rounds` rounds."""

    deal: Deal
    root: int
    rounds: int


class Ancestry(NamedTuple):
    even_deals: list[Ancestor]
    positions: int
    # False if the budget ran out first.
    is_complete: bool


class Backwards(NamedTuple):
    # Walks the trees behind some positions, up to a number of positions.
    ancestry: Callable[[list[Deal], Rules, int], Ancestry]
    # For hunts: puts longer deals in the place of promising ones, and adds the rounds gained.
    lengthen_promising: "Engine"
