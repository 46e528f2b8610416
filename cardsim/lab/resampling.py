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


def how_unusual(sample: list[Length], tally: Tally, noun: str, round_name: str) -> str:
    """`noun` is what the sample holds: "game" or "guess"."""
    mean, expected, as_far = resampled(sample, tally)
    size = len(sample)
    stopped = sum(length.is_stopped for length in sample)
    ours = f"Our {size} {noun}{'es' if noun == 'guess' else 's'} average" if size > 1 else f"Our one {noun} has"
    allowance = f", allowing for {stopped} stopped early" * bool(stopped)
    share = as_far / CLASSES
    verdict = "very unusual" if share < _VERY_UNUSUAL else "unusual" if share < _UNUSUAL else "nothing unusual"
    return (
        f"{ours} {mean:,.1f} {round_name}s{allowance}, against {expected:,.1f}. "
        f"Of {CLASSES:,} sets of {counted(size, 'random game')}, {_in_words(as_far)} came out that far off: {verdict}."
    )


def _in_words(classes: int) -> str:
    return f"{classes / CLASSES:.0%}" if classes >= CLASSES * 0.1 else f"{classes:,}" if classes else "none"
