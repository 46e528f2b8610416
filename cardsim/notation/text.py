"""Bytes to text, and look-alike characters to the ones that the reader knows."""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cardsim.core.errors import BadDeal, OverLimit, Place
from cardsim.core.limits import MAX_PASTE_BYTES, PASTE_TOO_LARGE

# Stands for any invisible character. Cleaning swaps one character for one, so places stay true.
INVISIBLE = "\u200b"
EN_DASH, EM_DASH, ELLIPSIS = "–", "—", "…"

_LOOK_ALIKES = {
    "‐‑‒−﹘﹣－─": "-",
    "―": EM_DASH,
    "·•∙": ".",
    "×": "x",
    "⁄∕": "/",
    "“”„«»″": '"',
    "‘’‚′´": "'",
    "♤": "♠",
    "♡❤": "♥",
    "♢": "♦",
    "♧": "♣",
    "\r\v\f\x85\u2028\u2029": "\n",
    "\ufe0e\ufe0f\x1a\0": INVISIBLE,
    ELLIPSIS: ELLIPSIS,
}
_REPLACEMENT = {char: plain for chars, plain in _LOOK_ALIKES.items() for char in chars}
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")
_MARKED_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


class Span(NamedTuple):
    """A piece of the paste, by the offsets of its characters."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]


def gaps_between(spans: Iterable[Span], within: Span) -> Iterator[Span]:
    """What the spans leave uncovered. They are in order, and may overlap."""
    reached = within.start
    for start, end in spans:
        if start > reached:
            yield Span(reached, start)
        reached = max(reached, end)
    if reached < within.end:
        yield Span(reached, within.end)


class Doubt(BadDeal):
    """A refusal that one of the reading's options may settle."""

    def __init__(self, message: str, place: Place, option: str) -> None:
        super().__init__(message, place)
        self.option = option

    def __reduce__(self) -> tuple[type["Doubt"], tuple[str, Place | None, str]]:
        return Doubt, (str(self), self.place, self.option)


class Fault(Exception):
    """What is wrong with a paste, and where. The reader turns it into a `BadDeal` with line and column."""

    def __init__(self, message: str, span: Span, option: str = "") -> None:
        super().__init__(message)
        self.span, self.option = span, option

    def located(self, text: str) -> BadDeal:
        start, end = self.span
        before = cleaned(text[:start])
        column = len(before) - before.rfind("\n")
        place = Place(start, max(1, end - start), before.count("\n") + 1, column)
        return Doubt(str(self), place, self.option) if self.option else BadDeal(str(self), place)


def decoded(paste: str | bytes) -> str:
    """The paste as text, however it was saved; refused if it is too long."""
    size = len(paste.encode(errors="replace")) if isinstance(paste, str) else len(paste)
    if size > MAX_PASTE_BYTES:
        raise OverLimit(PASTE_TOO_LARGE)
    text = paste if isinstance(paste, str) else _decode(paste)
    if text.count("\0") > 1 + len(text) / 50:
        raise BadDeal("This is not a text file. Save it as plain text or CSV, or copy the deal out of it.")
    return text


def _decode(data: bytes) -> str:
    for marks, encoding in _MARKED_ENCODINGS:
        if data.startswith(marks):
            return data.decode(encoding, errors="replace")
    for zero_bytes, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zero_bytes.count(0) > len(data) / 5:
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def cleaned(text: str) -> str:
    """Text of the same length, with plain line ends, spaces, quotes and dashes."""
    text = text.replace("\r\r\n", "  \n").replace("\r\n", " \n")
    text = _COLOUR_CODE.sub(lambda code: INVISIBLE * len(code[0]), text)
    return text.translate({ord(char): _plain(char) for char in set(text)})


@lru_cache(maxsize=4096)
def _plain(char: str) -> str:
    if char in _REPLACEMENT:
        return _REPLACEMENT[char]
    if unicodedata.category(char) == "Cf":
        return INVISIBLE
    compatible = unicodedata.normalize("NFKC", char)
    if compatible.isspace() and char not in "\t\n":
        return " "
    return compatible if len(compatible) == 1 else char
