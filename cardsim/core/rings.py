"""For kernels: a table whose hands are ring buffers, and play to its end with exact loop detection.

A game supplies `advance(hands, counters, rules, until)`, which plays until that round or the end.
"""

from typing import Any

import numpy as np

from cardsim.core import arrays
from cardsim.core.compiled import inlined

# The first counters are the columns of an outcome. Heads and tails only grow, and are masked on use.
HEAD, TAIL, LEADER, PICKS = (len(arrays.COLUMNS) + place for place in (0, 2, 4, 5))
_COUNTERS = PICKS + 1
# Few games last this long, so the rest never pay for loop detection.
_ROUNDS_UNWATCHED = 1024


def scratch(deck: int) -> tuple[Any, Any]:
    """Room for two tables. A ring holds a hand and the cards just laid from it."""
    return np.zeros((2, 2, 1 << (2 * deck + 2).bit_length()), np.uint8), np.zeros((2, _COUNTERS), np.int64)


@inlined
def play_deal(advance: Any, rules: Any, can_loop: bool, deal: Any, sizes: Any, room: Any, outcome: Any) -> None:
    """Fills `outcome` with what the tracer would give."""
    hands, counters, spare_hands, spare_counters = room
    max_rounds = sizes[2]
    set_up(hands, counters, deal, sizes)
    advance(hands, counters, rules, _ROUNDS_UNWATCHED if can_loop else max_rounds)
    length = _loop_length(advance, rules, room, max_rounds) if can_loop and not counters[arrays.OUTCOME] else 0
    if length:
        # Two tables a loop's length apart first stand alike where the loop starts.
        set_up(hands, counters, deal, sizes)
        set_up(spare_hands, spare_counters, deal, sizes)
        advance(hands, counters, rules, length)
        while not _stand_alike(room):
            advance(hands, counters, rules, counters[arrays.ROUNDS] + 1)
            advance(spare_hands, spare_counters, rules, spare_counters[arrays.ROUNDS] + 1)
        counters[arrays.OUTCOME] = arrays.LOOP
        counters[arrays.LOOP_START], counters[arrays.LOOP_LENGTH] = spare_counters[arrays.ROUNDS], length
    if counters[arrays.ROUNDS] > max_rounds:
        set_up(hands, counters, deal, sizes)
        advance(hands, counters, rules, max_rounds)
    counters[arrays.OUTCOME] = counters[arrays.OUTCOME] or arrays.UNFINISHED
    for column in range(len(outcome)):
        outcome[column] = counters[column]


@inlined
def set_up(hands: Any, counters: Any, deal: Any, sizes: Any) -> None:
    first_hand, deck, _ = sizes
    counters[:] = 0
    counters[TAIL], counters[TAIL + 1] = first_hand, deck - first_hand
    for place in range(first_hand):
        hands[0, place] = deal[place]
    for place in range(deck - first_hand):
        hands[1, place] = deal[np.uint64(first_hand + place)]


@inlined
def _loop_length(advance: Any, rules: Any, room: Any, max_rounds: int) -> int:
    """Brent's method: compare with a saved position, saved anew at doubling intervals. 0 if there is no loop."""
    hands, counters, saved_hands, saved_counters = room
    interval = _ROUNDS_UNWATCHED // 4
    while counters[arrays.ROUNDS] < 2 * max_rounds + _ROUNDS_UNWATCHED:
        for place in range(hands.shape[1]):
            saved_hands[0, place], saved_hands[1, place] = hands[0, place], hands[1, place]
        for place in range(len(counters)):
            saved_counters[place] = counters[place]
        for length in range(1, interval + 1):
            advance(hands, counters, rules, counters[arrays.ROUNDS] + 1)
            if counters[arrays.OUTCOME]:
                return 0
            if _stand_alike(room):
                return length
        interval *= 2
    return 0


@inlined
def _stand_alike(room: Any) -> bool:
    hands, counters, other_hands, other_counters = room
    mask = hands.shape[1] - 1
    for seat in range(2):
        head, other_head = counters[HEAD + seat], other_counters[HEAD + seat]
        size = counters[TAIL + seat] - head
        if size != other_counters[TAIL + seat] - other_head:
            return False
        for place in range(size):
            if hands[seat, (head + place) & mask] != other_hands[seat, (other_head + place) & mask]:
                return False
    return bool(counters[LEADER] == other_counters[LEADER] and counters[PICKS] == other_counters[PICKS])
