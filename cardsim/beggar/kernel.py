"""Beggar-my-neighbour, compiled: bit planes in vector lanes, and ring buffers for loops and large decks."""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import overload

from cardsim.beggar import planes
from cardsim.core import arrays, rings
from cardsim.core.cards import VALUE
from cardsim.core.compiled import inlined, kernel
from cardsim.core.rules import Rules

_LANES = 32
_WORDS = 14
_TEN = VALUE["T"]
_BYTES = np.uint64(0x0101010101010101)
_GATHER = np.uint64(0x0102040810204080)

overload(planes.choose, strict=False)(
    lambda condition, if_true, if_false: lambda condition, if_true, if_false: if_true if condition else if_false
)
overload(planes.trailing_zeros, strict=False)(lambda word: lambda word: trailing_zeros(word))
for _helper in (planes.opening, planes.step, planes.either, planes.swapped, planes.final_counts):
    inlined(_helper)


def play(deals: arrays.Deals, rules: Rules) -> arrays.Outcomes:
    outcomes = arrays.unplayed(deals)
    sizes, ends_at_pickup = deals.sizes, rules["ending"] == "pickup"
    if deals.deck <= planes.MAX_CARDS and len(outcomes):
        _play_in_lanes(deals.cards.view("<u8"), sizes, ends_at_pickup, outcomes)
    _play_the_rest(deals.cards, sizes, ends_at_pickup, *rings.scratch(deals.deck), outcomes)
    return outcomes


@kernel
def _play_in_lanes(deals: Any, sizes: Any, ends_at_pickup: bool, outcomes: Any) -> None:
    """Every lane takes a step together, which LLVM turns into vector code. A lane that stops gets a new deal."""
    lanes = np.zeros(_WORDS * _LANES, np.uint64)
    games = np.full(_LANES, -1)
    dealt = settled = 0
    stopped = np.uint64((1 << _LANES) - 1)
    while settled < len(deals):
        while stopped:
            lane = np.int64(trailing_zeros(stopped))
            stopped &= stopped - planes.ONE
            if games[lane] >= 0:
                state = _load(lanes, lane)
                ended, winner, rounds, cards = planes.final_counts(state, ends_at_pickup)
                outcome = outcomes[games[lane]]
                outcome[arrays.OUTCOME], outcome[arrays.WINNER] = ended * arrays.WIN, winner
                outcome[arrays.ROUNDS], outcome[arrays.CARDS] = rounds, cards
                settled += 1
            # With no deals left, a lane idles on the first one.
            games[lane] = dealt if dealt < len(deals) else -1
            dealt += 1
            words = _planes_of(deals[max(0, games[lane])])
            _store(lanes, lane, planes.opening(words, np.uint64(sizes[0]), np.uint64(sizes[1])))
        for each in range(_LANES):
            state, stops = planes.step(_load(lanes, each))
            _store(lanes, each, state)
            stopped |= np.uint64(stops) << np.uint64(each)


@inlined
def _load(lanes: Any, lane: Any) -> Any:
    return _four(lanes, lane, 0) + _four(lanes, lane, 4) + _four(lanes, lane, 8) + _four(lanes, lane, 10)[2:]


@inlined
def _four(lanes: Any, lane: int, word: int) -> tuple[Any, ...]:
    at = word * _LANES + lane
    return lanes[at], lanes[at + _LANES], lanes[at + 2 * _LANES], lanes[at + 3 * _LANES]


@inlined
def _store(lanes: Any, lane: int, state: Any) -> None:
    for word in range(_WORDS):
        lanes[word * _LANES + lane] = state[word]


@inlined
def _planes_of(deal: Any) -> tuple[Any, Any, Any]:
    """Eight cards at a time. Adding 5 makes J to A 16 to 19, and a multiplication gathers one bit of each byte."""
    courts = lows = highs = planes.ZERO
    for place in range(len(deal)):
        cards, shift = deal[place] + np.uint64(5) * _BYTES, np.uint64(8 * place)
        courts |= ((((cards >> 4) & _BYTES) * _GATHER) >> 56) << shift
        lows |= (((cards & _BYTES) * _GATHER) >> 56) << shift
        highs |= ((((cards >> 1) & _BYTES) * _GATHER) >> 56) << shift
    return courts, lows & courts, highs & courts


@kernel
def _play_the_rest(deals: Any, sizes: Any, ends_at_pickup: bool, hands: Any, counters: Any, outcomes: Any) -> None:
    room = (hands[0], counters[0], hands[1], counters[1])
    for game in range(len(deals)):
        if outcomes[game, arrays.OUTCOME] == arrays.UNPLAYED:
            rings.play_deal(advance, ends_at_pickup, True, deals[game], sizes, room, outcomes[game])


@inlined
def advance(hands: Any, counters: Any, ends_at_pickup: bool, until: int) -> None:
    """Card by card. The pile is built where player 1 would pick it up, and where player 2 would, at once."""
    mask = hands.shape[1] - 1
    while counters[arrays.ROUNDS] < until and not counters[arrays.OUTCOME]:
        seat, debt, pile, ran_out = counters[rings.LEADER], 0, 0, True
        while counters[rings.HEAD + seat] < counters[rings.TAIL + seat]:
            card = hands[seat, counters[rings.HEAD + seat] & mask]
            counters[rings.HEAD + seat] += 1
            for taker in range(2):
                hands[taker, (counters[rings.TAIL + taker] + pile) & mask] = card
            pile += 1
            if card > _TEN or not debt:
                seat, debt = 1 - seat, max(0, int(card) - _TEN)
            elif debt > 1:
                debt -= 1
            else:
                ran_out = False
                break
        counters[rings.TAIL + 1 - seat] += pile
        counters[rings.LEADER] = 1 - seat
        counters[arrays.ROUNDS] += 1
        counters[arrays.CARDS] += pile
        if ran_out or (ends_at_pickup and counters[rings.HEAD + seat] == counters[rings.TAIL + seat]):
            counters[arrays.OUTCOME], counters[arrays.WINNER] = arrays.WIN, 2 - seat
