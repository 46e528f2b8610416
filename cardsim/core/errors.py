"""One error class for each kind of bad input."""

from typing import NamedTuple


class Place(NamedTuple):
    """Where in a paste a fault lies: `offset` counts characters from 0, `line` and `column` from 1."""

    offset: int
    length: int
    line: int
    column: int


class BadInput(ValueError):
    """Input that cannot be used. The message says why, and what to do."""


class BadDeal(BadInput):
    """A paste that cannot be read as deals."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.place = place


class BadRule(BadInput):
    """An unknown game, rule or rule value."""


class OverLimit(BadInput):
    """Input past a stated limit."""


def quoted(value: object) -> str:
    """A user's value, short and printable enough to stand in a message."""
    text = str(value)
    shown = "".join(char if char.isprintable() else f"\\u{ord(char):04x}" for char in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'
