"""War."""

from cardsim.core.cards import RANKS
from cardsim.core.game import Game
from cardsim.war import rules
from cardsim.war.explanation import how_to_play

WAR = Game(
    name="war",
    title="War",
    round_name="play",
    how_to_play=how_to_play,
    options=(rules.DOWN, rules.PICKUP, rules.SHORT),
    example="7ATQ7389A58494972326JAK3TQ/8T54796JJ4652KAKT65JQ2Q38K",
    ranks=RANKS,
    key_cards="AK",
    pile_layout="pairs",
    play_round=rules.play_round,
    details=rules.details,
    holds_chance=rules.holds_chance,
    has_wars=True,
)
