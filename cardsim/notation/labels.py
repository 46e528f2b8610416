"""The names that stand before hands."""

import re
from typing import NamedTuple

from cardsim.notation.languages import LANGUAGES
from cardsim.notation.text import Span


class Label(NamedTuple):
    """`seat` is the number in the name, if any. A list's own numbering has no `name`."""

    span: Span
    name: str
    seat: int | None = None
    # Whether it says "player" or "hand", so that what follows must be one.
    names_a_hand: bool = False
    # Whether it says "deal" or "game", so that what follows is complete.
    names_a_deal: bool = False


_SEATS = {name: seat for seat, name in enumerate(("one", "two", "three", "four", "five", "six"), 1)}
_SEATS |= {name: seat for seat, name in enumerate(("first", "second", "third", "fourth"), 1)}
_SEATS |= {letter: seat for seat, letter in enumerate("abcdef", 1)} | {str(seat): seat for seat in range(10)}
_PLAYER = "|".join(language.player for language in LANGUAGES)
SEAT_WORD = f"(?:{_PLAYER}|hand|seat)"
_HOLDING = "(?:hand|deck|pile|stack|cards|queue)"
_NUMBERED = (
    rf"(?:{SEAT_WORD}|deck|(?:pile|stack|cards|queue|main|mano)(?![ ]))[ _#-]{{0,3}}"
    r"(?:\[(\d)\]|([0-6a-f]|one|two|three|four|five|six))"
)
# In "my hand A K 5" and "the deck 2 7 9", the first card is no seat.
_NOT_OWNED = r"(?<!my )(?<!our )(?<!his )(?<!her )(?<!the )(?<!eir )(?<!'s )(?<!this )"
SEAT_LABEL = (
    rf"(?:{_NOT_OWNED}{_NUMBERED}|p_?(\d)|p ([12])(?= ?[:=])"
    r"|(first|second|third|fourth)[ _]?(?:player|hand))"
    rf"(?:'s)?(?:[ _]{{0,3}}{_HOLDING})?(?: \(\d{{1,4}}\))?"
)
_SEAT_NAME = re.compile(rf"(?:{_HOLDING}_?)?(?:{SEAT_LABEL})", re.IGNORECASE)
DEAL_WORD = "(?:deal|game|test|case|example|problem|exercise)"
_DEAL_NAME = re.compile(rf"{DEAL_WORD}[ _#]{{0,2}}\w{{0,5}}", re.IGNORECASE)


def label_named(name: str, span: Span) -> Label:
    name = name.strip().lower()
    if seat := _SEAT_NAME.fullmatch(name):
        return Label(span, name, _SEATS[next(filter(None, seat.groups()))], names_a_hand=True)
    return Label(span, name, _SEATS.get(name), names_a_deal=bool(_DEAL_NAME.fullmatch(name)))


def seat_named(heading: str) -> int | None:
    """The seat whose hand a column's heading or a record's key stands for."""
    label = label_named(heading, Span(0, 0))
    return label.seat if label.names_a_hand else None
