"""What playback says about each move of War."""

from functools import cache

from cardsim.core.cards import a_card, card_name
from cardsim.core.table import Caption, other
from cardsim.core.wording import counted, player

_WAR = "War!"


@cache
def lays(seat: int, card: str, against: str | None = None) -> Caption:
    if card == against:
        return Caption(f"{player(seat)} lays {a_card(card)} too: that is a war.", _WAR)
    return Caption(f"{player(seat)} lays {a_card(card)}.")


def lays_face_down(seat: int) -> Caption:
    return Caption(f"{player(seat)} lays a card face down.", _WAR)


def turns_up(seat: int, card: str) -> Caption:
    return Caption(f"{player(seat)} turns up {a_card(card)}.", _WAR)


def picks(seat: int, card: str) -> Caption:
    return Caption(f"{player(seat)} picks a card: it is {a_card(card)}.", _WAR)


def takes(seat: int, first: str, second: str, taken: int, wins: bool) -> Caption:
    high, low = (second, first) if seat else (first, second)
    then = " and wins the game" if wins else ""
    return Caption(f"{card_name(high)} beats {card_name(low)}: {player(seat)} takes {counted(taken, 'card')}{then}.")


def wins_by_default(seat: int) -> Caption:
    return Caption(f"{player(other(seat))} runs out in the war, so {player(seat)} wins by default.")


def draw(short_seat: int | None) -> Caption:
    who = "Both players run" if short_seat is None else f"{player(short_seat)} runs"
    return Caption(f"{who} out in the war: it is a draw.", "Draw")
