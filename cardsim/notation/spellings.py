"""What one word spells, taken alone: a symbol for each card. `ranks` says what the symbols mean in a deal."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from cardsim.core.cards import CARD_OF_VALUE, COURT_CARDS, PLAIN, RANKS
from cardsim.notation.languages import LETTERS, RANK_OF_NAME, SUIT_OF_NAME, unaccented
from cardsim.notation.text import ELLIPSIS, EM_DASH, EN_DASH, INVISIBLE, Span

PLAIN_MARKS = f"-._*0XCO{EN_DASH}{EM_DASH}{ELLIPSIS}"
JOKER = "🃏"
# The star may be a plain card too.
JOKERS = (JOKER, "*")
# Stands for a word, or a part of one, that is no card.
STRAY = "?"
# Stands for an empty cell.
BLANK = " "
# The symbol of a number past 14: a character that is set apart for private use.
HIGH_NUMBER = "\ue000"
# From this many cards on, a word cannot be prose.
LONG_RUN = 12


class Kind(IntEnum):
    PROSE = 0
    # Cards, but for a symbol or two.
    SLIP = 1
    # Cards, unless it is a word or a number that only happens to spell them: "a", "Jack", "2024".
    CHANCE = 2
    CARDS = 3


class Spelled(NamedTuple):
    """`suits` has one for each symbol, or is empty. `each_card` finds the cards in a word of several."""

    kind: Kind
    symbols: str
    suits: str = ""
    each_card: re.Pattern[str] | None = None
    # The word's digits, if it has nothing else. The deal decides whether they are one card or several.
    digits: str = ""


UNKNOWN = Spelled(Kind.PROSE, STRAY)

_SIGNS = frozenset(RANKS + PLAIN_MARKS + "1" + JOKER)
_FOREIGN_LETTERS = "".join(sorted({letter for letters in LETTERS.values() for letter in letters} - set(COURT_CARDS)))
_NAMES = RANK_OF_NAME | dict.fromkeys(("JOKER", "JOKERS", "JKR", "JOLLY", "COMODIN", "ДЖОКЕР"), JOKER)
_NAMES |= dict.fromkeys(("NONE", "NULL", "NIL", "BLANK", "PLAIN"), PLAIN)
# As in ACE_OF_SPADES, Herz-Dame, Rank.KING or 7-H.
_PARTS = re.compile(r"(?:(?:RANK|VALUE|CARD|FACE)S?[._])?([^\s._-]+)(?:[ ._-](?:(?:OF|DE|DI)[ _-])?([^\s._-]+))?")
_RANK = "(?:1[0-4]|[0-9TJQKA])"
_RANK_AND_SUIT = rf"{_RANK}[SHDC♠♥♦♣]|[{_FOREIGN_LETTERS}А][♠♥♦♣]"
_SUIT_AND_RANK = rf"[SHDC♠♥♦♣]{_RANK}|[♠♥♦♣][{_FOREIGN_LETTERS}А]"
_PICTURE = "[\U0001f0a1-\U0001f0df]"
_PICTURED_RANKS = f"{STRAY}A23456789TJ{STRAY}QK{JOKER}"
_SYMBOL = re.compile("10|.")
_BETWEEN_HYPHENS = re.compile("[^-]+")
_HYPHENATED = re.compile(r"(?=.*[2-9])(?:1[0-4]|[1-9TJQKA])[SHDC♠♥♦♣]?(?:-(?:1[0-4]|[1-9TJQKA])[SHDC♠♥♦♣]?){2,}")
_FIGURE = re.compile(r"[#+$€£]?\d[\d.:!*+^-]*(?:ST|ND|RD|TH|[AP]M)?|\d{1,3}(?:\.\d+)?%")
_COMPOUND = re.compile(r"[^\W\d_]{2,}(?:[-_.][^\W\d_]+)+\.*")
_LONGEST_CACHED = 24


def bare(word: str) -> str:
    """The word in capitals, with one character for each visible one."""
    word = word.replace(INVISIBLE, "")
    return word.upper() if word.isascii() else "".join(char.upper()[0] for char in word)


def spelled(word: str) -> Spelled:
    # Lists repeat the same few short words; long ones would only fill the cache.
    return _cached(word) if len(word) <= _LONGEST_CACHED else _spelled(word)


def _spelled(word: str) -> Spelled:
    capitals = bare(word)
    forms = _FORMS if len(capitals) <= _LONGEST_CACHED else _FORMS_OF_RUNS
    found = next(filter(None, (form(capitals) for form in forms)), UNKNOWN)
    is_wordlike = capitals.isalpha() and not word.isupper() and len(capitals) < LONG_RUN
    if found.kind is Kind.SLIP and not word.isupper() and _COMPOUND.fullmatch(word):
        return found._replace(kind=Kind.PROSE)
    if not is_wordlike:
        return found
    return found._replace(kind=Kind.CHANCE if _may_be_cards(found) else Kind.PROSE)


_cached = lru_cache(maxsize=8192)(_spelled)


def _may_be_cards(word: Spelled) -> bool:
    """ "cat" and "xoxo" are made of card letters, but nobody spells cards in two ways at once."""
    return word.kind >= Kind.CHANCE and len(set(word.symbols) & set("XCOT")) < 2


def number_symbol(number: int) -> str:
    return str(number) if number < 2 else CARD_OF_VALUE.get(number, HIGH_NUMBER)


def _number(word: str) -> Spelled | None:
    digits = word.removesuffix(".0").removesuffix("L") if len(word) <= 4 else word
    if not (digits.isascii() and digits.isdigit()):
        return None
    if len(digits) <= 2 and int(digits) <= 14 and str(int(digits)) == digits:
        return Spelled(Kind.CHANCE, number_symbol(int(digits)), digits=digits)
    is_hand = len(digits) >= LONG_RUN and not (digits.strip("01234") and digits.strip("23456789"))
    return Spelled(Kind.CARDS if is_hand else Kind.CHANCE, digits.replace("10", "T"), "", _SYMBOL, digits)


def _letter(word: str) -> Spelled | None:
    if len(word) > 1 or not word.isalpha():
        return None
    if word in "IYEUZИУЯ":
        return Spelled(Kind.PROSE, word)
    return Spelled(Kind.CARDS if word in "TJQK" else Kind.CHANCE, word)


def _name(word: str) -> Spelled | None:
    # "AS" is the Ace of spades as well as a name of the Ace.
    rank = _NAMES.get(unaccented(word)) if word != "AS" else None
    return Spelled(Kind.CHANCE, rank) if rank else None


def suit_named(word: str) -> str:
    """The suit that a word such as "Hearts", "♥" or "Suit.HEARTS" names, if any."""
    return _suit_named(word) if len(word) <= _LONGEST_CACHED else ""


@lru_cache(maxsize=8192)
def _suit_named(word: str) -> str:
    return SUIT_OF_NAME.get(unaccented(bare(word)).rpartition(".")[2], "")


def _one_rank(word: str) -> str:
    found = _name(word) or _number(word) or _letter(word) or Spelled(Kind.CHANCE, "A" if word == "AS" else "")
    return found.symbols if len(found.symbols) == 1 and found.kind else ""


def _joined_name(word: str) -> Spelled | None:
    parts = _PARTS.fullmatch(word)
    if not parts or parts[1] == word:
        return None
    first, second = parts[1], parts[2] or ""
    if not second:
        return Spelled(Kind.CARDS, rank) if (rank := _one_rank(first)) else None
    for rank_name, suit_name in ((first, second), (second, first)):
        suit = suit_named(suit_name) or (suit_name if suit_name in ("S", "H", "D") else "")
        if suit and (rank := _one_rank(rank_name)):
            return with_suit(Spelled(Kind.CARDS, rank), suit)
    return Spelled(Kind.CARDS, JOKER) if JOKER in (_one_rank(first), _one_rank(second)) else None


def with_suit(card: Spelled, suit: str) -> Spelled:
    """Beside a suit, a 0 is the ten, as some card services write it."""
    symbol = number_symbol(int(card.digits[:3])) if card.digits else card.symbols
    return Spelled(Kind.CARDS, "T" if symbol == "0" else symbol, suit)


def _suited_card(card: str) -> tuple[str, str]:
    if card == "*":
        return JOKER, "S"
    if len(card) == 1 and re.fullmatch(_PICTURE, card):
        suit, rank = divmod(ord(card) - 0x1F0A0, 16)
        return _PICTURED_RANKS[rank], "SHDC"[suit]
    if re.fullmatch(_RANK_AND_SUIT, card):
        rank_name, suit_name = card[:-1], card[-1]
    elif re.fullmatch(_SUIT_AND_RANK, card):
        rank_name, suit_name = card[1:], card[0]
    else:
        return STRAY, "S"
    found = with_suit(_number(rank_name) or Spelled(Kind.CARDS, rank_name), SUIT_OF_NAME.get(suit_name, suit_name))
    return found.symbols, found.suits


_cached_suited_card = lru_cache(maxsize=1024)(_suited_card)
# The last choice takes a damaged card, so that those after it are still found.
_SUITED_RUNS = [
    re.compile(rf"{card}|[*{JOKER}]|.(?:(?!{card}).)?") for card in (_RANK_AND_SUIT, _SUIT_AND_RANK, _PICTURE)
]
_SUIT_SIGN = re.compile(rf"[SHD♠♥♦♣]|^[JQKA]C$|^C[JQKA]$|(?:10|[1-9T])C|C[1-9T]|{_PICTURE}")


def as_suited(word: str) -> Spelled:
    """The word read as cards with suits, whichever way round leaves the fewest strays."""
    readings = []
    for each_card in _SUITED_RUNS:
        ranks, suits = zip(*map(_cached_suited_card, each_card.findall(word)), strict=True)
        kind = Kind.SLIP if STRAY in ranks else Kind.CARDS
        readings.append(Spelled(kind, "".join(ranks), "".join(suits), each_card))
        if kind is Kind.CARDS:
            break
    return min(readings, key=lambda reading: reading.symbols.count(STRAY))


def _suited(word: str) -> Spelled | None:
    if not _SUIT_SIGN.search(word.replace(JOKER, "")):
        return None
    found = as_suited(word)
    strays = found.symbols.count(STRAY)
    return found if strays <= len(found.symbols) // 4 or (strays == 1 and len(found.symbols) > 2) else None


def _hyphenated(word: str) -> Spelled | None:
    if not _HYPHENATED.fullmatch(word):
        return None
    cards = [spelled(part) for part in word.split("-")]
    cards = [
        as_suited(part) if len(card.symbols) > 1 else card for card, part in zip(cards, word.split("-"), strict=True)
    ]
    suits = "".join(card.suits for card in cards)
    return Spelled(
        Kind.CARDS, "".join(card.symbols for card in cards), suits * (len(suits) == len(cards)), _BETWEEN_HYPHENS
    )


def as_run(word: str) -> Spelled:
    symbols = word.replace("10", "T")
    others = set(symbols) - _SIGNS
    strays = sum(map(symbols.count, others))
    has_plain_letter = len(others) == 1 and strays > 2 and set(symbols) - others <= set(COURT_CARDS) and word.isalpha()
    if strays and not has_plain_letter:
        is_slip = strays <= len(symbols) / (5 if len(symbols) >= LONG_RUN else 2) and not _FIGURE.fullmatch(word)
        return Spelled(Kind.SLIP if is_slip else Kind.PROSE, symbols, "", _SYMBOL)
    is_chance = not symbols.strip(PLAIN_MARKS) or _FIGURE.fullmatch(word) or (len(word) <= 4 and "O" in word)
    return Spelled(Kind.CHANCE if is_chance else Kind.CARDS, symbols, "", _SYMBOL)


Form = Callable[[str], Spelled | None]
_FORMS_OF_RUNS: tuple[Form, ...] = (_number, _hyphenated, _suited, as_run)
_FORMS: tuple[Form, ...] = (_letter, _name, _joined_name, *_FORMS_OF_RUNS)


def card_spans(word: str, start: int, each_card: re.Pattern[str]) -> list[Span]:
    """Where each card of a word of several stands in the paste."""
    places = [start + place for place, char in enumerate(word) if char != INVISIBLE]
    return [Span(places[card.start()], places[card.end() - 1] + 1) for card in each_card.finditer(bare(word))]


def is_near_miss(word: str) -> bool:
    """Whether the word looks like a court card's name, misspelt."""
    return word[0] in "JQKjqk" and len(word) < LONG_RUN and _is_near_miss(word)


@lru_cache(maxsize=4096)
def _is_near_miss(word: str) -> bool:
    names = [name for name in ("Jack", "Queen", "King", "Joker") if name[0] == word[0].upper()]
    return word.lower() not in ("kind", "kin", "joke") and bool(get_close_matches(word.title(), names, cutoff=0.74))
