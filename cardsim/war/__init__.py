"""War."""

from typing import TYPE_CHECKING

from cardsim.core.game import Count, Game
from cardsim.core.rules import Rules
from cardsim.war import options, rules
from cardsim.war.explanation import how_to_play

if TYPE_CHECKING:
    from cardsim.core.arrays import Deals, Outcomes


# Each engine is imported when it is first used, since NumPy and Numba are slow to load.
def _batch(deals: "Deals", in_force: Rules, outcomes: "Outcomes") -> None:
    from cardsim.war.batch import play

    play(deals, in_force, outcomes)


def _kernel(deals: "Deals", in_force: Rules, outcomes: "Outcomes") -> None:
    from cardsim.war.kernel import play

    play(deals, in_force, outcomes)


WAR = Game(
    name="war",
    title="War",
    round_name="play",
    how_to_play=how_to_play,
    example="7ATQ7389A58494972326JAK3TQ/8T54796JJ4652KAKT65JQ2Q38K",
    play_round=rules.play_round,
    options=(options.DOWN, options.PICKUP, options.SHORT, options.ACES, options.UPSET),
    presets=options.PRESETS,
    pile_layout="pairs",
    holds_chance=options.holds_chance,
    result_type=rules.WarResult,
    own_result=rules.own_result,
    counts=(Count("wars", int, "mean_wars", "Wars a game"), Count("default", bool, "defaults", "Won by default")),
    batch=_batch,
    kernel=_kernel,
)
