"""Deals, plays and tallies a chunk: a range of the numbered games of a set-up."""

from collections.abc import Iterator

import numpy as np

from cardsim.core import arrays
from cardsim.core.cards import VALUE
from cardsim.core.result import Result
from cardsim.core.trace import play_out
from cardsim.lab import kernel
from cardsim.lab.setup import Setup
from cardsim.lab.tally import HOLDINGS, Tally

CHUNK_GAMES = 2**17


def chunks_of(games: range, size: int = CHUNK_GAMES) -> Iterator[range]:
    return (range(start, min(start + size, games.stop)) for start in range(games.start, games.stop, size))


def dealt(setup: Setup, games: range) -> arrays.Deals:
    deck, seed = setup.deck, np.uint64(setup.seed)
    deals = arrays.Deals.empty(len(games), len(deck) // 2, len(deck))
    if setup.is_exact:
        kernel.deal_in_order(arrays.values_of(deck), setup.distinct_deals, games.start, deals.cards)
    elif setup.dealing == "random":
        alike = deck.count(deck[0])
        kernel.deal_at_random(arrays.values_of(deck), alike, seed, games.start, deals.cards, deals.seeds)
    else:
        grouped = arrays.values_of("".join(cards for cards, _ in setup.groups()))
        shares = np.array([(len(cards), share) for cards, share in setup.groups()], np.int64)
        kernel.deal_by_groups(grouped, shares, seed, games.start, deals.cards, deals.seeds)
    return deals


def play_chunk(setup: Setup, games: range) -> tuple[arrays.Deals, arrays.Outcomes]:
    deals = dealt(setup, games)
    return deals, arrays.play_all(setup.game, "kernel", deals, setup.rules)


def tally_chunk(setup: Setup, games: range) -> Tally:
    deals, outcomes = play_chunk(setup, games)
    longest = outcomes[:, arrays.ROUNDS].max(initial=0)
    shapes = ((arrays.UNFINISHED + 1, 3), len(arrays.COLUMNS), longest + 1, longest + 1, (HOLDINGS, HOLDINGS, 2))
    by_outcome, sums, lengths, firsts, by_holding = counts = tuple(np.zeros(shape, np.int64) for shape in shapes)
    key_cards = tuple(VALUE[card] for card in setup.game.key_cards)
    kernel.count_games(deals.cards, deals.first_hand, key_cards, outcomes, games.start, counts)
    seen = np.flatnonzero(lengths)
    loops = int(by_outcome[arrays.LOOP, 0])
    return Tally(
        games=len(games),
        wins=tuple(by_outcome[arrays.WIN, 1:].tolist()),
        draws=int(by_outcome[arrays.DRAW, 0]),
        loops=loops,
        unfinished=int(by_outcome[arrays.UNFINISHED, 0]),
        cards=int(sums[arrays.CARDS]),
        wars=int(sums[arrays.WARS]),
        defaults=int(sums[arrays.DEFAULT]),
        lengths=dict(zip(seen.tolist(), lengths[seen].tolist(), strict=True)),
        first_of_length=dict(zip(seen.tolist(), firsts[seen].tolist(), strict=True)),
        first_loop=games[int(np.argmax(outcomes[:, arrays.OUTCOME] == arrays.LOOP))] if loops else None,
        held={
            number: (games, wins) for number, (games, wins) in enumerate(by_holding.reshape(-1, 2).tolist()) if games
        },
    )


def replayed(setup: Setup, number: int) -> Result:
    """One of the set-up's games, by the tracer."""
    deals = dealt(setup, range(number, number + 1))
    return play_out(setup.game, deals.deal(0), deals.rules(0, setup.rules))
