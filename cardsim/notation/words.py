"""Splits text into lines of words, and keeps the words that are cards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from cardsim.core.errors import OverLimit
from cardsim.core.limits import MAX_CARDS, MAX_DEALS, TOO_MANY_CARDS, TOO_MANY_DEALS
from cardsim.notation.remarks import GAP, LABEL, Lifted
from cardsim.notation.spelling import PLAIN_MARKS, RANK_OF_NAME, card_count, is_one_card, stray_share
from cardsim.notation.text import INVISIBLE

# From this many cards on, a word is a hand and cannot be chance prose.
LONG_RUN = 12


class Break(IntEnum):
    """What stands between two words, weakest first."""

    SPACE = 0
    COMMA = 1
    CELL = 2
    BRACKET = 3
    SLASH = 4
    PROSE = 5


@dataclass(slots=True)
class Word:
    text: str
    offset: int
    before: Break
    # The seat of the label just before the word: 0 for a label that names none.
    label: int | None
    # How many cards it spells: 0 for prose.
    cards: int = 0


@dataclass
class Line:
    words: list[Word]
    has_prose: bool
    after_blank: bool
    # Where a slash stands that no cards follow, or that none precede.
    slash_at_end: int | None
    slash_at_start: int | None


_BREAKS = {",": Break.COMMA, GAP: Break.PROSE}
_BREAKS |= dict.fromkeys(";|\t&", Break.CELL) | dict.fromkeys("()[]{}", Break.BRACKET)
_BREAKS |= dict.fromkeys("/\\", Break.SLASH)
_CARD_NAME = rf"(?:{'|'.join(RANK_OF_NAME)}) of (?:spades|hearts|diamonds|clubs)\b"
_TOKEN = re.compile(
    rf"""(?P<label>{LABEL}+)|(?P<word>{_CARD_NAME}|[^\s,;|&()\[\]{{}}/\\:="'`<>{GAP}{LABEL}]+)|[^ ]""", re.I
)
_DIVIDING_WORDS = {"vs", "vs.", "v", "v.", "versus", "against", "and"}
# A list that a program wrapped. Lines that are deals of their own have slashes, or are longer than a card.
_BRACKETED = re.compile(r"""\[(?:[\s,]{0,40}+["']?[^][\s,/"']{1,3}+["']?(?=[][\s,])){2,1040}+\s{0,40}\]""")
_JOINED_BY_HYPHEN = re.compile(r"[0-4]{3,}-[0-4]{3,}")
_NUMBER = re.compile(r"[-+#]?\d[\d.:%-]{0,10}")


def lines_of_cards(lifted: Lifted) -> Iterator[Line]:
    text = _BRACKETED.sub(lambda inside: inside[0].replace("\n", " "), lifted.text)
    divided_lines = lines_of_one_card = 0
    label, before, after_blank = None, Break.SPACE, False
    for row in re.finditer(r"^.*$", text, re.MULTILINE):
        if not row[0].strip(f" \t,;{INVISIBLE}"):
            after_blank = True
            continue
        words, label, end_slash = _words_in(text, row, lifted.labels, label, before)
        cards = _cards_among(words)
        divided_lines += any(word.before is Break.SLASH for word in cards[1:]) and len(cards) == len(words)
        if divided_lines > MAX_DEALS:
            raise OverLimit(TOO_MANY_DEALS)
        lines_of_one_card = _streak(lines_of_one_card, len(words) == 1 == words[0].cards and not after_blank)
        if cards:
            opens_with_slash = cards[0] is words[0] and cards[0].before is Break.SLASH
            start_slash = cards[0].offset - 1 if opens_with_slash else None
            end_slash = end_slash if cards[-1] is words[-1] else None
            yield Line(cards, len(cards) < len(words), after_blank, end_slash, start_slash)
        after_blank = not cards
        before = Break.SLASH if row[0].strip() == "/" else Break.SPACE


def _words_in(
    text: str, row: re.Match[str], labels: dict[int, int], label: int | None, before: Break
) -> tuple[list[Word], int | None, int | None]:
    """The row's words, a label that is left waiting for cards, and the place of a slash at its end."""
    words: list[Word] = []
    slash, listed_alike = None, 0
    for token in _TOKEN.finditer(text, row.start(), row.end()):
        if token["label"]:
            label = labels.get(token.end()) or label or 0
        elif not token["word"]:
            kind = _BREAKS.get(token[0], Break.SPACE)
            before = max(before, kind)
            slash = token.start() if kind is Break.SLASH else slash
        elif words and words[-1].cards and token[0].lower() in _DIVIDING_WORDS:
            before = max(before, Break.BRACKET)
        elif words and token[0].strip(INVISIBLE) in tuple("♠♥♦♣") and words[-1].text.upper() in RANK_OF_NAME:
            words[-1].text += token[0]
        elif token[0].strip(INVISIBLE):
            words.extend(_word(token[0], token.start(), before, label))
            is_listed = len(words) > 1 and words[-1].cards == 1 and words[-2].before is before and label is None
            listed_alike = _streak(listed_alike, is_listed)
            before, label, slash = Break.SPACE, None, None
    return words, label, slash


def _streak(length: int, goes_on: bool) -> int:
    """Counts single cards in an unbroken list, so that one far past the limit is not read to its end."""
    if goes_on and length > 2 * MAX_CARDS:
        raise OverLimit(TOO_MANY_CARDS)
    return length + 1 if goes_on else 0


def _word(text: str, offset: int, before: Break, label: int | None) -> Iterator[Word]:
    if _JOINED_BY_HYPHEN.fullmatch(text) and len(text) > LONG_RUN:
        first, second = text.split("-")
        yield Word(first, offset, before, label, len(first))
        yield Word(second, offset + len(first) + 1, Break.SLASH, None, len(second))
    else:
        text = text.rstrip("!?") or text
        yield Word(text, offset, before, label, card_count(text))


def _cards_among(words: list[Word]) -> list[Word]:
    """Drops prose. A word that is cards but for a slip is kept, so that the slip gets reported."""
    for index, word in enumerate(words):
        if not word.cards and _is_misspelt(words, index):
            word.cards = 1 if len(word.text) <= 3 else len(word.text)
    longest = max(words, key=lambda word: word.cards, default=None)
    kept: list[Word] = []
    after_prose = False
    for index, word in enumerate(words):
        is_aside = longest and longest.cards >= LONG_RUN and _is_aside(word, longest)
        if word.cards and (not is_aside or _partner_across_slash(words, index, LONG_RUN)):
            word.before = Break.PROSE if after_prose and kept else word.before
            kept.append(word)
        after_prose = not kept or kept[-1] is not word
    return kept


def _is_misspelt(words: list[Word], index: int) -> bool:
    word = words[index]
    strays = stray_share(word.text)
    if len(word.text) >= LONG_RUN:
        return strays <= 0.2 and not _NUMBER.fullmatch(word.text)
    if _partner_across_slash(words, index, 1) and (strays <= 0.5 and len(words) == 2):
        return True
    left, right = words[max(0, index - 3) : index], words[index + 1 : index + 4]
    around = left + right
    return (
        len(word.text) <= 3
        and len(around) >= 3
        and bool(left or word.label is not None or len(word.text) == 1)
        and all(is_one_card(other.text) for other in around)
    )


def _partner_across_slash(words: list[Word], index: int, least_cards: int) -> bool:
    word = words[index]
    return (index > 0 and word.before is Break.SLASH and words[index - 1].cards >= least_cards) or any(
        after.before is Break.SLASH and after.cards >= least_cards for after in words[index + 1 : index + 2]
    )


def _is_aside(word: Word, run: Word) -> bool:
    """Whether a short word beside a long run only happens to be spelled like cards: "a", "1999", "Jack"."""
    if word.cards >= LONG_RUN:
        return False
    if _NUMBER.fullmatch(word.text):
        return not (run.text.isdigit() and word.before is Break.SPACE and word.text.startswith("0"))
    marks = set(word.text.lower()) & set(PLAIN_MARKS)
    in_other_case = word.text != word.text.upper() and run.text == run.text.upper()
    return word.cards == 1 or in_other_case or not marks <= set(run.text.lower())
