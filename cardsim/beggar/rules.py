"""The rules of Beggar-my-neighbour."""

from typing import Any

from cardsim.beggar import captions
from cardsim.core.result import Result
from cardsim.core.rules import Option, Rules
from cardsim.core.table import Ending, Table, other
from cardsim.core.wording import counted

PENALTY = {"J": 1, "Q": 2, "K": 3, "A": 4}

ENDING = Option(
    "ending",
    "The game ends when",
    {"pickup": "a pick-up leaves a player empty", "turn": "a player must lay and cannot"},
)


def play_trick(table: Table, rules: Rules) -> None:
    """Players lay in turn until a debt is paid in plain cards, or one of them has no card to lay."""
    seat = table.leader
    court_card, paid = None, 0
    while table.hands[seat]:
        card = table.lay(seat)
        if card in PENALTY:
            table.say(captions.lays_court_card, seat, card, PENALTY[card], court_card is not None)
            court_card, paid = card, 0
            seat = other(seat)
        elif court_card is None:
            table.say(captions.lays_plain_card, seat)
            seat = other(seat)
        else:
            paid += 1
            table.say(captions.pays, seat, court_card, paid, PENALTY[court_card])
            if paid == PENALTY[court_card]:
                _pick_up(table, other(seat), rules)
                return
    winner = other(seat)
    table.take(winner)
    table.say(captions.cannot_lay, seat)
    table.ending = Ending(winner, ran_out=True)


def _pick_up(table: Table, creditor: int, rules: Rules) -> None:
    taken = table.take(creditor)
    table.leader = creditor
    if rules["ending"] == "pickup" and not table.hands[other(creditor)]:
        table.ending = Ending(creditor, ran_out=False)
    table.say(captions.takes, creditor, taken, table.ending is not None)


def details(result: Result, table: Table, last_trick: int) -> dict[str, Any]:
    """The counts under the other ending, where they differ: by a last trick of the winner's one card."""
    if table.ending and not table.ending.ran_out:
        ending, extra = "turn", 1
    elif table.ending and last_trick == 1:
        ending, extra = "pickup", -1
    else:
        return {"other_ending": None}
    rounds, cards = result.rounds + extra, result.cards + extra
    message = f"If it ends when {ENDING.choices[ending]}: {counted(rounds, 'trick')}, {counted(cards, 'card')}."
    return {"other_ending": {"ending": ending, "rounds": rounds, "cards": cards, "message": message}}
