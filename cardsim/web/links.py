"""Links to our own pages."""

from typing import Any

from flask import url_for

from cardsim.core.game import Game
from cardsim.core.rules import Rules
from cardsim.notation.reading import Reading
from cardsim.notation.writer import in_full


def watch_link(game: Game, deal: str, rules: Rules, **more: Any) -> str:
    return url_for("playback.page", name=game.name, deal=deal, **game.changed_rules(rules), **more)


def link_parameters(reading: Reading) -> dict[str, Any]:
    return {"deal": in_full(reading.deal, reading.suits), **reading.game.changed_rules(reading.rules)}
