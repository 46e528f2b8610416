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
from cardsim.notation.log_runs import CardRun, runs_in
from cardsim.notation.markup import without_markup
from cardsim.notation.meanings import Setting
from cardsim.notation.ranks import cards_in
from cardsim.notation.remarks import remarks_in
from cardsim.notation.text import Fault, Span, cleaned, decoded
from cardsim.notation.tokens import size_of

_A_ROUND = "round|turn|trick|battle|step|move|iteration"
# As in "Round 3", "Rounds played: 3" and "After 3 rounds".
_BEFORE_ITS_NUMBER = rf"(?:{_A_ROUND}|play|iter)[ #:=]{{0,9}}|(?:{_A_ROUND})s(?: played| so far)? ?[:=] {{0,9}}"
_ROUND = re.compile(
    rf"\b(?:{_BEFORE_ITS_NUMBER}|after (?=\d+ (?:{_A_ROUND}|play)))(\d{{1,7}})\b(?: (?:{_A_ROUND}|play)s?\b)?:?",
    re.IGNORECASE,
)
_COUNTER = re.compile(r"^[ #\[(]{0,9}(\d{1,7})[\]).:]?(?=[ \t,;|])", re.MULTILINE)
_COUNT = re.compile(r"\b\d{1,4} cards?\b(?: left)?|[(\[] {0,3}\d{1,4} ?[)\]](?= ?:)", re.IGNORECASE)
# As in "K -> 7 -> NULL", and for an empty hand, "Player 1: None".
_END_OF_A_CHAIN = re.compile(
    r"(?:->|→|(?<=: )(?=\w+ *$)) ?(?:null(?:ptr)?|none|nil|end)\b", re.IGNORECASE | re.MULTILINE
)
_DIVIDER = re.compile(r"^ *([-=*_~.])\1{2,} *$", re.MULTILINE)
# As in "--- Round 3 ---", or the same with nothing after it.
_TITLE = re.compile(r"^ *[-=*_~]{2,} (?=[^\W\d]{4})(?:[^\n/]{0,40}? [-=*_~]{2,} *$)?", re.MULTILINE)
_NO_HAND = re.compile(
    r"pile|pot|table|middle|cent(?:er|re)|stake|spoils|laid|lays|plays|played|takes|won|collects|draws|drew|down|up"
)
# As CodinGame asks for it: the winner, and the rounds.
_BARE_RESULT = re.compile(r"\s*([1-6]) (\d{1,9})\s*")
_MOST_LINES_A_ROUND = 12
_EXAMPLE = "Print every hand after each round, as in AK3/QJ2, or a line for each player."


class LoggedHands(NamedTuple):
    """`hands` leaves out the empty ones, which many programs do not print."""

    hands: tuple[str, ...]
    # Those that hold them, from 0, if the log names them all.
    seats: list[int]
    line: int
    # The round that the log says it is.
    number: int | None


class Log(NamedTuple):
    """A 1 may be the Ace or the lowest card, so a log with ones has a second reading."""

    readings: list[list[LoggedHands]]
    claim: dict[str, int]


def read_log(paste: str | bytes, game: Game, deal: Deal) -> Log:
    paste = decoded(paste)
    try:
        log = _log_in(_without_lists_marks(cleaned(paste)), game, deal)
    except Fault as fault:
        raise Fault(f"In the log: {fault}", fault.span).located(paste) from None
    if not (log.readings[0] or log.claim.keys() - {"winner"}):
        raise BadDeal(f"The log has no hands of this game in it, and no result. {_EXAMPLE}")
    return log


def _without_lists_marks(text: str) -> str:
    return _blank_out(without_markup(text), list(_END_OF_A_CHAIN.finditer(text)))


def _log_in(text: str, game: Game, deal: Deal) -> Log:
    if bare := _BARE_RESULT.fullmatch(text):
        return Log([[]], {"winner": int(bare[1]), "rounds": int(bare[2])})
    marks = max(list(_ROUND.finditer(text)), _counters(text), key=len)
    plain = _blank_out(text, [*marks, *_COUNT.finditer(text), *_decorations(text, game)])
    hands = _hands_among(runs_in(plain, is_numbered=is_numbered(deal.cards)), deal)
    groups = _group_by_round(hands, [mark.start() for mark in marks], deal)
    has_ones = any(word.text == "1" for run in hands for word in run.words)
    places = _places(groups, marks, text)
    first_seat = 0 if any(run.seat == 0 for run in hands) else 1
    readings = [
        [
            LoggedHands(_cards(group, game, deal, ones), _seats(group, first_seat, deal), *place)
            for group, place in zip(groups, places, strict=True)
        ]
        for ones in ([None, "lowest"] if has_ones else [None])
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
    return [*dividing, *_TITLE.finditer(text)]


def _blank_out(text: str, found: Sequence[re.Match[str]]) -> str:
    """Of the same length, so that places stay true."""
    characters = list(text)
    for each in found:
        characters[each.start() : each.end()] = " " * len(each[0])
    return "".join(characters)


def _hands_among(runs: list[CardRun], deal: Deal) -> list[CardRun]:
    """Those in places where the program prints many cards at some time, unless it says that they are no hand."""

    def slot(run: CardRun) -> tuple[str, int]:
        return run.lead.rpartition(" ")[2], run.place

    largest: dict[tuple[str, int], int] = defaultdict(int)
    for run in runs:
        largest[slot(run)] = max(largest[slot(run)], size_of(run.words))
    least = max(min(2, *deal.sizes), min(deal.sizes) / 3)
    large = [run for run in runs if largest[slot(run)] >= least]
    # As in "a war!" or "10 rounds played".
    large = [run for run in large if size_of(run.words) >= least or not run.opens_a_sentence]
    rest = [run for run in large if not _NO_HAND.fullmatch(slot(run)[0]) or _is_under_its_seat(run)]
    # Some programs call a hand a pile.
    return rest if 3 * len(rest) >= len(large) else large


def _is_under_its_seat(run: CardRun) -> bool:
    """As in "Player 1's pile:"."""
    return label_named(run.lead, Span(0, 0)).names_a_hand


def _group_by_round(hands: list[CardRun], marks: list[int], deal: Deal) -> list[list[CardRun]]:
    groups: list[list[CardRun]] = []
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
    return groups[1:] if starts_whole else groups


def _belongs(run: CardRun, group: list[CardRun], marks: list[int], deal: Deal) -> bool:
    """A round has fewer hands than seats once someone is out."""
    last, held = group[-1], sum(_size(each, deal) for each in group)
    is_new_round = bisect_right(marks, last.words[0].start) != bisect_right(marks, run.words[0].start)
    has_had_its_line = len(group) > 1 and group[0].line == last.line != run.line
    has_had_its_seat = run.seat is not None and any(each.seat == run.seat for each in group)
    is_named_otherwise = run.line != last.line and (run.seat is None) != (last.seat is None)
    is_full = len(group) == len(deal) or held >= len(deal.cards)
    return not (is_full or is_new_round or has_had_its_line or has_had_its_seat or is_named_otherwise)


def _size(run: CardRun, deal: Deal) -> int:
    return len(run.words) if is_numbered(deal.cards) else size_of(run.words)


def _places(groups: list[list[CardRun]], marks: list[re.Match[str]], text: str) -> list[tuple[int, int | None]]:
    """The line of each group, and the number of the round that it stands under."""
    line_ends = [each.start() for each in re.finditer("\n", text)]
    starts = [mark.start() for mark in marks]
    places: list[tuple[int, int | None]] = []
    for group in groups:
        start = min(run.words[0].start for run in group)
        mark = bisect_right(starts, start)
        places.append((bisect_right(line_ends, start) + 1, int(marks[mark - 1][1]) if mark else None))
    return places


def _seats(group: list[CardRun], first_seat: int, deal: Deal) -> list[int]:
    seats = [run.seat - first_seat for run in group if run.seat is not None]
    return seats if len(seats) == len(group) and max(seats) < len(deal) else []


def _cards(group: list[CardRun], game: Game, deal: Deal, ones: str | None) -> tuple[str, ...]:
    setting = Setting(game, ones, has_our_commas=is_numbered(deal.cards))
    return tuple(map(game.as_seen, cards_in([run.words for run in group], setting).ranks))


def _claim(text: str, start: int, deal: Deal) -> dict[str, int]:
    """What is first said after the last hands."""
    remarks = remarks_in(text, Span(start, len(text)))
    claim = claim_in({each.field: each for each in reversed(remarks)}, deal)
    # So few are what someone holds.
    return {name: value for name, value in claim.items() if name != "cards" or value > len(deal.cards)}
