"""War, compiled, on straight buffers. Most rounds are plain ones between two players, and have a loop of their own."""

from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from cardsim.core import arrays, buffers, chance
from cardsim.core.buffers import at, put
from cardsim.core.cards import VALUE
from cardsim.core.compiled import called, inlined, kernel
from cardsim.core.rules import Rules
from cardsim.war import kernel_round
from cardsim.war.kernel_round import Pickup, Table, numbered_rules
from cardsim.war.options import ACES, PICK_STREAM, SHUFFLE_STREAM, always_holds_chance


def play(deals: arrays.Deals, rules: Rules, outcomes: arrays.Outcomes) -> None:
    cards = np.where(deals.cards == VALUE["A"], np.uint8(1), deals.cards) if ACES.of(rules) == "low" else deals.cards
    plan = buffers.plan_for(deals, can_loop=not always_holds_chance(rules))
    _play(cards, deals.deck, deals.seeds, plan, numbered_rules(rules), *buffers.scratch(deals.deck), outcomes)


@kernel
def _play(deals: Any, deck: int, seeds: Any, plan: Any, rules: Any, cards: Any, counters: Any, outcomes: Any) -> None:
    room = (cards[0], counters[0], cards[1], counters[1])
    for game in range(len(deals)):
        lowest, highest = (deals[game, :deck].min(), deals[game, :deck].max()) if rules.upsets else (0, 0)
        keys = chance.mix(seeds[game], SHUFFLE_STREAM), chance.mix(seeds[game], PICK_STREAM)
        table = Table(rules, np.int64(lowest), np.int64(highest), *keys)
        buffers.play_deal(_advance, table, plan, deals[game], room, outcomes[game])


@called
def _advance(cards: Any, counters: Any, table: Any, until: int, is_watching: bool) -> None:
    while counters[arrays.ROUNDS] < until and not counters[arrays.OUTCOME]:
        before, still_in = counters[arrays.ROUNDS], counters[buffers.STILL_IN]
        if not buffers.are_several(still_in & (still_in - 1)):
            _play_plain_rounds(cards, counters, table, until, is_watching)
        may_go_on = counters[arrays.ROUNDS] < until and not counters[arrays.OUTCOME]
        if may_go_on and not (is_watching and counters[arrays.ROUNDS] > before):
            kernel_round.play_round(cards, counters, table)
        if is_watching:
            return


@inlined
def _play_plain_rounds(cards: Any, counters: Any, table: Any, until: int, is_watching: bool) -> None:
    """For the last two players. The constant arguments give the commonest rules a loop with nothing to spare."""
    still_in, pickup = counters[buffers.STILL_IN], table.rules.pickup
    seats = trailing_zeros(still_in), trailing_zeros(still_in & (still_in - 1))
    room = min(buffers.room_left(counters, seats[0]), buffers.room_left(counters, seats[1]))
    most = min(until - counters[arrays.ROUNDS], room >> 1)
    if pickup == Pickup.WON_PILE:
        most = min(most, kernel_round.in_hand(counters, seats[0]), kernel_round.in_hand(counters, seats[1]))
    if is_watching or table.rules.upsets or pickup == Pickup.SHUFFLED:
        _play_until_a_tie(cards, counters, table, seats, most, is_watching, True)
    else:
        _play_until_a_tie(cards, counters, table, seats, most, False, False)
    if not (buffers.holds(counters, seats[0]) and buffers.holds(counters, seats[1])):
        kernel_round.put_out_the_empty(counters, False)


@inlined
def _play_until_a_tie(
    cards: Any, counters: Any, table: Any, seats: Any, most: int, is_watching: bool, has_extras: bool
) -> None:
    """Also stops after `most` rounds, when a hand is empty, and before an upset or the watched cards."""
    one, other = seats
    pickup = table.rules.pickup
    first_head, second_head = at(counters, buffers.HEAD + one), at(counters, buffers.HEAD + other)
    first_tail, second_tail = at(counters, buffers.TAIL + one), at(counters, buffers.TAIL + other)
    watched = at(counters, buffers.WATCHED + one) * 256 + at(counters, buffers.WATCHED + other)
    watched, upset = watched if is_watching else 0, table.highest - table.lowest
    # Where the first seat's card goes in the pair, under each hand.
    under_first = np.int64(pickup == Pickup.LOSER_FIRST)
    under_second = np.int64(pickup in (Pickup.WINNER_FIRST, Pickup.LAST_FIRST, Pickup.HIGH_FIRST))
    played = 0
    while played < most:
        first, second = at(cards, first_head), at(cards, second_head)
        if first == second or (has_extras and (abs(first - second) == upset) | (first * 256 + second == watched)):
            break
        if has_extras and pickup == Pickup.SHUFFLED:
            under_first = under_second = 1 - chance.draw(table.shuffle_key, counters[arrays.CARDS] + 2 * played + 1, 2)
        # Write to both tails and advance only the winner's: who wins is a coin flip, so a branch would mispredict.
        put(cards, first_tail + under_first, first)
        put(cards, first_tail + 1 - under_first, second)
        put(cards, second_tail + under_second, first)
        put(cards, second_tail + 1 - under_second, second)
        gain = 2 * (first > second)
        first_tail, second_tail = first_tail + gain, second_tail + 2 - gain
        first_head, second_head, played = first_head + 1, second_head + 1, played + 1
        if first_head == first_tail or second_head == second_tail:
            break
    put(counters, buffers.HEAD + one, first_head)
    put(counters, buffers.HEAD + other, second_head)
    put(counters, buffers.TAIL + one, first_tail)
    put(counters, buffers.TAIL + other, second_tail)
    counters[arrays.ROUNDS] += played
    counters[arrays.CARDS] += 2 * played
