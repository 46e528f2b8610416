"""What may look like cards but never is: comments, addresses, dates and the rounds of a log."""

import re

from cardsim.notation.labels import SEAT_LABEL
from cardsim.notation.text import Span

# A heading such as "# Player 2" is a label, and "ONE // TWO" a deal.
_HASH_COMMENT = rf"(?<![^\n]) {{0,9}}#+(?![#,;\t]| {SEAT_LABEL}:? *$).*| #+ .*"
_SLASH_COMMENT = r"(?:(?<![^\n])|(?<=[;,\])}\[({]))[ \t]{0,40}(?:/\* .{0,200}?\*/|(?://|/\* ).*)"
COMMENT = f"{_SLASH_COMMENT}|{_HASH_COMMENT}"
_COMMENT = re.compile(COMMENT, re.IGNORECASE | re.MULTILINE)
_ADDRESS = r"(?:https?://|www\.)\S+"
_LOGGED_ROUND = r"(?<![^\n])[-=*\[ ]{0,9}(?:round|turn|trick|battle|step|move) ?#?\d{1,9}\b.{0,60}$"
_ABOVE_A_SIGNATURE = r"(?<![^\n])-- +$(?=\n[^\W\d]{3}[^:\n]*$)"
_TOTAL = r"(?:(?<=[\dJQKA,] [\dJQKA])|(?<=[\dJQKA,] 10)) = \d{2,4} *$"
_UNREAD = re.compile(f"{_ADDRESS}|{_LOGGED_ROUND}|{_ABOVE_A_SIGNATURE}", re.IGNORECASE | re.MULTILINE)
_DATE = r"\d\d?/\d\d?/\d{4}|\d{4}-\d\d-\d\d|(?:0\d|1[0-2])/(?:19|20)\d\d"
_TIME = r"\d\d:[0-5]\d(?::\d\d)?|\d:[0-5]\d ?[ap]m"
_THOUSANDS = r"(?<=[a-z] )\d{1,3}(?:,\d{3}){1,20}(?= [a-z]{2}|[.,] |\.$)"
_FIGURE = rf"(?:{_DATE}|{_TIME}|{_THOUSANDS})(?![\w/])"
ASIDE = f"{COMMENT}|{_UNREAD.pattern}|{_TOTAL}|{_FIGURE}"
# Those that can open with a space or a sign, and so must not be passed over as a gap.
ASIDE_IN_A_GAP = f"{COMMENT}|{_LOGGED_ROUND}|{_TOTAL}"


def asides_in(text: str) -> tuple[list[Span], list[Span]]:
    """The comments; and what says nothing about a deal, such as an address or a round of a log."""
    comments = _COMMENT.finditer(text) if "#" in text or "//" in text or "/*" in text else ()
    return [Span(*each.span()) for each in comments], [Span(*each.span()) for each in _UNREAD.finditer(text)]
