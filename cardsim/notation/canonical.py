"""Deals as our own links and files write them. They need no search for their hands."""

import re

from cardsim.core.cards import CANONICAL
from cardsim.notation.spellings import spelled
from cardsim.notation.text import Span
from cardsim.notation.tokens import Break, Word
from cardsim.notation.written import Written

_CANONICAL = re.compile(CANONICAL)
_HAND, _WORD = re.compile("[^/]+"), re.compile("[^,]+")
# Two runs alone may be prose, such as "1/2"; and "23/45,67/89" is two deals.
_DOUBTFUL = re.compile(r"[^/,]+/[^/,]+(?:,[^/,]+/[^/,]+)*")
_LONGEST = 5000


def canonical_deal(text: str, within: Span) -> Written | None:
    if within.end - within.start > _LONGEST or not _CANONICAL.fullmatch(text, *within):
        return None
    hands = tuple(_words(text, Span(*hand.span())) for hand in _HAND.finditer(text, *within))
    return Written(hands, has_our_commas="," in within.of(text))


def _words(text: str, hand: Span) -> tuple[Word, ...]:
    return tuple(Word(word[0], *word.span(), Break.COMMA, spelled(word[0])) for word in _WORD.finditer(text, *hand))


def whole_paste_as_a_deal(text: str) -> Written | None:
    start = len(text) - len(text.lstrip())
    span = Span(start, max(start, len(text.rstrip())))
    deal = canonical_deal(text, span)
    return deal if deal and not _DOUBTFUL.fullmatch(text, *span) else None
