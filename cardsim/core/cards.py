"""Cards and deals. A card is one character: its rank, `*` for a joker, or `-` for a plain card of unknown rank."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Self

RANKS = "23456789TJQKA"
SUITS = "SHDC"
COURT_CARDS = "JQKA"
LOW_RANKS = RANKS.removesuffix(COURT_CARDS)
PLAIN = "-"
JOKER = "*"
HIGHEST_NUMBER = 100
# The ranks of a numbered deck, from 0: characters that are set apart for private use. Users only see the numbers.
NUMBERED = "".join(chr(0xE100 + number) for number in range(HIGHEST_NUMBER + 1))

# The number that stands for each card in arrays. It fits in a signed byte.
VALUE = {PLAIN: 0} | {rank: value for value, rank in enumerate(RANKS, start=2)}
VALUE |= {rank: value for value, rank in enumerate(NUMBERED, start=20)} | {JOKER: 127}
CARD_OF_VALUE = {value: card for card, value in VALUE.items()}

_NUMBER_OF_CARD = {card: str(number) for number, card in enumerate(NUMBERED)}
_CARD_OF_NUMBER = {number: card for card, number in _NUMBER_OF_CARD.items()}
_NAMES = {PLAIN: "plain card", JOKER: "Joker", "T": "10", "J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
_NAMES |= _NUMBER_OF_CARD

_LETTERED_HAND = r"[-*2-9TJQKA]+"
_NUMBERED_CARD = r"(?:100|[1-9]?[0-9]|\*)"
_NUMBERED_HAND = rf"{_NUMBERED_CARD}(?:,{_NUMBERED_CARD})*,?"
# What `str` makes of a deal.
CANONICAL = rf"{_LETTERED_HAND}(?:/{_LETTERED_HAND})+|(?=.*,){_NUMBERED_HAND}(?:/{_NUMBERED_HAND})+"


class Deal(tuple[str, ...]):
    """The hands at the start, in seat order, each with its top card first."""

    def __new__(cls, *hands: str) -> Self:
        return super().__new__(cls, hands)

    def __getnewargs__(self) -> tuple[str, ...]:
        return tuple(self)

    def __str__(self) -> str:
        if not is_numbered(self.cards):
            return "/".join(self)
        text = "/".join(",".join(map(symbol, hand)) for hand in self)
        # Without any comma, 25 would read as a 2 and a 5.
        return text if "," in text else text.replace("/", ",/", 1)

    @property
    def cards(self) -> str:
        return "".join(self)

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self))

    def upside_down(self) -> Self:
        return type(self)(*(hand[::-1] for hand in self))

    @classmethod
    def split(cls, cards: str, sizes: Sequence[int] | None = None) -> Self:
        """The cards cut into hands of these sizes: two halves, if not said."""
        cuts = accumulate(sizes or hand_sizes(len(cards), 2), initial=0)
        return cls(*(cards[start:end] for start, end in pairwise(cuts)))

    @classmethod
    def of(cls, canonical: str) -> Self:
        """The deal that `str` wrote. Text from users goes through `cardsim.notation` instead."""
        hands = canonical.split("/")
        if "," in canonical:
            return cls(*(numbered(hand.removesuffix(",").split(",")) for hand in hands))
        return cls(*hands)


def hand_sizes(cards: int, players: int) -> tuple[int, ...]:
    """As when dealt round the table, but of two players the second gets the odd card."""
    if players == 2:
        return cards // 2, cards - cards // 2
    return tuple(len(range(seat, cards, players)) for seat in range(players))


def numbered(numbers: Iterable[str]) -> str:
    """The cards that these numbers, and any jokers among them, stand for."""
    return "".join(JOKER if number == JOKER else _CARD_OF_NUMBER[number] for number in numbers)


def is_numbered(cards: str) -> bool:
    return not cards.isascii()


def symbol(card: str) -> str:
    """The card as a canonical deal writes it."""
    return _NUMBER_OF_CARD.get(card, card)


def card_name(card: str) -> str:
    return _NAMES.get(card, card)


def a_card(card: str) -> str:
    """As in "a King" or "an 8"."""
    name = card_name(card)
    return f"{'an' if name[0] in '8A' or name in ('11', '18') else 'a'} {name}"
