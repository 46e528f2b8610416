"""Joins lines that were broken only because they were long."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cardsim.core.cards import PLAIN
from cardsim.core.decks import STANDARD_DECK
from cardsim.core.limits import MAX_CARDS
from cardsim.notation.counts import without_counts
from cardsim.notation.near_decks import is_about_a_deck
from cardsim.notation.prose import Stretch
from cardsim.notation.spellings import PLAIN_MARKS, Kind
from cardsim.notation.text import Fault, Span
from cardsim.notation.tokens import Break, after, framed, size_of, slashes_in, without_closing_comma

_MOST_HANDS = 6


def unwrapped(stretches: list[Stretch]) -> list[Stretch]:
    blocks = [without_counts(block) for block in _blocks(_joined_at_slashes(stretches))]
    blocks = [[_unwrapped(block)] if len(block) > 1 and _is_wrapped(block) else block for block in blocks]
    return _two_wrapped_hands(blocks) or [stretch for block in blocks for stretch in block]


def _joined(block: Sequence[Stretch], joint: Break | None = None) -> Stretch:
    words = list(without_closing_comma(block[0].words))
    for stretch in block[1:]:
        own = stretch.words[1].before if len(stretch.words) > 1 else words[-1].before
        inner = own if own < Break.BRACKET else Break.SPACE
        before = joint or (Break.SLASH if stretch.words[0].before is Break.SLASH else inner)
        words += after(before, without_closing_comma(stretch.words))
    return block[0]._replace(words=tuple(words), trail=block[-1].trail, open_slash=block[-1].open_slash, layout="")


def _joined_at_slashes(stretches: list[Stretch]) -> list[Stretch]:
    """A slash at the end of one line, or at the start of the next, has a hand on each side."""
    joined: list[Stretch] = []
    for stretch in stretches:
        last = joined[-1] if joined else None
        opens = stretch.words[0].before is Break.SLASH
        if last and (opens or last.open_slash is not None) and _are_halves(last, stretch):
            frame = (stretch.label.span,) if stretch.label else ()
            joined[-1] = _joined([last, stretch._replace(words=framed(stretch.words, *frame))], Break.SLASH)
        else:
            joined.append(stretch)
    return joined


def _are_halves(first: Stretch, second: Stretch) -> bool:
    is_near = second.line - first.line in (1, 2) and not second.in_prose
    return is_near and not slashes_in(first.words) and not slashes_in(second.words)


def check_slashes(stretch: Stretch) -> None:
    """Refuses a lone hand with a slash beside it."""
    first = stretch.words[0]
    if stretch.in_prose or slashes_in(stretch.words):
        return
    if first.before is Break.SLASH and not stretch.is_closed and not stretch.label and not stretch.lead:
        raise Fault("Player 1 has no cards. Put their hand before the /.", Span(first.start - 1, first.start))
    if stretch.open_slash is not None:
        raise Fault(
            "Player 2 has no cards. Put their hand after the /.", Span(stretch.open_slash, stretch.open_slash + 1)
        )


def _blocks(stretches: list[Stretch]) -> Iterator[list[Stretch]]:
    """Runs of lines that have nothing but cards, and a label only on the first."""
    block: list[Stretch] = []
    for stretch in stretches:
        if block and not _goes_on(block[-1], stretch):
            yield block
            block = []
        block.append(stretch)
    if block:
        yield block


def _goes_on(last: Stretch, stretch: Stretch) -> bool:
    is_next_line = (stretch.line, stretch.paragraph) == (last.line + 1, last.paragraph)
    is_apart = last.in_prose or stretch.in_prose or last.is_closed or stretch.is_closed
    return is_next_line and not is_apart and not (stretch.label and stretch.label.name) and not _is_numbered(stretch)


def _is_numbered(stretch: Stretch) -> bool:
    return bool(stretch.label and stretch.label.seat)


def _is_wrapped(block: list[Stretch]) -> bool:
    if len(block) > MAX_CARDS or any(stretch.lead for stretch in block[1:]):
        return False
    words = [word for stretch in block for word in without_closing_comma(stretch.words)]
    slashes = slashes_in(words)
    if slashes > 1 or any(is_about_a_deck(stretch.words) for stretch in block):
        return False
    label = block[0].label
    if label and label.name and not slashes and (label.names_a_hand or _hangs(block)):
        return not any(map(_is_chance_line, block[1:]))
    are_two_hands = not slashes and len(block) == 2
    return not are_two_hands and is_about_a_deck(words) and not _has_whole_pair(block)


def _unwrapped(block: list[Stretch]) -> Stretch:
    """A few even lines could also be a hand for each of several players."""
    joined = _joined(block)
    sizes = [size_of(stretch.words) for stretch in block]
    could_be_hands = 2 < len(block) <= _MOST_HANDS and max(sizes) - min(sizes) <= 1 and not slashes_in(joined.words)
    if could_be_hands and not (joined.label and joined.label.name):
        return joined._replace(note=read_as_one_deck(len(block)))
    return joined


def read_as_one_deck(lines: int) -> str:
    return (
        f'The {lines} lines were read as one deck, not as {lines} hands. If they are hands, add "for {lines} players".'
    )


def _hangs(block: list[Stretch]) -> bool:
    """Whether the first line has a name and cards, which the lines below go on with."""
    label = block[0].label
    assert label
    is_on_its_line = block[0].words[0].start - label.span.end <= 2 and label.span.end > label.span.start
    first, last = size_of(block[0].words), size_of(block[-1].words)
    return is_on_its_line and not label.names_a_deal and (first == 1 or last < first + (len(block) > 2))


def _is_chance_line(stretch: Stretch) -> bool:
    """A signature, a year or a ruled line."""
    (word, *rest) = stretch.words
    is_name = word.size == 1 and word.text.istitle() and len(word.text) > 2 and not word.spelled.suits
    if not rest and is_name:
        return True
    is_ruled = not word.spelled.symbols.strip(PLAIN_MARKS) and word.size >= len(STANDARD_DECK) // 2
    return not rest and word.spelled.kind is not Kind.CARDS and word.size > 1 and (is_ruled or PLAIN not in word.text)


def _has_whole_pair(block: list[Stretch]) -> bool:
    """Two lines that are a deal by themselves."""
    pairs = pairwise(block)
    return len(block) > 2 and any(
        size_of(one.words) == size_of(other.words) and is_about_a_deck(one.words + other.words, 0)
        for one, other in pairs
    )


def _two_wrapped_hands(blocks: list[list[Stretch]]) -> list[Stretch] | None:
    """Two blocks of a few lines each that make one deck together."""
    wrapped = [(index, block) for index, block in enumerate(blocks) if not block[0].in_prose]
    if len(wrapped) != 2 or all(len(block) == 1 for _, block in wrapped):
        return None
    hands = [_joined(block) for _, block in wrapped]
    words = hands[0].words + hands[1].words
    is_even = abs(size_of(hands[0].words) - size_of(hands[1].words)) <= 1
    if not is_even or slashes_in(words) or not is_about_a_deck(words):
        return None
    joined = {index: [hand] for (index, _), hand in zip(wrapped, hands, strict=True)}
    return [stretch for index, block in enumerate(blocks) for stretch in joined.get(index, block)]
