"""The one fallback: finds the lists of cards in lines of any text.

An unknown word in the midst of cards stays in their list, so that it is refused and not skipped.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from cardsim.core.cards import COURT_CARDS
from cardsim.core.decks import is_whole_deck
from cardsim.notation.labels import Label
from cardsim.notation.phrases import is_article
from cardsim.notation.spellings import LONG_RUN, LOW_RANKS, PLAIN_MARKS, Kind, is_near_miss
from cardsim.notation.text import EM_DASH, EN_DASH, Span
from cardsim.notation.tokens import Break, Line, Listing, Word, size_of, symbols_of

# These are never a misspelt card: they lead from one hand to the next.
_LINKING = re.compile("has|have|had|holds?|got|gets?|is|are|was|were|while|but|or|to|with|for|of|in", re.IGNORECASE)
_LIKE_A_CARD = re.compile(r"[A-HJ-ZА-ТФ-Ю%$@]|[A-Z0-9]{1,2}[SHDC♠♥♦♣]")
# They spell cards, but a sentence that has no others holds none.
_COMMON_WORDS = frozenset(("a", "at", "as", "to"))
_LONGEST_CELL = 3
_DASHES = ("-", EN_DASH, EM_DASH)


class Stretch(NamedTuple):
    """Cards that follow one another. `lead` and `trail` are lone words beside them: names, or slips."""

    words: tuple[Word, ...]
    label: Label | None = None
    lead: Word | None = None
    trail: Word | None = None
    line: int = 0
    paragraph: int = 0
    in_prose: bool = False
    # Where a slash stands that nothing follows on its line.
    open_slash: int | None = None
    # Whether brackets close it, so that it cannot go on in the next line.
    is_closed: bool = False
    note: str = ""
    layout: str = ""


def stretches_in(lines: Sequence[Line]) -> tuple[list[Stretch], list[Span]]:
    """The stretches, and the labels that were passed on the way."""
    stretches: list[Stretch] = []
    labels: list[Span] = []
    waiting: Label | None = None
    for number, line in enumerate(lines):
        found, prose_words, waiting = _stretches_on(line, waiting)
        in_prose = prose_words > len(found) or (prose_words == len(found) == 1 == size_of(found[0].words))
        labels += [token.span for token in line.tokens if isinstance(token, Label) and not token.name]
        if in_prose and prose_words > 2:
            waiting = None
        for stretch in found:
            layout = stretch.layout or line.layout
            stretches.append(stretch._replace(line=number, paragraph=line.paragraph, in_prose=in_prose, layout=layout))
        if line.open_slash is not None and stretches and _ends_line(stretches[-1], line, number):
            stretches[-1] = stretches[-1]._replace(open_slash=line.open_slash)
    return stretches, labels


def _ends_line(stretch: Stretch, line: Line, number: int) -> bool:
    if not line.tokens:
        return stretch.line == number - 1
    return stretch.line == number and not (isinstance(line.tokens[-1], Word) and line.tokens[-1].is_prose)


def _stretches_on(line: Line, label: Label | None) -> tuple[list[Stretch], int, Label | None]:
    """The line's stretches, how many other words it has, and a label that is still waiting for its cards."""
    stretches: list[Stretch] = []
    other_words = 0
    for part in _parts(line):
        if isinstance(part, Label):
            label = _combined(label, part)
            continue
        if isinstance(part, Listing):
            found = [Stretch(part.words, is_closed=True, note=part.note, layout=part.layout)]
        else:
            found = _stretches_among(part)
            other_words += sum(not word.is_blank for word in part) - sum(map(_words_used, found))
        if found:
            stretches += [found[0]._replace(label=label), *found[1:]] if label else found
            label = None
    return stretches, other_words, label


def _words_used(stretch: Stretch) -> int:
    return sum(not word.is_blank for word in stretch.words)


def _combined(earlier: Label | None, later: Label) -> Label:
    """Of two labels in a row, the one that says more; the other is then left aside."""
    if earlier and (not later.name or (earlier.names_a_hand and not later.names_a_hand)):
        return earlier if earlier.name else later
    return later


def _parts(line: Line) -> Iterator[Label | Listing | list[Word]]:
    words: list[Word] = []
    for token in line.tokens:
        if words and (not isinstance(token, Word) or token.before is Break.STOP):
            yield words
            words = []
        if isinstance(token, Word):
            words.append(token)
        else:
            yield token
    if words:
        yield words


def _stretches_among(words: list[Word]) -> list[Stretch]:
    kinds = {word.spelled.kind for word in words}
    if kinds == {Kind.CARDS} and not any(word.size >= LONG_RUN for word in words[2:]) and len(words) <= 2:
        return [Stretch(tuple(words))]
    if Kind.PROSE in kinds and all(word.is_prose or word.text in _COMMON_WORDS for word in words):
        return []
    words = _without_articles(_without_dividers(words))
    is_cards = _which_are_cards(words, has_prose=Kind.PROSE in kinds)
    lists = _with_slips(words, _runs_of(is_cards))
    ends = [0, *(end for _, end in lists)]
    starts = [*(start for start, _ in lists), len(words)]
    gaps = [[word for word in words[end:start] if not word.is_blank] for end, start in zip(ends, starts, strict=True)]
    return [
        Stretch(tuple(words[start:end]), lead=_lone(before), trail=_lone(behind) if end == ends[-1] else None)
        for (start, end), (before, behind) in zip(lists, pairwise(gaps), strict=True)
        if not all(word.is_blank for word in words[start:end])
    ]


def _lone(gap: list[Word]) -> Word | None:
    return gap[0] if len(gap) == 1 and gap[0].is_prose else None


def _without_dividers(words: list[Word]) -> list[Word]:
    """In "2 - 9 - K" the low ranks are spelled out, so the dashes are no cards."""
    dashes = [index for index, word in enumerate(words) if word.text in _DASHES]
    if len(dashes) < 2 or dashes != list(range(dashes[0], dashes[-1] + 1, 2)):
        return words
    start, end = max(0, dashes[0] - 1), dashes[-1] + 2
    cards = words[start:end:2]
    is_whole_list = dashes[0] > 0 and end <= len(words) and all(word.is_prose for word in words[end:][:1])
    if not is_whole_list or set(symbols_of(cards)).isdisjoint(LOW_RANKS):
        return words
    return [*words[: start + 1], *(card._replace(before=Break.COMMA) for card in cards[1:]), *words[end:]]


def _without_articles(words: list[Word]) -> list[Word]:
    """In "a 5, a King and an 8", each article has a card of its own between two commas."""
    if not any(word.before in (Break.COMMA, Break.AND) for word in words[1:]):
        return words
    kept: list[Word] = []
    for index, word in enumerate(words):
        article = words[index - 1]
        if index and _has_article(words, index) and kept[-1] is article:
            kept[-1] = word._replace(before=article.before, frame=(*article.frame, article.span))
        else:
            kept.append(word)
    return kept


def _has_article(words: list[Word], index: int) -> bool:
    article, card = words[index - 1 : index + 1]
    if not is_article(article, card) or card.is_prose or card.before is not Break.SPACE:
        return False
    opens = index == 1 or article.before is not Break.SPACE or words[index - 2].is_prose
    following = words[index + 1 : index + 2]
    return opens and all(word.before is not Break.SPACE or word.is_prose for word in following)


def _which_are_cards(words: list[Word], *, has_prose: bool) -> list[bool]:
    is_cards = [not word.is_prose for word in words]
    longest = max(words, key=lambda word: word.size * (word.spelled.kind > Kind.PROSE))
    if longest.size >= LONG_RUN and not longest.is_prose and longest.spelled.each_card:
        return [each and not _is_beside_a_run(words, index, longest) for index, each in enumerate(is_cards)]
    if has_prose:
        return [each and not _is_chance_word(words, index) for index, each in enumerate(is_cards)]
    return is_cards


def _is_beside_a_run(words: list[Word], index: int, run: Word) -> bool:
    """Whether a short word beside a long run only happens to be spelled like cards: "a", "1999", "Jack"."""
    word = words[index]
    following = words[index + 1 : index + 2]
    is_across_slash = (index and word.before is Break.SLASH) or any(each.before is Break.SLASH for each in following)
    is_last_group = index > 1 and word.before is Break.SPACE and words[index - 1].size == words[index - 2].size < 26
    if (
        (word.size >= LONG_RUN and word.spelled.kind is not Kind.CHANCE)
        or word is run
        or is_across_slash
        or is_last_group
    ):
        return False
    if word.spelled.digits:
        return not (run.spelled.digits and word.before is Break.SPACE and word.text.startswith("0"))
    in_other_case = word.text != word.text.upper() and run.text == run.text.upper()
    has_other_marks = not set(word.spelled.symbols) & set(PLAIN_MARKS) <= set(run.spelled.symbols)
    return word.size == 1 or in_other_case or has_other_marks or word.spelled.kind is Kind.SLIP


def _is_chance_word(words: list[Word], index: int) -> bool:
    """Whether a word such as "a", "as" or "at" belongs to the sentence, and not to the cards beside it."""
    word = words[index]
    if word.spelled.kind is not Kind.CHANCE or not word.text.isalpha() or word.text.isupper():
        return False
    is_name = word.size == 1 and word.spelled.symbols in COURT_CARDS and len(word.text) > 2
    before, behind = words[max(0, index - 1) : index], words[index + 1 : index + 2]
    if is_name or word.text == "x" or (word.spelled.suits and any(each.spelled.suits for each in before + behind)):
        return False
    if before and behind and before[0].is_prose and behind[0].is_prose and len(word.text) <= 2:
        return True
    before = before if word.before is Break.SPACE else []
    behind = [each for each in behind if each.before is Break.SPACE]
    if any(
        each.size == 1 and each.text.isalpha() and each.text.islower() and not each.is_prose for each in before + behind
    ):
        return word.size > 1
    are_prose = {each.is_prose for each in before + behind}
    return len(are_prose) == 2 or (word.before is Break.SPACE and any(each.is_prose for each in behind))


def _runs_of(is_cards: list[bool]) -> list[tuple[int, int]]:
    runs, start = [], 0
    for are_cards, alike in groupby(is_cards):
        end = start + sum(1 for _ in alike)
        if are_cards:
            runs.append((start, end))
        start = end
    return runs


def _with_slips(words: list[Word], runs: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The runs of cards, joined across the unknown words that stand inside a hand, and those at its ends."""
    if not runs or runs == [(0, len(words))]:
        return runs
    lists = runs[:1]
    for (_, gap_start), (start, end) in pairwise(runs):
        if _is_inside(words, runs, Span(gap_start, start)):
            lists[-1] = (lists[-1][0], end)
        else:
            lists.append((start, end))
    return [_with_slips_at_the_ends(words, *each) for each in lists]


def _is_inside(words: list[Word], runs: list[tuple[int, int]], gap: Span) -> bool:
    unknown = words[gap.start : gap.end]
    left, right = words[gap.start - 1], words[gap.end]
    if len(unknown) == left.size == right.size == 1 and unknown[0].text in ("to", "or"):
        return True
    if max(left.size, right.size) >= LONG_RUN or any(_LINKING.fullmatch(word.text) for word in unknown):
        return False
    if len(unknown) == 1 and is_near_miss(unknown[0].text):
        return True
    if unknown[0].before is Break.AND or (len(runs) == 2 and _are_two_hands(words, runs)):
        return False
    is_cell = unknown[0].before is right.before is not Break.SPACE and len(unknown) <= _LONGEST_CELL
    is_all_cards = runs[0][0] == 0 and runs[-1][1] == len(words) and len(runs) < 4 and 2 * len(unknown) < len(words)
    return len(unknown) == 1 or is_cell or is_all_cards


def _are_two_hands(words: list[Word], runs: list[tuple[int, int]]) -> bool:
    """As in "Ann 8 J 3 Bob 9 2 5": each half has a word before it, and they are even or plainly divided."""
    first, second = (words[start:end] for start, end in runs)
    is_even = size_of(first) == size_of(second)
    is_divided = words[runs[0][1]].before > max((word.before for word in first[1:] + second[1:]), default=Break.STOP)
    return (runs[0][0] > 0 and (is_even or is_divided)) or (is_even and is_whole_deck(symbols_of(first + second)))


def _with_slips_at_the_ends(words: list[Word], start: int, end: int) -> tuple[int, int]:
    cards = words[start:end]
    has_slash = any(word.before is Break.SLASH for word in cards[1:])
    is_list = all(word.size < LONG_RUN for word in cards)
    if start and words[start - 1].is_prose:
        is_partner = start == 1 and not has_slash and cards[0].before is Break.SLASH
        start -= is_partner or (is_list and _is_like(words[start - 1], cards[0].before, cards))
    if end < len(words) and words[end].is_prose:
        is_partner = end == len(words) - 1 and not has_slash and words[end].before is Break.SLASH
        end += is_partner or (is_list and _is_like(words[end], words[end].before, cards))
    return start, end


def _is_like(word: Word, joint: Break, cards: list[Word]) -> bool:
    """Whether a word at the end of a list looks more like a card of it than like a name or prose."""
    is_set_alike = len(cards) > 2 and joint is cards[1].before
    return is_near_miss(word.text) or (is_set_alike and bool(_LIKE_A_CARD.fullmatch(word.text)))
