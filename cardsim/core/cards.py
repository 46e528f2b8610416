"""Cards and deals. A card is one character: its rank, or `-` for a plain card of unknown rank."""

from typing import NamedTuple, Self

RANKS = "23456789TJQKA"
SUITS = "SHDC"
COURT_CARDS = "JQKA"
LOW_RANKS = RANKS.removesuffix(COURT_CARDS)
PLAIN = "-"

# The number that stands for each card in arrays.
VALUE = {PLAIN: 0} | {rank: value for value, rank in enumerate(RANKS, start=2)}
CARD_OF_VALUE = {value: card for card, value in VALUE.items()}

_NAMES = {PLAIN: "plain card", "T": "10", "J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}


class Deal(NamedTuple):
    """The two hands at the start, top card first."""

    first: str
    second: str

    def __str__(self) -> str:
        return f"{self.first}/{self.second}"

    @property
    def cards(self) -> str:
        return self.first + self.second

    @classmethod
    def split(cls, cards: str, first_hand: int | None = None) -> Self:
        """The deal that gives player 1 the top `first_hand` cards: half of them, if not said."""
        cut = len(cards) // 2 if first_hand is None else first_hand
        return cls(cards[:cut], cards[cut:])

    @classmethod
    def of(cls, canonical: str) -> Self:
        """The deal that `str` wrote. Text from users goes through `cardsim.notation` instead."""
        return cls(*canonical.split("/"))


def card_name(card: str) -> str:
    return _NAMES.get(card, card)


def a_card(card: str) -> str:
    """As in "a King" or "an 8"."""
    return f"{'an' if card in '8A' else 'a'} {card_name(card)}"
