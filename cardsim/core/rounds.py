"""A game round by round, with its cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from typing import Any, NamedTuple

from cardsim.core.cards import Deal, symbol
from cardsim.core.game import Game
from cardsim.core.rules import Rules


class TableAfterRound(NamedTuple):
    """The table after a round, or at the deal, which is round 0. Seats count from 0."""

    round: int
    laid: str
    taker: int | None
    hands: tuple[str, ...]
    won_piles: tuple[str, ...]
    leader: int
    is_last: bool


@dataclass(frozen=True)
class Round:
    """A round as users get it: the cards as a deal writes them, and seats from 1."""

    round: int
    laid: str
    taken_by: int | None
    hands: list[str]
    won_piles: list[str] | None

    def as_dict(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value or name != "won_piles"}


def tables_after_rounds(game: Game, deal: Deal, rules: Rules) -> Iterator[TableAfterRound]:
    """From the deal to the end. A loop has none."""
    table = game.table(deal, rules)
    for number in count():
        # A draw leaves its cards on the table.
        laid, taker = (table.pile, None) if table.pile else table.last_pile
        hands, won_piles = (tuple(map("".join, cards)) for cards in (table.hands, table.won_piles))
        yield TableAfterRound(number, "".join(laid), taker, hands, won_piles, table.leader, table.ending is not None)
        if table.ending:
            return
        game.play_round(table, rules)


def rounds_of(game: Game, deal: Deal, rules: Rules, last: int) -> Iterator[Round]:
    """Round 0, and each up to `last`."""
    for table in islice(tables_after_rounds(game, deal, rules), last + 1):
        yield Round(
            round=table.round,
            laid=written(table.laid),
            taken_by=None if table.taker is None else table.taker + 1,
            hands=list(map(written, table.hands)),
            won_piles=list(map(written, table.won_piles)) if any(table.won_piles) else None,
        )


def written(cards: str) -> str:
    return cards if cards.isascii() else ",".join(map(symbol, cards))
