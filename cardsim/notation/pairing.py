"""Pairs hands into deals."""

from collections.abc import Iterator

from cardsim.notation.hands import Hand
from cardsim.notation.text import Fault
from cardsim.notation.words import LONG_RUN

_NUMBER_NAMES = {3: "three", 4: "four"}


def deals_of(hands: list[Hand]) -> Iterator[list[Hand]]:
    """Two hands for each deal, player 1's first; or one, to be halved."""
    groups = _without_chance_words(_bound_together(hands))
    waiting: list[Hand] = []
    for group in groups:
        hand = group[0]
        if len(group) > 2:
            raise _too_many(group)
        if len(group) == 2 or (hand.is_whole_deck and not _is_half_of_a_deal(hand, groups)):
            yield from _paired(waiting, alone=False)
            waiting = []
            yield _in_seat_order(group)
        else:
            waiting.append(hand)
    yield from _paired(waiting, alone=len(groups) == 1)


def _bound_together(hands: list[Hand]) -> list[list[Hand]]:
    groups: list[list[Hand]] = []
    for hand in hands:
        if hand.bound and groups:
            groups[-1].append(hand)
        else:
            groups.append([hand])
    return groups


def _without_chance_words(groups: list[list[Hand]]) -> list[list[Hand]]:
    """Drops the likes of "a", "2024" and "1/2" where there is something better to read."""

    def is_long(group: list[Hand]) -> bool:
        return sum(hand.size for hand in group) >= LONG_RUN

    def is_convincing(group: list[Hand]) -> bool:
        is_number = all(word.text.strip(".-").isdigit() for hand in group for word in hand.words)
        if is_long(group) or (group[0].label and not (has_long and is_number)):
            return True
        if has_long:
            return not (is_number or group[0].in_prose) and (len(group) > 1 or group[0].size > 1)
        return not group[0].in_prose or (len(group) > 1 and group[1].words[0].before.name == "SLASH")

    if len(groups) == 1 and len(groups[0]) == 1 and groups[0][0].size == 1 and not groups[0][0].label:
        return []
    has_long = any(map(is_long, groups))
    return list(filter(is_convincing, groups))


def _is_half_of_a_deal(hand: Hand, groups: list[list[Hand]]) -> bool:
    return bool(hand.label) and len(groups) == 2 and all(len(group) == 1 for group in groups)


def _paired(hands: list[Hand], *, alone: bool) -> Iterator[list[Hand]]:
    if len(hands) == 1 and hands[0].label:
        missing = 1 if hands[0].label == 2 else 2
        raise Fault(f"Player {missing} has no cards. Add their hand.", hands[0].offset)
    if len(hands) == 3 or any((hand.label or 0) > 2 for hand in hands):
        raise _too_many(hands)
    if len(hands) % 2 and not alone:
        raise Fault(
            "This hand has no partner. Add the other hand, or put a / between the two.",
            hands[-1].offset,
            len(hands[-1].words[0].text),
        )
    for start in range(0, len(hands), 2):
        yield _in_seat_order(hands[start : start + 2])


def _in_seat_order(hands: list[Hand]) -> list[Hand]:
    return hands[::-1] if [hand.label for hand in hands] == [2, 1] else hands


def _too_many(hands: list[Hand]) -> Fault:
    count = max(len(hands), 3)
    extra = hands[min(2, len(hands) - 1)]
    return Fault(
        f"This deal has {_NUMBER_NAMES.get(count, count)} hands, but the game has two. "
        "Give two hands, and each further deal a line of its own.",
        extra.offset,
        len(extra.words[0].text),
    )
