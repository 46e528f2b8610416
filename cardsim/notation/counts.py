"""Takes off the numbers that count the cards of a line, or number the line, and are no cards."""

from cardsim.notation.layouts import COUNTED_ABOVE
from cardsim.notation.prose import Stretch
from cardsim.notation.seats import are_seat_marks
from cardsim.notation.text import Span
from cardsim.notation.tokens import Word, after, framed, size_of, slashes_in

COUNTED_IN_LINE = "The first number of each line was read as a count of cards."
_NOT_COUNTED = "The first number of each line was read as a card. If it counts the others, take it out."


def _number(word: Word) -> int | None:
    return int(word.spelled.digits) if 0 < len(word.spelled.digits) <= 4 else None


def without_counts(block: list[Stretch]) -> list[Stretch]:
    """As programming judges give a deal: with the number of cards above each hand or both, or before each."""
    if len(block) > 2 and len(block[0].words) <= 2 and (counted := _counted_in_line(block[0], block[1:])):
        return counted
    if len(block) == 2 and (pair := _without_seat_marks(*block) or _with_possible_counts(block)):
        return pair
    kept: list[Stretch] = []
    counts: list[Stretch] = []
    for index, stretch in enumerate(block):
        if len(stretch.words) <= 2 and _counts(stretch, block[index + 1 : index + 3]):
            counts.append(stretch)
            continue
        stretch = _without_own_count(stretch) if (_number(stretch.words[0]) or 0) > 14 else stretch
        kept.append(_below_counts(stretch, counts) if counts else stretch)
        counts = []
    return kept


def _below_counts(stretch: Stretch, counts: list[Stretch]) -> Stretch:
    numbers = [word for line in counts for word in line.words]
    labels = [line.label for line in counts if line.label]
    could_be_cards = all(word.size == 1 for word in numbers) and not labels
    below = _framed(stretch, (*(word.span for word in numbers), *(label.span for label in labels)))
    return below._replace(note=COUNTED_ABOVE) if could_be_cards else below


def _framed(stretch: Stretch, frame: tuple[Span, ...]) -> Stretch:
    return stretch._replace(words=framed(stretch.words, *frame))


def _counts(line: Stretch, below: list[Stretch]) -> bool:
    numbers = [_number(word) for word in line.words]
    if None in numbers or not below or (line.label and line.label.names_a_hand) or slashes_in(line.words):
        return False
    sizes = [size_of(stretch.words) for stretch in below]
    if len(numbers) == 2:
        return numbers == sizes
    return sizes[0] > 1 and numbers[0] in (sizes[0], sum(sizes), sizes[0] / 2 if len(below) == 1 else None)


def _without_own_count(stretch: Stretch) -> Stretch:
    count, *cards = stretch.words
    # Where other cards have numbers as high, so may the first.
    if (_number(count) or 0) > 14 and any(14 < (_number(card) or 0) <= 100 for card in cards):
        return stretch
    if not cards or stretch.is_closed or slashes_in(cards) or _number(count) != size_of(cards):
        return stretch
    return _without_first_word(stretch)


def _counted_in_line(total: Stretch, hands: list[Stretch]) -> list[Stretch] | None:
    counted = [_without_own_count(hand) for hand in hands[:7]]
    if len(hands) > 6 or any(new is old for new, old in zip(counted, hands, strict=True)):
        return None
    if _number(total.words[0]) != sum(size_of(hand.words) for hand in counted):
        return None
    return [_framed(hand, (total.words[0].span,))._replace(note=COUNTED_IN_LINE) for hand in counted]


def _without_seat_marks(first: Stretch, second: Stretch) -> list[Stretch] | None:
    if first.label or min(len(first.words), len(second.words)) < 3 or slashes_in(first.words + second.words):
        return None
    marks = first.words[0], second.words[0]
    if not are_seat_marks(*marks, first.words[1:] + second.words[1:]):
        return None
    note = f"The {marks[0].text} and the {marks[1].text} that open the lines were read as the players."
    return [_without_first_word(line)._replace(note=note) for line in (first, second)]


def _with_possible_counts(block: list[Stretch]) -> list[Stretch] | None:
    if all(line.words[0].size == 1 and 2 < len(line.words) - 1 == _number(line.words[0]) for line in block):
        return [line._replace(note=_NOT_COUNTED) for line in block]
    return None


def _without_first_word(line: Stretch) -> Stretch:
    first, *rest = line.words
    return _framed(line._replace(words=after(first.before, rest)), (first.span,))
