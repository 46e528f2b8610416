"""Turns the words of one deal into its cards. Nothing is skipped: a stray is refused."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardsim.core.cards import JOKER, LOW_RANKS, NUMBERED, PLAIN, RANKS
from cardsim.core.errors import OverLimit
from cardsim.core.limits import MAX_CARDS, TOO_MANY_CARDS
from cardsim.notation import styles
from cardsim.notation.hands import Hand
from cardsim.notation.meanings import PENALTIES, Meanings, Setting, has_ones, is_camicia, meanings_in
from cardsim.notation.mending import with_dashes_restored, without_trailing_marks
from cardsim.notation.numbered import as_numbered, is_plainly_numbered
from cardsim.notation.spellings import BLANK, JOKERS, Kind
from cardsim.notation.strays import check_symbols
from cardsim.notation.text import Fault, Span
from cardsim.notation.tokens import Word, cards_of, size_of, span_of, spans_of, symbols_of

_CANONICAL = Meanings({card: card for card in PLAIN + RANKS})
_NUMBERED = Meanings({card: card for card in NUMBERED + JOKER})


class Cards(NamedTuple):
    """The hands as they were written, and what their symbols mean."""

    hands: Sequence[Hand]
    meanings: Meanings
    are_penalties: bool = False
    has_ones: bool = False
    is_camicia: bool = False

    @property
    def ranks(self) -> list[str]:
        return [cards_of(hand, self.meanings.cards) for hand in self.hands]

    @property
    def suits(self) -> list[str]:
        """A joker has none, and holds its place with a spade."""
        return [
            "".join([word.spelled.suits or "S" * (word.spelled.symbols in JOKERS) for word in hand])
            for hand in self.hands
        ]

    @property
    def places(self) -> list[list[Span]]:
        """Where each card stands in the paste."""
        return [self._places_in(hand) for hand in self.hands]

    def _places_in(self, hand: Hand) -> list[Span]:
        symbols = (each for word in hand for each in zip(word.spelled.symbols, _whole(word), strict=False))
        return [span for symbol, span in symbols for _ in self.meanings.cards[symbol]]


def _whole(word: Word) -> list[Span]:
    """A card in brackets, such as (7, 'Hearts'), is all of them."""
    around = [span for span in word.frame if span.start <= word.start < span.end]
    return around[:1] if around and word.size == 1 else spans_of(word)


def cards_in(hands: Sequence[Hand], setting: Setting) -> Cards:
    # A card takes at most two symbols, so this refuses a huge word before it is spelled out.
    _check_size(sum(map(size_of, hands)) // 2)
    cards = Cards(hands, _CANONICAL) if _is_canonical(hands, setting) else _lettered_or_numbered(hands, setting)
    _check_size(sum(map(len, cards.ranks)))
    return cards


def _check_size(cards: int) -> None:
    if cards > MAX_CARDS:
        raise OverLimit(TOO_MANY_CARDS)


def _is_canonical(hands: Sequence[Hand], setting: Setting) -> bool:
    """Most long pastes are deals in our own form, or lists of ranks. They leave nothing to settle."""
    spellings = {word.spelled for hand in hands for word in hand}
    symbols = set("".join(each.symbols for each in spellings))
    are_runs = all(len(hand) == 1 for hand in hands)
    are_runs = are_runs and all(each.kind is Kind.CARDS and not (each.digits or each.suits) for each in spellings)
    are_lists = all(len(each.symbols) == 1 for each in spellings) and not symbols.isdisjoint(LOW_RANKS)
    if setting.is_italian or not (are_runs or are_lists):
        return False
    if PLAIN in symbols and not (setting.game.has_plain_cards and symbols.isdisjoint(LOW_RANKS)):
        return False
    return symbols <= _CANONICAL.cards.keys()


def _lettered_or_numbered(hands: Sequence[Hand], setting: Setting) -> Cards:
    """Numbers are read as the usual ranks wherever they can be."""
    if is_plainly_numbered(hands, setting) and (numbered := as_numbered(hands, setting)):
        return _numbered(numbered, setting)
    try:
        return _interpreted(hands, setting)
    except Fault as fault:
        numbered = as_numbered(hands, setting) if fault.option != "game" else None
        if numbered is None:
            raise
    return _numbered(numbered, setting)


def _numbered(hands: list[Hand], setting: Setting) -> Cards:
    if setting.game.has_plain_cards:
        message = f"These ranks are just numbers, but {setting.game.title} needs court cards. Play another game."
        raise Fault(message, span_of(hands[0]), "game")
    return Cards(hands, _NUMBERED, has_ones=setting.ones == "lowest")


def _interpreted(hands: Sequence[Hand], setting: Setting) -> Cards:
    game = setting.game
    blanks_are_cards = styles.have_blanks_as_cards(hands)
    if game.has_plain_cards and blanks_are_cards:
        blanks = Meanings(_CANONICAL.cards | {BLANK: PLAIN}, ("Each empty cell was read as a plain card.",))
        return Cards(hands, blanks)
    if not blanks_are_cards:
        hands = [styles.without_outer_blanks(hand) for hand in hands]
    hands = styles.without_full_stops(hands)
    if game.has_plain_cards and styles.are_penalties([word for hand in hands for word in hand]):
        cards = Cards([styles.as_penalties(hand) for hand in hands], Meanings(PENALTIES), are_penalties=True)
        check_symbols(cards.hands, cards.meanings, setting)
        return cards
    return _spelled_out(styles.in_one_style(hands, has_plain_cards=game.has_plain_cards), setting)


def _spelled_out(hands: list[Hand], setting: Setting) -> Cards:
    words = [word for hand in hands for word in hand]
    counts = Counter(symbols_of(words))
    meanings = meanings_in(words, counts, setting)
    check_symbols(hands, meanings, setting)
    hands, meanings = without_trailing_marks(hands, with_dashes_restored(hands, meanings))
    as_camicia = is_camicia(counts, setting)
    has_a_choice = has_ones(words, counts) and ("1" in counts or not setting.game.has_plain_cards)
    return Cards(hands, meanings, has_ones=has_a_choice and not as_camicia, is_camicia=as_camicia)
