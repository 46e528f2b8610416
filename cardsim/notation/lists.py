"""What the items of one bracketed list make: a card, a hand, or several hands."""

from collections.abc import Sequence

from cardsim.core.cards import SUITS
from cardsim.notation.labels import label_named
from cardsim.notation.spellings import Kind, suit_named, with_suit
from cardsim.notation.text import Fault, Span
from cardsim.notation.tokens import Break, Listing, Token, Word, after, framed, span_of

_SUIT_NUMBERS = frozenset("01234")


def card_of(tokens: Sequence[Token], whole: Span, *, is_call: bool) -> Word | None:
    """The one card in ('7', 'Hearts'), ["S", 12] or Card(7). A rank that is none stays, to be pointed at."""
    words = [token for token in tokens if isinstance(token, Word) and not token.is_blank]
    if any(isinstance(token, Listing) for token in tokens):
        return None
    if len(words) == 1 and words[0].size == 1 and not words[0].is_prose and (is_call or words[0].spelled.suits):
        return words[0]._replace(frame=(whole,))
    for rank, other in (words, words[::-1]) if len(words) == 2 else ():
        if suit := _suit_in(other):
            is_rank = not rank.is_prose and (rank.size == 1 or rank.spelled.digits)
            return rank._replace(spelled=with_suit(rank.spelled, suit) if is_rank else rank.spelled, frame=(whole,))
    return None


def _suit_in(word: Word) -> str:
    return word.text.upper() if word.text.upper() in tuple(SUITS) else suit_named(word.text)


def listings_of(
    tokens: Sequence[Token], callee: Span, layout: str | None, *, is_nested: bool, is_tuple: bool
) -> list[Token]:
    """Nothing, if the items are not mostly cards."""
    words = [token for token in tokens if isinstance(token, Word)]
    listings = [token for token in tokens if isinstance(token, Listing)]
    cards = [word for word in words if not word.is_prose and not word.is_blank]
    if len(listings) > len(cards) or (listings and len(cards) < 2):
        return _several_lists(tokens, listings, callee, layout)
    # A card's record that is damaged reads as a list, and is one among many cards.
    items = [word for token in tokens for word in _words_of(token)]
    filled = [word for word in items if not word.is_blank]
    is_one_card = len(filled) == 1 == filled[0].size and not is_nested
    if not cards or is_one_card or 2 * sum(not word.is_prose for word in filled) < len(filled) + (not is_nested):
        return []
    return [_framed(Listing(tuple(items), is_tuple=is_tuple), callee)]


def _words_of(token: Token) -> tuple[Word, ...]:
    if isinstance(token, Listing):
        return after(Break.COMMA, token.words)
    return (token,) if isinstance(token, Word) else ()


def _framed(listing: Listing, callee: Span) -> Listing:
    """The name of a call, such as `deque`, is structure."""
    return listing._replace(words=framed(listing.words, callee))


def _several_lists(tokens: Sequence[Token], listings: list[Listing], callee: Span, layout: str | None) -> list[Token]:
    if len(listings) > 1 and all(map(_is_pair, listings)) and (joined := _from_pairs(listings, layout)):
        return [joined]
    items = [item for token in tokens for item in _as_hand_or_name(token)]
    hands = [item for item in items if isinstance(item, Listing)]
    if len(items) == len(hands) == 2 and not any(map(_is_a_deal, hands)):
        items = [hands[0]._replace(words=hands[0].words + after(Break.SLASH, hands[1].words))]
    return [_framed(item, callee) if isinstance(item, Listing) else item for item in items]


def _is_a_deal(listing: Listing) -> bool:
    are_two_runs = len(listing.words) == 2 and all(word.size > 2 for word in listing.words)
    return are_two_runs or any(word.before is Break.SLASH for word in listing.words)


def _as_hand_or_name(token: Token) -> list[Token]:
    if not isinstance(token, Word):
        return [token]
    if token.is_prose:
        return [label_named(token.text, token.span)]
    return [Listing((token,))] if token.spelled.kind is not Kind.CHANCE else []


def _is_pair(listing: Listing) -> bool:
    rest = listing.words[1:]
    return (
        len(rest) == 1
        and rest[0].before is not Break.SLASH
        and all(w.size == 1 or w.spelled.digits for w in listing.words)
    )


def _from_pairs(pairs: list[Listing], layout: str | None) -> Listing | None:
    """Pairs are cards, if one side can only be suits; else they are a card of each hand."""
    sides = [[pair.words[side] for pair in pairs] for side in (0, 1)]
    are_suits = [_are_suits(side) for side in sides]
    are_two_hands = len(pairs) == 2 and not (pairs[0].is_tuple and sum(are_suits) == 1)
    if layout == "rows" or (layout is None and are_two_hands):
        return None
    if layout == "columns" or not any(are_suits):
        first, second = (tuple(word._replace(before=Break.COMMA) for word in side) for side in sides)
        return Listing(first + after(Break.SLASH, second), layout="columns")
    if all(are_suits):
        raise Fault(
            "Either number of these pairs could be the suit, or they could be a card of each hand. "
            "Write the ranks alone, or say that the hands are in columns.",
            span_of(pairs[0].words),
            "hands",
        )
    ranks, suits = sides[::-1] if are_suits[0] else sides
    cards = tuple(
        rank._replace(before=Break.COMMA, frame=(*pair.words[0].frame, suit.span))
        for rank, suit, pair in zip(ranks, suits, pairs, strict=True)
    )
    return Listing(
        cards, note=f"In each pair, the {'first' if are_suits[0] else 'second'} number was read as the suit."
    )


def _are_suits(side: list[Word]) -> bool:
    return all(word.spelled.digits in _SUIT_NUMBERS for word in side)
