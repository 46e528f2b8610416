"""War's rules in words, as they are in force."""

from cardsim.core.rules import Rules
from cardsim.war.rules import DOWN

_WARS = {0: "one more card face up", "choose": "three cards face down and turns one of them up"}
_PICKUPS = {
    "loser-first": "the loser's cards first",
    "winner-first": "their own cards first",
    "seat-order": "player 1's cards first",
    "shuffled": "shuffled",
}
_RUNNING_OUT = {
    "lose": "Whoever runs out of cards loses, in a war too.",
    "draw": "Whoever runs out of cards loses, but running out in a war is a draw.",
    "last-card": "Whoever runs out of cards loses. In a war, their last card is turned up and stands.",
}


def how_to_play(rules: Rules) -> tuple[str, ...]:
    war = _WARS.get(rules["down"]) or f"{DOWN.choices[rules['down']]} and one face up"
    return (
        "Both players lay their top card, and the higher one takes both. Aces are high; suits never matter.",
        f"Equal cards start a war: each lays {war}, until the up cards differ.",
        f"The winner puts all that was laid under their hand, {_PICKUPS[rules['pickup']]}.",
        _RUNNING_OUT[rules["short"]],
    )
