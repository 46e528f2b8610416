"""The Tag Deal page. It keeps its own positions along a run, and asks for rows from the nearest."""

from typing import Annotated, Any

import msgspec
from flask import Blueprint, render_template, request

from cardsim import tag
from cardsim.charts import tag as charts
from cardsim.lab.tally import Count
from cardsim.notation.stacks import read_position, read_position_like
from cardsim.records import store
from cardsim.tag import loops
from cardsim.tag.rules import Position
from cardsim.tag.run import ROUNDS_AT_A_TIME, Run
from cardsim.web.capacity import heavy
from cardsim.web.requests import json_body

blueprint = Blueprint("tag", __name__)

_MOST_ROWS = 512
_MOST_STACKS_SENT = 32_000


class TableRequest(msgspec.Struct):
    players: str = "3"
    cards: str = "52"
    start: str | None = None


class RowsRequest(msgspec.Struct):
    """From `position`, which stands after `round` deals, pass over `skip` deals and then give rows."""

    start: str
    position: str
    round: Count
    skip: Count
    stride: Annotated[int, msgspec.Meta(ge=1, le=ROUNDS_AT_A_TIME)]
    count: Count


@blueprint.get("/tag")
def page() -> str:
    return render_template("tag.html", tag=tag)


@blueprint.post("/ui/tag/table")
def table() -> dict[str, Any]:
    asked = json_body(TableRequest)
    start = read_position(asked.start) if asked.start is not None else Position.proper_start(asked.players, asked.cards)
    players = len(start.stacks)
    is_proper = start == Position.proper_start(players, start.cards)
    return {
        "link": {"players": players, "cards": start.cards, "start": None if is_proper else str(start)},
        "start": str(start),
        "starter": start.dealer,
        "longestStride": ROUNDS_AT_A_TIME,
        "figure": charts.stacks(start),
    }


@blueprint.post("/ui/tag/rows")
@heavy
def rows() -> dict[str, Any]:
    """As many of the rows as a short time allows. The page asks again from where this reached."""
    asked = json_body(RowsRequest)
    start = read_position(asked.start)
    skip = min(asked.skip, ROUNDS_AT_A_TIME)
    run = Run(start, read_position_like(start, asked.position), asked.round).advanced(skip)
    affordable = min(_MOST_ROWS, _MOST_STACKS_SENT // len(start.stacks), (ROUNDS_AT_A_TIME - skip) // asked.stride)
    found, run = run.rows(asked.stride, min(asked.count, affordable))
    return {
        "rows": [{"round": row.round, **row.position._asdict(), "peaks": row.peaks} for row in found],
        "reached": {"round": run.rounds, **run.position._asdict()},
        "result": run.result().as_dict(),
        "headline": run.headline(),
    }


@blueprint.get("/ui/tag/loops")
@heavy
def all_loops() -> dict[str, Any]:
    start = Position.proper_start(request.args.get("players"), request.args.get("cards"))
    if not loops.is_small(len(start.stacks), start.cards):
        return {"summary": "This table has too many positions to draw. Try two or three players, or fewer cards."}
    figure = charts.loops_picture(loops.loops_of(len(start.stacks), start.cards))
    return {"summary": figure["layout"]["meta"]["summary"], "figure": figure}


@blueprint.get("/ui/tag/grid")
def grid() -> dict[str, Any]:
    return {"figure": charts.deals_needed(store.load("tag-grid"))}
