"""How unusual a sample is, against chances that can be worked out exactly."""

import random
from itertools import product

import pytest

from cardsim.lab.resampling import CLASSES, how_close, how_unusual, resampled
from cardsim.lab.tally import Tally
from cardsim.notation.lengths import Length

FACES = range(1, 7)


def tally_with(lengths):
    games = sum(lengths.values())
    return Tally(
        games=games, wins=(games, 0), lengths=lengths, first_of_length=dict.fromkeys(lengths, 0), times={1: games}
    )


DIE = tally_with(dict.fromkeys(FACES, 10))


@pytest.mark.parametrize("thrown", [(6, 6, 6), (1, 2, 2), (3, 4, 4), (6, 5, 2, 6)])
def test_the_share_is_that_of_all_throws_of_dice(thrown):
    centre = 3.5 * len(thrown)
    throws = [abs(sum(throw) - centre) >= abs(sum(thrown) - centre) for throw in product(FACES, repeat=len(thrown))]
    found = resampled(list(map(Length, thrown)), DIE)
    assert found.as_far / CLASSES == pytest.approx(sum(throws) / len(throws), rel=0.25, abs=0.003)
    assert (found.mean, found.expected) == pytest.approx((sum(thrown) / len(thrown), 3.5))


def test_a_stopped_game_counts_as_the_games_that_got_as_far():
    means = [resampled([Length(rounds, is_stopped=True)], DIE).mean for rounds in (1, 4, 6, 9)]
    assert means == pytest.approx([3.5, 5, 6, 9], abs=0.05)


def test_honest_classes_with_a_bell_are_seldom_called_unusual():
    lengths = {rounds: round(10_000 * 0.85**rounds) for rounds in range(1, 50)}
    tally, chance = tally_with(lengths), random.Random(1)

    def pair():
        left = 25
        while left:
            (rounds,) = chance.choices(list(lengths), list(lengths.values()))
            yield Length(min(rounds, left), rounds > left)
            left -= min(rounds, left)

    found = [resampled([game for _ in range(6) for game in pair()], tally) for _ in range(120)]
    assert sum(each.as_far < 0.05 * CLASSES for each in found) <= 9
    assert sum(each.mean for each in found) / len(found) == pytest.approx(found[0].expected, rel=0.07)


def test_in_words():
    assert how_unusual([Length(6)] * 9 + [Length(6, is_stopped=True)], DIE, "trick") == (
        "Our 10 games average about 6.0 tricks (estimating the 1 stopped one); the computer's average 3.5. "
        "Fewer than 1 in 100 pretend classes came out this far off: very unusual."
    )
    assert how_unusual([Length(3), Length(4)], DIE, "play").endswith(
        "100 in 100 pretend classes came out this far off: nothing unusual."
    )
    assert (
        how_close([Length(3), Length(6)], DIE, "play")
        == "Our 2 guesses average 4.5 plays: longer than 67% of the computer's games."
    )
