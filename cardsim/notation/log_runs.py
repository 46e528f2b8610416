"""Finds the runs of cards in a program's output. Which of them are hands is left to `logs`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, zip_longest
from typing import NamedTuple

from cardsim.notation.brackets import Group, groups_in
from cardsim.notation.cells import DELIMITERS, HEADER_WITHIN_LINES, cells_in, rows_in
from cardsim.notation.hands import Hand
from cardsim.notation.labels import Label, label_named
from cardsim.notation.lists import card_of
from cardsim.notation.literals import Literals
from cardsim.notation.scanner import lines_in
from cardsim.notation.spellings import LONG_RUN, Kind
from cardsim.notation.text import Span
from cardsim.notation.tokens import Break, Line, Listing, Taken, Token, Word, tokens_of

_HEADING = re.compile(r"[^\W\d][\w '#-]*|#|")
_RANK_AND_SUIT = re.compile(r"""["']?\w{1,9}["']?, ?["']?[SHDC]["']?""")
_SUIT_NUMBERS = frozenset("01234")
_LONGEST_SLIP = 2
_WIDEST_SPACE = 3


class CardRun(NamedTuple):
    words: Hand
    # The words that lead up to it, and how many runs stand between. A program prints like things in like places.
    lead: str
    place: int
    seat: int | None
    line: int
    opens_a_sentence: bool = False


class _Joint(NamedTuple):
    """What stands between two cards of one hand."""

    text: str
    usual: Break

    def joins(self, before: Word, word: Word) -> bool:
        is_far = self.usual is Break.SPACE and self.text.count(" ", before.end, word.start) > _WIDEST_SPACE
        return word.before is self.usual and not (is_far and not word.frame)


def runs_in(text: str, *, is_numbered: bool) -> list[CardRun]:
    if in_columns := _in_columns(text):
        return in_columns
    lines = lines_in(text, Span(0, len(text)), _in_brackets(text, Span(0, len(text))))
    joint = _Joint(text, _usual_break(lines))
    return [run for number, line in enumerate(lines) for run in _in_line(line.tokens, number, joint, is_numbered)]


def _in_columns(text: str) -> list[CardRun]:
    """The cells of a table, each led by its heading."""
    for line in islice(re.finditer(r"[^\n]+", text), HEADER_WITHIN_LINES):
        for delimiter in (each for each in DELIMITERS if each in line[0]):
            headings = [cell.of(text).lower() for cell in cells_in(text, Span(*line.span()), delimiter)]
            labels = [label_named(heading, Span(0, 0)) for heading in headings]
            if all(map(_HEADING.fullmatch, headings)) and sum(label.names_a_hand for label in labels) > 1:
                rows = (cells_in(text, row, delimiter) for row in rows_in(text, line.end(), delimiter))
                return [
                    CardRun(words, label.name, 0, label.seat, number)
                    for number, row in enumerate(rows)
                    for label, cell in zip(labels, row, strict=False)
                    if label.names_a_hand and (words := _words_in(text, cell, _in_brackets(text, cell)))
                    if not all(word.is_prose for word in words)
                ]
    return []


def _in_brackets(text: str, within: Span) -> list[Taken]:
    groups = groups_in(text, within)
    suit_side = _suit_side(text, groups)
    return [piece for group in groups for piece in _in_group(text, group, suit_side)]


def _in_group(text: str, group: Group, suit_side: int | None) -> list[Taken]:
    """A card, a list of cards, or else whatever of these it holds."""
    if not group.children and (card := _card_in(text, group, suit_side)):
        return [card]
    inner = [piece for child in group.children for piece in _in_group(text, child, suit_side)]
    if group.fields or any(isinstance(token, Listing) for piece in inner for token in piece.tokens):
        return inner
    words = _words_in(text, group.inside, inner)
    is_cards = 2 * sum(not word.is_prose for word in words) > len(words)
    return [Taken(group.span, [Listing(words)], stops=False) if is_cards else Taken(group.span)]


def _card_in(text: str, group: Group, suit_side: int | None) -> Taken | None:
    pair = _pair_of_numbers(text, group)
    if pair and suit_side is not None:
        return Taken(group.span, [pair[1 - suit_side]], stops=False)
    if text[group.span.start] == "[" and group.inside.of(text).count(",") != 1:
        return None
    if _RANK_AND_SUIT.fullmatch(text, *group.inside):
        card = card_of(_words_in(text, group.inside, []), group.span, is_call=True)
        return card and Taken(group.span, [card], stops=False)
    pieces = Literals(text, [group.span], "rows").taken
    tokens = [token for piece in pieces for token in piece.tokens]
    return pieces[0] if len(tokens) == 1 and isinstance(tokens[0], Word) else None


def _pair_of_numbers(text: str, group: Group) -> Hand:
    is_pair = re.fullmatch(r"\(\d\d?, ?\d\d?\)", group.span.of(text))
    return _words_in(text, group.inside, []) if is_pair else ()


def _suit_side(text: str, groups: Sequence[Group]) -> int | None:
    """Which number is the suit, where cards are pairs such as (13, 2)."""
    pairs = [pair for group in groups for each in _with_all_inside(group) if (pair := _pair_of_numbers(text, each))]
    sides = [side for side in (1, 0) if all(pair[side].text in _SUIT_NUMBERS for pair in pairs)]
    return sides[0] if pairs and sides else None


def _with_all_inside(group: Group) -> Iterator[Group]:
    yield group
    for child in group.children:
        yield from _with_all_inside(child)


def _words_in(text: str, span: Span, taken: Sequence[Taken]) -> Hand:
    tokens = tokens_of(lines_in(text, span, taken))
    parts = (token.words if isinstance(token, Listing) else [token] for token in tokens)
    return tuple(word for part in parts for word in part if isinstance(word, Word) and not word.is_blank)


def _usual_break(lines: Sequence[Line]) -> Break:
    """What mostly stands between two cards."""
    words = (token for line in lines for token in line.tokens[1:] if isinstance(token, Word))
    breaks = Counter(word.before for word in words if _is_cards(word) and word.before < Break.BRACKET)
    return breaks.most_common(1)[0][0] if breaks else Break.SPACE


def _is_cards(word: Word) -> bool:
    if word.spelled.kind is Kind.CHANCE and word.size > 1 and word.text.isalpha():
        # Such as "at", unless it is too long for a word.
        return word.size >= LONG_RUN
    return not (word.is_prose or word.is_blank) and (word.spelled.kind > Kind.SLIP or word.size >= LONG_RUN)


def _in_line(tokens: Sequence[Token], line: int, joint: _Joint, is_numbered: bool) -> Iterator[CardRun]:
    lead: list[str] = []
    seat = None
    place = 0
    for piece, after in pairwise([*_pieces(tokens, joint), None]):
        if isinstance(piece, Listing):
            opens_a_sentence = not lead and isinstance(after, Word)
            for words in _hands_in(piece.words, is_numbered):
                # What follows a slash is of the same kind as what stands before it.
                if place and words[0].before is Break.SLASH:
                    place -= 1
                yield CardRun(words, " ".join(lead), place, seat, line, opens_a_sentence)
                seat = None
                place += 1
            continue
        if isinstance(piece, Label) and piece.names_a_hand:
            lead = []
            seat = piece.seat
        elif place:
            lead = []
        place = 0
        if name := piece.name if isinstance(piece, Label) else piece and piece.text.lower():
            lead.append(name)


def _pieces(tokens: Sequence[Token], joint: _Joint) -> Iterator[Token]:
    """The tokens, with each run of cards made into a listing."""
    run: list[Word] = []
    for token, after in zip_longest(tokens, tokens[1:]):
        if isinstance(token, Word) and token.is_blank:
            continue
        goes_on = bool(run) and isinstance(token, Word) and joint.joins(run[-1], token)
        if run and not goes_on:
            yield Listing(tuple(run))
            run = []
        if isinstance(token, Word) and (_is_cards(token) or (goes_on and _is_a_slip(token, after, joint))):
            run.append(token)
            continue
        if run:
            yield Listing(tuple(run))
            run = []
        yield token
    if run:
        yield Listing(tuple(run))


def _is_a_slip(word: Word, after: Token | None, joint: _Joint) -> bool:
    """It stays in its hand, to be pointed at."""
    is_between_cards = isinstance(after, Word) and _is_cards(after) and joint.joins(word, after)
    return is_between_cards and len(word.text) <= _LONGEST_SLIP and word.text.isupper()


def _hands_in(words: Hand, is_numbered: bool) -> list[Hand]:
    """Where one word holds several cards, each word is a hand."""
    if not is_numbered and 2 * sum(word.size for word in words if word.size > 1) > sum(word.size for word in words):
        return [(word,) for word in words]
    return [words]
