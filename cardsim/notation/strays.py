"""Refuses the first symbol of a deal that has no meaning, and says why it has none."""

from collections.abc import Sequence

from cardsim.core.cards import COURT_CARDS, HIGHEST_NUMBER, LOW_RANKS, RANKS
from cardsim.core.errors import quoted
from cardsim.core.wording import player
from cardsim.notation.hands import Hand
from cardsim.notation.meanings import PENALTIES, PLAIN_CARDS, Meanings, Setting
from cardsim.notation.spellings import BLANK, HIGH_NUMBER
from cardsim.notation.styles import are_penalties
from cardsim.notation.text import INVISIBLE, Fault
from cardsim.notation.tokens import Word, spans_of, symbols_of

_IF_NUMBERED = f"If the ranks are just numbers, up to {HIGHEST_NUMBER}, say that 1 is the lowest."


def check_symbols(hands: Sequence[Hand], meanings: Meanings, setting: Setting) -> None:
    words = [word for hand in hands for word in hand]
    strays = {symbol for symbol in set(symbols_of(words)) if not meanings.cards.get(symbol)}
    if not strays:
        return
    # A number past 14 explains the 1 or the 0 before it.
    strays = strays & {HIGH_NUMBER} or strays
    for seat, hand in enumerate(hands):
        symbols = ((word, *each) for word in hand for each in zip(word.spelled.symbols, spans_of(word), strict=False))
        for number, (word, symbol, span) in enumerate(symbols, start=1):
            if symbol in strays:
                whose = f"{player(seat)}'s hand" if len(hands) > 1 else "The deck"
                written = word.text[span.start - word.start : span.end - word.start].replace(INVISIBLE, "")
                what = "an empty cell" if symbol == BLANK else f"a {quoted(written)}"
                advice, option = _advice(symbol, words, meanings, setting)
                raise Fault(f"{whose} has {what} at card {number}, {advice}", span, option)


def _advice(symbol: str, words: list[Word], meanings: Meanings, setting: Setting) -> tuple[str, str]:
    """The end of the message, and the option that may settle it."""
    game = setting.game
    if meanings.cards == PENALTIES:
        return "which is no penalty. Use 1 to 4 for J to A, and 0 for any other card.", ""
    if symbol == HIGH_NUMBER or symbol in meanings.cards:
        return f"which is past the Ace. {_IF_NUMBERED}", "ones"
    needs_ranks = f"but {game.title} needs every card's rank. Spell out 2 to A, or play another game."
    if not game.has_plain_cards and _has_plain_cards(words):
        return needs_ranks, "game"
    if symbol == BLANK:
        return "between two cards. Put a card there, or take the cell out.", ""
    return _advice_on_numbers(symbol, words) or (f"which is not a card. {_cards_to_use(words, setting)}", "")


def _has_plain_cards(words: list[Word]) -> bool:
    """Whether the deal is plainly written so, and does not just have a slip."""
    symbols = symbols_of(words)
    others = [symbol for symbol in symbols if symbol not in COURT_CARDS]
    marks = sum(symbol in PLAIN_CARDS or symbol == BLANK for symbol in others)
    has_plain_letter = len(others) > 2 and len(set(others)) == 1 and others[0].isalpha() and others[0] not in RANKS
    return 4 * marks > 3 * len(others) or has_plain_letter or (are_penalties(words) and symbols.count("0") > 1)


def _advice_on_numbers(symbol: str, words: list[Word]) -> tuple[str, str] | None:
    are_numbers = all(word.spelled.digits for word in words)
    if symbol == "0" and are_numbers:
        return "which is not a card. If the ranks count from 0, say that 1 is the lowest.", "ones"
    if symbol == "1" and any(word.spelled.digits == "14" for word in words):
        return f"and a 14 too. {_IF_NUMBERED}", "ones"
    if symbol == "1":
        return "which may be an Ace, the lowest rank or half of a 10. Write A or T, or say what a 1 is.", "ones"
    return None


def _cards_to_use(words: list[Word], setting: Setting) -> str:
    symbols = symbols_of(words)
    marks, low_ranks = (sum(map(symbols.count, kind)) for kind in (PLAIN_CARDS, LOW_RANKS))
    if setting.game.has_plain_cards and marks > low_ranks:
        return "Use J, Q, K, A, and - for any other card."
    return "Use 2 to 10 (or T), J, Q, K and A."
