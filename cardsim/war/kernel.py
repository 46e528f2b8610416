"""War, compiled, on ring buffers."""

from typing import Any

import numpy as np

from cardsim.core import arrays, chance, rings
from cardsim.core.compiled import inlined, kernel
from cardsim.core.rules import Rules
from cardsim.war.rules import PICK_STREAM, PICKUP, SHORT, SHUFFLE_STREAM, cards_in_a_war

_LOSER_FIRST, _WINNER_FIRST, _SEAT_ORDER, _SHUFFLED = range(len(PICKUP.choices))
_LOSE, _DRAW, _LAST_CARD = range(len(SHORT.choices))


def play(deals: arrays.Deals, rules: Rules) -> arrays.Outcomes:
    outcomes = arrays.unplayed(deals)
    pickup, short = (list(option.choices).index(rules[option.name]) for option in (PICKUP, SHORT))
    numbered = (cards_in_a_war(rules), rules["down"] == "choose", pickup, short)
    _play(deals.cards, deals.sizes, deals.seeds, numbered, *rings.scratch(deals.deck), outcomes)
    return outcomes


@kernel
def _play(deals: Any, sizes: Any, seeds: Any, rules: Any, hands: Any, counters: Any, outcomes: Any) -> None:
    room = (hands[0], counters[0], hands[1], counters[1])
    can_loop = rules[2] != _SHUFFLED
    for game in range(len(deals)):
        keys = (chance.mix(seeds[game], SHUFFLE_STREAM), chance.mix(seeds[game], PICK_STREAM))
        rings.play_deal(_advance, rules + keys, can_loop, deals[game], sizes, room, outcomes[game])


@inlined
def _advance(hands: Any, counters: Any, rules: Any, until: int) -> None:
    while counters[arrays.ROUNDS] < until and not counters[arrays.OUTCOME]:
        if _play_until_a_tie(hands, counters, rules, until):
            _play_a_war(hands, counters, rules)
        for seat in range(2):
            if counters[rings.HEAD + seat] == counters[rings.TAIL + seat] and not counters[arrays.OUTCOME]:
                counters[arrays.OUTCOME], counters[arrays.WINNER] = arrays.WIN, 2 - seat


@inlined
def _play_until_a_tie(hands: Any, counters: Any, rules: Any, until: int) -> bool:
    """Also stops at that round, or when a hand is empty."""
    _, _, pickup, _, shuffle_key, _ = rules
    mask = np.uint64(hands.shape[1] - 1)
    first_head, second_head = counters[rings.HEAD], counters[rings.HEAD + 1]
    first_tail, second_tail = counters[rings.TAIL], counters[rings.TAIL + 1]
    # Where player 1's card goes in the pair, under each hand.
    under_first, under_second = np.int64(pickup == _LOSER_FIRST), np.int64(pickup == _WINNER_FIRST)
    played, is_tie = 0, False
    for _ in range(until - counters[arrays.ROUNDS]):
        first, second = hands[0, np.uint64(first_head) & mask], hands[1, np.uint64(second_head) & mask]
        if first == second:
            is_tie = True
            break
        if pickup == _SHUFFLED:
            under_first = under_second = 1 - chance.draw(shuffle_key, counters[arrays.CARDS] + 2 * played + 1, 2)
        # Write to both tails and advance only the winner's: who wins is a coin flip, so a branch would mispredict.
        hands[0, np.uint64(first_tail + under_first) & mask] = first
        hands[0, np.uint64(first_tail + 1 - under_first) & mask] = second
        hands[1, np.uint64(second_tail + under_second) & mask] = first
        hands[1, np.uint64(second_tail + 1 - under_second) & mask] = second
        gain = 2 * (first > second)
        first_tail, second_tail = first_tail + gain, second_tail + 2 - gain
        first_head, second_head, played = first_head + 1, second_head + 1, played + 1
        if first_head == first_tail or second_head == second_tail:
            break
    counters[rings.HEAD], counters[rings.HEAD + 1] = first_head, second_head
    counters[rings.TAIL], counters[rings.TAIL + 1] = first_tail, second_tail
    counters[arrays.ROUNDS] += played
    counters[arrays.CARDS] += 2 * played
    return is_tie


@inlined
def _play_a_war(hands: Any, counters: Any, rules: Any) -> None:
    """A whole round that opens with a tie. The cards laid stay in their rings until they are picked up."""
    needed, _, _, short, _, _ = rules
    first_size = counters[rings.TAIL] - counters[rings.HEAD]
    second_size = counters[rings.TAIL + 1] - counters[rings.HEAD + 1]
    first_laid = second_laid = 1
    first = second = _card(hands, counters, 0, 0)
    while first == second:
        counters[arrays.WARS] += 1
        first_lays, second_lays = min(needed, first_size - first_laid), min(needed, second_size - second_laid)
        fewer = min(first_lays, second_lays)
        if max(first_lays, second_lays) == 0 or (fewer < needed and short != _LAST_CARD):
            first_laid, second_laid = first_laid + fewer, second_laid + fewer
            counters[arrays.OUTCOME] = arrays.DRAW
            if short == _LOSE and first_lays != second_lays:
                counters[arrays.OUTCOME], counters[arrays.DEFAULT] = arrays.WIN, 1
                counters[arrays.WINNER] = 1 + (second_lays > first_lays)
            break
        first = _up_card(hands, counters, rules, 0, first_laid, first_lays) if first_lays else first
        second = _up_card(hands, counters, rules, 1, second_laid, second_lays) if second_lays else second
        first_laid, second_laid = first_laid + first_lays, second_laid + second_lays
    if first != second:
        _pick_up(hands, counters, rules, np.int64(second > first), (first_laid, second_laid))
    counters[rings.HEAD] += first_laid
    counters[rings.HEAD + 1] += second_laid
    counters[arrays.ROUNDS] += 1
    counters[arrays.CARDS] += first_laid + second_laid


@inlined
def _card(hands: Any, counters: Any, seat: int, place: int) -> Any:
    return hands[np.uint64(seat), np.uint64((counters[np.uint64(rings.HEAD + seat)] + place) & (hands.shape[1] - 1))]


@inlined
def _up_card(hands: Any, counters: Any, rules: Any, seat: int, laid: int, lays: int) -> Any:
    needed, chooses, _, _, _, pick_key = rules
    chosen = lays - 1
    if chooses and lays == needed:
        chosen = chance.draw(pick_key, counters[rings.PICKS], needed)
        counters[rings.PICKS] += 1
    return _card(hands, counters, seat, laid + chosen)


@inlined
def _pick_up(hands: Any, counters: Any, rules: Any, winner: Any, laid: Any) -> None:
    _, _, pickup, _, shuffle_key, _ = rules
    mask, tail, size = hands.shape[1] - 1, counters[rings.TAIL + winner], laid[0] + laid[1]
    counters[rings.TAIL + winner] += size
    if pickup == _SHUFFLED:
        pairs = min(laid)
        for place in range(size):
            # As laid: in pairs while both players had cards, then whatever the other went on to lay.
            seat, number = (place & 1, place >> 1) if place < 2 * pairs else (np.int64(laid[1] > pairs), place - pairs)
            other = chance.draw(shuffle_key, counters[arrays.CARDS] + place, place + 1)
            hands[winner, (tail + place) & mask] = hands[winner, (tail + other) & mask]
            hands[winner, (tail + other) & mask] = _card(hands, counters, seat, number)
        return
    on_top = (winner ^ (pickup == _LOSER_FIRST)) * (pickup != _SEAT_ORDER)
    upper = laid[0] + on_top * (laid[1] - laid[0])
    for place in range(size):
        is_lower = np.int64(place >= upper)
        card = _card(hands, counters, on_top ^ is_lower, place - upper * is_lower)
        hands[np.uint64(winner), np.uint64((tail + place) & mask)] = card
