"""The syntax of programmers' literals, in any language that uses brackets. Nothing is ever evaluated."""

import re
from typing import NamedTuple

from cardsim.notation.asides import COMMENT
from cardsim.notation.text import Span

_STRING = r"""(?<![^\s,;:=(\[{])(?:"(?:[^"\\\n]|\\.){0,9999}+"|'[^'\n]{0,5000}+')(?![\w"'])"""
_PIECE = re.compile(rf"{_STRING}|{COMMENT}|[][(){{}},;\n]|=>|(?<!:):(?!:)|=", re.IGNORECASE | re.MULTILINE)
_OPENING = re.compile(rf"{COMMENT}|[\[({{]", re.IGNORECASE | re.MULTILINE)
_CLOSER = {"[": "]", "(": ")", "{": "}"}
_DEEPEST = 24


class Field(NamedTuple):
    """What stands between two commas: `key: value`, or a value alone."""

    key: Span | None
    value: Span
    groups: tuple["Group", ...]


class Group(NamedTuple):
    """A pair of brackets. Only a group with keys has its `fields` told apart."""

    span: Span
    children: tuple["Group", ...]
    fields: tuple[Field, ...]

    @property
    def inside(self) -> Span:
        return Span(self.span.start + 1, self.span.end - 1)


class _Open:
    """A group whose closing bracket is still to come."""

    def __init__(self, start: int, closer: str) -> None:
        self.start, self.closer = start, closer
        self.children: list[Group] = []
        self.fields: list[Field] = []
        self.key: Span | None = None
        self.value_start = self.last_end = start + 1
        self.first_child = self.children_before_last_end = 0

    def pass_divider(self, end: int) -> None:
        """A field is only known to have ended once the next key comes: `p1: K, 7, p2: …`."""
        self.last_end, self.children_before_last_end = end, len(self.children)

    def pass_colon(self, start: int, end: int) -> None:
        if self.key and self.last_end <= self.value_start:
            return
        self._end_field(self.last_end - 1, self.children_before_last_end)
        self.key = Span(self.last_end, start)
        self.value_start, self.first_child = end, len(self.children)

    def _end_field(self, end: int, last_child: int) -> None:
        if end >= self.value_start:
            groups = tuple(self.children[self.first_child : last_child])
            self.fields.append(Field(self.key, Span(self.value_start, end), groups))

    def closed(self, end: int) -> Group:
        if self.key:
            self._end_field(end - 1, len(self.children))
        return Group(Span(self.start, end), tuple(self.children), tuple(self.fields))


def groups_in(text: str, within: Span) -> list[Group]:
    """The outermost groups. A bracket without its partner is mere punctuation."""
    groups: list[Group] = []
    start = within.start
    while opening := _OPENING.search(text, start, within.end):
        start = opening.end()
        if opening[0] in _CLOSER:
            found, start = _groups_from(text, Span(opening.start(), within.end))
            groups += found
    return groups


def _groups_from(text: str, within: Span) -> tuple[list[Group], int]:
    """The group that opens here, or those inside it if it never closes; and how far that reached."""
    stack: list[_Open] = []
    for piece in _PIECE.finditer(text, *within):
        mark = piece[0]
        if mark in _CLOSER and len(stack) < _DEEPEST:
            stack.append(_Open(piece.start(), _CLOSER[mark]))
        elif mark == stack[-1].closer:
            group = stack.pop().closed(piece.end())
            if not stack:
                return [group], piece.end()
            stack[-1].children.append(group)
        elif mark in (",", ";", "\n"):
            stack[-1].pass_divider(piece.end())
        elif mark in (":", "=", "=>"):
            stack[-1].pass_colon(*piece.span())
    return [child for unclosed in stack for child in unclosed.children], within.end
