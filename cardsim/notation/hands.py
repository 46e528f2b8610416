"""Cuts a stretch of cards into hands."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cardsim.core.cards import COURT_CARDS
from cardsim.core.decks import STANDARD_DECK
from cardsim.notation.prose import Stretch
from cardsim.notation.spellings import BLANK, LONG_RUN
from cardsim.notation.tokens import Break, Word, size_of

Hand = tuple[Word, ...]


class Candidate(NamedTuple):
    """Hands that are bound together, or one alone: half of a deal, a whole deck, or chance."""

    hands: tuple[Hand, ...]
    stretch: Stretch

    @property
    def words(self) -> Hand:
        return self.hands[0] if len(self.hands) == 1 else tuple(word for hand in self.hands for word in hand)

    @property
    def name(self) -> str:
        label, lead = self.stretch.label, self.stretch.lead
        if label and label.name and not label.names_a_deal:
            return label.name
        return lead.text.lower() if lead else ""

    @property
    def seat(self) -> int | None:
        return self.stretch.label.seat if self.stretch.label else None

    @property
    def is_named_a_hand(self) -> bool:
        return bool(self.stretch.label and self.stretch.label.names_a_hand)


def candidates_in(stretch: Stretch) -> list[Candidate]:
    words = _without_padding(stretch.words)
    if not words:
        return []
    first, *rest = _bound_hands(words, is_one_hand=bool(stretch.label and stretch.label.names_a_hand))
    unnamed = stretch._replace(label=None, lead=None) if rest else stretch
    return [Candidate(first, stretch), *(Candidate(hands, unnamed) for hands in rest)]


def _without_padding(words: Hand) -> Hand:
    """Empty cells at the ends are a table's padding, unless they may be this deal's plain cards."""
    if not (words[0].is_blank or words[-1].is_blank):
        return words
    filled = [index for index, word in enumerate(words) if not word.is_blank]
    if filled and all(word.spelled.symbols in COURT_CARDS + BLANK for word in words):
        return words
    return words[filled[0] : filled[-1] + 1] if filled else ()


def _bound_hands(words: Hand, *, is_one_hand: bool) -> list[tuple[Hand, ...]]:
    if len(words) == 1:
        return [(words,)]
    breaks = {word.before for word in words[1:]}
    if breaks == {Break.SLASH} and len(words) > (2 if is_one_hand else 6) and size_of(words) == len(words):
        return [(words,)]
    if Break.SLASH in breaks:
        return _deals_with_slashes(words, breaks)
    if all(word.size >= LONG_RUN for word in words) and len(words) > 2 and size_of(words) > len(STANDARD_DECK) + 2:
        return [((word,),) for word in words]
    strongest = max(breaks)
    parts = _cut(words, strongest)
    return [tuple(parts) if _are_hands(parts, strongest, is_one_hand=is_one_hand) else (words,)]


def _deals_with_slashes(words: Hand, breaks: set[Break]) -> list[tuple[Hand, ...]]:
    """Several slashes are several deals, if some other break stands between each two."""
    hands = _cut(words, Break.SLASH)
    for between in sorted(breaks - {Break.SLASH}, reverse=True) if len(hands) > 2 else ():
        deals = [tuple(_cut(part, Break.SLASH)) for part in _cut(words, between)]
        if all(len(deal) == 2 for deal in deals):
            return deals
    return [tuple(hands)]


def _are_hands(parts: list[Hand], divider: Break, *, is_one_hand: bool) -> bool:
    """Whether the parts are hands, and not single cards or groups of a few."""
    sizes = [size_of(part) for part in parts]
    if all(len(part) == 1 for part in parts) and (len(parts) > 2 or sizes == [1, 1]):
        # Only runs in brackets or cells of their own are that many hands.
        return divider >= Break.CELL and min(sizes) > 2 and not is_one_hand
    if divider is Break.SPACE:
        # Two runs that only make half a deck are one hand, written in two groups.
        is_half = min(sizes) >= LONG_RUN and sum(sizes) <= len(STANDARD_DECK) // 2
        return not is_half and not is_one_hand and not _is_list_with_a_slip(parts)
    if divider is Break.AND and len(parts) == 2 and len(parts[1]) == 1 and sizes[1] == 1:
        return False
    if len(parts) > 2:
        return divider >= Break.CELL and min(sizes) > 1 and not is_one_hand
    return not _is_list_with_a_slip(parts) and not (is_one_hand and divider < Break.BRACKET and min(sizes) == 1)


def _is_list_with_a_slip(parts: list[Hand]) -> bool:
    return any(part[0].is_prose and len(part) == 1 for part in parts)


def _cut(words: Sequence[Word], at: Break) -> list[Hand]:
    cuts = [0, *(index for index, word in enumerate(words) if index and word.before is at), len(words)]
    return [tuple(words[start:end]) for start, end in pairwise(cuts)]
