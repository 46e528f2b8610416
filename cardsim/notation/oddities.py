"""Warns of a deal that is played as given, but is probably a slip in copying."""

from typing import NamedTuple

from cardsim.core.cards import PLAIN, Deal, card_name
from cardsim.core.decks import STANDARD_DECK, is_whole_deck, nearest_deck, tallied
from cardsim.core.wording import counted, listed

_MOST_ODDITIES_NAMED = 3


class Oddity(NamedTuple):
    """`short` fits in a row of a list."""

    short: str
    note: str


def oddity_of(deal: Deal, suits: str = "") -> Oddity | None:
    cards = deal.cards
    if not is_whole_deck(cards):
        return _odd_deck(cards)
    faces = list(zip(cards, suits, strict=False))
    if len(cards) <= len(STANDARD_DECK) and len(set(faces)) < len(faces):
        return Oddity("a card twice", "The same card is in this deck twice. Check the suits.")
    if len(deal.first) != len(deal.second):
        sizes = f"{len(deal.first)} and {len(deal.second)} cards"
        return Oddity("uneven", f"The hands are uneven: {sizes}. They are played as given.")
    return None


def deck_notes(deal: Deal, suits: str = "") -> list[str]:
    oddity = oddity_of(deal, suits)
    return [oddity.note] if oddity else []


def _odd_deck(cards: str) -> Oddity:
    has, should_have = tallied(cards, with_plain_cards=PLAIN in cards), nearest_deck(cards)
    odd = [card for card in has | should_have if has[card] != should_have[card]]
    size, which = counted(len(cards), "card"), ""
    if len(odd) <= _MOST_ODDITIES_NAMED:
        oddities = (f"{counted(has[card], card_name(card))} in place of {should_have[card]}" for card in odd)
        which = f", with {listed(oddities, 'and')}"
    short = "odd deck" if len(cards) == should_have.total() else size
    return Oddity(short, f"This is not a standard deck: {size}{which}. It is played as given.")
