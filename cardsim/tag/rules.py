"""The rules of Tag Deal, card by card: the reference that the faster engines are held to."""

from itertools import cycle, islice
from typing import NamedTuple, Self

from cardsim.core.limits import whole_number

MAX_PLAYERS = 1_000
MAX_CARDS = 1_000_000
DEFAULT_ROUNDS = 1_000_000_000
MOST_ROUNDS = 2**62


class Position(NamedTuple):
    """Everyone's stack, and who deals next. Seats count from 0 here; the dealer always has a card."""

    stacks: tuple[int, ...]
    dealer: int

    def __str__(self) -> str:
        return f"{','.join(map(str, self.stacks))}@{self.dealer + 1}"

    @property
    def cards(self) -> int:
        return sum(self.stacks)

    @property
    def to_deal(self) -> int:
        return self.stacks[self.dealer]

    @property
    def is_gathered(self) -> bool:
        return self.to_deal == self.cards

    @classmethod
    def proper_start(cls, players: object, cards: object) -> Self:
        seats = whole_number("The number of players", players, 2, MAX_PLAYERS)
        return cls((whole_number("The number of cards", cards, 1, MAX_CARDS),) + (0,) * (seats - 1), 0)


def lap(players: int, dealer: int) -> list[int]:
    """The seats in the order in which they are dealt to: from the next player round to the dealer."""
    return [*range(dealer + 1, players), *range(dealer + 1)]


def deal_round(position: Position) -> Position:
    """The dealer deals out their stack; whoever gets the last card deals next."""
    stacks, seat = list(position.stacks), position.dealer
    in_hand, stacks[seat] = stacks[seat], 0
    for seat in islice(cycle(lap(len(stacks), position.dealer)), in_hand):
        stacks[seat] += 1
    return Position(tuple(stacks), seat)


def play(start: Position, max_rounds: int) -> tuple[int, Position]:
    """Deals until the cards gather, the start comes round again, or the budget is spent."""
    rounds, position = 0, start
    while rounds < max_rounds:
        rounds, position = rounds + 1, deal_round(position)
        if position.is_gathered or position == start:
            break
    return rounds, position
