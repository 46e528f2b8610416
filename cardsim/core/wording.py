"""Small pieces of English."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    """As in "1 trick" or "1,164 tricks"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], joiner: str = "or") -> str:
    """As in "a, b or c"."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def player(seat: int) -> str:
    """The name of a seat that is counted from 0."""
    return f"Player {seat + 1}"
