"""Lines that only make sense together: cards in columns, and numbers that count cards and are none."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from cardsim.core.cards import COURT_CARDS
from cardsim.notation.labels import Label, label_named
from cardsim.notation.seats import are_seat_marks
from cardsim.notation.spellings import BLANK, Kind
from cardsim.notation.text import Fault
from cardsim.notation.tokens import Break, Line, Listing, Token, Word, after, framed, span_of

_MOST_COLUMNS = 7
_LEAST_ROWS = 3
_INDEX_HEADINGS = ("#", "n", "no", "nr", "index", "position", "pos", "card", "round", "order", "turn")

COUNTED_ABOVE = "The number above the cards was read as their count, and not as a card."

_ROW_NUMBERS = "The first column was read as row numbers. If each row is a hand, say so, or how many players there are."

Row = list[Word]


def laid_out(lines: list[Line], layout: str | None) -> list[Line]:
    """The lines, with each column of cards turned into a line of its own."""
    is_double_spaced = len(lines) > 4 and len({line.paragraph for line in lines}) == len(lines)
    if is_double_spaced:
        lines = [line._replace(paragraph=0) for line in lines]
    paragraphs: list[list[Line]] = []
    for _, alike in groupby(lines, lambda line: line.paragraph):
        paragraph = list(alike)
        if paragraphs and _goes_on_with(paragraphs[-1], paragraph):
            paragraphs[-1] += paragraph
        else:
            paragraphs.append(paragraph)
    return [line for each in paragraphs for line in _with_columns_turned(_without_column_numbers(each), layout)]


def _goes_on_with(table: list[Line], lines: list[Line]) -> bool:
    """An empty line does not end a table that has names above its columns."""
    first = _row(lines[0])
    if first is None or len(first) < 2 or not all(map(_row, lines)):
        return False
    return any(len(_names(header, len(first), [first])) == len(first) for header in table[:4] if not _row(header))


def _words(line: Line) -> Row:
    return [token for token in line.tokens if isinstance(token, Word)]


def _count_up(words: Sequence[Word]) -> bool:
    numbers = [word.spelled.digits for word in words]
    return numbers[0] in ("0", "1") and numbers == [str(int(numbers[0]) + step) for step in range(len(numbers))]


def _structure(line: Line) -> Line:
    """The line as a label that names nothing, so that it counts as read."""
    words = _words(line)
    return line._replace(tokens=(Label(span_of(words), ""), *(each for each in line.tokens if isinstance(each, Label))))


def _without_column_numbers(lines: list[Line]) -> list[Line]:
    """A header that numbers the cards of the two hands below it."""
    for index, line in enumerate(lines[: min(4, len(lines) - 2)]):
        numbers = [word for word in _words(line) if not word.is_prose and not word.is_blank]
        if (
            len(numbers) < 2
            or not _count_up(numbers)
            or any(getattr(each, "names_a_hand", False) for each in line.tokens)
        ):
            continue
        below = lines[index + 1 :]
        is_marked = len(numbers) < len(line.tokens)
        if _is_as_wide(below, len(numbers)) and (is_marked or len(below) == 2):
            return [*lines[:index], _structure(line), *_without_row_numbers(below, len(numbers))]
    return lines


def _is_as_wide(rows: list[Line], width: int) -> bool:
    return max(sum(not word.is_prose for word in _words(row)) for row in rows[:2]) in range(width - 1, width + 3)


def _without_row_numbers(rows: list[Line], width: int) -> list[Line]:
    if not all(isinstance(row.tokens[0], Word) and len(row.tokens) > width for row in rows if row.tokens):
        return rows
    firsts = [_words(row)[0] for row in rows if row.tokens]
    if not firsts or not _count_up(firsts):
        return rows
    return [row._replace(tokens=(Label(_words(row)[0].span, ""), *row.tokens[1:])) for row in rows if row.tokens]


def _row(line: Line) -> Row | None:
    """The line's cells, if it can be a row of a table with a card to a cell."""
    tokens = line.tokens
    if not 0 < len(tokens) <= _MOST_COLUMNS + 1 or line.open_slash is not None:
        return None
    is_numbered = isinstance(tokens[0], Label) and not tokens[0].names_a_hand and not tokens[0].name.isalpha()
    words = _words(line)
    if not words or len(words) + is_numbered != len(tokens) or any(word.before >= Break.SLASH for word in words):
        return None
    cards = sum(map(_is_cell, words))
    slips = sum(word.is_prose or word.size <= 2 for word in words if not _is_cell(word))
    if cards + slips < len(words) or slips > 1:
        return None
    return list(framed(words, tokens[0].span)) if isinstance(tokens[0], Label) else words


def _is_cell(word: Word) -> bool:
    return not word.is_prose and (word.size == 1 or 0 < len(word.spelled.digits) <= 2)


def _with_columns_turned(lines: list[Line], layout: str | None) -> Iterator[Line]:
    above: Line | None = None
    for is_table, part in groupby(((line, _row(line)) for line in lines), lambda each: each[1] is not None):
        pairs = list(part)
        own_lines = [line for line, _ in pairs]
        if is_table:
            yield from _table([row for _, row in pairs if row], own_lines, above, layout)
            above = None
        else:
            yield from own_lines[:-1]
            above = own_lines[-1]
    if above:
        yield above


def _table(rows: list[Row], lines: list[Line], above: Line | None, layout: str | None) -> list[Line]:
    as_written = [above, *lines] if above else lines
    filled = [row for row in rows if any(word.spelled.kind >= Kind.CHANCE for word in row)]
    if len(filled) < 2 or _has_counts_above(rows):
        return as_written
    width = Counter(map(len, filled)).most_common(1)[0][0]
    # As in "Thanks, Jack" below a column.
    if len(rows[-1]) > width and rows[-1][0].is_prose:
        return [*_table(rows[:-1], lines[:-1], above, layout), lines[-1]]
    if len(rows[0]) > width and rows[0][0].is_prose:
        return [*as_written[: bool(above)], *_table(rows[1:], lines[1:], lines[0], layout)]
    if width == 1:
        words = [word for row in rows for word in row]
        if len(filled) < _LEAST_ROWS or len(words) > len(rows) or 2 * sum(map(_is_cell, words)) <= len(words):
            return as_written
        is_named = bool(above and above.tokens and isinstance(above.tokens[-1], Label))
        return [*as_written[: bool(above)], _column(words, lines[0], is_named=is_named)]
    if width == len(rows[0]) == 2 and are_seat_marks(rows[0][0], rows[0][1], list(chain(*rows[1:]))):
        header = lines[0]._replace(tokens=tuple(label_named(word.text, word.span) for word in rows[0]))
        return [*as_written[: bool(above)], *_table(rows[1:], lines[1:], header, layout)]
    # Lone words above and below are a title and a signature.
    first, last = rows.index(filled[0]), len(rows) - rows[::-1].index(filled[-1])
    before = as_written[: len(as_written) - len(rows) + first]
    turned = _grid(rows[first:last], width, lines[first], before[-1] if before else None, layout)
    if turned is None:
        return [line._replace(layout="rows") for line in as_written] if width == 2 else as_written
    columns, has_header = turned
    return [*before[: len(before) - has_header], columns, *lines[last:]]


def _has_counts_above(rows: list[Row]) -> bool:
    """As in "2 2", above two hands of two cards; or their total, above each hand with its own count."""
    counts = [word.spelled.digits for word in rows[0]]
    return len(rows) == 3 and len(rows[1]) > 1 and (len(counts) == 1 or counts == [str(len(row)) for row in rows[1:]])


def _column(words: Row, first: Line, *, is_named: bool) -> Line:
    """A card to a line. A count may stand above each hand."""
    hands: list[Row] = []
    start = 0
    while start < len(words) and words[start].spelled.digits and len(hands) < 6:
        end = start + 1 + int(words[start].spelled.digits)
        hands.append(words[start:end])
        start = end
    has_counts = start == len(words) and all(len(hand) > 1 for hand in hands)
    could_be_cards = all(hand[0].size == 1 for hand in hands) and not any(word.spelled.suits for word in words)
    are_uneven = len(hands) > 2 and len(set(map(len, hands))) > 1
    if not has_counts or are_uneven or (could_be_cards and (is_named or len(hands) == 1)):
        return first._replace(tokens=tuple(word._replace(before=Break.SPACE) for word in words))
    counted = [after(Break.SLASH, [hand[1]._replace(frame=(hand[0].span,)), *hand[2:]]) for hand in hands]
    cards = after(Break.SPACE, [word for hand in counted for word in hand])
    return first._replace(tokens=(Listing(cards, COUNTED_ABOVE * could_be_cards),))


def _grid(rows: list[Row], width: int, first: Line, above: Line | None, layout: str | None) -> tuple[Line, bool] | None:
    """The columns as one line of hands, and whether the line above was their header."""
    names = _names(above, width, rows)
    whole_rows = [row for row in rows if len(row) == width]
    kept = [column for column in range(width) if not all(row[column].is_blank for row in whole_rows)]
    is_index = len(whole_rows) > 1 and _count_up([row[0] for row in whole_rows])
    if is_index and (
        len(kept) > 2 or names[:1] in ([], *([Label(names[0].span, n)] for n in _INDEX_HEADINGS if names))
    ):
        kept = kept[1:] if len(kept) > 2 or len(rows) > 4 else kept
    if not kept or not _is_in_columns(rows, len(kept), bool(names), layout):
        return None
    _check_rows(rows, width)
    tokens: list[Token] = []
    # A few rows could also be a hand each.
    note = _ROW_NUMBERS * (0 not in kept and not names and len(rows) < _MOST_COLUMNS)
    for column in kept:
        words = [row[column]._replace(before=Break.COMMA) for row in _without_empty_rows(rows) if column < len(row)]
        numbers = tuple(row[0].span for row in rows) if 0 not in kept else ()
        tokens += [
            *([names[column - width]] if width - column <= len(names) else []),
            Listing(framed(words, *numbers, *(name.span for name in names)), note, "columns"),
        ]
    return first._replace(tokens=tuple(tokens)), bool(names)


def _names(line: Line | None, width: int, rows: list[Row]) -> list[Label]:
    """The headings on the line above a table; none if it is only a title."""
    tokens = [each for each in line.tokens if not (isinstance(each, Word) and each.is_blank)] if line else []
    words = [token for token in tokens if isinstance(token, Word)]
    if len(tokens) not in (width, width - 1) or len(tokens) < 2 or any(isinstance(each, Listing) for each in tokens):
        return []
    is_divided_alike = all(word.before is rows[0][-1].before > Break.SPACE for word in words[1:])
    if not is_divided_alike and not all(word.text[0].isupper() for word in words):
        return []
    if any(word.spelled.kind is Kind.CARDS and word.size > 2 for word in words):
        return []
    return [
        label_named(each.text, each.span) if isinstance(each, Word) else each
        for each in tokens
        if not isinstance(each, Listing)
    ]


def _is_in_columns(rows: list[Row], columns: int, has_names: bool, layout: str | None) -> bool:
    if (
        any(word.is_prose for word in (rows[0][0], rows[-1][0]))
        and sum(row[0].is_prose for row in rows) > len(rows) / 2
    ):
        return False
    if layout or columns == 1:
        return layout != "rows"
    if has_names:
        return len(rows) >= _LEAST_ROWS or columns == 2
    return len(rows) >= _LEAST_ROWS and (columns == 2 or (len(rows) > 8 and len(rows) % 2 == 1))


def _check_rows(rows: list[Row], width: int) -> None:
    """The last rows may be short, if the first hand is the longer."""
    last_whole = max(index for index, row in enumerate(rows) if len(row) == width)
    for index, row in enumerate(rows):
        if len(row) > width or (len(row) < width and index < last_whole):
            message = f"This row has {len(row)} cells, but the others have {width}. Give each column one card a row."
            raise Fault(message, span_of(row), "hands")


def _without_empty_rows(rows: list[Row]) -> list[Row]:
    """Unless empty cells are how this table writes plain cards."""
    if all(word.spelled.symbols in COURT_CARDS + BLANK for row in rows for word in row):
        return rows
    return [row for row in rows if not all(word.is_blank for word in row)]
