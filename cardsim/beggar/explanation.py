"""Beggar-my-neighbour's rules in words."""

from cardsim.core.cards import Deal
from cardsim.core.rules import Rules


def how_to_play(rules: Rules, deal: Deal) -> tuple[str, ...]:
    is_for_two = len(deal) == 2
    running_out = (
        "Whoever runs out of cards loses."
        if is_for_two
        else "Whoever runs out of cards is out, and the next player takes over their debt. The last one in wins."
    )
    return (
        "Players take turns to lay their top card.",
        f"A court card makes the {'other' if is_for_two else 'next'} player pay: "
        "1 card for a Jack, 2 for a Queen, 3 for a King, 4 for an Ace.",
        f"A court card laid while paying {'turns the debt around' if is_for_two else 'passes a new debt on'}.",
        "When a debt is paid, whoever laid the last court card puts the pile under their hand and leads. "
        + running_out,
    )
