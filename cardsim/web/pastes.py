"""Reads a paste for the playback page, and puts the reading in the form that it shows."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

import msgspec

from cardsim.core.trace import Budget
from cardsim.games import RULE_NAMES, game_named
from cardsim.notation.oddities import oddity_of
from cardsim.notation.options import OPTIONS
from cardsim.notation.reader import read
from cardsim.notation.reading import Reading
from cardsim.notation.text import Span
from cardsim.report import played
from cardsim.web.links import link_parameters

_SAID_IN_WORDS = (*RULE_NAMES, *OPTIONS)
_MOST_CHARACTERS_SHOWN = 20_000
_CHARACTERS_BEFORE_THE_DEAL = 5_000


class Paste(msgspec.Struct):
    """With what the viewer chose. `rules` may hold another game's too."""

    text: str
    game: str | None
    rules: dict[str, str | int]
    options: dict[str, str]


def readings_of(pasted: Paste) -> list[Reading]:
    """A link or a file of ours opens whole, as its own game, on any game's page that could play it."""
    page = game_named(pasted.game) if pasted.game else None
    rules = {name: value for name, value in pasted.rules.items() if page and name in page.rule_names}
    readings = read(pasted.text, pasted.game or None, rules, pasted.options)
    if not (page and any(each.other_game and each.names_its_game for each in readings)):
        return readings
    note = f"The paste sets its own game, so this is not played as {page.title}."
    readings = read(pasted.text, options=pasted.options)
    return [each if each.game is page else replace(each, notes=[*each.notes, note]) for each in readings]


def listed_deal(text: str, reading: Reading, budget: Budget) -> dict[str, Any]:
    oddity = oddity_of(reading.deal, reading.suits)
    return {
        "link": link_parameters(reading),
        "result": played(reading, budget).as_dict(),
        "warning": oddity.short if oddity else "see note" if reading.notes else None,
        "followed": [
            each.span.of(text) for each in reading.heeded.values() if each.field in _SAID_IN_WORDS and each.in_prose
        ],
        "otherGame": reading.other_game and reading.other_game.name,
    }


def marked_up(text: str, readings: list[Reading]) -> dict[str, Any]:
    """The paste in pieces, each with its role, and the options that apply to it."""
    first_card = min(span.start for hand in readings[0].places for span in hand)
    start = max(0, first_card - _CHARACTERS_BEFORE_THE_DEAL)
    shown = Span(start, min(len(text), start + _MOST_CHARACTERS_SHOWN))
    roles = [""] * (shown.end - shown.start)
    for span, role in _roles(readings, shown):
        for offset in range(max(span.start, shown.start), min(span.end, shown.end)):
            roles[offset - shown.start] = role
    runs = groupby(zip(shown.of(text), roles, strict=True), lambda character: character[1])
    return {
        "pieces": [{"text": "".join(char for char, _ in run), "role": role} for role, run in runs],
        "isWhole": len(roles) == len(text),
        "options": {name: value for reading in reversed(readings) for name, value in reading.options.items()},
    }


def _roles(readings: list[Reading], shown: Span) -> Iterator[tuple[Span, str]]:
    for reading in readings:
        places = reading.places
        if places[0][0].start >= shown.end:
            return
        yield from ((remark.span, "heeded") for remark in reading.heeded.values())
        for seat, hand in enumerate(places, start=1):
            yield from ((span, f"hand-{seat}") for span in hand)
            yield hand[0], f"hand-{seat} top"
