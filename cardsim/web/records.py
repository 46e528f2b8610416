"""The gallery, its comparisons, and the hunt on its page."""

from functools import partial
from typing import Annotated, Any

import msgspec
from flask import Blueprint, Response, jsonify, render_template, url_for

from cardsim.charts import records as charts
from cardsim.charts.lab import best_so_far
from cardsim.core.limits import MAX_GAMES_HUNTED
from cardsim.core.trace import trace
from cardsim.core.wording import counted
from cardsim.games import GAMES
from cardsim.lab.compare import merges
from cardsim.lab.hunt import Find, Hunt, checked_sum, hunt_chunk, replayed
from cardsim.lab.runner import results_within
from cardsim.lab.setup import Setup, setup_from
from cardsim.notation.reader import read
from cardsim.notation.reading import Reading
from cardsim.records import gallery, store
from cardsim.report import left_aside
from cardsim.web.capacity import SLICE_SECONDS, heavy
from cardsim.web.links import watch_link
from cardsim.web.memory import remembered
from cardsim.web.requests import WATCH_BUDGET, json_body

blueprint = Blueprint("records", __name__)

_FINDS_LISTED = 8


class CompareRequest(msgspec.Struct):
    deals: Annotated[list[Annotated[str, msgspec.Meta(max_length=8000)]], msgspec.Meta(min_length=1, max_length=4)]


class HuntRequest(msgspec.Struct):
    game: str
    seed: str
    hunt: Hunt | None = None


def _link_to(entry: gallery.Entry) -> str:
    if entry["game"] in GAMES:
        return watch_link(GAMES[entry["game"]], entry["deal"], entry["rules"])
    return url_for("tag.page", players=entry["players"], cards=entry["cards"])


@blueprint.get("/records")
@remembered
def page() -> str:
    entries = store.load("gallery")
    links = [_link_to(entry) for entry in entries]
    return render_template(
        "records.html",
        entries=[entry | {"link": link} for entry, link in zip(entries, links, strict=True)],
        groups=gallery.GROUPS,
        timeline=charts.timeline(entries, links),
    )


@blueprint.get("/records.<any(csv, json):kind>")
def download(kind: str) -> Response:
    # The byte-order mark makes spreadsheets read it as UTF-8.
    response = (
        jsonify(gallery.as_json()) if kind == "json" else Response(f"\ufeff{gallery.as_csv()}", mimetype="text/csv")
    )
    response.headers.set("Content-Disposition", "attachment", filename=f"cardsim-records.{kind}")
    return response


@blueprint.post("/ui/compare")
@remembered
@heavy
def compare() -> dict[str, Any]:
    pastes = [read(text) for text in json_body(CompareRequest).deals]
    readings = [paste[0] for paste in pastes]
    games = [trace(reading.game, reading.deal, reading.rules, WATCH_BUDGET, record=False) for reading in readings]
    results = [played.result for played in games]
    return {
        "figure": charts.comparison(games, merges(results)),
        "games": [
            {
                "link": watch_link(GAMES[result.game], result.deal, result.rules),
                "name": gallery.credit(result) or result.deal,
                "notes": _notes_on(paste),
            }
            for result, paste in zip(results, pastes, strict=True)
        ],
    }


def _notes_on(paste: list[Reading]) -> list[str]:
    first = paste[0]
    others = [f"This is the first of the {len(paste):,} deals in the paste."] * (len(paste) > 1)
    return first.notes + others + [left_aside(first.ignored)] * bool(first.ignored)


@blueprint.post("/ui/hunt")
@heavy
def hunt_on() -> dict[str, Any]:
    asked = json_body(HuntRequest)
    setup, so_far = setup_from({"game": asked.game, "seed": asked.seed}), asked.hunt or Hunt()
    chunks = results_within(partial(hunt_chunk, setup), range(so_far.games, MAX_GAMES_HUNTED), SLICE_SECONDS)
    hunt = checked_sum(setup, so_far, sum(chunks, Hunt()))
    breakers = [(find.number, find.rounds) for find in hunt.breakers]
    return {
        "hunt": msgspec.to_builtins(hunt),
        "finds": [_listed(setup, find) for find in hunt.loops + hunt.top[:_FINDS_LISTED]],
        "figure": best_so_far([(breakers, hunt.games)], setup.game.round_name),
    }


def _listed(setup: Setup, find: Find) -> dict[str, str]:
    result = replayed(setup, find, WATCH_BUDGET)
    length = "a loop!" if result.loop else counted(result.rounds, setup.game.round_name)
    return {"link": watch_link(setup.game, result.deal, result.rules), "length": length, "deal": result.deal}
