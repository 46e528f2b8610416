"""Finds what a paste says in words, or under a heading."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardsim.games import RULE_NAMES
from cardsim.notation.instructions import INSTRUCTIONS, NUMBER_OF_NAME
from cardsim.notation.labels import SEAT_WORD
from cardsim.notation.options import OPTIONS
from cardsim.notation.text import Span

CLAIM_FIELDS = ("rounds", "cards", "winner")
# Where in its game a link stands.
PLACE_FIELDS = ("round", "move")


class Remark(NamedTuple):
    """One thing that the paste says. A remark in prose may be about something else, so it counts for less."""

    span: Span
    field: str
    value: str
    in_prose: bool = False


_PATTERNS = [re.compile(rf"\b(?:{row.pattern})", re.IGNORECASE | re.MULTILINE) for row in INSTRUCTIONS]
# Most of a long paste is cards, and only a line with another word on it can say anything.
_WORDY_LINES = re.compile(r"(?:^(?=.*?[^\W\d_jqkatxcshd]).*\n?)+", re.IGNORECASE | re.MULTILINE)
_DENIED = re.compile(r"(?:\b(?:not|never|without|instead of|rather than)|n't)\b[^.,;:!?\n]*\Z", re.IGNORECASE)
_SEAT = re.compile(rf"{SEAT_WORD}[ #-]{{1,3}}\Z", re.IGNORECASE)
_LONGEST_CLAUSE = 40
_FIELD_OF_HEADING = {
    **dict.fromkeys(("tricks", "trick", "trickstaken", "rounds", "round", "plays", "play"), "rounds"),
    **dict.fromkeys(("cards", "turns", "cardsplayed", "cardslaid"), "cards"),
    **dict.fromkeys(("winner", "winningplayer"), "winner"),
    **dict.fromkeys(("leader", "starter", "starts", "firstplayer", "startingplayer"), "leader"),
    **dict.fromkeys(("facedown", "facedowncards"), "down"),
    **{name: name for name in ("game", *RULE_NAMES, *OPTIONS)},
}


def remarks_in(text: str, within: Span) -> list[Remark]:
    """In the order of the text. Where two overlap, the one that starts first and reaches furthest stands."""
    found = [remark for lines in _wordy_lines(text, within) for remark in _matches(text, lines)]
    found.sort(key=lambda remark: (remark.span.start, -remark.span.end))
    remarks: list[Remark] = []
    for remark in found:
        if remarks and remark.span.start < remarks[-1].span.end:
            continue
        remarks.append(remark)
        if remark.span.of(text).lower().startswith("tricks taken"):
            # Only Truman Collins's lists say this, and he counts to the turn that cannot be played.
            remarks.append(Remark(remark.span, "ending", "turn"))
    return remarks


def _wordy_lines(text: str, within: Span) -> Iterator[Span]:
    for lines in _WORDY_LINES.finditer(within.of(text)):
        yield Span(within.start + lines.start(), within.start + lines.end())


def _matches(text: str, lines: Span) -> Iterator[Remark]:
    lower_case = lines.of(text).lower()
    for row, pattern in zip(INSTRUCTIONS, _PATTERNS, strict=True):
        has_cue = any(cue in lower_case for cue in row.cues.split())
        for found in pattern.finditer(text, *lines) if has_cue else ():
            clause = text[max(lines.start, found.start() - _LONGEST_CLAUSE) : found.start()]
            if found[0][0].isdigit() and _SEAT.search(clause):
                continue
            if row.field in CLAIM_FIELDS or not _DENIED.search(clause):
                value = row.value or found[1].lower()
                yield Remark(Span(*found.span()), row.field, str(NUMBER_OF_NAME.get(value, value)), row.in_prose)


def remark_under(heading: str, value: str, span: Span) -> Remark | None:
    """What a table's cell or a record's field says, if its heading is one that we know."""
    field = _FIELD_OF_HEADING.get(re.sub(r"[\W_]", "", heading).lower())
    return Remark(span, field, without_decimals(value)) if field and value not in ("", "null", "None") else None


def without_decimals(value: str) -> str:
    """A whole number as spreadsheets and JSON libraries may write it, "670.0" or "6.70E+02", as "670"."""
    if re.fullmatch(r"[0-9]([.,][0-9]{1,15})?E\+?0?[0-9]", value.upper()):
        return str(round(float(value.replace(",", "."))))
    return re.sub(r"(?<=[0-9])[.,]00?$", "", value)
