"""Cuts a paste into passages that can be read alone: JSON objects, table rows, links and free text."""

import csv
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from cardsim.games import GAMES
from cardsim.notation.remarks import field_named, seat_named, without_decimals
from cardsim.notation.text import INVISIBLE

_LINK = re.compile(rf"/(?P<game>{'|'.join(GAMES)})\?(?P<query>[^\s\"'<>)\]`#]*)")
# Fences, comment lines and trailing commas.
_NOT_QUITE_JSON = re.compile(r"^[ \t]{0,40}(?:```|//|#).*|,(?=\s{0,200}[]}])", re.MULTILINE)
DELIMITERS = ",;\t|"
HEADER_WITHIN_LINES = 30
_DEAL_HEADINGS = ("deal", "deals", "hands")
# Fewer rows of one card each are more likely to be tiny deals than two hands written downwards.
_LEAST_CARDS_IN_A_COLUMN = 3


class Passage(NamedTuple):
    """Text to read, where it starts in the paste, and what its surroundings say about it."""

    text: str
    offset: int
    facts: dict[str, str]
    # Free text may hold no deal; a table's row that holds none is worth a word.
    is_row: bool = False


def passages(text: str) -> list[Passage]:
    found = _json_objects(text) or _table_rows(text) or _links_and_text(text)
    # Our own downloads list runs of Tag Deal too, which are no deals of two hands.
    return [passage for passage in found if passage.facts.get("game") != "tag"]


def _links_and_text(text: str) -> Iterator[Passage]:
    """Our own links are read, never fetched."""
    read_to = 0
    for link in _LINK.finditer(text):
        query = dict(parse_qsl(link["query"].replace("&amp;", "&").rstrip(".,;")))
        if "deal" in query:
            settings = {name: query[name] for name in GAMES[link["game"]].rule_names if name in query}
            yield Passage(text[read_to : link.start()], read_to, {})
            offset = text.find("deal=", link.start()) + len("deal=")
            yield Passage(query["deal"], offset, {"game": link["game"], **settings})
            read_to = link.end()
    yield Passage(text[read_to:], read_to, {})


def _json_objects(text: str) -> list[Passage]:
    found, cursor = [], 0
    for item in _objects_in(_json_values(text)):
        fields = {key.strip().lower(): value for key, value in item.items()}
        hands = sorted((seat, key) for key in fields if (seat := seat_named(key)))
        if isinstance(fields.get("deal"), str):
            written = first = fields["deal"]
        elif isinstance(fields.get("deal"), list):
            written = first = json.dumps(fields["deal"], ensure_ascii=False)
        elif len(hands) > 1:
            spelled = [json.dumps(fields[key], ensure_ascii=False) for _, key in hands]
            written, first = " / ".join(spelled), spelled[0]
        else:
            continue
        # A bounded search: text with escapes in it is not found, and only the place of an error suffers.
        cursor = max(cursor, text.find(first, cursor, cursor + 20_000))
        rules = fields["rules"] if isinstance(fields.get("rules"), dict) else {}
        found.append(Passage(written, cursor, _facts(fields | rules)))
    return found


def _json_values(text: str) -> list[Any]:
    """The one JSON document in the text, or one for each line; none if it is not JSON."""
    text = _NOT_QUITE_JSON.sub("", text.replace(INVISIBLE, "")).strip()
    for documents in ([text], text.split("\n")) if text.startswith(("{", "[")) else ():
        try:
            return [json.loads(document) for document in documents if document.strip()]
        except (ValueError, RecursionError):
            continue
    return []


def _objects_in(values: list[Any]) -> Iterator[dict[str, Any]]:
    waiting = values[::-1]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            yield value
            value = list(value.values())
        if isinstance(value, list):
            waiting.extend(reversed(value))


def _table_rows(text: str) -> list[Passage]:
    lines = list(re.finditer(r"[^\n]+", text))
    for number, line in enumerate(lines[:HEADER_WITHIN_LINES]):
        for delimiter in DELIMITERS:
            headings = cells_in(line[0], delimiter)
            if len(headings) > 1 and (columns := _deal_columns(headings)):
                rows = list(_rows_under(headings, columns, text, line.end(), delimiter))
                # Under "Deal" there may be only its number.
                is_numbering = all(row.text.isdigit() and len(row.text) < 6 for row in rows)
                if not is_numbering and number + 1 < len(lines):
                    return _as_columns_of_cards(rows) or rows
    return []


def _deal_columns(headings: list[str]) -> list[int]:
    whole = [column for column, heading in enumerate(headings) if heading.lower() in _DEAL_HEADINGS]
    hands = sorted((seat, column) for column, heading in enumerate(headings) if (seat := seat_named(heading)))
    return [column for _, column in hands] if len(hands) > 1 else whole[:1]


def _rows_under(headings: list[str], columns: list[int], text: str, start: int, delimiter: str) -> Iterator[Passage]:
    # A quoted cell may hold line breaks.
    row = re.compile(rf'(?:(?<![^\n{delimiter}])"(?:[^"]|""){{0,5000}}+"|[^\n])+')
    for line in row.finditer(text, start):
        cells = cells_in(line[0], delimiter)
        hands = [cells[column] for column in columns if column < len(cells)]
        is_rule_line = not line[0].strip(f"{delimiter}:- ") and delimiter == "|"
        if any(hands) and cells != headings and not is_rule_line and not line[0].startswith("# "):
            offset = line.start() + max(0, line[0].find(hands[0]))
            yield Passage("/".join(hands), offset, _facts(dict(zip(headings, cells, strict=False))), True)


def _as_columns_of_cards(rows: list[Passage]) -> list[Passage]:
    """One deal, if each row holds one card of each hand."""
    pairs = [row.text.split("/") for row in rows]
    one_card = re.compile(r"(?:1[0-4]|\S)[shdc♠♥♦♣]?|", re.IGNORECASE)
    if len(rows) < _LEAST_CARDS_IN_A_COLUMN or not all(
        len(pair) == 2 and all(map(one_card.fullmatch, pair)) for pair in pairs
    ):
        return []
    return [Passage(" / ".join(" ".join(hand) for hand in zip(*pairs, strict=True)), rows[0].offset, {})]


def cells_in(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return []
    # Spreadsheets guard text that looks like a formula with ' or ="…".
    return [cell.strip(f" \t{INVISIBLE}").lstrip("'=").strip('"`') for cell in cells]


def _facts(fields: dict[str, Any]) -> dict[str, str]:
    return {
        field: without_decimals(str(value))
        for key, value in fields.items()
        if (field := field_named(key)) and isinstance(value, str | int | float) and value != ""
    }
