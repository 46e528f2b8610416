"""How unusual a class's games are, among classes of the same size drawn from many simulated games."""

from typing import NamedTuple

import numpy as np

from cardsim.core.wording import counted
from cardsim.lab.statistics import Lengths
from cardsim.lab.tally import Tally
from cardsim.notation.lengths import Length

CLASSES = 10_000
_UNUSUAL, _VERY_UNUSUAL = 0.05, 0.01


class Resampled(NamedTuple):
    """`as_far` of the `CLASSES` had a mean at least as far from `expected` as the sample's."""

    mean: float
    expected: float
    as_far: int


def resampled(sample: list[Length], tally: Tally) -> Resampled:
    """Each time, a stopped game is finished as a simulated game that got as far, so that it counts as long."""
    simulated = Lengths(tally)
    lengths = np.array(list(simulated.counts))
    up_to = np.cumsum(list(simulated.counts.values()))
    chance = np.random.default_rng(0)

    def drawn(at_least: int) -> np.ndarray:
        if at_least > simulated.longest:
            return np.full(CLASSES, at_least)
        shorter = int(np.append(0, up_to)[np.searchsorted(lengths, at_least)])
        return lengths[np.searchsorted(up_to, chance.integers(shorter, up_to[-1], CLASSES), side="right")]

    ours, theirs = np.zeros(CLASSES), np.zeros(CLASSES)
    # Sorted, so that the order of typing makes no difference.
    for rounds, is_stopped in sorted(sample):
        ours += drawn(rounds) if is_stopped else rounds
        theirs += drawn(0)
    total = simulated.mean.value * len(sample)
    as_far = int(np.count_nonzero(abs(theirs - total) >= abs(ours - total) - 1e-9))
    return Resampled(float(ours.mean()) / len(sample), simulated.mean.value, as_far)


def how_unusual(games: list[Length], tally: Tally, round_name: str) -> str:
    mean, expected, as_far = resampled(games, tally)
    stopped = sum(game.is_stopped for game in games)
    ours = f"Our {len(games)} games average" if len(games) > 1 else "Our one game has"
    estimated = f" (estimating the {counted(stopped, 'stopped one')})" * bool(stopped)
    share = as_far / CLASSES
    how_many = f"{100 * share:.0f}" if share >= _VERY_UNUSUAL else "Fewer than 1"
    verdict = "very unusual" if share < _VERY_UNUSUAL else "unusual" if share < _UNUSUAL else "nothing unusual"
    return (
        f"{ours} {'about ' * bool(stopped)}{mean:,.1f} {round_name}s{estimated}; "
        f"the computer's average {expected:,.1f}. "
        f"{how_many} in 100 pretend classes came out this far off: {verdict}."
    )


def how_close(guesses: list[Length], tally: Tally, round_name: str) -> str:
    """Guesses are no sample of games, so they get no verdict: only their place among the games."""
    mean = sum(guess.rounds for guess in guesses) / len(guesses)
    shorter = sum(games for length, games in tally.lengths.items() if length < mean) / tally.ended
    ours = f"Our {len(guesses)} guesses average" if len(guesses) > 1 else "Our one guess is"
    share = "nearly all" if 0.995 <= shorter < 1 else f"{shorter:.0%}"
    return f"{ours} {mean:,.1f} {round_name}s: longer than {share} of the computer's games."
