"""The rules of War."""

from typing import Any

from cardsim.core import chance
from cardsim.core.cards import VALUE
from cardsim.core.result import Result
from cardsim.core.rules import Option, Rules
from cardsim.core.table import Ending, Table, other
from cardsim.war import captions

SEATS = (0, 1)
CARDS_TO_CHOOSE_FROM = 3
# The seed names two streams of chance, so that a pick and a shuffle never share a number.
SHUFFLE_STREAM, PICK_STREAM = 1, 2

DOWN = Option(
    "down",
    "In a war each lays",
    {
        1: "one card face down",
        0: "no card face down",
        2: "two cards face down",
        3: "three cards face down",
        "choose": "three down, and picks one",
    },
)
PICKUP = Option(
    "pickup",
    "Won cards are picked up",
    {
        "loser-first": "loser's first",
        "winner-first": "winner's first",
        "seat-order": "player 1's first",
        "shuffled": "shuffled",
    },
)
SHORT = Option(
    "short",
    "Running out in a war",
    {"lose": "loses", "draw": "is a draw", "last-card": "leaves the last card standing"},
)


def play_round(table: Table, rules: Rules) -> None:
    """Each lays a card and the higher takes all that was laid; equal ranks go to war until they differ."""
    first = table.lay(0)
    table.say(captions.lays, 0, first)
    second = table.lay(1)
    table.say(captions.lays, 1, second, first)
    while first == second:
        table.ties += 1
        up_cards = _go_to_war(table, first, rules)
        if up_cards is None:
            _run_out(table, rules)
            return
        first, second = up_cards
    winner = 0 if VALUE[first] > VALUE[second] else 1
    taken = table.take(winner, _pickup_order(table, winner, rules))
    if not table.hands[other(winner)]:
        table.ending = Ending(winner, ran_out=False)
    table.say(captions.takes, winner, first, second, taken, table.ending is not None)


def cards_in_a_war(rules: Rules) -> int:
    """How many cards each player lays after a tie."""
    return CARDS_TO_CHOOSE_FROM if rules["down"] == "choose" else int(rules["down"]) + 1


def _go_to_war(table: Table, tied_card: str, rules: Rules) -> list[str] | None:
    """The two cards that face each other next, or none if the war cannot go on."""
    if not any(table.hands):
        return None
    needed = cards_in_a_war(rules)
    last_card_stands = rules["short"] == "last-card"
    lays_last_card_up = [last_card_stands and len(hand) < needed for hand in table.hands]
    picking = [rules["down"] == "choose" and not short for short in lays_last_card_up]
    up_cards = [tied_card, tied_card]
    for number in range(1, needed + 1):
        if not (all(table.hands) or last_card_stands):
            return None
        for seat in (seat for seat in SEATS if table.hands[seat]):
            is_last = len(table.hands[seat]) == 1 if lays_last_card_up[seat] else number == needed
            if is_last and not picking[seat]:
                up_cards[seat] = table.lay(seat)
                table.say(captions.turns_up, seat, up_cards[seat])
            else:
                table.lay(seat, face_down=True)
                table.say(captions.lays_face_down, seat)
    for seat in SEATS:
        if picking[seat]:
            up_cards[seat] = _pick(table, seat, rules)
    return up_cards


def _pick(table: Table, seat: int, rules: Rules) -> str:
    choices = table.places_of(seat)[-CARDS_TO_CHOOSE_FROM:]
    viewers_pick = int(rules.get("picks", "")[table.picks_made : table.picks_made + 1] or 0)
    seeds_pick = chance.draw(chance.mix(rules["seed"], PICK_STREAM), table.picks_made, len(choices))
    table.picks_made += 1
    table.took_a_chance = True
    card = table.turn_up(choices[viewers_pick - 1 if viewers_pick else seeds_pick], choices)
    table.say(captions.picks, seat, card)
    return card


def _run_out(table: Table, rules: Rules) -> None:
    still_in = [seat for seat in SEATS if table.hands[seat]]
    if not still_in or rules["short"] == "draw":
        table.stop_in_a_draw()
        table.say(captions.draw, other(still_in[0]) if still_in else None)
    else:
        winner = still_in[0]
        table.take(winner)
        table.say(captions.wins_by_default, winner)
        table.ending = Ending(winner, ran_out=True)


def _pickup_order(table: Table, winner: int, rules: Rules) -> list[int]:
    if rules["pickup"] == "shuffled":
        table.took_a_chance = True
        key = chance.mix(rules["seed"], SHUFFLE_STREAM)
        return chance.shuffled(list(range(len(table.pile))), key, table.cards_laid - len(table.pile))
    on_top = {"loser-first": other(winner), "winner-first": winner, "seat-order": 0}[rules["pickup"]]
    return table.places_of(on_top) + table.places_of(other(on_top))


def holds_chance(rules: Rules) -> bool:
    return bool(rules["down"] == "choose" or rules["pickup"] == "shuffled")


def details(result: Result, table: Table, last_play: int) -> dict[str, Any]:
    return {"wars": table.ties, "default": bool(result.winner and table.ending and table.ending.ran_out)}
