"""Beggar-my-neighbour."""

from cardsim.beggar import rules
from cardsim.core.cards import COURT_CARDS
from cardsim.core.game import Game

BEGGAR = Game(
    name="beggar",
    title="Beggar-my-neighbour",
    round_name="trick",
    how_to_play=lambda _: (
        "Players take turns to lay their top card.",
        "A court card makes the other player pay: 1 card for a Jack, 2 for a Queen, 3 for a King, 4 for an Ace.",
        "A court card laid while paying turns the debt around.",
        "When a debt is paid, whoever laid the last court card puts the pile under their hand and leads. "
        "Whoever runs out of cards loses.",
    ),
    options=(rules.ENDING,),
    example="---AJ--Q---------QAKQJJ-QK/-----A----KJ-K--------A---",
    ranks=COURT_CARDS,
    key_cards="JQ",
    pile_layout="sequence",
    play_round=rules.play_trick,
    details=rules.details,
    can_lengthen=True,
)
