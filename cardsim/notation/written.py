"""A deal as it was written, made of the candidates that belong together."""

from typing import NamedTuple

from cardsim.core.errors import quoted
from cardsim.notation.hands import Candidate, Hand
from cardsim.notation.near_decks import is_about_a_deck
from cardsim.notation.remarks import Remark
from cardsim.notation.spellings import LONG_RUN
from cardsim.notation.text import Fault, Span
from cardsim.notation.tokens import Break, Word, size_of

_LEAD_INS = ("try", "play", "deal", "deck", "hand", "cards", "is", "has", "have")


class Written(NamedTuple):
    """A deal as it was written: a hand for each seat, or one deck that is still to be dealt."""

    hands: tuple[Hand, ...]
    # The name of each hand, where it has one.
    names: tuple[str, ...] = ()
    frame: tuple[Span, ...] = ()
    notes: tuple[str, ...] = ()
    layout: str = ""
    # What its own link, row or record says.
    remarks: tuple[Remark, ...] = ()
    # Whether it is written as we write numbered ranks.
    has_our_commas: bool = False

    @property
    def span(self) -> Span:
        ends = [word for hand in self.hands for word in (hand[0], hand[-1])]
        return Span(min(word.start for word in ends), max(word.end for word in ends))


def written_of(candidates: list[Candidate]) -> Written:
    seats = [each.seat for each in candidates]
    if None not in seats:
        candidates = sorted(candidates, key=lambda each: each.seat or 0)
    for each in candidates if len(candidates) > 1 else ():
        if (each.seat or 0) > max(2, len(candidates)) and each.is_named_a_hand and each.stretch.label:
            name = quoted(each.stretch.label.name)
            raise Fault(
                f"There is a {name}, but only {len(candidates)} hands. Number them from 1.", each.stretch.label.span
            )
    hands = _with_lone_words(candidates)
    labels = [each.stretch.label for each in candidates]
    notes = dict.fromkeys(each.stretch.note for each in candidates)
    return Written(
        hands,
        tuple(each.name for each in candidates) if len(candidates) == len(hands) else (),
        tuple(each.span for each in (*labels, *_names_without_colons(candidates)) if each),
        tuple(filter(None, notes)),
        candidates[0].stretch.layout,
    )


def _names_without_colons(candidates: list[Candidate]) -> list[Word]:
    leads = [each.stretch.lead for each in candidates if each.stretch.lead and not each.stretch.in_prose]
    return leads if 1 < len({word.text for word in leads if word.text.istitle()}) == len(candidates) else []


def _with_lone_words(candidates: list[Candidate]) -> tuple[Hand, ...]:
    """A lone word beside a hand is inside it, if it is set like the cards or stands where one is missing.

    Where every hand has such a word, they are names.
    """
    hands = [hand for each in candidates for hand in each.hands]
    firsts = [0] if len(candidates) == 1 else range(len(hands))
    lasts = [len(hands) - 1] if len(candidates) == 1 else range(len(hands))
    leads = [(seat, each.stretch.lead) for seat, each in zip(firsts, candidates, strict=True) if each.stretch.lead]
    trails = [(seat, each.stretch.trail) for seat, each in zip(lasts, candidates, strict=True) if each.stretch.trail]
    if not (leads or trails) or candidates[0].stretch.in_prose:
        return tuple(hands)
    for seat, word in leads if len(leads) < max(2, len(hands)) else ():
        if word.text.lower() not in _LEAD_INS and _lacks_a_card(hands, seat, hands[seat][0].before):
            hands[seat] = (word, *hands[seat])
    for seat, word in trails if len(trails) < max(2, len(hands)) else ():
        if _lacks_a_card(hands, seat, word.before):
            hands[seat] = (*hands[seat], word)
    return tuple(hands)


def _lacks_a_card(hands: list[Hand], seat: int, joint: Break) -> bool:
    hand = hands[seat]
    size = size_of(hand)
    if any(word.size >= LONG_RUN for word in hand) or is_about_a_deck([word for each in hands for word in each], 0):
        return False
    is_set_alike = len(hands) > 1 and len(hand) > 1 and joint is hand[1].before > Break.SPACE
    is_short = size % 2 == 1 if len(hands) == 1 else size + 1 == max(map(size_of, hands))
    return is_set_alike or is_short
