"""What the reader understands but no game can play yet. It is refused by name, and never played as something else."""

from collections.abc import Mapping

from cardsim.core.cards import Deal
from cardsim.core.game import Game
from cardsim.core.wording import player
from cardsim.notation.instructions import NUMBER_OF_NAME
from cardsim.notation.labels import label_named
from cardsim.notation.remarks import Remark
from cardsim.notation.text import Fault
from cardsim.notation.written import Written

_NAME_OF_NUMBER = {number: name for name, number in NUMBER_OF_NAME.items()}
_ONLY_TWO = "but Cardsim plays only two players so far."


def check_players(written: Written, said: Mapping[str, Remark]) -> None:
    hands = len(written.hands)
    if hands > 2:
        message = f"This deal has {_NAME_OF_NUMBER.get(hands, hands)} hands, {_ONLY_TWO} Give two hands."
        raise Fault(message, written.hands[2][0].span)
    if hands == 1 and (players := said.get("players")):
        raise Fault(f"This deck is for {players.value} players, {_ONLY_TWO}", players.span)


def check_rules(deal: Deal, game: Game, names: tuple[str, ...], said: Mapping[str, Remark]) -> None:
    leader, aces = said.get("leader"), said.get("aces")
    if leader and not game.has_wars and (seat := leading_seat(leader, names) or 1) > 1:
        message = f"{player(seat - 1)} leads here, but Cardsim cannot yet change who leads. Put their hand first."
        raise Fault(message, leader.span)
    if aces and aces.value == "low" and not game.has_plain_cards and "A" in deal.cards:
        message = "Aces are low here, but Cardsim cannot play that yet. Write each as 1, and say that 1 is the lowest."
        raise Fault(message, aces.span)


def leading_seat(leader: Remark, names: tuple[str, ...]) -> int | None:
    """Counted from 1."""
    name = leader.value.lower()
    return names.index(name) + 1 if name in names else label_named(name, leader.span).seat
