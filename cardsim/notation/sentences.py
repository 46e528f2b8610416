"""Tells the cards in one sentence from its words.

An unknown word in the midst of cards stays in their list, so that it is refused and not skipped.
"""

import re
from itertools import groupby, pairwise

from cardsim.core.cards import COURT_CARDS, LOW_RANKS
from cardsim.core.decks import is_whole_deck
from cardsim.notation.phrases import is_article
from cardsim.notation.spellings import LONG_RUN, PLAIN_MARKS, Kind, is_near_miss
from cardsim.notation.text import EM_DASH, EN_DASH, Span
from cardsim.notation.tokens import Break, Word, size_of, slashes_in, symbols_of

# These are never a misspelt card: they lead from one hand to the next.
_LINKING = re.compile("has|have|had|holds?|got|gets?|is|are|was|were|while|but|or|to|with|for|of|in", re.IGNORECASE)
_LIKE_A_CARD = re.compile(r"[A-HJ-ZА-ТФ-Ю%$@]|[A-Z0-9]{1,2}[SHDC♠♥♦♣]")
_LONGEST_CELL = 3
_DASHES = ("-", EN_DASH, EM_DASH)


def lists_among(words: list[Word]) -> tuple[list[Word], list[tuple[int, int]]]:
    """The words without their articles and dividers, and where each list of cards starts and ends among them."""
    has_prose = any(word.is_prose for word in words)
    words = _without_articles(_without_dividers(words))
    return words, _with_slips(words, _runs_of(_which_are_cards(words, has_prose=has_prose)))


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
    has_slash = slashes_in(cards) > 0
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
