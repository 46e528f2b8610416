"""Lessons: on the screen, as a worksheet, and as an answer key."""

from flask import Blueprint, abort, render_template

from cardsim.core.errors import BadInput
from cardsim.lessons import files

blueprint = Blueprint("lessons", __name__)


@blueprint.get("/lessons")
def index() -> str:
    lessons, faults = {}, []
    for name, path in files.lesson_files().items():
        try:
            lessons[name] = files.about(path)
        except BadInput as fault:
            faults.append(str(fault))
    return render_template("lessons.html", lessons=lessons, faults=faults)


@blueprint.get("/lessons/<name>")
def lesson(name: str) -> str:
    return render_template("lesson.html", name=name, lesson=_lesson_named(name))


@blueprint.get("/lessons/<name>/<any(worksheet, key):kind>")
def sheet(name: str, kind: str) -> str:
    return render_template("worksheet.html", name=name, lesson=_lesson_named(name), is_key=kind == "key")


def _lesson_named(name: str) -> files.Lesson:
    return files.lesson(files.lesson_files().get(name) or abort(404))
