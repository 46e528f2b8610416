"""Tables whose headings say where the cards are: a deal to a row, a hand to a column, or a card to a row."""

import re
from itertools import islice
from typing import NamedTuple

from cardsim.core.errors import OverLimit
from cardsim.core.limits import MAX_DEALS, TOO_MANY_DEALS
from cardsim.core.wording import player
from cardsim.notation.cells import DELIMITERS, HEADER_WITHIN_LINES, cells_in, rows_in
from cardsim.notation.labels import label_named, seat_named
from cardsim.notation.lists import card_of
from cardsim.notation.remarks import remark_under, without_decimals
from cardsim.notation.scanner import lines_in
from cardsim.notation.spellings import BLANK, UNKNOWN, Kind, Spelled
from cardsim.notation.text import Fault, Span
from cardsim.notation.tokens import Break, Entry, Listing, Taken, Token, Word

_DEAL_HEADINGS = ("deal", "deals", "hands")
_CARD_HEADINGS = ("rank", "card", "value")
_OWNER_HEADINGS = ("player", "hand", "owner", "seat", "name")
_ORDER_HEADINGS = ("position", "pos", "order", "index", "#")


class Table(NamedTuple):
    """`taken` has every row, so that nothing else reads it. `frame` is the header."""

    entries: list[Entry]
    taken: list[Taken]
    frame: tuple[Span, ...] = ()


class _Row(NamedTuple):
    span: Span
    cells: list[Span]


def table_in(text: str, layout: str | None) -> Table:
    for line in islice(re.finditer(r"[^\n]+", text), HEADER_WITHIN_LINES):
        header = Span(*line.span())
        for delimiter in (each for each in DELIMITERS if each in line[0] and len(line[0]) < 5000):
            headings = [cell.of(text).lower() for cell in cells_in(text, header, delimiter)]
            if table := _table_under(text, header, headings, delimiter, layout):
                return table._replace(taken=[Taken(header), *table.taken], frame=(header, *table.frame))
    return Table([], [])


def _table_under(text: str, header: Span, headings: list[str], delimiter: str, layout: str | None) -> Table | None:
    seats = sorted(
        (seat, column) for column, heading in enumerate(headings) if (seat := seat_named(heading)) is not None
    )
    hands = [column for _, column in seats] if len(seats) > 1 else []
    deal, card = (_column(headings, names) for names in (_DEAL_HEADINGS, _CARD_HEADINGS))
    lists_cards = bool(card and _column(headings, ("suit", *_OWNER_HEADINGS)))
    if not (hands or deal or lists_cards):
        return None
    rows = _rows_under(text, header, delimiter, max(hands or deal or card))
    if not rows:
        return None
    if hands and layout != "rows" and (columns := _hands_in_columns(text, rows, hands)):
        return columns
    # Under "Deal" there may be only its number.
    if hands or (deal and not all(re.fullmatch(r"\d{0,5}", row.cells[deal[0]].of(text)) for row in rows)):
        return _deals_in_rows(text, rows, headings, hands or deal)
    return _cards_in_rows(text, rows, headings, card[0]) if lists_cards else None


def _column(headings: list[str], names: tuple[str, ...]) -> list[int]:
    return [headings.index(name) for name in names if name in headings][:1]


def _rows_under(text: str, header: Span, delimiter: str, last_column: int) -> list[_Row]:
    """A line without the delimiter is no row, and is left to be read as any other text."""
    rows = []
    for span in rows_in(text, header.end, delimiter):
        written = span.of(text)
        if written.startswith("# ") or written.strip(" ") in ("", header.of(text).strip(" ")):
            continue
        cells = cells_in(text, span, delimiter)
        if len(cells) > 1 or (last_column and _cards_in(text, cells[0]).size == 1):
            rows.append(_Row(span, cells + [Span(span.end, span.end)] * (last_column + 1 - len(cells))))
    return rows


def _deals_in_rows(text: str, rows: list[_Row], headings: list[str], columns: list[int]) -> Table:
    entries = []
    for row in rows:
        cells = tuple(row.cells[column] for column in columns)
        if any(cell.end > cell.start for cell in cells):
            remarks = (
                remark_under(heading, cell.of(text), cell) for heading, cell in zip(headings, row.cells, strict=False)
            )
            versions = [cell for heading, cell in zip(headings, row.cells, strict=False) if heading == "format version"]
            entries.append(Entry(row.span, cells, tuple(filter(None, remarks)), tuple(versions)))
        if len(entries) > MAX_DEALS:
            raise OverLimit(TOO_MANY_DEALS)
    # In a game's own export, the rows after the first only repeat what its deal leads to.
    is_export = "format version" in headings and len(entries) == 1
    return Table(entries, [Taken(row.span) for row in rows], tuple(row.span for row in rows) if is_export else ())


def _cards_in(text: str, cell: Span) -> Word:
    """The cell as one word."""
    if cell.start == cell.end:
        return Word("", cell.start - 1, cell.start, Break.COMMA, Spelled(Kind.CHANCE, BLANK))
    number = Span(cell.start, cell.start + len(without_decimals(cell.of(text))))
    tokens = [token for line in lines_in(text, min(number, cell)) for token in line.tokens]
    if len(tokens) == 1 and isinstance(tokens[0], Word):
        return tokens[0]._replace(before=Break.COMMA, frame=(cell,))
    return Word(cell.of(text), *cell, Break.COMMA, UNKNOWN._replace(symbols=UNKNOWN.symbols * len(tokens)))


def _are_single_cards(words: list[Word]) -> bool:
    filled = [word for word in words if not word.is_blank]
    others = sum(word.size > 1 and not word.is_prose and len(word.spelled.digits) != 2 for word in filled)
    return bool(filled) and sum(word.size == 1 for word in filled) > len(filled) / 2 and others <= len(filled) // 6


def _hands_in_columns(text: str, rows: list[_Row], columns: list[int]) -> Table | None:
    first_rows = [_cards_in(text, row.cells[column]) for row in rows[:20] for column in columns]
    if len(rows) < 2 or not _are_single_cards(first_rows):
        return None
    words: list[Word] = []
    for seat, column in enumerate(columns):
        first, *rest = (_cards_in(text, row.cells[column]) for row in rows)
        if first.is_blank and all(word.is_blank for word in rest):
            raise Fault(f"{player(seat)} has no cards. Fill in their column.", rows[0].span)
        words += [first._replace(before=Break.SLASH if words else Break.SPACE), *rest]
    return _table_of(rows, [Listing(tuple(words), layout="columns")])


def _cards_in_rows(text: str, rows: list[_Row], headings: list[str], rank: int) -> Table | None:
    rows = [row for row in rows if len(row.cells) >= len(headings) and row.span.of(text).strip(DELIMITERS + " ")]
    if not _are_single_cards([_cards_in(text, row.cells[rank]) for row in rows[:20]]):
        return None
    suit, owner, order = (_column(headings, names) for names in (("suit",), _OWNER_HEADINGS, _ORDER_HEADINGS))
    if order and all(
        row.cells[order[0]].of(text).isdecimal() and len(row.cells[order[0]].of(text)) < 9 for row in rows
    ):
        rows_in_order = sorted(rows, key=lambda row: int(row.cells[order[0]].of(text)))
    else:
        rows_in_order = rows
    hands: dict[str, list[Word]] = {}
    for row in rows_in_order:
        words = [_cards_in(text, row.cells[column]) for column in (rank, *suit)]
        card = card_of(words, row.span, is_call=True) or words[0]
        frame = tuple(row.cells[column] for column in (rank, *suit, *owner, *order))
        hands.setdefault(row.cells[owner[0]].of(text) if owner else "", []).append(card._replace(frame=frame))
    nowhere = Span(rows[0].span.start, rows[0].span.start)
    return _table_of(
        rows, [each for name, hand in hands.items() for each in (label_named(name, nowhere), Listing(tuple(hand)))]
    )


def _table_of(rows: list[_Row], tokens: list[Token]) -> Table:
    return Table([], [Taken(rows[0].span, tokens), *(Taken(row.span) for row in rows[1:])])
