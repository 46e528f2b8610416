"""Reads a position of Tag Deal: the stacks in seat order, and who deals."""

import re

from cardsim.core.errors import BadInput, quoted
from cardsim.core.limits import whole_number
from cardsim.core.wording import player
from cardsim.notation.text import INVISIBLE, cleaned, decoded
from cardsim.tag.rules import MAX_CARDS, MAX_PLAYERS, Position

_ADVICE = "Write the stacks in seat order and then the dealer, as in: 30 22, dealer 2."
_DEALER = re.compile(
    r"""(?:@|\bdealer["']?\s{0,3}(?:[:=]|is)?)\s{0,3}(?:player ?|p)?(\d{1,9})\b|\bplayer (\d{1,9}) deals""",
    re.I,
)
_LABELS = re.compile(r"\b(?:player ?|p)\d{1,4} ?[:=]|\bstacks?\b|\band\b", re.I)
# The first row of a raster that was exported: deals played, dealer, then the stacks.
_EXPORT = re.compile(r"\W{0,3}deals played\W{1,3}dealer\b([^\n]*)\n\s*([^\n]+)", re.I)
_WORD = re.compile(r"""[^\s,;:=/|()\[\]{}"']+""")


def read_position(paste: str | bytes) -> Position:
    """Without a dealer, the first player who has cards deals."""
    text = cleaned(decoded(paste)).replace(INVISIBLE, "").strip().removesuffix(".")
    if export := _EXPORT.match(text):
        _, dealer, *rest = _WORD.findall(export[2]) + [""] * 2
        text = f"{' '.join(rest[: export[1].lower().count('player')])} @{dealer}"
    named = _DEALER.search(text)
    words = _WORD.findall(_LABELS.sub(" ", _DEALER.sub(" ", text, count=1)))
    if not 2 <= len(words) <= MAX_PLAYERS:
        raise BadInput(f"Tag Deal needs from 2 to {MAX_PLAYERS:,} stacks, not {len(words):,}. {_ADVICE}")
    for seat, word in enumerate(words):
        if not re.fullmatch("[0-9]{1,9}", word):
            raise BadInput(f"{player(seat)}'s stack is {quoted(word)}, which is no number of cards. {_ADVICE}")
    stacks = tuple(map(int, words))
    whole_number("The number of cards", sum(stacks), 1, MAX_CARDS)
    if named is None:
        return Position(stacks, next(seat for seat, stack in enumerate(stacks) if stack))
    seat = whole_number("The dealer", named[1] or named[2], 1, len(stacks)) - 1
    if not stacks[seat]:
        raise BadInput(f"{player(seat)} has no cards, so cannot be the dealer. Name a player who has some.")
    return Position(stacks, seat)


def read_position_like(start: Position, paste: str) -> Position:
    """A position with as many players and cards as `start`."""
    position = read_position(paste)
    players, cards = len(start.stacks), start.cards
    if (len(position.stacks), position.cards) != (players, cards):
        raise BadInput(
            f"These are {len(position.stacks):,} stacks with {position.cards:,} cards in all, "
            f"but the table has {players:,} players and {cards:,} cards."
        )
    return position
