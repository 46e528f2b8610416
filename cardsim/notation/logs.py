"""Reads a program's log: the hands after each round, among whatever else the program prints."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cardsim.core.cards import Deal, is_numbered
from cardsim.core.errors import BadDeal
from cardsim.core.game import Game
from cardsim.notation.claims import claim_in
from cardsim.notation.labels import label_named
from cardsim.notation.log_runs import Run, runs_in
from cardsim.notation.meanings import Setting
from cardsim.notation.printouts import without_printers_marks
from cardsim.notation.ranks import cards_in
from cardsim.notation.remarks import remarks_in
from cardsim.notation.text import Fault, Span, cleaned, decoded
from cardsim.notation.tokens import size_of

_ROUND = re.compile(r"\b(?:round|turn|trick|battle|step|move|play)[ #:=]{0,3}(\d{1,7})\b:?", re.IGNORECASE)
_COUNTER = re.compile(r"^[ #\[(]{0,9}(\d{1,7})[\]).:]?(?=[ \t,;|])", re.MULTILINE)
_COUNT = re.compile(r"\b\d{1,4} cards?\b(?: left)?|\(\d{1,4}\)(?= ?:)", re.IGNORECASE)
_DIVIDER = re.compile(r"^ *([-=*_~.])\1{2,} *$", re.MULTILINE)
_AROUND_A_TITLE = re.compile(r"^ *[-=*_~]{2,} (?=[^\W\d]{4})|(?<=[ \d]\d|[a-z]{2}) [-=*_~]{2,} *$", re.MULTILINE)
_NO_HAND = re.compile(
    r"pile|pot|table|middle|cent(?:er|re)|stake|spoils|laid|lays|plays|played|takes|won|collects|draws|drew|down|up"
)
# As CodinGame asks for it: the winner, and the rounds.
_BARE_RESULT = re.compile(r"\s*([1-6]) (\d{1,9})\s*")
_MOST_LINES_A_ROUND = 12
_EXAMPLE = "Print every hand after each round, as in AK3/QJ2, or a line for each player."


class Position(NamedTuple):
    """`hands` leaves out the empty ones, which many programs do not print."""

    hands: tuple[str, ...]
    line: int
    # The round that the log says it is.
    number: int | None


class Log(NamedTuple):
    """A 1 may be the Ace or the lowest card, so a log with ones has a second reading."""

    readings: list[list[Position]]
    claim: dict[str, int]


def read_log(paste: str | bytes, game: Game, deal: Deal) -> Log:
    paste = decoded(paste)
    try:
        log = _log_in(without_printers_marks(cleaned(paste)), game, deal)
    except Fault as fault:
        raise Fault(f"In the log: {fault}", fault.span).located(paste) from None
    if not (log.readings[0] or log.claim):
        raise BadDeal(f"The log has no hands of this game in it, and no result. {_EXAMPLE}")
    return log


def _log_in(text: str, game: Game, deal: Deal) -> Log:
    if bare := _BARE_RESULT.fullmatch(text):
        return Log([[]], {"winner": int(bare[1]), "rounds": int(bare[2])})
    marks = list(_ROUND.finditer(text)) or _counters(text)
    plain = _blanked(text, [*marks, *_COUNT.finditer(text), *_decorations(text, game)])
    hands = _hands_among(runs_in(plain, is_numbered=is_numbered(deal.cards)), deal)
    groups = _grouped(hands, [mark.start() for mark in marks], deal)
    has_ones = any(word.text == "1" for run in hands for word in run.words)
    places = _places(groups, marks, text)
    readings = [
        [Position(_cards(group, game, deal, ones), *place) for group, place in zip(groups, places, strict=True)]
        for ones in (None, "lowest")[: 1 + has_ones]
    ]
    return Log(readings, _claim(text, hands[-1].words[-1].end if hands else 0, deal))


def _counters(text: str) -> list[re.Match[str]]:
    """The numbers that open the lines, if they count up evenly. Cards do not."""
    found = list(_COUNTER.finditer(text))
    steps = {int(later[1]) - int(earlier[1]) for earlier, later in pairwise(found)}
    is_enough = len(found) > 2 or (len(found) == 2 and int(found[0][1]) <= 1)
    return found if is_enough and len(steps) == 1 and min(steps) > 0 else []


def _decorations(text: str, game: Game) -> list[re.Match[str]]:
    """A line of dashes could be a hand of plain cards, but not the same one round after round."""
    dividers = list(_DIVIDER.finditer(text))
    seen = Counter(each[0] for each in dividers)
    usual = max(3, text.count("\n") / _MOST_LINES_A_ROUND)
    dividing = [each for each in dividers if seen[each[0]] >= usual or not game.has_plain_cards or each[1] in "=~"]
    return [*dividing, *_AROUND_A_TITLE.finditer(text)]


def _blanked(text: str, found: Sequence[re.Match[str]]) -> str:
    """Of the same length, so that places stay true."""
    characters = list(text)
    for each in found:
        characters[each.start() : each.end()] = " " * len(each[0])
    return "".join(characters)


def _hands_among(runs: list[Run], deal: Deal) -> list[Run]:
    """Those in places where the program prints many cards at some time, unless it says that they are no hand."""

    def slot(run: Run) -> tuple[str, int]:
        return run.lead.rpartition(" ")[2], run.place

    largest: dict[tuple[str, int], int] = defaultdict(int)
    for run in runs:
        largest[slot(run)] = max(largest[slot(run)], size_of(run.words))
    least = max(min(2, *deal.sizes), min(deal.sizes) / 3)
    large = [run for run in runs if largest[slot(run)] >= least]
    rest = [run for run in large if not _NO_HAND.fullmatch(slot(run)[0]) or _is_under_its_seat(run)]
    # Some programs call a hand a pile.
    return rest if 3 * len(rest) >= len(large) else large


def _is_under_its_seat(run: Run) -> bool:
    """As in "Player 1's pile:"."""
    return label_named(run.lead, Span(0, 0)).names_a_hand


def _grouped(hands: list[Run], marks: list[int], deal: Deal) -> list[list[Run]]:
    groups: list[list[Run]] = []
    for run in hands:
        if groups and _belongs(run, groups[-1], marks, deal):
            groups[-1].append(run)
        else:
            groups.append([run])
    for group in groups:
        if all(run.seat is not None for run in group):
            group.sort(key=lambda run: run.seat or 0)
    # The whole deck, as many programs print it before they deal.
    starts_whole = len(groups) > 1 and len(groups[0]) == 1
    return groups[starts_whole:]


def _belongs(run: Run, group: list[Run], marks: list[int], deal: Deal) -> bool:
    """A position has fewer hands than seats once someone is out."""
    last, held = group[-1], sum(_size(each, deal) for each in group)
    is_new_round = bisect_right(marks, last.words[0].start) != bisect_right(marks, run.words[0].start)
    has_had_its_line = len(group) > 1 and group[0].line == last.line != run.line
    has_had_its_seat = run.seat is not None and any(each.seat == run.seat for each in group)
    is_named_otherwise = run.line != last.line and (run.seat is None) != (last.seat is None)
    is_full = len(group) == len(deal) or held >= len(deal.cards)
    return not (is_full or is_new_round or has_had_its_line or has_had_its_seat or is_named_otherwise)


def _size(run: Run, deal: Deal) -> int:
    return len(run.words) if is_numbered(deal.cards) else size_of(run.words)


def _places(groups: list[list[Run]], marks: list[re.Match[str]], text: str) -> list[tuple[int, int | None]]:
    """Each position's line, and the number of the round that it stands under."""
    line_ends = [each.start() for each in re.finditer("\n", text)]
    starts = [mark.start() for mark in marks]
    places: list[tuple[int, int | None]] = []
    for group in groups:
        start = min(run.words[0].start for run in group)
        mark = bisect_right(starts, start)
        places.append((bisect_right(line_ends, start) + 1, int(marks[mark - 1][1]) if mark else None))
    return places


def _cards(group: list[Run], game: Game, deal: Deal, ones: str | None) -> tuple[str, ...]:
    setting = Setting(game, ones, has_our_commas=is_numbered(deal.cards))
    return tuple(map(game.as_seen, cards_in([run.words for run in group], setting).ranks))


def _claim(text: str, start: int, deal: Deal) -> dict[str, int]:
    """What follows the last hands. A winner alone may be only that of a round."""
    claim = claim_in({each.field: each for each in remarks_in(text, Span(start, len(text)))}, deal)
    return claim if "rounds" in claim or claim.get("cards", 0) > len(deal.cards) else {}
