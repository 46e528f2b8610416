"""Mends what blogs and sentences do to dashes, but only where that gives a whole deck in even hands."""

from cardsim.core.cards import PLAIN
from cardsim.core.decks import is_whole_deck
from cardsim.core.errors import quoted
from cardsim.core.wording import counted
from cardsim.notation.hands import Hand
from cardsim.notation.meanings import Meanings
from cardsim.notation.styles import without_last_symbol
from cardsim.notation.text import EM_DASH, EN_DASH, Fault
from cardsim.notation.tokens import cards_of, spans_of, symbols_of

_LONG_DASHES = (EM_DASH, EN_DASH)
# How many hyphens an em dash and an en dash replaced: by a blog, by a phone, or one for one.
_DASH_READINGS = ((3, 2), (2, 1), (2, 2), (3, 1), (1, 1))
_CLOSING_MARKS = ("--", "---", "...")


def _make_a_deck(hands: list[Hand], cards: dict[str, str]) -> bool:
    ranks = [cards_of(hand, cards) for hand in hands]
    return len(ranks[0]) == len(ranks[-1]) and is_whole_deck("".join(ranks))


def with_dashes_restored(hands: list[Hand], meanings: Meanings) -> Meanings:
    symbols = "".join(map(symbols_of, hands))
    dashes = [dash for dash in _LONG_DASHES if dash in symbols]
    # Spaces keep dashes from being joined.
    if not dashes or all(len(hand) > 1 and word.size == 1 for hand in hands for word in hand):
        return meanings
    for reading in _DASH_READINGS:
        lengths = dict(zip(_LONG_DASHES, reading, strict=True))
        cards = meanings.cards | {dash: PLAIN * length for dash, length in lengths.items()}
        if _make_a_deck(hands, cards):
            each = " and ".join(f"each {dash} as {counted(lengths[dash], 'plain card')}" for dash in dashes)
            return Meanings(cards, (*meanings.notes, f"The dashes had been joined. Reading {each} gives a whole deck."))
    places = (
        each for hand in hands for word in hand for each in zip(word.spelled.symbols, spans_of(word), strict=False)
    )
    raise Fault(
        "The dashes in this deal were altered, probably by a blog or a phone, and no reading of them gives "
        "a whole deck in even hands. Copy it from its source, or write x for each plain card.",
        next(span for symbol, span in places if symbol in dashes),
    )


def without_trailing_marks(hands: list[Hand], meanings: Meanings) -> tuple[list[Hand], Meanings]:
    """Drops a closing dot, or dashes that stand apart."""
    last = hands[-1][-1].text
    if last in _CLOSING_MARKS:
        marks, shorter = last, hands[-1][:-1]
    elif last.endswith("."):
        marks, shorter = ".", without_last_symbol(hands[-1])
    else:
        return hands, meanings
    if not (shorter and _make_a_deck([*hands[:-1], shorter], meanings.cards)):
        return hands, meanings
    note = f"The {quoted(marks)} at the end was read as punctuation."
    return [*hands[:-1], shorter], meanings._replace(notes=(*meanings.notes, note))
