"""Our own links. They are read, never fetched."""

import re
from urllib.parse import unquote_plus

from cardsim.games import GAMES
from cardsim.notation.markup import in_place_of
from cardsim.notation.remarks import PLACE_FIELDS, Remark
from cardsim.notation.text import INVISIBLE, Span
from cardsim.notation.tokens import Entry

_LINK = re.compile(
    rf"(?:https?://[^\s?]{{1,200}}?)?/(?P<game>{'|'.join(GAMES)})\?(?P<query>[^\s\"'<>)\]`#]*(?<![.,;]))"
)
_PARAMETER = re.compile(rf"{INVISIBLE}*([^&=]+)=([^&]+)")
_ESCAPE = re.compile(r"%[0-7][0-9a-f]|%[c-f][0-9a-f](?:%[89ab][0-9a-f]){1,3}|\+", re.IGNORECASE)


def links_in(text: str) -> tuple[str, list[Entry]]:
    """The text with its links' escapes undone, and the links that hold a deal."""
    if "deal=" not in text:
        return text, []
    entries = [entry for link in _LINK.finditer(text) if (entry := _entry(text, link))]
    return _LINK.sub(lambda link: _ESCAPE.sub(_unescaped, link[0]), text), entries


def _unescaped(escape: re.Match[str]) -> str:
    return in_place_of(escape[0], unquote_plus(escape[0]))


def _entry(text: str, link: re.Match[str]) -> Entry | None:
    parameters = {each[1]: Span(*each.span(2)) for each in _PARAMETER.finditer(text, *link.span("query"))}
    deal = parameters.get("deal")
    if deal is None:
        return None
    game = GAMES[link["game"]]
    known = game.rule_names + PLACE_FIELDS
    remarks = [Remark(Span(*link.span("game")), "game", game.name)]
    remarks += [Remark(span, name, span.of(text)) for name, span in parameters.items() if name in known]
    frame = (Span(link.start(), deal.start), Span(deal.end, link.end()))
    return Entry(Span(*link.span()), (deal,), tuple(remarks), frame)
