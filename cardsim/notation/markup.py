"""Undoes what Markdown, HTML, JSON and chats do to text. The length stays, so every offset does."""

import html
import json
import re

from cardsim.notation.printouts import without_printers_marks
from cardsim.notation.text import INVISIBLE, cleaned

_ESCAPE = re.compile(r"(?:\\ud[89ab]\w\w)?\\u[0-9a-f]{4}|\\/|&#?\w{2,8};", re.IGNORECASE | re.ASCII)
_LINE_TAG = re.compile(r"</?(?:br|div|h[1-6]|li|p|pre|tr)(?: [^<>\n]{0,200})?/?>|</(?:hand|player|pile|deck)\d?>")
# Unlike the type in vector<int>.
_TAG = re.compile(r"(?:</|(?<!\w)<|<(?=(?:b|em|i|span|strong)\b))[a-z]{1,10}\d?(?: \w+=[^<>\n]{0,200})?>")
_CHAT_STAMP = re.compile(r"^\[?\d\d?[/.]\d\d?[/.]\d{2,4},? \d\d?:\d\d(?::\d\d)?(?: [AP]M)?(?:\]| -)", re.MULTILINE)
# More than any hand has plain cards in a row: a spreadsheet's unused rows.
_EMPTY_ROWS = re.compile(r"(?:\n[,;\t]++ ?(?=\n)){100,}+")
_FENCE = re.compile(r"^ {0,20}(?:```|~~~)[a-z+]* ?$|\A\s*sep=.", re.MULTILINE)
_BOLD = re.compile(r"(?<![^\s(])\*\*([^*\n]{1,2200})\*\*(?![^\s.,:)])")
_RULED_CELL = r"(?::-++:?|-:|[-=]{2,}+:?) ?"
_TABLE_RULE = re.compile(rf"(?<=\n)[ |+]{{0,4}}{_RULED_CELL}(?:[|+] ?{_RULED_CELL})++[ |+]*$", re.MULTILINE)
_OUTER_BARS = re.compile(r"^( *)\|(.*)\|( *)$", re.MULTILINE)
_LIST = re.compile(r"^ {0,20}([-*+.]) .*(?:\n {0,20}\1 .*)*", re.MULTILINE)
_BULLET = re.compile(r"^( *). ", re.MULTILINE)
# What cannot follow a plain card: a spelled low rank or a word, with no second mark; or a run with its own marks.
_PLAINLY_AN_ITEM = re.compile(
    r"^ *([-*+.]) (?!vs )(?:(?!.*(?<![^\s,])\1(?![^\s,;]))(?=.*[^\W01JQKAXCOjqkaxco])"
    r"|\S{3,}(?: ?[/|] ?\S+)? *$|\W*\w+:)",
    re.MULTILINE,
)


def without_markup(text: str) -> str:
    text = _ESCAPE.sub(lambda escape: in_place_of(escape[0], _unescaped(escape[0])), text)
    text = _LINE_TAG.sub(lambda tag: "\n".rjust(len(tag[0])), text)
    text = _FENCE.sub(_spaces, _CHAT_STAMP.sub(_spaces, _TAG.sub(_spaces, text)))
    text = _BOLD.sub(r"  \1  ", text)
    text = _EMPTY_ROWS.sub(_spaces, text)
    if "|" in text:
        text = _TABLE_RULE.sub(_spaces, text)
        text = _OUTER_BARS.sub(r"\1 \2 \3", text)
    text = without_printers_marks(text)
    return _LIST.sub(_without_bullets, text)


def _unescaped(escape: str) -> str:
    if escape.startswith("&"):
        return html.unescape(escape)
    try:
        return str(json.loads(f'"{escape}"'))
    except ValueError:
        return escape


def in_place_of(escape: str, plain: str) -> str:
    return cleaned(plain).ljust(len(escape), INVISIBLE)


def _spaces(found: re.Match[str]) -> str:
    return re.sub(".", " ", found[0])


def _without_bullets(items: re.Match[str]) -> str:
    """A dash that opens a line may be a plain card. If one line shows that it is a bullet, all are."""
    return _BULLET.sub(r"\1  ", items[0]) if _PLAINLY_AN_ITEM.search(items[0]) else items[0]
