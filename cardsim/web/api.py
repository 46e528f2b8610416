"""The public HTTP interface."""

from typing import Any

import msgspec
from flask import Blueprint, request

from cardsim.core.rules import Rules
from cardsim.core.trace import Budget
from cardsim.games import RULE_NAMES
from cardsim.notation.options import OPTIONS
from cardsim.notation.reader import read
from cardsim.report import play_reading
from cardsim.web.capacity import heavy_if_large
from cardsim.web.requests import deadline, json_body

blueprint = Blueprint("api", __name__)


class PlayRequest(msgspec.Struct, forbid_unknown_fields=True):
    deal: str
    game: str | None = None
    rules: dict[str, str | int] | None = None
    reading: dict[str, str] | None = None


@blueprint.post("/api/v1/play")
def play() -> dict[str, Any]:
    if request.is_json:
        asked = json_body(PlayRequest)
        return heavy_if_large(_results, asked.deal, asked.game, asked.rules, asked.reading)
    rules = {name: request.args[name] for name in RULE_NAMES if name in request.args}
    options = {name: request.args[name] for name in OPTIONS if name in request.args}
    return heavy_if_large(_results, request.get_data(), request.args.get("game"), rules, options)


def _results(
    paste: str | bytes, game: str | None, rules: Rules | None, options: dict[str, str] | None
) -> dict[str, Any]:
    readings = read(paste, game, rules, options)
    budget = Budget(deadline=deadline())
    return {"results": [play_reading(reading, budget).as_dict() for reading in readings]}


@blueprint.get("/healthz")
def health() -> dict[str, str]:
    return {"status": "ok"}
