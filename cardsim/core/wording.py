"""Small pieces of English."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_MOST_DIGITS_READ = 12


def counted(number: float, noun: str) -> str:
    """As in "1 trick", "1,164 tricks" or "2.5 tricks"."""
    return f"{number if number % 1 else int(number):,} {noun}{'' if number == 1 else 's'}"


def rounded_if_huge(number: int) -> str:
    """As in "2,520" or "about 9.2 × 10⁴⁹"."""
    if number < 10**_MOST_DIGITS_READ:
        return f"{number:,}"
    digits, power = f"{Decimal(number):.1e}".split("e+")
    return f"about {digits} × 10{power.translate(_SUPERSCRIPTS)}"


def listed(items: Iterable[object], joiner: str = "or") -> str:
    """As in "a, b or c"."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def player(seat: int) -> str:
    """The name of a seat that is counted from 0."""
    return f"Player {seat + 1}"


def players(seats: Sequence[int]) -> str:
    """As in "Player 2" or "Players 1 and 3"."""
    return player(seats[0]) if len(seats) == 1 else f"Players {listed((seat + 1 for seat in seats), 'and')}"


def are_out(seats: Sequence[int]) -> str:
    """A sentence to follow another, if anyone is."""
    return f" {players(seats)} {'is' if len(seats) == 1 else 'are'} out." if seats else ""
