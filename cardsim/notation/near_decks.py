"""Whether some words make about a deck: the best sign that they belong together."""

from collections.abc import Sequence

from cardsim.core.cards import COURT_CARDS, PLAIN
from cardsim.core.decks import ITALIAN_DECK, cards_amiss
from cardsim.core.limits import MAX_CARDS
from cardsim.notation.meanings import PENALTIES, PLAIN_CARDS
from cardsim.notation.spellings import BLANK, JOKER
from cardsim.notation.tokens import Word, size_of, symbols_of

# A deck with a card changed, lost or doubled is still that deck.
_MOST_AMISS = 2
_ROUGH = str.maketrans(PLAIN_CARDS | {"1": "A", BLANK: PLAIN, JOKER: ""})
_ROUGH_PENALTIES = str.maketrans(PENALTIES)


def is_about_a_deck(words: Sequence[Word], most_amiss: int = _MOST_AMISS) -> bool:
    size = size_of(words)
    if not len(ITALIAN_DECK) - most_amiss <= size <= MAX_CARDS:
        return False
    return cards_amiss(_rough_ranks(words)) <= most_amiss


def _rough_ranks(words: Sequence[Word]) -> str:
    """The cards that the words most likely spell, slips and all."""
    symbols = symbols_of(words)
    if "0" in symbols and symbols.count("0") > 2 * sum(map(symbols.count, COURT_CARDS + "56789")) + 1:
        digits = "".join(word.spelled.digits or word.text for word in words)
        if 4 * sum(map(digits.count, "1234")) > digits.count("0"):
            return digits.translate(_ROUGH_PENALTIES)
    return symbols.translate(_ROUGH)
