"""Dealing and tallying, compiled. Both would otherwise cost more than the games themselves."""

from typing import Any

import numpy as np

from cardsim.core import arrays, dealing
from cardsim.core.chance import mix
from cardsim.core.compiled import inlined, kernel

# A game's own seed keeps 53 bits, so that a link can hold it.
_SEED_SHIFT = 11


@kernel
def deal_at_random(deck: Any, alike: int, seed: Any, first_game: int, cards: Any, seeds: Any) -> None:
    for row in range(len(cards)):
        key = dealing.game_key(seed, first_game + row)
        dealing.shuffle_into(cards[row], deck, alike, key)
        seeds[row] = key >> _SEED_SHIFT


@kernel
def deal_by_groups(deck: Any, groups: Any, seed: Any, first_game: int, cards: Any, seeds: Any) -> None:
    """Each group, given as its size and player 1's share, is shuffled and split; then each hand is shuffled."""
    half = len(deck) // 2
    mixed, hands = np.empty_like(deck), np.empty_like(deck)
    for row in range(len(cards)):
        key = dealing.game_key(seed, first_game + row)
        start, first, second = 0, 0, half
        for group, (size, share) in enumerate(groups):
            dealing.shuffle_into(mixed, deck[start : start + size], 0, mix(key, group + 2))
            _copy(mixed[:share], hands[first:])
            _copy(mixed[share:size], hands[second:])
            start, first, second = start + size, first + share, second + size - share
        dealing.shuffle_into(cards[row], hands[:half], 0, mix(key, 0))
        dealing.shuffle_into(cards[row, half:], hands[half:], 0, mix(key, 1))
        seeds[row] = key >> _SEED_SHIFT


@inlined
def _copy(source: Any, target: Any) -> None:
    for place in range(len(source)):
        target[place] = source[place]


@kernel
def deal_in_order(deck: Any, distinct: int, first_game: int, cards: Any) -> None:
    """Game number n is the nth distinct deal in dictionary order."""
    left = np.zeros(deck[-1] + 1, np.int64)
    for row in range(len(cards)):
        for card in deck:
            left[card] += 1
        number, orders = first_game + row, distinct
        for place in range(len(deck)):
            for card in range(deck[0], len(left)):
                starting_so = orders * left[card] // (len(deck) - place)
                if number < starting_so:
                    cards[row, place], orders = card, starting_so
                    left[card] -= 1
                    break
                number -= starting_so


@kernel
def count_games(cards: Any, first_hand: int, key_cards: Any, outcomes: Any, first_game: int, counts: Any) -> None:
    """Adds the games to `counts`: by outcome and winner, by length, and by the key cards that player 1 held."""
    by_outcome, sums, lengths, first_of_length, by_holding = counts
    for row in range(len(cards)):
        outcome, winner = outcomes[row, arrays.OUTCOME], outcomes[row, arrays.WINNER]
        by_outcome[outcome, winner] += 1
        held = 0
        for place in range(first_hand):
            held += (cards[row, place] == key_cards[0]) * 256 + (cards[row, place] == key_cards[1])
        by_holding[held >> 8, held & 255, 0] += 1
        by_holding[held >> 8, held & 255, 1] += winner == 1
        if outcome in (arrays.WIN, arrays.DRAW):
            rounds = outcomes[row, arrays.ROUNDS]
            if not lengths[rounds]:
                first_of_length[rounds] = first_game + row
            lengths[rounds] += 1
            for column in (arrays.CARDS, arrays.WARS, arrays.DEFAULT):
                sums[column] += outcomes[row, column]
