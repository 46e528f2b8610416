"""The rules in force for a deal: what the user chose, and else what the paste says."""

from collections.abc import Mapping
from typing import Any

from cardsim.core.cards import Deal
from cardsim.core.errors import BadRule
from cardsim.core.game import PRESET, Game
from cardsim.core.rules import Rules
from cardsim.notation.labels import label_named
from cardsim.notation.remarks import Remark
from cardsim.notation.statements import Said
from cardsim.notation.text import Fault


def with_the_leaders_seat(said: Said, names: tuple[str, ...]) -> Said:
    """A leader may be given by name. One who has no hand is left aside."""
    if "leader" not in said:
        return said
    leader = said["leader"]
    name = leader.value.lower()
    seat = names.index(name) + 1 if name in names else label_named(name, leader.span).seat
    others = {field: remark for field, remark in said.items() if field != "leader"}
    return others | {"leader": leader._replace(value=str(seat))} if seat else others


def rules_for(game: Game, deal: Deal, said: Said, chosen: Mapping[str, Any]) -> Rules:
    if PRESET in chosen and game.presets:
        chosen = {**game.preset_named(chosen[PRESET]).rules, **chosen}
    pasted = {name: each for name, each in said.items() if name not in chosen and _applies(each, game, deal)}
    for name, remark in pasted.items():
        try:
            game.check_seats(game.rules({name: remark.value}), len(deal))
        except BadRule as error:
            if remark.in_prose or name == "leader":
                raise Fault(str(error), remark.span) from None
    rules = game.rules({**{name: remark.value for name, remark in pasted.items()}, **chosen})
    game.check_seats(rules, len(deal))
    return rules


def _applies(remark: Remark, game: Game, deal: Deal) -> bool:
    """`aces` and `preset` are common words, so they count only with one of our values."""
    value = remark.value.lower()
    if remark.field not in game.rule_names:
        return False
    if remark.field == "aces":
        return value in ("high", "low") and "A" in deal.cards
    return remark.field != PRESET or any(preset.name == value for preset in game.presets)
