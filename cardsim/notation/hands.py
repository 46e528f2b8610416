"""Groups card words into hands."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from cardsim.core.decks import STANDARD_DECK, is_whole_deck
from cardsim.core.limits import MAX_CARDS
from cardsim.notation.spelling import rough_cards
from cardsim.notation.text import Fault
from cardsim.notation.words import LONG_RUN, Break, Line, Word


@dataclass
class Hand:
    """One player's cards, or a whole deck that is still to be halved."""

    words: list[Word]
    # Whether a slash or a shared line binds it to the hand before.
    bound: bool = False
    in_prose: bool = False

    @property
    def offset(self) -> int:
        return self.words[0].offset

    @property
    def label(self) -> int | None:
        return self.words[0].label

    @property
    def size(self) -> int:
        return sum(word.cards for word in self.words)

    @property
    def is_whole_deck(self) -> bool:
        return self.size <= MAX_CARDS and is_whole_deck(rough_cards(word.text for word in self.words))


def hands_in(lines: Iterable[Line]) -> list[Hand]:
    blocks = [_hands_in_block(block) for block in _blocks(_without_ruled_lines(list(lines)))]
    hands = [hand for block in blocks for hand in block]
    # Two paragraphs of a few lines each that make one deck together are two hands.
    joined = [Hand([word for hand in block for word in hand.words]) for block in blocks[:2]]
    is_loose = len(blocks) == 2 and not any(hand.bound or hand.in_prose for hand in hands)
    if is_loose and len(hands) > 2 and joined[0].size == joined[1].size <= len(STANDARD_DECK) // 2:
        return joined if Hand(joined[0].words + joined[1].words).is_whole_deck else hands
    return hands


def _without_ruled_lines(lines: list[Line]) -> list[Line]:
    """A line of dashes alone is decoration, unless the deal is incomplete without it."""

    def is_ruled(line: Line) -> bool:
        marks = "".join(word.text for word in line.words)
        is_hand = line.words[0].label is not None or any(word.before is Break.SLASH for word in line.words)
        return len(marks) > 2 and not is_hand and not marks.strip("-_*.—–…") and not line.slash_at_end

    rest = [line for line in lines if not is_ruled(line)]
    is_complete = len(rest) > 1 or any(len(_hands_on(line)) > 1 or Hand(line.words).is_whole_deck for line in rest)
    return rest if is_complete else lines


def _blocks(lines: list[Line]) -> Iterator[list[Line]]:
    """Runs of lines with no label, prose or blank line between them."""
    is_double_spaced = len(lines) > 4 and all(line.after_blank for line in lines[1:])
    block: list[Line] = []
    for line in lines:
        is_new = line.has_prose or line.words[0].label is not None
        is_new |= (line.after_blank and not is_double_spaced) or (bool(block) and block[-1].has_prose)
        if block and is_new and block[-1].slash_at_end is None and line.slash_at_start is None:
            yield block
            block = []
        block.append(line)
    if block:
        yield block


def _hands_in_block(block: list[Line]) -> list[Hand]:
    if block[0].slash_at_start is not None and not block[0].has_prose:
        raise Fault("Player 1 has no cards. Put their hand before the /.", block[0].slash_at_start)
    for line, following in zip(block, [*block[1:], None], strict=True):
        if line.slash_at_end is not None and not line.has_prose:
            if following is None or any(word.before is Break.SLASH for word in following.words):
                raise Fault("Player 2 has no cards. Put their hand after the /.", line.slash_at_end)
            following.words[0].before = Break.SLASH
    words = [word for line in block for word in line.words]
    if len(block) > 2 and all(len(line.words) == 1 for line in block) and (column := _column(words)):
        return column
    # A spreadsheet with a column for each player.
    if all(len(line.words) == 2 for line in block) and _is_one_deck_of_single_cards(words):
        return [Hand(words[::2]), Hand(words[1::2], bound=True)]
    hands = [hand for line in block for hand in _hands_on(line)]
    if len(block) > 1 and _is_wrapped(block, hands):
        for line in block[1:]:
            line.words[0].before = Break.SLASH if line.words[0].before is Break.SLASH else Break.SPACE
        return [_hand(part) for part in _cut(words, Break.SLASH)]
    return hands


def _is_one_deck_of_single_cards(words: list[Word]) -> bool:
    return all(word.cards == 1 and word.before is not Break.SLASH for word in words) and Hand(words).is_whole_deck


def _column(words: list[Word]) -> list[Hand]:
    """The hands of a block with a card to a line. A count may stand above each hand."""
    counted: list[Hand] = []
    start = 0
    while start < len(words) and words[start].text.isdecimal() and len(words[start].text) < 5:
        end = start + 1 + int(words[start].text)
        counted.append(Hand(words[start + 1 : end], bound=len(counted) % 2 == 1))
        start = end
    has_counts = start == len(words) and len(counted) <= 2 and all(hand.words for hand in counted)
    if has_counts and all(word.cards == 1 for hand in counted for word in hand.words):
        return counted
    if sum(word.cards == 1 for word in words) > 0.8 * len(words):
        return [_hand(part) for part in _cut(words, Break.SLASH)]
    return []


def _is_wrapped(block: list[Line], hands: list[Hand]) -> bool:
    """Whether the lines are one hand or one deal, broken only because they were long."""
    slashes = sum(word.before is Break.SLASH for line in block for word in line.words)
    if slashes > 1 or any(hand.is_whole_deck for hand in hands):
        return False
    if any(word.label is not None for line in block for word in line.words[1:]):
        return False
    is_one_deck = Hand([word for hand in hands for word in hand.words]).is_whole_deck
    if slashes:
        return is_one_deck or len(hands) == 2
    return bool(block[0].words[0].label) or (is_one_deck and len(hands) % 2 == 1)


def _hands_on(line: Line) -> list[Hand]:
    stretches = [[line.words[0]]]
    for word in line.words[1:]:
        if word.before is Break.PROSE or word.label is not None:
            stretches.append([])
        stretches[-1].append(word)
    hands = [hand for stretch in stretches for hand in _hands_in_stretch(stretch)]
    for hand in hands:
        hand.in_prose = line.has_prose
    return hands


def _hands_in_stretch(words: list[Word]) -> list[Hand]:
    """Cuts at the strongest break, where that gives hands and not single cards or groups of a few."""
    if len(words) == 1:
        return [_hand(words)]
    strongest = max(word.before for word in words[1:])
    are_runs = all(word.cards >= LONG_RUN for word in words)
    # Two runs that only make half a deck are one hand, written in two groups.
    if are_runs and strongest is Break.SPACE and Hand(words[:2]).size <= len(STANDARD_DECK) // 2:
        return [_hand(words)]
    if are_runs and len(words) > 2 and Hand(words).size > len(STANDARD_DECK):
        return [_hand([word]) for word in words]
    parts = _cut(words, strongest)
    is_list = strongest is not Break.SLASH and all(len(part) == 1 and part[0].cards == 1 for part in parts)
    is_grouped = strongest is Break.SPACE and (len(parts) > 2 or bool(words[0].label))
    if is_list or is_grouped or (strongest < Break.BRACKET and len(parts) > 2):
        return [_hand(words)]
    hands = [_hand(part) for part in parts]
    if len(hands) == 2:
        hands[1].bound = True
    return hands


def _cut(words: list[Word], at: Break) -> list[list[Word]]:
    cuts = [0, *(index for index, word in enumerate(words) if index and word.before is at), len(words)]
    return [words[start:end] for start, end in pairwise(cuts)]


def _hand(words: list[Word]) -> Hand:
    return Hand(words, bound=words[0].before is Break.SLASH)
