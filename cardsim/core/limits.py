"""The stated limits, and the check for numbers that users give."""

import re
from numbers import Integral

from cardsim.core.errors import BadInput, OverLimit, quoted

MAX_PASTE_BYTES = 1024 * 1024
MAX_DEALS = 10_000
MAX_CARDS = 1_040
MAX_PLAYERS = 6
MAX_JOKERS = 4
MAX_PICKS = 1_000
# The largest whole number that JavaScript, and so a link, holds exactly.
MAX_EXACT = 2**53 - 1
# Leaves room for the numbers of the games that are under way.
MAX_GAMES_HUNTED = MAX_EXACT // 2
TOO_MANY_CARDS = f"A deal in this paste has more than the limit of {MAX_CARDS:,} cards."
TOO_MANY_DEALS = f"The paste has more than the limit of {MAX_DEALS:,} deals. Split it up."
PASTE_TOO_LARGE = "The paste is larger than the limit of 1 MB. Split it into smaller parts."

_WHOLE_NUMBER = re.compile(r"[+-]?(\d{1,30}|\d{1,3}([,_ ]\d{3}){1,9})", re.ASCII)


def whole_number(name: str, value: object, least: int, most: int = MAX_EXACT) -> int:
    """`value` as an integer within bounds; thousands may be grouped."""
    wanted = f"{name} must be a whole number from {least:,} to {most:,}, not {quoted(value)}."
    if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value.strip()):
        value = int(re.sub("[, ]", "_", value.strip()))
    # In Python, people write a million as 1e6.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise BadInput(wanted)
    if int(value) > most:
        raise OverLimit(wanted)
    return int(value)
