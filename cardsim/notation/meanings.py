"""What the symbols of one deal mean. A symbol that gets no meaning is a stray."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardsim.core.cards import COURT_CARDS, JOKER, LOW_RANKS, PLAIN, RANKS
from cardsim.core.game import Game
from cardsim.core.limits import MAX_JOKERS
from cardsim.core.wording import listed
from cardsim.notation.languages import LANGUAGES, LETTERS, Language, unaccented
from cardsim.notation.spellings import JOKERS, PLAIN_MARKS
from cardsim.notation.text import ELLIPSIS
from cardsim.notation.tokens import Word

PENALTIES = dict(zip("01234", PLAIN + COURT_CARDS, strict=True))
PLAIN_CARDS = dict.fromkeys(PLAIN_MARKS, PLAIN) | {ELLIPSIS: PLAIN * 3}

# The second is the Cyrillic letter.
_RANKS = {rank: rank for rank in RANKS} | {"А": "A", JOKERS[0]: JOKER}
_CAMICIA = dict.fromkeys(RANKS, PLAIN) | {"1": "J", "A": "J", "2": "Q", "3": "K"}
# Among this many times as many low ranks, a mark is a slip and no plain card.
_RANKS_FOR_A_SLIP = 6
_LEAST_PLAIN_LETTERS = 3


class Setting(NamedTuple):
    """What is known about a deal before its cards are read."""

    game: Game
    ones: str | None = None
    is_italian: bool = False
    names: tuple[str, ...] = ()
    has_our_commas: bool = False


class Meanings(NamedTuple):
    """`cards` has the cards that each symbol stands for."""

    cards: dict[str, str]
    notes: tuple[str, ...] = ()


def meanings_in(words: Sequence[Word], counts: Counter[str], setting: Setting) -> Meanings:
    letters = _letters(words, counts, setting.names)
    cards = _RANKS | letters.cards
    if is_camicia(counts, setting):
        note = "The cards were read as in Camicia: 1, 2 and 3 ask for that many, as J, Q and K do."
        return Meanings(_CAMICIA | dict.fromkeys(letters.cards.keys() - {"A"}, PLAIN), (note,))
    plain = _plain_cards(counts, cards) if setting.game.has_plain_cards else Meanings({})
    ones = _ones(words, counts, setting)
    stars = {JOKER: JOKER} if _are_stars_jokers(counts, setting.game) else {}
    return Meanings(plain.cards | stars | cards | ones.cards, letters.notes + plain.notes + ones.notes)


def _are_stars_jokers(counts: Counter[str], game: Game) -> bool:
    """Where they could be the plain cards, only ranks that are spelled out show that they are not."""
    are_few = counts[JOKER] <= MAX_JOKERS or 2 * counts[JOKER] < counts.total()
    has_ranks = not counts.keys().isdisjoint(LOW_RANKS) and counts.keys().isdisjoint(PLAIN_MARKS.replace(JOKER, ""))
    return are_few and (has_ranks or not game.has_plain_cards)


def is_camicia(counts: Counter[str], setting: Setting) -> bool:
    has_ranks = not counts.keys().isdisjoint("1A") and not counts.keys().isdisjoint(LOW_RANKS)
    return setting.is_italian and setting.game.has_plain_cards and has_ranks and PLAIN not in counts


def _letters(words: Sequence[Word], counts: Counter[str], names: tuple[str, ...]) -> Meanings:
    """Languages disagree on single letters, and one odd letter is more likely a slip."""
    if not any(symbol.isalpha() and symbol not in RANKS + PLAIN_MARKS for symbol in counts):
        return Meanings({})
    short = (word for word in words if len(word.text) <= 2 or word.size > 1)
    used = {symbol for word in short for symbol in word.spelled.symbols if symbol.isalpha()} - {"T", "X", "O", "А"}
    for language in sorted(LANGUAGES[1:], key=lambda each: len(used - LETTERS[each.name].keys())):
        letters = LETTERS[language.name]
        foreign = sorted(used & letters.keys() - set(COURT_CARDS))
        is_sure = len(foreign) > 1 or _speaks(language, words, names)
        if foreign and is_sure and used & set("JQK") <= letters.keys():
            read = listed((f"{letter} as {letters[letter]}" for letter in foreign), "and")
            return Meanings(letters, (f"The letters were read as {language.name}: {read}.",))
    return Meanings({})


def _speaks(language: Language, words: Sequence[Word], names: tuple[str, ...]) -> bool:
    own_names = set(f"{language.ranks} {language.suits}".replace("/", " ").split()) - {"as"}
    written = {part for word in words for part in unaccented(word.text.lower()).split()}
    has_own_script = not language.letters.isascii()
    return has_own_script or any(language.player in name for name in names) or not own_names.isdisjoint(written)


def _plain_cards(counts: Counter[str], known: dict[str, str]) -> Meanings:
    others = counts.keys() - set(COURT_CARDS)
    if len(others) == 1 and (letter := min(others)).isalpha() and letter not in known | PLAIN_CARDS:
        if counts[letter] < _LEAST_PLAIN_LETTERS:
            return Meanings({})
        return Meanings({letter: PLAIN}, (f"Each {letter} was read as a plain card.",))
    marks = sum(counts[mark] for mark in PLAIN_MARKS)
    low_ranks = sum(counts[rank] for rank in LOW_RANKS)
    if marks * _RANKS_FOR_A_SLIP <= low_ranks:
        return Meanings({})
    # Beside low ranks that are spelled out, a letter or a 0 may be a slip.
    doubtful = [mark for mark in PLAIN_MARKS if low_ranks and counts[mark] and mark.isalnum()]
    return Meanings(PLAIN_CARDS, tuple(f"Each {mark} was read as a plain card." for mark in doubtful))


def has_ones(words: Sequence[Word], counts: Counter[str]) -> bool:
    """Whether it matters what a 1 is. Only a list of numbers can count from 0."""
    return "1" in counts or ("0" in counts and all(word.spelled.digits for word in words))


def _ones(words: Sequence[Word], counts: Counter[str], setting: Setting) -> Meanings:
    if not has_ones(words, counts):
        return Meanings({})
    if setting.ones == "lowest":
        return _from_the_lowest(counts, setting.game)
    is_in_a_run = any(word.size > 1 and "1" in word.spelled.symbols for word in words)
    has_fourteen = any(word.spelled.digits == "14" for word in words)
    if "1" not in counts or (setting.ones is None and (is_in_a_run or has_fourteen)):
        return Meanings({})
    return Meanings({"1": "A"}, ("Each 1 was read as an Ace.",))


def _from_the_lowest(counts: Counter[str], game: Game) -> Meanings:
    if game.has_plain_cards:
        return Meanings({"1": RANKS[0]}, ("Each 1 was read as a plain card.",))
    numbers = ("01" if "0" in counts else "1") + RANKS
    shifted = dict(zip(numbers, RANKS, strict=False))
    # Those that no rank is left for are strays.
    past_the_ace = dict.fromkeys(numbers[len(RANKS) :], "")
    note = f"{numbers[0]} was read as the lowest rank, so it is shown as a 2, and the others move up with it."
    return Meanings(shifted | past_the_ace, (note,))
