"""Plays a game round by round to its end, its first repeated position, or the end of its budget."""

import math
import time
from dataclasses import dataclass
from hashlib import blake2b
from itertools import pairwise

from cardsim.core.cards import Deal
from cardsim.core.game import Game
from cardsim.core.result import Loop, Outcome, Result
from cardsim.core.rules import Rules
from cardsim.core.table import Move, Table, other

DEFAULT_MAX_ROUNDS = 2_000_000
_LONGEST_POSITION_KEPT_WHOLE = 72


@dataclass(frozen=True)
class Budget:
    """Play stops after the round that reaches any of these. `deadline` is on `time.monotonic`."""

    rounds: int = DEFAULT_MAX_ROUNDS
    cards: float = math.inf
    deadline: float = math.inf

    def is_spent(self, rounds: int, cards: int) -> bool:
        return rounds >= self.rounds or cards >= self.cards or time.monotonic() > self.deadline


@dataclass(frozen=True)
class Trace:
    """A game as it was played. `sizes` has the two hand sizes at the deal and after each round."""

    result: Result
    moves: list[Move]
    round_ends: list[int]
    sizes: list[tuple[int, int]]


def trace(game: Game, deal: Deal, rules: Rules, budget: Budget | None = None, *, record: bool = True) -> Trace:
    budget = budget or Budget()
    deal = game.canonical(deal)
    table = Table(deal, record=record)
    seen = {_remembered(table.position()): 0}
    sizes = [(len(deal.first), len(deal.second))]
    round_ends: list[int] = []
    rounds = biggest_round = last_round = 0
    loop = None
    while not (table.ending or loop or budget.is_spent(rounds, table.cards_laid)):
        laid_before = table.cards_laid
        game.play_round(table, rules)
        rounds += 1
        last_round = table.cards_laid - laid_before
        biggest_round = max(biggest_round, last_round)
        round_ends.append(len(table.moves))
        sizes.append((len(table.hands[0]), len(table.hands[1])))
        if table.took_a_chance:
            table.took_a_chance = False
            seen.clear()
        if not table.ending:
            first_seen = seen.setdefault(_remembered(table.position()), rounds)
            loop = Loop(first_seen, rounds - first_seen) if first_seen < rounds else None

    outcome, winner = _outcome(table, loop)
    result = Result(game.name, str(deal), rules, outcome, winner, rounds, table.cards_laid, loop)
    result = result.with_details(
        biggest_round=biggest_round,
        lead_changes=len(lead_changes(sizes)),
        **game.details(result, table, last_round),
    )
    return Trace(result, table.moves, round_ends, sizes)


def play_out(game: Game, deal: Deal, rules: Rules, budget: Budget | None = None) -> Result:
    """The result alone."""
    return trace(game, deal, rules, budget, record=False).result


def lead_changes(sizes: list[tuple[int, int]]) -> list[int]:
    """The rounds after which the other player holds more cards. Level hands change nothing."""
    leads = [(round_, first > second) for round_, (first, second) in enumerate(sizes) if first != second]
    return [round_ for (_, before), (round_, after) in pairwise(leads) if before != after]


def _outcome(table: Table, loop: Loop | None) -> tuple[Outcome, int | None]:
    if table.ending is None:
        return "loop" if loop else "unfinished", None
    winner = table.ending.winner
    return ("draw", None) if winner is None else ("win", winner + 1)


def _remembered(position: str) -> str | bytes:
    # A 128-bit digest keeps a game of many decks from filling the memory with its positions.
    if len(position) <= _LONGEST_POSITION_KEPT_WHOLE:
        return position
    return blake2b(position.encode(), digest_size=16).digest()


def positions(game: Game, deal: Deal, rules: Rules, rounds: int) -> list[Deal]:
    """The hands at the start of each of the first `rounds` rounds, the leader's first."""
    table = Table(game.canonical(deal))
    seen = []
    for _ in range(rounds):
        seen.append(Deal("".join(table.hands[table.leader]), "".join(table.hands[other(table.leader)])))
        game.play_round(table, rules)
    return seen
