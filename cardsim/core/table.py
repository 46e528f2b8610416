"""The card table: two hands and a pile, and the few moves that any rules are made of."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeVarTuple

from cardsim.core.cards import Deal

Facts = TypeVarTuple("Facts")


class Caption(NamedTuple):
    """A sentence on what just happened, and a few words to stand beside the pile."""

    sentence: str = ""
    badge: str = ""


class Move(NamedTuple):
    """One step of playback. It names places, not cards, so a loop's moves serve every lap.

    `places` index the pile. For `take` they give the order in which the cards go under the hand (none:
    as laid); for `turn`, the card turned up, then the cards that could have been picked.
    """

    kind: Literal["lay", "lay-down", "turn", "take", "stop"]
    seat: int
    places: tuple[int, ...] = ()
    caption: Caption = Caption()


class Ending(NamedTuple):
    """The winning seat (none in a draw), and whether someone had to lay a card and could not."""

    winner: int | None
    ran_out: bool


class Table:
    """Seats count from 0 here. Moves are kept only when `record` is set, since most games go unwatched."""

    def __init__(self, deal: Deal, *, record: bool = False) -> None:
        self.hands = (deque(deal.first), deque(deal.second))
        self.pile: list[str] = []
        self.laid_by: list[int] = []
        self.leader = 0
        self.cards_laid = 0
        self.ties = 0
        self.picks_made = 0
        # Whether chance had a say since this was last cleared. Only play without it can be known to loop.
        self.took_a_chance = False
        self.ending: Ending | None = None
        self.moves: list[Move] = []
        self._record = record

    def position(self) -> str:
        return f"{''.join(self.hands[0])}/{''.join(self.hands[1])}/{self.leader}"

    def lay(self, seat: int, *, face_down: bool = False) -> str:
        """Moves the seat's top card to the pile, and gives it."""
        card = self.hands[seat].popleft()
        self.pile.append(card)
        self.laid_by.append(seat)
        self.cards_laid += 1
        if self._record:
            self.moves.append(Move("lay-down" if face_down else "lay", seat))
        return card

    def places_of(self, seat: int) -> list[int]:
        """Where in the pile the seat's cards lie."""
        return [place for place, owner in enumerate(self.laid_by) if owner == seat]

    def turn_up(self, place: int, choices: Sequence[int] = ()) -> str:
        if self._record:
            self.moves.append(Move("turn", self.laid_by[place], (place, *choices)))
        return self.pile[place]

    def take(self, seat: int, order: Sequence[int] = ()) -> int:
        """Puts the pile under the seat's hand, as laid unless an `order` is given, and gives its size."""
        taken = len(self.pile)
        self.hands[seat].extend([self.pile[place] for place in order] if order else self.pile)
        self.pile, self.laid_by = [], []
        if self._record:
            self.moves.append(Move("take", seat, tuple(order)))
        return taken

    def stop_in_a_draw(self) -> None:
        self.ending = Ending(None, ran_out=True)
        if self._record:
            self.moves.append(Move("stop", 0))

    def say(self, caption: Callable[[*Facts], Caption], *facts: *Facts) -> None:
        """Captions the last move. The words are only put together for a game that is recorded."""
        if self._record:
            kind, seat, places, _ = self.moves[-1]
            self.moves[-1] = Move(kind, seat, places, caption(*facts))


def other(seat: int) -> int:
    return 1 - seat
