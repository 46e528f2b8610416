"""Tells players' names that are spelled like cards, such as "1", "A" or "Jack", from the cards."""

from collections.abc import Sequence

from cardsim.notation.near_decks import is_about_a_deck
from cardsim.notation.spellings import UNKNOWN
from cardsim.notation.tokens import Line, Word


def are_seat_marks(first: Word, second: Word, cards: Sequence[Word]) -> bool:
    """Whether the first words of two rows or columns name them. `cards` are the other words."""
    marks = (first.text, second.text)
    written = {word.text for word in cards}
    if marks == ("A", "B"):
        # In German, B and D are the Jack and the Queen.
        return written.isdisjoint("BD")
    return marks in (("1", "2"), ("0", "1")) and (is_about_a_deck(cards, 0) or ("A" in written and "1" not in written))


def with_jack_as_a_name(lines: list[Line]) -> list[Line]:
    """He is a person, if no card stands on his line and no other is written in words."""
    named = [(index, word) for index, line in enumerate(lines) for word in _cards(line) if _is_in_words(word)]
    if not named or not all(word.text == "Jack" and _stands_apart(lines, index) for index, word in named):
        return lines
    lines = list(lines)
    for index, jack in named:
        tokens = (jack._replace(spelled=UNKNOWN) if token is jack else token for token in lines[index].tokens)
        lines[index] = lines[index]._replace(tokens=tuple(tokens))
    return lines


def _cards(line: Line) -> list[Word]:
    return [token for token in line.tokens if isinstance(token, Word) and not token.is_prose]


def _is_in_words(card: Word) -> bool:
    return len(card.text) > 2 and card.size == 1 and card.text.isalpha()


def _stands_apart(lines: list[Line], index: int) -> bool:
    tokens = lines[index].tokens
    if len(_cards(lines[index])) > 1 or not all(isinstance(token, Word) for token in tokens):
        return False
    beside = [_cards(line) for line in lines[max(0, index - 1) : index] + lines[index + 1 : index + 2]]
    return len(tokens) > 1 or not any(len(cards) == 1 == cards[0].size for cards in beside)
