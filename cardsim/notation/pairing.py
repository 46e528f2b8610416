"""Makes deals of the candidates: which of them count, and which hands belong together."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from cardsim.core.errors import OverLimit
from cardsim.core.limits import MAX_DEALS, TOO_MANY_DEALS
from cardsim.notation.candidates import Weight, style_of, weight_of
from cardsim.notation.hands import Candidate
from cardsim.notation.near_decks import is_about_a_deck
from cardsim.notation.spellings import LONG_RUN
from cardsim.notation.text import Fault, Span
from cardsim.notation.tokens import size_of, span_of
from cardsim.notation.wrapping import check_slashes
from cardsim.notation.written import Written, written_of

_MOST_COMPARED = 1000


class _Weighed(NamedTuple):
    candidate: Candidate
    weight: Weight
    # Whether it has to be read. The others serve only as partners.
    is_firm: bool


def deals_of(candidates: list[Candidate], *, at_least: Weight, has_one_deck: bool, seats: int = 2) -> list[Written]:
    """`has_one_deck`: the paste speaks of dealing, so a lone list in a sentence is a deck."""
    weighed = _weighed(candidates, at_least)
    deals: list[Written] = []
    loose: list[_Weighed] = []
    for each in weighed:
        if each.is_firm and _is_complete(each.candidate, weighed):
            deals += _paired(loose, seats, is_alone=False, has_one_deck=has_one_deck)
            deals.append(written_of([each.candidate]))
            loose = []
        else:
            loose.append(each)
    deals += _paired(loose, seats, is_alone=not deals and at_least < Weight.SURE, has_one_deck=has_one_deck)
    if len(deals) > MAX_DEALS:
        raise OverLimit(TOO_MANY_DEALS)
    return deals


def _weighed(candidates: list[Candidate], at_least: Weight) -> list[_Weighed]:
    pairs = [(each, weight) for each in candidates if (weight := weight_of(each))]
    pairs = [
        (each, Weight.SURE if weight is Weight.CHANCE and _completes_a_deck(index, pairs) else weight)
        for index, (each, weight) in enumerate(pairs)
    ]
    best = max([at_least, *(weight for _, weight in pairs)])
    if all(weight is best for _, weight in pairs):
        return [_Weighed(each, weight, True) for each, weight in pairs]
    style = style_of([each for each, weight in pairs if weight is best][:100])
    is_alone = sum(weight >= min(best, Weight.APART) for _, weight in pairs) == 1
    weighed = []
    for each, weight in pairs:
        is_alike = weight is not best and style.admits(style_of([each]))
        is_firm = weight is best or weight is Weight.APART or (weight is Weight.LISTED and is_alike)
        if is_firm or is_alike or weight is Weight.LISTED or (is_alone and weight is Weight.CHANCE):
            weighed.append(_Weighed(each, weight, is_firm))
    return weighed


def _completes_a_deck(index: int, pairs: list[tuple[Candidate, Weight]]) -> bool:
    """A hand of nothing but plain cards looks like a ruled line."""
    words = pairs[index][0].words
    size = size_of(words)
    beside = (each.words for each, _ in pairs[max(0, index - 1) : index + 2] if size >= LONG_RUN)
    return any(size_of(other) == size and is_about_a_deck(words + other, 0) for other in beside)


def _is_complete(candidate: Candidate, all_weighed: list[_Weighed]) -> bool:
    if len(candidate.hands) > 1:
        return True
    if is_about_a_deck(candidate.words, 0):
        others = [each.candidate for each in all_weighed[:3] if each.is_firm]
        return not (candidate.seat and len(others) == 2 and all(len(each.hands) == 1 for each in others))
    return _names_a_deal(candidate) and sum(_names_a_deal(each.candidate) for each in all_weighed[:2]) == 2


def _names_a_deal(candidate: Candidate) -> bool:
    return bool(candidate.stretch.label and candidate.stretch.label.names_a_deal)


def _paired(loose: list[_Weighed], seats: int, *, is_alone: bool, has_one_deck: bool) -> Iterator[Written]:
    hands = _without_bystanders(_with_partners(loose))
    if len(hands) == 1 and is_alone:
        yield from _lone_deck(hands[0], loose, has_one_deck=has_one_deck)
        return
    by_seats = [hands[start : start + seats] for start in range(0, len(hands), seats)]
    for deal in by_seats if seats > 2 and len(hands) % seats == 0 else _split_into_deals(hands):
        if len(deal) > 1 or is_about_a_deck(deal[0].words):
            yield written_of(deal)
        elif not deal[0].stretch.in_prose or size_of(deal[0].words) > 2 * LONG_RUN:
            raise _no_partner(deal[0])


def _without_bystanders(hands: list[Candidate]) -> list[Candidate]:
    """As in "Score: 5 5", beside two hands that are plainly the deal."""
    if len(hands) != 3:
        return hands
    for pair, other in ((hands[:2], hands[2]), (hands[1:], hands[0])):
        is_whole = size_of(other.words) < LONG_RUN and is_about_a_deck(pair[0].words + pair[1].words, 0)
        are_seated = all(each.is_named_a_hand for each in pair) and other.name
        if (is_whole or are_seated) and not other.is_named_a_hand:
            return pair
    return hands


def _with_partners(loose: list[_Weighed]) -> list[Candidate]:
    """The firm hands. If they are odd in number, a doubtful one beside them is the partner that is missing."""
    firm = [index for index, each in enumerate(loose) if each.is_firm]
    taken = set(firm)
    for _, alike in groupby(firm, lambda index: loose[index].candidate.stretch.paragraph if len(firm) > 2 else 0):
        run = list(alike)
        inner = [index for index in range(run[0], run[-1]) if index not in taken]
        for index in (*inner, run[-1] + 1, run[0] - 1):
            beside = loose[run[0] if index < run[0] else run[-1]]
            if 0 <= index < len(loose) and index not in taken and _is_wanted(loose[index], beside, len(run)):
                taken.add(index)
                break
    return [loose[index].candidate for index in sorted(taken)]


def _is_wanted(spare: _Weighed, firm: _Weighed, hands: int) -> bool:
    one, other = spare.candidate, firm.candidate
    if len(one.hands) > 1 or is_about_a_deck(other.words):
        return False
    is_set_alike = (bool(one.name), one.stretch.in_prose) == (bool(other.name), other.stretch.in_prose)
    if hands % 2 == 0:
        # A third hand, if it is just like the two.
        is_next = abs(one.stretch.line - other.stretch.line) == 1 and one.stretch.paragraph == other.stretch.paragraph
        is_as_long = size_of(one.words) == size_of(other.words) and len(one.words) == len(other.words)
        return is_set_alike and is_next and is_as_long and any(word.spelled.digits for word in one.words)
    if one.stretch.in_prose:
        return spare.weight is Weight.SPOKEN or other.stretch.in_prose or one.is_named_a_hand
    is_number = len(one.words) == 1 and bool(one.words[0].spelled.digits) and not one.name
    if is_number and size_of(other.words) >= LONG_RUN:
        return False
    return is_set_alike or spare.weight is Weight.LISTED or (other.stretch.in_prose and one.is_named_a_hand)


def _lone_deck(deck: Candidate, loose: list[_Weighed], *, has_one_deck: bool) -> Iterator[Written]:
    check_slashes(deck.stretch)
    size = size_of(deck.words)
    if deck.is_named_a_hand or (deck.seat and deck.stretch.label and not deck.stretch.label.name.isdigit()):
        if deck.stretch.in_prose and size < 3:
            return
        missing = 1 if deck.seat == 2 else 2
        raise Fault(
            f"Player {missing} has no cards. Add their hand.", Span(deck.words[0].start, deck.words[0].start + 1)
        )
    if size < 2 or (deck.stretch.in_prose and size < LONG_RUN and not has_one_deck):
        return
    rivals = [each.candidate for each in loose if each.candidate is not deck and size_of(each.candidate.words) > 1]
    if not is_about_a_deck(deck.words) and any(
        abs(each.stretch.line - deck.stretch.line) == 1
        and not each.stretch.in_prose
        and bool(each.name) == bool(deck.name)
        for each in rivals
    ):
        raise _no_partner(deck)
    yield written_of([deck])


def _no_partner(hand: Candidate) -> Fault:
    check_slashes(hand.stretch)
    return Fault("This hand has no partner. Add the other hand, or put a / between the two.", hand.words[0].span)


def _split_into_deals(hands: list[Candidate]) -> list[list[Candidate]]:
    pairs = [hands[start : start + 2] for start in range(0, len(hands), 2)]
    if len(hands) <= 2:
        return pairs
    has_a_third_seat = any(hand.is_named_a_hand and hand.seat == 3 for hand in hands)
    if (
        len(hands) % 2 == 0
        and not has_a_third_seat
        and all(is_about_a_deck(one.words + other.words) for one, other in pairs)
    ):
        return pairs
    paragraphs = [list(each) for _, each in groupby(hands, lambda hand: hand.stretch.paragraph)]
    if len(paragraphs) > 1 and all(len(each) > 1 for each in paragraphs):
        return [deal for each in paragraphs for deal in _split_into_deals(each)]
    if all(hand.name for hand in hands) and hands[0].name != hands[1].name:
        return _split_where_names_repeat(hands)
    all_words = tuple(word for hand in hands[:7] for word in hand.words)
    if all(size_of(hand.words) == 1 for hand in hands):
        message = "These cards stand one to a line, but not all alike. Put each hand on a line of its own."
        raise Fault(message, hands[0].words[0].span)
    is_one_deal = len(hands) == 3 or hands[0].stretch.in_prose or (len(hands) <= 6 and is_about_a_deck(all_words))
    return [hands] if is_one_deal else pairs


def _split_where_names_repeat(hands: list[Candidate]) -> list[list[Candidate]]:
    deals: list[dict[object, Candidate]] = [{}]
    for hand in hands:
        seat = hand.name if hand.seat is None else hand.seat
        if seat in deals[-1]:
            deals.append({})
        deals[-1][seat] = hand
    return [list(deal.values()) for deal in deals]


def nearest_to_a_deal(candidates: list[Candidate]) -> Span | None:
    best = max(candidates[:_MOST_COMPARED], key=lambda each: (weight_of(each), len(each.words)), default=None)
    return span_of(best.words) if best else None
