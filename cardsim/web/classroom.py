"""A deal for every student. Student n gets the Lab's game n of the link's seed, so nothing is stored."""

import secrets
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import segno
from flask import Blueprint, current_app, redirect, render_template, request, url_for
from werkzeug import Response

from cardsim.charts.lab import with_students
from cardsim.core.cards import Deal
from cardsim.core.dealing import shuffled_deal
from cardsim.core.errors import BadInput
from cardsim.core.game import Game
from cardsim.core.limits import whole_number
from cardsim.core.trace import play_out
from cardsim.games import GAMES, game_named
from cardsim.lab.runner import tally_of
from cardsim.lab.setup import setup_from
from cardsim.lab.statistics import Lengths
from cardsim.lab.tally import Tally
from cardsim.web.capacity import heavy
from cardsim.web.links import watch_link
from cardsim.web.memory import remembered
from cardsim.web.network import is_only_local
from cardsim.web.requests import number_in_link

blueprint = Blueprint("classroom", __name__)

MAX_STUDENTS = 300
_BACKGROUND_GAMES = 200_000


class Class(NamedTuple):
    game: Game
    students: int
    seed: int

    @property
    def parameters(self) -> dict[str, Any]:
        return {"game": self.game.name, "students": self.students, "seed": self.seed}

    def link_of(self, student: int, **more: Any) -> str:
        return watch_link(self.game, str(self.deal_of(student)), {}, **more)

    def deal_of(self, student: int) -> Deal:
        return shuffled_deal(self.game.standard_deck, self.seed, student - 1)


def _class_in_link() -> Class:
    game = game_named(request.args.get("game", next(iter(GAMES))))
    return Class(game, number_in_link("students", 30, 1, MAX_STUDENTS), number_in_link("seed", 0))


@blueprint.get("/class")
def teacher() -> str | Response:
    group = _class_in_link()
    if not request.args.get("seed"):
        return redirect(url_for(".teacher", **group._replace(seed=1 + secrets.randbelow(999_999)).parameters))
    origin = request.host_url.rstrip("/")
    if is_only_local(urlsplit(origin).hostname or "localhost"):
        origin = next(iter(current_app.config["REACHABLE_AT"]), origin)
    join = origin + url_for(".student", **group.parameters)
    return render_template(
        "class.html",
        group=group,
        most_students=MAX_STUDENTS,
        join=join,
        qr_code=segno.make(join, micro=False).svg_data_uri(scale=8, light="#fff"),
        is_only_local=is_only_local(urlsplit(origin).hostname or "localhost"),
    )


@blueprint.get("/class/join")
def student() -> tuple[str, int] | Response:
    group, error = _class_in_link(), None
    if "number" in request.args:
        try:
            return redirect(
                group.link_of(whole_number("Your number", request.args["number"], 1, group.students), hide=1)
            )
        except BadInput as refusal:
            error = str(refusal)
    return render_template("join.html", group=group, error=error), 400 if error else 200


@blueprint.get("/ui/class")
@remembered
@heavy
def results() -> dict[str, Any]:
    group = _class_in_link()
    game, students = group.game, range(1, group.students + 1)
    played = [play_out(game, group.deal_of(student), game.rules()) for student in students]
    background = _background(game.name)
    lengths = [result.rounds for result in played if not result.loop]
    return {
        "students": [
            {
                "link": group.link_of(student),
                "winner": result.winner,
                "outcome": result.outcome,
                "rounds": result.rounds,
            }
            for student, result in zip(students, played, strict=True)
        ],
        "figure": with_students(setup_from({"game": game.name}), background, played),
        "summary": f"The class's games last {sum(lengths) / max(1, len(lengths)):,.1f} {game.round_name}s on average; "
        f"the Lab's {background.games:,} last {Lengths(background).mean.value:,.1f}.",
    }


@cache
def _background(game_name: str) -> Tally:
    return tally_of(setup_from({"game": game_name, "seed": 1}), _BACKGROUND_GAMES)
