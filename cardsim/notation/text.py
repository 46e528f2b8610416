"""Bytes to text, and look-alike characters to the ones that the reader knows."""

import codecs
import re
import unicodedata
from functools import lru_cache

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


class Fault(Exception):
    """What is wrong with a paste, and where. The reader turns it into a `BadDeal` with line and column."""

    def __init__(self, message: str, offset: int, length: int = 1) -> None:
        super().__init__(message)
        self.offset, self.length = offset, length

    def located(self, text: str) -> BadDeal:
        before = cleaned(text[: self.offset])
        column = len(before) - before.rfind("\n")
        return BadDeal(str(self), Place(self.offset, self.length, before.count("\n") + 1, column))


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
    return compatible if len(compatible) == 1 else char
