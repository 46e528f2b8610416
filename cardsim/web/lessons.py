"""Lessons: on the screen, as a worksheet, and as an answer key."""

import re

import msgspec
from flask import Blueprint, Response, abort, g, render_template, request
from markupsafe import Markup, escape

from cardsim.core.errors import BadInput
from cardsim.lessons import files
from cardsim.web.answers import as_json
from cardsim.web.lesson_data import data_of, lesson_of
from cardsim.web.memory import Once

blueprint = Blueprint("lessons", __name__)

# A class opens its lesson all at once.
_opening = Once()


@blueprint.app_template_filter()
def under_our_root(html: Markup) -> Markup:
    """A lesson's links to our pages begin with a slash, wherever we are served from."""
    return Markup(re.sub('href="/(?!/)', lambda _: f'href="{escape(request.script_root)}/', html))


@blueprint.get("/lessons")
def index() -> str:
    lessons, faults = {}, files.faults_of_the_folder()
    for name, path in files.lesson_files().items():
        try:
            lessons[name] = files.about(files.read(path))
        except BadInput as fault:
            faults.append(str(fault))
    return render_template("lessons.html", lessons=lessons, faults=faults)


@blueprint.get("/lessons/<name>")
def lesson(name: str) -> str:
    file = file_named(name)
    asked = (file, request.script_root, request.full_path, g.get("is_saved"))
    return _opening.run(asked, lambda: _page_of(name, lesson_of(file)))


def _page_of(name: str, found: files.Lesson) -> str:
    runs = msgspec.to_builtins([step.run for step in found.steps])
    return render_template("lesson.html", name=name, lesson=found, runs=runs)


@blueprint.get("/lessons/<name>/<any(worksheet, key):kind>")
def sheet(name: str, kind: str) -> str:
    return render_template("worksheet.html", name=name, lesson=lesson_of(file_named(name)), is_key=kind == "key")


@blueprint.get("/ui/lessons/<name>/<int:step>")
def step(name: str, step: int) -> Response:
    file = file_named(name)
    if step >= len(lesson_of(file).steps):
        abort(404)
    return as_json(data_of(file, step))


def file_named(name: str) -> files.LessonFile:
    return files.read(files.lesson_files().get(name) or abort(404))
