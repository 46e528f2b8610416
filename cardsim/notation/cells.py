"""The rows and cells of CSV, TSV and Markdown tables, with their places.

The `csv` module does not say where a cell stands, and a refusal has to point there.
"""

import re
from collections.abc import Iterator
from functools import cache

from cardsim.notation.text import INVISIBLE, Span

DELIMITERS = ",;\t|"
HEADER_WITHIN_LINES = 30
# A quoted cell may hold delimiters and line breaks.
_QUOTED = '"(?:[^"]|""){0,9999}+"'
_PADDING = f' \t\n{INVISIBLE}"`'


@cache
def _patterns(delimiter: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    row = re.compile(rf"(?:(?<![^\n{delimiter}]){_QUOTED}|[^\n\"]++|\")++")
    cell = re.compile(rf"( *{_QUOTED}[^{delimiter}]*|[^{delimiter}]*)[{delimiter}]?")
    return row, cell


def rows_in(text: str, start: int, delimiter: str) -> Iterator[Span]:
    return (Span(*row.span()) for row in _patterns(delimiter)[0].finditer(text, start))


def cells_in(text: str, row: Span, delimiter: str) -> list[Span]:
    cells = []
    for cell in _patterns(delimiter)[1].finditer(text, *row):
        # Spreadsheets guard text that looks like a formula with ' or ="…".
        start = cell.end(1) - len(cell[1].lstrip(_PADDING + "'="))
        cells.append(Span(start, max(start, cell.start() + len(cell[1].rstrip(_PADDING)))))
        if cell.end(1) == row.end:
            break
    return cells
