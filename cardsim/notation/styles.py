"""Settles what a word alone cannot: whether its digits are one card or several, and whether its C is a suit."""

import re
from collections.abc import Sequence

from cardsim.core.cards import COURT_CARDS, LOW_RANKS
from cardsim.notation.hands import Hand
from cardsim.notation.spellings import (
    BLANK,
    HIGH_NUMBER,
    LONG_RUN,
    PLAIN_MARKS,
    STRAY,
    Kind,
    Spelled,
    as_run,
    as_suited,
    bare,
)
from cardsim.notation.tokens import Word, size_of, symbols_of

_EACH_CHARACTER = re.compile(".")
# In "JC KC" the C may be clubs or a plain card. Any other suit or rank beside it settles that, or else the game does.
_COURT_OR_C = re.compile(f"[{COURT_CARDS}C]+")
_CLUBS = re.compile(f"(?:[{COURT_CARDS}]C)+")
_ONE_STRAY = Spelled(Kind.SLIP, STRAY)
_LEAST_TO_SHOW_A_SLIP = 8


def are_penalties(words: Sequence[Word]) -> bool:
    """Whether each digit is a card's penalty. In a long deal, a slip does not hide that."""
    digits = "".join([word.spelled.digits or bare(word.text) for word in words])
    others = len(digits) - sum(map(digits.count, "01234"))
    if any(word.size == 1 and len(word.spelled.digits) == 2 for word in words) and _are_numbers(words):
        return False
    if not others:
        return any(not set(word.text.replace("10", "")).isdisjoint("01") for word in words)
    zeros = digits.count("0")
    penalties = len(digits) - zeros - others
    return others == 1 and penalties > 0 and zeros > 1 and len(digits) >= _LEAST_TO_SHOW_A_SLIP


def _are_numbers(words: Sequence[Word]) -> bool:
    """As in "0 11 0 13", and not a list of penalties that has lost one space."""
    wide = [word for word in words if len(word.spelled.digits) > 1]
    is_slip = len(wide) == 1 and len(words) > 2 * LONG_RUN
    return not is_slip and all(word.size == 1 for word in words)


def as_penalties(hand: Hand) -> Hand:
    return tuple(word if word.is_blank else word._replace(spelled=_penalties(word)) for word in hand)


def _penalties(word: Word) -> Spelled:
    return Spelled(Kind.CARDS, word.spelled.digits or bare(word.text), "", _EACH_CHARACTER)


def in_one_style(hands: Sequence[Hand], *, has_plain_cards: bool) -> list[Hand]:
    """The hands, with each word spelled as the rest of the deal is."""
    words = [word for hand in hands for word in hand]
    suited = sum(len(word.spelled.suits) for word in words)
    is_suited = 2 * suited > size_of(words) - suited or (suited > 0 and _are_pairs(words))
    if has_plain_cards and suited and all(_COURT_OR_C.fullmatch(bare(word.text)) for word in words):
        hands = [tuple(word._replace(spelled=as_run(bare(word.text))) for word in hand) for hand in hands]
    elif is_suited or (not has_plain_cards and all(_CLUBS.fullmatch(bare(word.text)) for word in words)):
        hands = [tuple(map(_with_suits, hand)) for hand in hands]
    are_numbers = len(words) > 2 and all(0 < len(word.spelled.digits) <= 2 for word in words)
    are_numbers = are_numbers and any(digit in word.spelled.digits for word in words for digit in "01")
    return [tuple(_one_card_each(word) for word in hand) if are_numbers or _is_list(hand) else hand for hand in hands]


def _are_pairs(words: Sequence[Word]) -> bool:
    return all(word.spelled.suits or len(word.text) == 2 for word in words)


def _with_suits(word: Word) -> Word:
    if word.spelled.suits or word.size == 1 or word.is_prose or word.spelled.digits:
        return word
    return word._replace(spelled=as_suited(bare(word.text)))


def _is_list(hand: Hand) -> bool:
    return 2 * sum(word.size == 1 or word.is_prose for word in hand) >= len(hand) + (len(hand) < 3)


def _one_card_each(word: Word) -> Word:
    """Where each card has a word of its own, "15" is one card and "at" is none."""
    if word.size == 1:
        return word
    if word.spelled.digits:
        return word._replace(spelled=Spelled(Kind.CHANCE, HIGH_NUMBER if len(word.text) <= 3 else STRAY))
    is_wordlike = word.text.isalpha() and not word.text.isupper() and not word.spelled.suits
    symbols = set(word.spelled.symbols)
    is_mixed = not symbols.isdisjoint(LOW_RANKS) and not symbols.isdisjoint(PLAIN_MARKS)
    if word.size < LONG_RUN and (word.spelled.kind <= Kind.SLIP or is_wordlike or is_mixed):
        return word._replace(spelled=_ONE_STRAY)
    return word


def have_blanks_as_cards(hands: Sequence[Hand]) -> bool:
    """Whether empty cells are how this deal writes plain cards."""
    symbols = [symbols_of(hand) for hand in hands]
    has_inner_blank = any(BLANK in hand.rstrip(BLANK) for hand in symbols)
    return has_inner_blank and not "".join(symbols).strip(COURT_CARDS + BLANK)


def without_outer_blanks(hand: Hand) -> Hand:
    filled = [index for index, word in enumerate(hand) if not word.is_blank]
    return hand[filled[0] : filled[-1] + 1] if filled else hand[:1]


def without_full_stops(hands: Sequence[Hand]) -> list[Hand]:
    """A dot at a hand's end closes a sentence, unless dots are how this deal writes plain cards."""
    symbols = "".join(map(symbols_of, hands))
    closed = [hand[-1].size > 1 and hand[-1].spelled.symbols.endswith(".") for hand in hands]
    if symbols.count(".") != sum(closed) or not symbols.strip(COURT_CARDS + "."):
        return list(hands)
    return [without_last_symbol(hand) if is_closed else hand for hand, is_closed in zip(hands, closed, strict=True)]


def without_last_symbol(hand: Hand) -> Hand:
    *rest, last = hand
    if last.size == 1:
        return tuple(rest)
    shorter = last.spelled._replace(symbols=last.spelled.symbols[:-1])
    return (*rest, last._replace(text=last.text[:-1], end=last.end - 1, spelled=shorter))
