"""The one fallback: finds the lists of cards in lines of any text, with their labels."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from cardsim.core.cards import RANKS, SUITS
from cardsim.notation.labels import Label
from cardsim.notation.sentences import lists_among
from cardsim.notation.spellings import Kind
from cardsim.notation.text import Span
from cardsim.notation.tokens import Break, Line, Listing, Word, size_of

_SIMPLE_CARDS = frozenset(map("".join, product((*RANKS, "10", "11", "12", "13", "14"), ("", *SUITS, *SUITS.lower()))))
# They spell cards, but a sentence that has no others holds none.
_COMMON_WORDS = frozenset(("a", "at", "as", "to"))


class Stretch(NamedTuple):
    """Cards that follow one another. `lead` and `trail` are lone words beside them: names, or slips."""

    words: tuple[Word, ...]
    label: Label | None = None
    lead: Word | None = None
    trail: Word | None = None
    line: int = 0
    paragraph: int = 0
    in_prose: bool = False
    # Where a slash stands that nothing follows on its line.
    open_slash: int | None = None
    # Whether brackets close it, so that it cannot go on in the next line.
    is_closed: bool = False
    note: str = ""
    layout: str = ""


def stretches_in(lines: Sequence[Line]) -> tuple[list[Stretch], list[Span]]:
    """The stretches, and the labels that were passed on the way."""
    stretches: list[Stretch] = []
    labels: list[Span] = []
    waiting: Label | None = None
    for number, line in enumerate(lines):
        found, prose_words, waiting = _stretches_on(line, waiting)
        in_prose = prose_words > len(found) or (prose_words == len(found) == 1 and _is_a_name(found[0].words))
        labels += [token.span for token in line.tokens if isinstance(token, Label) and not token.name]
        if in_prose and prose_words > 2:
            waiting = None
        for stretch in found:
            layout = stretch.layout or line.layout
            stretches.append(stretch._replace(line=number, paragraph=line.paragraph, in_prose=in_prose, layout=layout))
        if line.open_slash is not None and stretches and _ends_line(stretches[-1], line, number):
            stretches[-1] = stretches[-1]._replace(open_slash=line.open_slash)
    return stretches, labels


def _is_a_name(words: Sequence[Word]) -> bool:
    """As in "Thanks, Jack"."""
    return size_of(words) == 1 and words[0].text.isalpha() and len(words[0].text) > 2


def _ends_line(stretch: Stretch, line: Line, number: int) -> bool:
    if not line.tokens:
        return stretch.line == number - 1
    return stretch.line == number and not (isinstance(line.tokens[-1], Word) and line.tokens[-1].is_prose)


def _stretches_on(line: Line, label: Label | None) -> tuple[list[Stretch], int, Label | None]:
    """The line's stretches, how many other words it has, and a label that is still waiting for its cards."""
    stretches: list[Stretch] = []
    other_words = 0
    for part in _parts(line):
        if isinstance(part, Label):
            label = _combined(label, part)
            continue
        if isinstance(part, Listing):
            found = [Stretch(part.words, is_closed=True, note=part.note, layout=part.layout)]
        else:
            found = _stretches_among(part)
            other_words += sum(not word.is_blank for word in part) - sum(map(_words_used, found))
        if found:
            stretches += [found[0]._replace(label=label), *found[1:]] if label else found
            label = None
    return stretches, other_words, label


def _words_used(stretch: Stretch) -> int:
    return sum(not word.is_blank for word in stretch.words)


def _combined(earlier: Label | None, later: Label) -> Label:
    """Of two labels in a row, the one that says more; the other is then left aside."""
    if earlier and (not later.name or (earlier.names_a_hand and not later.names_a_hand)):
        return earlier if earlier.name else later
    return later


def _parts(line: Line) -> Iterator[Label | Listing | list[Word]]:
    words: list[Word] = []
    for token in line.tokens:
        if words and (not isinstance(token, Word) or token.before is Break.STOP):
            yield words
            words = []
        if isinstance(token, Word):
            words.append(token)
        else:
            yield token
    if words:
        yield words


def _stretches_among(words: list[Word]) -> list[Stretch]:
    kinds = {word.spelled.kind for word in words}
    if kinds == {Kind.CARDS} and len(words) <= 2:
        return [Stretch(tuple(words))]
    if _SIMPLE_CARDS.issuperset([word.text for word in words]):
        return [Stretch(tuple(words))]
    if Kind.PROSE in kinds and all(word.is_prose or word.text in _COMMON_WORDS for word in words):
        return []
    words, lists = lists_among(words)
    ends = [0, *(end for _, end in lists)]
    starts = [*(start for start, _ in lists), len(words)]
    gaps = [[word for word in words[end:start] if not word.is_blank] for end, start in zip(ends, starts, strict=True)]
    return [
        Stretch(tuple(words[start:end]), lead=_lone(before), trail=_lone(behind) if end == ends[-1] else None)
        for (start, end), (before, behind) in zip(lists, pairwise(gaps), strict=True)
        if not all(word.is_blank for word in words[start:end])
    ]


def _lone(gap: list[Word]) -> Word | None:
    return gap[0] if len(gap) == 1 and gap[0].is_prose else None
