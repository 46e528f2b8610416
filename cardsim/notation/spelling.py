"""The ways to spell a card, and which of them a deal uses."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cardsim.core.cards import CARD_OF_VALUE, COURT_CARDS, PLAIN, RANKS
from cardsim.notation.text import ELLIPSIS, EM_DASH, EN_DASH, INVISIBLE

PLAIN_MARKS = f"-._*0xco{EN_DASH}{EM_DASH}{ELLIPSIS}"
# Stands for a symbol that is no card.
STRAY = "?"
_RANK_NAMES = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE"
RANK_OF_NAME = dict(zip(_RANK_NAMES.split(), RANKS, strict=True)) | {rank: rank for rank in RANKS} | {"10": "T"}

_LONGEST_CARD_NAME = len("Queen of Diamonds.")
_SUIT_OF_SIGN = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}
_RANK = "(?:10|[2-9TJQKA])"
_SUIT = "[SHDC♠♥♦♣]"
_PICTURE = "[\U0001f0a1-\U0001f0de]"
_SUITED = re.compile(rf"(?:{_RANK}{_SUIT})+|(?:{_SUIT}{_RANK})+|{_PICTURE}+")
_SUITED_CARD = re.compile(rf"{_RANK}{_SUIT}|{_SUIT}{_RANK}|{_PICTURE}")
_NAMED = re.compile(rf"({'|'.join(RANK_OF_NAME)})(?: OF ([SHDC])[A-Z]+)?")
_HYPHENATED = re.compile(rf"(?=.*[2-9]){_RANK}{_SUIT}?(?:-{_RANK}{_SUIT}?){{2,}}")
_SYMBOL = re.compile(r"10|.", re.DOTALL)
_SIGNS = frozenset(RANKS + PLAIN_MARKS.upper() + "1")
_NUMBERED = {"1": "A", "NONE": PLAIN, "NULL": PLAIN} | {str(value): card for value, card in CARD_OF_VALUE.items()}
_PENALTIES = dict(zip("01234", PLAIN + COURT_CARDS, strict=True))
_PICTURED_RANKS = f"{STRAY}A23456789TJ{STRAY}QK{STRAY}"


class Card(NamedTuple):
    """A card as it was written: `start` is its place in its word. Long dashes stay as they are."""

    rank: str
    suit: str
    start: int
    length: int


class Spelling(NamedTuple):
    """`penalties`: each digit is the card's penalty. `suits`: each card has one."""

    penalties: bool = False
    suits: bool = False


def spelling_of(words: list[str]) -> Spelling:
    """The one spelling that fits all the words of a deal."""
    words = [_bare(word) for word in set(words)]
    digits = " ".join(words)
    if not digits.strip("01234 ") and not (set(words) <= set(_NUMBERED) and max(map(len, words)) > 1):
        return Spelling(penalties=bool(re.search("0|1", digits.replace("10", ""))))
    # In "JCKC" the C may be clubs or a plain card; any other suit or rank beside it settles that.
    suited = sum(len(word) for word in words if _SUITED.fullmatch(word))
    return Spelling(suits=suited > len(digits) / 4 and bool(digits.strip("JQKAC ")))


@lru_cache(maxsize=1024)
def _cached_cards(word: str, spelling: Spelling) -> tuple[Card, ...]:
    return tuple(_cards_in(word, spelling))


def cards_in(word: str, spelling: Spelling) -> tuple[Card, ...]:
    # Lists repeat the same few short words; long ones would only fill the cache.
    return _cached_cards(word, spelling) if len(word) <= 4 else tuple(_cards_in(word, spelling))


def _cards_in(word: str, spelling: Spelling) -> Iterator[Card]:
    bare = _bare(word)
    places = [place for place, char in enumerate(word) if char != INVISIBLE]
    if spelling.penalties:
        yield from (Card(_PENALTIES[digit], "", place, 1) for digit, place in zip(bare, places, strict=True))
    elif bare in _NUMBERED:
        yield Card(_NUMBERED[bare], "", 0, len(word))
    elif named := _NAMED.fullmatch(bare):
        yield Card(RANK_OF_NAME[named[1]], named[2] or "", 0, len(word))
    elif _HYPHENATED.fullmatch(bare):
        for part in re.finditer("[^-]+", bare):
            (card,) = _cards_in(part[0], Spelling(suits=bool(_SUITED.fullmatch(part[0]))))
            yield card._replace(start=places[part.start()])
    elif spelling.suits:
        for symbol in re.finditer(rf"{_SUITED_CARD.pattern}|{_RANK}$|..?", bare, re.DOTALL):
            yield Card(*_suited(symbol[0]), places[symbol.start()], len(symbol[0]))
    else:
        for symbol in _SYMBOL.finditer(bare):
            for rank in _rank(symbol[0]):
                yield Card(rank, "", places[symbol.start()], len(symbol[0]))


def _rank(symbol: str) -> str:
    if symbol in (EN_DASH, EM_DASH) or symbol in RANKS:
        return symbol
    if symbol in PLAIN_MARKS.upper():
        return PLAIN * (3 if symbol == ELLIPSIS else 1)
    return "T" if symbol == "10" else STRAY


def _suited(symbol: str) -> tuple[str, str]:
    if re.fullmatch(_PICTURE, symbol):
        suit, rank = divmod(ord(symbol) - 0x1F0A0, 16)
        return _PICTURED_RANKS[rank], "SHDC"[suit]
    if not _SUITED_CARD.fullmatch(symbol):
        return (_rank(symbol) if re.fullmatch(_RANK, symbol) else STRAY), ""
    sign = symbol[0] if re.match(_SUIT, symbol) else symbol[-1]
    return _rank(symbol.replace(sign, "")), _SUIT_OF_SIGN.get(sign, sign)


def _bare(word: str) -> str:
    """The word in capitals, one character for each visible one."""
    word = word.replace(INVISIBLE, "")
    return word.upper() if word.isascii() else "".join(char.upper()[0] for char in word)


def card_count(word: str) -> int:
    """About how many cards the word spells, or 0 if it is not cards."""
    bare = _bare(word)
    if is_one_card(bare):
        return 1
    if _SUITED.fullmatch(bare) and bare.strip("JQKAC"):
        return len(_SUITED_CARD.findall(bare))
    if _HYPHENATED.fullmatch(bare):
        return bare.count("-") + 1
    return len(bare) if _SIGNS.issuperset(bare) else 0


def is_one_card(word: str) -> bool:
    return len(word) <= _LONGEST_CARD_NAME and _is_one_card(word)


@lru_cache(maxsize=4096)
def _is_one_card(word: str) -> bool:
    bare = _bare(word)
    bare = bare.removesuffix(".") or bare
    return bool(bare in _SIGNS or bare in _NUMBERED or _SUITED_CARD.fullmatch(bare) or _NAMED.fullmatch(bare))


def stray_share(word: str) -> float:
    """The share of the word's characters that no spelling uses."""
    bare = _bare(word)
    with_suits = _SUITED_CARD.sub("", bare) if re.search(r"\d", bare) else bare
    return sum(char not in _SIGNS for char in with_suits) / len(bare)


def rough_cards(words: Iterable[str]) -> str:
    """The ranks that the words spell, slips and all."""
    words = list(words)
    spelling = spelling_of(words)
    return "".join(card.rank for word in words for card in cards_in(word, spelling))
