"""Joins the words of a card that takes several: "King of Spades", "Herz Dame", "red joker", "3 blanks"."""

import re
from functools import lru_cache

from cardsim.core.cards import PLAIN
from cardsim.notation.instructions import NUMBER_OF_NAME
from cardsim.notation.spellings import JOKER, STRAY, Kind, Spelled, suit_named, with_suit
from cardsim.notation.tokens import Break, Token, Word

_OF = ("of", "de", "di")
_PLAIN_CARDS = re.compile(r"blanks?|dash(?:es)?|plains?|(?:plain|number|low|blank|normal|other|non-face) cards?")
_KINDS_OF_JOKER = ("red", "black", "big", "little", "small")
_LONGEST_PHRASE = 4


def may_join(word: str) -> bool:
    """Whether the word can be the telling one of a phrase."""
    return len(word) < 20 and _may_join(word)


@lru_cache(maxsize=4096)
def _may_join(word: str) -> bool:
    word = word.lower()
    is_named = word in _OF or word in _KINDS_OF_JOKER or word in ("card", "cards")
    return is_named or bool(suit_named(word) or _PLAIN_CARDS.fullmatch(word))


def with_phrases_joined(tokens: list[Token], text: str) -> list[Token]:
    joined: list[Token] = []
    is_telling = [isinstance(token, Word) and may_join(token.text) for token in tokens]
    index = 0
    while index < len(tokens):
        may_open = any(is_telling[index : index + _LONGEST_PHRASE - 1])
        words = _spaced_words(tokens[index : index + _LONGEST_PHRASE]) if may_open else []
        length, cards = _phrase(words) if len(words) > 1 else (1, None)
        if cards is None:
            joined.append(tokens[index])
        else:
            start, end = words[0].start, words[length - 1].end
            joined.append(words[0]._replace(text=text[start:end], end=end, spelled=cards))
        index += length
    return joined


def _spaced_words(tokens: list[Token]) -> list[Word]:
    words: list[Word] = []
    for token in tokens:
        if not isinstance(token, Word) or (words and token.before is not Break.SPACE):
            break
        words.append(token)
    return words


def _phrase(words: list[Word]) -> tuple[int, Spelled | None]:
    """How many of the words make one phrase, and what it spells."""
    # As a program prints it: <Card 7 of Hearts>.
    if words[0].text == "Card" and len(words) > 2 and (found := _rank_and_suit(words[1:])):
        return found[0] + 1, found[1]
    if words[0].text.lower() in _KINDS_OF_JOKER and words[1].spelled.symbols == JOKER:
        return 2, words[1].spelled
    return _rank_and_suit(words) or _plain_cards(words) or (1, None)


def _rank_and_suit(words: list[Word]) -> tuple[int, Spelled] | None:
    first, second = words[:2]
    if second.text.lower() in _OF and len(words) > 2:
        suit = suit_named(words[2].text) or (words[2].text if words[2].text in ("S", "H", "D", "C") else "")
        if suit and _is_rank(first):
            return 3, with_suit(first.spelled, suit)
        # Half of a card's name, and half a slip.
        return (3, Spelled(Kind.SLIP, STRAY)) if suit or (_is_rank(first) and words[2].text.istitle()) else None
    for rank, suit_word in ((first, second), (second, first)):
        if _is_rank(rank) and (suit := suit_named(suit_word.text)):
            return 2, with_suit(rank.spelled, suit)
    return None


def _is_rank(word: Word) -> bool:
    has_no_suit = not word.spelled.suits or word.text.upper() == "AS"
    return word.size == 1 and word.spelled.kind >= Kind.CHANCE and has_no_suit


def _plain_cards(words: list[Word]) -> tuple[int, Spelled] | None:
    digits = words[0].spelled.digits
    count = int(digits) if 0 < len(digits) <= 2 else NUMBER_OF_NAME.get(words[0].text.lower())
    names = words[1:] if count else words
    for length in (2, 1):
        if len(names) >= length and _PLAIN_CARDS.fullmatch(" ".join(word.text.lower() for word in names[:length])):
            return length + bool(count), Spelled(Kind.CHANCE, PLAIN * (count or 1))
    return None


def is_article(word: Word, following: Word) -> bool:
    """As in "a 5" or "A King", though "A 5" is more likely two cards."""
    is_name = following.text.isalpha() and len(following.text) > 2
    return word.text in ("a", "an", "An", "the", "un", "une", "ein", "eine") or (word.text == "A" and is_name)
