"""Reads every deal in a paste, and accounts for the rest of it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from cardsim.core.errors import BadDeal, quoted
from cardsim.games import game_named
from cardsim.notation.account import left_aside
from cardsim.notation.finding import Found, found_in
from cardsim.notation.markup import without_markup
from cardsim.notation.options import checked_options
from cardsim.notation.reading import DEFAULT_GAME, Chosen, Reading, reading_of
from cardsim.notation.remarks import CLAIM_FIELDS, Remark
from cardsim.notation.statements import Lines, agreed, said_of_each
from cardsim.notation.text import INVISIBLE, Fault, Span, cleaned, decoded
from cardsim.notation.written import Written

_EXAMPLE = f"A deal looks like this: {DEFAULT_GAME.example}"


def read(
    paste: str | bytes,
    game: str | None = None,
    rules: Mapping[str, Any] | None = None,
    options: Mapping[str, Any] | None = None,
) -> list[Reading]:
    """`game`, `rules` and `options` overrule the paste."""
    paste = decoded(paste)
    chosen = Chosen(None if game is None else game_named(game), rules or {}, checked_options(options or {}))
    if not paste.strip().strip(INVISIBLE + "\ufeff"):
        raise BadDeal(f"There is no deal here yet. {_EXAMPLE}")
    try:
        return _readings(paste, chosen)
    except Fault as fault:
        raise fault.located(paste) from None


def _readings(paste: str, chosen: Chosen) -> list[Reading]:
    text = without_markup(cleaned(paste))
    found = found_in(text, chosen.options.get("hands"), chosen.options.get("players"))
    if not found.deals:
        raise _no_deal(paste, text, found)
    lines = Lines(text, [deal.span for deal in found.deals])
    said = said_of_each(lines, found.remarks)
    readings = [
        reading_of(deal, around | agreed(deal.remarks), chosen) for deal, around in zip(found.deals, said, strict=True)
    ]
    heeded, unheeded = _sorted_remarks(found, readings)
    used = [*found.frame, *heeded, *(span for deal in found.deals for span in _spans_used(deal))]
    ignored = left_aside(paste, found.text, used, unheeded, lines)
    readings[0] = replace(readings[0], notes=readings[0].notes + found.notes)
    return [replace(each, ignored=pieces) if pieces else each for each, pieces in zip(readings, ignored, strict=True)]


def _spans_used(deal: Written) -> Iterator[Span]:
    yield from deal.frame
    for hand in deal.hands:
        start = end = hand[0].start
        for word in hand:
            # A gap this short has no room for a word, and joining spares a span for each card.
            if not 0 <= word.start - end <= len(", "):
                yield Span(start, end)
                start = word.start
            end = word.end
            if word.frame:
                yield from word.frame
        yield Span(start, end)


def _sorted_remarks(found: Found, readings: list[Reading]) -> tuple[list[Span], list[Span]]:
    """Those that were followed, as is one that repeats them; and the instructions that were not."""
    standing = [remark for reading in readings for remark in reading.heeded.values()]
    followed = {(remark.field, remark.value) for remark in standing}
    remarks: list[Remark] = [*found.remarks, *(remark for deal in found.deals for remark in deal.remarks)]
    heeded = {remark.span for remark in remarks if (remark.field, remark.value) in followed}
    heeded |= {remark.span for remark in standing}
    unheeded = [remark.span for remark in found.remarks if remark.field not in (*CLAIM_FIELDS, "game")]
    return list(heeded), [span for span in unheeded if span not in heeded]


def _no_deal(paste: str, text: str, found: Found) -> Fault:
    if found.notes:
        nearest = found.notes[0]
    elif found.nearest:
        nearest = f"The nearest thing to one is {quoted(found.nearest.of(paste))}, but a deal needs two hands."
    else:
        nearest = f"Nothing in {quoted(' '.join(paste[:1000].split()))} looks like a hand."
    start = len(text) - len(text.lstrip())
    return Fault(f"No deal was found in this text. {nearest} {_EXAMPLE}", found.nearest or Span(start, start + 1))
