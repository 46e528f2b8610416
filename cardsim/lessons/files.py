"""Finds lesson files and reads them: settings between +++ lines, then a ## heading for each step."""

import os
import re
import tomllib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from jinja2 import StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markdown_it import MarkdownIt
from markupsafe import Markup

from cardsim.core.errors import BadInput, quoted
from cardsim.games import GAMES
from cardsim.lessons.figures import FIGURES
from cardsim.notation.text import decoded

_NOTES = "teacher's notes"
_PARTS = ("predict", "run", "explain")
_RUN_LINK = re.compile(rf"(?:https?://\S*?)?(/(?:{'|'.join([*GAMES, 'tag', 'lab'])})(?:\?\S*)?)")
# Markup in a lesson stays text, since a teacher may have the file from anywhere.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


class About(msgspec.Struct, frozen=True):
    title: str
    ages: str
    minutes: int
    aims: list[str]


@dataclass(frozen=True)
class Step:
    title: str
    predict: Markup
    link: str
    explain: Markup


@dataclass(frozen=True)
class Lesson:
    about: About
    steps: list[Step]
    notes: Markup


def lesson_files() -> dict[str, Path]:
    """Ours, then those in the folder that CARDSIM_LESSONS names. A number before a name only sets the order."""
    folders = [Path(__file__).parent / "content", *map(Path, filter(None, [os.environ.get("CARDSIM_LESSONS")]))]
    return {re.sub(r"^\d+-", "", path.stem): path for folder in folders for path in sorted(folder.glob("*.md"))}


def about(path: Path) -> About:
    return _split(path)[0]


def lesson(path: Path) -> Lesson:
    return _lesson(path, path.stat().st_mtime_ns)


def _split(path: Path) -> tuple[About, str]:
    try:
        text = decoded(path.read_bytes()).replace("\r\n", "\n")
        parts = re.split(r"^\+\+\+[ \t]*$", text, maxsplit=2, flags=re.MULTILINE)
        if len(parts) < 3:
            raise BadInput("it must begin with its settings between two +++ lines")
        return msgspec.convert(tomllib.loads(parts[1]), About), parts[2]
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise _fault(path, error) from None


@lru_cache(maxsize=32)
def _lesson(path: Path, changed_at: int) -> Lesson:
    settings, body = _split(path)
    templates = SandboxedEnvironment(undefined=StrictUndefined, finalize=_shown)
    try:
        sections = _sections(templates.from_string(body).render(FIGURES), "##")
        notes = "".join(text for title, text in sections if title.lower().replace("’", "'") == _NOTES)
        steps = [_step(title, text) for title, text in sections if title.lower().replace("’", "'") != _NOTES]
        if not steps:
            raise BadInput("it has no steps; begin each with a ## heading")
    # A figure is the author's own expression, which can fail in any way.
    except Exception as error:
        raise _fault(path, error) from None
    return Lesson(settings, steps, _html(notes))


def _step(title: str, text: str) -> Step:
    parts = {name.lower(): content for name, content in _sections(text, "###")}
    for name in _PARTS:
        if name not in parts:
            raise BadInput(f"the step {quoted(title)} has no ### {name.capitalize()}")
    link = _RUN_LINK.fullmatch(parts["run"].strip())
    if not link:
        raise BadInput(
            f"under ### Run, the step {quoted(title)} needs one link to a game or the Lab, as in /war?seed=1"
        )
    return Step(title, _html(parts["predict"]), link[1], _html(parts["explain"]))


def _sections(text: str, mark: str) -> list[tuple[str, str]]:
    _, *pieces = re.split(rf"^{mark} +(.*)$", text, flags=re.MULTILINE)
    return [(title.strip(), content) for title, content in zip(pieces[::2], pieces[1::2], strict=True)]


def _shown(value: Any) -> Any:
    if isinstance(value, float):
        return f"{value:,.1f}".removesuffix(".0")
    return f"{value:,}" if isinstance(value, int) else value


def _html(markdown: str) -> Markup:
    return Markup(_MARKDOWN.render(markdown))


def _fault(path: Path, error: Exception) -> BadInput:
    return BadInput(f"The lesson file {path.name} cannot be used: {str(error).rstrip('.')}.")
