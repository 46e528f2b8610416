"""Weighs how sure it is that some cards are meant as a hand, and not "a", "1999" or "J, Q, K, A" in a sentence."""

from enum import IntEnum
from typing import NamedTuple

from cardsim.core.cards import LOW_RANKS, RANKS
from cardsim.notation.hands import Candidate
from cardsim.notation.near_decks import is_about_a_deck
from cardsim.notation.spellings import BLANK, LONG_RUN, PLAIN_MARKS, Kind
from cardsim.notation.tokens import Break, symbols_of


class Weight(IntEnum):
    """Only the weightiest candidates in a paste are read, and those that are written like them."""

    # One card in a sentence.
    NONE = 0
    # Two cards in a sentence.
    FAINT = 1
    # One word that may be a word or a number, on a line of its own.
    CHANCE = 2
    # A list in a sentence.
    SPOKEN = 3
    # Numbers or names on a line of their own.
    LISTED = 4
    # Cards on a line of their own.
    APART = 5
    # Long, or divided by a slash, or labelled as a hand.
    SURE = 6


class Style(NamedTuple):
    """The marks that stand for plain cards, and whether low ranks are spelled out."""

    marks: frozenset[str]
    has_low_ranks: bool

    def admits(self, other: "Style") -> bool:
        return other.marks <= self.marks and (self.has_low_ranks or not self.marks or not other.has_low_ranks)


_ORDERS = (f"A{RANKS}", f"1{RANKS}", f"A{RANKS}"[::-1])
_MARKS = frozenset(PLAIN_MARKS + BLANK)


def style_of(candidates: list[Candidate]) -> Style:
    symbols = set("".join(symbols_of(each.words) for each in candidates))
    # In a number such as 2019 or 1164, a 0 or a 1 shows that it is no run of ranks.
    digits = {digit for each in candidates for word in each.words if word.size > 1 for digit in word.spelled.digits}
    return Style(frozenset(symbols & _MARKS | digits & {"0", "1"}), not symbols.isdisjoint(LOW_RANKS))


def weight_of(candidate: Candidate) -> Weight:
    cards = [word for word in candidate.words if not word.is_prose and not word.is_blank]
    symbols = symbols_of(cards)
    is_telling = any(word.spelled.kind is Kind.CARDS for word in cards)
    is_order = len(symbols) > 3 and len(candidate.hands) == 1 and any(symbols in order for order in _ORDERS)
    if is_order and candidate.stretch.in_prose:
        return Weight.CHANCE
    if any(word.size >= LONG_RUN and word.spelled.kind is not Kind.CHANCE for word in cards):
        return Weight.SURE
    if len(symbols) > len(RANKS) and len(cards) > len(RANKS):
        return Weight.SURE
    # As in a game's log: "Player 1 plays K".
    if len(symbols) == 1 and candidate.stretch.lead and candidate.is_named_a_hand:
        return Weight.NONE
    if candidate.stretch.in_prose:
        return _weight_in_prose(candidate, symbols, is_telling=is_telling)
    if _is_divided(candidate) or candidate.is_named_a_hand:
        return Weight.SURE
    if candidate.stretch.is_closed and candidate.stretch.label:
        return Weight.APART
    if is_order or len(symbols) < 2 or not symbols.strip(PLAIN_MARKS):
        return Weight.CHANCE
    return Weight.APART if is_telling else Weight.LISTED if len(cards) > 1 else Weight.CHANCE


def _is_divided(candidate: Candidate) -> bool:
    return len(candidate.hands) > 1 and candidate.hands[1][0].before is Break.SLASH


def _weight_in_prose(candidate: Candidate, symbols: str, *, is_telling: bool) -> Weight:
    words = candidate.words
    if _is_divided(candidate):
        # Unlike "1/2", "A/K" and "J/Q/K/A".
        is_deal = len(symbols) > len(candidate.hands) + 1 and (is_telling or len(words) > 3)
        is_clean = all(word.spelled.kind is Kind.CARDS or (word.size == 1 and not word.is_prose) for word in words)
        return Weight.FAINT if not is_deal else Weight.SURE if is_clean or len(words) > LONG_RUN else Weight.SPOKEN
    if is_about_a_deck(words):
        return Weight.SURE
    if len(words) == 1 and not is_telling:
        return Weight.FAINT if candidate.is_named_a_hand else Weight.NONE
    if len(symbols) >= 3:
        return Weight.SPOKEN
    return Weight.FAINT if len(symbols) == 2 or candidate.is_named_a_hand else Weight.NONE
