"""Reads the lengths of games, or guesses at them, as a teacher types them or a spreadsheet has them."""

import re
from typing import NamedTuple

from cardsim.core.errors import BadInput, OverLimit, quoted
from cardsim.notation.text import INVISIBLE, cleaned

MOST_LENGTHS = 300
LONGEST = 100_000
_MOST_CHARACTERS = 30_000
_ADVICE = "Write whole numbers, as in 12, 45, 8, and 40+ for a game that was stopped after 40."

# What stands before a colon or a cell's end and has a letter in it, such as "Pair 3:" or a name.
_LABEL = re.compile(r"^(?!\s*at least)[^:\t;,=]*?[^\W\d_][^:\t;,=]*(?<![<>])[:\t;,=]", re.IGNORECASE)
_UNITS = re.compile(r"(?<![a-z])(?:tricks?|plays?|rounds?|and)\b", re.IGNORECASE)
_GROUPED = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}\+?")
_LENGTH = re.compile(
    r"(?P<before>at least|>=|≥|>|more than|over)?\s*(?P<rounds>[0-9]{1,9})(?:\.0+|\.(?![0-9]))?"
    r"(?P<after>\s?\+(?![0-9])|\s+or more)?(?=[\s,;]|$)|(?P<other>[^\s,;]+)",
    re.IGNORECASE,
)


class Length(NamedTuple):
    """A game that was stopped would have had at least `rounds`."""

    rounds: int
    is_stopped: bool = False

    def __str__(self) -> str:
        return f"{self.rounds}{'+' * self.is_stopped}"


def written(lengths: list[Length]) -> str:
    """The form that links use."""
    return ",".join(map(str, lengths))


def read_lengths(text: str, name: str) -> list[Length]:
    """`name` says whose they are, as in "the guesses"."""
    if len(text) > _MOST_CHARACTERS:
        raise OverLimit(f"That is too much text for {name}. Paste only the column of numbers.")
    lines = re.sub(f"[\"'()\\[\\]{INVISIBLE}]", " ", cleaned(text)).splitlines()
    filled = [(number, line.strip()) for number, line in enumerate(lines, start=1) if line.strip(" \t,;")]
    if len(filled) > 1 and not re.search(r"(?<!\w)[0-9]", filled[0][1]):
        filled = filled[1:]
    rows = [_lengths_in(line, f"line {number} of {name}", len(filled) > 1) for number, line in filled]
    if len(rows) > 1 and all(len(row) == 2 and row[0] == Length(place) for place, row in enumerate(rows, start=1)):
        # A first column that only counts the rows.
        rows = [row[1:] for row in rows]
    lengths = [length for row in rows for length in row]
    if len(lengths) > MOST_LENGTHS:
        raise OverLimit(f"There may be up to {MOST_LENGTHS} numbers in {name}, not {len(lengths):,}.")
    return lengths


def _lengths_in(line: str, place: str, is_in_a_column: bool) -> list[Length]:
    line = _UNITS.sub(" ", line)
    if is_in_a_column or ":" in line:
        line = _LABEL.sub("", line, count=1).strip()
    if is_in_a_column and _GROUPED.fullmatch(line):
        line = line.replace(",", "")
    lengths = []
    for found in _LENGTH.finditer(line):
        if found["other"]:
            raise BadInput(f"In {place}, {quoted(found['other'])} is no length of a game. {_ADVICE}")
        is_more = (found["before"] or "").lower() in (">", "more than", "over")
        length = Length(int(found["rounds"]) + is_more, bool(found["before"] or found["after"]))
        if not 1 <= length.rounds <= LONGEST:
            raise BadInput(f"In {place}, a length is {length.rounds:,}. It must be from 1 to {LONGEST:,}.")
        lengths.append(length)
    return lengths
