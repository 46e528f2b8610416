"""The playback pages, and the pastes and traces that they ask for."""

from typing import Any

from flask import Blueprint, render_template, request

from cardsim.core.dealing import shuffled_deal
from cardsim.core.game import Game
from cardsim.core.trace import Budget
from cardsim.games import GAMES, game_named
from cardsim.notation.options import OPTIONS
from cardsim.notation.reader import read
from cardsim.notation.reading import Reading
from cardsim.notation.text import decoded
from cardsim.report import headline, played
from cardsim.web.capacity import heavy_if_large
from cardsim.web.memory import remembered
from cardsim.web.pastes import Paste, listed_deal, marked_up, readings_of
from cardsim.web.requests import WATCH_BUDGET, deadline, json_body, number_in_link, rules_in_link
from cardsim.web.traces import trace_for_page

blueprint = Blueprint("playback", __name__)

ANY_GAME = f"<any({', '.join(GAMES)}):name>"


@blueprint.get("/")
def home() -> str:
    return render_template("home.html", game=next(iter(GAMES.values())), reading_options=OPTIONS)


@blueprint.get(f"/{ANY_GAME}")
def page(name: str) -> str:
    return render_template("playback.html", game=GAMES[name], reading_options=OPTIONS)


@blueprint.post("/ui/text")
def text_of_file() -> dict[str, str]:
    return {"text": decoded(request.get_data())}


@blueprint.post("/ui/paste")
@heavy_if_large
def paste() -> dict[str, Any]:
    pasted = json_body(Paste)
    readings = readings_of(pasted)
    budget = Budget(deadline=deadline())
    deals = [listed_deal(pasted.text, each, budget) for each in readings]
    return {"deals": deals, "reading": marked_up(pasted.text, readings)}


@blueprint.get("/ui/trace/<name>")
@remembered
def trace(name: str) -> dict[str, Any]:
    game = game_named(name)
    return trace_for_page(reading_in_link(game), number_in_link("seed", 0) if "seed" in request.args else None)


def reading_in_link(game: Game) -> Reading:
    """The link's deal; without one, the deal that its seed shuffles; without that, the game's example."""
    text = request.args.get("deal")
    if not text and request.args.get("seed"):
        text = str(shuffled_deal(game.standard_deck, number_in_link("seed", 0)))
    return read(text or game.example, game.name, rules_in_link(game))[0]


@blueprint.get("/stack/<name>")
def stack(name: str) -> str:
    reading = reading_in_link(game_named(name))
    result = played(reading, WATCH_BUDGET)
    return render_template("stack.html", reading=reading, result=result, headline=headline(result))
