"""Quotes whatever in a paste no step has used."""

import re
from collections.abc import Iterable, Iterator

from cardsim.notation.statements import Lines
from cardsim.notation.text import ELLIPSIS, INVISIBLE, Span, gaps_between

_MOST_QUOTED = 12
_LONGEST_QUOTE = 100
_MOST_BRACKETS = 6
_PARTNERS = dict(zip('()[]{}"', ')(][}{"', strict=True))
_PUNCTUATION = rf"""\s,;:|/\\()\[\]{{}}"'`=<>.!?&#*_+\-–—{INVISIBLE}"""
# From the first to the last sign of a sentence. A row of marks counts, since it could have been cards.
_SIGN = rf"(?:[-._*]{{3,}}+|[^{_PUNCTUATION}])"
_PIECE = re.compile(rf"[-#]?{_SIGN}(?:(?:[^\n.!?]|[.!?](?! )){{0,9999}}(?:[^{_PUNCTUATION}]|---))?[!?]?")
_JOINING = re.compile(r"(?:\b(?:and|with|the|a|is|are|has|have|after|of|in|const|let|var)\b\W*)+", re.IGNORECASE)


def left_aside(paste: str, text: str, used: list[Span], unheeded: Iterable[Span], lines: Lines) -> list[list[str]]:
    """For each deal, the pieces beside it. `unheeded` has instructions, which are quoted however much else is."""
    pieces: list[dict[str, None]] = [{} for _ in lines.starts]
    more = [0] * len(pieces)
    for piece in _pieces(text, used):
        index = lines.deal_beside(piece.start, stands_above=False)
        if len(pieces[index]) < _MOST_QUOTED:
            pieces[index][_briefly(piece.of(paste))] = None
        else:
            more[index] += 1
    for span in unheeded:
        own = pieces[lines.deal_beside(span.start, stands_above=False)]
        quote = _briefly(span.of(paste))
        if len(own) < 2 * _MOST_QUOTED and not any(quote in piece for piece in own):
            own[quote] = None
    return [[*own, *[f"{ELLIPSIS} and {count:,} more"] * bool(count)] for own, count in zip(pieces, more, strict=True)]


def _pieces(text: str, used: list[Span]) -> Iterator[Span]:
    for gap in gaps_between(sorted(used), Span(0, len(text))):
        for piece in _PIECE.finditer(text, *gap):
            if not _JOINING.fullmatch(piece[0][:_LONGEST_QUOTE]):
                yield _with_its_brackets(text, Span(*piece.span()), gap)


def _with_its_brackets(text: str, piece: Span, gap: Span) -> Span:
    """A quote does not start or stop halfway through a pair of brackets or quotation marks."""
    start, end = piece
    while end < gap.end and end - piece.end < _MOST_BRACKETS and _is_open(text[start:end], text[end]):
        end += 1
    return Span(start - (start > gap.start and _is_open(text[start:end], text[start - 1])), end)


def _is_open(piece: str, mark: str) -> bool:
    partner = _PARTNERS.get(mark)
    return piece.count(mark) % 2 == 1 if partner == mark else piece.count(partner or mark) > piece.count(mark)


def _briefly(piece: str) -> str:
    short = piece if len(piece) <= _LONGEST_QUOTE else piece[: _LONGEST_QUOTE - 1] + ELLIPSIS
    return short if short.isprintable() else "".join(char if char.isprintable() else " " for char in short)
