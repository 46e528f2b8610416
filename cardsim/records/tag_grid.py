"""How many deals Tag Deal needs, over players and cards."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from cardsim.tag.rules import Position
from cardsim.tag.run import Run

PLAYERS = range(2, 13)
CARDS = range(1, 61)
BUDGET = 1_000_000_000


def compute() -> dict[str, Any]:
    """`rounds` has a row for each number of players, and null where the budget ran out."""

    def row(players: int) -> list[int | None]:
        runs = (Run.beginning(Position.proper_start(players, cards)).advanced(BUDGET) for cards in CARDS)
        return [run.rounds if run.outcome == "win" else None for run in runs]

    with ThreadPoolExecutor() as pool:
        rounds = list(pool.map(row, PLAYERS))
    return {"budget": BUDGET, "players": list(PLAYERS), "cards": list(CARDS), "rounds": rounds}
