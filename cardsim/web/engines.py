"""Gets the compiled engines ready, so that no visitor waits for them. Run as a module, it compiles them."""

import subprocess
import sys

from cardsim.core.compiled import cache_folder
from cardsim.games import GAMES
from cardsim.lab.chunks import tally_chunk
from cardsim.lab.hunt import hunt_chunk
from cardsim.lab.setup import setup_from
from cardsim.tag.rules import Position
from cardsim.tag.run import Run


def prepare() -> None:
    """Loads the engines if they are compiled. If not, the server starts at once and they compile beside it."""
    if (cache_folder() / "complete").exists():
        _use_each()
    else:
        subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )


def _use_each() -> None:
    Run.beginning(Position.proper_start(3, 52)).advanced(1).rows(2, 1)
    for game in GAMES:
        for dealing in ("random", "balanced", "every"):
            tally_chunk(setup_from({"game": game, "dealing": dealing, "deck": "2x2"}), range(1))
        hunt_chunk(setup_from({"game": game}), range(1))


if __name__ == "__main__":
    _use_each()
    (cache_folder() / "complete").touch()
