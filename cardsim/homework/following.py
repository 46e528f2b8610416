"""Follows a log along our game, as far as the two agree."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from cardsim.core.cards import Deal
from cardsim.core.game import Game
from cardsim.core.rounds import Stage, stages
from cardsim.core.rules import Rules
from cardsim.notation.logs import Log, Position

# Past this, a number is no round that we would play up to.
_LAST_NUMBERED_ROUND = 100_000


class Style(NamedTuple):
    """How a log writes a game. None of this makes it wrong."""

    reading: int
    is_top_last: bool
    is_leader_first: bool
    # For a log that skips rounds: what its numbers are ahead by, which is 1 if it prints before each round.
    numbers_ahead: int | None


class Following(NamedTuple):
    style: Style
    # The last stage on which the two agree.
    agreed: Stage
    # Where they part. If the log goes on after our game is over, there is no `ours`.
    theirs: Position | None = None
    ours: Stage | None = None

    @property
    def only_leaves_the_last_pile(self) -> bool:
        """Many programs stop as soon as someone cannot lay a card, and never hand the pile over."""
        return bool(self.theirs and self.ours and self.ours.is_last and is_midway(self.theirs, self.agreed, self.style))

    @property
    def only_orders_the_last_pile_otherwise(self) -> bool:
        if not (self.theirs and self.ours and self.ours.is_last):
            return False
        return list(map(sorted, self.theirs.hands)) == list(map(sorted, hands_as_written(self.ours, self.style)))

    @property
    def differs_only_in_the_last_pile(self) -> bool:
        return self.only_leaves_the_last_pile or self.only_orders_the_last_pile_otherwise

    @property
    def likeness(self) -> tuple[bool, int, int]:
        """The more, the likelier that this is the log's style."""
        if self.theirs is None:
            return True, self.agreed.round, 0
        pairs = zip(self.theirs.hands, hands_as_written(self.ours or self.agreed, self.style), strict=False)
        from_the_top = -1 if self.style.is_top_last else 1
        alike = sum(length_alike(theirs[::from_the_top], ours[::from_the_top]) for theirs, ours in pairs)
        return False, self.agreed.round, alike


def length_alike(first: str, second: str) -> int:
    """How far the two begin alike."""
    differing = (place for place, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differing, min(len(first), len(second)))


def styles_for(log: Log, game: Game) -> Iterator[Style]:
    """The plainest comes first."""
    numbers = [each.number for each in log.readings[0] if each.number is not None]
    is_rising = all(earlier <= later <= _LAST_NUMBERED_ROUND for earlier, later in pairwise([0, *numbers]))
    skips = is_rising and any(later - earlier > 1 for earlier, later in pairwise([0, *numbers]))
    leaders = (False, True)[: 1 + (game.pile_layout == "sequence")]
    choices = product(range(len(log.readings)), (False, True), leaders, (None, 0, 1) if skips else (None,))
    return (Style(*choice) for choice in choices)


def follow(log: Log, style: Style, game: Game, deal: Deal, rules: Rules) -> Following:
    game_on = stages(game, deal, rules)
    dealt = last = agreed = next(game_on)
    coming = next(game_on, None)
    midway = None
    for position in log.readings[style.reading]:
        while coming and coming.round < _round_of(position, style):
            last, coming = coming, next(game_on, None)
        if coming and position.hands == hands_as_written(coming, style):
            last, agreed, coming, midway = coming, coming, next(game_on, None), None
        elif position.hands == hands_as_written(last, style):
            # Many programs print the same hands after one round and before the next.
            agreed = last
        elif not coming and position.hands == hands_as_written(dealt, style):
            # And some print the deal again with the result.
            continue
        elif coming and is_midway(position, last, style):
            midway = midway or position
        else:
            # If the cards never came back, they were lost where they left.
            has_lost = sum(map(len, position.hands)) < sum(map(len, last.hands))
            return Following(style, agreed, midway if midway and has_lost else position, coming)
    return Following(style, agreed, midway, coming if midway else None)


def _round_of(position: Position, style: Style) -> int:
    return 0 if style.numbers_ahead is None or position.number is None else position.number - style.numbers_ahead


def seats_as_written(stage: Stage, style: Style) -> list[int]:
    seats = list(range(len(stage.hands)))
    return seats[stage.leader :] + seats[: stage.leader] if style.is_leader_first else seats


def hands_as_written(stage: Stage, style: Style) -> tuple[str, ...]:
    hands = (stage.hands[seat] for seat in seats_as_written(stage, style))
    return tuple(hand[::-1] if style.is_top_last else hand for hand in hands if hand)


def is_midway(position: Position, before: Stage, style: Style) -> bool:
    """Whether cards have only been laid since, as in a war."""
    held: Sequence[str] = hands_as_written(before, style)
    is_rest_of = str.startswith if style.is_top_last else str.endswith
    unmatched = iter(held)
    return all(any(is_rest_of(whole, hand) for whole in unmatched) for hand in position.hands)
