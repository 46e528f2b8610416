"""The pages of a class: the teacher's, and the one that students join by."""

import secrets
from urllib.parse import urlsplit

import segno
from flask import Blueprint, current_app, redirect, render_template, request, url_for
from werkzeug import Response

from cardsim.charts.classroom import with_students
from cardsim.charts.style import Figure
from cardsim.core.errors import BadInput
from cardsim.core.limits import whole_number
from cardsim.core.result import Result
from cardsim.games import GAMES, game_named
from cardsim.lab.classroom import MAX_STUDENTS, Class
from cardsim.records.backgrounds import background, setup_for
from cardsim.web.answers import ClassResults, as_json
from cardsim.web.capacity import heavy
from cardsim.web.links import watch_link
from cardsim.web.memory import remembered
from cardsim.web.network import is_only_local
from cardsim.web.requests import number_in_link

blueprint = Blueprint("classroom", __name__)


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
            number = whole_number("Your number", request.args["number"], 1, group.students)
            return redirect(watch_link(group.game, str(group.deal_of(number)), {}, hide=1))
        except BadInput as refusal:
            error = str(refusal)
    return render_template("join.html", group=group, error=error), 400 if error else 200


@blueprint.get("/ui/class")
@remembered
def results() -> Response:
    group = _class_in_link()
    played, figure, summary = heavy(_played, group.game.name, group.students, group.seed)
    students = [{"link": watch_link(group.game, each.deal, {}), **each.as_dict()} for each in played]
    return as_json(ClassResults(students, figure, summary))


def _played(game: str, students: int, seed: int) -> tuple[list[Result], Figure, str]:
    group, setup = Class(GAMES[game], students, seed), setup_for(game, "13x4")
    played, behind = group.results(), background(setup)
    figure = with_students(setup, behind, played, f"A deal for each student, seed {seed}.")
    return played, figure, group.summary(played, behind)
