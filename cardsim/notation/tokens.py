"""The pieces that text is cut into. They never change: a later step makes new ones."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeVar

from cardsim.notation.labels import Label
from cardsim.notation.remarks import Remark
from cardsim.notation.spellings import BLANK, Kind, Spelled, card_spans
from cardsim.notation.text import Span


class Break(IntEnum):
    """What stands between two words, weakest first."""

    SPACE = 0
    COMMA = 1
    AND = 2
    CELL = 3
    BRACKET = 4
    SLASH = 5
    # A sentence's end, an instruction or a comment.
    STOP = 6


class Word(NamedTuple):
    """`frame` is the structure that goes with it: the "and" before it, or the rest of its record."""

    text: str
    start: int
    end: int
    before: Break
    spelled: Spelled
    frame: tuple[Span, ...] = ()

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def size(self) -> int:
        return len(self.spelled.symbols)

    @property
    def is_prose(self) -> bool:
        return self.spelled.kind is Kind.PROSE

    @property
    def is_blank(self) -> bool:
        return self.spelled.symbols == BLANK


class Listing(NamedTuple):
    """Words that brackets hold together, so that none of them can be prose."""

    words: tuple[Word, ...]
    # How they were read, where there was a choice: a note, or the value of the option `hands`.
    note: str = ""
    layout: str = ""
    is_tuple: bool = False


Token = Word | Label | Listing


class Line(NamedTuple):
    tokens: tuple[Token, ...]
    # Lines with no empty line between them have the same number.
    paragraph: int
    # Where a slash stands that nothing follows.
    open_slash: int | None = None
    layout: str = ""


class Taken(NamedTuple):
    """A span that another step has read, and the tokens that stand for it."""

    span: Span
    tokens: Sequence[Token] = ()
    # Whether a list of cards cannot go on past it.
    stops: bool = True


class Entry(NamedTuple):
    """A link, a table's row or a record: it says itself where its deal is, or where each hand is."""

    span: Span
    cells: tuple[Span, ...]
    remarks: tuple[Remark, ...]
    frame: tuple[Span, ...]


def size_of(words: Sequence[Word]) -> int:
    return sum([len(word.spelled.symbols) for word in words])


def symbols_of(words: Sequence[Word]) -> str:
    return "".join([word.spelled.symbols for word in words])


def cards_of(words: Sequence[Word], meanings: Mapping[str, str]) -> str:
    return "".join(map(meanings.__getitem__, symbols_of(words)))


def spans_of(word: Word) -> list[Span]:
    """Where each symbol of the word stands in the paste."""
    if word.size > 1 and word.spelled.each_card:
        return card_spans(word.text, word.start, word.spelled.each_card)
    return [word.span] * word.size


def slashes_in(words: Sequence[Word]) -> int:
    return [word.before for word in words[1:]].count(Break.SLASH)


def span_of(words: Sequence[Word]) -> Span:
    return Span(words[0].start, max(words[0].end, words[-1].end))


_Token = TypeVar("_Token", bound=Token)


def without_closing_comma(line: Sequence[_Token]) -> Sequence[_Token]:
    """Where a list goes on in the next line, the comma at this one's end leaves no empty cell."""
    blanks = [index for index, token in enumerate(line) if isinstance(token, Word) and token.is_blank]
    return line[:-1] if blanks == [len(line) - 1] else line


def tokens_of(lines: Sequence[Line]) -> list[Token]:
    return [token for line in lines for token in without_closing_comma(line.tokens)]


def framed(words: Sequence[Word], *frame: Span) -> tuple[Word, ...]:
    """The words, with more structure that goes with the first."""
    return (words[0]._replace(frame=words[0].frame + frame), *words[1:])


def after(before: Break, words: Sequence[Word]) -> tuple[Word, ...]:
    """The words, with another break before the first."""
    return (words[0]._replace(before=before), *words[1:])
