"""Decks whose ranks are just numbers, as in many programming exercises."""

from collections.abc import Sequence

from cardsim.core.cards import HIGHEST_NUMBER, JOKER, NUMBERED
from cardsim.core.decks import is_whole_numbered_deck
from cardsim.notation.hands import Hand
from cardsim.notation.meanings import Setting
from cardsim.notation.spellings import JOKERS, Kind, Spelled
from cardsim.notation.styles import are_penalties, without_outer_blanks
from cardsim.notation.tokens import Break, Word

_CARD_OF_NUMBER = {str(number): NUMBERED[number] for number in range(HIGHEST_NUMBER + 1)}
_PAST_THE_ACE = NUMBERED[15:]
# How the usual ranks are numbered.
_USUAL = (NUMBERED[2:15], NUMBERED[1:14])


def as_numbered(hands: Sequence[Hand], setting: Setting) -> list[Hand] | None:
    """The hands with a numbered card for each word, if they are meant so. One odd number is more likely a slip."""
    hands = [without_outer_blanks(hand) for hand in hands]
    words = [word for hand in hands for word in hand]
    if not all(map(_card, words)):
        return None
    cards = "".join(map(_card, words)).replace(JOKER, "")
    if not (setting.has_our_commas or setting.ones == "lowest" or is_whole_numbered_deck(cards)):
        odd_ones = min(sum(card not in usual for card in cards) for usual in _USUAL)
        if odd_ones < 2 or are_penalties(words):
            return None
    return [tuple(word._replace(spelled=Spelled(Kind.CARDS, _card(word))) for word in hand) for hand in hands]


def _card(word: Word) -> str:
    return JOKER if word.spelled.symbols in JOKERS else _CARD_OF_NUMBER.get(word.spelled.digits, "")


def is_plainly_numbered(hands: Sequence[Hand], setting: Setting) -> bool:
    """Whether commas divide numbers past 14, which otherwise could be runs of ranks."""
    breaks = {word.before for hand in hands for word in hand[1:]}
    has_commas = setting.has_our_commas or breaks == {Break.COMMA}
    return has_commas and any(_card(word) in _PAST_THE_ACE for hand in hands for word in hand if _card(word))
